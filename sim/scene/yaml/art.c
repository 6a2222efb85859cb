// Images, the pictures cut from them, and lists of colours.
#include <string.h>

#include "scene/pack/color.h"
#include "scene/yaml/parts.h"
#include "support/file.h"

enum { NOISE_COLORS = 4096, COLOR_STRIDE = 1237, LETTERS = 128, MOST_SCALE = 512, LEAST_COST = 1024 };

static image *new_image(reader *self, const node *at, uint32_t width, uint32_t height) {
    if (width == 0 || height == 0 || MAX(width, height) > IMAGE_MAX_SIDE ||
        (uint64_t)width * height > IMAGE_MAX_PIXELS) {
        fail(self, at, "the image is %ux%u; the range is 1 to %d on a side, and at most %d pixels", width,
             height, IMAGE_MAX_SIDE, IMAGE_MAX_PIXELS);
    }
    return may_make(self, at, (uint64_t)width * height * sizeof(rgba)) ? image_new(width, height) : NULL;
}

static rgba opaque_color(uint32_t word) {
    return (rgba){(uint8_t)(17 * WF16_GET(word, WF16_COLOR_R)), (uint8_t)(17 * WF16_GET(word, WF16_COLOR_G)),
                  (uint8_t)(17 * WF16_GET(word, WF16_COLOR_B)), UINT8_MAX};
}

// `colors` is a count of different colours to make up, or a list.
static image *draw_noise(reader *self, const node *map) {
    uint32_t width = 0;
    uint32_t height = 0;
    as_size(self, need(self, map, "size"), IMAGE_MAX_SIDE, &width, &height);
    const uint32_t seed = as_count(self, get(map, "noise"), 0, UINT32_MAX, 0);
    const double clear = as_number(self, get(map, "clear"), 0, 1, 0);
    const field colors = get(map, "colors");
    const bool listed = colors.at != NULL && colors.at->kind == NODE_LIST && colors.at->count > 0;
    const uint32_t count = listed ? colors.at->count : as_count(self, colors, 1, NOISE_COLORS, 15);
    g_autofree rgba *palette = g_new0(rgba, count);
    for (uint32_t i = 0; i < count; i++) {
        palette[i] = listed ? as_rgba(self, item(colors, i)) : opaque_color((seed + i + 1) * COLOR_STRIDE);
    }
    image *made = new_image(self, map, width, height);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (size_t i = 0; made != NULL && i < (size_t)width * height; i++) {
        const uint32_t bits = g_rand_int(random);
        made->pixels[i] = (bits >> 16) < clear * 65536 ? (rgba){0} : palette[(bits & UINT16_MAX) % count];
    }
    return made;
}

static void read_legend(reader *self, field colors, rgba *legend, bool *known) {
    for (int letter = 0; letter < LETTERS; letter++) {
        const int grey = g_ascii_xdigit_value((char)letter);
        known[letter] = grey >= 0 || letter == '.' || letter == ' ';
        legend[letter] = grey >= 0 ? opaque_color(0x111 * (uint32_t)grey) : (rgba){0};
    }
    if (colors.at != NULL && colors.at->kind != NODE_MAP) {
        fail(self, colors.at, "\"colors\" takes a mapping from letters to colours, such as {r: \"#f00\"}");
    }
    for (uint32_t i = 0; colors.at != NULL && i < colors.at->count && !failed(self); i++) {
        const node *key = node_key(colors.at, i);
        const uint8_t letter = (uint8_t)key->text[0];
        if (strlen(key->text) != 1 || letter >= LETTERS) {
            fail(self, key, "a key of \"colors\" must be one ASCII character, not \"%.40s\"", key->text);
            return;
        }
        known[letter] = true;
        legend[letter] = as_rgba(self, (field){node_value(colors.at, i), key->text});
    }
}

static image *draw_rows(reader *self, const node *map) {
    rgba legend[LETTERS];
    bool known[LETTERS];
    read_legend(self, get(map, "colors"), legend, known);
    uint32_t across = 1;
    uint32_t down = 1;
    as_size(self, get(map, "scale"), MOST_SCALE, &across, &down);
    const field rows = get(map, "rows");
    const uint32_t height = count_of(self, rows);
    const char *first = height > 0 ? as_text(self, item(rows, 0)) : NULL;
    const size_t width = first != NULL ? strlen(first) : 0;
    image *made = new_image(self, map, (uint32_t)MIN(width * across, UINT32_MAX), height * down);
    for (uint32_t y = 0; y < height && !failed(self); y++) {
        const char *row = as_text(self, item(rows, y));
        if (row != NULL && strlen(row) != width) {
            fail(self, item(rows, y).at, "this row has %zu letters, and the first has %zu", strlen(row),
                 width);
        }
        for (uint32_t x = 0; row != NULL && !failed(self) && x < made->width; x++) {
            const uint8_t letter = (uint8_t)row[x / across];
            if (letter >= LETTERS || !known[letter]) {
                fail(self, item(rows, y).at, "letter %u of this row is not in \"colors\"", x / across + 1);
                break;
            }
            for (uint32_t copy = 0; copy < down; copy++) {
                *image_at(made, x, y * down + copy) = legend[letter];
            }
        }
    }
    return made;
}

const image *read_image(reader *self, field value) {
    if (value.at == NULL || failed(self)) {
        return NULL;
    }
    if (value.at->kind != NODE_MAP) {
        g_autofree char *path = as_path(self, value);
        return path != NULL ? scene_read_image(self->into, path, place_of(self, value.at), &self->error)
                            : NULL;
    }
    image *made = g_hash_table_lookup(self->drawn, value.at);
    if (made != NULL || !check_keys(self, value.at, "an image", "rows scale noise size clear colors")) {
        return made;
    }
    const bool noise = one_of(self, value.at, "rows noise", true) == 1;
    forbid(self, value.at, noise ? "scale" : "size clear", noise ? "with \"noise\"" : "with \"rows\"");
    made = noise ? draw_noise(self, value.at) : draw_rows(self, value.at);
    if (made != NULL) {
        g_hash_table_insert(self->drawn, (void *)value.at, made);
        scene_keep_image(self->into, made);
    }
    return failed(self) ? NULL : made;
}

static scene_picture read_rect(reader *self, field rect, const image *source) {
    scene_picture picture = scene_whole_image(source);
    if (is_tuple(self, rect, 4, "[x, y, width, height]")) {
        picture.x = as_count(self, item(rect, 0), 0, source->width - 1, 0);
        picture.y = as_count(self, item(rect, 1), 0, source->height - 1, 0);
        picture.width = as_count(self, item(rect, 2), 1, source->width - picture.x, 1);
        picture.height = as_count(self, item(rect, 3), 1, source->height - picture.y, 1);
    }
    return picture;
}

// A cell is a number, counted along the rows from 0, or [column, row].
static scene_picture read_cell(reader *self, field cell, field size, scene_picture sheet) {
    scene_picture picture = sheet;
    as_size(self, size, IMAGE_MAX_SIDE, &picture.width, &picture.height);
    const uint32_t columns = sheet.width / picture.width;
    const uint32_t rows = sheet.height / picture.height;
    if (size.at == NULL) {
        fail(self, cell.at, "\"%s\" needs \"cell_size\"", cell.name);
    } else if (columns == 0 || rows == 0) {
        fail(self, size.at, "a cell of %ux%u is larger than the image, which is %ux%u", picture.width,
             picture.height, sheet.width, sheet.height);
    } else {
        if (cell.at->kind == NODE_TEXT) {
            picture.number = as_count(self, cell, 0, columns * rows - 1, 0);
        } else if (is_tuple(self, cell, 2, "a number or [column, row]")) {
            picture.number = as_count(self, item(cell, 0), 0, columns - 1, 0);
            picture.number += as_count(self, item(cell, 1), 0, rows - 1, 0) * columns;
        }
        picture.x += picture.number % columns * picture.width;
        picture.y += picture.number / columns * picture.height;
    }
    return picture;
}

static field own_or_default(const node *map, const node *defaults, const char *key) {
    return get(get(map, key).at != NULL ? map : defaults, key);
}

uint32_t read_pictures(reader *self, const node *map, const node *defaults, GArray *pictures) {
    const bool many_images = one_of(self, map, "image images", get(defaults, "image").at == NULL) == 1;
    const int32_t cut = one_of(self, map, "cell cells", false);
    if (cut < 0) {
        forbid(self, map, "cell_size", "without \"cell\" or \"cells\"");
    }
    one_of(self, map, "images cells", false);
    const field images = many_images ? get(map, "images") : own_or_default(map, defaults, "image");
    const field cells = get(map, cut == 1 ? "cells" : "cell");
    const uint32_t count = many_images ? count_of(self, images) : cut == 1 ? count_of(self, cells) : 1;
    if (count == 0) {
        fail(self, map, "the list of pictures is empty");
    }
    for (uint32_t i = 0; i < count && !failed(self); i++) {
        const image *source = read_image(self, many_images ? item(images, i) : images);
        if (source == NULL) {
            break;
        }
        scene_picture picture = read_rect(self, get(map, "rect"), source);
        if (cut >= 0) {
            picture = read_cell(self, cut == 1 ? item(cells, i) : cells,
                                own_or_default(map, defaults, "cell_size"), picture);
        }
        may_make(self, map, MAX((uint64_t)picture.width * picture.height / 2, LEAST_COST));
        g_array_append_val(pictures, picture);
    }
    return failed(self) ? 0 : count;
}

GArray *read_colors(reader *self, field value) {
    if (value.at == NULL) {
        return NULL;
    }
    GArray *words = g_array_new(FALSE, FALSE, sizeof(uint16_t));
    for (uint32_t i = 0; i < count_of(self, value); i++) {
        const uint16_t word = as_color(self, item(value, i));
        g_array_append_val(words, word);
    }
    if (words->len == 0 || words->len > CLUT_ENTRIES) {
        fail(self, value.at, "\"%s\" has %u colours; the range is 1 to %d", value.name, words->len,
             CLUT_ENTRIES);
    }
    return words;
}

GArray *read_palette(reader *self, field value) {
    if (value.at == NULL || value.at->kind == NODE_LIST) {
        return read_colors(self, value);
    }
    GArray *words = g_array_new(FALSE, FALSE, sizeof(uint16_t));
    size_t size = 0;
    if (path_has_extension(value.at->text, ".png")) {
        const image *swatches = read_image(self, value);
        size = swatches != NULL ? 2 * (size_t)swatches->width * swatches->height : 0;
        for (size_t i = 0; i < MIN(size / 2, CLUT_ENTRIES); i++) {
            const uint16_t word = color_of(swatches->pixels[i]);
            g_array_append_val(words, word);
        }
    } else {
        g_autoptr(GBytes) bytes = as_file(self, value, WF16_SRAM_SIZE);
        const uint8_t *data = bytes != NULL ? g_bytes_get_data(bytes, &size) : NULL;
        for (size_t i = 0; i < MIN(size / 2, CLUT_ENTRIES); i++) {
            const uint16_t word = (uint16_t)(data[2 * i] | data[2 * i + 1] << 8);
            g_array_append_val(words, word);
        }
    }
    if (size == 0 || size % 2 != 0 || size / 2 > CLUT_ENTRIES) {
        fail(self, value.at,
             "the palette holds %g colours; it must be 1 to %d pixels of a PNG, or 16-bit words",
             (double)size / 2, CLUT_ENTRIES);
    }
    return words;
}
