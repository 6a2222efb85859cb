// wf16 view: a window on a run. The run calls in after each line, and a pause is a wait in that call.
#include "cli/batch.h"
#include "cli/commands.h"
#include "view/camera.h"
#include "view/watch.h"
#include "view/window.h"

enum { LINES_BETWEEN_INPUTS = 32, IDLE_MS = 100, US_PER_MS = 1000, PS_PER_US = 1000000, UNJUDGED = -1 };

typedef struct {
    window *screen;
    watched_scene scene;
    GError *error;
    int status;  // the exit status for the scene that is loaded, or UNJUDGED

    // What the user has asked for.
    bool model_alone;
    bool paused;
    int32_t wanted;   // the frame to pause at
    unsigned hidden;  // a bit for each slot
    bool restart;
    bool quit;

    // The run.
    camera live;
    int32_t drawing;  // the frame in `live`, or -1 once it has been shown
    int32_t first;    // the frames before this one are skipped
    int32_t reached;  // the last whole frame, or -1
    gint64 due_us;    // when to show the next

    // The window.
    int32_t shown;  // or -1
    camera kept;    // that frame as the run gave it
    camera still;   // and with other slots hidden
    unsigned hidden_on_screen;
    char *title;
} viewer;

static bool run_must_end(const viewer *self) {
    return self->quit || self->restart || self->error != NULL;
}

static bool is_held(const viewer *self) {
    return self->paused && self->reached == self->wanted;
}

// ---- The window

static void set_title(viewer *self) {
    static const char *const verdicts[] = {" - passed", " - FAILED", " - bad input"};
    const stimulus *board = self->scene.loaded.running;
    g_autoptr(GString) title = g_string_new(board->name);
    g_string_append_printf(title, " - frame %d - %s%s%s%s", self->shown, self->model_alone ? "model" : "RTL",
                           self->status == UNJUDGED ? "" : verdicts[self->status],
                           is_held(self) ? " - paused" : "",
                           self->scene.problem != NULL ? " - cannot reload" : "");
    for (int slot = 0; slot < WF16_MAX_SLOTS; slot++) {
        const char *name = board->slot_names[slot];
        if ((self->hidden_on_screen >> slot & 1) != 0) {
            g_string_append_printf(title, " - without %d%s%s", slot, name != NULL ? " " : "",
                                   name != NULL ? name : "");
        }
    }
    char *valid = g_utf8_make_valid(title->str, -1);
    if (g_strcmp0(valid, self->title) != 0) {
        window_set_title(self->screen, valid);
    }
    g_free(self->title);
    self->title = valid;
}

// The spare stimulus, as far as the frame in the window.
static stimulus up_to_shown(const viewer *self) {
    stimulus part = *self->scene.loaded.spare;
    if ((uint32_t)self->shown + 1 < part.frames) {
        part.frames = (uint32_t)self->shown + 1;
        part.rows = 0;
    }
    return part;
}

static void show(viewer *self, const camera *from) {
    self->hidden_on_screen = from->hidden;
    if (from->picture.width != 0 && window_show(self->screen, &from->picture, &self->error)) {
        set_title(self);
    }
}

static void show_live_frame(viewer *self) {
    const recording spare = self->kept.picture;
    self->kept.picture = self->live.picture;
    self->kept.hidden = self->live.hidden;
    self->live.picture = spare;
    self->shown = self->drawing;
    self->drawing = -1;
    show(self, &self->kept);
}

static void show_again(viewer *self) {
    if (self->hidden != self->kept.hidden) {
        const stimulus part = up_to_shown(self);
        self->still.hidden = self->hidden;
        camera_take_last_frame(&self->still, &part);
    }
    show(self, self->hidden != self->kept.hidden ? &self->still : &self->kept);
}

// ---- Input

static void explain(const viewer *self, int x, int y) {
    const stimulus part = up_to_shown(self);
    g_autoptr(GError) error = NULL;
    if (!print_explanation(&part, x, y, &error)) {
        puts(error->message);
    } else if (self->hidden != 0) {
        puts("That is with no slot hidden.");
    }
    fflush(stdout);
}

static void pause_at(viewer *self, int32_t frame) {
    self->wanted = frame >= (int32_t)self->scene.loaded.running->frames ? 0 : MAX(frame, 0);
    self->restart |= self->wanted < MAX(self->reached, self->first);
    self->paused = true;
}

static void obey(viewer *self, user_input input) {
    const int32_t now = self->paused ? self->wanted : MAX(self->reached, 0);
    switch (input.kind) {
        case INPUT_QUIT:
            self->quit = true;
            break;
        case INPUT_PAUSE:
            self->paused = !self->paused;
            self->wanted = now;
            break;
        case INPUT_FORWARD:
        case INPUT_BACK:
            pause_at(self, input.kind == INPUT_FORWARD ? now + 1 : now - 1);
            break;
        case INPUT_ENGINE:
            self->model_alone = !self->model_alone;
            self->restart = true;
            break;
        case INPUT_LAYER:
            self->hidden ^= 1U << input.x;
            break;
        case INPUT_CLICK:
            pause_at(self, now);
            explain(self, input.x, input.y);
            break;
        case INPUT_NONE:
            break;
    }
}

// Takes one input, or waits until the time is up.
static void attend(viewer *self, int milliseconds) {
    obey(self, window_next_input(self->screen, milliseconds));
    self->restart |= watched_scene_poll(&self->scene);
    if (self->shown >= 0) {
        set_title(self);
    }
}

// Waits while the run is paused, or until there is another if this one is `over`.
static void hold(viewer *self, bool over) {
    while (!run_must_end(self) && (over || is_held(self))) {
        if (self->hidden != self->hidden_on_screen) {
            show_again(self);
        }
        attend(self, self->error == NULL ? IDLE_MS : 0);
    }
}

// ---- Runs

static void see_row(void *data, const wf16_core *core, const wf16_memory *memory) {
    viewer *self = data;
    if (core->row == 0) {
        hold(self, false);
        self->live.hidden = self->hidden;
    }
    camera_take_row(&self->live, core, memory);
}

static void keep_time(viewer *self, const beam *at) {
    while (!run_must_end(self) && !self->paused && self->due_us - g_get_monotonic_time() >= US_PER_MS) {
        attend(self, (int)((self->due_us - g_get_monotonic_time()) / US_PER_MS) | 1);
    }
    const gint64 frame_us = (gint64)(beam_line_ps(at) * at->mode.v.total / PS_PER_US);
    self->due_us = MAX(self->due_us + frame_us, g_get_monotonic_time());
}

static bool see_line(void *data, const beam *at, const uint32_t *expected G_GNUC_UNUSED,
                     const uint32_t *actual) {
    viewer *self = data;
    const bool ends = at->line + 1 == at->mode.v.active || stimulus_is_over(self->scene.loaded.running, at);
    self->drawing = at->frame;
    camera_take_line(&self->live, at, actual);
    if (ends) {
        keep_time(self, at);
    } else if (at->line % LINES_BETWEEN_INPUTS == 0) {
        attend(self, 0);
    }
    hold(self, false);
    if (ends && !run_must_end(self)) {
        self->reached = at->frame;
        show_live_frame(self);
    }
    return !run_must_end(self);
}

// A scene's verdict is printed once, however often it plays.
static void judge(viewer *self, const json_t *record) {
    static const int statuses[SCENE_STATUSES] = {EXIT_MATCHED, EXIT_MISMATCH, EXIT_BAD_INPUT};
    if (self->status != statuses[record_status(record)]) {
        print_record(record);
    }
    self->status = statuses[record_status(record)];
}

// Plays the scene from reset. Returns false if something was wrong.
static bool play(viewer *self) {
    const stimulus *board = self->scene.loaded.running;
    const run_observer observer = {
        .row = see_row, .line = see_line, .data = self, .first_frame = self->first};
    g_autoptr(json_t) record = record_new(board->name);
    g_autoptr(GError) error = NULL;
    if (self->model_alone) {
        if (!model_run(board, &observer, &error)) {
            record_refuse(record, error->message);
            judge(self, record);
        }
        return error == NULL;
    }
    verdict result;
    const bool passed = cosim_run(board, &(cosim_options){.keep_going = true, .observer = observer}, &result);
    record_add_totals(record, board, &result.totals);
    if (result.first.kind == FAULT_BAD_INPUT) {
        record_refuse(record, result.first.message);
    } else if (!passed) {
        record_add_fault(record, board, &result.first);
    }
    if (!passed || !run_must_end(self)) {
        judge(self, record);
    }
    return passed;
}

static void prepare_run(viewer *self) {
    if (watched_scene_adopt(&self->scene)) {
        const GPtrArray *notes = self->scene.loaded.running->notes;
        for (guint i = 0; i < notes->len; i++) {
            printf("note: %s\n", (const char *)g_ptr_array_index(notes, i));
        }
        self->status = UNJUDGED;
    }
    fflush(stdout);
    self->wanted = MIN(self->wanted, (int32_t)self->scene.loaded.running->frames - 1);
    self->first = self->paused && self->model_alone ? self->wanted : 0;
    self->restart = false;
    self->reached = self->drawing = -1;
}

static void play_until_quit(viewer *self) {
    puts(
        "Space pauses, Right and Left step, 0 to 7 hide a slot, M switches between RTL and model, Q quits.\n"
        "Click a pixel to have it explained here.");
    while (!self->quit && self->error == NULL) {
        prepare_run(self);
        const bool good = play(self);
        if (!good && self->drawing >= 0 && !run_must_end(self)) {
            show_live_frame(self);
        }
        self->quit |= !good && self->shown < 0;  // there is no window to wait in
        hold(self, !good || self->scene.loaded.running->frames == 1);
    }
}

static stimulus *load(const void *data, GError **error) {
    const options *given = data;
    stimulus *board = scene_load(given->operands[0], &given->scene, error);
    if (board != NULL) {
        options_override(given, board);
        board->seed = given->has_seed ? given->seed : board->seed;
        board->allow_overrun = true;
    }
    return board;
}

int command_view(const options *given, GError **error) {
    if (g_strv_length(given->operands) != 1) {
        usage_error(error, "wf16 view takes one scene");
        return EXIT_BAD_INPUT;
    }
    g_autofree viewer *self = g_new0(viewer, 1);
    self->model_alone = given->model_alone;
    self->shown = -1;
    if (watched_scene_open(&self->scene, load, given, &self->error)) {
        self->screen = window_open(&self->error);
    }
    if (self->screen != NULL) {
        play_until_quit(self);
        window_close(self->screen);
    }
    watched_scene_clear(&self->scene);
    recording_clear(&self->live.picture);
    recording_clear(&self->kept.picture);
    recording_clear(&self->still.picture);
    g_free(self->title);
    if (self->error != NULL) {
        g_propagate_error(error, self->error);
        return EXIT_BAD_INPUT;
    }
    return self->status == UNJUDGED ? EXIT_MATCHED : self->status;
}
