// The scenes that the operands name.
#ifndef WF16_CLI_SCENE_LIST_H
#define WF16_CLI_SCENE_LIST_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    GPtrArray *paths;
    GPtrArray *names;  // each different: the file's own without its extension, or else its path
} scene_list;

// A folder gives its scene files, maps and PNGs, and the scene files of the folders below it, by name.
// Clear `self` whatever this returns.
bool scene_list_find(scene_list *self, char *const *operands, GError **error);
void scene_list_clear(scene_list *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(scene_list, scene_list_clear)

#endif
