// Blending, against pixman and against the specification's own arithmetic.
#include "model/painter.h"
#include "model/rig.h"

enum { MODES = 5, DIRECT = WF16_TYPE_BITMAP | CTRL(FORMAT, WF16_FORMAT_4444) };

static double stack_error(const int *modes, int depth, int least_transparency) {
    const int backdrop = dice_below(&rig->dice, 0x1000);
    pixman_image_t *canvas = painter_canvas(640, 1, backdrop);
    set(WF16_GLOBAL_BACKDROP, backdrop);
    for (int slot = depth - 1; slot >= 0; slot--) {
        pixman_image_t *layer = painter_new(640, 1);
        for (int x = 0; x < 640; x++) {
            int color = dice_between(&rig->dice, least_transparency << 12, 0xFFFF);
            poke_word((uint32_t)(2048 * slot + 2 * x), color);
            painter_set(layer, x, 0, color, modes[slot]);
        }
        painter_paint(canvas, layer, 0, 0, 640, 1, modes[slot]);
        set_layer(slot, DIRECT, 2048 * (uint32_t)slot, 640, 1, 0);
        set(LAYER(slot, BLEND), modes[slot] | BLEND(PALETTE, 1) | BLEND(LEVEL, 7));
    }
    double error = painter_distance(canvas, 0, draw(0));
    pixman_image_unref(canvas);
    return error;
}

START_TEST(each_pair_of_modes_is_within_one_level) {
    for (int repeat = 0; repeat < 8; repeat++) {
        ck_assert_double_le(stack_error((int[]){_i / MODES, _i % MODES}, 2, 0), 1);
    }
}

// One mode all the way down, and then any mixture.
START_TEST(eight_layers_are_within_five_levels) {
    for (int repeat = 0; repeat < 60; repeat++) {
        int modes[WF16_MAX_SLOTS];
        for (int slot = 0; slot < WF16_MAX_SLOTS; slot++) {
            modes[slot] = _i < MODES ? _i : dice_below(&rig->dice, MODES);
        }
        ck_assert_double_le(stack_error(modes, WF16_MAX_SLOTS, repeat % 15), 5);
    }
}

static int scale(int x, int f) {
    return (x * f + 32768) >> 16;
}

static uint32_t blend_by_the_book(const int *modes, const int *colors, int backdrop) {
    int c = 0;
    int t = 1020;
    for (int slot = 0; slot < WF16_MAX_SLOTS; slot++) {
        int w = scale(t, 4369 * (15 - (colors[slot] >> 12)));
        int p = scale(w, 257 * 17 * (colors[slot] & 15));
        int q = scale(w, 257 * (255 - 17 * (colors[slot] & 15)));
        c += (const int[]){p, p, 0, 0}[modes[slot]];
        t += (const int[]){-w, -p, -w, -q}[modes[slot]];
    }
    return (uint32_t)(c + scale(t, 257 * backdrop) + 2) >> 2;
}

START_TEST(the_arithmetic_is_exact_to_the_bit) {
    int modes[WF16_MAX_SLOTS];
    int colors[640][WF16_MAX_SLOTS];
    set(WF16_GLOBAL_BACKDROP, 0x00B);
    for (int y = 0; y < 200; y++) {
        for (int slot = 0; slot < WF16_MAX_SLOTS; slot++) {
            modes[slot] = dice_below(&rig->dice, 4);
            for (int x = 0; x < 640; x++) {
                colors[x][slot] = dice_below(&rig->dice, 0x10000) & 0xF00F;
                poke_word((uint32_t)(2048 * slot + 2 * x), colors[x][slot]);
            }
            set_layer(slot, DIRECT, 2048 * (uint32_t)slot, 640, 480, 0);
            set(LAYER(slot, BLEND), modes[slot] | BLEND(PALETTE, 1));
        }
        const uint32_t *pixels = draw(y);
        for (int x = 0; x < 640; x++) {
            assert_quietly(pixels[x] == blend_by_the_book(modes, colors[x], 0xBB), "pixel %d,%d", x, y);
        }
    }
}

START_TEST(only_some_modes_close_a_pixel) {
    static const bool closes[8] = {true, false, true, false, true, true, true, true};
    set_layer(0, DIRECT, 0, 1, 1, 0);
    set_layer(1, DIRECT, 0, 1, 1, 0);
    set(LAYER(0, BLEND), _i);
    draw(0);
    ck_assert_uint_eq(requests_of(TEXELS_OF(1)), !closes[_i]);
}

START_TEST(an_override_beats_the_palette) {
    poke_word(0, 0x500F);
    set_layer(0, DIRECT, 0, 1, 480, 0);
    ck_assert_uint_eq(draw(0)[0], 0x0000FF);
    set(LAYER(0, BLEND), BLEND(PALETTE, 1) | BLEND(TRANSPARENCY, 12));
    ck_assert_uint_eq(draw(1)[0], 0x5500AA);
    set(LAYER(0, BLEND), BLEND(PALETTE, 1) | BLEND(TRANSPARENCY, 12) | BLEND(OVERRIDE, 1));
    ck_assert_uint_eq(draw(2)[0], 0xCC0033);
    set(LAYER(0, BLEND),
        WF16_BLEND_THRESHOLD | BLEND(TRANSPARENCY, 15) | BLEND(OVERRIDE, 1) | BLEND(LEVEL, 15));
    ck_assert_uint_eq(draw(3)[0], 0x0000FF);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("blend");
    TCase *tests = rig_case(suite);
    tcase_add_loop_test(tests, each_pair_of_modes_is_within_one_level, 0, MODES * MODES);
    tcase_add_loop_test(tests, eight_layers_are_within_five_levels, 0, 2 * MODES);
    tcase_add_test(tests, the_arithmetic_is_exact_to_the_bit);
    tcase_add_loop_test(tests, only_some_modes_close_a_pixel, 0, 8);
    tcase_add_test(tests, an_override_beats_the_palette);
    return suite;
}
