// Tile layers: their pixels and their requests.
#include "model/rig.h"

enum {
    TILES_8 = WF16_TYPE_TILES | CTRL(FORMAT, WF16_FORMAT_8BPP),
    ART = 0x10001,
    MAP = 0x100,
    FLIP_H = 0x400,
    FLIP_V = 0x800,
    TURN = 0x1000,
    PRIORITY = 0x8000,
};

// Eight cells in a row show one tile in its eight orientations.
START_TEST(every_orientation_at_every_scroll) {
    const int format = _i % 4;
    const int bits = 1 << format;
    const int size = 8 << _i / 4 % 2;
    const bool sheet = _i / 8 % 2;
    const bool ddr3 = _i / 16;
    const uint32_t art = ART | (ddr3 ? WF16_IN_DDR3 : 0);
    const int tile = 301;
    const int sheet_width = 2048 / bits;
    const int per_row = sheet_width / size;
    int image[16][16];
    for (int i = 0; i < size * size; i++) {
        int u = i % size;
        int v = i / size;
        image[v][u] = dice_below(&rig->dice, 1 << bits);
        int in_sheet = (tile / per_row * size + v) * sheet_width + tile % per_row * size + u;
        poke_texel(art, sheet ? in_sheet : tile * size * size + i, bits, image[v][u]);
    }
    for (int cell = 0; cell < 8; cell++) {
        poke_word(MAP + 2 * (uint32_t)cell, tile | cell << 10);
    }
    set_layer(0, WF16_TYPE_TILES | CTRL(FORMAT, format) | CTRL(WRAP, 1) | CTRL(LAST, 1), art, 8, 1, 0);
    set(LAYER(0, TABLE_LO), MAP);
    set(LAYER(0, TILE), TILE(LARGE, size == 16) | TILE(SHEET, sheet));
    for (int y = 0; y < 17 * size; y++) {
        const int scroll = y / size - 8;
        set(LAYER(0, SCROLL_X), scroll);
        const uint32_t *pixels = draw(y);
        for (int x = 0; x < 640; x++) {
            int source = (x + scroll + 8 * size) % (8 * size);
            int flags = source / size << 10;
            int u = (flags & FLIP_H) != 0 ? size - 1 - source % size : source % size;
            int v = (flags & FLIP_V) != 0 ? size - 1 - y % size : y % size;
            int expected = (flags & TURN) != 0 && !ddr3 ? image[u][v] : image[v][u];
            assert_quietly(entry_of(pixels[x]) == expected, "pixel %d,%d", x, y);
        }
    }
}

// 8x8 tiles at 8 bpp, each all of its own number, under a map of `width` by 1.
static void set_numbered_tiles(int slot, int width, int tile_register) {
    for (uint32_t i = 0; i < 256 * 64; i++) {
        *byte_at(ART + i) = (uint8_t)(i / 64);
    }
    set_layer(slot, TILES_8, ART, width, 1, 0);
    set(LAYER(slot, TABLE_LO), MAP);
    set(LAYER(slot, TILE), tile_register);
}

START_TEST(entries_carry_a_palette_offset) {
    poke(ART, "1B");
    poke_word(MAP, 3 << 13);
    set_layer(0, WF16_TYPE_TILES | CTRL(FORMAT, WF16_FORMAT_2BPP), ART, 1, 1, 0);
    set(LAYER(0, TABLE_LO), MAP);
    assert_entries(draw(0), BACKDROP, 13, 14, 15);
    poke(MAP, "01 80 FE 00");
    poke(ART + 0x8001 * 16, "1B");
    set(LAYER(0, TILE), TILE(WIDE, 1));
    assert_entries(draw(0), BACKDROP, 0xFF, 0, 1);
    assert_stream(TABLE_OF(0), MAP / 2, MAP / 2 + 1);
}

START_TEST(map_rows_are_a_pitch_apart) {
    set_numbered_tiles(0, 1, 0);
    set(LAYER(0, HEIGHT), 3);
    set(LAYER(0, PITCH), 5);
    poke(MAP, "1 0 9 0 2 0 9 0 9 0 3 0");
    assert_entries(draw(7), 1);
    assert_entries(draw(8), 2);
    assert_entries(draw(23), 3);
    assert_entries(draw(24), BACKDROP);
}

START_TEST(tile_zero_can_go_unfetched) {
    set_numbered_tiles(0, 1, TILE(SKIP_ZERO, 1));
    poke(ART, "9");
    assert_entries(draw(0), BACKDROP);
    ck_assert_uint_eq(requests_of(TEXELS_OF(0)), 0);
    set(LAYER(0, CTRL), TILES_8 | CTRL(LAST, 1));
    assert_entries(draw(0), 0);
    set(LAYER(0, TILE), 0);
    assert_entries(draw(0), 9);
}

START_TEST(a_header_replaces_the_format_and_size) {
    poke_word(0x1000, WF16_PUT(WF16_FORMAT_4BPP, WF16_HEADER_FORMAT) | WF16_PUT(1, WF16_HEADER_LARGE));
    poke(0x1000 + 128 + 7, "12");
    poke(MAP, "0 0 1 0");
    set_layer(0, TILES_8, 0x1000, 2, 1, 0);
    set(LAYER(0, TABLE_LO), MAP);
    set(LAYER(0, TILE), TILE(HEADER, 1) | TILE(SHEET, 1));
    const uint32_t *pixels = draw(0);
    assert_entries(pixels, BACKDROP, BACKDROP);
    assert_entries(pixels + 29, BACKDROP, 1, 2, BACKDROP);
    assert_stream(TABLE_OF(0), 0x800, MAP / 2, MAP / 2 + 1);
    assert_stream(TEXELS_OF(0), 0x840, 0x841, 0x842, 0x843);
    draw(16);
    assert_stream(TABLE_OF(0), 0x800);
}

START_TEST(only_a_ddr3_map_is_read_under_cover) {
    set_layer(0, WF16_TYPE_BITMAP | CTRL(LAST, 1), 0, 8 * 14 + 7, 1, 0);
    set_numbered_tiles(1, 17, 0);
    draw(0);
    assert_stream(TABLE_OF(1), MAP / 2 + 14, MAP / 2 + 15, MAP / 2 + 16);
    set_long(LAYER(1, TABLE_LO), WF16_IN_DDR3);
    draw(0);
    assert_stream(TABLE_OF(1), WF16_IN_DDR3, WF16_IN_DDR3 + 1, WF16_IN_DDR3 + 2);
}

START_TEST(a_meta_tile_is_looked_up_once_a_cell) {
    const uint32_t side = 2U << _i;
    for (uint32_t i = 0; i < 3 * side * side; i++) {
        poke_word(0x400 + 2 * i, (int)(100 + i));
    }
    poke(MAP, "2 0 1 0");
    set_numbered_tiles(0, 2, TILE(META, 1 + _i));
    set(LAYER(0, META_LO), 0x400);
    set(LAYER(0, SCROLL_X), 8 * (int)side - 1);
    const uint32_t *pixels = draw(8);
    if (side == 2) {
        assert_entries(pixels, 111, 106);
        assert_stream(TABLE_OF(0), 0x80, 0x200 + 11, 0x81, 0x200 + 6, 0x200 + 7);
    } else {
        assert_entries(pixels, 139, 120);
        assert_stream(TABLE_OF(0), 0x80, 0x200 + 39, 0x81, 0x200 + 20, 0x200 + 21, 0x200 + 22, 0x200 + 23);
    }
}

START_TEST(animation_steps_through_an_aligned_cycle) {
    static const int expected[2][10] = {{14, 14, 15, 15, 12, 12, 13, 13, 14, 14},
                                        {14, 14, 15, 15, 8, 8, 9, 9, 10, 10}};
    poke(MAP, "0D 0 0E 0");
    set_numbered_tiles(0, 2, 0);
    set(LAYER(0, SCROLL_X), 7);
    set(LAYER(0, ANIMATE), 1 | WF16_PUT(1 + _i, WF16_LAYER_ANIMATE_CYCLE));
    set(LAYER(0, ANIMATE_FIRST), 14);
    for (int frame = 0; frame < 10; frame++) {
        assert_entries(draw(0), 13, expected[_i][frame]);
    }
    set(CONTROL(ARM), 9);
    assert_entries(draw(0), 13, 14);
}

START_TEST(priority_lifts_chosen_colours_over_a_layer_between) {
    set_numbered_tiles(0, 2, TILE(PRIORITY, WF16_PRIORITY_LIFTED));
    set_numbered_tiles(2, 2, TILE(PRIORITY, WF16_PRIORITY_REST));
    set(LAYER(0, LIFT), 1 << 2 | 1);
    set(LAYER(2, LIFT), 1 << 2 | 1);
    poke(ART, "0 1 2 10");
    poke_word(MAP, PRIORITY);
    poke(0, "77");
    set_layer(1, WF16_TYPE_BITMAP | CTRL(FORMAT, WF16_FORMAT_8BPP) | CTRL(WRAP, 1), 0, 1, 1, 0);
    const uint32_t *pixels = draw(0);
    assert_entries(pixels, 0x77, 0x77, 2, 0x10);
    assert_entries(pixels + 8, 0x77, 0x77, 0x77, 0x77);
    set(LAYER(0, CTRL), 0);
    set(LAYER(1, CTRL), 0);
    pixels = draw(0);
    assert_entries(pixels, BACKDROP, 1, BACKDROP, BACKDROP);
    assert_entries(pixels + 8, BACKDROP, 1, 2, 0x10);
    set(LAYER(2, TILE), TILE(PRIORITY, WF16_PRIORITY_LIFTED));
    poke_word(MAP, 0);
    draw(0);
    ck_assert_uint_eq(requests_of(TEXELS_OF(2)), 0);
}

START_TEST(a_flipped_tile_is_read_backwards) {
    poke_word(MAP, FLIP_H);
    set_layer(0, WF16_TYPE_TILES | CTRL(FORMAT, WF16_FORMAT_4BPP), 0x1001, 1, 1, 0);
    set(LAYER(0, TABLE_LO), MAP);
    draw(0);
    assert_stream(TEXELS_OF(0), 0x802, 0x801, 0x800);
    set(LAYER(0, SCROLL_X), 2);
    draw(0);
    assert_stream(TEXELS_OF(0), 0x801, 0x800);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("tiles");
    TCase *tests = rig_case(suite);
    tcase_add_loop_test(tests, every_orientation_at_every_scroll, 0, 32);
    tcase_add_test(tests, entries_carry_a_palette_offset);
    tcase_add_test(tests, map_rows_are_a_pitch_apart);
    tcase_add_test(tests, tile_zero_can_go_unfetched);
    tcase_add_test(tests, a_header_replaces_the_format_and_size);
    tcase_add_test(tests, only_a_ddr3_map_is_read_under_cover);
    tcase_add_loop_test(tests, a_meta_tile_is_looked_up_once_a_cell, 0, 2);
    tcase_add_loop_test(tests, animation_steps_through_an_aligned_cycle, 0, 2);
    tcase_add_test(tests, priority_lifts_chosen_colours_over_a_layer_between);
    tcase_add_test(tests, a_flipped_tile_is_read_backwards);
    return suite;
}
