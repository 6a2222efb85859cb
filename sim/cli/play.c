#include "cli/play.h"

#include "memory/clocks.h"
#include "report/evidence.h"
#include "report/traffic.h"
#include "waves/fst.h"
#include "waves/save_file.h"

typedef struct {
    const scene_job *job;
    const stimulus *board;
    bool wants_picture;
    uint32_t frames;  // begun so far
    recording picture;
    animation *movie;
    frame_traffic traffic;
    GError *error;
} viewer;

static void viewer_clear(viewer *self) {
    recording_clear(&self->picture);
    g_clear_pointer(&self->movie, animation_free);
    g_clear_error(&self->error);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(viewer, viewer_clear)

static bool is_last(const viewer *self, int32_t frame) {
    return (int64_t)frame + 1 == self->board->frames;
}

static void see_row(void *data, const wf16_core *core, const wf16_memory *memory) {
    viewer *self = data;
    if (is_last(self, core->frame)) {
        frame_traffic_add_row(&self->traffic, core, memory);
    }
}

static bool add_to_movie(viewer *self, const beam *at) {
    if (self->movie == NULL) {
        const uint64_t frame_ps = beam_line_ps(at) * at->mode.v.total;
        const uint64_t second_ps = UINT64_C(1000000000) * PS_PER_NS;
        self->movie = animation_open(self->job->given->animation,
                                     (uint32_t)((second_ps + frame_ps / 2) / frame_ps), &self->error);
    }
    g_autoptr(image) frame = recording_image(&self->picture);
    return self->movie != NULL && animation_add(self->movie, frame, &self->error);
}

static bool see_line(void *data, const beam *at, const uint32_t *expected G_GNUC_UNUSED,
                     const uint32_t *actual) {
    viewer *self = data;
    const bool filming = self->job->given->animation != NULL;
    progress_beat(self->job->pulse);
    if (at->line == 0) {
        self->job->pulse->frame = self->frames = (uint32_t)at->frame + 1;
    }
    if (filming || (self->wants_picture && is_last(self, at->frame))) {
        recording_add_line(&self->picture, at, actual);
    }
    const bool frame_ends = at->line + 1 == at->mode.v.active || stimulus_is_over(self->board, at);
    return !filming || !frame_ends || add_to_movie(self, at);
}

static run_observer observe(viewer *self) {
    self->job->pulse->frames = self->board->frames;
    record_add_stimulus(self->job->record, self->board);
    return (run_observer){
        .row = self->job->given->json != NULL ? see_row : NULL, .line = see_line, .data = self};
}

static bool write_recording(const recording *picture, const char *path, GError **error) {
    if (path == NULL || picture->width == 0) {
        return true;
    }
    g_autoptr(image) frame = recording_image(picture);
    return image_write_png(frame, path, error);
}

static bool finish_viewing(viewer *self, GError **error) {
    if (self->error != NULL) {
        g_propagate_error(error, g_steal_pointer(&self->error));
        return false;
    }
    if (self->job->given->json != NULL && self->frames == self->board->frames) {
        json_object_set_new(self->job->record, "last_frame", frame_traffic_json(&self->traffic));
    }
    return self->movie == NULL || animation_commit(self->movie, error);
}

void failure_add_file(const scene_job *job, const char *path, const GError *error) {
    json_t *failure = json_object_get(job->record, "failure");
    if (error != NULL) {
        json_object_set_new(failure, "unsaved", text_json(error->message));
        return;
    }
    if (json_object_get(failure, "files") == NULL) {
        json_object_set_new(failure, "files", json_array());
    }
    json_array_append_new(json_object_get(failure, "files"), text_json(path));
}

// Takes the picture. Not being able to save it must not hide the failure.
static void leave_picture(const scene_job *job, const stimulus *board, const char *ending, image *picture) {
    g_autoptr(GError) error = NULL;
    g_autofree char *path = scene_job_output(job, board, ending, &error);
    if (path != NULL) {
        image_write_marked_png(picture, path, &error);
    }
    failure_add_file(job, path, error);
    image_free(picture);
}

static bool beat(void *pulse, const beam *at G_GNUC_UNUSED, const uint32_t *expected G_GNUC_UNUSED,
                 const uint32_t *actual G_GNUC_UNUSED) {
    progress_beat(pulse);
    return true;
}

char *leave_waveform(const scene_job *job, const stimulus *board, tape *recorded, const fault *found,
                     landmarks *marks, GError **error) {
    g_auto(GStrv) paths = g_new0(char *, WAVE_FILES + 1);
    for (int file = 0; file < WAVE_FILES; file++) {
        paths[file] = scene_job_output(job, board, wave_file_ending((wave_file)file), error);
        if (paths[file] == NULL) {
            return NULL;
        }
    }
    if (!fst_write(recorded, paths[WAVE_TRACE], marks, error)) {
        return NULL;
    }
    uint64_t fault_ps = 0;
    if (found != NULL) {
        const bool on_pins = found->kind == FAULT_PIXEL || found->kind == FAULT_BLANKING;
        fault_ps = on_pins && marks->wrong_pixel != 0 ? marks->wrong_pixel : found->clock * CORE_CLOCK_PS;
    }
    return save_file_write(paths, board, marks, fault_ps, error) ? g_strdup(paths[WAVE_SAVE]) : NULL;
}

static void leave_fault_waveform(const scene_job *job, const stimulus *board, tape *recorded,
                                 const fault *found) {
    landmarks marks;
    g_autoptr(GError) error = NULL;
    g_autofree char *path = leave_waveform(job, board, recorded, found, &marks, &error);
    failure_add_file(job, path, error);
    if (path != NULL) {
        json_object_set_new(json_object_get(job->record, "failure"), "save_file", text_json(path));
    }
}

bool report_fault(const scene_job *job, const stimulus *board, fault *found, GError **error) {
    if (found->kind == FAULT_BAD_INPUT) {
        return usage_error(error, "%s", found->message);
    }
    const cosim_options how = options_cosim(job->given, (run_observer){.line = beat, .data = job->pulse});
    g_auto(evidence) seen = {0};
    evidence_gather(&seen, board, &how, found);
    json_t *failure = record_add_fault(job->record, board, found);
    if (seen.explanation != NULL) {
        json_object_set_new(failure, "explanation", text_json(seen.explanation));
    }
    if (seen.actual.width != 0) {
        leave_picture(job, board, ".expected.png", recording_image(&seen.expected));
        leave_picture(job, board, ".actual.png", recording_image(&seen.actual));
        leave_picture(job, board, ".difference.png", recording_difference(&seen.expected, &seen.actual));
    }
    if (seen.lines.copy != NULL) {
        leave_fault_waveform(job, board, &seen.lines, found);
    }
    return write_recording(&seen.actual, job->given->png, error);
}

bool play_checked(const scene_job *job, const stimulus *board, fault_kind *kind, GError **error) {
    g_auto(viewer) view = {.job = job, .board = board, .wants_picture = job->given->png != NULL};
    const cosim_options how = options_cosim(job->given, observe(&view));
    verdict result;
    const bool passed = cosim_run(board, &how, &result);
    *kind = result.first.kind;
    record_add_totals(job->record, board, &result.totals);
    if (*kind != FAULT_BAD_INPUT && !finish_viewing(&view, error)) {
        return false;
    }
    return passed ? write_recording(&view.picture, job->given->png, error)
                  : report_fault(job, board, &result.first, error);
}

bool play_model(const scene_job *job, const stimulus *board, GError **error) {
    const options *given = job->given;
    g_autofree char *in_folder = given->out != NULL ? scene_job_output(job, board, ".png", error) : NULL;
    if (given->out != NULL && in_folder == NULL) {
        return false;
    }
    g_auto(viewer)
        view = {.job = job, .board = board, .wants_picture = given->png != NULL || in_folder != NULL};
    const run_observer observer = observe(&view);
    if (!model_run(board, &observer, error) || !finish_viewing(&view, error)) {
        return false;
    }
    json_object_set_new(job->record, "frames", json_integer(view.frames));
    g_autoptr(image) last =
        in_folder != NULL && view.picture.width != 0 ? recording_image(&view.picture) : NULL;
    return write_recording(&view.picture, given->png, error) &&
           (last == NULL || image_write_marked_png(last, in_folder, error));
}
