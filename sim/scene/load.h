// From a scene file, a Tiled map or a PNG to a stimulus.
#ifndef WF16_SCENE_LOAD_H
#define WF16_SCENE_LOAD_H

#include "stimulus/stimulus.h"

typedef enum { MEMORY_AUTO, MEMORY_SRAM, MEMORY_DDR3 } memory_choice;

// What the command line overrides. All zero overrides nothing.
typedef struct {
    bool has_board;
    board_kind board;
    uint32_t frames;
    int32_t scroll_x;  // added to every layer's scroll
    int32_t scroll_y;
    memory_choice memory;  // for the layers that name none
} scene_options;

// Whether the name has an extension that scene_load() reads.
bool scene_is_loadable(const char *path);

// `options` may be NULL.
stimulus *scene_load(const char *path, const scene_options *options, GError **error);

#endif
