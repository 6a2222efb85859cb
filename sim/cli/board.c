// wf16 board: vector folders on a board, real or simulated, up to the first that fails.
#include <unistd.h>

#include "board/trial.h"
#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/scene_list.h"
#include "report/text.h"

typedef struct {
    const options *given;
    scene_list vectors;
    GPtrArray *folders;  // vector_folder, in the same order
    debug_port *port;
    board_kind board;
    results all;
} bench;

static void bench_clear(bench *self) {
    scene_list_clear(&self->vectors);
    g_ptr_array_unref(self->folders);
    port_close(self->port);
    results_clear(&self->all);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(bench, bench_clear)

static void show_progress(const char *name, const char *text) {
    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r\033[K%.32s%s%s", name, *name != '\0' ? ": " : "", text);
    }
}

// Every folder is checked before the board is touched.
static bool open_folders(bench *self, GError **error) {
    if (*self->given->operands == NULL || self->given->port == NULL) {
        return usage_error(error, "wf16 board takes a vector folder, or a folder of them, and --port PATH");
    }
    if (!scene_list_find(&self->vectors, self->given->operands, error)) {
        return false;
    }
    for (guint i = 0; i < self->vectors.paths->len; i++) {
        const char *path = self->vectors.paths->pdata[i];
        if (!is_vector_folder(path)) {
            return input_error(error, (input_place){path, 0},
                               "this is not a vector folder; wf16 vectors writes one from a scene");
        }
        vector_folder *folder = folder_open(path, error);
        g_ptr_array_add(self->folders, folder);
        if (folder == NULL || !folder_verify(folder, error)) {
            return false;
        }
        g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
        folder_list_files(folder, files);
        if (!batch_check_outputs(self->given, files, error)) {
            return false;
        }
    }
    return true;
}

static void add_failure(const bench *self, json_t *record, const vector_folder *folder, const fault *found) {
    stimulus names = {0};
    for (size_t slot = 0; slot < STIMULUS_MAX_SLOTS; slot++) {
        names.slot_names[slot] = (char *)folder_layer(folder, slot);
    }
    json_t *failure = record_add_fault(record, &names, found);
    json_object_del(failure, "clock");
    g_autoptr(GString) command = g_string_new(NULL);
    const char *const words[] = {self->given->program, "board", folder->path, "--port", self->given->port};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        append_shell_word(command, words[i]);
    }
    json_object_set_new(failure, "repeat", text_json(command->str));
}

static void print_pass(const char *name, const run_totals *totals) {
    g_autoptr(GString) text = g_string_new(NULL);
    append_count(text, totals->frames, "frame");
    g_string_append(text, " with the right CRC, signatures and request counts; ");
    append_count(text, totals->least_slack.value, "clock");
    printf("pass %s: %s to spare\n", name, text->str);
    fflush(stdout);
}

static bool run_vector(bench *self, guint index, GError **error) {
    const vector_folder *folder = self->folders->pdata[index];
    const char *name = self->vectors.names->pdata[index];
    const uint32_t wanted = self->given->scene.frames;
    const trial plan = {self->port, folder, name, wanted != 0 ? MIN(wanted, folder->frames) : folder->frames,
                        show_progress};
    const gint64 began = g_get_monotonic_time();
    verdict result;
    const bool ran = trial_run(&plan, &result, error);
    show_progress("", "");
    if (!ran) {
        return false;
    }
    g_autoptr(json_t) record = record_new(name);
    json_object_update_new(
        record, json_pack("{si si sI sI so sf}", "index", index, "frames", result.totals.frames,
                          "pixels_compared", (json_int_t)result.totals.pixels, "slack",
                          (json_int_t)result.totals.least_slack.value, "path", text_json(folder->path),
                          "seconds", (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC));
    if (result.first.kind == FAULT_NONE) {
        print_pass(name, &result.totals);
    } else {
        add_failure(self, record, folder, &result.first);
        print_record(record);
    }
    results_add(&self->all, record);
    return true;
}

static bool run_vectors(bench *self, GError **error) {
    for (guint i = 0; i < self->folders->len; i++) {
        const vector_folder *folder = self->folders->pdata[i];
        if (self->all.counts[SCENE_FAILED] != 0) {
            self->all.not_run++;
        } else if (folder->board == BOARD_K2 && self->board != BOARD_K2) {
            printf("skip %s: it is for k2, and this is a jr2\n", (const char *)self->vectors.names->pdata[i]);
        } else if (!run_vector(self, i, error)) {
            return false;
        }
    }
    return self->all.entries->len != 0 ||
           usage_error(error, "nothing ran; write the vectors with --board jr2");
}

int command_board(const options *given, GError **error) {
    g_auto(bench) self = {given, .folders = g_ptr_array_new_with_free_func((GDestroyNotify)folder_free)};
    results_init(&self.all, 1, 1);
    if (!open_folders(&self, error)) {
        return EXIT_BAD_INPUT;
    }
    self.port = port_open(given->port, given->timeout, error);
    if (self.port == NULL || !trial_identify(self.port, &self.board, error) || !run_vectors(&self, error)) {
        return EXIT_BAD_INPUT;
    }
    if (self.folders->len > 1) {
        printf("%u passed, %u failed", self.all.counts[SCENE_PASSED], self.all.counts[SCENE_FAILED]);
        printf(self.all.not_run != 0 ? ", %u not tried\n" : "\n", self.all.not_run);
    }
    return batch_conclude(&self.all, given, error);
}
