// The RTL and the model together: modes, traffic, overruns and the independence of timing.
#include "harness/stage.h"

enum { FEW_ROWS = 12, WORDS_IN_ROW = 320 };

static uint64_t requests_of_slot(const showing *seen, int slot) {
    return seen->result.totals.slots[slot].requests[0] + seen->result.totals.slots[slot].requests[1];
}

// The mode goes before every other write.
static void set_first_mode(stimulus *scene, uint32_t mode) {
    g_autoptr(GArray) later = g_steal_pointer(&scene->accesses);
    scene->accesses = g_array_new(FALSE, FALSE, sizeof(bus_access));
    stage_set(scene, AT_START, GLOBAL(MODE), mode);
    g_array_append_vals(scene->accesses, later->data, later->len);
}

static stimulus *contended_scene(uint32_t rows) {
    stimulus *scene = stage_new(BOARD_K2, rows);
    stage_tiles(scene, 0, ART, ART + 0x8000);
    stage_bitmap(scene, 1, WF16_IN_DDR3 | ART, WF16_FORMAT_8BPP, 0);
    stage_tiles(scene, 4, WF16_IN_DDR3 | (ART + 0x20000), ART + 0x4000);
    stage_bitmap(scene, 7, ART + 1, WF16_FORMAT_2BPP, 0);
    stage_translucent(scene, 0);
    stage_translucent(scene, 1);
    stage_translucent(scene, 4);
    return scene;
}

START_TEST(a_bitmap_is_compared_whole) {
    g_autoptr(stimulus) scene = stage_new(_i == 0 ? BOARD_K2 : BOARD_JR2, 0);
    stage_bitmap(scene, 0, ART, WF16_FORMAT_8BPP, 0);
    const showing seen = stage_expect(scene, FAULT_NONE);
    const run_totals *totals = &seen.result.totals;
    ck_assert_uint_eq(totals->frames, 1);
    ck_assert_uint_eq(totals->pixels, 640 * 480);
    ck_assert_uint_eq(totals->requests[0], WORDS_IN_ROW * 480);
    ck_assert_uint_eq(totals->requests[1], 0);
    ck_assert(totals->measured);
    ck_assert_uint_gt(totals->register_reads, 200);
    ck_assert_uint_eq(seen.hash, stage_render(scene));
}

START_TEST(every_output_and_canvas) {
    static const uint32_t widths[] = {640, 640, 960};
    static const uint32_t heights[] = {480, 400, 540};
    const uint32_t output = (uint32_t)_i / 4;
    g_autoptr(stimulus) scene = stage_new(BOARD_JR2, 0);
    set_first_mode(scene, WF16_PUT(output, WF16_GLOBAL_MODE_OUTPUT) |
                              WF16_PUT((uint32_t)_i % 4, WF16_GLOBAL_MODE_CANVAS));
    stage_set(scene, AT_START, GLOBAL(EFFECT), (uint32_t)_i % 3 == 0);
    stage_bitmap(scene, 0, ART, WF16_FORMAT_4BPP, WF16_PUT((uint32_t)_i / 4 % 2, WF16_LAYER_CTRL_LOWRES));
    const showing seen = stage_expect(scene, FAULT_NONE);
    ck_assert_uint_eq(seen.result.totals.pixels, widths[output] * heights[output]);
    ck_assert_uint_eq(seen.hash, stage_render(scene));
}

// Each output at each rate is followed by another frame, so its front porch is measured too.
START_TEST(the_mode_changes_between_frames) {
    enum {
        HZ50 = WF16_PUT(1, WF16_GLOBAL_MODE_HZ50),
        HALF = WF16_PUT(WF16_CANVAS_HALF, WF16_GLOBAL_MODE_CANVAS)
    };
    static const uint32_t modes[] = {WF16_OUTPUT_960X540 | HALF, WF16_OUTPUT_640X400 | HZ50,
                                     WF16_OUTPUT_960X540 | HZ50, WF16_OUTPUT_640X480 | HZ50,
                                     WF16_OUTPUT_640X400,        WF16_OUTPUT_640X480};
    g_autoptr(stimulus) scene = stage_new(BOARD_JR2, 0);
    stage_bitmap(scene, 0, ART, WF16_FORMAT_1BPP, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(modes); i++) {
        stage_set(scene, BEFORE_FRAME(scene->frames++), GLOBAL(MODE), modes[i]);
    }
    const showing seen = stage_expect(scene, FAULT_NONE);
    ck_assert_uint_eq(seen.result.totals.pixels, 3 * 640 * 480 + 2 * 640 * 400 + 2 * 960 * 540);
    ck_assert_uint_eq(seen.hash, stage_render(scene));
}

START_TEST(covered_layers_make_no_requests) {
    g_autoptr(stimulus) scene = stage_new(BOARD_K2, FEW_ROWS);
    stage_bitmap(scene, 0, ART, WF16_FORMAT_8BPP, 0);
    const showing alone = stage_expect(scene, FAULT_NONE);
    for (int slot = 1; slot < 4; slot++) {
        stage_bitmap(scene, slot, ART + 0x8000 * (uint32_t)slot, WF16_FORMAT_8BPP, 0);
    }
    const showing stacked = stage_expect(scene, FAULT_NONE);
    ck_assert_uint_eq(alone.result.totals.requests[0], WORDS_IN_ROW * alone.result.totals.rows);
    ck_assert_uint_eq(stacked.result.totals.requests[0], alone.result.totals.requests[0]);
    ck_assert_uint_eq(stacked.hash, alone.hash);
}

START_TEST(a_half_covered_layer_fetches_half) {
    g_autoptr(stimulus) scene = stage_new(BOARD_K2, FEW_ROWS);
    const uint32_t memory = _i == 0 ? 0 : WF16_IN_DDR3;
    stage_bitmap(scene, 1, memory | ART, WF16_FORMAT_8BPP, 0);
    const showing bare = stage_expect(scene, FAULT_NONE);
    stage_bitmap(scene, 0, ART + 0x8000, WF16_FORMAT_8BPP, WF16_PUT(1, WF16_LAYER_CTRL_CLIP));
    stage_set(scene, AT_START, LAYER(0, CLIP_LEFT), 160);
    stage_set(scene, AT_START, LAYER(0, CLIP_RIGHT), 480);
    stage_set(scene, AT_START, LAYER(0, CLIP_BOTTOM), 480);
    const showing covered = stage_expect(scene, FAULT_NONE);
    ck_assert_uint_gt(requests_of_slot(&bare, 1), 0);
    ck_assert_uint_eq(2 * requests_of_slot(&covered, 1), requests_of_slot(&bare, 1));
}

// Rows 4 to 6 ask the SRAM for 8 times 640 words.
static stimulus *overloaded_scene(uint32_t rows) {
    g_autoptr(stimulus) scene = stage_new(BOARD_K2, rows);
    stage_set(scene, AT_START, GLOBAL(BACKDROP), 0x123);
    for (int slot = 0; slot < WF16_MAX_SLOTS; slot++) {
        stage_bitmap(scene, slot, ART + 0x1000 * (uint32_t)slot, WF16_FORMAT_4444,
                     WF16_PUT((uint32_t)(slot > 0), WF16_LAYER_CTRL_CLIP));
        stage_translucent(scene, slot);
        stage_set(scene, AT_START, LAYER(slot, CLIP_RIGHT), 640);
        stage_set(scene, AT_START, LAYER(slot, CLIP_TOP), 4);
        stage_set(scene, AT_START, LAYER(slot, CLIP_BOTTOM), 7);
    }
    return g_steal_pointer(&scene);
}

START_TEST(an_overrun_fails_and_says_where) {
    g_autoptr(stimulus) scene = overloaded_scene(FEW_ROWS);
    const showing seen = stage_expect(scene, FAULT_OVERRUN);
    ck_assert_int_eq(seen.result.first.row, 4);
    ck_assert(seen.result.first.x > 0 && seen.result.first.x < 640);
    ck_assert_ptr_nonnull(strstr(seen.result.first.message, "slot 7 made"));
}

START_TEST(an_allowed_overrun_is_cut_and_recovers) {
    g_autoptr(stimulus) scene = overloaded_scene(0);
    scene->allow_overrun = true;
    stage_set(scene, AT_START, CONTROL(IRQ_ENABLE), WF16_PUT(1, WF16_CONTROL_IRQ_ENABLE_OVERRUN));
    stage_read(scene, AT_CLOCK(9, 100), WF16_REGISTERS + CONTROL(IRQ_STATUS), 12);
    stage_set(scene, AT_CLOCK(10, 100), CONTROL(IRQ_STATUS), 7);
    stage_set(scene, AT_CLOCK(10, 200), CONTROL(OVERRUNS), 0);
    const showing seen = stage_expect(scene, FAULT_NONE);
    ck_assert_uint_eq(seen.result.totals.overruns, 3);
    ck_assert_int_eq(seen.result.totals.least_slack.value, 0);
    ck_assert(!seen.result.totals.measured);
    for (int line = 3; line <= 7; line++) {
        ck_assert_int_eq(seen.last_pixel[line] == 0x112233, line >= 4 && line <= 6);
    }
}

// The write may land before the cut that sets the bit again, or after it.
START_TEST(an_overrun_is_acknowledged_at_its_edge) {
    g_autoptr(stimulus) scene = overloaded_scene(8);
    scene->allow_overrun = true;
    stage_set(scene, AT_START, CONTROL(IRQ_ENABLE), WF16_PUT(1, WF16_CONTROL_IRQ_ENABLE_OVERRUN));
    stage_set(scene, AT_CLOCK(6, _i), CONTROL(OVERRUNS), 0);
    stage_set(scene, AT_CLOCK(7, _i), CONTROL(IRQ_STATUS), 7);
    stage_read(scene, AT_CLOCK(7, 100), WF16_REGISTERS + CONTROL(IRQ_STATUS), 12);
    ck_assert_uint_eq(stage_expect(scene, FAULT_NONE).result.totals.register_reads, 12);
}

START_TEST(late_ddr3_replies_of_a_cut_row_are_dropped) {
    g_autoptr(stimulus) scene = contended_scene(FEW_ROWS);
    scene->allow_overrun = true;
    scene->ddr3_min_ns = 2000;
    scene->ddr3_max_ns = 10000;
    stage_bitmap(scene, 2, WF16_IN_DDR3 | ART, WF16_FORMAT_4444, 0);
    stage_translucent(scene, 2);
    ck_assert_uint_gt(stage_expect(scene, FAULT_NONE).result.totals.overruns, 0);
}

START_TEST(clocks_at_rest_change_nothing) {
    g_autoptr(stimulus) scene = contended_scene(0);
    stage_set(scene, AT_CLOCK(100, 2900), LAYER(0, SCROLL_X), 3);
    stage_read(scene, AT_CLOCK(101, 2900), WF16_WINDOW + ART, 4);
    showing rested = stage_expect(scene, FAULT_NONE);
    const showing clocked = stage_run(scene, true);
    ck_assert_uint_lt(rested.result.totals.clocks_simulated, clocked.result.totals.clocks_simulated / 2);
    rested.result.totals.clocks_simulated = clocked.result.totals.clocks_simulated;
    ck_assert_int_eq(clocked.result.first.kind, FAULT_NONE);
    ck_assert_mem_eq(&rested.result.totals, &clocked.result.totals, sizeof rested.result.totals);
    ck_assert_uint_eq(rested.hash, clocked.hash);
}

START_TEST(the_board_changes_only_timing) {
    static const uint32_t latencies[][2] = {{10, 10}, {150, 150}, {450, 450}, {150, 1000}};
    g_autoptr(stimulus) scene = contended_scene(FEW_ROWS);
    const showing usual = stage_expect(scene, FAULT_NONE);
    scene->ddr3_min_ns = latencies[_i % 4][0];
    scene->ddr3_max_ns = latencies[_i % 4][1];
    scene->ddr3_map = _i % 3 == 0 ? DDR3_ROW_BANK_COLUMN : DDR3_BANK_ROW_COLUMN;
    scene->sram_ns = _i < 4 ? 10 : 20;
    scene->cpu = (cpu_load)(_i < 4 ? _i % 3 : _i % 2);
    scene->seed = (uint32_t)_i;
    scene->clock_phase_ps = 4999U * (uint32_t)_i;
    const showing changed = stage_expect(scene, FAULT_NONE);
    ck_assert_uint_eq(changed.hash, usual.hash);
    ck_assert_mem_eq(changed.result.totals.requests, usual.result.totals.requests,
                     sizeof usual.result.totals.requests);
    ck_assert_uint_ne(changed.result.totals.drawing_clocks, usual.result.totals.drawing_clocks);
}

START_TEST(a_reset_in_mid_line_starts_afresh) {
    g_autoptr(stimulus) scene = contended_scene(4);
    stage_write(scene, BEFORE_ROW(1), ART + ART_BYTES, 7);
    const showing plain = stage_expect(scene, FAULT_NONE);
    scene->reset_clock = 20 + 1111U * (uint32_t)_i;
    const showing reset = stage_expect(scene, FAULT_NONE);
    ck_assert_uint_eq(reset.hash, plain.hash);
    ck_assert_uint_gt(reset.result.totals.clocks_simulated, plain.result.totals.clocks_simulated + 8000);
}

static bool stop_at_once(void *data G_GNUC_UNUSED, const beam *at G_GNUC_UNUSED,
                         const uint32_t *expected G_GNUC_UNUSED, const uint32_t *actual G_GNUC_UNUSED) {
    return false;
}

START_TEST(a_run_goes_no_further_than_it_must) {
    g_autoptr(stimulus) scene = stage_new(BOARD_JR2, 5);
    ck_assert_uint_eq(stage_expect(scene, FAULT_NONE).result.totals.pixels, 5 * 640);
    verdict result;
    cosim_run(scene, &(cosim_options){.observer.line = stop_at_once}, &result);
    ck_assert_uint_eq(result.totals.pixels, 640);
}

START_TEST(a_run_that_compares_nothing_fails) {
    g_autoptr(stimulus) scene = stage_new(BOARD_JR2, 0);
    scene->frames = 0;
    stage_expect(scene, FAULT_NOTHING_COMPARED);
}

Suite *test_suite(void) {
    TCase *modes = tcase_create("modes");
    tcase_add_loop_test(modes, a_bitmap_is_compared_whole, 0, 2);
    tcase_add_loop_test(modes, every_output_and_canvas, 0, 12);
    tcase_add_test(modes, the_mode_changes_between_frames);
    TCase *traffic = tcase_create("traffic");
    tcase_add_test(traffic, covered_layers_make_no_requests);
    tcase_add_loop_test(traffic, a_half_covered_layer_fetches_half, 0, 2);
    tcase_add_test(traffic, an_overrun_fails_and_says_where);
    tcase_add_test(traffic, an_allowed_overrun_is_cut_and_recovers);
    tcase_add_loop_test(traffic, an_overrun_is_acknowledged_at_its_edge, 0, 8);
    tcase_add_test(traffic, late_ddr3_replies_of_a_cut_row_are_dropped);
    TCase *timing = tcase_create("timing");
    tcase_add_test(timing, clocks_at_rest_change_nothing);
    tcase_add_loop_test(timing, the_board_changes_only_timing, 0, 8);
    tcase_add_loop_test(timing, a_reset_in_mid_line_starts_afresh, 0, 5);
    tcase_add_test(timing, a_run_goes_no_further_than_it_must);
    tcase_add_test(timing, a_run_that_compares_nothing_fails);

    Suite *suite = suite_create("picture");
    suite_add_tcase(suite, modes);
    suite_add_tcase(suite, traffic);
    suite_add_tcase(suite, timing);
    return suite;
}
