#include "check/rows.h"

#include <inttypes.h>

void row_watch_init(row_watch *self, run_judge *judge, model_oracle *oracle, bool allow_overrun) {
    *self = (row_watch){.judge = judge, .oracle = oracle, .allow_overrun = allow_overrun, .cut_pixels = -1};
}

static void check_near_edge(const row_watch *self, const char *pin, uint64_t clock) {
    if (clock - self->last_edge_clock >= oracle_any(self->oracle)->core.mode.line_allowance) {
        judge_fail(self->judge, FAULT_SYNC, "%s rose for the next line, but no horizontal sync began it",
                   pin);
    } else if (clock - self->last_edge_clock > ROW_PINS_WITHIN) {
        judge_fail(self->judge, FAULT_ROW_PINS, "%s rose %" PRIu64 " clocks after an edge, not within %d",
                   pin, clock - self->last_edge_clock, ROW_PINS_WITHIN);
    }
}

void row_watch_drawing(row_watch *self, bool level, uint64_t clock) {
    self->drawing = level;
    if (level) {
        check_near_edge(self, "drawing_o", clock);
        self->rose = true;
        self->rose_at = clock;
    } else {
        self->fell = true;
        self->length = clock - self->rose_at;
    }
}

void row_watch_cut(row_watch *self, bool level, int pixels, uint64_t clock) {
    if (level) {
        check_near_edge(self, "cut_o", clock);
        self->cut_at = clock;
        self->cut_pixels = pixels;
    } else if (clock != self->cut_at + 1) {
        judge_fail(self->judge, FAULT_ROW_PINS, "cut_o was high for %" PRIu64 " clocks",
                   clock - self->cut_at);
    }
}

static uint64_t sprite_pixels(const wf16_core *core, const wf16_memory *memory) {
    wf16_statistics statistics;
    wf16_row_statistics(core, memory, &statistics);
    return statistics.unclipped_sprite_pixels;
}

// The ports show no progress but requests, and a core may work from its caches for a while. So it gets
// two clocks for each pixel of the row and of its sprites, clipped or not, and some to set up.
void row_watch_check_alive(const row_watch *self, const request_log *log, const wf16_memory *memory,
                           uint64_t quiet) {
    enum { CLOCKS_FOR_A_PIXEL = 2, SET_UP = 256 };
    const history *model = oracle_any(self->oracle);
    const uint64_t patience = SET_UP + CLOCKS_FOR_A_PIXEL * (uint64_t)model->core.mode.columns;
    if (self->cut_pixels < 0 || !self->open || quiet <= patience) {
        return;
    }
    const uint32_t unfinished = request_log_unfinished_slots(log, model);
    const bool never_began =
        self->cut_pixels == 0 && unfinished != 0 && request_log_last_clock(log) == log->began;
    if (never_began || quiet > patience + CLOCKS_FOR_A_PIXEL * sprite_pixels(&model->core, memory)) {
        fault *found =
            judge_fail(self->judge, FAULT_HANG,
                       "the row was unfinished, with no request pending for %" PRIu64 " clocks", quiet);
        found->x = self->cut_pixels;
        found->slot = unfinished != 0 ? __builtin_ctz(unfinished) : NOWHERE;
    }
}

static const char *wrong_with_pins(const history *model, const row_watch *self) {
    const wf16_events events = model->events;
    const bool cut = self->cut_pixels >= 0;
    if (cut && (events.row_due < 0 || self->cut_pixels > model->core.mode.columns)) {
        return events.row_due < 0 ? "cut_o rose with no row due" : "cut_pixels_o is more than the row has";
    }
    if (events.row_starts >= 0) {
        return self->drawing && (self->rose || events.row_due >= 0) ? NULL
                                                                    : "drawing_o did not rise for the row";
    }
    if (self->rose) {
        return "drawing_o rose with no row to start";
    }
    return self->drawing && events.boundary && !cut ? "drawing_o is high with no row under way" : NULL;
}

static bool has_row_pins(const history *model, const void *seen) {
    return wrong_with_pins(model, seen) == NULL;
}

static void report_overrun(const row_watch *self, const request_log *log) {
    const history *model = oracle_any(self->oracle);
    g_autoptr(GString) slots = g_string_new(NULL);
    for (int slot = 0; slot < WF16_MAX_SLOTS; slot++) {
        const int table = WF16_REQUESTER_TABLE + 2 * slot;
        const uint32_t needed =
            model->requests.streams[table].count + model->requests.streams[table + 1].count;
        if (needed > 0) {
            g_string_append_printf(slots, "; slot %d made %u of %u requests", slot,
                                   log->counts[table] + log->counts[table + 1], needed);
        }
    }
    fault *found = judge_fail(self->judge, FAULT_OVERRUN, "the row was cut after %d of its %d pixels%s",
                              self->cut_pixels, model->core.mode.columns, slots->str);
    found->x = self->cut_pixels;
    found->slot = self->unfinished != 0 ? __builtin_ctz(self->unfinished) : NOWHERE;
    request_log_recall(log, found);
}

static void end_row(row_watch *self, const request_log *log, const history *model) {
    const wf16_mode *mode = &model->core.mode;
    const int row = model->events.row_due;
    const bool cut = self->cut_pixels >= 0;
    const int64_t allowance =
        (int64_t)mode->line_allowance * (wf16_row_due_line(mode, row) - wf16_row_start_line(mode, row));
    const int64_t used = cut || !self->fell ? allowance : MIN(allowance, (int64_t)self->length);
    self->frame_slack = row == 0 ? allowance - used : MIN(self->frame_slack, allowance - used);

    run_totals *totals = &self->judge->result->totals;
    if (totals->rows++ == 0 || allowance - used < totals->least_slack.value) {
        totals->least_slack = (worst_row){model->core.frame, row, allowance - used};
    }
    totals->busy_rows += cut || request_log_last_clock(log) != log->began;
    totals->drawing_clocks += (uint64_t)used;
    if (cut) {
        self->unfinished = request_log_unfinished_slots(log, model);
        if (totals->overruns++ == 0 && !self->allow_overrun) {
            report_overrun(self, log);
        }
    }
}

void row_watch_edge(row_watch *self, const request_log *log) {
    if (!oracle_confirm(self->oracle, has_row_pins, self)) {
        const history *model = oracle_any(self->oracle);
        const bool silent = model->events.row_starts >= 0 && !self->drawing && self->cut_pixels < 0;
        fault *found =
            judge_fail(self->judge, silent ? FAULT_HANG : FAULT_ROW_PINS, "%s", wrong_with_pins(model, self));
        found->line = model->core.line;
        found->row = model->core.row;
        return;
    }
    if (!oracle_any(self->oracle)->events.boundary) {
        return;
    }
    request_log_check(log, self->oracle, self->cut_pixels >= 0);
    const history *model = oracle_any(self->oracle);
    if (model->events.row_due >= 0) {
        end_row(self, log, model);
    }
    if (!self->rose) {
        self->rose_at = self->cut_pixels >= 0 ? self->cut_at : self->last_edge_clock;
    }
    self->open = model->events.row_starts >= 0;
    self->rose = false;
    self->fell = false;
}
