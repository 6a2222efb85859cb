// Sprites that lie on the rows that are drawn, on edges and on each other.
#include "random/builder.h"

typedef struct {
    int width, height;
} box;

static uint32_t choose_step(dice *d, int pixels) {
    if (dice_chance(d, 15)) {
        uint32_t high = dice_word(d);
        return high << 16 | dice_word(d);
    }
    uint32_t fit = 0x80000000U / (uint32_t)pixels;
    return dice_chance(d, 40) ? fit + (uint32_t)dice_below(d, 2) : fit / 2 + (uint32_t)(dice_roll(d) % fit);
}

static int choose_zoomed_length(dice *d) {
    return dice_chance(d, 4) ? 1024 : 1 + dice_scaled(d, dice_chance(d, 75) ? 7 : 10);
}

static box choose_zoom(dice *d, register_block *sprite, int size) {
    box covers = {choose_zoomed_length(d), 0};
    covers.height = choose_zoomed_length(d);
    BLOCK_PUT(sprite, WF16_SPRITE_SHAPE, ZOOM, DICE_PICK(d, 1, 1, 1, 2, 2, 3));
    BLOCK_PUT(sprite, WF16_SPRITE_SHAPE, WIDTH, covers.width);
    BLOCK_PUT(sprite, WF16_SPRITE_HEIGHT, PIXELS, covers.height + 1024 * DICE_PICK(d, 0, 0, 0, 0, 1, 2));
    BLOCK_PUT(sprite, WF16_SPRITE_ROWS, COUNT,
              dice_chance(d, 70) ? DICE_PICK(d, 0, size) : dice_scaled(d, 10));
    if (BLOCK_GET(sprite, WF16_SPRITE_SHAPE, ZOOM) != WF16_ZOOM_FIT || dice_chance(d, 20)) {
        BLOCK_WORD(sprite, WF16_SPRITE_PHASE) = dice_word(d);
        builder_set_long(sprite, WF16_SPRITE_STEP_X_LO, choose_step(d, covers.width));
        builder_set_long(sprite, WF16_SPRITE_STEP_Y_LO, choose_step(d, covers.height));
    }
    return covers;
}

static box choose_shape(dice *d, register_block *sprite, bool small) {
    BLOCK_PUT(sprite, WF16_SPRITE_SHAPE, ENABLE, dice_chance(d, 96));
    BLOCK_PUT(sprite, WF16_SPRITE_SHAPE, SIZE, dice_below(d, small ? 2 : 4));
    const int size = 8 << BLOCK_GET(sprite, WF16_SPRITE_SHAPE, SIZE);
    if (dice_chance(d, 25)) {
        BLOCK_PUT(sprite, WF16_SPRITE_MARGIN_X, LEFT, dice_below(d, dice_chance(d, 90) ? size / 2 : 64));
        BLOCK_PUT(sprite, WF16_SPRITE_MARGIN_X, RIGHT, dice_below(d, dice_chance(d, 90) ? size / 2 : 64));
        BLOCK_PUT(sprite, WF16_SPRITE_MARGIN_Y, TOP, dice_below(d, dice_chance(d, 90) ? size / 2 : 256));
        BLOCK_PUT(sprite, WF16_SPRITE_MARGIN_Y, BOTTOM, dice_below(d, dice_chance(d, 90) ? size / 2 : 256));
    }
    if (dice_chance(d, small ? 5 : 35)) {
        return choose_zoom(d, sprite, size);
    }
    int height = dice_chance(d, 75) ? DICE_PICK(d, 0, 0, size) : dice_scaled(d, 12);
    BLOCK_PUT(sprite, WF16_SPRITE_HEIGHT, PIXELS, height);
    return (box){size, height != 0 ? height : size};
}

static void choose_looks(builder *self, register_block *sprite) {
    dice *d = &self->dice;
    BLOCK_WORD(sprite, WF16_SPRITE_IMAGE) = dice_chance(d, 70) ? (uint16_t)dice_below(d, 8) : dice_word(d);
    BLOCK_PUT(sprite, WF16_SPRITE_STYLE, FORMAT, dice_below(d, 4));
    BLOCK_PUT(sprite, WF16_SPRITE_STYLE, FLIP_H, dice_chance(d, 50));
    BLOCK_PUT(sprite, WF16_SPRITE_STYLE, FLIP_V, dice_chance(d, 50));
    BLOCK_PUT(sprite, WF16_SPRITE_STYLE, TURN, dice_chance(d, 30));
    BLOCK_PUT(sprite, WF16_SPRITE_STYLE, CUTOUT, dice_chance(d, 15));
    BLOCK_PUT(sprite, WF16_SPRITE_STYLE, CYCLE, dice_below(d, 4));
    BLOCK_PUT(sprite, WF16_SPRITE_STYLE, APART, dice_below(d, 4));
    BLOCK_PUT(sprite, WF16_SPRITE_STYLE, OVERRIDE, dice_chance(d, self->blend_share / 2));
    BLOCK_PUT(sprite, WF16_SPRITE_STYLE, TRANSPARENCY, dice_below(d, 16));
    BLOCK_PUT(sprite, WF16_SPRITE_COLOR, INDEX, dice_word(d));
    BLOCK_PUT(sprite, WF16_SPRITE_COLOR, CLUT, builder_clut(self));
    BLOCK_PUT(sprite, WF16_SPRITE_COLOR, OWN_CLUT, dice_chance(d, 40));
    BLOCK_PUT(sprite, WF16_SPRITE_COLOR, Z, dice_below(d, 16));
    BLOCK_WORD(sprite, WF16_SPRITE_CLEAR) = dice_chance(d, 65) ? 0 : dice_word(d);
}

// A place inside a length, often at one of its ends or just past it.
static int choose_within(dice *d, int length) {
    return dice_chance(d, 35) ? dice_near(d, DICE_PICK(d, 0, length - 1), 1) : dice_below(d, length);
}

void random_sprites(builder *self, const register_block *layer, int count) {
    dice *d = &self->dice;
    const int low = self->mode.full && BLOCK_GET(layer, WF16_LAYER_CTRL, LOWRES);
    const int group = GROUP_SPRITES * BLOCK_GET(layer, WF16_LAYER_CTRL, GROUP);
    const int spare = GROUP_SPRITES - count;
    int number = dice_chance(d, 40) ? DICE_PICK(d, 0, spare) : dice_below(d, spare + 1);
    int column = builder_column(self);
    for (int i = 0; i < count && number < GROUP_SPRITES; i++) {
        register_block sprite = {0};
        box covers = choose_shape(d, &sprite, count > 24);
        choose_looks(self, &sprite);
        int x = (column >> low) - choose_within(d, covers.width);
        int y = builder_row(self) >> low;
        y -= choose_within(d, covers.height);
        BLOCK_WORD(&sprite, WF16_SPRITE_X) = (uint16_t)(x + BLOCK_WORD(layer, WF16_LAYER_SCROLL_X));
        BLOCK_WORD(&sprite, WF16_SPRITE_Y) = (uint16_t)(y + BLOCK_WORD(layer, WF16_LAYER_SCROLL_Y));
        for (int raw = dice_chance(d, self->raw_share) ? 4 : 0; raw > 0; raw--) {
            int word = dice_below(d, WF16_SPRITE_SPAN / 2);
            sprite.words[word] = dice_word(d);
        }
        builder_write_block(self, WF16_SPRITE_BASE + (group + number) * WF16_SPRITE_SPAN, &sprite,
                            WF16_SPRITE_SPAN);
        // What a cut-out masks should lie under it.
        if (!BLOCK_GET(&sprite, WF16_SPRITE_STYLE, CUTOUT)) {
            column = builder_column(self);
        }
        number += spare > count && dice_chance(d, 15) ? dice_between(d, 2, 9) : 1;
    }
}
