#include "tiled/layers.h"

G_STATIC_ASSERT(GID_FLIP_H == SCENE_FLIP_H && GID_FLIP_V == SCENE_FLIP_V && GID_FLIP_DIAGONAL == SCENE_TURN);

// Reads each tile that the grid uses into `tiles`, and renumbers the grid to match. `flips` gains those used.
static bool gather_tiles(importer *self, const node *map, const layer_look *look, cell_grid *grid,
                         GPtrArray *tiles, uint32_t *flips, GError **error) {
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < rectangle_area(grid->area); i++) {
        const uint32_t gid = grid->gids[i];
        void *key = GUINT_TO_POINTER(gid & GID_NUMBER);
        if (key == NULL) {
            grid->gids[i] = 0;
            continue;
        }
        uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, key));
        if (number == 0) {
            tile *found = tile_read(self, map, gid, look->tint, look->source->place, error);
            if (found == NULL) {
                return false;
            }
            g_ptr_array_add(tiles, found);
            number = tiles->len;
            g_hash_table_insert(numbers, key, GUINT_TO_POINTER(number));
        }
        grid->gids[i] = number | (gid & SCENE_FLIPS);
        *flips |= gid & SCENE_FLIPS;
    }
    return true;
}

static bool sits_in_cells(const importer *self, const GPtrArray *tiles, uint32_t flips) {
    const tile *first = tiles->pdata[0];
    for (guint i = 0; i < tiles->len; i++) {
        const tile *each = tiles->pdata[i];
        if (!tile_has_size(each, self->grid_width, self->grid_height) ||
            !tile_has_size(each, each->width, each->height) || each->set->offset_x != first->set->offset_x ||
            each->set->offset_y != first->set->offset_y) {
            return false;
        }
    }
    return self->grid_width % 8 == 0 && self->grid_height % 8 == 0 &&
           (self->grid_width == self->grid_height || (flips & SCENE_TURN) == 0);
}

// Takes over the grid's cells.
static void add_grid(importer *self, cell_grid *grid, const GPtrArray *tiles, const layer_look *look) {
    const tileset *set = ((const tile *)tiles->pdata[0])->set;
    scene_layer *layer =
        importer_add_layer(self, SCENE_TILES, look, (double)grid->area.x * self->grid_width + set->offset_x,
                           (double)grid->area.y * self->grid_height + set->offset_y);
    layer->columns = (uint32_t)grid->area.width;
    layer->rows = (uint32_t)grid->area.height;
    layer->tile_width = (uint32_t)self->grid_width;
    layer->tile_height = (uint32_t)self->grid_height;
    layer->cells = g_steal_pointer(&grid->gids);

    g_autofree uint32_t *pictures = g_new0(uint32_t, tiles->len + 1);
    for (guint i = 0; i < tiles->len; i++) {
        pictures[i + 1] = 1 + tile_add_pictures(tiles->pdata[i], layer);
    }
    for (size_t i = 0; i < rectangle_area(grid->area); i++) {
        layer->cells[i] = pictures[layer->cells[i] & GID_NUMBER] | (layer->cells[i] & SCENE_FLIPS);
    }
}

bool import_tile_layer(importer *self, const node *map, const layer_look *look, GError **error) {
    g_auto(cell_grid) grid = {0};
    g_autoptr(GPtrArray) tiles = g_ptr_array_new_with_free_func((GDestroyNotify)tile_free);
    uint32_t flips = 0;
    if (!importer_cells(self, look->source, &grid, error) ||
        !gather_tiles(self, map, look, &grid, tiles, &flips, error)) {
        return false;
    }
    if (tiles->len == 0) {
        return true;
    }
    if (!sits_in_cells(self, tiles, flips)) {
        return import_mosaic(self, &grid, tiles, look, error);
    }
    add_grid(self, &grid, tiles, look);
    return true;
}
