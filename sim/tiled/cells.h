// The grid of tile numbers in a tile layer, in any of Tiled's encodings.
#ifndef WF16_TILED_CELLS_H
#define WF16_TILED_CELLS_H

#include "tiled/node.h"

enum { CELLS_MAX = 1 << 24, CELLS_MAX_SIDE = 65535 };

// A global tile ID is a tile's number, 0 for none, under these flags. The diagonal flip comes first.
#define GID_FLIP_H UINT32_C(0x80000000)
#define GID_FLIP_V UINT32_C(0x40000000)
#define GID_FLIP_DIAGONAL UINT32_C(0x20000000)
#define GID_NUMBER UINT32_C(0x0FFFFFFF)

typedef struct {
    int32_t x, y;
    int32_t width, height;
} rectangle;

// The smallest rectangle around both. One with no width is empty.
rectangle rectangle_union(rectangle a, rectangle b);

static inline size_t rectangle_area(rectangle self) {
    return (size_t)self.width * (size_t)self.height;
}

typedef struct {
    rectangle area;  // in cells
    uint32_t *gids;
} cell_grid;

static inline void cell_grid_clear(cell_grid *self) {
    g_free(self->gids);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(cell_grid, cell_grid_clear)

// The caller clears `grid`, after a failure too.
bool cells_read(const node *layer, cell_grid *grid, GError **error);

// What Tiled takes for the layer's extent in an infinite map: the blocks of 16x16 cells that hold a tile.
rectangle cells_used_blocks(const cell_grid *grid);

#endif
