// Video modes, and the lines at which each row starts and is due.
#include "internal.h"

static wf16_axis axis(int sync, int back, int active, int total) {
    return (wf16_axis){(uint16_t)sync, (uint16_t)back, (uint16_t)active,
                       (uint16_t)(total - sync - back - active), (uint16_t)total};
}

static wf16_mode output_mode(int output, bool hz50) {
    if (output == WF16_OUTPUT_960X540) {
        return (wf16_mode){.pixel_hz = 37250000,
                           .h = axis(32, 80, 960, 1120),
                           .v = axis(5, 8, 540, hz50 ? 665 : 556),
                           .hsync_positive = true,
                           .line_allowance = 3006};
    }
    int lines = hz50 ? 629 : 525;
    return (wf16_mode){.pixel_hz = 25175000,
                       .h = axis(96, 48, 640, 800),
                       .v = output == WF16_OUTPUT_640X400 ? axis(2, 73, 400, lines) : axis(2, 33, 480, lines),
                       .line_allowance = 3177};
}

wf16_mode wf16_mode_of(uint16_t mode_register) {
    int output = WF16_BITS(mode_register, WF16_GLOBAL_MODE_OUTPUT);
    int canvas = WF16_BITS(mode_register, WF16_GLOBAL_MODE_CANVAS);
    wf16_mode mode = output_mode(output, WF16_BITS(mode_register, WF16_GLOBAL_MODE_HZ50));
    mode.full = canvas == WF16_CANVAS_FULL;
    if (mode.full || canvas == WF16_CANVAS_HALF) {
        mode.columns = mode.full ? mode.h.active : mode.h.active / 2;
        mode.rows = mode.full ? mode.v.active : mode.v.active / 2;
    } else {
        mode.columns = canvas == WF16_CANVAS_320X200 ? 320 : 256;
        mode.rows = 200;
        mode.bar = output == WF16_OUTPUT_960X540 ? 120 : 0;
    }
    mode.picture = (uint16_t)(mode.h.active - 2 * mode.bar);
    return mode;
}

int wf16_row_due_line(const wf16_mode *mode, int row) {
    return row * mode->v.active / mode->rows;
}

int wf16_row_start_line(const wf16_mode *mode, int row) {
    if (row > 0) {
        return wf16_row_due_line(mode, row - 1);
    }
    return mode->full ? -1 : -2;
}

int wf16_newest_row(const wf16_mode *mode, int line) {
    return ((line + 1) * mode->rows - 1) / mode->v.active;
}

wf16_events wf16_events_at(const wf16_mode *mode, int line) {
    wf16_events events = {.frame_begins = line == -(mode->v.sync + mode->v.back),
                          .boundary = true,
                          .active = line >= 0 && line < mode->v.active,
                          .row_due = -1,
                          .row_starts = -1};
    if (line < wf16_row_start_line(mode, 0) || line >= mode->v.active) {
        return events;
    }
    int newest = line < 0 ? -1 : wf16_newest_row(mode, line);
    if (newest >= 0 && wf16_row_due_line(mode, newest) == line) {
        events.row_due = newest;
    }
    if (newest + 1 < mode->rows) {
        events.boundary = wf16_row_start_line(mode, newest + 1) == line;
        events.row_starts = events.boundary ? newest + 1 : -1;
    }
    return events;
}
