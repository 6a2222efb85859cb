// Sprites against a back-to-front painter, and their zoom, depth, margins and cut-outs.
#include "draw.h"
#include "model/painter.h"
#include "model/rig.h"

enum { ART = 0x10001, SHOWN = SHAPE(ENABLE, 1), STYLE_8 = STYLE(FORMAT, WF16_FORMAT_8BPP) };

typedef struct {
    int x, y, size_code, format, orientation;  // flip across, flip down and turn, from bit 0
    int transparency;
} placed_sprite;

// Gives a sprite random art, in 4 KiB of its own, and paints it too.
static void place_and_paint(pixman_image_t *canvas, int number, placed_sprite sprite, int scroll, int blend) {
    const int size = 8 << sprite.size_code;
    const int bits = 1 << sprite.format;
    const int index = dice_between(&rig->dice, 1, 200);
    pixman_image_t *image = painter_new(size, size);
    for (int i = 0; i < size * size; i++) {
        int texel = dice_chance(&rig->dice, 20) ? 0 : dice_below(&rig->dice, 1 << bits);
        int entry = bits == 1 ? index : texel < 16 ? texel + index : texel;
        poke_texel(ART + 4096 * (uint32_t)number, i, bits, texel);
        // The image is turned first, and what results is flipped.
        int x = (sprite.orientation & 4) != 0 ? i / size : i % size;
        int y = (sprite.orientation & 4) != 0 ? i % size : i / size;
        if (texel != 0) {
            painter_set(image, (sprite.orientation & 1) != 0 ? size - 1 - x : x,
                        (sprite.orientation & 2) != 0 ? size - 1 - y : y, entry | sprite.transparency << 12,
                        blend);
        }
    }
    painter_paint(canvas, image, sprite.x, sprite.y, size, size, blend);
    set(SPRITE(number, X), sprite.x + scroll);
    set(SPRITE(number, Y), sprite.y + scroll);
    set(SPRITE(number, SHAPE), SHOWN | SHAPE(SIZE, sprite.size_code));
    set(SPRITE(number, IMAGE), number % 64 * 4096 * 8 / (size * size * bits));
    set(SPRITE(number, STYLE), sprite.format | sprite.orientation << WF16_SPRITE_STYLE_FLIP_H_SHIFT |
                                   STYLE(OVERRIDE, 1) | STYLE(TRANSPARENCY, sprite.transparency));
    set(SPRITE(number, COLOR), index);
}

static void set_group(int slot, int group, int scroll, int blend) {
    set_layer(slot, WF16_TYPE_SPRITES | CTRL(GROUP, group), ART + 64 * 4096 * (uint32_t)group, 0, 0, 0);
    set(LAYER(slot, SCROLL_X), scroll);
    set(LAYER(slot, SCROLL_Y), scroll);
    set(LAYER(slot, BLEND), blend | BLEND(LEVEL, 7));
}

static double frame_error(pixman_image_t *canvas) {
    double worst = 0;
    for (int y = 0; y < 480; y++) {
        worst = MAX(worst, painter_distance(canvas, y, draw(y)));
    }
    pixman_image_unref(canvas);
    return worst;
}

// Every size and orientation hangs over all four edges, while the coordinates cross a 16-bit wrap.
START_TEST(sprites_cross_every_edge) {
    const int scroll = (const int[]){0, 32760, -5, 32300}[_i % 4];
    pixman_image_t *canvas = painter_canvas(640, 480, 0xF00);
    for (int number = 127; number >= 0; number--) {
        placed_sprite sprite = {.size_code = number % 4, .format = _i / 4, .orientation = number / 4 % 8};
        const int size = 8 << sprite.size_code;
        const int edge = number / 32;
        const int inside =
            dice_chance(&rig->dice, 50) ? DICE_PICK(&rig->dice, 1, size - 1) : dice_below(&rig->dice, size);
        const int along = sprite.orientation * 58 + 16 * (3 - sprite.size_code);
        sprite.x = edge == 0 ? inside - size : edge == 1 ? 640 - inside : along + 64;
        sprite.y = edge == 2 ? inside - size : edge == 3 ? 480 - inside : along;
        place_and_paint(canvas, number, sprite, scroll, WF16_BLEND_AVERAGE);
    }
    set_group(0, 0, scroll, WF16_BLEND_AVERAGE);
    set_group(1, 1, scroll, WF16_BLEND_AVERAGE);
    ck_assert_double_lt(frame_error(canvas), 0.01);
}

// A heap of 256, with the groups out of order. The first round is opaque.
START_TEST(a_heap_matches_the_painter) {
    static const int groups[] = {2, 0, 3, 1};
    pixman_image_t *canvas = painter_canvas(640, 480, 0xF00);
    for (int slot = 3; slot >= 0; slot--) {
        const int blend = _i < 2 ? WF16_BLEND_AVERAGE : (_i + slot) % 5;
        set_group(slot, groups[slot], 0, blend);
        for (int number = 64 * groups[slot] + 63; number >= 64 * groups[slot]; number--) {
            int bits = dice_below(&rig->dice, 1 << 27);
            placed_sprite sprite = {bits % 256 - 20, bits / 256 % 256 - 20, bits >> 16 & 3,
                                    bits >> 18 & 3,  bits >> 20 & 7,        _i == 0 ? 0 : bits >> 23};
            place_and_paint(canvas, number, sprite, 0, blend);
        }
    }
    ck_assert_double_le(frame_error(canvas), _i == 0 ? 0.01 : 5);
}

START_TEST(fit_samples_pixel_centres_for_every_pair_of_sizes) {
    for (uint32_t pixels = 1; pixels <= 1024; pixels++) {
        const uint32_t step = wf16_fit_step(pixels);
        for (uint32_t texels = 1 + (uint32_t)_i; texels < 1024; texels += 2) {
            uint32_t wrong = 0;
            for (uint32_t i = 0; i < pixels; i++) {
                // u = floor((i + 1/2) * texels / pixels), without the division.
                uint32_t u = wf16_zoom(i, 128, step, texels);
                wrong |= (2 * i + 1) * texels - 2 * pixels * u >= 2 * pixels;
            }
            assert_quietly(wrong == 0, "%u texels on %u pixels", texels, pixels);
        }
    }
}

// One 8 bpp sprite whose texel n is n + 16, in the low byte.
static void set_ramp_sprite(int slot, int number, int shape) {
    for (uint32_t i = 0; i < 4096; i++) {
        *byte_at(0x1000 + i) = (uint8_t)(16 + i);
    }
    set_layer(slot, WF16_TYPE_SPRITES, 0x1000, 0, 0, 0);
    set(SPRITE(number, SHAPE), SHOWN | shape);
    set(SPRITE(number, STYLE), STYLE_8);
}

START_TEST(a_fitted_sprite_is_drawn_by_that_formula) {
    const int size = 8 << _i;
    set_ramp_sprite(0, 0, 0);
    set(SPRITE(0, ROWS), 3);
    for (int pixels = 1; pixels <= 1024; pixels++) {
        const int left = MIN(0, 640 - pixels);
        const int y = MIN(pixels * 2 / 3, 479);
        set(SPRITE(0, SHAPE), SHOWN | SHAPE(SIZE, _i) | SHAPE(ZOOM, WF16_ZOOM_FIT) | SHAPE(WIDTH, pixels));
        set(SPRITE(0, HEIGHT), pixels);
        set(SPRITE(0, X), left);
        const uint32_t *row = draw(y);
        const int v = (2 * y + 1) * 3 / (2 * pixels);
        for (int i = -left; i < 640 - left; i++) {
            int expected = i < pixels ? 16 + v * size + (2 * i + 1) * size / (2 * pixels) : BACKDROP;
            assert_quietly(entry_of(row[i + left]) == expected, "pixel %d of %d", i, pixels);
        }
    }
}

START_TEST(a_stepped_sprite_moves_by_fractions) {
    set_ramp_sprite(0, 0, SHAPE(ZOOM, WF16_ZOOM_STEP) | SHAPE(WIDTH, 20));
    set(SPRITE(0, HEIGHT), 20);
    set_long(SPRITE(0, STEP_X_LO), 0x18000000);  // 1.5 texels of 8
    set_long(SPRITE(0, STEP_Y_LO), 0x40000000);
    assert_entries(draw(0), 16, 17, 19, 20, 22, 23, BACKDROP);
    set(SPRITE(0, PHASE), 0x8080);
    assert_entries(draw(0), 32, 34, 35, 37, 38, BACKDROP);
    assert_entries(draw(2), BACKDROP);
}

START_TEST(margins_and_the_part_off_screen_cost_nothing) {
    set_ramp_sprite(0, 0, SHAPE(SIZE, 3) | SHAPE(ZOOM, WF16_ZOOM_FIT) | SHAPE(WIDTH, 640));
    set(SPRITE(0, HEIGHT), 480);
    set(SPRITE(0, MARGIN_X), 28 | 28 << 8);
    set(SPRITE(0, MARGIN_Y), 56);
    draw(419);
    ck_assert_uint_eq(requests_of(TEXELS_OF(0)), 0);
    draw(420);
    assert_stream(TEXELS_OF(0), 0xF0E, 0xF0F, 0xF10, 0xF11);
    set(SPRITE(0, X), -340);
    draw(421);
    assert_stream(TEXELS_OF(0), 0xF11);
}

START_TEST(margins_belong_to_the_image_and_turn_with_it) {
    set_ramp_sprite(0, 0, 0);
    set(SPRITE(0, MARGIN_X), 1);
    set(SPRITE(0, MARGIN_Y), 5 << 8);
    set(SPRITE(0, STYLE), STYLE_8 | STYLE(TURN, 1) | STYLE(FLIP_H, 1));
    assert_entries(draw(0) + 7, BACKDROP);
    assert_entries(draw(1) + 4, BACKDROP, 33, 25, 17, BACKDROP);
}

START_TEST(a_tall_sprite_does_not_turn) {
    set_ramp_sprite(0, 0, 0);
    set(SPRITE(0, HEIGHT), 20);
    set(SPRITE(0, STYLE), STYLE_8 | STYLE(TURN, 1) | STYLE(FLIP_V, 1));
    assert_entries(draw(0), 16 + 19 * 8, 17 + 19 * 8);
    assert_entries(draw(19), 16, 17);
    assert_entries(draw(20), BACKDROP);
}

START_TEST(clear_colours_own_cluts_and_animation) {
    set_ramp_sprite(0, 0, 0);
    poke(0x1000, "0 1 2 10");
    set(SPRITE(0, CLEAR), 1 | 1 << 2);
    set(SPRITE(0, COLOR), 0x40);
    assert_entries(draw(0), 0x40, 0x41, BACKDROP, 0x10);
    set(WF16_CLUT_BASE + 5 * WF16_CLUT_SPAN + 2 * 0x90, 0x77);
    set(SPRITE(0, COLOR), WF16_PUT(5, WF16_SPRITE_COLOR_CLUT) | WF16_PUT(1, WF16_SPRITE_COLOR_OWN_CLUT));
    set(SPRITE(0, STYLE), STYLE_8 | STYLE(CYCLE, WF16_CYCLE_FOUR) | STYLE(APART, 1));
    assert_entries(draw(0), 0x77, 0);
}

START_TEST(a_cut_out_masks_only_the_next_sprite) {
    for (int number = 0; number < 3; number++) {
        set_ramp_sprite(0, number, 0);
        set(SPRITE(number, IMAGE), number);
    }
    poke(0x1000, "1 1 0 0 0 0 1 1");
    set(SPRITE(0, STYLE), STYLE_8 | STYLE(CUTOUT, 1));
    assert_entries(draw(0), 144, 145, 82, 83, 84, 85, 150, 151);
    assert_stream(TEXELS_OF(0), 0x800, 0x801, 0x802, 0x803, 0x821, 0x822, 0x840, 0x843);
}

START_TEST(sprites_are_fetched_window_by_window_by_the_first_slot) {
    set_ramp_sprite(0, 0, 0);
    set_ramp_sprite(1, 1, 0);
    set(SPRITE(0, X), 28);
    set(SPRITE(1, IMAGE), 1);
    set(LAYER(0, BLEND), WF16_BLEND_GEL);
    draw(0);
    assert_stream(TEXELS_OF(0), 0x800, 0x801, 0x820, 0x821, 0x822, 0x823, 0x802, 0x803);
    ck_assert_uint_eq(requests_of(TEXELS_OF(1)), 0);
}

START_TEST(the_depth_mask_is_the_plain_formula_for_every_word_and_z) {
    for (unsigned z = 0; z < 16; z++) {
        for (uint64_t word = 0; word < 0x10000; word++) {
            uint64_t expected = 0;
            for (int shift = 0; shift < 16; shift += 4) {
                expected |= (uint64_t)(z < (word >> shift & 15U) ? 0x0 : 0xF) << shift;
            }
            const uint64_t four_times = UINT64_C(0x0001000100010001);
            assert_quietly(wf16_depth_mask(word * four_times, z) == expected * four_times, "$%04X, z %u",
                           (unsigned)word, z);
        }
    }
    ck_assert_uint_eq(wf16_depth_mask(0x0247, 3) & 0xFFFFU, 0xFF00);
}

START_TEST(depth_hides_lower_z_unfetched) {
    const int depths = WF16_TYPE_BITMAP | CTRL(FORMAT, WF16_FORMAT_4BPP) | CTRL(DEPTH, 1);
    poke(0, "02 47 3F");
    set_layer(0, depths, 0, 6, 2, 0);
    set_ramp_sprite(2, 0, 0);
    set(SPRITE(0, COLOR), WF16_PUT(3, WF16_SPRITE_COLOR_Z));
    assert_entries(draw(0), 16, 17, BACKDROP, BACKDROP, 20, BACKDROP, 22);
    assert_stream(TEXELS_OF(2), 0x800, 0x802, 0x803);
    // A later depth layer replaces it, even with nothing.
    set_layer(1, depths | CTRL(CLIP, 1), 0, 6, 2, 0);
    assert_entries(draw(1), 24, 25, 26, 27);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("sprites");
    TCase *tests = rig_case(suite);
    tcase_add_loop_test(tests, sprites_cross_every_edge, 0, 16);
    tcase_add_loop_test(tests, a_heap_matches_the_painter, 0, 7);
    tcase_add_loop_test(tests, fit_samples_pixel_centres_for_every_pair_of_sizes, 0, 2);
    tcase_add_loop_test(tests, a_fitted_sprite_is_drawn_by_that_formula, 0, 4);
    tcase_add_test(tests, a_stepped_sprite_moves_by_fractions);
    tcase_add_test(tests, margins_and_the_part_off_screen_cost_nothing);
    tcase_add_test(tests, margins_belong_to_the_image_and_turn_with_it);
    tcase_add_test(tests, a_tall_sprite_does_not_turn);
    tcase_add_test(tests, clear_colours_own_cluts_and_animation);
    tcase_add_test(tests, a_cut_out_masks_only_the_next_sprite);
    tcase_add_test(tests, sprites_are_fetched_window_by_window_by_the_first_slot);
    tcase_add_test(tests, the_depth_mask_is_the_plain_formula_for_every_word_and_z);
    tcase_add_test(tests, depth_hides_lower_z_unfetched);
    return suite;
}
