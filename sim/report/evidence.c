#include "report/evidence.h"

#include "check/checker.h"
#include "explain/explain.h"

typedef struct {
    evidence *into;
    const stimulus *board;
    const run_observer *outer;
    fault *found;
    int64_t texel_pointer;  // of a wrong pixel, or -1
} replay;

static bool reads_unit(int64_t pointer, uint32_t unit) {
    const uint32_t memory = (uint32_t)pointer & WF16_IN_DDR3;
    return pointer >= 0 && memory == (unit & WF16_IN_DDR3) &&
           ((uint32_t)pointer & ~WF16_IN_DDR3) - unit_address(unit) < unit_address(memory | 1);
}

// The first column for which the fault's requester needs the unit that was expected.
static int column_of_request(const fault *found, const wf16_core *core, const wf16_memory *memory) {
    g_autofree wf16_trace *trace = g_new(wf16_trace, 1);
    const bool table = found->requester % 2 == WF16_REQUESTER_TABLE % 2;
    for (int x = 0; x < core->mode.columns; x++) {
        wf16_trace_pixel(core, memory, x, trace);
        for (const wf16_step *step = trace->steps; step < trace->steps + trace->count; step++) {
            if (step->slot == found->slot &&
                reads_unit(table ? step->entry_pointer : step->texel_pointer, (uint32_t)found->expected)) {
                return x;
            }
        }
    }
    return NOWHERE;
}

static void blame_frontmost_slot(replay *self, const wf16_core *core, const wf16_memory *memory, int column) {
    g_autofree wf16_trace *trace = g_new(wf16_trace, 1);
    wf16_trace_pixel(core, memory, column, trace);
    for (int i = 0; i < trace->count && trace->mouse_texel == 0; i++) {
        if (trace->steps[i].outcome == WF16_DRAWN) {
            self->found->slot = trace->steps[i].slot;
            self->texel_pointer = trace->steps[i].texel_pointer;
            return;
        }
    }
}

// A wrong pixel shows after its row's requests are over. Those that matter lead up to its texel.
static void recall_texel(void *data, const checker *checks) {
    const replay *self = data;
    fault *found = self->found;
    if (checks->settle_at != checks->judge.clock + 1 || checks->judge.frame != found->frame ||
        checks->judge.row != found->row || found->slot == NOWHERE) {
        return;
    }
    for (int table = 0; table < 2; table++) {
        const int requester = WF16_REQUESTER_TEXELS + 2 * found->slot - table;
        for (uint32_t at = 0; at < checks->log.counts[requester]; at++) {
            if (reads_unit(self->texel_pointer, checks->log.units[requester][at])) {
                request_log_recall_stream(&checks->log, requester, at + 1, found);
                return;
            }
        }
    }
}

static void probe_row(void *data, const wf16_core *core, const wf16_memory *memory) {
    replay *self = data;
    fault *found = self->found;
    if (core->frame != found->frame || core->row != found->row) {
        return;
    }
    const wf16_mode *mode = &core->mode;
    int column = NOWHERE;
    if (found->kind == FAULT_PIXEL && found->x >= mode->bar && found->x < mode->bar + mode->picture) {
        column = (found->x - mode->bar) * mode->columns / mode->picture;
        blame_frontmost_slot(self, core, memory, column);
    } else if (fault_is_about_a_request(found) && found->slot != NOWHERE && found->expected != NOWHERE) {
        column = found->x = column_of_request(found, core, memory);
    }
    if (column != NOWHERE) {
        g_free(self->into->explanation);
        self->into->explanation = explain_pixel(core, memory, column, self->board->slot_names);
    }
}

static void keep_edge(void *data, const edge_view *view) {
    const replay *self = data;
    tape_edge(&self->into->lines, view);
}

static bool tape_alone(void *data, const beam *at, const uint32_t *expected, const uint32_t *actual) {
    const replay *self = data;
    tape_line(&self->into->lines, at, expected);
    if (self->outer->line != NULL) {
        self->outer->line(self->outer->data, at, expected, actual);
    }
    return true;
}

static bool keep_line(void *data, const beam *at, const uint32_t *expected, const uint32_t *actual) {
    const replay *self = data;
    if (at->frame + 1 >= self->found->frame) {
        recording_add_line(&self->into->expected, at, expected);
        recording_add_line(&self->into->actual, at, actual);
    }
    return tape_alone(data, at, expected, actual);
}

static bool begin_tape(const replay *self, cosim_options *watched) {
    const fault *found = self->found;
    if (found->line == NOWHERE || !tape_is_available(self->board->board)) {
        return false;
    }
    const line_range range = {found->frame, found->line, found->line, found->kind == FAULT_PIXEL};
    tape_init(&self->into->lines, self->board->board, range);
    watched->observer.edge = keep_edge;
    return true;
}

// Only the fast engine can be taped. Its waveform stands for another's if it has the same fault.
static void tape_fast_engine(replay *self, cosim_options watched) {
    watched.new_engine = NULL;
    watched.observer = (run_observer){.line = tape_alone, .data = self};
    if (!begin_tape(self, &watched)) {
        return;
    }
    verdict fast;
    cosim_run(self->board, &watched, &fast);
    if (fast.first.kind != self->found->kind || fast.first.clock != self->found->clock) {
        tape_clear(&self->into->lines);
        self->into->lines = (tape){0};
    }
}

void evidence_gather(evidence *self, const stimulus *board, const cosim_options *options, fault *found) {
    *self = (evidence){0};
    replay again = {self, board, &options->observer, found, -1};
    cosim_options watched = *options;
    watched.keep_going = true;
    watched.observer = (run_observer){.row = probe_row, .line = keep_line, .data = &again};
    watched.observer.clock = found->kind == FAULT_PIXEL ? recall_texel : NULL;
    if (options->new_engine == NULL) {
        begin_tape(&again, &watched);
    }
    verdict repeated;
    cosim_run(board, &watched, &repeated);
    if (options->new_engine != NULL) {
        tape_fast_engine(&again, watched);
    }
}

void evidence_clear(evidence *self) {
    recording_clear(&self->expected);
    recording_clear(&self->actual);
    g_free(self->explanation);
    tape_clear(&self->lines);
}
