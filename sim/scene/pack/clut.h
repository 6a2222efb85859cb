// Sharing out the entries of a CLUT.
#ifndef WF16_SCENE_PACK_CLUT_H
#define WF16_SCENE_PACK_CLUT_H

#include "scene/pack/color.h"

typedef struct {
    uint16_t words[CLUT_ENTRIES];
    bool taken[CLUT_ENTRIES];
    bool closed;  // it holds a palette that the user gave, and takes no other colour
} clut;

// The entries that the texels of one format reach from one offset.
typedef struct {
    uint32_t format;
    uint32_t offset;
    bool solid;  // texel 0 is a colour too
} clut_window;

// The free entries that the colours would use up, or -1 if they do not fit.
int32_t clut_cost(const clut *self, clut_window window, const color_set *set);

// Moves the window to the cheapest of its first `places` aligned offsets, and returns as clut_cost().
int32_t clut_find(const clut *self, clut_window *window, uint32_t places, const color_set *set);

// Adds the colours that the window lacks. They must fit.
void clut_take(clut *self, clut_window window, const color_set *set);

// Fills in `texel_of` for the window's colours and the empty one.
void clut_texels(const clut *self, clut_window window, uint8_t *texel_of);

// A listed colour of the set that is nowhere in the CLUT, or -1.
int32_t clut_missing(const clut *self, const color_set *set);

#endif
