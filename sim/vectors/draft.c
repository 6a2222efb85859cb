#include "vectors/draft.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>

#include "support/output.h"
#include "vectors/folder.h"

#define DRAFT_PREFIX ".wf16-draft-"

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP};

struct draft {
    const stimulus *scene;
    char *path;
    char *hidden;
    bool made_folder;
    json_t *old_manifest;
    json_t *files;
    GError *error;
    sigset_t signals_before;
};

static bool refuse(const char *path, GError **error) {
    return input_error(error, (input_place){path, 0}, "cannot write it: %s", g_strerror(errno));
}

static bool is_empty(const char *path) {
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        if (!g_str_has_prefix(name, DRAFT_PREFIX)) {
            return false;
        }
    }
    return listing != NULL;
}

static void hold_signals(sigset_t *before) {
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < G_N_ELEMENTS(ending_signals); i++) {
        sigaddset(&held, ending_signals[i]);
    }
    pthread_sigmask(SIG_BLOCK, &held, before);
}

static bool is_interrupted(void) {
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < G_N_ELEMENTS(ending_signals); i++) {
        struct sigaction action;
        sigaction(ending_signals[i], NULL, &action);
        if (sigismember(&pending, ending_signals[i]) && action.sa_handler != SIG_IGN) {
            return true;
        }
    }
    return false;
}

draft *draft_open(const char *path, const stimulus *scene, GError **error) {
    g_autoptr(draft) self = g_new(draft, 1);
    *self = (draft){.scene = scene,
                    .path = g_strdup(path),
                    .made_folder = !g_file_test(path, G_FILE_TEST_EXISTS),
                    .old_manifest = manifest_read(path, NULL),
                    .files = json_object()};
    hold_signals(&self->signals_before);
    if (!self->made_folder && self->old_manifest == NULL && !is_empty(path)) {
        input_error(
            error, (input_place){path, 0},
            "this exists and is not a vector folder, so it is left alone; name a new or empty folder");
        return NULL;
    }
    g_autofree char *hidden = g_build_filename(path, DRAFT_PREFIX "XXXXXX", NULL);
    if (g_mkdir_with_parents(path, 0777) != 0 || g_mkdtemp(hidden) == NULL) {
        refuse(path, error);
        return NULL;
    }
    self->hidden = g_steal_pointer(&hidden);
    return g_steal_pointer(&self);
}

static bool write_file(draft *self, const char *name, GBytes *contents) {
    g_autofree char *path = g_build_filename(self->hidden, name, NULL);
    FILE *stream = fopen(path, "wb");
    const size_t size = g_bytes_get_size(contents);
    const bool whole = stream != NULL && fwrite(g_bytes_get_data(contents, NULL), 1, size, stream) == size;
    return (stream != NULL && fclose(stream) == 0 && whole) || refuse(self->path, &self->error);
}

bool draft_add(draft *self, const char *name, GBytes *contents) {
    if (self->error == NULL && is_interrupted()) {
        input_error(&self->error, (input_place){self->path, 0}, "interrupted");
    }
    if (self->error == NULL && write_file(self, name, contents)) {
        json_object_set_new(self->files, name, checksum_of(contents));
    }
    g_bytes_unref(contents);
    return self->error == NULL;
}

// Does something with each file that `files` lists in the folder, until that fails.
typedef bool file_action(const draft *self, const char *name, const char *path, GError **error);

static bool for_each_file(const draft *self, json_t *files, file_action *act, GError **error) {
    const char *name = NULL;
    json_t *checksum = NULL;
    json_object_foreach(files, name, checksum) {
        g_autofree char *path = g_build_filename(self->path, name, NULL);
        if (folder_allows_name(name) && !act(self, name, path, error)) {
            return false;
        }
    }
    return true;
}

static bool is_no_input(const draft *self, const char *name G_GNUC_UNUSED, const char *path, GError **error) {
    return output_check(path, self->scene->inputs, error);
}

static bool is_ours_or_absent(const draft *self, const char *name, const char *path, GError **error) {
    GStatBuf status;
    return json_object_get(json_object_get(self->old_manifest, "sha256"), name) != NULL ||
           g_lstat(path, &status) != 0 ||
           input_error(error, (input_place){path, 0},
                       "wf16 did not write this file, and will not replace it");
}

static bool remove_file(const draft *self G_GNUC_UNUSED, const char *name G_GNUC_UNUSED, const char *path,
                        GError **error) {
    return g_unlink(path) == 0 || errno == ENOENT || refuse(path, error);
}

static bool move_in(const draft *self, const char *name, const char *path, GError **error) {
    g_autofree char *waiting = g_build_filename(self->hidden, name, NULL);
    return g_rename(waiting, path) == 0 || refuse(path, error);
}

bool draft_commit(draft *self, GError **error) {
    g_autoptr(GBytes) manifest = manifest_encode(self->scene, self->files);
    if (self->error != NULL || !write_file(self, MANIFEST_NAME, manifest)) {
        g_propagate_error(error, g_steal_pointer(&self->error));
        return false;
    }
    json_t *old_files = json_object_get(self->old_manifest, "sha256");
    g_autofree char *manifest_path = g_build_filename(self->path, MANIFEST_NAME, NULL);
    return for_each_file(self, old_files, is_no_input, error) &&
           for_each_file(self, self->files, is_ours_or_absent, error) &&
           for_each_file(self, old_files, remove_file, error) &&
           move_in(self, MANIFEST_NAME, manifest_path, error) &&
           for_each_file(self, self->files, move_in, error);
}

static void remove_hidden(const char *hidden) {
    g_autoptr(GDir) listing = g_dir_open(hidden, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(hidden, name, NULL);
        g_unlink(path);
    }
    g_rmdir(hidden);
}

void draft_free(draft *self) {
    if (self->hidden != NULL) {
        remove_hidden(self->hidden);
    }
    if (self->made_folder) {
        g_rmdir(self->path);  // only an empty one goes
    }
    pthread_sigmask(SIG_SETMASK, &self->signals_before, NULL);
    g_clear_error(&self->error);
    json_decref(self->files);
    json_decref(self->old_manifest);
    g_free(self->hidden);
    g_free(self->path);
    g_free(self);
}
