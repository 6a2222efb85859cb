// What the model shows of packed sprites and the pointer is their art, placed as asked.
#include <math.h>

#include "studio.h"

static const char *const MEMORIES[] = {"sram", "ddr3"};
static const char *const FLIPS[] = {"none", "h", "v", "hv"};

START_TEST(any_art_in_every_orientation) {
    static const struct {
        uint32_t width, height, colors;
    } ARTS[] = {{8, 8, 1},  {16, 16, 3},  {32, 32, 15}, {64, 64, 200}, {1, 1, 1},
                {5, 13, 2}, {24, 17, 16}, {33, 64, 4},  {32, 9, 7}};
    const image *art = save_art(
        "a.png", noise(ARTS[_i / 4].width, ARTS[_i / 4].height, ARTS[_i / 4].colors, _i % 3 != 0, 1));
    const bool zoom = _i % 4 >= 2;
    g_autoptr(GString) sprites = g_string_new(NULL);
    image *expected = screen();
    for (uint32_t i = 0; i < 16; i++) {
        const image *shown = oriented(art, i % 4, i / 4);
        const int x = (int)(i % 8) * 80 - 3;
        const int y = (int)(i / 8) * 100 - 2;
        shown = zoom ? zoomed(shown, 7 + i * 4, 97 - i * 6) : shown;
        g_string_append_printf(sprites, "{x: %d, y: %d, flip: %s, rotate: %u, size: [%u, %u]},", x, y,
                               FLIPS[i % 4], i / 4 * 90, shown->width, shown->height);
        paint(expected, shown, x, y, 1);
    }
    expect_picture(load("rows: 200\nlayers: [{type: sprites, image: a.png, memory: %s, sprites: [%s]}]",
                        MEMORIES[_i % 2], sprites->str),
                   expected, 0);
}
END_TEST

START_TEST(tall_art_with_deep_margins) {
    image *art = blank(20, 900);
    paste(art, noise(11, 200, 4, false, 2), 3, 300);
    save_art("a.png", art);
    image *expected = screen();
    paint(expected, oriented(art, 3, 0), 5, -250, 1);
    paint(expected, zoomed(art, 1024, 450), -100, 0, 1);
    expect_picture(load("layers: [{type: sprites, image: a.png, sprites: [{x: -100, size: [1024, 450]}, {x: "
                        "5, y: -250, rotate: 180}]}]"),
                   expected, 0);
}
END_TEST

START_TEST(a_zoomed_sprite_uses_its_fractions) {
    const image *art = save_art("a.png", noise(12, 16, 15, false, 3));
    const double left = 10 + _i / 8.0;
    const double width = 37.125 + _i / 4.0;
    image *expected = screen();
    for (int x = 0; x < 100; x++) {
        const double u = (x + 0.5 - left) * 12 / width;
        if (u >= 0 && u < 12) {
            paint(expected, cropped(art, (uint32_t)floor(u), 0, 1, 16), x, 0, 1);
        }
    }
    expect_picture(
        load("layers: [{type: sprites, sprites: [{image: a.png, x: %g, size: [%g, 16]}]}]", left, width),
        expected, 0);
}
END_TEST

START_TEST(extents_and_depth_are_the_smallest) {
    image *art = blank(64, 64);
    paste(art, noise(8, 8, 4, false, 4), 20, 56);
    save_art("a.png", art);
    const stimulus *board = load(
        "layers: [{type: sprites, sprites: [{image: a.png, size: 480}]},"
        "{type: sprites, extents: false, sprites: [{image: a.png}]}]");
    ck_assert_uint_eq(last_written(board, SPRITE(0, MARGIN_X)), 36 << 8 | 20);
    ck_assert_uint_eq(last_written(board, SPRITE(0, MARGIN_Y)), 56);
    ck_assert_uint_eq(SPRITE_FIELD(board, 0, STYLE, FORMAT), WF16_FORMAT_2BPP);
    ck_assert_uint_eq(SPRITE_FIELD(board, 0, SHAPE, ZOOM), WF16_ZOOM_FIT);
    ck_assert_uint_eq(last_written(board, SPRITE(64, MARGIN_X)), 0);
    ck_assert_uint_eq(SPRITE_FIELD(board, 64, STYLE, FORMAT), WF16_FORMAT_4BPP);
}
END_TEST

START_TEST(many_sprites_share_groups_and_cluts) {
    enum { COUNT = 250, PALETTES = 100 };
    image *sheet = blank(16 * PALETTES, 16);
    for (uint32_t i = 0; i < PALETTES; i++) {
        paste(sheet, noise(16, 16, 15, true, i), (int)i * 16, 0);
    }
    save_art("a.png", sheet);
    image *expected = screen();
    paint(expected, save_art("b.png", noise(300, 200, 200, false, 5)), 0, 0, 1);
    g_autoptr(GString) sprites = g_string_new(NULL);
    for (int i = 0; i < COUNT; i++) {
        const int back = COUNT - 1 - i;
        g_string_append_printf(sprites, "{cell: %d, x: %d, y: %d},", i % PALETTES, i % 25 * 11, i / 25 * 11);
        paint(expected, cropped(sheet, (uint32_t)(back % PALETTES) * 16, 0, 16, 16), back % 25 * 11,
              back / 25 * 11, 1);
    }
    const stimulus *board = load(
        "layers: [{type: sprites, image: a.png, cell_size: 16, sprites: [%s]}, {type: bitmap, image: b.png}]",
        sprites->str);
    expect_picture(board, expected, 0);
    ck_assert_uint_eq(LAYER_FIELD(board, 3, CTRL, GROUP), 3);
}
END_TEST

START_TEST(transparencies_multiply) {
    const image *hard = save_art("hard.png", noise(32, 32, 9, true, 6));
    image *soft = noise(32, 32, 2, false, 7);
    for (uint32_t i = 0; i < 32 * 32; i++) {
        soft->pixels[i].a = _i == 0 ? 255 : (uint8_t)i;
    }
    save_art("soft.png", soft);
    image *expected = screen();
    paint(expected, hard, 20, 20, 2 / 3.0);
    paint(expected, soft, 10, 10, 2 / 3.0 * 0.8);
    paint(expected, hard, 0, 0, 2 / 3.0 * 0.6);
    expect_picture(
        load("layers: [{type: sprites, transparency: 5, sprites: [{image: hard.png, transparency: 6},"
             "{image: soft.png, x: 10, y: 10, transparency: 3}, {image: hard.png, x: 20, y: 20}]}]"),
        expected, 2);
}
END_TEST

static image *sketch(const char *rows) {
    return render(load(
        "layers: [{type: bitmap, image: {rows: [%s], colors: {r: '#f00', g: '#0f0'}, scale: 8}}]", rows));
}

START_TEST(colours_change_and_cutouts_mask) {
    expect_picture(load("layers: [{type: sprites, image: {rows: ['1234'], scale: 8}, sprites: ["
                        "{colors: {'#111': '#f00', '#222': '#111'}, clear: ['#333']},"
                        "{y: 8, cutout: true, image: {rows: [.f.9], scale: 8}}, {y: 8}]}]"),
                   sketch("r1.4, 1.3."), 0);
}
END_TEST

START_TEST(depth_hides_what_is_further) {
    expect_picture(
        load("layers: [{type: %s, depth: true, image: {rows: [.034f., '00000f'], scale: 8}},"
             "{type: sprites, image: {rows: [aaaaaa], scale: 8}, sprites: [{z: 3}, {y: 8, z: 15}]}]",
             _i == 0 ? "bitmap" : "tiles"),
        sketch("aaa..a, aaaaaa"), 0);
}
END_TEST

START_TEST(cycles_run_in_hardware_or_from_the_cpu) {
    const image *sheet = save_art("a.png", noise(12 * 8, 40, 6, true, 8));
    const stimulus *board = load(
        "frames: %d\nrows: 40\nlayers: [{type: sprites, image: a.png, cell_size: [12, 40], sprites: ["
        "{cells: [0, 1, 2, 3, 4, 5, 6, 7], hold: 2}, {x: 20, cells: [6, 7], hold: 2, flip: h},"
        "{x: 40, cells: [1, 2, 3]}, {x: 60, cells: [4, 5], hold: 3}]}]",
        _i + 1);
    const uint32_t frame = (uint32_t)_i;
    const uint32_t shown[] = {frame / 2 % 8, 6 + frame / 2 % 2, 1 + frame % 3, 4 + frame / 3 % 2};
    image *expected = screen();
    for (uint32_t i = 0; i < G_N_ELEMENTS(shown); i++) {
        paint(expected, oriented(cropped(sheet, shown[i] * 12, 0, 12, 40), i == 1, 0), (int)i * 20, 0, 1);
    }
    expect_picture(board, expected, 0);
    ck_assert_uint_eq(SPRITE_FIELD(board, 0, STYLE, CYCLE), WF16_CYCLE_EIGHT);
    ck_assert_uint_eq(SPRITE_FIELD(board, 1, STYLE, CYCLE), WF16_CYCLE_FOUR);
    ck_assert_uint_eq(board->notes->len, 0);
}
END_TEST

START_TEST(keys_move_a_sprite) {
    static const struct {
        int x;
        uint32_t width, flip, cell;
        bool hidden;
    } FRAMES[] = {{0, 8, 0, 0, false},   {10, 16, 0, 0, false}, {20, 24, 1, 0, false},
                  {20, 24, 1, 1, false}, {20, 24, 1, 1, true},  {0, 8, 0, 0, false}};
    const image *sheet = save_art("a.png", noise(16, 8, 6, true, 9));
    image *expected = screen();
    paint(expected,
          zoomed(oriented(cropped(sheet, FRAMES[_i].cell * 8, 0, 8, 8), FRAMES[_i].flip, 0), FRAMES[_i].width,
                 8),
          FRAMES[_i].x, 2 * _i, FRAMES[_i].hidden ? 0 : 1);
    expect_picture(
        load("frames: %d\nlayers: [{type: sprites, sprites: [{image: a.png, cell_size: 8, cells: [0, 1], "
             "velocity: [0, 2], "
             "loop: true, motion: [{frame: 2, x: 20, scale: [3, 1], flip: h}, {show: 1}, {hidden: true}]}]}]",
             _i + 1),
        expected, 0);
}
END_TEST

START_TEST(far_sprites_do_not_come_round) {
    const image *art = save_art("a.png", noise(8, 8, 3, false, 10));
    image *expected = screen();
    paint(expected, art, 30, 0, 1);
    expect_picture(
        load("layers: [{type: sprites, image: a.png, scroll: [65536, 0], sprites: [{x: 10}, {x: 65566}]}]"),
        expected, 0);
}
END_TEST

START_TEST(the_pointer_shows_at_its_hot_spot) {
    const image *art = save_art("a.png", noise(19, 32, 15, true, 11));
    image *expected = screen();
    paint(expected, save_art("b.png", noise(99, 99, 9, false, 12)), 0, 0, 1);
    paint(expected, art, 50, 16, 1);
    expect_picture(load("frames: 2\nlayers: [{type: bitmap, image: b.png}]\nmouse: {image: a.png, x: 50, y: "
                        "20, hot: [3, 4], velocity: [3, 0], %s}",
                        _i == 0 ? "" : "clut: 0"),
                   expected, 0);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("scene sprites");
    TCase *tests = studio_case(suite, "sprites");
    tcase_add_loop_test(tests, any_art_in_every_orientation, 0, 36);
    tcase_add_test(tests, tall_art_with_deep_margins);
    tcase_add_loop_test(tests, a_zoomed_sprite_uses_its_fractions, 0, 8);
    tcase_add_test(tests, extents_and_depth_are_the_smallest);
    tcase_add_test(tests, many_sprites_share_groups_and_cluts);
    tcase_add_loop_test(tests, transparencies_multiply, 0, 2);
    tcase_add_test(tests, colours_change_and_cutouts_mask);
    tcase_add_loop_test(tests, depth_hides_what_is_further, 0, 2);
    tcase_add_loop_test(tests, cycles_run_in_hardware_or_from_the_cpu, 0, 17);
    tcase_add_loop_test(tests, keys_move_a_sprite, 0, 6);
    tcase_add_test(tests, far_sprites_do_not_come_round);
    tcase_add_loop_test(tests, the_pointer_shows_at_its_hot_spot, 0, 2);
    return suite;
}
