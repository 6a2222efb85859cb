// Reset, and what happens from one edge to the next.
#include <string.h>

#include "internal.h"

void wf16_reset(wf16_core *core, wf16_build build) {
    memset(core, 0, sizeof *core);
    core->build = build;
    core->slots = build == WF16_K2 ? WF16_MAX_SLOTS : WF16_MAX_SLOTS / 2;
    core->mode = wf16_mode_of(0);
    core->frame = -1;
    core->line = -WF16_RESET_LINES - 1;
}

static void advance_line(wf16_core *core) {
    int last = core->frame < 0 ? -1 : core->mode.v.active + core->mode.v.front - 1;
    if (core->line < last) {
        core->line++;
        return;
    }
    core->mode = wf16_mode_of(wf16_word(wf16_block(core, WF16_GLOBAL_BASE), WF16_GLOBAL_MODE));
    core->line = -(core->mode.v.sync + core->mode.v.back);
    core->frame = core->frame < INT32_MAX ? core->frame + 1 : 0;
}

static void animate(wf16_core *core) {
    for (int slot = 0; slot < core->slots; slot++) {
        wf16_animation *animation = &core->animation[slot];
        if (animation->count >= WF16_FIELD(wf16_layer_block(core, slot), WF16_LAYER_ANIMATE, DELAY)) {
            animation->count = 0;
            animation->step = (animation->step + 1U) & 7U;
        } else {
            animation->count++;
        }
    }
}

wf16_events wf16_edge(wf16_core *core) {
    advance_line(core);
    if (core->frame < 0) {
        wf16_commit(core);
        return (wf16_events){.boundary = true, .row_due = -1, .row_starts = -1};
    }
    wf16_events events = wf16_events_at(&core->mode, core->line);
    wf16_measure_edge(core, events.frame_begins);
    if (core->line == core->mode.v.active) {
        animate(core);
        core->irq_status |= 1U << WF16_CONTROL_IRQ_STATUS_VBLANK_SHIFT;
    }
    if (events.boundary) {
        wf16_commit(core);
    }
    if (events.row_starts >= 0) {
        core->row = events.row_starts;
        if (core->row == core->irq_line) {
            core->irq_status |= 1U << WF16_CONTROL_IRQ_STATUS_LINE_SHIFT;
        }
    }
    return events;
}

void wf16_cut_row(wf16_core *core, wf16_row *row, int finished) {
    for (int x = wf16_max(finished, 0); x < row->columns; x++) {
        row->pixels[x] = row->backdrop;
    }
    core->ever_cut = true;
    core->irq_status |= 1U << WF16_CONTROL_IRQ_STATUS_OVERRUN_SHIFT;
    core->overrun_row = (uint16_t)row->number;
    if (core->overruns < UINT16_MAX) {
        core->overruns++;
    }
    if (core->measurement.phase == WF16_MEASURING) {
        core->measurement.cut = true;
    }
}

wf16_events wf16_run_line(wf16_core *core, const wf16_memory *memory, wf16_row rows[WF16_ROW_BUFFERS],
                          wf16_requests *requests, uint32_t *frame) {
    wf16_events events = wf16_edge(core);
    if (events.row_starts >= 0) {
        wf16_draw_row(core, memory, &rows[events.row_starts % WF16_ROW_BUFFERS], requests);
    }
    if (events.active) {
        wf16_scan_line(core, core->line, rows, frame + (size_t)core->line * core->mode.h.active);
    }
    return events;
}
