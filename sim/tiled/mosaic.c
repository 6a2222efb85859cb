// Tiles that overlap, hang over their cells or lie on an odd grid are recut along a grid that the hardware
// has. Each new cell is a stack of pieces of tiles. Equal stacks are one object, so each is drawn only once.
#include <string.h>

#include "tiled/layers.h"
#include "tiled/stamp.h"

enum { FALLBACK_SIDE = 16, MAX_STACKS = 1 << 19 };

typedef struct {
    uint32_t below;  // the number of the stack under this piece, or 0
    uint32_t cell;   // the piece's tile and flips, as in the old grid
    int32_t x, y;    // the old cell's top left corner, from the new cell's
} stack;

typedef struct {
    importer *import;
    const GPtrArray *tiles;
    const layer_look *look;
    int32_t cell_width, cell_height;
    rectangle area;       // in new cells, from the old grid's first pixel
    GPtrArray *stacks;    // stack *; number n is at n - 1
    GHashTable *numbers;  // by stack
    scene_layer *layer;
} mosaic;

static guint hash_stack(const void *key) {
    const stack *s = key;
    return ((s->below * 0x9E3779B1U + s->cell) * 0x85EBCA6BU + (guint)s->x) * 0xC2B2AE35U + (guint)s->y;
}

static gboolean same_stack(const void *a, const void *b) {
    return memcmp(a, b, sizeof(stack)) == 0;
}

// A tile stands on the bottom left corner of its cell, whose top left corner is at `x`, `y`.
static stamp stamp_in_cell(const mosaic *self, uint32_t cell, int32_t x, int32_t y) {
    const tile *art = self->tiles->pdata[(cell & GID_NUMBER) - 1];
    const double width = art->set->fills_grid ? self->import->grid_width : (double)art->width;
    const double height = art->set->fills_grid ? self->import->grid_height : (double)art->height;
    return (stamp){.art = art,
                   .flips = cell & SCENE_FLIPS,
                   .x = x,
                   .y = y + self->import->grid_height,
                   .top = -height,
                   .width = width,
                   .height = height};
}

static int32_t divide_down(int32_t value, int32_t divisor) {
    return value / divisor - (value % divisor < 0);
}

// The new cells that a rectangle of pixels touches.
static rectangle cells_under(const mosaic *self, rectangle pixels) {
    const int32_t x = divide_down(pixels.x, self->cell_width);
    const int32_t y = divide_down(pixels.y, self->cell_height);
    return (rectangle){x, y, divide_down(pixels.x + pixels.width - 1, self->cell_width) + 1 - x,
                       divide_down(pixels.y + pixels.height - 1, self->cell_height) + 1 - y};
}

static uint32_t stack_number(mosaic *self, stack wanted) {
    const uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(self->numbers, &wanted));
    if (number != 0) {
        return number;
    }
    stack *added = g_memdup2(&wanted, sizeof wanted);
    g_ptr_array_add(self->stacks, added);
    g_hash_table_insert(self->numbers, added, GUINT_TO_POINTER(self->stacks->len));
    return self->stacks->len;
}

typedef bool tile_visitor(mosaic *self, uint32_t cell, int32_t x, int32_t y, rectangle under, GError **error);

// Visits the tiles in the order in which Tiled draws them.
static bool each_tile(mosaic *self, const cell_grid *grid, tile_visitor *visit, GError **error) {
    for (int32_t j = 0; j < grid->area.height; j++) {
        const int32_t row = self->import->upwards ? grid->area.height - 1 - j : j;
        for (int32_t i = 0; i < grid->area.width; i++) {
            const int32_t column = self->import->leftwards ? grid->area.width - 1 - i : i;
            const uint32_t cell = grid->gids[row * grid->area.width + column];
            if (cell == 0) {
                continue;
            }
            const int32_t x = column * self->import->grid_width;
            const int32_t y = row * self->import->grid_height;
            const stamp placed = stamp_in_cell(self, cell, x, y);
            if (!visit(self, cell, x, y, cells_under(self, stamp_bounds(&placed)), error)) {
                return false;
            }
        }
    }
    return true;
}

static bool measure(mosaic *self, uint32_t cell G_GNUC_UNUSED, int32_t x G_GNUC_UNUSED,
                    int32_t y G_GNUC_UNUSED, rectangle under, GError **error) {
    self->area = rectangle_union(self->area, under);
    return importer_count_cells(self->import, rectangle_area(under), self->look->source->place, error);
}

static bool pile(mosaic *self, uint32_t cell, int32_t x, int32_t y, rectangle under, GError **error) {
    for (int32_t row = under.y; row < under.y + under.height; row++) {
        for (int32_t column = under.x; column < under.x + under.width; column++) {
            uint32_t *top =
                &self->layer->cells[(row - self->area.y) * self->area.width + column - self->area.x];
            *top = stack_number(
                self, (stack){*top, cell, x - column * self->cell_width, y - row * self->cell_height});
        }
        if (self->stacks->len > MAX_STACKS) {
            return input_error(
                error, self->look->source->place,
                "the layer's tiles overlap or miss the grid in more than %d different ways; use "
                "tiles of the grid's size, a multiple of 8, or split the map",
                MAX_STACKS);
        }
    }
    return true;
}

static bool same_timing(const tile *a, const tile *b) {
    for (guint step = 0; a->frames->len == b->frames->len && step < a->frames->len; step++) {
        if (tile_frame(a, step)->milliseconds != tile_frame(b, step)->milliseconds) {
            return false;
        }
    }
    return a->frames->len == b->frames->len;
}

// Adds the stack's picture, or its run of pictures if it holds an animated tile.
static bool draw_stack(mosaic *self, uint32_t number, GError **error) {
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(stamp));  // from the top down
    const stack *top = self->stacks->pdata[number - 1];
    const tile *clock = stamp_in_cell(self, top->cell, 0, 0).art;
    while (number != 0) {
        const stack *piece = self->stacks->pdata[number - 1];
        const stamp placed = stamp_in_cell(self, piece->cell, piece->x, piece->y);
        g_array_append_val(pieces, placed);
        clock = placed.art->frames->len > clock->frames->len ? placed.art : clock;
        number = piece->below;
    }
    image canvas = {(uint32_t)self->cell_width, (uint32_t)self->cell_height, NULL};
    canvas.pixels = stamp_add_canvases(self->import, self->layer, clock, canvas.width, canvas.height, error);
    for (guint step = 0; canvas.pixels != NULL && step < clock->frames->len; step++) {
        for (guint i = pieces->len; i-- > 0;) {
            const stamp *placed = &g_array_index(pieces, stamp, i);
            const bool moves = same_timing(placed->art, clock);
            if (!moves && placed->art->frames->len > 1) {
                scene_note(self->import->into, self->look->source->place,
                           "tile %u shows its first frame where it meets a tile with another timing",
                           tile_frame(placed->art, 0)->number);
            }
            stamp_draw(placed, moves ? step : 0, self->look->opacity, &canvas, 0, 0);
        }
        canvas.pixels = image_at(&canvas, 0, canvas.height);
    }
    return canvas.pixels != NULL;
}

// Replaces each cell's stack by its picture.
static bool draw_stacks(mosaic *self, GError **error) {
    g_autofree uint32_t *pictures = g_new0(uint32_t, self->stacks->len + 1);
    for (size_t i = 0; i < rectangle_area(self->area); i++) {
        const uint32_t number = self->layer->cells[i];
        if (number != 0 && pictures[number] == 0) {
            pictures[number] = 1 + self->layer->pictures->len;
            if (!draw_stack(self, number, error)) {
                return false;
            }
        }
        self->layer->cells[i] = pictures[number];
    }
    return true;
}

bool import_mosaic(importer *self, const cell_grid *grid, const GPtrArray *tiles, const layer_look *look,
                   GError **error) {
    g_autoptr(GPtrArray) stacks = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) numbers = g_hash_table_new(hash_stack, same_stack);
    const bool keeps_grid = self->grid_width % 8 == 0 && self->grid_height % 8 == 0;
    mosaic cut = {.import = self,
                  .tiles = tiles,
                  .look = look,
                  .cell_width = keeps_grid ? self->grid_width : FALLBACK_SIDE,
                  .cell_height = keeps_grid ? self->grid_height : FALLBACK_SIDE,
                  .stacks = stacks,
                  .numbers = numbers};
    if (!each_tile(&cut, grid, measure, error)) {
        return false;
    }
    // The whole of the layer stays, so that it wraps where the map ends.
    const rectangle whole = {0, 0, grid->area.width * self->grid_width,
                             grid->area.height * self->grid_height};
    cut.area = rectangle_union(cut.area, cells_under(&cut, whole));
    if (!importer_count_cells(self, rectangle_area(cut.area), look->source->place, error)) {
        return false;
    }

    cut.layer = importer_add_layer(self, SCENE_TILES, look,
                                   (double)grid->area.x * self->grid_width + cut.area.x * cut.cell_width,
                                   (double)grid->area.y * self->grid_height + cut.area.y * cut.cell_height);
    cut.layer->motion.start.transparency =
        0;  // Tiled applies the opacity to each tile, so the pictures have it
    cut.layer->columns = (uint32_t)cut.area.width;
    cut.layer->rows = (uint32_t)cut.area.height;
    cut.layer->tile_width = (uint32_t)cut.cell_width;
    cut.layer->tile_height = (uint32_t)cut.cell_height;
    cut.layer->cells = g_new0(uint32_t, rectangle_area(cut.area));
    return each_tile(&cut, grid, pile, error) && draw_stacks(&cut, error);
}
