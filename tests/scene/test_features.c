// Each scene of features/, and each kind of fault that other cores shipped, through the RTL on both boards.
#include <string.h>

#include "engine/cosim.h"
#include "studio.h"

static const scene_options SETUPS[] = {
    {.has_board = true, .board = BOARD_JR2},
    {.has_board = true, .board = BOARD_K2},
    {.has_board = true, .board = BOARD_K2, .memory = MEMORY_DDR3},
};

enum { SETUP_COUNT = G_N_ELEMENTS(SETUPS) };

static const char *const FLIPS[] = {"none", "h", "v", "hv"};

// The scene must draw something, and the same thing in every setup. It is the one loaded last if `path` is
// NULL.
static void expect_everywhere(const char *path, const image *expected) {
    for (size_t i = 0; i < SETUP_COUNT; i++) {
        const stimulus *board = load_file(path != NULL ? path : studio_path("scene.yaml"), &SETUPS[i]);
        expected = expected != NULL ? expected : render(board);
        expect_picture(board, expected, 0);
        expect_pass(board);
    }
    const image *top = cropped(expected, 0, 0, expected->width, 4);
    ck_assert_mem_ne(top->pixels, top->pixels + 1, (top->width * top->height - 1) * sizeof(rgba));
}

static int compare_names(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

static GPtrArray *list_features(void) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = g_dir_open("tests/scene/features", 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_ptr_array_add(paths, g_build_filename("tests/scene/features", name, NULL));
    }
    g_ptr_array_sort(paths, compare_names);
    return paths;
}

START_TEST(feature_scene) {
    g_autoptr(GPtrArray) paths = list_features();
    ck_assert_uint_gt(paths->len, 0);
    expect_everywhere(paths->pdata[_i], NULL);
}
END_TEST

START_TEST(every_mode_and_canvas) {
    static const char *const MODES[] = {"640x480", "640x400", "960x540"};
    static const char *const CANVASES[] = {"full", "half", "320x200", "256x200"};
    load(
        "mode: %s\ncanvas: %s\nrefresh: %d\ncrt: true\nrows: 12\nmouse: {image: {noise: 1, size: 9}, x: "
        "250}\n"
        "layers: [{type: tiles, image: {noise: 2, size: 24, clear: 0.5}, wrap: true, lowres: true},"
        "{type: bitmap, image: {noise: 3, size: 33}, wrap: true}]",
        MODES[_i % 3], CANVASES[_i / 3], _i % 2 == 0 ? 60 : 50);
    expect_everywhere(NULL, NULL);
}
END_TEST

// Every size, depth and orientation, with one texel or all but one over each edge of the canvas, or of a clip
// window. The scroll puts the wrap of signed or of unsigned coordinates on the screen.
START_TEST(sprites_at_the_edges) {
    static const uint32_t COLORS[] = {2, 4, 16, 64};
    static const int SCROLLS[] = {0, 32767, 65535, -3};
    const int size = 8 << _i % 4;
    const bool clipped = _i >= 4;
    const int left = clipped ? 7 : 0;
    const int top = clipped ? 1 : 0;
    const int width = clipped ? 601 : 640;
    const int height = clipped ? 150 : 480;
    image *inside = blank((uint32_t)width, (uint32_t)height);
    g_autoptr(GString) sprites = g_string_new("");
    for (int i = 63; i >= 0; i--) {
        const int depth = (i + i / 8 + _i / 4) % 4;
        g_autofree char *name = g_strdup_printf("%d.png", depth);
        const image *art = save_art(name, noise((uint32_t)size, (uint32_t)size, COLORS[depth], false, 1));
        const int over = i / 32 == 0 ? size - 1 : 1;
        const int edge = i / 8 % 4;
        const int along = (i % 8 * 2 + i / 32) * (edge < 2 ? width : height) / 16;
        const int x = edge < 2 ? along : edge == 2 ? -over : width - size + over;
        const int y = edge >= 2 ? along : edge == 0 ? -over : height - size + over;
        paint(inside, oriented(art, (uint32_t)i % 4, (uint32_t)i / 4 % 2), x, y, 1);
        g_autofree char *text = g_strdup_printf("{image: %s, x: %d, y: %d, flip: %s, rotate: %d},", name,
                                                left + x + SCROLLS[_i % 4], top + y + SCROLLS[_i % 4],
                                                FLIPS[i % 4], i / 4 % 2 * 90);
        g_string_prepend(sprites, text);
    }
    image *expected = screen();
    paste(expected, inside, left, top);
    g_autofree char *clip = g_strdup_printf("clip: [%d, %d, %d, %d]", left, top, width, height);
    load("rows: %d\nlayers: [{type: sprites, scroll: [%d, %d], sprites: [%s], %s}]", clipped ? 160 : 0,
         SCROLLS[_i % 4], SCROLLS[_i % 4], sprites->str, clipped ? clip : "");
    expect_everywhere(NULL, expected);
}
END_TEST

START_TEST(sprites_keep_their_order_within_and_across_groups) {
    enum { COUNT = 256 };
    const image *sheet = save_art("a.png", noise(8 * COUNT, 8, 15, true, 2));
    image *expected = screen();
    g_autoptr(GString) sprites = g_string_new(NULL);
    for (int i = 0; i < COUNT; i++) {
        const int back = COUNT - 1 - i;
        g_string_append_printf(sprites, "{cell: %d, x: %d, y: %d},", i, i * 37 % 601, i % 13);
        paint(expected, cropped(sheet, (uint32_t)back * 8, 0, 8, 8), back * 37 % 601, back % 13, 1);
    }
    load("rows: 20\nlayers: [{type: sprites, image: a.png, cell_size: 8, sprites: [%s]}]", sprites->str);
    expect_everywhere(NULL, expected);
}
END_TEST

// Each row scrolls one pixel further, through the wrap at 0.
START_TEST(every_phase_of_fine_scroll) {
    const int size = 8 << _i;
    const int rows = 2 * size + 1;
    const image *art = save_art("a.png", noise(3 * (uint32_t)size, 2 * (uint32_t)size, 13, true, 3));
    image *expected = screen();
    for (int y = 0; y < rows; y++) {
        const image *row = cropped(art, 0, (uint32_t)(y + 2 * size - 3) % art->height, art->width, 1);
        for (int x = -2 * size - y; x < 640; x += 3 * size) {
            paint(expected, row, x, y, 1);
        }
    }
    load(
        "rows: %d\nlayers: [{type: tiles, image: a.png, tile_size: %d, wrap: true, scroll: [0, -3]}]\n"
        "raster: [{rows: [0, %d], register: layer0.scroll_x, from: %d, to: %d}]",
        rows, size, rows - 1, -size, size);
    expect_everywhere(NULL, expected);
}
END_TEST

// Rows 2n and 2n + 1 show the same texels from an address n bytes past a unit's start.
START_TEST(texels_at_every_alignment) {
    static const char *const LAYERS[] = {
        "type: bitmap, image: {noise: 1, size: [90, 1], colors: 16}, wrap: true",
        "type: tiles, image: {noise: 1, size: [24, 8], colors: 4}, wrap: true",
        "type: sprites, sprites: [{image: {noise: 1, size: [64, 1], colors: 50}, x: 3, size: [64, 32]}]",
    };
    const bool in_ddr3 = _i % SETUP_COUNT == 2;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "board: %s\nrows: 32\nlayers: [{%s}]\n", _i % SETUP_COUNT == 0 ? "jr2" : "k2",
                    LAYERS[_i / SETUP_COUNT]);
    const image *expected = render(load("%s", text->str));
    g_string_append(text, "memory:\n");
    const stimulus *aligned = load_file(studio_path("scene.yaml"), NULL);
    save_bytes("texels.bin", aligned->sram + last_pair(aligned, LAYER(0, TEXELS_LO)), 128);
    for (int i = 0; i < 16; i++) {
        g_string_append_printf(text, "- {in: %s, at: %d, file: texels.bin}\n", in_ddr3 ? "ddr3" : "sram",
                               0x100000 + i * 257);
    }
    const char *memory = in_ddr3 ? "ddr3:" : "";
    const stimulus *board =
        load("%sraster: [{rows: [0, 30], every: 2, register: layer0.texels, from: %s%d, to: %s%d}]",
             text->str, memory, 0x100000, memory, 0x100000 + 15 * 257);
    const image *shown = render(board);
    ck_assert_mem_eq(shown->pixels, expected->pixels, sizeof(rgba) * 640 * 31);
    expect_pass(board);
}
END_TEST

// Each row has another pair of blend modes.
START_TEST(each_type_over_each_in_every_pair_of_modes) {
#define COLORS "colors: ['#f80', '#08f9', '#4f43', '#fffc', '#000', clear]}"
    static const char *const LAYERS[] = {
        "type: bitmap, image: {noise: 1, size: [70, 25], " COLORS,
        "type: tiles, image: {noise: 2, size: [72, 32], " COLORS,
        "type: rle, image: {noise: 3, size: [70, 25], " COLORS,
        "type: columns, wrap: true, clip: [0, 0, 70, 25], horizon: 12, columns: [[0, 64], [1, 30], [2, 99]], "
        "image: {noise: 4, size: [3, 64], " COLORS,
        "type: sprites, sprites: [{}, {x: 21}], image: {noise: 5, size: [48, 25], " COLORS,
    };
    load(
        "rows: 25\nbackdrop: '#59c'\nlayers: [{%s, scroll: [3, 0]}, {%s}]\nraster:\n"
        "- {register: layer0.blend.mode, values: [0, 1, 2, 3, 4]}\n"
        "- {register: layer1.blend.mode, values: [0, 1, 2, 3, 4], every: 5}\n"
        "registers: {layer0.blend.level: 7, layer1.blend.level: 7}",
        LAYERS[_i / 5], LAYERS[_i % 5]);
    expect_everywhere(NULL, NULL);
}
END_TEST

START_TEST(a_row_holds_4096_sprite_pixels) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) sprites = g_string_new(NULL);
    for (int i = 0; i < 256; i++) {
        g_string_append_printf(sprites, "{cell: %d, x: %d},", i, g_rand_int_range(random, 0, 625));
    }
    const stimulus *board = load(
        "rows: 16\nlayers: [{type: sprites, image: {noise: 1, size: 256, clear: 0.9}, cell_size: 16, "
        "format: 4bpp, extents: false, sprites: [%s]},"
        "{type: tiles, tileset: {noise: 2, size: 128}, grid: {noise: 3, size: [80, 2]}}]",
        sprites->str);
    expect_pass(board);
}
END_TEST

START_TEST(an_overloaded_row_is_cut_and_the_next_is_right) {
    g_autoptr(GString) sprites = g_string_new(NULL);
    for (int i = 0; i < 64; i++) {
        g_string_append(sprites, "{y: 3, size: [640, 2], transparency: 14},");
    }
    load(
        "rows: 10\nallow_overrun: true\nlayers: [{type: sprites, image: {noise: 1, size: 64}, sprites: [%s]},"
        "{type: tiles, image: {noise: 2, size: 16}, wrap: true}]",
        sprites->str);
    verdict result;
    const bool passed = cosim_run(load_file(studio_path("scene.yaml"), &SETUPS[_i]), NULL, &result);
    ck_assert_msg(passed, "%s", result.first.message);
    ck_assert_uint_eq(result.totals.overruns, 2);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("scene features");
    g_autoptr(GPtrArray) features = list_features();
    tcase_add_loop_test(studio_case(suite, "features"), feature_scene, 0, (int)MAX(features->len, 1));
    tcase_add_loop_test(studio_case(suite, "modes"), every_mode_and_canvas, 0, 12);
    TCase *pitfalls = studio_case(suite, "pitfalls");
    tcase_add_loop_test(pitfalls, sprites_at_the_edges, 0, 8);
    tcase_add_test(pitfalls, sprites_keep_their_order_within_and_across_groups);
    tcase_add_loop_test(pitfalls, every_phase_of_fine_scroll, 0, 4);
    tcase_add_loop_test(pitfalls, texels_at_every_alignment, 0, 3 * SETUP_COUNT);
    tcase_add_loop_test(pitfalls, each_type_over_each_in_every_pair_of_modes, 0, 25);
    tcase_add_test(pitfalls, a_row_holds_4096_sprite_pixels);
    tcase_add_loop_test(pitfalls, an_overloaded_row_is_cut_and_the_next_is_right, 0, SETUP_COUNT);
    return suite;
}
