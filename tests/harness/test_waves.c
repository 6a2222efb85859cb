// wf16 waves, read back with GTKWave's own converter.
#include <glib/gstdio.h>

#include "support/command.h"
#include "support/vcd.h"

enum { LINE_PS = 800 * 39722, START_MARKER = 0, WAIT_MARKER, DEADLINE_MARKER, FAULT_MARKER };

// A tile layer over a bitmap. A third layer joins them on row 5 alone.
#define SCENE(settings, memory)                                                                      \
    settings                                                                                         \
        "rows: 8\nlayers: []\nmemory:\n  - {in: sram, at: 0x10000, size: 0x20000, noise: 1}\ncpu:\n" \
        "  - set: {layer0.ctrl: 0x212, layer0.table_hi: 1, layer0.texels_hi: 2, layer0.width: 64, "  \
        "layer0.height: 64}\n"                                                                       \
        "  - set: {layer0.blend: 0x150, layer1.blend: 0x150, layer1.width: 640, layer1.height: 9, "  \
        "layer1.texels_hi: 1}\n"                                                                     \
        "  - set: {layer2.ctrl: 0x19, layer2.width: 640, layer2.height: 9, layer2.pitch: 4000}\n"    \
        "  - set: {layer2.texels_hi: " memory                                                        \
        ", clut0.1: 0x123, clut0.2: 0xF80}\n"                                                        \
        "  - {row: 5, set: {layer1.ctrl: 0x21}}\n  - {row: 6, set: {layer1.ctrl: 0}}\n"

static const char *const scenes[] = {SCENE("", "0x8001"), SCENE("board: jr2\ncanvas: half\n", "1")};

static int check_saved_names(const vcd *trace, const char *path) {
    g_autofree char *save = scratch_read(path);
    g_auto(GStrv) lines = g_strsplit(save, "\n", -1);
    int signals = 0;
    for (char **line = lines; *line != NULL; line++) {
        if (**line == '+') {
            const char *name = strrchr(*line, ' ') + 1;
            ck_assert_msg(vcd_has(trace, name), "the trace has no %s", name);
            signals++;
        } else if (**line == '^') {
            ck_assert(scratch_has(strchr(*line, ' ') + 1));
        }
    }
    return signals;
}

START_TEST(the_most_contended_line_is_traced) {
    scratch_write("s.yaml", "%s", scenes[_i]);
    const char *said = expect_status(0, "wf16 waves s.yaml --out w");
    assert_contains(said, _i == 0 ? "frame 0, line 5, where slot" : "frame 0, line 10, where slot");
    assert_contains(said, "gtkwave w/s.gtkw");
    GStatBuf file;
    ck_assert(g_stat("w/s.fst", &file) == 0 && file.st_size < 2000000);

    g_autoptr(vcd) trace = vcd_read("w/s.fst");
    ck_assert_int_gt(check_saved_names(trace, "w/s.gtkw"), 30);
    const int64_t start = save_file_marker("w/s.gtkw", START_MARKER);
    const int64_t wait = save_file_marker("w/s.gtkw", WAIT_MARKER);
    const int64_t deadline = save_file_marker("w/s.gtkw", DEADLINE_MARKER);
    ck_assert_int_le(llabs((int64_t)vcd_first_time(trace, "TOP.row_i[15:0]", 5) - start), 1002);
    ck_assert_int_eq(deadline - start, (_i + 1) * LINE_PS);
    ck_assert(wait > start && wait < deadline);
    ck_assert_int_eq(save_file_marker("w/s.gtkw", FAULT_MARKER), -1);

    ck_assert_uint_ne(vcd_first_time(trace, "TOP.states_i[5][2:0]", 1), 0);
    ck_assert_uint_ne(vcd_first_time(trace, "TOP.x_i[15:0]", 639), 0);
    ck_assert_uint_eq(vcd_first_time(trace, "TOP.pixel_wrong_i", 1), 0);
    ck_assert_uint_eq(vcd_first_time(trace, "TOP.requests_wrong_i[0]", 1), 0);
    ck_assert_uint_eq(vcd_first_time(trace, "TOP.requests_wrong_i[1]", 1), 0);
    ck_assert_int_eq(vcd_first_time(trace, "TOP.ddr3_row_miss_i", 1) != 0, _i == 0);
    ck_assert_int_eq(vcd_first_time(trace, "TOP.ddr3_refresh_i", 1) != 0, _i == 0);
}

START_TEST(chosen_lines_are_traced_and_no_others) {
    scratch_write("s.yaml", "board: jr2\nframes: 2\nrows: 6\nreset_clock: 4000\nlayers: []\n");
    assert_contains(expect_status(0, "wf16 waves s.yaml --frame %d --line 1-3", _i), "line 1 to 3");
    g_autoptr(vcd) trace = vcd_read("wf16-out/s.fst");
    const uint64_t first = vcd_first_time(trace, "TOP.line_i[15:0]", 1);
    ck_assert_uint_gt(first, (uint64_t)(_i * 525 + 2 * 67) * LINE_PS);
    ck_assert_uint_gt(vcd_first_time(trace, "TOP.line_i[15:0]", 3), first);
    ck_assert_uint_eq(vcd_first_time(trace, "TOP.line_i[15:0]", 5), 0);
    ck_assert_uint_eq(vcd_first_time(trace, "TOP.line_i[15:0]", UINT16_MAX - 1), 0);
}

START_TEST(what_the_run_does_not_have_is_refused) {
    scratch_write("s.yaml", "board: jr2\nmode: 640x400\nlayers: []\n");
    assert_contains(expect_status(2, "wf16 waves s.yaml --line 400"), "lines 0 to 399");
    assert_contains(expect_status(2, "wf16 waves s.yaml --frame 1"), "frames 0 to 0");
    assert_contains(expect_status(2, "wf16 waves s.yaml --line -1"), "from 0 to 539");
    assert_contains(expect_status(2, "wf16 waves s.yaml --line 0-200"), "1 to 100 lines");
    ck_assert(!scratch_has("wf16-out"));
    expect_status(0, "wf16 waves s.yaml --line 399");
}

START_TEST(open_starts_the_viewer) {
    scratch_write("s.yaml", "board: jr2\nrows: 1\nlayers: []\n");
    scratch_write("bin/gtkwave", "#!/bin/sh\necho \"viewing $1\"\n");
    const char *said = expect_status(0, "chmod +x bin/gtkwave; PATH=$PWD/bin:$PATH wf16 waves s.yaml --open");
    assert_contains(said, "viewing /");
    assert_contains(expect_status(2, "PATH=/nowhere wf16 waves s.yaml --open"), "gtkwave");
}

Suite *test_suite(void) {
    Suite *suite = suite_create("waves");
    TCase *tests = scratch_case(suite, "waves");
    tcase_add_loop_test(tests, the_most_contended_line_is_traced, 0, G_N_ELEMENTS(scenes));
    tcase_add_loop_test(tests, chosen_lines_are_traced_and_no_others, 0, 2);
    tcase_add_test(tests, what_the_run_does_not_have_is_refused);
    tcase_add_test(tests, open_starts_the_viewer);
    return suite;
}
