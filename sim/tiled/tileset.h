// From a global tile ID to its pictures.
#ifndef WF16_TILED_TILESET_H
#define WF16_TILED_TILESET_H

#include "tiled/importer.h"

typedef struct {
    const node *source;
    int32_t tile_width, tile_height, margin, spacing;
    int32_t offset_x, offset_y;
    double anchor_x, anchor_y;  // where an object's position lies in it, as shares of its size
    bool fills_grid;            // on a tile layer its tiles are scaled to the grid
    bool keeps_aspect;
    GHashTable *details;  // node *, by tile ID
} tileset;

typedef struct {
    const tileset *set;
    uint32_t width, height;
    GArray *frames;  // scene_picture: one, or the steps of its animation
} tile;

// Reads the tilesets of a map or an object template, but not yet their images.
bool tilesets_read(importer *self, const node *owner, GError **error);
void tiled_tileset_free(tileset *set);

// The tile that `gid` means in `owner`. `user` is where it is used.
tile *tile_read(importer *self, const node *owner, uint32_t gid, rgba tint, input_place user, GError **error);
void tile_free(tile *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(tile, tile_free)

static inline const scene_picture *tile_frame(const tile *self, uint32_t step) {
    return &g_array_index(self->frames, scene_picture, step);
}

// Whether every frame has that size.
bool tile_has_size(const tile *self, double width, double height);

// Adds the frames to the layer's pictures, and returns the index of the first.
uint32_t tile_add_pictures(const tile *self, scene_layer *layer);

#endif
