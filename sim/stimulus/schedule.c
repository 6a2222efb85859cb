#include "stimulus/schedule.h"

#include "memory/clocks.h"
#include "stimulus/spool.h"
#include "support/error.h"
#include "wf16_regs.h"

beam beam_of(const wf16_core *core) {
    return (beam){.frame = core->frame, .line = core->line, .mode = core->mode};
}

uint64_t beam_line_ps(const beam *self) {
    return (uint64_t)self->mode.h.total * pixel_clock_ps(is_fast_pixel_clock(self->mode.pixel_hz));
}

wf16_build stimulus_build(const stimulus *self) {
    return self->board == BOARD_K2 ? WF16_K2 : WF16_JR2;
}

const bus_access *stimulus_access(const stimulus *self, guint index) {
    if (index >= self->spooled + self->accesses->len) {
        return NULL;
    }
    const bus_access *access = index < self->spooled
                                   ? spool_at(self->spool, index)
                                   : &g_array_index(self->accesses, bus_access, index - self->spooled);
    return access->frame < self->frames ? access : NULL;
}

bool stimulus_is_over(const stimulus *self, const beam *now) {
    if ((int64_t)now->frame + 1 != self->frames || now->line < 0) {
        return (int64_t)now->frame >= self->frames;
    }
    return now->line + 1 >= now->mode.v.active ||
           (self->rows != 0 && (uint32_t)wf16_newest_row(&now->mode, now->line) + 1 >= self->rows);
}

static int start_line(const beam *now, int row) {
    return wf16_row_start_line(&now->mode, MIN(row, now->mode.rows - 1));
}

int access_lines_ahead(const bus_access *access, const beam *now) {
    return start_line(now, access->row) - now->line;
}

bool access_is_released(const bus_access *access, const beam *now) {
    const int64_t frames_ahead = (int64_t)access->frame - now->frame;
    if (access->timing == ACCESS_BEFORE_FRAME) {
        return frames_ahead <= 0 ||
               (frames_ahead == 1 && (now->frame < 0 || now->line >= now->mode.v.active));
    }
    if (frames_ahead != 0) {
        return frames_ahead < 0;
    }
    if (access->timing == ACCESS_BEFORE_ROW) {
        return now->line >= (access->row == 0 ? start_line(now, 0) - 1 : start_line(now, access->row - 1));
    }
    const int64_t lines_to_next_edge = access_lines_ahead(access, now) - 1;
    return lines_to_next_edge * (int64_t)beam_line_ps(now) + (int64_t)access->clock * CORE_CLOCK_PS <= 0;
}

// A frame's mode is what the edge of the line before it committed.
static bool misses_mode(const bus_access *access, const beam *now) {
    const int last_line = now->frame < 0 ? -1 : now->mode.v.active + now->mode.v.front - 1;
    return access->timing == ACCESS_BEFORE_FRAME &&
           access->address == WF16_REGISTERS + WF16_GLOBAL_BASE + WF16_GLOBAL_MODE + 1 &&
           (now->frame >= (int64_t)access->frame || now->line >= last_line);
}

bool access_check_in_time(const stimulus *self, const bus_access *access, const beam *now, GError **error) {
    if (self->allow_late || !access->write) {
        return true;
    }
    const input_place place = {self->path != NULL ? self->path : self->name, access->line};
    const unsigned row = access->timing == ACCESS_BEFORE_FRAME ? 0 : access->row;
    const bool in_frame = now->frame == (int64_t)access->frame;
    if (in_frame && row >= now->mode.rows) {
        return input_error(error, place, "row %u is out of range: frame %u has rows 0 to %u", row,
                           access->frame, now->mode.rows - 1U);
    }
    if (misses_mode(access, now)) {
        return input_error(error, place, "the CPU cannot write the mode in time for frame %u; write it first",
                           access->frame);
    }
    const bool started =
        in_frame ? now->line >= start_line(now, (int)row) : now->frame > (int64_t)access->frame;
    if (started && access->timing != ACCESS_AT_CLOCK) {
        return input_error(
            error, place,
            "the CPU cannot make this write in time for row %u of frame %u, at %u bytes a line; "
            "write less there, or set allow_late",
            row, access->frame, (unsigned)(beam_line_ps(now) / CPU_CYCLE_PS));
    }
    return true;
}
