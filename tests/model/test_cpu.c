// Registers, interrupts, overruns, the raster list, measurement and the arbiters.
#include <zlib.h>

#include "model/rig.h"

enum { VBLANK = 1, LINE = 2, OVERRUN = 4 };

static void check_place(uint32_t address, wf16_target target, uint32_t offset) {
    wf16_place place = wf16_decode(&rig->core, address);
    ck_assert_msg(place.target == target && place.offset == offset, "address $%06X", address);
}

START_TEST(addresses_reach_what_the_map_says) {
    set(CONTROL(PAGE), 0xFF03);
    check_place(0x1FFFFF, WF16_TO_SRAM, 0x1FFFFF);
    check_place(0x200000, WF16_TO_NOTHING, 0);
    check_place(0x7FFFFF, WF16_TO_NOTHING, 0);
    check_place(0x800000, WF16_TO_DDR3, 0xC00000);
    check_place(0xBFFFFF, WF16_TO_DDR3, 0xFFFFFF);
    check_place(0xC00000, WF16_TO_NOTHING, 0);
    check_place(0xF03FFF, WF16_TO_REGISTERS, 0x3FFF);
    check_place(0xF04000, WF16_TO_NOTHING, 0);
    ck_assert_int_eq(get(CONTROL(ID)), 0x118);
    rig_reset(WF16_JR2);
    check_place(0x800000, WF16_TO_NOTHING, 0);
    ck_assert_int_eq(get(CONTROL(ID)), 0x104);
}

START_TEST(a_register_changes_with_its_high_byte_and_reads_back_at_once) {
    wf16_write(&rig->core, WF16_GLOBAL_BACKDROP, 0x34);
    ck_assert_int_eq(get(WF16_GLOBAL_BACKDROP), 0xF34);
    ck_assert_uint_eq(draw(0)[0], 0xFF0000);
    wf16_write(&rig->core, WF16_GLOBAL_BACKDROP + 1, 0x02);
    ck_assert_uint_eq(draw(1)[0], 0x223344);
    set(0x00FE, 0xBEEF);
    set(0x01FE, 0xCAFE);
    set(0x04FE, 0xF00D);
    ck_assert_int_eq(get(0x00FE), 0xBEEF);
    ck_assert_int_eq(get(0x01FE), 0xCAFE);
    ck_assert_int_eq(get(0x04FE), 0);
}

START_TEST(a_write_reaches_the_next_row_that_starts) {
    // The line after whose edge the write is made, and the first output line that shows it.
    static const int cases[][3] = {{0, -2, 0}, {0, -1, 1}, {0, 477, 479}, {0, 478, 480}, {8, -3, 0},
                                   {8, -2, 2}, {8, -1, 2}, {8, 0, 4},     {8, 1, 4}};
    set(WF16_GLOBAL_MODE, cases[_i][0]);
    run_to(cases[_i][1]);
    set(WF16_GLOBAL_BACKDROP, 0x00F);
    run_to(480);
    for (int y = 0; y < 480; y++) {
        assert_quietly(rig->frame[640 * y] == (y < cases[_i][2] ? 0xFF0000 : 0xFF), "line %d", y);
    }
}

START_TEST(a_full_queue_holds_the_write_until_a_boundary) {
    set(WF16_GLOBAL_MODE, WF16_PUT(WF16_CANVAS_HALF, WF16_GLOBAL_MODE_CANVAS));
    run_to(0);
    for (uint16_t i = 0; i < 1000; i++) {
        ck_assert(wf16_write_word(&rig->core, WF16_GLOBAL_BACKDROP, i));
    }
    ck_assert(wf16_write_word(&rig->core, CONTROL(PAGE), 1));
    run_to(1);
    ck_assert(!wf16_write(&rig->core, WF16_GLOBAL_BACKDROP + 1, 0x0F));
    ck_assert_int_eq(get(WF16_GLOBAL_BACKDROP), 999);
    ck_assert_uint_eq(draw(2)[0], widen(999) | WF16_PIXEL_LOWRES);
    ck_assert(wf16_write(&rig->core, WF16_GLOBAL_BACKDROP + 1, 0x0F));
}

START_TEST(the_colour_unit_splits_and_clamps) {
    set(CONTROL(COLOR_WORD), 0x4321);
    ck_assert_int_eq(get(CONTROL(COLOR_B)), 1);
    ck_assert_int_eq(get(CONTROL(COLOR_T)), 4);
    set(CONTROL(COLOR_B), -1);
    set(CONTROL(COLOR_G), 16);
    set(CONTROL(COLOR_T), 0x8005);
    ck_assert_int_eq(get(CONTROL(COLOR_WORD)), 0x03F0);
    ck_assert_int_eq(get(CONTROL(COLOR_B)), 0xFFFF);
}

START_TEST(interrupts_are_sticky_and_masked) {
    set(CONTROL(IRQ_LINE), 100);
    run_to(98);
    ck_assert_int_eq(get(CONTROL(IRQ_STATUS)), 0);
    run_to(99);
    ck_assert_int_eq(get(CONTROL(IRQ_STATUS)), LINE);
    ck_assert_int_eq(get(CONTROL(ROW)), 100);
    set(CONTROL(IRQ_ENABLE), VBLANK);
    run_to(479);
    ck_assert(!wf16_irq(&rig->core));
    run_to(480);
    ck_assert(wf16_irq(&rig->core));
    set(CONTROL(IRQ_STATUS), VBLANK);
    ck_assert(!wf16_irq(&rig->core));
    ck_assert_int_eq(get(CONTROL(IRQ_STATUS)), LINE);
}

START_TEST(a_cut_shows_the_backdrop_and_stays_reported_until_cleared) {
    set(CONTROL(IRQ_LINE), 1023);
    set_layer(0, WF16_TYPE_BITMAP | CTRL(LAST, 1), 0, 640, 480, 0);
    ck_assert_int_eq(get(CONTROL(OVERRUN_SLOTS)), 0);
    draw(7);
    wf16_cut_row(&rig->core, &rig->rows[7 % 3], 2);
    assert_entries(rig->rows[7 % 3].pixels, 0, 0, BACKDROP);
    assert_entries(draw(8) + 639, 0);
    set(LAYER(0, CTRL), 0);
    set(WF16_GLOBAL_MODE, WF16_OUTPUT_640X400);
    draw(0);
    ck_assert_int_eq(get(CONTROL(IRQ_STATUS)), VBLANK | OVERRUN);
    ck_assert_int_eq(get(CONTROL(OVERRUN_ROW)), 7);
    ck_assert_int_eq(wf16_read(&rig->core, CONTROL(OVERRUN_SLOTS)).known, 0);
    for (int i = 0; i < 70000; i++) {
        wf16_cut_row(&rig->core, &rig->rows[0], 640);
    }
    ck_assert_int_eq(get(CONTROL(OVERRUNS)), 65535);
    set(CONTROL(OVERRUNS), 0x1234);
    ck_assert_int_eq(get(CONTROL(OVERRUNS)), 0);
    rig_reset(WF16_K2);
    ck_assert_int_eq(get(CONTROL(IRQ_STATUS)), 0);
}

START_TEST(the_raster_list_writes_before_its_row) {
    poke(0x100, "01 00 05 C0 11 00  00 00 04 01 07 00  03 00 04 00 22 00  FF FF");
    set_long(WF16_GLOBAL_RASTER_LO, 0x101);
    set(WF16_GLOBAL_RASTER, 1);
    assert_entries(draw(0), BACKDROP);
    assert_stream(WF16_REQUESTER_RASTER, 0x80);
    assert_entries(draw(1), 0x11);
    assert_stream(WF16_REQUESTER_RASTER, 0x81, 0x82, 0x83, 0x84, 0x85, 0x86);
    set(WF16_GLOBAL_RASTER, 0);
    assert_entries(draw(2), 0x11);
    ck_assert_uint_eq(requests_of(WF16_REQUESTER_RASTER), 0);
    assert_entries(draw(3), 0x22);
    ck_assert_int_eq(get(WF16_GLOBAL_BACKDROP), 0xF00);
    ck_assert(get(CONTROL(IRQ_ENABLE)) == 0 && !wf16_irq(&rig->core));
    draw(0);
    ck_assert_uint_eq(requests_of(WF16_REQUESTER_RASTER), 0);
}

START_TEST(a_skipped_row_still_runs_the_raster_list) {
    poke(0x100, "00 00 04 00 11 00  FF FF");
    set_long(WF16_GLOBAL_RASTER_LO, 0x100);
    set(WF16_GLOBAL_RASTER, 1);
    while (wf16_edge(&rig->core).row_starts != 0) {
    }
    wf16_skip_row(&rig->core, &rig->memory);
    assert_entries(draw(1), 0x11);
    ck_assert_uint_eq(requests_of(WF16_REQUESTER_RASTER), 0);
}

START_TEST(the_raster_list_makes_32_writes_a_row) {
    for (uint32_t i = 0; i < 33; i++) {
        poke_word(WF16_IN_DDR3 + 6 * i + 2, WF16_GLOBAL_BACKDROP);
        poke_word(WF16_IN_DDR3 + 6 * i + 4, (int)i);
    }
    poke_word(WF16_IN_DDR3 + 6 * 33, 0xFFFF);
    set_long(WF16_GLOBAL_RASTER_LO, WF16_IN_DDR3);
    set(WF16_GLOBAL_RASTER, 1);
    assert_entries(draw(0), 31);
    ck_assert_uint_eq(requests_of(WF16_REQUESTER_RASTER), 13);
    assert_entries(draw(1), 32);
    assert_stream(WF16_REQUESTER_RASTER, WF16_IN_DDR3 + 12);
}

static uint32_t get_long(int offset) {
    return (uint32_t)get(offset) | (uint32_t)get(offset + 2) << 16;
}

START_TEST(the_crc_is_that_of_zlib) {
    poke_noise(0, 0x10000);
    set(WF16_GLOBAL_MODE, _i);
    set_layer(0, WF16_TYPE_BITMAP | CTRL(FORMAT, WF16_FORMAT_5551), 0, 900, 500, 101);
    set(CONTROL(ARM), 2);
    const wf16_mode mode = wf16_mode_of((uint16_t)_i);
    run_to(mode.v.active + 1);
    set(LAYER(0, SCROLL_X), 1);
    run_to(mode.v.active);
    ck_assert_int_eq(get(CONTROL(MEASURED)), 0);
    ck_assert_int_eq(wf16_read(&rig->core, CONTROL(CRC_LO)).known, 0);
    run_to(mode.v.active + 1);
    ck_assert_int_eq(get(CONTROL(MEASURED)), 1);
    uLong crc = 0;
    for (int i = 0; i < mode.h.active * mode.v.active; i++) {
        const Bytef rgb[] = {(Bytef)(rig->frame[i] >> 16), (Bytef)(rig->frame[i] >> 8), (Bytef)rig->frame[i]};
        crc = crc32(crc, rgb, 3);
    }
    set(LAYER(0, CTRL), 0);
    run_to(mode.v.active + 1);
    ck_assert_uint_eq(get_long(CONTROL(CRC_LO)), crc);
}

START_TEST(signatures_follow_the_requests) {
    // Two rows of a header in DDR3 unit $7FFFFF, and of map entries in SRAM units 8 and 9.
    set_layer(1, WF16_TYPE_TILES | CTRL(CLIP, 1), WF16_IN_DDR3 | 0x7FFFFF0, 2, 1, 0);
    set(LAYER(1, TILE), TILE(HEADER, 1));
    set(LAYER(1, TABLE_LO), 16);
    set(LAYER(1, CLIP_RIGHT), 640);
    set(LAYER(1, CLIP_BOTTOM), 2);
    set(CONTROL(ARM), 1);
    run_to(481);
    const uint32_t sram = ((9 * 32 + 10) * 32 + 9) * 32 + 10;
    const uint32_t ddr3 = 0x10000000 + 0x800000;
    ck_assert_uint_eq(get_long(WF16_SIGNATURE_BASE + 4 * TABLE_OF(1)), sram ^ ddr3);
    ck_assert_uint_eq(get_long(WF16_METER_BASE + WF16_METER_SPAN), 6);
    ck_assert_uint_eq(get_long(WF16_SIGNATURE_BASE), 0);
    ck_assert_int_eq(wf16_read(&rig->core, WF16_METER_BASE + WF16_METER_WAITS_LO).known, 0);
    ck_assert_int_eq(wf16_read(&rig->core, CONTROL(SLACK)).known, 0);
}

START_TEST(a_measurement_says_what_it_does_not_know) {
    set(CONTROL(ARM), 1);
    draw(5);
    wf16_cut_row(&rig->core, &rig->rows[5 % 3], 0);
    run_to(481);
    ck_assert_int_eq(get(CONTROL(MEASURED)), 3);
    ck_assert_int_eq(wf16_read(&rig->core, CONTROL(CRC_HI)).known, 0);
    set(CONTROL(ARM), 1);
    ck_assert_int_eq(get(CONTROL(MEASURED)), 0);
    for (int line = 0; line < 525; line++) {
        wf16_run_line(&rig->core, &rig->memory, rig->rows, NULL, rig->frame);
    }
    ck_assert_int_eq(wf16_read(&rig->core, CONTROL(CRC_HI)).known, 0xFF);
    ck_assert_int_eq(wf16_read(&rig->core, WF16_METER_BASE).known, 0);
}

START_TEST(an_arbiter_grants_the_next_number_up) {
    wf16_arbiter arbiter = {.cpu_first = _i};
    for (int last = 0, i = 0; i < 100000; i++) {
        uint32_t want = (uint32_t)dice_below(&rig->dice, 1 << WF16_REQUESTERS);
        want &= (uint32_t)dice_word(&rig->dice) * 5;
        int expected = -1;
        for (int distance = WF16_REQUESTERS; distance > 0; distance--) {
            int number = (last + distance) % WF16_REQUESTERS;
            expected = (want >> number & 1U) != 0 ? number : expected;
        }
        if (arbiter.cpu_first && (want & 1U) != 0) {
            expected = 0;
        } else if (expected >= 0) {
            last = expected;
        }
        assert_quietly(wf16_arbitrate(&arbiter, want) == expected, "lines $%05X", want);
    }
}

Suite *test_suite(void) {
    Suite *suite = suite_create("cpu");
    TCase *tests = rig_case(suite);
    tcase_add_test(tests, addresses_reach_what_the_map_says);
    tcase_add_test(tests, a_register_changes_with_its_high_byte_and_reads_back_at_once);
    tcase_add_loop_test(tests, a_write_reaches_the_next_row_that_starts, 0, 9);
    tcase_add_test(tests, a_full_queue_holds_the_write_until_a_boundary);
    tcase_add_test(tests, the_colour_unit_splits_and_clamps);
    tcase_add_test(tests, interrupts_are_sticky_and_masked);
    tcase_add_test(tests, a_cut_shows_the_backdrop_and_stays_reported_until_cleared);
    tcase_add_test(tests, the_raster_list_writes_before_its_row);
    tcase_add_test(tests, a_skipped_row_still_runs_the_raster_list);
    tcase_add_test(tests, the_raster_list_makes_32_writes_a_row);
    tcase_add_loop_test(tests, the_crc_is_that_of_zlib, 0, 3);
    tcase_add_test(tests, signatures_follow_the_requests);
    tcase_add_test(tests, a_measurement_says_what_it_does_not_know);
    tcase_add_loop_test(tests, an_arbiter_grants_the_next_number_up, 0, 2);
    return suite;
}
