// What the model shows of a packed layer is its art, rounded.
#include <string.h>

#include "studio.h"
#include "wf16.h"

static const char *const MEMORIES[] = {"sram", "ddr3"};

static const struct {
    uint32_t colors;
    bool holes;
    uint32_t format;
} DEPTHS[] = {
    {1, true, WF16_FORMAT_1BPP},    {2, false, WF16_FORMAT_1BPP},  {2, true, WF16_FORMAT_2BPP},
    {4, false, WF16_FORMAT_2BPP},   {4, true, WF16_FORMAT_4BPP},   {15, true, WF16_FORMAT_4BPP},
    {16, false, WF16_FORMAT_4BPP},  {16, true, WF16_FORMAT_8BPP},  {255, true, WF16_FORMAT_8BPP},
    {256, false, WF16_FORMAT_8BPP}, {256, true, WF16_FORMAT_4444}, {3000, false, WF16_FORMAT_4444},
};

enum { ALL_DEPTHS = G_N_ELEMENTS(DEPTHS), INDEXED_DEPTHS = ALL_DEPTHS - 2 };

#define BLUE "backdrop: '#00f'\n"

static image *painted(const image *art, int x, int y, double opacity) {
    image *expected = screen();
    for (uint32_t i = 0; i < expected->width * expected->height; i++) {
        expected->pixels[i].b = 255;
    }
    paint(expected, art, x, y, opacity);
    return expected;
}

START_TEST(bitmaps_take_the_smallest_depth) {
    const image *art = save_art("a.png", noise(101, 67, DEPTHS[_i / 2].colors, DEPTHS[_i / 2].holes, 1));
    const stimulus *board =
        load(BLUE "layers: [{type: bitmap, image: a.png, scroll: [-9, 5], memory: %s}]", MEMORIES[_i % 2]);
    ck_assert_uint_eq(LAYER_FIELD(board, 0, CTRL, FORMAT), DEPTHS[_i / 2].format);
    ck_assert_uint_eq(last_pair(board, LAYER(0, TEXELS_LO)), _i % 2 == 0 ? 0x10000 : WF16_IN_DDR3);
    expect_picture(board, painted(art, 9, -5, 1), 0);
}
END_TEST

START_TEST(tiles_and_rle_show_every_depth) {
    static const char *const KINDS[] = {"tiles", "tiles, tile_size: 16, header: true", "tiles, sheet: true",
                                        "rle"};
    const image *art = save_art("a.png", noise(320, 64, DEPTHS[_i / 2].colors, DEPTHS[_i / 2].holes, 2));
    const image *expected = painted(art, -3, 7, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        const stimulus *board =
            load(BLUE "rows: 80\nlayers: [{type: %s, image: a.png, scroll: [3, -7], memory: %s}]", KINDS[i],
                 MEMORIES[_i % 2]);
        ck_assert_uint_eq(LAYER_FIELD(board, 0, CTRL, FORMAT),
                          i == 3 ? WF16_FORMAT_8BPP : DEPTHS[_i / 2].format);
        expect_picture(board, expected, 0);
    }
}
END_TEST

START_TEST(five_bit_channels_are_kept) {
    image *art = blank(33, 1);
    image *expected = painted(art, 0, 0, 1);
    for (uint32_t x = 0; x < 32; x++) {
        const uint8_t level = (uint8_t)(x << 3 | x >> 2);
        expected->pixels[x] = art->pixels[x] = (rgba){level, (uint8_t)~level, 0, 255};
    }
    save_art("a.png", art);
    expect_picture(load(BLUE "layers: [{type: bitmap, image: a.png, format: 5551}]"), expected, 0);
}
END_TEST

START_TEST(transparency_multiplies_the_arts_own) {
    static const char *const KINDS[] = {"bitmap", "bitmap, format: 4444", "tiles", "rle"};
    image *art = noise(64, 32, 6, true, 3);
    for (uint32_t i = 0; _i % 2 == 1 && i < 64 * 32; i++) {
        art->pixels[i].a = (uint8_t)i;
    }
    save_art("a.png", art);
    for (int t = 0; t <= 15; t += 5) {
        expect_picture(
            load(BLUE "rows: 40\nlayers: [{type: %s, image: a.png, transparency: %d}]", KINDS[_i / 2], t),
            painted(art, 0, 0, (15 - t) / 15.0), 1);
    }
}
END_TEST

// Cells in the notation of a grid, with the flip and the quarter turns that each stands for.
static const struct {
    const char *letters;
    uint32_t flip, turns;
} ORIENTATIONS[] = {{"", 0, 0},   {"h", 1, 0},  {"v", 2, 0}, {"hv", 3, 0},
                    {"th", 0, 1}, {"tv", 0, 3}, {"t", 2, 1}, {"thv", 1, 1}};

START_TEST(tiles_of_any_size_in_every_orientation) {
    static const struct {
        uint32_t size, meta;
        const char *keys;
    } SIZES[] = {{8, 0, ""},           {16, 0, ""},         {24, 0, ""},           {32, 1, ""},
                 {48, 0, ""},          {64, 2, ""},         {32, 0, "meta: none"}, {16, 1, "meta: 2x2"},
                 {32, 2, "meta: 4x4"}, {64, 2, "entry: 32"}};
    const uint32_t size = SIZES[_i / 2].size;
    const image *sheet = save_art("a.png", noise(2 * size, size, 11, true, 4));
    image *whole = blank(9 * size, 2 * size);
    g_autoptr(GString) grid = g_string_new(NULL);
    for (uint32_t row = 0; row < 2; row++) {
        g_string_append(grid, "'.");
        for (uint32_t i = 0; i < G_N_ELEMENTS(ORIENTATIONS); i++) {
            g_string_append_printf(grid, " %u%s", row, ORIENTATIONS[i].letters);
            paste(whole,
                  oriented(cropped(sheet, row * size, 0, size, size), ORIENTATIONS[i].flip,
                           ORIENTATIONS[i].turns),
                  (int)((i + 1) * size), (int)(row * size));
        }
        g_string_append(grid, "',");
    }
    const stimulus *board =
        load(BLUE "layers: [{type: tiles, tileset: a.png, tile_size: %u, grid: [%s], memory: %s, %s}]", size,
             grid->str, MEMORIES[_i % 2], SIZES[_i / 2].keys);
    ck_assert_uint_eq(LAYER_FIELD(board, 0, TILE, META), SIZES[_i / 2].meta);
    expect_picture(board, painted(whole, 0, 0, 1), 0);
}
END_TEST

START_TEST(oblong_tiles_wrap) {
    const image *art = save_art("a.png", noise(72, 32, 9, false, 5));
    image *expected = screen();
    for (int i = 0; i < 10 * 16; i++) {
        paint(expected, art, i % 10 * 72 - 5, i / 10 * 32 - 2, 1);
    }
    expect_picture(
        load("layers: [{type: tiles, image: a.png, tile_size: [24, 16], wrap: true, scroll: [720005, -30]}]"),
        expected, 0);
}
END_TEST

START_TEST(turned_copies_are_stored_only_in_ddr3) {
    const image *tile = noise(8, 8, 3, true, 6);
    image *art = blank(64, 8);
    for (uint32_t i = 0; i < 8; i++) {
        paste(art, oriented(tile, i % 2, i / 2), (int)i * 8, 0);
    }
    save_art("a.png", art);
    const stimulus *board =
        load("layers: [{type: tiles, image: a.png, memory: %s, map_memory: sram}]", MEMORIES[_i]);
    uint32_t highest = 0;
    for (uint32_t i = 0; i < 8; i++) {
        highest = MAX(highest, board->sram[last_pair(board, LAYER(0, TABLE_LO)) + 2 * i]);
    }
    ck_assert_uint_eq(highest + 1, _i == 0 ? 1 : 2);
}
END_TEST

START_TEST(palettes_keep_the_depth_small) {
    static const struct {
        uint32_t palettes, colors, format, wide;
    } CASES[] = {{4, 15, WF16_FORMAT_4BPP, 0},
                 {16, 15, WF16_FORMAT_4BPP, 1},
                 {17, 15, WF16_FORMAT_8BPP, 0},
                 {60, 3, WF16_FORMAT_2BPP, 1},
                 {4, 1, WF16_FORMAT_1BPP, 0}};
    image *art = blank(8 * CASES[_i].palettes, 8);
    for (uint32_t i = 0; i < CASES[_i].palettes; i++) {
        paste(art, noise(8, 8, CASES[_i].colors, true, i), (int)i * 8, 0);
    }
    save_art("a.png", art);
    const stimulus *board = load(BLUE "layers: [{type: tiles, image: a.png}]");
    ck_assert_uint_eq(LAYER_FIELD(board, 0, CTRL, FORMAT), CASES[_i].format);
    ck_assert_uint_eq(LAYER_FIELD(board, 0, TILE, WIDE), CASES[_i].wide);
    expect_picture(board, painted(art, 0, 0, 1), 0);
}
END_TEST

START_TEST(entries_widen_after_1024_tiles) {
    const image *art = save_art("a.png", noise(_i == 0 ? 256 : 328, _i == 0 ? 256 : 200, 15, true, 7));
    const stimulus *board = load(BLUE "layers: [{type: tiles, image: a.png}]");
    ck_assert_uint_eq(LAYER_FIELD(board, 0, TILE, WIDE), (uint32_t)_i);
    expect_picture(board, painted(art, 0, 0, 1), 0);
}
END_TEST

START_TEST(animations_step_or_are_noted) {
    const image *sheet = save_art("a.png", noise(160, 8, 7, true, 8));
    const stimulus *board = load(
        BLUE
        "frames: %d\nrows: 8\nlayers: [{type: tiles, tileset: a.png, grid: ['0 2h 6 14 16 19'], "
        "animations: [{tiles: [0, 1], hold: 2}, {tiles: [2, 3, 4, 5], hold: 2}, {tiles: [14, 15], hold: 4},"
        "{tiles: [6, 7, 8, 9, 10, 11, 12, 13], hold: 2}, {tiles: [16, 17, 18], hold: 2}]}]",
        _i + 1);
    const uint32_t step = (uint32_t)_i / 2;
    const uint32_t shown[] = {step % 2, 2 + step % 4, 6 + step % 8, 14 + step / 2 % 2, 16, 19};
    image *whole = blank(48, 8);
    for (uint32_t i = 0; i < G_N_ELEMENTS(shown); i++) {
        paste(whole, oriented(cropped(sheet, shown[i] * 8, 0, 8, 8), i == 1, 0), (int)i * 8, 0);
    }
    expect_picture(board, painted(whole, 0, 0, 1), 0);
    ck_assert_uint_eq(board->notes->len, 1);
    ck_assert_ptr_nonnull(strstr(board->notes->pdata[0], "1 of this layer's 5 animations, such as tile 16"));
}
END_TEST

START_TEST(priority_lifts_chosen_colours_of_chosen_tiles) {
    const stimulus *board = load(
        "layers:\n"
        "- &tree {type: tiles, priority: lifted, priority_tiles: [1], lift: ['#0f0'], grid: ['0 1'],\n"
        "         tileset: {rows: [gggr, rrgr], colors: {g: '#0f0', r: '#f00'}, scale: 4}}\n"
        "- {type: bitmap, image: {rows: [f], scale: [16, 4]}}\n"
        "- {<<: *tree, priority: rest}\n");
    expect_picture(board,
                   render(load("layers: [{type: bitmap, image: {rows: [ffgf, rrgr], colors: {g: '#0f0', r: "
                               "'#f00'}, scale: 4}}]")),
                   0);
    ck_assert_uint_eq(last_pair(board, LAYER(0, TABLE_LO)), last_pair(board, LAYER(2, TABLE_LO)));
    ck_assert_uint_eq(last_pair(board, LAYER(0, TEXELS_LO)), last_pair(board, LAYER(2, TEXELS_LO)));
}
END_TEST

START_TEST(columns_scale_their_textures) {
    const image *art = save_art("a.png", noise(300, 64, DEPTHS[_i / 2].colors, DEPTHS[_i / 2].holes, 9));
    const stimulus *board = load(BLUE
                                 "frames: 2\nlayers: [{type: columns, image: a.png, horizon: 76, memory: %s, "
                                 "tables: [[[0, 9], [0, 9], [0, 9]], [[299, 4], [5, 0], [7, 11]]]}]",
                                 MEMORIES[_i % 2]);
    static const uint32_t SHORT[] = {0, 16, 32, 47, 63};
    static const uint32_t TALL[] = {0, 6, 11, 17, 23, 29, 34, 40, 46, 52, 57};
    image *whole = blank(3, 11);
    for (uint32_t i = 0; i < 11; i++) {
        *image_at(whole, 0, 3 + i % 5) = *image_at(art, 299, SHORT[i % 5]);
        *image_at(whole, 2, i) = *image_at(art, 7, TALL[i]);
    }
    expect_picture(board, painted(whole, 0, 71, 1), 0);
}
END_TEST

START_TEST(pictures_take_turns_and_layers_move) {
    const image *arts[] = {save_art("a.png", noise(40, 30, 5, true, 10)),
                           save_art("b.png", noise(40, 30, 9, true, 11))};
    const int frame = _i / 2;
    const int time = MIN(frame, 4);
    const stimulus *board =
        load(BLUE
             "frames: %d\nlayers: [{type: %s, images: [a.png, b.png], hold: 2, velocity: [0, -3], "
             "motion: [{clip: [0, 0, 10, 99]}, {frame: 4, scroll: [8, 0], clip: [0, 0, 18, 99], "
             "transparency: 12}]}]",
             frame + 1, _i % 2 == 0 ? "bitmap" : "rle");
    const uint32_t gone = 2 * (uint32_t)time;
    expect_picture(
        board, painted(cropped(arts[frame / 2 % 2], gone, 0, 10 + gone, 30), 0, 3 * frame, 1 - time / 5.0),
        1);
}
END_TEST

START_TEST(memory_is_shared_out) {
    const stimulus *board = load(
        "memory: [{at: $20000, size: 16, fill: 7}]\n"
        "layers:\n"
        "- {type: bitmap, image: {noise: 1, size: 1000, colors: 200}}\n"
        "- {type: bitmap, image: {noise: 2, size: 1000, colors: 200}, memory: sram}\n"
        "- {type: bitmap, image: {noise: 3, size: 8}}\n"
        "- {type: tiles, tileset: {noise: 4, size: 16}, grid: {noise: 1, size: 1024}}\n");
    ck_assert_uint_eq(last_pair(board, LAYER(0, TEXELS_LO)), WF16_IN_DDR3);
    ck_assert_uint_eq(last_pair(board, LAYER(1, TEXELS_LO)), 0x20010);
    ck_assert_uint_eq(last_pair(board, LAYER(2, TEXELS_LO)), 0x10000);
    ck_assert_uint_eq(last_pair(board, LAYER(3, TEXELS_LO)), 0x10020);
    ck_assert_uint_eq(last_pair(board, LAYER(3, TABLE_LO)), WF16_IN_DDR3 + (7U << 24));
    ck_assert_uint_eq(board->sram[0x2000F], 7);
}
END_TEST

START_TEST(tiles_that_spill_into_ddr3_still_turn) {
    const image *tile = save_art("a.png", noise(8, 8, 3, true, 12));
    const stimulus *board = load(BLUE
                                 "memory: [{at: 0, size: $200000, fill: 0}]\n"
                                 "layers: [{type: tiles, tileset: a.png, grid: ['0 0th']}]");
    image *expected = painted(tile, 0, 0, 1);
    paint(expected, oriented(tile, 0, 1), 8, 0, 1);
    expect_picture(board, expected, 0);
}
END_TEST

START_TEST(bare_images_take_the_options) {
    const image *art = save_art("Art.PNG", noise(700, 500, 40, true, 13));
    const scene_options options = {.frames = 3, .scroll_x = 11, .scroll_y = -4, .memory = MEMORY_DDR3};
    const stimulus *board = load_file(studio_path("Art.PNG"), &options);
    image *expected = screen();
    paint(expected, art, -11, 4, 1);
    expect_picture(board, expected, 0);
    ck_assert_str_eq(board->name, "Art");
    ck_assert_uint_eq(board->frames, 3);
    ck_assert_uint_eq(last_pair(board, LAYER(0, TEXELS_LO)), WF16_IN_DDR3);
    ck_assert_str_eq(board->inputs->pdata[0], studio_path("Art.PNG"));
}
END_TEST

START_TEST(a_maps_offset_and_opacity_stay) {
    static const char MAP[] =
        "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
        "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='a.png'/></tileset>"
        "<layer name='Under' width='2' height='1'><data encoding='csv'>2,2</data></layer>"
        "<layer name='Over' width='2' height='1' offsetx='20' offsety='9' opacity='0.6'><data "
        "encoding='csv'>1,2</data></layer></map>";
    const image *art = save_art("a.png", noise(16, 8, 5, true, 14));
    save_bytes("level.tmx", MAP, strlen(MAP));
    expect_picture(
        load(BLUE "layers: [{type: tiles, map: level.tmx, layer: Over, scroll: [3, 5], transparency: 5}]"),
        painted(art, 17, 4, 0.4), 1);
}
END_TEST

START_TEST(ready_packed_data_is_loaded_unchanged) {
    static const uint8_t TILES[16] = {[8] = 0xF0, 0xF0, 0xF0, 0xF0};
    save_bytes("tiles.bin", TILES, sizeof TILES);
    save_bytes("map.bin", (const uint8_t[]){0, 0, 1, 0x24}, 4);
    save_bytes("palette.bin", (const uint8_t[]){0, 0, 0, 0, 0, 0, 0xFF, 0x0F}, 8);
    save_bytes("rle.bin", (const uint8_t[]){8, 0, 8, 0, 8, 0, 8, 0, 12, 0, 4, 3}, 12);
    static const char *const LAYERS[] = {
        "type: tiles, texels: tiles.bin, table: map.bin, size: [2, 1], format: 1bpp, palette: palette.bin",
        "type: bitmap, texels: tiles.bin, size: [4, 12], format: 1bpp, palette: [clear, '#fff'], scroll: "
        "[-12, 8]",
        "type: rle, table: rle.bin, size: [16, 4], palette: palette.bin",
        "type: sprites, texels: tiles.bin, palette: palette.bin, sprites: [{x: 8, flip: h, registers: "
        "{image: 1, color.index: 3}}]",
    };
    expect_picture(load("layers: [{%s}]", LAYERS[_i]),
                   render(load("layers: [{type: bitmap, image: {rows: [...f], scale: 4}}]")), 0);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("scene layers");
    TCase *tests = studio_case(suite, "layers");
    tcase_add_loop_test(tests, bitmaps_take_the_smallest_depth, 0, 2 * ALL_DEPTHS);
    tcase_add_loop_test(tests, tiles_and_rle_show_every_depth, 0, 2 * INDEXED_DEPTHS);
    tcase_add_test(tests, five_bit_channels_are_kept);
    tcase_add_loop_test(tests, transparency_multiplies_the_arts_own, 0, 8);
    tcase_add_loop_test(tests, tiles_of_any_size_in_every_orientation, 0, 20);
    tcase_add_test(tests, oblong_tiles_wrap);
    tcase_add_loop_test(tests, turned_copies_are_stored_only_in_ddr3, 0, 2);
    tcase_add_loop_test(tests, palettes_keep_the_depth_small, 0, 5);
    tcase_add_loop_test(tests, entries_widen_after_1024_tiles, 0, 2);
    tcase_add_loop_test(tests, animations_step_or_are_noted, 0, 17);
    tcase_add_test(tests, priority_lifts_chosen_colours_of_chosen_tiles);
    tcase_add_loop_test(tests, columns_scale_their_textures, 0, 2 * INDEXED_DEPTHS);
    tcase_add_loop_test(tests, pictures_take_turns_and_layers_move, 0, 12);
    tcase_add_test(tests, memory_is_shared_out);
    tcase_add_test(tests, tiles_that_spill_into_ddr3_still_turn);
    tcase_add_test(tests, bare_images_take_the_options);
    tcase_add_test(tests, a_maps_offset_and_opacity_stay);
    tcase_add_loop_test(tests, ready_packed_data_is_loaded_unchanged, 0, 4);
    return suite;
}
