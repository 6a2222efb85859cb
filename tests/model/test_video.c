// Timing, the row schedule, scaling, the CRT effect and the mouse pointer.
#include <pixman.h>

#include "model/rig.h"

static uint16_t mode_register(int output, int canvas) {
    return WF16_PUT(output, WF16_GLOBAL_MODE_OUTPUT) | WF16_PUT(canvas, WF16_GLOBAL_MODE_CANVAS);
}

// As modelines give them: where the active part ends, sync begins, sync ends, and the total.
static const struct {
    int mode, kilohertz, h[4], v[4], millihertz;
    bool hsync_positive;
} published[] = {
    {0, 25175, {640, 656, 752, 800}, {480, 490, 492, 525}, 59940, false},
    {1, 25175, {640, 656, 752, 800}, {400, 450, 452, 525}, 59940, false},
    {2, 37250, {960, 1008, 1040, 1120}, {540, 543, 548, 556}, 59818, true},
    {3, 25175, {640, 656, 752, 800}, {480, 490, 492, 525}, 59940, false},
    {4, 25175, {640, 656, 752, 800}, {480, 594, 596, 629}, 50029, false},
    {5, 25175, {640, 656, 752, 800}, {400, 554, 556, 629}, 50029, false},
    {6, 37250, {960, 1008, 1040, 1120}, {540, 652, 657, 665}, 50013, true},
};

static void check_axis(wf16_axis axis, const int *modeline) {
    ck_assert_int_eq(axis.active, modeline[0]);
    ck_assert_int_eq(axis.front, modeline[1] - modeline[0]);
    ck_assert_int_eq(axis.sync, modeline[2] - modeline[1]);
    ck_assert_int_eq(axis.back, modeline[3] - modeline[2]);
    ck_assert_int_eq(axis.total, modeline[3]);
}

START_TEST(timings_are_the_published_ones) {
    wf16_mode mode = wf16_mode_of((uint16_t)published[_i].mode);
    check_axis(mode.h, published[_i].h);
    check_axis(mode.v, published[_i].v);
    ck_assert_int_eq(mode.pixel_hz, 1000LL * published[_i].kilohertz);
    ck_assert_int_eq(1000LL * mode.pixel_hz / mode.h.total / mode.v.total, published[_i].millihertz);
    ck_assert_int_eq(mode.hsync_positive, published[_i].hsync_positive);
    ck_assert_int_eq(mode.line_allowance, 100000000LL * mode.h.total / mode.pixel_hz);
}

START_TEST(each_row_starts_once_when_the_one_before_is_due) {
    wf16_mode mode = wf16_mode_of((uint16_t)_i);
    int started = 0;
    int due = 0;
    for (int line = -mode.v.sync - mode.v.back; line < mode.v.active + mode.v.front; line++) {
        wf16_events events = wf16_events_at(&mode, line);
        bool is_due = due < mode.rows && line == due * mode.v.active / mode.rows;
        bool starts = line == (mode.full ? -1 : -2) || (is_due && started < mode.rows);
        assert_quietly(events.boundary == (is_due || started == due), "boundary at line %d", line);
        assert_quietly(events.row_due == (is_due ? due++ : -1), "row due at line %d", line);
        assert_quietly(events.row_starts == (starts ? started++ : -1), "row start at line %d", line);
    }
    ck_assert_int_eq(due, mode.rows);
}

static int edges_to_next_frame(void) {
    int edges = 1;
    while (!wf16_edge(&rig->core).frame_begins) {
        edges++;
    }
    return edges;
}

START_TEST(a_frame_takes_the_mode_that_the_edge_before_committed) {
    ck_assert_int_eq(edges_to_next_frame(), 33);
    run_to(488);
    set(WF16_GLOBAL_MODE, WF16_OUTPUT_960X540);
    ck_assert_int_eq(edges_to_next_frame(), 2);
    run_to(542);
    set(WF16_GLOBAL_MODE, WF16_OUTPUT_640X480);
    ck_assert_int_eq(edges_to_next_frame(), 1);
    ck_assert_int_eq(edges_to_next_frame(), 556);
    ck_assert_int_eq(edges_to_next_frame(), 525);
}

START_TEST(flat_colour_stays_flat_between_black_bars) {
    const int output = _i / 4;
    const int canvas = _i % 4;
    const int bar = output == WF16_OUTPUT_960X540 && canvas >= WF16_CANVAS_320X200 ? 120 : 0;
    const wf16_mode mode = wf16_mode_of(mode_register(output, canvas));
    set(WF16_GLOBAL_MODE, mode_register(output, canvas));
    for (int color = 0xFFF; color > 0; color -= 0x3B7) {
        set(WF16_GLOBAL_BACKDROP, color);
        run_to(mode.v.active);
        for (int i = 0; i < mode.h.active * mode.v.active; i++) {
            int x = i % mode.h.active;
            assert_quietly(rig->frame[i] == (x < bar || x >= mode.h.active - bar ? 0 : widen(color)),
                           "pixel %d", i);
        }
    }
}

// A box the size of a source pixel, sampled by a box the size of an output pixel, weights by area.
static uint32_t *resample_with_pixman(uint32_t *canvas, const wf16_mode *mode) {
    uint32_t *picture = g_new0(uint32_t, (gsize)mode->picture * mode->v.active);
    pixman_image_t *from =
        pixman_image_create_bits(PIXMAN_x8r8g8b8, mode->columns, mode->rows, canvas, 4 * mode->columns);
    pixman_image_t *to =
        pixman_image_create_bits(PIXMAN_x8r8g8b8, mode->picture, mode->v.active, picture, 4 * mode->picture);
    pixman_fixed_t across = pixman_double_to_fixed((double)mode->columns / mode->picture);
    pixman_fixed_t down = pixman_double_to_fixed((double)mode->rows / mode->v.active);
    int count = 0;
    pixman_fixed_t *filter =
        pixman_filter_create_separable_convolution(&count, across, down, PIXMAN_KERNEL_BOX, PIXMAN_KERNEL_BOX,
                                                   PIXMAN_KERNEL_BOX, PIXMAN_KERNEL_BOX, 11, 11);
    pixman_image_set_filter(from, PIXMAN_FILTER_SEPARABLE_CONVOLUTION, filter, count);
    pixman_image_set_repeat(from, PIXMAN_REPEAT_PAD);
    // The scale has only 16 fraction bits, so each small block is given its own exact origin.
    for (int y = 0; y < mode->v.active; y += 20) {
        for (int x = 0; x < mode->picture; x += 40) {
            pixman_transform_t transform;
            pixman_transform_init_scale(&transform, across, down);
            transform.matrix[0][2] = pixman_double_to_fixed((double)x * mode->columns / mode->picture);
            transform.matrix[1][2] = pixman_double_to_fixed((double)y * mode->rows / mode->v.active);
            pixman_image_set_transform(from, &transform);
            pixman_image_composite32(PIXMAN_OP_SRC, from, NULL, to, 0, 0, 0, 0, x, y, 40, 20);
        }
    }
    free(filter);
    pixman_image_unref(to);
    pixman_image_unref(from);
    return picture;
}

START_TEST(scaling_matches_an_area_resampler) {
    const uint16_t value = mode_register(_i / 3, 1 + _i % 3);
    const wf16_mode mode = wf16_mode_of(value);
    g_autofree uint32_t *canvas = g_new(uint32_t, (gsize)mode.columns * mode.rows);
    for (int i = 0; i < mode.columns * mode.rows; i++) {
        int color = dice_below(&rig->dice, 0x1000);
        poke_word(2 * (uint32_t)i, color);
        canvas[i] = widen(color);
    }
    set(WF16_GLOBAL_MODE, value);
    set_layer(0, WF16_TYPE_BITMAP | CTRL(FORMAT, WF16_FORMAT_4444), 0, mode.columns, mode.rows,
              2 * mode.columns);
    run_to(mode.v.active);
    g_autofree uint32_t *expected = resample_with_pixman(canvas, &mode);
    int worst = 0;
    for (int i = 0; i < mode.picture * mode.v.active; i++) {
        uint32_t pixel = rig->frame[i / mode.picture * mode.h.active + mode.bar + i % mode.picture];
        worst = MAX(worst, color_distance(pixel, expected[i]));
    }
    ck_assert_int_le(worst, 2);
}

START_TEST(mixing_rounds_as_specified) {
    // On 256x200 at 640x480, line 2 is 0.6 of row 1 (154/256), and pixel 2 is half of column 1.
    set(WF16_GLOBAL_MODE, mode_register(WF16_OUTPUT_640X480, WF16_CANVAS_256X200));
    set_layer(0, WF16_TYPE_BITMAP | CTRL(FORMAT, WF16_FORMAT_4444), 0, 2, 2, 4);
    poke(0, "00 00 00 00 0F 00 00 00");
    run_to(480);
    ck_assert_uint_eq(rig->frame[2 * 640 + 1], 153);
    ck_assert_uint_eq(rig->frame[2 * 640 + 2], 77);
    ck_assert_uint_eq(rig->frame[3 * 640 + 2], 128);
}

START_TEST(crt_darkens_low_resolution_pixels_on_odd_lines) {
    const int bitmap = WF16_TYPE_BITMAP | CTRL(FORMAT, WF16_FORMAT_8BPP);
    set(WF16_GLOBAL_EFFECT, 1);
    set_layer(0, bitmap, 0, 1, 2, 0);
    set_layer(1, bitmap | CTRL(LOWRES, 1), 0, 2, 1, 0);
    poke(0, "FF FF");
    set(WF16_GLOBAL_MOUSE, 3);
    set(WF16_MOUSE_COLORS_BASE + 2, 0x0FF);
    set(WF16_MOUSE_IMAGE_BASE + 16, 0x0100);
    run_to(480);
    const uint32_t odd[] = {0x00FFFF, 0x00C0C0, 0x00C0C0, 0x00FFFF, 0xFF0000};
    ck_assert_mem_eq(rig->frame + 640, odd, sizeof odd);
    ck_assert_uint_eq(rig->frame[1], 0x00FFFF);

    set(WF16_GLOBAL_MODE, mode_register(WF16_OUTPUT_640X480, WF16_CANVAS_HALF));
    run_to(480);
    ck_assert_uint_eq(rig->frame[100], 0xFF0000);
    ck_assert_uint_eq(rig->frame[640 + 100], 0xC00000);
}

START_TEST(the_pointer_hangs_from_its_hot_spot) {
    set(WF16_GLOBAL_MOUSE, 1 | WF16_PUT(2, WF16_GLOBAL_MOUSE_BANK));
    set(WF16_GLOBAL_MOUSE_HOT, 0x0301);
    set(WF16_GLOBAL_MOUSE_X, 0);
    set(WF16_GLOBAL_MOUSE_Y, -28);
    set(WF16_MOUSE_IMAGE_BASE + 31 * 16, 0x0412);
    set(WF16_MOUSE_IMAGE_BASE + 31 * 16 + 14, 0x0900);
    const uint32_t *pixels = draw(0);
    assert_entries(pixels, 0x22, BACKDROP, 0x24, BACKDROP);
    assert_entries(pixels + 29, BACKDROP, 0x29, BACKDROP);
    assert_entries(draw(1), BACKDROP);
    set(WF16_GLOBAL_MOUSE_X, 640);
    set(WF16_GLOBAL_MOUSE_Y, 6);
    set(WF16_MOUSE_IMAGE_BASE, 0x0056);
    assert_entries(draw(2) + 639, BACKDROP);
    assert_entries(draw(3) + 638, BACKDROP, 0x25);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("video");
    TCase *tests = rig_case(suite);
    tcase_add_loop_test(tests, timings_are_the_published_ones, 0, G_N_ELEMENTS(published));
    tcase_add_loop_test(tests, each_row_starts_once_when_the_one_before_is_due, 0, 32);
    tcase_add_test(tests, a_frame_takes_the_mode_that_the_edge_before_committed);
    tcase_add_loop_test(tests, flat_colour_stays_flat_between_black_bars, 0, 12);
    tcase_add_loop_test(tests, scaling_matches_an_area_resampler, 0, 9);
    tcase_add_test(tests, mixing_rounds_as_specified);
    tcase_add_test(tests, crt_darkens_low_resolution_pixels_on_odd_lines);
    tcase_add_test(tests, the_pointer_hangs_from_its_hot_spot);
    return suite;
}
