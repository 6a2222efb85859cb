// The CPU's side of a co-simulation: when writes land, what reads return, interrupts and races.
#include "harness/stage.h"

enum { FEW_ROWS = 12, RED = 0xF00, RED_PIXEL = 0xFF0000 };

static int first_red_line(const showing *seen) {
    int line = 0;
    while (line < FEW_ROWS && seen->first_pixel[line] != RED_PIXEL) {
        line++;
    }
    return line;
}

static stimulus *bitmap_scene(uint32_t rows) {
    stimulus *scene = stage_new(BOARD_K2, rows);
    stage_bitmap(scene, 0, ART, WF16_FORMAT_8BPP, 0);
    return scene;
}

START_TEST(a_write_near_a_boundary_reaches_one_whole_row) {
    const int clock = _i - 2;
    g_autoptr(stimulus) scene = stage_new(BOARD_JR2, FEW_ROWS);
    scene->clock_phase_ps = 3700U * (uint32_t)_i;
    stage_set(scene, AT_CLOCK(5, clock), GLOBAL(BACKDROP), RED);
    const showing seen = stage_expect(scene, FAULT_NONE);
    const int line = first_red_line(&seen);
    ck_assert_uint_eq(seen.last_pixel[line], RED_PIXEL);
    ck_assert_uint_eq(seen.last_pixel[line - 1], 0);
    if (clock <= 0 || clock > 6) {
        ck_assert_int_eq(line, clock <= 0 ? 5 : 6);
    } else {
        ck_assert(line == 5 || line == 6);
        ck_assert_uint_gt(seen.result.totals.ambiguous_writes, 0);
    }
}

START_TEST(an_ambiguous_write_may_change_the_requests) {
    g_autoptr(stimulus) scene = bitmap_scene(FEW_ROWS + 4);
    for (int row = 1; row < FEW_ROWS; row++) {
        stage_set(scene, AT_CLOCK(row, 1 + row % 6), LAYER(0, SCROLL_X), 37U * (uint32_t)row);
    }
    ck_assert_uint_ge(stage_expect(scene, FAULT_NONE).result.totals.ambiguous_writes, FEW_ROWS - 1);
}

START_TEST(writes_reach_the_first_and_last_rows) {
    g_autoptr(stimulus) scene = stage_new(BOARD_JR2, 0);
    stage_set(scene, BEFORE_ROW(0), GLOBAL(BACKDROP), RED);
    stage_set(scene, BEFORE_ROW(1), GLOBAL(BACKDROP), 0);
    stage_set(scene, BEFORE_ROW(479), GLOBAL(BACKDROP), RED);
    const showing seen = stage_expect(scene, FAULT_NONE);
    for (int line = 0; line < 480; line++) {
        ck_assert_uint_eq(seen.first_pixel[line], line == 0 || line == 479 ? RED_PIXEL : 0);
    }
    ck_assert_uint_eq(seen.hash, stage_render(scene));
}

// Across the edges of many rows, on `full` and on `half`, and to colours that are in use.
START_TEST(no_write_is_lost_at_the_full_rate) {
    enum { WORDS = 4000 };
    g_autoptr(stimulus) scene = bitmap_scene(40);
    scene->allow_late = true;
    stage_set(scene, AT_START, GLOBAL(MODE), WF16_PUT((uint32_t)_i, WF16_GLOBAL_MODE_CANVAS));
    for (uint32_t i = 0; i < WORDS; i++) {
        stage_set(scene, BEFORE_ROW(1), WF16_CLUT_BASE + 2 * (i * 7 % 256), i);
    }
    stage_read(scene, BEFORE_ROW(1), WF16_REGISTERS + WF16_CLUT_BASE, 512);
    const showing seen = stage_expect(scene, FAULT_NONE);
    ck_assert_uint_eq(seen.result.totals.register_reads, 512);
    ck_assert_uint_gt(seen.result.totals.ambiguous_writes, 0);
}

// Each high byte is a word of its own, and this canvas gives some rows three lines.
START_TEST(a_full_queue_holds_the_cpu) {
    g_autoptr(stimulus) scene = bitmap_scene(FEW_ROWS);
    scene->allow_late = true;
    scene->clock_phase_ps = 9000U * (uint32_t)_i;
    stage_set(scene, AT_START, GLOBAL(MODE), WF16_PUT(WF16_CANVAS_320X200, WF16_GLOBAL_MODE_CANVAS));
    for (uint32_t i = 0; i < 6000; i++) {
        stage_write(scene, BEFORE_ROW(1), WF16_REGISTERS + WF16_CLUT_BASE + 2 * (i % 251) + 1, i % 16);
    }
    ck_assert_uint_gt(stage_expect(scene, FAULT_NONE).result.totals.cpu_accesses, 6000);
}

// The row and the phase move the CPU's cycles against the edge that makes room.
START_TEST(no_write_is_lost_when_a_full_queue_lets_go) {
    enum { WORDS = 2048, ROWS = 32 };
    g_autoptr(stimulus) scene = stage_new(BOARD_JR2, ROWS);
    const uint32_t row = 1 + (uint32_t)_i % 16;
    scene->allow_late = true;
    scene->clock_phase_ps = 13000U * ((uint32_t)_i / 16);
    stage_set(scene, AT_START, GLOBAL(MODE), WF16_PUT(WF16_CANVAS_320X200, WF16_GLOBAL_MODE_CANVAS));
    for (uint32_t i = 0; i < WORDS; i++) {
        stage_write(scene, BEFORE_ROW(row), WF16_REGISTERS + WF16_CLUT_BASE + 2 * i + 1, 1);
    }
    stage_read(scene, BEFORE_ROW(row), WF16_REGISTERS + WF16_CLUT_BASE, 2 * WORDS);
    ck_assert_uint_ge(stage_expect(scene, FAULT_NONE).result.totals.register_reads, WORDS);
}

START_TEST(writes_that_cannot_be_in_time_are_bad_input) {
    g_autoptr(stimulus) scene = stage_new(BOARD_JR2, FEW_ROWS);
    for (uint32_t i = 0; i < 256; i++) {
        stage_set(scene, BEFORE_ROW(3), WF16_CLUT_BASE + 2 * i, i);
    }
    const showing seen = stage_expect(scene, FAULT_BAD_INPUT);
    ck_assert_ptr_nonnull(strstr(seen.result.first.message, "row 3 of frame 0"));
    g_autoptr(GError) error = NULL;
    ck_assert(!model_run(scene, &(run_observer){0}, &error));
    ck_assert_str_eq(error->message, seen.result.first.message);
}

START_TEST(both_memories_are_read_and_written) {
    enum { SPARE = ART + ART_BYTES };
    g_autoptr(stimulus) scene = bitmap_scene(FEW_ROWS);
    stage_bitmap(scene, 1, WF16_IN_DDR3 | ART, WF16_FORMAT_8BPP, 0);
    stage_translucent(scene, 0);
    scene->sram_ns = _i == 0 ? 10 : 20;
    const bus_access busy = AT_CLOCK(2, 100);
    for (uint32_t i = 0; i < 20; i++) {
        stage_write(scene, busy, SPARE + 3 * i, (uint8_t)(i + 1));
        stage_write(scene, busy, WF16_WINDOW + SPARE + 3 * i, (uint8_t)(i + 101));
    }
    stage_read(scene, busy, SPARE - 2, 64);
    stage_read(scene, busy, WF16_WINDOW + SPARE - 2, 64);
    stage_set(scene, busy, CONTROL(PAGE), 31);
    stage_write(scene, busy, WF16_WINDOW + WF16_WINDOW_SIZE - 1, 0x5A);
    stage_read(scene, busy, WF16_WINDOW + WF16_WINDOW_SIZE - 2, 4);
    stage_read(scene, busy, WF16_SRAM_SIZE - 1, 2);
    const showing seen = stage_expect(scene, FAULT_NONE);
    ck_assert_uint_gt(seen.result.totals.cpu_accesses, scene->accesses->len);
    ck_assert_msg(scene->sram[SPARE] == 0 && scene->ddr3[WF16_DDR3_SIZE - 1] == 0,
                  "the memories were not put back");
}

START_TEST(the_load_is_one_access_a_cycle_while_drawing) {
    static const double mhz[] = {0, 6.29, 12.59};
    g_autoptr(stimulus) scene = bitmap_scene(40);
    scene->cpu = (cpu_load)_i;
    const run_totals totals = stage_expect(scene, FAULT_NONE).result.totals;
    ck_assert_double_eq_tol((double)(totals.cpu_accesses - scene->accesses->len),
                            (double)totals.drawing_clocks * mhz[_i] / 100, (double)totals.rows);
}

START_TEST(writing_what_the_row_reads_is_a_race) {
    const uint32_t memory = _i == 0 ? 0 : WF16_WINDOW;
    g_autoptr(stimulus) scene = stage_new(BOARD_K2, FEW_ROWS);
    stage_bitmap(scene, 2, (_i == 0 ? 0 : WF16_IN_DDR3) | ART, WF16_FORMAT_8BPP, 0);
    stage_write(scene, AT_CLOCK(3, 60), memory + ART + 8 * 640, 0);
    stage_write(scene, AT_CLOCK(4, 3000), memory + ART + 4 * 640, 0);
    ck_assert_uint_eq(stage_expect(scene, FAULT_NONE).first_pixel[8], 0);

    stage_write(scene, AT_CLOCK(6, 60), memory + ART + 6 * 640 + 600, 0);
    const fault race = stage_expect(scene, FAULT_RACE).result.first;
    ck_assert_int_eq(race.row, 6);
    ck_assert_int_eq(race.slot, 2);
}

// The acknowledgements move across the edge that sets the bit again.
START_TEST(interrupts_are_raised_and_acknowledged) {
    g_autoptr(stimulus) scene = bitmap_scene(0);
    scene->frames = 2;
    stage_set(scene, AT_START, CONTROL(IRQ_ENABLE), 7);
    for (int step = 0; step < 24; step++) {
        const int row = 10 + 4 * step;
        stage_set(scene, AT_CLOCK(row - 1, 100), CONTROL(IRQ_LINE), (uint32_t)row);
        stage_set(scene, AT_CLOCK(row, step - 10), CONTROL(IRQ_STATUS), 2);
        stage_read(scene, AT_CLOCK(row, 200), WF16_REGISTERS + CONTROL(IRQ_STATUS), 6);
        stage_set(scene, AT_CLOCK(row + 1, 300), CONTROL(IRQ_STATUS), 7);
    }
    stage_read(scene, BEFORE_FRAME(1), WF16_REGISTERS + CONTROL(ID), 16);
    stage_set(scene, BEFORE_FRAME(1), CONTROL(IRQ_ENABLE), 2);
    ck_assert_uint_gt(stage_expect(scene, FAULT_NONE).result.totals.register_reads, 24 * 6 + 200);
}

START_TEST(the_colour_unit_splits_and_clamps) {
    static const uint32_t values[] = {0, 7, 15, 16, 0x7FFF, 0x8000, 0xFFFF, 0x100};
    g_autoptr(stimulus) scene = stage_new(BOARD_JR2, 1);
    for (uint32_t i = 0; i < 32; i++) {
        stage_set(scene, AT_START, CONTROL(COLOR_B) + 2 * (i % 5),
                  values[i % G_N_ELEMENTS(values)] + i / 16 * 0x1234);
        stage_read(scene, AT_START, WF16_REGISTERS + CONTROL(COLOR_B), 10);
    }
    ck_assert_uint_eq(stage_expect(scene, FAULT_NONE).result.totals.register_reads, 320);
}

START_TEST(a_raster_list_writes_without_the_cpu) {
    enum { LIST = ART + ART_BYTES };
    static const uint16_t list[] = {3, GLOBAL(BACKDROP), RED, 7, GLOBAL(BACKDROP), 0, 0xFFFF};
    g_autoptr(stimulus) scene = stage_new(BOARD_K2, FEW_ROWS);
    for (size_t i = 0; i < sizeof list; i++) {
        (_i == 0 ? scene->sram : scene->ddr3)[LIST + i] = (uint8_t)(list[i / 2] >> 8 * (i % 2));
    }
    stage_set(scene, AT_START, GLOBAL(RASTER_LO), LIST);
    stage_set(scene, AT_START, GLOBAL(RASTER_HI), (LIST | (_i == 0 ? 0 : WF16_IN_DDR3)) >> 16);
    stage_set(scene, AT_START, GLOBAL(RASTER), 1);
    const showing seen = stage_expect(scene, FAULT_NONE);
    ck_assert_int_eq(first_red_line(&seen), 3);
    ck_assert_uint_eq(seen.first_pixel[7], 0);
    ck_assert_uint_eq(seen.result.totals.requests[_i], _i == 0 ? G_N_ELEMENTS(list) : 3);
}

START_TEST(a_scene_may_arm_its_own_measurement) {
    g_autoptr(stimulus) scene = bitmap_scene(0);
    scene->frames = 2;
    const uint32_t usual = stage_expect(scene, FAULT_NONE).result.totals.crc;
    stage_set(scene, AT_START, CONTROL(ARM), 1);
    stage_set(scene, BEFORE_FRAME(1), LAYER(0, SCROLL_X), 1);
    const run_totals totals = stage_expect(scene, FAULT_NONE).result.totals;
    ck_assert(totals.measured);
    ck_assert_uint_eq(totals.crc, usual);
}

Suite *test_suite(void) {
    TCase *writes = tcase_create("writes");
    tcase_add_loop_test(writes, a_write_near_a_boundary_reaches_one_whole_row, 0, 11);
    tcase_add_test(writes, an_ambiguous_write_may_change_the_requests);
    tcase_add_test(writes, writes_reach_the_first_and_last_rows);
    tcase_add_loop_test(writes, no_write_is_lost_at_the_full_rate, 0, 2);
    tcase_add_loop_test(writes, a_full_queue_holds_the_cpu, 0, 2);
    tcase_add_loop_test(writes, no_write_is_lost_when_a_full_queue_lets_go, 0, 48);
    tcase_add_test(writes, writes_that_cannot_be_in_time_are_bad_input);
    TCase *memories = tcase_create("memories");
    tcase_add_loop_test(memories, both_memories_are_read_and_written, 0, 2);
    tcase_add_loop_test(memories, the_load_is_one_access_a_cycle_while_drawing, 0, 3);
    tcase_add_loop_test(memories, writing_what_the_row_reads_is_a_race, 0, 2);
    TCase *services = tcase_create("services");
    tcase_add_test(services, interrupts_are_raised_and_acknowledged);
    tcase_add_test(services, the_colour_unit_splits_and_clamps);
    tcase_add_loop_test(services, a_raster_list_writes_without_the_cpu, 0, 2);
    tcase_add_test(services, a_scene_may_arm_its_own_measurement);

    Suite *suite = suite_create("cpu");
    suite_add_tcase(suite, writes);
    suite_add_tcase(suite, memories);
    suite_add_tcase(suite, services);
    return suite;
}
