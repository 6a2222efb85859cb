// Tile grids and column tables that a scene file gives itself.
#include <string.h>

#include "scene/yaml/parts.h"

enum { DEFAULT_TILE = 8, LARGEST_TILE = 1024, MOST_CELLS = 1 << 24, MOST_HOLD = 256 };

static bool new_cells(reader *self, const node *at, scene_layer *layer, uint32_t columns, uint32_t rows) {
    if (columns == 0 || rows == 0 || MAX(columns, rows) > UINT16_MAX ||
        (uint64_t)columns * rows > MOST_CELLS) {
        fail(self, at, "there are %ux%u cells; the range is 1 to %d on a side, and at most %d in all",
             columns, rows, UINT16_MAX, MOST_CELLS);
    }
    if (!may_make(self, at, (uint64_t)columns * rows * sizeof *layer->cells)) {
        return false;
    }
    layer->columns = columns;
    layer->rows = rows;
    layer->cells = g_new0(uint32_t, (size_t)columns * rows);
    return true;
}

static void add_tiles(scene_layer *layer, const image *sheet) {
    for (uint32_t y = 0; y + layer->tile_height <= sheet->height; y += layer->tile_height) {
        for (uint32_t x = 0; x + layer->tile_width <= sheet->width; x += layer->tile_width) {
            scene_add_picture(layer, (scene_picture){sheet, x, y, layer->tile_width, layer->tile_height,
                                                     layer->pictures->len, 0, 0});
        }
    }
}

static void cut_image(reader *self, const node *map, scene_layer *layer) {
    const image *whole = read_image(self, get(map, "image"));
    if (whole == NULL ||
        !new_cells(self, map, layer, (whole->width + layer->tile_width - 1) / layer->tile_width,
                   (whole->height + layer->tile_height - 1) / layer->tile_height)) {
        return;
    }
    if (whole->width % layer->tile_width != 0 || whole->height % layer->tile_height != 0) {
        if (as_bool(self, get(map, "wrap"), false)) {
            fail(self, map,
                 "an image of %ux%u is no whole number of tiles, so it cannot wrap; make it a bitmap",
                 whole->width, whole->height);
        }
        whole = scene_keep_image(self->into, image_crop(whole, 0, 0, layer->columns * layer->tile_width,
                                                        layer->rows * layer->tile_height));
    }
    add_tiles(layer, whole);
    for (uint32_t i = 0; i < layer->pictures->len; i++) {
        layer->cells[i] = i + 1;
    }
}

// A cell is "." or a tile's number, which h, v and t may follow.
static uint32_t parse_cell(reader *self, const node *at, char *text, uint32_t tiles) {
    uint32_t flips = 0;
    size_t length = strlen(text);
    for (; length > 1 && strchr("hvtHVT", text[length - 1]) != NULL; length--) {
        const char letter = g_ascii_tolower(text[length - 1]);
        flips |= letter == 'h' ? SCENE_FLIP_H : letter == 'v' ? SCENE_FLIP_V : SCENE_TURN;
    }
    const char suffix = text[length];
    text[length] = '\0';
    int64_t number = -1;
    const bool good =
        strcmp(text, ".") == 0 || (parse_integer(text, &number) && number >= -1 && number < tiles);
    text[length] = suffix;
    if (!good) {
        fail(self, at,
             "the cell \"%.40s\" must be \".\" or a tile in the range 0 to %u, which h, v and t may follow",
             text, tiles - 1);
    }
    return good && number >= 0 ? (uint32_t)(number + 1) | flips : 0;
}

// A row is a list of cells, or text with spaces or commas between them.
static void read_row(reader *self, field row, uint32_t tiles, GArray *cells) {
    g_array_set_size(cells, 0);
    for (uint32_t i = 0; i < count_of(self, row); i++) {
        g_autofree char *text = g_strdup(as_text(self, item(row, i)));
        char *rest = text;
        for (char *word = NULL; rest != NULL && (word = strsep(&rest, " ,\t")) != NULL;) {
            if (*word != '\0') {
                const uint32_t cell = parse_cell(self, item(row, i).at, word, tiles);
                g_array_append_val(cells, cell);
            }
        }
    }
}

static void read_rows(reader *self, field grid, scene_layer *layer) {
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    const uint32_t rows = count_of(self, grid);
    if (rows == 0) {
        fail(self, grid.at, "\"grid\" has no rows");
    }
    for (uint32_t y = 0; y < rows && !failed(self); y++) {
        read_row(self, item(grid, y), layer->pictures->len, cells);
        if (y == 0 && !new_cells(self, grid.at, layer, cells->len, rows)) {
            return;
        }
        if (cells->len != layer->columns) {
            fail(self, item(grid, y).at, "this row has %u cells, and the first has %u", cells->len,
                 layer->columns);
            return;
        }
        memcpy(&layer->cells[(size_t)y * layer->columns], cells->data, cells->len * sizeof *layer->cells);
    }
}

static void scatter(reader *self, const node *map, scene_layer *layer) {
    static const uint32_t FLIPS[] = {0, SCENE_FLIP_H | SCENE_FLIP_V, SCENE_FLIPS};
    uint32_t columns = 0;
    uint32_t rows = 0;
    check_keys(self, map, "a grid", "noise size flips clear");
    as_size(self, need(self, map, "size"), UINT16_MAX, &columns, &rows);
    g_autoptr(GRand) random =
        g_rand_new_with_seed(as_count(self, need(self, map, "noise"), 0, UINT32_MAX, 0));
    const uint32_t flips = FLIPS[as_choice(self, get(map, "flips"), "none hv all", 0)];
    const double clear = as_number(self, get(map, "clear"), 0, 1, 0);
    if (!new_cells(self, map, layer, columns, rows)) {
        return;
    }
    for (size_t i = 0; i < (size_t)columns * rows; i++) {
        const uint32_t tile = g_rand_int(random) % layer->pictures->len + 1;
        const uint32_t bits = g_rand_int(random);
        layer->cells[i] = (bits & UINT16_MAX) < clear * 65536 ? 0 : tile | (bits & flips);
    }
}

// A cell that names an animation's first tile shows the animation.
static void read_animations(reader *self, field list, scene_layer *layer) {
    const uint32_t tiles = layer->pictures->len;
    g_autofree uint32_t *replacement = g_new0(uint32_t, tiles + 1);
    for (uint32_t i = 0;
         i < count_of(self, list) && check_keys(self, item(list, i).at, "an animation", "tiles hold"); i++) {
        const field steps = need(self, item(list, i).at, "tiles");
        const uint32_t hold = as_count(self, get(item(list, i).at, "hold"), 1, MOST_HOLD, 1);
        const uint32_t count = count_of(self, steps);
        for (uint32_t step = 0; step < count; step++) {
            scene_picture picture =
                *scene_layer_picture(layer, as_count(self, item(steps, step), 0, tiles - 1, 0));
            picture.steps = step == 0 ? count : 0;
            picture.milliseconds = 1000.0 * hold / scene_frame_rate(self->into);
            const uint32_t added = scene_add_picture(layer, picture);
            if (step == 0) {
                replacement[picture.number + 1] = added + 1;
            }
        }
    }
    for (size_t i = 0; list.at != NULL && i < (size_t)layer->columns * layer->rows; i++) {
        const uint32_t animated = replacement[layer->cells[i] & ~SCENE_FLIPS];
        layer->cells[i] = animated != 0 ? animated | (layer->cells[i] & SCENE_FLIPS) : layer->cells[i];
    }
}

void read_tile_grid(reader *self, const node *map, scene_layer *layer) {
    layer->tile_width = layer->tile_height = DEFAULT_TILE;
    as_size(self, get(map, "tile_size"), LARGEST_TILE, &layer->tile_width, &layer->tile_height);
    if (layer->tile_width % DEFAULT_TILE != 0 || layer->tile_height % DEFAULT_TILE != 0) {
        fail(self, get(map, "tile_size").at, "each side of a tile must be a multiple of 8");
    }
    if (get(map, "image").at != NULL) {
        forbid(self, map, "grid animations", "without \"tileset\"");
        cut_image(self, map, layer);
        return;
    }
    const field grid = need(self, map, "grid");
    const image *sheet = read_image(self, get(map, "tileset"));
    if (sheet == NULL) {
        return;
    }
    add_tiles(layer, sheet);
    if (layer->pictures->len == 0) {
        fail(self, map, "the tileset is %ux%u, which is smaller than a tile", sheet->width, sheet->height);
    } else if (grid.at->kind == NODE_MAP) {
        scatter(self, grid.at, layer);
    } else {
        read_rows(self, grid, layer);
    }
    read_animations(self, get(map, "animations"), layer);
}

void read_column_tables(reader *self, const node *map, scene_layer *layer) {
    const bool many = one_of(self, map, "columns tables", true) == 1;
    const field tables = get(map, many ? "tables" : "columns");
    const uint32_t count = many ? count_of(self, tables) : 1;
    if (failed(self) || !new_cells(self, tables.at, layer,
                                   count > 0 ? count_of(self, many ? item(tables, 0) : tables) : 0, count)) {
        return;
    }
    const uint32_t textures = scene_layer_picture(layer, 0)->width;
    for (uint32_t i = 0; i < count && !failed(self); i++) {
        const field table = many ? item(tables, i) : tables;
        if (count_of(self, table) != layer->columns) {
            fail(self, table.at, "this table has %u columns, and the first has %u", count_of(self, table),
                 layer->columns);
        }
        for (uint32_t x = 0; x < layer->columns && !failed(self); x++) {
            const field entry = item(table, x);
            if (is_tuple(self, entry, 2, "a list of [texture column, height]")) {
                const field texture = {entry.at->items[0], "texture column"};
                const field height = {entry.at->items[1], "height"};
                layer->cells[(size_t)i * layer->columns + x] =
                    as_count(self, texture, 0, textures - 1, 0) |
                    as_count(self, height, 0, WF16_COLUMN_HEIGHT_MASK, 0) << 16;
            }
        }
    }
}
