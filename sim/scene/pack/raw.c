// Layers whose data an assembler project has packed already.
#include <inttypes.h>

#include "scene/pack/packer.h"

enum { LARGE_TILE = 16, COLUMN_BYTES = 4 };

static bool store(packer *self, slot_plan *plan, layout_request request, GBytes *bytes, uint64_t needed,
                  uint32_t offset, GError **error) {
    size_t size = 0;
    const void *data = bytes != NULL ? g_bytes_get_data(bytes, &size) : NULL;
    if (size < needed) {
        return layer_error(error, plan->layer, "%s has %zu bytes, and this size and format need %" PRIu64,
                           request.what, size, needed);
    }
    uint32_t pointer = 0;
    if (size > 0 && !layout_store(&self->memory, request, data, size, &pointer, error)) {
        return false;
    }
    put_pair(plan->registers, offset, pointer);
    return true;
}

static uint32_t row_bytes(const scene_layer *layer, uint32_t format) {
    switch (layer->type) {
        case SCENE_BITMAP:
            return (layer->columns * format_bits(format) + 7) / 8;
        case SCENE_TILES:
            return layer->columns * (layer->style.wide == 1 && layer->style.meta <= WF16_META_NONE ? 4 : 2);
        case SCENE_COLUMNS:
            return layer->columns * COLUMN_BYTES;
        default:
            return layer->type == SCENE_RLE ? 2 : 0;
    }
}

bool pack_raw(packer *self, slot_plan *plan, GError **error) {
    const scene_layer *layer = plan->layer;
    const scene_style *style = &layer->style;
    const uint32_t format = (uint32_t)(style->format != SCENE_UNSET ? style->format : WF16_FORMAT_8BPP);
    const uint32_t meta = (uint32_t)MAX(style->meta, WF16_META_NONE);
    const uint32_t pitch = row_bytes(layer, format);
    const uint64_t size = (uint64_t)pitch * (layer->type == SCENE_COLUMNS ? 1 : layer->rows);
    const bool bitmap = layer->type == SCENE_BITMAP;
    const bool tiles = layer->type == SCENE_TILES;
    if ((bitmap || tiles) && pitch > UINT16_MAX) {
        return layer_error(error, layer, "a row takes %u bytes, and the most is %d", pitch, UINT16_MAX);
    }
    self->cluts[plan->clut].closed = true;
    uint16_t *registers = plan->registers;
    REGISTER(registers, WF16_LAYER_CTRL) |= WF16_PUT(format, WF16_LAYER_CTRL_FORMAT);
    REGISTER(registers, WF16_LAYER_BLEND) |= WF16_PUT(1, WF16_LAYER_BLEND_PALETTE);
    REGISTER(registers, WF16_LAYER_WIDTH) = (uint16_t)layer->columns;
    REGISTER(registers, WF16_LAYER_HEIGHT) = (uint16_t)layer->rows;
    REGISTER(registers, WF16_LAYER_PITCH) = (uint16_t)(bitmap || tiles ? pitch : 0);
    if (tiles) {
        REGISTER(registers, WF16_LAYER_TILE) =
            WF16_PUT(layer->tile_width == LARGE_TILE, WF16_LAYER_TILE_LARGE) |
            WF16_PUT(style->wide == 1, WF16_LAYER_TILE_WIDE) |
            WF16_PUT(style->header, WF16_LAYER_TILE_HEADER) | WF16_PUT(style->sheet, WF16_LAYER_TILE_SHEET) |
            WF16_PUT(meta, WF16_LAYER_TILE_META) | WF16_PUT(style->priority, WF16_LAYER_TILE_PRIORITY);
        REGISTER(registers, WF16_LAYER_LIFT) = style->priority != WF16_PRIORITY_ALL ? UINT16_MAX : 0;
    }
    const uint64_t meta_size = style->raw_meta != NULL ? g_bytes_get_size(style->raw_meta) : 0;
    layout_request table = table_request(plan, "\"table\"");
    table.memory = layout_choose(&self->memory, table.memory, size + meta_size);
    layout_request meta_tiles = table;
    meta_tiles.what = "\"meta_tiles\"";
    return store(self, plan, table, style->raw_table, bitmap ? 0 : size, WF16_LAYER_TABLE_LO, error) &&
           store(self, plan, meta_tiles, style->raw_meta, meta != 0 ? 2U << 2 * meta : 0, WF16_LAYER_META_LO,
                 error) &&
           store(self, plan, texels_request(plan, "\"texels\""), style->raw_texels,
                 bitmap ? size : layer->type != SCENE_RLE, WF16_LAYER_TEXELS_LO, error);
}
