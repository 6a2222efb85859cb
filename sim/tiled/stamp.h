// Drawing a tile in software, for what the hardware cannot place by itself.
#ifndef WF16_TILED_STAMP_H
#define WF16_TILED_STAMP_H

#include "tiled/tileset.h"

// A tile stretched over a box, flipped, and then rotated with the box.
typedef struct {
    const tile *art;
    uint32_t flips;                   // GID_FLIP_*
    double x, y;                      // the point about which it rotates
    double left, top, width, height;  // of the box, from that point
    double degrees;                   // clockwise
} stamp;

// The pixels that some frame of it may cover.
rectangle stamp_bounds(const stamp *self);

// Draws one frame over `target`, whose first pixel is at `x`, `y`.
void stamp_draw(const stamp *self, uint32_t step, double opacity, image *target, int32_t x, int32_t y);

// Adds a clear picture to the layer for each frame of `art`, timed like it, and returns their pixels, one
// picture after another.
rgba *stamp_add_canvases(importer *self, scene_layer *layer, const tile *art, uint32_t width, uint32_t height,
                         GError **error);

#endif
