// A scene that is loaded again when one of its files changes.
#ifndef WF16_VIEW_WATCH_H
#define WF16_VIEW_WATCH_H

#include "stimulus/stimulus.h"

typedef stimulus *scene_loader(const void *data, GError **error);

// A run changes its stimulus's memories, so a replay in the middle of one needs a second copy.
typedef struct {
    stimulus *running;
    stimulus *spare;
} scene_pair;

typedef struct {
    scene_loader *load;
    const void *data;
    scene_pair loaded;
    scene_pair fresh;  // loaded since, and not yet in use
    char *stamp;       // of the files as they were loaded, or NULL if they must be loaded again
    char *problem;     // why the last load failed, or NULL
    gint64 next_look;
} watched_scene;

// Clear `self` whatever this returns.
bool watched_scene_open(watched_scene *self, scene_loader *load, const void *data, GError **error);
void watched_scene_clear(watched_scene *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(watched_scene, watched_scene_clear)

// Looks at the files if it is time to, and prints any new problem. Returns whether there is a fresh scene.
bool watched_scene_poll(watched_scene *self);

// Puts a fresh scene, if there is one, in place of the loaded one.
bool watched_scene_adopt(watched_scene *self);

#endif
