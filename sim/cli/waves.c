// wf16 waves: the waveform of a few lines.
#include "cli/play.h"
#include "report/text.h"

typedef struct {
    const scene_job *job;
    int height;  // of the frame that is wanted
    tape *recorder;

    bool found;
    uint32_t most_waits;
    line_range busiest;
} watcher;

static void find_busiest(void *data, const edge_view *view) {
    watcher *self = data;
    const options *given = self->job->given;
    const wf16_core *core = &view->model->core;
    progress_beat(self->job->pulse);
    if (view->model->events.row_due >= 0 && (!given->has_frame || core->frame == (int32_t)given->frame) &&
        (!self->found || view->waiting_clocks > self->most_waits)) {
        // On a stretched canvas, the line at which a row is due still begins with the row before.
        const int row = view->model->events.row_due;
        const int line = (row * core->mode.v.active + core->mode.rows - 1) / core->mode.rows;
        self->found = true;
        self->most_waits = view->waiting_clocks;
        self->busiest = (line_range){core->frame, line, line, true};
    }
}

static bool before_later_frames(void *data, const beam *at, const uint32_t *expected G_GNUC_UNUSED,
                                const uint32_t *actual G_GNUC_UNUSED) {
    const options *given = ((const watcher *)data)->job->given;
    return !given->has_frame || at->frame <= (int32_t)given->frame;
}

static void record_edge(void *data, const edge_view *view) {
    const watcher *self = data;
    progress_beat(self->job->pulse);
    tape_edge(self->recorder, view);
}

static bool record_line(void *data, const beam *at, const uint32_t *expected,
                        const uint32_t *actual G_GNUC_UNUSED) {
    watcher *self = data;
    self->job->pulse->frame = (uint32_t)at->frame + 1;
    if (at->frame == self->recorder->wanted.frame) {
        self->height = at->line + 1;
    }
    tape_line(self->recorder, at, expected);
    return !self->recorder->complete && at->frame <= self->recorder->wanted.frame;
}

// If the run fails, that is what gets reported, with the waveform of the fault.
static bool watch(watcher *self, const stimulus *board, run_observer observer, GError **error) {
    const cosim_options how = {.every_clock = self->job->given->every_clock, .observer = observer};
    verdict result;
    const bool passed = cosim_run(board, &how, &result);
    record_add_totals(self->job->record, board, &result.totals);
    return passed || report_fault(self->job, board, &result.first, error);
}

static bool write_waves(const scene_job *job, const stimulus *board, tape *recorder, GError **error) {
    landmarks marks;
    g_autofree char *path = leave_waveform(job, board, recorder, NULL, &marks, error);
    if (path == NULL) {
        return false;
    }
    const line_range *range = &recorder->wanted;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "frame %d, line %d", range->frame, range->first);
    if (range->last != range->first) {
        g_string_append_printf(text, " to %d", range->last);
    }
    if (marks.wait_clocks != 0) {
        g_string_append_printf(text,
                               ", where %s waited longest: ", requester_name(marks.waiting_requester).text);
        append_count(text, marks.wait_clocks, "clock");
    }
    g_string_append(text, "\ngtkwave");
    append_shell_word(text, path);
    json_object_set_new(
        job->record, "waves",
        json_pack("{si si si so so}", "frame", range->frame, "first_line", range->first, "last_line",
                  range->last, "save_file", text_json(path), "text", text_json(text->str)));
    return true;
}

static bool trace(const scene_job *job, stimulus *board, GError **error) {
    const options *given = job->given;
    if (given->frame >= board->frames) {
        return usage_error(error, "--frame %u is out of range: the scene has frames 0 to %u", given->frame,
                           board->frames - 1);
    }
    board->allow_overrun = true;
    job->pulse->frames = board->frames;
    record_add_stimulus(job->record, board);
    watcher self = {.job = job,
                    .busiest = {(int32_t)given->frame, (int)given->first_line, (int)given->last_line, true}};
    const run_observer search = {.edge = find_busiest, .line = before_later_frames, .data = &self};
    if (!given->has_line && !watch(&self, board, search, error)) {
        return false;
    }
    g_auto(tape) recorder = {0};
    tape_init(&recorder, board->board, self.busiest);
    self.recorder = &recorder;
    const run_observer record = {.edge = record_edge, .line = record_line, .data = &self};
    if (record_status(job->record) == SCENE_PASSED && !watch(&self, board, record, error)) {
        return false;
    }
    if (record_status(job->record) != SCENE_PASSED) {
        return true;
    }
    if (self.busiest.last >= self.height) {
        return usage_error(error, "--line %d is out of range: the frame has lines 0 to %d", self.busiest.last,
                           self.height - 1);
    }
    return write_waves(job, board, &recorder, error);
}

static bool open_viewer(const json_t *record, GError **error) {
    const json_t *owner =
        json_object_get(record, record_status(record) == SCENE_PASSED ? "waves" : "failure");
    g_autofree char *path = g_canonicalize_filename(member_text(owner, "save_file"), NULL);
    return json_object_get(owner, "save_file") == NULL ||
           g_spawn_async(NULL, (char *[]){"gtkwave", path, NULL}, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                         error);
}

bool play_traced(const scene_job *job, stimulus *board, GError **error) {
    if (!tape_is_available(board->board)) {
        return usage_error(error, "this wf16 was built without waveforms; make it with TRACE=1");
    }
    return trace(job, board, error) && (!job->given->open || open_viewer(job->record, error));
}
