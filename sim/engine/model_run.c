#include "engine/cosim.h"
#include "memory/clocks.h"
#include "memory/store.h"

typedef struct {
    const stimulus *board;
    const run_observer *observer;
    wf16_requests *requests;
    store memories;
    guint next;
    wf16_core core;
    wf16_row rows[WF16_ROW_BUFFERS];
    uint32_t line[WF16_MAX_WIDTH];
} model_board;

// Makes the accesses that a CPU has time for in the line under way.
static bool run_cpu(model_board *self, const beam *now, GError **error) {
    for (uint64_t cycles = beam_line_ps(now) / CPU_CYCLE_PS; cycles > 0; cycles--, self->next++) {
        const bus_access *access = stimulus_access(self->board, self->next);
        if (access == NULL || !access_is_released(access, now)) {
            break;
        }
        if (!access_check_in_time(self->board, access, now, error)) {
            return false;
        }
        const wf16_place place = wf16_decode(&self->core, access->address);
        if (access->write && place.target == WF16_TO_REGISTERS) {
            wf16_write(&self->core, place.offset, access->value);
        } else if (access->write && place.target != WF16_TO_NOTHING) {
            store_write(&self->memories, place, access->value);
        }
    }
    return true;
}

// Returns whether the observer wants more.
static bool run_video(model_board *self) {
    const run_observer *observer = self->observer;
    const wf16_events events = wf16_edge(&self->core);
    if (self->core.frame < observer->first_frame) {
        if (events.row_starts >= 0) {
            wf16_skip_row(&self->core, &self->memories.memory);
        }
        return true;
    }
    if (events.row_starts >= 0) {
        wf16_draw_row(&self->core, &self->memories.memory, &self->rows[events.row_starts % WF16_ROW_BUFFERS],
                      self->requests);
        if (observer->row != NULL) {
            observer->row(observer->data, &self->core, &self->memories.memory);
        }
    }
    if (!events.active) {
        return true;
    }
    wf16_scan_line(&self->core, self->core.line, self->rows, self->line);
    const beam now = beam_of(&self->core);
    return observer->line == NULL || observer->line(observer->data, &now, self->line, self->line);
}

bool model_run(const stimulus *board, const run_observer *observer, GError **error) {
    return model_run_with_requests(board, observer, NULL, error);
}

bool model_run_with_requests(const stimulus *board, const run_observer *observer, wf16_requests *requests,
                             GError **error) {
    g_autofree model_board *self = g_new0(model_board, 1);
    self->board = board;
    self->observer = observer;
    self->requests = requests;
    store_open(&self->memories, board);
    wf16_reset(&self->core, stimulus_build(board));
    bool in_time = true;
    while (in_time && run_video(self)) {
        const beam now = beam_of(&self->core);
        in_time = run_cpu(self, &now, error);
        if (stimulus_is_over(board, &now)) {
            break;
        }
    }
    store_close(&self->memories);
    return in_time;
}
