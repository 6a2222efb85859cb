#include "view/watch.h"

#include <stdio.h>
#include <sys/stat.h>

enum { LOOK_EVERY_US = 200000, RETRY_EVERY_US = 500000 };

static void pair_clear(scene_pair *pair) {
    g_clear_pointer(&pair->running, stimulus_free);
    g_clear_pointer(&pair->spare, stimulus_free);
}

// Text that changes when any of a scene's files is written, replaced or removed.
static char *stamp_of(const stimulus *board) {
    GString *stamp = g_string_new(NULL);
    for (guint i = 0; i < board->inputs->len; i++) {
        struct stat file = {0};
        stat(g_ptr_array_index(board->inputs, i), &file);
        g_string_append_printf(stamp, "%ju %jd %jd.%ld\n", (uintmax_t)file.st_ino, (intmax_t)file.st_size,
                               (intmax_t)file.st_ctim.tv_sec, file.st_ctim.tv_nsec);
    }
    return g_string_free(stamp, FALSE);
}

// The stamp is taken before the load of the copy that runs, so that no change to its files is missed.
static bool load_fresh(watched_scene *self, GError **error) {
    g_clear_pointer(&self->stamp, g_free);
    g_autoptr(stimulus) first = self->load(self->data, error);
    g_autofree char *stamp = first != NULL ? stamp_of(first) : NULL;
    stimulus *second = first != NULL ? self->load(self->data, error) : NULL;
    if (second == NULL) {
        return false;
    }
    self->fresh = (scene_pair){.running = second, .spare = g_steal_pointer(&first)};
    self->stamp = g_steal_pointer(&stamp);
    return true;
}

bool watched_scene_open(watched_scene *self, scene_loader *load, const void *data, GError **error) {
    *self = (watched_scene){.load = load, .data = data};
    return load_fresh(self, error);
}

void watched_scene_clear(watched_scene *self) {
    pair_clear(&self->loaded);
    pair_clear(&self->fresh);
    g_free(self->stamp);
    g_free(self->problem);
}

// A scene that fails to load is tried again and again, since what mends it may be a file that is new.
static void look(watched_scene *self) {
    g_autofree char *stamp = stamp_of(self->loaded.running);
    if (g_strcmp0(stamp, self->stamp) == 0) {
        return;
    }
    g_autoptr(GError) error = NULL;
    if (!load_fresh(self, &error) && g_strcmp0(error->message, self->problem) != 0) {
        fprintf(stderr, "wf16: %s\n", error->message);
    }
    g_free(self->problem);
    self->problem = error != NULL ? g_strdup(error->message) : NULL;
}

bool watched_scene_poll(watched_scene *self) {
    if (self->fresh.running == NULL && g_get_monotonic_time() >= self->next_look) {
        look(self);
        self->next_look = g_get_monotonic_time() + (self->problem != NULL ? RETRY_EVERY_US : LOOK_EVERY_US);
    }
    return self->fresh.running != NULL;
}

bool watched_scene_adopt(watched_scene *self) {
    if (self->fresh.running == NULL) {
        return false;
    }
    pair_clear(&self->loaded);
    self->loaded = self->fresh;
    self->fresh = (scene_pair){0};
    return true;
}
