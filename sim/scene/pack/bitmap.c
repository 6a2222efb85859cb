// The layers whose pictures share one palette: bitmaps, RLE and columns.

#include "scene/pack/packer.h"
#include "scene/pack/rle.h"

enum { DDR3_UNIT = 16, SRAM_UNIT = 2, TEXTURE_HEIGHT = 64, COLUMN_BYTES = 4, EMPTY_5551 = 0x8000 };

static scene_picture picture_row(const scene_picture *picture, uint32_t y) {
    scene_picture row = *picture;
    row.y += y;
    row.height = 1;
    return row;
}

static bool find_colors(packer *self, slot_plan *plan, color_set *set, GError **error) {
    if (!choose_rule(plan, error)) {
        return false;
    }
    for (guint i = 0; i < plan->layer->pictures->len; i++) {
        const scene_picture *picture = scene_layer_picture(plan->layer, i);
        g_autofree uint16_t *words = g_new(uint16_t, picture->width);
        for (uint32_t y = 0; y < picture->height; y++) {
            const scene_picture row = picture_row(picture, y);
            picture_read(&row, 0, &plan->rule, words, 0);
            census_add(&self->census, words, row.width);
        }
    }
    census_finish(&self->census, set);
    return true;
}

// Puts the colours in the layer's CLUT at the smallest depth that holds them, and fills in `texel_of`.
static bool index_colors(packer *self, slot_plan *plan, const color_set *set) {
    clut colors = layer_clut(self, plan);
    for (uint32_t format = first_format(plan->layer); format <= last_format(plan->layer); format++) {
        for (uint32_t solid = 0; solid <= 1; solid++) {
            const clut_window window = {.format = format, .solid = solid != 0};
            if (clut_cost(&colors, window, set) >= 0) {
                clut_take(&colors, window, set);
                clut_texels(&colors, window, self->texel_of);
                use_colors(self, plan, &colors, window, set->soft);
                return true;
            }
        }
    }
    return false;
}

static bool index_layer(packer *self, slot_plan *plan, GError **error) {
    color_set set;
    return find_colors(self, plan, &set, error) &&
           (index_colors(self, plan, &set) || colors_error(self, plan, plan->layer->place, &set, error));
}

static uint32_t plan_format(const slot_plan *plan) {
    return WF16_GET(REGISTER(plan->registers, WF16_LAYER_CTRL), WF16_LAYER_CTRL_FORMAT);
}

static void set_size(slot_plan *plan, uint32_t width, uint32_t height) {
    plan->width = width;
    plan->height = height;
    REGISTER(plan->registers, WF16_LAYER_WIDTH) = (uint16_t)width;
    REGISTER(plan->registers, WF16_LAYER_HEIGHT) = (uint16_t)height;
}

static bool choose_bitmap_format(packer *self, slot_plan *plan, GError **error) {
    const scene_layer *layer = plan->layer;
    const int32_t asked = layer->style.format;
    color_set set;
    if (!find_colors(self, plan, &set, error)) {
        return false;
    }
    if (asked < WF16_FORMAT_4444 && index_colors(self, plan, &set)) {
        return true;
    }
    const clut colors = layer_clut(self, plan);
    if (asked < WF16_FORMAT_4444 && (asked != SCENE_UNSET || colors.closed)) {
        return colors_error(self, plan, layer->place, &set, error);
    }
    if (asked == WF16_FORMAT_5551 && set.soft) {
        return layer_error(
            error, layer, "5551 cannot hold the art's partly clear pixels; use 4444 or \"hard_edges: true\"");
    }
    use_colors(self, plan, &colors, (clut_window){.format = (uint32_t)MAX(asked, WF16_FORMAT_4444)},
               set.soft);
    return true;
}

static uint32_t round_to_5551(rgba pixel) {
    return WF16_PUT((pixel.r * 31 + 127) / 255, WF16_COLOR5_R) |
           WF16_PUT((pixel.g * 31 + 127) / 255, WF16_COLOR5_G) |
           WF16_PUT((pixel.b * 31 + 127) / 255, WF16_COLOR5_B);
}

static void write_bitmap(const packer *self, const slot_plan *plan, const scene_picture *picture,
                         uint8_t *bytes, size_t pitch) {
    const uint32_t format = plan_format(plan);
    g_autofree uint16_t *words = g_new(uint16_t, picture->width);
    for (uint32_t y = 0; y < picture->height; y++, bytes += pitch) {
        const scene_picture row = picture_row(picture, y);
        picture_read(&row, 0, &plan->rule, words, 0);
        if (format < WF16_FORMAT_4444) {
            texels_pack(bytes, words, row.width, format_bits(format), self->texel_of);
            continue;
        }
        const rgba *pixels = image_at(row.source, row.x, row.y);
        for (size_t x = 0; x < row.width; x++) {
            const uint32_t fine = words[x] == COLOR_EMPTY ? EMPTY_5551 : round_to_5551(pixels[x]);
            put_word(&bytes[2 * x], format == WF16_FORMAT_4444 ? words[x] : fine);
        }
    }
}

bool pack_bitmap(packer *self, slot_plan *plan, GError **error) {
    const scene_layer *layer = plan->layer;
    if (!choose_bitmap_format(self, plan, error)) {
        return false;
    }
    set_size(plan, scene_layer_picture(layer, 0)->width, scene_layer_picture(layer, 0)->height);
    const uint64_t rows = (uint64_t)plan->height * layer->pictures->len;
    const uint32_t row_bytes = (plan->width * format_bits(plan_format(plan)) + 7) / 8;
    layout_request request = texels_request(plan, "the bitmap");
    request.memory = layout_choose(&self->memory, request.memory, (row_bytes + row_bytes % SRAM_UNIT) * rows);
    const uint32_t unit = request.memory == MEMORY_DDR3 ? DDR3_UNIT : SRAM_UNIT;
    const uint32_t aligned = (row_bytes + unit - 1) / unit * unit;
    const uint32_t pitch = aligned <= UINT16_MAX ? aligned : row_bytes;
    if (pitch > UINT16_MAX) {
        return layer_error(error, layer, "a row of the bitmap takes %u bytes, and the most is %d; %s", pitch,
                           UINT16_MAX, "make it narrower or use fewer colours");
    }
    uint32_t pointer = 0;
    uint8_t *bytes = layout_reserve(&self->memory, request, pitch * rows, &pointer, error);
    if (bytes == NULL) {
        return false;
    }
    for (guint i = 0; i < layer->pictures->len; i++) {
        write_bitmap(self, plan, scene_layer_picture(layer, i), bytes, pitch);
        g_array_append_val(plan->pointers, pointer);
        bytes += (size_t)pitch * plan->height;
        pointer += pitch * plan->height;
    }
    plan->pointer_offset = WF16_LAYER_TEXELS_LO;
    REGISTER(plan->registers, WF16_LAYER_PITCH) = (uint16_t)pitch;
    return true;
}

// Appends the offsets and the rows, of which equal ones are stored once. Returns how many rows the offsets
// reach.
static uint32_t encode_rle(const packer *self, const slot_plan *plan, const scene_picture *picture,
                           GByteArray *stream) {
    g_autoptr(GHashTable) offsets =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autofree uint16_t *words = g_new(uint16_t, picture->width);
    g_autofree uint8_t *texels = g_malloc(picture->width);
    uint32_t reached = picture->height;
    g_byte_array_set_size(stream, 2 * picture->height);
    for (uint32_t y = 0; y < picture->height; y++) {
        const scene_picture row = picture_row(picture, y);
        picture_read(&row, 0, &plan->rule, words, 0);
        texels_pack(texels, words, row.width, 8, self->texel_of);
        g_autoptr(GBytes) key = g_bytes_new(texels, row.width);
        uint32_t offset = GPOINTER_TO_UINT(g_hash_table_lookup(offsets, key));
        if (offset == 0) {
            offset = stream->len;
            g_hash_table_insert(offsets, g_bytes_ref(key), GUINT_TO_POINTER(offset));
            rle_encode_row(stream, texels, row.width);
        }
        put_word(&stream->data[2 * y], offset);
        if (offset > UINT16_MAX) {
            reached = MIN(reached, y);
        }
    }
    return reached;
}

bool pack_rle(packer *self, slot_plan *plan, GError **error) {
    const scene_layer *layer = plan->layer;
    if (!index_layer(self, plan, error)) {
        return false;
    }
    set_size(plan, scene_layer_picture(layer, 0)->width, scene_layer_picture(layer, 0)->height);
    g_autoptr(GByteArray) stream = g_byte_array_new();
    for (guint i = 0; i < layer->pictures->len; i++) {
        const uint32_t reached = encode_rle(self, plan, scene_layer_picture(layer, i), stream);
        if (reached < plan->height) {
            return layer_error(
                error, layer,
                "the image takes %u bytes as RLE, and 16-bit offsets reach %d, which is %u of its "
                "%u rows; use \"type: bitmap\", or split it over two layers",
                stream->len, UINT16_MAX, reached, plan->height);
        }
        uint32_t pointer = 0;
        if (!layout_store(&self->memory, texels_request(plan, "the RLE image"), stream->data, stream->len,
                          &pointer, error)) {
            return false;
        }
        g_array_append_val(plan->pointers, pointer);
    }
    plan->pointer_offset = WF16_LAYER_TABLE_LO;
    return true;
}

static bool pack_column_tables(packer *self, slot_plan *plan, GError **error) {
    const scene_layer *layer = plan->layer;
    const size_t size = (size_t)layer->columns * COLUMN_BYTES;
    g_autofree uint8_t *table = g_malloc(size);
    for (size_t i = 0; i < layer->rows; i++) {
        for (size_t x = 0; x < layer->columns; x++) {
            const uint32_t entry = layer->cells[i * layer->columns + x];
            put_word(&table[x * COLUMN_BYTES], entry);
            put_word(&table[x * COLUMN_BYTES + 2], entry >> 16);
        }
        uint32_t pointer = 0;
        if (!layout_store(&self->memory, table_request(plan, "a column table"), table, size, &pointer,
                          error)) {
            return false;
        }
        g_array_append_val(plan->pointers, pointer);
    }
    plan->pointer_offset = WF16_LAYER_TABLE_LO;
    return true;
}

bool pack_columns(packer *self, slot_plan *plan, GError **error) {
    const scene_layer *layer = plan->layer;
    const scene_picture *textures = scene_layer_picture(layer, 0);
    if (textures->height != TEXTURE_HEIGHT) {
        return layer_error(error, layer, "the textures are %u pixels high; make them %d, side by side",
                           textures->height, TEXTURE_HEIGHT);
    }
    if (!index_layer(self, plan, error)) {
        return false;
    }
    const size_t count = (size_t)textures->width * TEXTURE_HEIGHT;
    const uint32_t bits = format_bits(plan_format(plan));
    g_autofree uint16_t *words = g_new(uint16_t, count);
    g_autofree uint8_t *texels = g_malloc(count * bits / 8);
    picture_read(textures, SCENE_TURN, &plan->rule, words, TEXTURE_HEIGHT);
    texels_pack(texels, words, count, bits, self->texel_of);
    uint32_t pointer = 0;
    if (!layout_store(&self->memory, texels_request(plan, "the textures"), texels, count * bits / 8, &pointer,
                      error)) {
        return false;
    }
    put_pair(plan->registers, WF16_LAYER_TEXELS_LO, pointer);
    set_size(plan, layer->columns, 0);
    return pack_column_tables(self, plan, error);
}
