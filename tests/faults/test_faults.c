// Faults planted in a copy of the RTL must be caught, named and placed. The copy also has two more pipeline
// stages and deeper queues, so with no fault switched on it is RTL that is merely different, and must pass.
#include "image/image.h"
#include "support/command.h"
#include "support/vcd.h"

#define ANY INT64_MIN

enum { VICTIM = 0x10000 + 3 * 640 + 200, FAULT_MARKER = 3 };

// clang-format off
// Slot 1 is an 8 bpp bitmap of texel 1, but for the two at VICTIM. Slot 0 is a like one that is all clear.
#define SCENE(settings, memory, accesses)                                                              \
    settings "layers: []\n"                                                                            \
    "memory:\n"                                                                                        \
    "  - {in: " memory ", at: 0x10000, size: 307200, fill: 1}\n"                                       \
    "  - {in: " memory ", at: 0x10848, hex: '0202'}\n"                                                 \
    "  - {in: sram, at: 0x80000, size: 2560, noise: 1}\n"                                              \
    "cpu:\n"                                                                                           \
    "  - set: {clut0.1: 0x00F, clut0.2: 0x0F0, clut0.3: 0xF00, layer0.ctrl: 25, layer1.ctrl: 25}\n"    \
    "  - set: {layer0.texels_hi: 16, layer0.width: 640, layer0.height: 480, layer0.pitch: 640}\n"      \
    "  - set: {layer1.texels_hi: 1, layer1.width: 640, layer1.height: 480, layer1.pitch: 640}\n"       \
    accesses
#define SHORT "rows: 8\n"
#define WITH(accesses) SCENE(SHORT, "sram", accesses)
#define PLAIN WITH("")
#define WHOLE SCENE("canvas: half\n", "sram", "")
#define READ_OF_123 WITH("  - {row: 3, clock: 2500, address: 0x123, read: 1}\n")
#define IN_DDR3 SCENE(SHORT, "ddr3", "  - set: {layer0.texels_hi: 0x8010, layer1.texels_hi: 0x8001}\n")
// Slot 0 takes a word a pixel, so with a slow part both slots have requests waiting.
#define BUSY_SRAM(settings) SCENE(SHORT "sram_ns: 20\n" settings, "sram",                              \
    "  - set: {layer0.ctrl: 41, layer0.texels_hi: 1, layer0.blend: 0x150}\n")
// Both slots are columns, which take a burst a pixel. That is more than a row has time for.
#define BUSY_DDR3 SCENE(SHORT "allow_overrun: true\nddr3_ns: [900, 900]\n", "sram",                    \
    "  - set: {layer0.ctrl: 29, layer0.table_hi: 8, layer0.texels_hi: 0x8000}\n"                       \
    "  - set: {layer1.ctrl: 29, layer1.table_hi: 8, layer1.texels_hi: 0x8000}\n")
// clang-format on

static const struct {
    const char *name;
    const char *scene;
    const char *kind;
    int64_t line, row, x, slot, expected, actual;
} faults[] = {
    {"wrong-pixel", PLAIN, "pixel", 3, 3, 201, 1, 0x00FF00, 0xFF0000},
    {"wrong-address", PLAIN, "wrong-request", 2, 3, 200, 1, VICTIM, VICTIM ^ 0x4000},
    {"wrong-address", IN_DDR3, "extra-request", 2, 3, ANY, 1, ANY, (VICTIM ^ 0x4000) & ~15},
    {"extra-read", PLAIN, "extra-request", 2, 3, 202, 1, VICTIM + 2, VICTIM},
    {"missing-read", PLAIN, "missing-request", 2, 3, 200, 1, VICTIM, VICTIM + 2},
    {"swapped-reads", PLAIN, "swapped-requests", 2, 3, 200, 1, VICTIM, VICTIM + 2},
    {"wrong-grant", BUSY_SRAM(""), "grant", -1, 0, ANY, 0, 5, 3},
    {"wrong-ddr3-grant", BUSY_DDR3, "grant", -1, 0, ANY, 0, 5, 3},
    {"cpu-last", BUSY_SRAM(""), "grant", -1, 0, ANY, 0, 0, 3},
    {"hasty-sram", BUSY_SRAM("cpu_mhz: 0\n"), "grant", -1, 0, ANY, ANY, -1, ANY},
    {"restless-ddr3", BUSY_DDR3, "memory-port", -1, 0, ANY, ANY, ANY, ANY},
    {"short-sync", PLAIN, "sync", 3, ANY, ANY, ANY, 96, 95},
    {"lost-sync", PLAIN, "sync", 3, ANY, ANY, ANY, ANY, ANY},
    {"long-vsync", PLAIN, "sync", -33, ANY, ANY, ANY, 1, 0},
    {"lit-blanking", PLAIN, "blanking", 3, ANY, 640, ANY, 0, 1},
    {"hang", SCENE(SHORT "allow_overrun: true\n", "sram", ""), "hang", 2, 3, ANY, ANY, ANY, ANY},
    {"silence", PLAIN, "hang", 3, ANY, ANY, ANY, ANY, ANY},
    {"assertion", PLAIN, "assertion", 2, 3, ANY, ANY, ANY, ANY},
    {"false-rest", PLAIN, "row-pins", 3, 4, ANY, ANY, ANY, ANY},
    {"hidden-cut", BUSY_DDR3, "missing-request", -1, 0, ANY, ANY, ANY, ANY},
    {"lost-write", WITH("  - {row: 5, set: {layer0.scroll_x: 2}}\n"), "extra-request", 4, 5, 0, 0, ANY, ANY},
    {"wrong-lane", READ_OF_123, "wrong-request", 2, 3, ANY, ANY, 0x122, 0x122},
    {"wrong-read", READ_OF_123, "read-data", 2, 3, ANY, ANY, 0, 1},
    {"slow-ready", READ_OF_123, "cpu-bus", 2, 3, ANY, ANY, ANY, ANY},
    {"late-irq", WITH("  - set: {control.irq_line: 4, control.irq_enable: 2}\n"), "interrupt", 3, 4, ANY, ANY,
     0, 1},
    {"wrong-crc", WHOLE, "measurement", 481, ANY, ANY, ANY, ANY, ANY},
    {"wrong-waits", WHOLE, "measurement", 481, ANY, ANY, ANY, ANY, ANY},
};

static void build_planted_core(void) {
    const char *build = g_getenv("WF16_BUILD_DIR");
    ck_assert_msg(build != NULL, "run this through make test-faults");
    expect_status(
        0,
        "folder=$WF16_BUILD_DIR/faults && tests/faults/plant.sh rtl \"$folder/rtl\" && "
        "make RTL_DIR=\"$folder/rtl\" BUILD_DIR=\"$folder/build\" HOST_DIR=\"$WF16_BUILD_DIR\" BOARDS=k2 "
        "RTL_OPT=-O0 PGO=0 TRACE=1 PARAMS='QueueDepth=128 ExtraStages=2'");
    g_autofree char *planted = g_build_filename(build, "faults", "build", "wf16", NULL);
    g_setenv("PLANTED", planted, TRUE);
    g_autofree char *showcase = g_canonicalize_filename("vectors/showcase.yaml", NULL);
    g_setenv("SHOWCASE", showcase, TRUE);
}

static json_t *run_planted(int status, const char *name, const char *options) {
    scratch_write("fault", "%s\n", name);
    expect_status(status, "\"$PLANTED\" run s.yaml --json r.json %s", options);
    return scratch_read_json("r.json");
}

static const json_t *failure_in(const json_t *results) {
    return json_object_get(scene_of(results, 0), "failure");
}

static void assert_member(const json_t *failure, const char *key, int64_t expected) {
    ck_assert_msg(
        expected == ANY || (json_object_get(failure, key) != NULL && member_number(failure, key) == expected),
        "%s is not %" G_GINT64_FORMAT " in %.1000s", key, expected, json_dumps(failure, 0));
}

START_TEST(a_fault_is_named_and_placed) {
    scratch_write("s.yaml", "%s", faults[_i].scene);
    g_autoptr(json_t) results = run_planted(1, faults[_i].name, "");
    const json_t *failure = failure_in(results);
    ck_assert_msg(g_str_equal(member_text(failure, "kind"), faults[_i].kind), "%s gave %.1000s",
                  faults[_i].name, json_dumps(failure, 0));
    assert_member(failure, "frame", 0);
    assert_member(failure, "line", faults[_i].line);
    assert_member(failure, "row", faults[_i].row);
    assert_member(failure, "x", faults[_i].x);
    assert_member(failure, "slot", faults[_i].slot);
    assert_member(failure, "expected", faults[_i].expected);
    assert_member(failure, "actual", faults[_i].actual);
    json_decref(run_planted(0, "none", ""));
}

START_TEST(a_wrong_pixel_leaves_its_evidence) {
    scratch_write("s.yaml", PLAIN);
    scratch_write("fault", "wrong-pixel\n");
    const char *said = expect_status(1, "\"$PLANTED\" run s.yaml");
    assert_contains(said, "FAIL s: pixel at frame 0, line 3, row 3, x 201, slot 1");
    assert_contains(said, "#ff0000, not #00ff00");
    assert_contains(said, "010849");
    assert_contains(said, "SRAM $010848  slot 1 texels\n  wrote");
    assert_contains(said, "wf16-out/s.gtkw");
    assert_contains(said, "run s.yaml\n");

    g_autoptr(image) expected = image_read_png("wf16-out/s.expected.png", (input_place){0}, NULL);
    g_autoptr(image) actual = image_read_png("wf16-out/s.actual.png", (input_place){0}, NULL);
    g_autoptr(image) difference = image_read_png("wf16-out/s.difference.png", (input_place){0}, NULL);
    ck_assert(image_at(expected, 201, 3)->g == UINT8_MAX && image_at(actual, 201, 3)->r == UINT8_MAX);
    for (uint32_t i = 0; i < difference->width * difference->height; i++) {
        if ((difference->pixels[i].r == UINT8_MAX) != (i == 3 * 640 + 201)) {
            ck_abort_msg("pixel %u of the difference is wrong", i);
        }
    }

    g_autoptr(vcd) trace = vcd_read("wf16-out/s.fst");
    const uint64_t wrong_at = vcd_first_time(trace, "TOP.pixel_wrong_i", 1);
    ck_assert_uint_eq(vcd_first_time(trace, "TOP.harness_top.rgb[23:0]", 0xFF0000), wrong_at);
    ck_assert_int_le(llabs(save_file_marker("wf16-out/s.gtkw", FAULT_MARKER) - (int64_t)wrong_at), 2);
}

// The traced core checks itself against the fast one, so it writes a waveform only if it shows the fault too.
START_TEST(a_missing_reset_shows_with_some_seeds) {
    scratch_write("s.yaml", PLAIN);
    scratch_write("fault", "no-reset\n");
    const char *verdicts = expect_status(0,
                                         "for seed in 1 2 3 4 5 6 7 8 9 10 11 12; do \"$PLANTED\" run s.yaml "
                                         "--seed $seed; done | grep -e ^pass -e ^FAIL -e gtkw -e saved");
    assert_contains(verdicts, "pass s");
    assert_contains(verdicts, "FAIL s: pixel at frame 0, line 3, row 3, x 6,");
    assert_contains(verdicts, "s.gtkw");
    ck_assert_ptr_null(strstr(verdicts, "not saved"));
}

START_TEST(a_wrong_request_is_marked_in_the_waveform) {
    scratch_write("s.yaml", PLAIN);
    json_decref(run_planted(1, "wrong-address", ""));
    g_autoptr(vcd) trace = vcd_read("wf16-out/s.fst");
    const uint64_t wrong_at = vcd_first_time(trace, "TOP.requests_wrong_i[0]", 1);
    ck_assert_uint_eq(vcd_first_time(trace, "TOP.expected_addresses_i[0][26:0]", VICTIM), wrong_at);
    ck_assert_int_le(llabs(save_file_marker("wf16-out/s.gtkw", FAULT_MARKER) - (int64_t)wrong_at), 2);
}

// Each high byte is a word of its own, and this canvas gives some rows three lines: time for 1,200 of them.
START_TEST(a_full_queue_must_hold_the_cpu) {
    g_autoptr(GString) scene = g_string_new(SHORT "canvas: 320x200\nallow_late: true\nlayers: []\ncpu:\n");
    for (int i = 0; i < 6000; i++) {
        g_string_append_printf(scene, "- {row: 1, address: $F00005, write: [%d]}\n", i % 16);
    }
    scratch_write("s.yaml", "%s", scene->str);
    g_autoptr(json_t) results = run_planted(1, "hasty-ready", "");
    ck_assert_str_eq(member_text(failure_in(results), "kind"), "cpu-bus");
    assert_contains(member_text(failure_in(results), "message"), "RDY did not hold a write to a full queue");
    json_decref(run_planted(0, "none", ""));
}

START_TEST(every_clock_tells_a_false_rest) {
    scratch_write("s.yaml", PLAIN);
    json_decref(run_planted(0, "false-rest", "--every-clock"));
}

START_TEST(a_random_failure_is_shrunk_to_a_scene_that_fails) {
    scratch_write("fault", "cpu-last\n");
    assert_contains(
        expect_status(1, "\"$PLANTED\" random --seed 5 --count 4 --jobs 1 --cpu-mhz 12.59 --sram-ns 20"),
        ".yaml");
    assert_contains(expect_status(1, "\"$PLANTED\" run wf16-out/*.yaml --out again"), ": grant at");
    expect_status(
        0, "rm fault && \"$PLANTED\" run wf16-out/*.yaml && [ \"$(cat wf16-out/*.yaml | wc -l)\" -lt 100 ]");
}

START_TEST(an_interrupted_shrink_keeps_its_failure) {
    scratch_write("fault", "cpu-last\n");
    expect_status(130,
                  ": > log; \"$PLANTED\" random --seed 5 --count 400 --jobs 1 --cpu-mhz 12.59 --sram-ns 20 "
                  "--json r.json 2> log & run=$!; "
                  "until grep -q shrinking log; do sleep 0.02; done; kill -INT $run; wait $run");
    g_autoptr(json_t) results = scratch_read_json("r.json");
    ck_assert_int_gt(member_number(results, "failed"), 0);
}

// The results say the same of the picture and of each requester's stream, and differ in their clocks.
START_TEST(different_rtl_and_latency_change_only_timing) {
    static const char *const latencies[] = {"150,450", "150", "450"};
    expect_status(0, "wf16 run \"$SHOWCASE\" --frames 1 --json usual.json");
    expect_status(0, "\"$PLANTED\" run \"$SHOWCASE\" --frames 1 --ddr3-ns %s --json other.json",
                  latencies[_i]);
    g_autoptr(json_t) usual = scratch_read_json("usual.json");
    g_autoptr(json_t) other = scratch_read_json("other.json");
    const json_t *first = scene_of(usual, 0);
    const json_t *second = scene_of(other, 0);
    ck_assert(json_equal(json_object_get(first, "crc"), json_object_get(second, "crc")));
    ck_assert(json_equal(json_object_get(first, "signatures"), json_object_get(second, "signatures")));
    ck_assert_int_ne(member_number(first, "clocks"), member_number(second, "clocks"));
}

START_TEST(different_rtl_passes_random_scenes) {
    assert_contains(expect_status(0, "\"$PLANTED\" random --count 12"), "12 passed");
}

Suite *test_suite(void) {
    Suite *suite = suite_create("faults");
    TCase *tests = scratch_case(suite, "faults");
    tcase_add_unchecked_fixture(tests, build_planted_core, NULL);
    tcase_add_loop_test(tests, a_fault_is_named_and_placed, 0, G_N_ELEMENTS(faults));
    tcase_add_test(tests, a_wrong_pixel_leaves_its_evidence);
    tcase_add_test(tests, a_wrong_request_is_marked_in_the_waveform);
    tcase_add_test(tests, a_missing_reset_shows_with_some_seeds);
    tcase_add_test(tests, a_full_queue_must_hold_the_cpu);
    tcase_add_test(tests, every_clock_tells_a_false_rest);
    tcase_add_test(tests, a_random_failure_is_shrunk_to_a_scene_that_fails);
    tcase_add_test(tests, an_interrupted_shrink_keeps_its_failure);
    tcase_add_loop_test(tests, different_rtl_and_latency_change_only_timing, 0, 3);
    tcase_add_test(tests, different_rtl_passes_random_scenes);
    return suite;
}
