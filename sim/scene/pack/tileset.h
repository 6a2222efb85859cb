// Cutting a grid's pictures into the fewest hardware tiles.
#ifndef WF16_SCENE_PACK_TILESET_H
#define WF16_SCENE_PACK_TILESET_H

#include "scene/pack/clut.h"
#include "scene/pack/cycle.h"

// A hardware tile, or the cycle of them that an animated one takes.
typedef struct {
    const uint16_t *words;
    uint32_t steps;
    uint32_t number;  // these two are left for the caller
    uint32_t offset;
} tile_piece;

// A piece as a map entry shows it.
typedef struct {
    uint32_t piece;  // 1 + its index, or 0 for an empty one
    uint16_t flags;  // the bits that both kinds of entry have
} tile_use;

// A block is the pieces, row by row, that show one kind of cell. Block 0 is for an empty cell.
typedef struct {
    uint32_t size;          // of a piece, in pixels
    uint32_t across, down;  // pieces in a block
    cycle_plan cycle;
    bool has_empty;  // an empty piece is in use
    GArray *pieces;  // tile_piece
    GArray *uses;    // tile_use, block after block
    uint32_t *block_of_cell;
    GHashTable *piece_of_words;
} tileset;

// Fails, with no error, if there are more pieces than a map can name. `may_turn` lets one piece stand for
// its turned forms as well as its mirrored ones.
tileset *tileset_cut(scene *source, const scene_layer *layer, const color_rule *rule, uint32_t size,
                     bool may_turn);
void tileset_free(tileset *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(tileset, tileset_free)

// A number for each picture and orientation, and 0 for an empty cell.
static inline uint32_t tileset_cell_kind(uint32_t cell) {
    const uint32_t picture = cell & ~SCENE_FLIPS;
    return picture == 0 ? 0 : picture << 3 | cell >> 29;
}

static inline tile_piece *tileset_piece(const tileset *self, uint32_t index) {
    return &g_array_index(self->pieces, tile_piece, index);
}

static inline size_t tileset_piece_words(const tileset *self, const tile_piece *piece) {
    return (size_t)piece->steps * self->size * self->size;
}

#endif
