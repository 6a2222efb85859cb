// A layer's registers: well formed and in view, or raw.
#include "random/builder.h"

enum { LAYER_REGISTERS = WF16_LAYER_START / 2 + 1 };

static void choose_blend(builder *self, register_block *layer) {
    dice *d = &self->dice;
    if (!dice_chance(d, self->blend_share)) {
        return;
    }
    BLOCK_PUT(layer, WF16_LAYER_BLEND, MODE, dice_below(d, self->deep ? 4 : DICE_PICK(d, 5, 5, 5, 5, 8)));
    BLOCK_PUT(layer, WF16_LAYER_BLEND, PALETTE, dice_chance(d, 70));
    BLOCK_PUT(layer, WF16_LAYER_BLEND, OVERRIDE, dice_chance(d, self->deep ? 80 : 35));
    BLOCK_PUT(layer, WF16_LAYER_BLEND, TRANSPARENCY, dice_below(d, 16));
    BLOCK_PUT(layer, WF16_LAYER_BLEND, LEVEL, dice_below(d, 16));
}

static void choose_clip(builder *self, register_block *layer) {
    dice *d = &self->dice;
    int left = builder_column(self);
    int right = dice_chance(d, 20) ? left + dice_below(d, 10) : builder_column(self);
    bool in_order = left <= right || dice_chance(d, 5);
    int top = dice_chance(d, 70) ? 0 : builder_row(self);
    int bottom = dice_chance(d, 70) ? DICE_PICK(d, self->mode.rows, 1023) : builder_row(self) + 1;
    BLOCK_PUT(layer, WF16_LAYER_CTRL, CLIP, dice_chance(d, self->deep ? 5 : 30));
    BLOCK_WORD(layer, WF16_LAYER_CLIP_LEFT) = (uint16_t)MAX(in_order ? left : right, 0);
    BLOCK_WORD(layer, WF16_LAYER_CLIP_RIGHT) = (uint16_t)(in_order ? right : left);
    BLOCK_WORD(layer, WF16_LAYER_CLIP_TOP) = (uint16_t)top;
    BLOCK_WORD(layer, WF16_LAYER_CLIP_BOTTOM) = (uint16_t)bottom;
}

static void choose_tiling(builder *self, register_block *layer) {
    dice *d = &self->dice;
    BLOCK_PUT(layer, WF16_LAYER_TILE, LARGE, dice_chance(d, 50));
    BLOCK_PUT(layer, WF16_LAYER_TILE, WIDE, dice_chance(d, 40));
    BLOCK_PUT(layer, WF16_LAYER_TILE, SKIP_ZERO, dice_chance(d, 50));
    BLOCK_PUT(layer, WF16_LAYER_TILE, HEADER, dice_chance(d, 15));
    BLOCK_PUT(layer, WF16_LAYER_TILE, SHEET, dice_chance(d, 30));
    BLOCK_PUT(layer, WF16_LAYER_TILE, META, dice_chance(d, 65) ? 0 : DICE_PICK(d, 1, 1, 2, 2, 3));
    BLOCK_PUT(layer, WF16_LAYER_TILE, PRIORITY, dice_chance(d, 65) ? 0 : DICE_PICK(d, 1, 1, 2, 2, 3));
    BLOCK_WORD(layer, WF16_LAYER_LIFT) = dice_word(d);
    BLOCK_WORD(layer, WF16_LAYER_ANIMATE_FIRST) = (uint16_t)dice_scaled(d, dice_chance(d, 80) ? 5 : 16);
    builder_set_long(layer, WF16_LAYER_META_LO, builder_pointer(self));
}

// A size in cells, for a view that is `view` cells long.
static int choose_size(dice *d, int view) {
    switch (dice_below(d, 10)) {
        case 0:
            return dice_between(d, 1, 4);
        case 1:
            return dice_word(d);
        case 2:
            return dice_near(d, view, 2);
        case 3:
        case 4:
            return dice_between(d, 1, view);
        default:
            return dice_between(d, view, 3 * view);
    }
}

// A scroll that brings the inside of the source, or one of its ends, to layer pixel `at`.
static uint16_t choose_scroll(dice *d, bool wrap, int extent, int at) {
    if (wrap && dice_chance(d, 50)) {
        return dice_word(d);
    }
    if (dice_chance(d, 35)) {
        return (uint16_t)(dice_near(d, DICE_PICK(d, 0, extent - 1), 2) - at);
    }
    return (uint16_t)(dice_below(d, extent) - at);
}

static int cell_log_of(const register_block *layer) {
    if (BLOCK_GET(layer, WF16_LAYER_CTRL, TYPE) != WF16_TYPE_TILES) {
        return 0;
    }
    return 3 + BLOCK_GET(layer, WF16_LAYER_TILE, LARGE) + MIN(BLOCK_GET(layer, WF16_LAYER_TILE, META), 2);
}

static void choose_geometry(builder *self, register_block *layer) {
    dice *d = &self->dice;
    const int cell_log = cell_log_of(layer);
    const int low = self->mode.full && BLOCK_GET(layer, WF16_LAYER_CTRL, LOWRES);
    const bool wrap = BLOCK_GET(layer, WF16_LAYER_CTRL, WRAP);
    int width = choose_size(d, MAX(self->mode.columns >> low >> cell_log, 2));
    int height = choose_size(d, MAX(64 >> cell_log, 2));
    int x = builder_column(self) >> low;
    int y = builder_row(self) >> low;
    BLOCK_WORD(layer, WF16_LAYER_WIDTH) = (uint16_t)width;
    BLOCK_WORD(layer, WF16_LAYER_HEIGHT) = (uint16_t)height;
    BLOCK_WORD(layer, WF16_LAYER_PITCH) =
        (uint16_t)(dice_chance(d, 50) ? width << dice_below(d, 3) : dice_word(d));
    BLOCK_WORD(layer, WF16_LAYER_SCROLL_X) = choose_scroll(d, wrap, width << cell_log, x);
    BLOCK_WORD(layer, WF16_LAYER_SCROLL_Y) = choose_scroll(d, wrap, height << cell_log, y);
    if (BLOCK_GET(layer, WF16_LAYER_CTRL, TYPE) == WF16_TYPE_COLUMNS) {
        int distance = dice_scaled(d, 9);
        distance *= DICE_PICK(d, -1, 1);
        BLOCK_WORD(layer, WF16_LAYER_HORIZON) =
            (uint16_t)(BLOCK_WORD(layer, WF16_LAYER_SCROLL_Y) + y + distance);
        BLOCK_WORD(layer, WF16_LAYER_START) = dice_chance(d, 50) ? 0x8000 : dice_word(d);
    }
}

register_block random_layer(builder *self, int type) {
    dice *d = &self->dice;
    register_block layer = {0};
    if (dice_chance(d, self->raw_share)) {
        for (int i = 0; i < LAYER_REGISTERS; i++) {
            layer.words[i] = dice_word(d);
        }
        // Few raw clip windows have a pixel in them.
        uint16_t clip = WF16_PUT(dice_chance(d, 80), WF16_LAYER_CTRL_CLIP);
        BLOCK_WORD(&layer, WF16_LAYER_CTRL) = (uint16_t)(dice_roll(d) & ~(uint64_t)clip);
        return layer;
    }
    BLOCK_PUT(&layer, WF16_LAYER_CTRL, TYPE, type);
    BLOCK_PUT(&layer, WF16_LAYER_CTRL, FORMAT, dice_below(d, dice_chance(d, 85) ? 6 : 8));
    BLOCK_PUT(&layer, WF16_LAYER_CTRL, CLUT, builder_clut(self));
    BLOCK_PUT(&layer, WF16_LAYER_CTRL, WRAP, self->deep || dice_chance(d, 50));
    BLOCK_PUT(&layer, WF16_LAYER_CTRL, LAST, dice_chance(d, 12));
    BLOCK_PUT(&layer, WF16_LAYER_CTRL, LOWRES, dice_chance(d, 25));
    BLOCK_PUT(&layer, WF16_LAYER_CTRL, DEPTH, dice_chance(d, 8));
    BLOCK_PUT(&layer, WF16_LAYER_CTRL, GROUP, dice_below(d, SPRITE_GROUPS));
    BLOCK_PUT(&layer, WF16_LAYER_ANIMATE, DELAY, dice_chance(d, 70) ? 0 : dice_scaled(d, 3));
    BLOCK_PUT(&layer, WF16_LAYER_ANIMATE, CYCLE, dice_below(d, 4));
    builder_set_long(&layer, WF16_LAYER_TEXELS_LO, builder_pointer(self));
    builder_set_long(&layer, WF16_LAYER_TABLE_LO, builder_pointer(self));
    choose_blend(self, &layer);
    choose_clip(self, &layer);
    if (type == WF16_TYPE_TILES || dice_chance(d, 10)) {
        choose_tiling(self, &layer);
    }
    choose_geometry(self, &layer);
    return layer;
}
