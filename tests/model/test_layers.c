// Bitmaps, RLE and columns: their pixels and their requests.
#include "model/rig.h"

enum {
    BITMAP_8 = WF16_TYPE_BITMAP | CTRL(FORMAT, WF16_FORMAT_8BPP),
    COLUMNS_8 = WF16_TYPE_COLUMNS | CTRL(FORMAT, WF16_FORMAT_8BPP),
};

START_TEST(the_leftmost_texel_is_in_the_highest_bits) {
    poke(0x101, "B4 1E");
    set_layer(0, WF16_TYPE_BITMAP | CTRL(FORMAT, WF16_FORMAT_1BPP), 0x101, 8, 4, 0);
    assert_entries(draw(0), 1, BACKDROP, 1, 1, BACKDROP, 1, BACKDROP, BACKDROP);
    set(LAYER(0, CTRL), WF16_TYPE_BITMAP | CTRL(FORMAT, WF16_FORMAT_2BPP) | CTRL(LAST, 1));
    assert_entries(draw(1), 2, 3, 1, 0, 0, 1, 3, 2, BACKDROP);
    set(LAYER(0, CTRL), WF16_TYPE_BITMAP | CTRL(FORMAT, WF16_FORMAT_4BPP));
    assert_entries(draw(2), 0xB, 4, 1, 0xE);
    assert_stream(TEXELS_OF(0), 0x80, 0x81, 0x82);
}

START_TEST(direct_colours_widen_and_have_their_own_empty) {
    const int alias = 2 * _i;
    poke(0x100, "23 01 56 F4 21 7C");
    set_layer(0, WF16_TYPE_BITMAP | CTRL(FORMAT, WF16_FORMAT_4444 + alias), 0x101, 3, 4, 0);
    ck_assert_mem_eq(draw(0), ((uint32_t[]){0x112233, 0xFF0000, 0xCC2211}), 12);
    set(LAYER(0, CTRL), WF16_TYPE_BITMAP | CTRL(FORMAT, WF16_FORMAT_4444 + alias) | CTRL(LAST, 1));
    ck_assert_uint_eq(draw(1)[1], 0x445566);
    set(LAYER(0, CTRL), WF16_TYPE_BITMAP | CTRL(FORMAT, WF16_FORMAT_5551 + alias));
    ck_assert_mem_eq(draw(2), ((uint32_t[]){0x004A18, 0xFF0000, 0xFF0808}), 12);
}

START_TEST(bitmaps_start_at_any_byte_and_wrap_with_the_memory) {
    const int bits = 1 << _i % 4;
    const uint32_t end = _i < 4 ? WF16_SRAM_SIZE : WF16_IN_DDR3 + WF16_DDR3_SIZE;
    int texels[200];
    for (uint32_t start = end - 34; start <= end; start++) {
        for (int i = 0; i < 200; i++) {
            texels[i] = dice_below(&rig->dice, 1 << bits);
            poke_texel(start, i, bits, texels[i]);
        }
        set_layer(0, WF16_TYPE_BITMAP | CTRL(FORMAT, _i % 4) | CTRL(LAST, 1), start, 200, 1, 0);
        for (int scroll = 0; scroll < 9; scroll++) {
            set(LAYER(0, SCROLL_X), scroll);
            const uint32_t *pixels = draw(0);
            for (int x = 0; x + scroll < 200; x++) {
                assert_quietly(entry_of(pixels[x]) == texels[x + scroll], "from $%X, scroll %d, x %d", start,
                               scroll, x);
            }
        }
    }
}

START_TEST(scroll_is_signed_and_wraps_at_any_size) {
    poke(0, "1 2 3 0 4 5 6");
    set_layer(0, BITMAP_8, 0, 3, 2, 4);
    set(LAYER(0, SCROLL_X), -1);
    set(LAYER(0, SCROLL_Y), -1);
    assert_entries(draw(0), BACKDROP, BACKDROP);
    assert_entries(draw(2), BACKDROP, 4, 5, 6, BACKDROP);
    assert_entries(draw(3), BACKDROP, BACKDROP);
    set(LAYER(0, CTRL), BITMAP_8 | CTRL(WRAP, 1));
    assert_entries(draw(0), 6, 4, 5, 6, 4);
    set(LAYER(0, SCROLL_X), 32767);
    assert_entries(draw(1), 2, 3, 1, 2);
    set(LAYER(0, WIDTH), 0);
    assert_entries(draw(2), BACKDROP);
}

START_TEST(low_resolution_doubles_inside_a_window_of_canvas_pixels) {
    poke(0, "1 2 3 4 5 6 7 8");
    set_layer(0, BITMAP_8 | CTRL(LOWRES, 1) | CTRL(CLIP, 1), 0, 4, 4, 4);
    set(LAYER(0, CLIP_LEFT), 1);
    set(LAYER(0, CLIP_RIGHT), 5);
    set(LAYER(0, CLIP_TOP), 1);
    set(LAYER(0, CLIP_BOTTOM), 3);
    assert_entries(draw(0) + 1, BACKDROP);
    assert_entries(draw(1), BACKDROP, 1, 2, 2, 3, BACKDROP);
    assert_entries(draw(2), BACKDROP, 5, 6, 6, 7, BACKDROP);
    assert_entries(draw(3) + 1, BACKDROP);
    ck_assert_uint_eq(requests_of(TEXELS_OF(0)), 0);
    set(WF16_GLOBAL_MODE, WF16_PUT(WF16_CANVAS_HALF, WF16_GLOBAL_MODE_CANVAS));
    assert_entries(draw(1), BACKDROP, 6, 7, 8);
}

START_TEST(covered_pixels_are_not_fetched) {
    memset(rig->sram, 1, 640);
    for (int slot = 0; slot < 4; slot++) {
        set_layer(slot, BITMAP_8, 0, 640, 480, 0);
    }
    draw(0);
    ck_assert_uint_eq(requests_of(TEXELS_OF(0)), 320);
    ck_assert_uint_eq(requests_of(TEXELS_OF(1)) + requests_of(TEXELS_OF(2)) + requests_of(TEXELS_OF(3)), 0);
    set(LAYER(0, WIDTH), 320);
    draw(1);
    ck_assert_uint_eq(requests_of(TEXELS_OF(1)), 160);
    ck_assert_uint_eq(rig->requests.streams[TEXELS_OF(1)].units[0], 160);

    wf16_statistics statistics;
    wf16_row_statistics(&rig->core, &rig->memory, &statistics);
    const wf16_traffic expected = {
        .lookups = 320, .requests = 160, .requests_in_full = 320, .bytes = 320, .bytes_in_full = 640};
    ck_assert_mem_eq(&statistics.traffic[TEXELS_OF(1)], &expected, sizeof expected);
    ck_assert(statistics.layers[319] == 1 && statistics.layers[320] == 2);
}

START_TEST(the_cache_holds_64_bytes_for_one_row) {
    const uint32_t memory = _i == 0 ? 0 : WF16_IN_DDR3;
    const uint32_t units = _i == 0 ? 32 : 4;
    set_layer(0, BITMAP_8 | CTRL(WRAP, 1), memory, 64, 1, 0);
    draw(0);
    draw(1);
    ck_assert_uint_eq(requests_of(TEXELS_OF(0)), units);
    // One more unit shares a line with unit 1, so both miss on each of the later passes.
    set(LAYER(0, WIDTH), 65);
    draw(2);
    ck_assert_uint_eq(requests_of(TEXELS_OF(0)), units + 1 + 2 * 8 + 1);
    ck_assert_uint_eq(rig->requests.streams[TEXELS_OF(0)].units[units + 1], memory + 1);
}

// Columns can ask for any texture, so they make a stream of scattered units.
START_TEST(the_cache_index_folds_the_unit_number) {
    const bool ddr3 = _i;
    const int index_bits = ddr3 ? 2 : 5;
    uint32_t held[32] = {0};
    uint32_t expected[640];
    size_t count = 0;
    int textures[40];
    for (int i = 0; i < 40; i++) {
        textures[i] = dice_between(&rig->dice, 1, 0x7FFF);
    }
    for (uint32_t x = 0; x < 640; x++) {
        const int texture = textures[dice_below(&rig->dice, ddr3 ? 8 : 40)];
        poke_word(4 * x, texture);
        poke_word(4 * x + 2, 1);
        const uint32_t unit = 64 * (uint32_t)texture / (ddr3 ? 16 : 2);
        uint32_t index = 0;
        for (int bit = 0; bit < (ddr3 ? 12 : 20); bit++) {
            index ^= (unit >> bit & 1U) << bit % index_bits;
        }
        expected[count] = unit | (ddr3 ? WF16_IN_DDR3 : 0);
        count += held[index] != unit;
        held[index] = unit;
    }
    set_layer(0, COLUMNS_8, ddr3 ? WF16_IN_DDR3 : 0, 640, 0, 0);
    draw(0);
    check_stream(TEXELS_OF(0), expected, count, __LINE__);
}

START_TEST(jr2_has_four_slots_and_one_memory) {
    rig_reset(WF16_JR2);
    poke(2, "7 0");
    set_layer(3, BITMAP_8, WF16_IN_DDR3 + 2, 2, 1, 0);
    set_layer(4, BITMAP_8 | CTRL(LAST, 1), 0, 9, 1, 0);
    assert_entries(draw(0), 7, BACKDROP);
    assert_stream(TEXELS_OF(3), 1);
}

static void set_rle(uint32_t pointer, int ctrl, int width) {
    poke(pointer, "04 00 0D 00  03 11 82 22 33 01 00 00 44  00 55");
    set_layer(0, WF16_TYPE_RLE | ctrl, 0, width, 2, 0);
    set_long(LAYER(0, TABLE_LO), pointer + 1);
}

START_TEST(rle_decodes_runs_and_literals) {
    set_rle(0x100, 0, 200);
    const uint32_t *pixels = draw(0);
    assert_entries(pixels, 0x11, 0x11, 0x11, 0x22, 0x33, BACKDROP, 0x44);
    assert_entries(pixels + 133, 0x44, 0x55);
    assert_entries(draw(1) + 127, 0x55, BACKDROP);
    set(LAYER(0, CTRL), WF16_TYPE_RLE | CTRL(LOWRES, 1));
    set(LAYER(0, SCROLL_X), 2);
    assert_entries(draw(0), 0x11, 0x11, 0x22, 0x22, 0x33, 0x33, BACKDROP);
}

START_TEST(rle_reads_ahead_on_each_pass_even_when_covered) {
    set_rle(0x100, CTRL(WRAP, 1) | CTRL(CLIP, 1), 5);
    set(LAYER(0, SCROLL_X), 3);
    set(LAYER(0, CLIP_RIGHT), 3);
    set(LAYER(0, CLIP_BOTTOM), 9);
    assert_entries(draw(0), 0x22, 0x33, 0x11, BACKDROP);
    assert_stream(TABLE_OF(0), 0x80, 0x82, 0x83, 0x84, 0x85, 0x86, 0x87, 0x88, 0x82, 0x83, 0x84, 0x85, 0x86);
    ck_assert_uint_eq(requests_of(TEXELS_OF(0)), 0);

    set_layer(0, BITMAP_8 | CTRL(LAST, 1), 0, 640, 480, 0);
    set_layer(1, WF16_TYPE_RLE, 0, 1, 1, 0);
    set_long(LAYER(1, TABLE_LO), WF16_IN_DDR3);
    draw(0);
    assert_stream(TABLE_OF(1), WF16_IN_DDR3, WF16_IN_DDR3 + 1, WF16_IN_DDR3 + 2, WF16_IN_DDR3 + 3);
}

START_TEST(a_stream_that_no_row_could_finish_is_capped) {
    memset(rig->sram, 0x01, 0x40000);
    set_layer(0, WF16_TYPE_RLE, 0, 65535, 1, 0);
    set(LAYER(0, SCROLL_X), 60000);
    assert_entries(draw(0) + 639, 1);
    ck_assert_uint_eq(requests_of(TABLE_OF(0)), WF16_STREAM_LIMIT);
    ck_assert_uint_eq(rig->requests.streams[TABLE_OF(0)].units[WF16_STREAM_LIMIT - 1],
                      0x80 + WF16_STREAM_LIMIT - 2);
}

// The texture rows that a ray caster's unrolled wall routines show, about a horizon at row 76.
static const struct {
    int height, start, first_row, rows, listed, texels[17];
} walls[] = {
    {4, 0x8000, 74, 5, 5, {0, 16, 32, 47, 63}},
    {11, 0x8000, 71, 11, 11, {0, 6, 11, 17, 23, 29, 34, 40, 46, 52, 57}},
    {16, 0x8000, 68, 17, 17, {0, 4, 8, 12, 16, 20, 24, 28, 32, 35, 39, 43, 47, 51, 55, 59, 63}},
    {96, 0x8000, 28, 97, 12, {0, 1, 1, 2, 3, 3, 4, 5, 5, 6, 7, 7}},
    {413, 0, 0, 413 - 130, 10, {19, 19, 20, 20, 20, 20, 20, 20, 21, 21}},
};

START_TEST(columns_reproduce_the_wall_listings) {
    for (uint32_t v = 0; v < 64; v++) {
        *byte_at(0x1000 + 3 * 64 + v) = (uint8_t)(100 + v);
    }
    poke_word(0, 3);
    poke_word(2, walls[_i].height);
    set_layer(0, COLUMNS_8, 0x1000, 1, 0, 0);
    set(LAYER(0, HORIZON), 76);
    set(LAYER(0, START), walls[_i].start);
    for (int y = 0; y < 300; y++) {
        const uint32_t *pixels = draw(y);
        assert_entries(pixels + 1, BACKDROP);
        int entry = entry_of(pixels[0]);
        int i = y - walls[_i].first_row;
        ck_assert_int_eq(entry != BACKDROP, i >= 0 && i < walls[_i].rows);
        if (i >= 0 && i < walls[_i].listed) {
            ck_assert_int_eq(entry - 100, walls[_i].texels[i]);
        }
    }
}

START_TEST(empty_and_covered_columns_are_skipped) {
    poke(0, "0 0 9 0  1 0 0 FC  2 0 9 0");
    poke(0x20, "1");
    set_layer(0, BITMAP_8, 0x20, 1, 1, 0);
    set_layer(1, COLUMNS_8, 0x1000, 3, 0, 0);
    draw(0);
    assert_stream(TABLE_OF(1), 2, 3, 4, 5);
    assert_stream(TEXELS_OF(1), (0x1000 + 2 * 64 + 28) / 2);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("layers");
    TCase *tests = rig_case(suite);
    tcase_add_test(tests, the_leftmost_texel_is_in_the_highest_bits);
    tcase_add_loop_test(tests, direct_colours_widen_and_have_their_own_empty, 0, 2);
    tcase_add_loop_test(tests, bitmaps_start_at_any_byte_and_wrap_with_the_memory, 0, 8);
    tcase_add_test(tests, scroll_is_signed_and_wraps_at_any_size);
    tcase_add_test(tests, low_resolution_doubles_inside_a_window_of_canvas_pixels);
    tcase_add_test(tests, covered_pixels_are_not_fetched);
    tcase_add_loop_test(tests, the_cache_holds_64_bytes_for_one_row, 0, 2);
    tcase_add_loop_test(tests, the_cache_index_folds_the_unit_number, 0, 2);
    tcase_add_test(tests, jr2_has_four_slots_and_one_memory);
    tcase_add_test(tests, rle_decodes_runs_and_literals);
    tcase_add_test(tests, rle_reads_ahead_on_each_pass_even_when_covered);
    tcase_add_test(tests, a_stream_that_no_row_could_finish_is_capped);
    tcase_add_loop_test(tests, columns_reproduce_the_wall_listings, 0, G_N_ELEMENTS(walls));
    tcase_add_test(tests, empty_and_covered_columns_are_skipped);
    return suite;
}
