// Register names, CPU steps, memory blocks, raster effects and the board's settings.
#include <math.h>
#include <string.h>

#include "stimulus/schedule.h"
#include "studio.h"

START_TEST(every_kind_of_name_and_value) {
    static const struct {
        const char *write;
        uint32_t offset, value;
    } CASES[] = {
        {"backdrop: '#f80'", 0x04, 0x0F80},
        {"global.mode.canvas: 320x200", 0x00, 0x10},
        {"mode: {output: 960x540, hz50: yes}", 0x00, 0x06},
        {"irq_enable.line: true", 0x104, 2},
        {"LAYER7.Scroll-X: -2", 0x3D0, 0xFFFE},
        {"layer1.ctrl: {format: 4444, type: rle}", 0x240, 0x24},
        {"layer1.blend.mode: gel", 0x242, 3},
        {"layer1.texels: ddr3:$123456", 0x246, 0x8012},
        {"sea.start: %1010", 0x2AC, 10},
        {"sprite255.phase.y: 0x12", 0x3FF6, 0x1200},
        {"sprite1.step_x: $12345678", 0x2038, 0x5678},
        {"clut7.255: '#1234'", 0x1FFE, 0xB123},
        {"mouse_colours.15: $0123", 0x61E, 0x0123},
        {"mouse_image.255: 7", 0x9FE, 7},
        {"mouse_hot.x: 31", 0x12, 31},
        {"$3FFE: 9", 0x3FFE, 9},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const stimulus *board =
            load(_i == 0 ? "%s\nregisters: {%s}" : "%s\ncpu: [{set: {%s}}]",
                 "layers: [{type: none}, {type: none}, {type: none, name: Sea}]", CASES[i].write);
        const uint32_t own = CASES[i].offset == 0x240 ? WF16_PUT(1, WF16_LAYER_CTRL_CLUT) : 0;
        ck_assert_msg(last_written(board, CASES[i].offset) == (CASES[i].value | own), "%s gave $%04X",
                      CASES[i].write, last_written(board, CASES[i].offset));
    }
}
END_TEST

START_TEST(every_register_of_the_map_has_its_name) {
    g_autoptr(GString) names = g_string_new(NULL);
    g_autoptr(GArray) offsets = g_array_new(FALSE, FALSE, sizeof(uint32_t));
#define X(block, name, access)                                                                     \
    g_string_append_printf(names, "%s%s.%s,", #block, WF16_##block##_COUNT > 1 ? "0" : "", #name); \
    g_array_append_val(offsets, ((uint32_t){WF16_##block##_BASE + WF16_##block##_##name}));
    WF16_EACH_REGISTER(X)
#undef X
    const stimulus *board = load("layers: []\ncpu: [{get: [%s]}]", names->str);
    ck_assert_uint_eq(board->accesses->len, 2 * offsets->len);
    for (guint i = 0; i < board->accesses->len; i++) {
        ck_assert_uint_eq(g_array_index(board->accesses, bus_access, i).address,
                          WF16_REGISTERS + g_array_index(offsets, uint32_t, i / 2) + i % 2);
    }
}
END_TEST

START_TEST(steps_are_put_in_time_order) {
    const stimulus *board = load(
        "frames: 3\nlayers: []\ncpu:\n"
        "- {frame: 1, row: 9, clock: 5, address: 1, write: [$11]}\n"
        "- {frame: 1, row: 9, address: 2, read: 1}\n"
        "- {every: 2, address: 3, write: $33}\n"
        "- {frame: 1, row: 9, clock: -4, set: {layer0.ctrl.wrap: 1}}\n");
    static const bus_access EXPECTED[] = {
        {ACCESS_BEFORE_FRAME, 0, 0, 0, 3, true, 0x33, 6},  {ACCESS_BEFORE_ROW, 1, 9, 0, 2, false, 0, 5},
        {ACCESS_AT_CLOCK, 1, 9, -4, 0xF00200, true, 0, 7}, {ACCESS_AT_CLOCK, 1, 9, -4, 0xF00201, true, 2, 7},
        {ACCESS_AT_CLOCK, 1, 9, 5, 1, true, 0x11, 4},      {ACCESS_BEFORE_FRAME, 2, 0, 0, 3, true, 0x33, 6},
    };
    ck_assert_uint_eq(board->accesses->len, G_N_ELEMENTS(EXPECTED));
    for (guint i = 0; i < board->accesses->len; i++) {
        const bus_access a = g_array_index(board->accesses, bus_access, i);
        const bus_access e = EXPECTED[i];
        ck_assert_msg(a.timing == e.timing && a.frame == e.frame && a.row == e.row && a.clock == e.clock &&
                          a.address == e.address && a.write == e.write && a.value == e.value &&
                          a.line == e.line,
                      "access %u", i);
    }
}
END_TEST

START_TEST(a_field_keeps_the_rest_of_its_register) {
    const stimulus *board = load(
        "layers: [{type: bitmap, name: a, image: {rows: [f]}, wrap: true}]\n"
        "cpu: [{set: {a.ctrl.last: 1}}, {row: 5, set: {a.ctrl.wrap: 0}}]");
    ck_assert_uint_eq(last_written(board, LAYER(0, CTRL)),
                      WF16_TYPE_BITMAP | WF16_PUT(1, WF16_LAYER_CTRL_LAST));
}
END_TEST

START_TEST(a_still_scene_writes_nothing_after_its_first_frame) {
    const char *layers =
        "layers: [{type: sprites, sprites: [{image: {noise: 1, size: 8}}]}]\nraster: [{row: 3, set: "
        "{backdrop: 5}}]";
    ck_assert_uint_eq(load("frames: 1000\n%s", layers)->accesses->len, load("%s", layers)->accesses->len);
}
END_TEST

// In each frame the loader scrolls the layer, and the scene then writes to 100 rows.
START_TEST(a_long_run_keeps_few_accesses_in_memory) {
    enum { FRAMES = 2000, ROWS = 100, EACH_FRAME = 2 + ROWS };
    g_autoptr(GString) text =
        g_string_new("layers: [{type: bitmap, image: {noise: 1, size: 8}, velocity: [1, 0]}]\ncpu:\n");
    for (int row = ROWS; row > 0; row--) {
        g_string_append_printf(text, "- {row: %d, every: 1, address: %d, write: [7]}\n", row, row);
    }
    const guint first = load("%s", text->str)->accesses->len;
    const stimulus *board = load("frames: %d\n%s", FRAMES, text->str);
    ck_assert_uint_lt(board->accesses->len * sizeof(bus_access), 2 << 20);

    const guint count = first + (FRAMES - 1) * EACH_FRAME;
    ck_assert_ptr_null(stimulus_access(board, count));
    for (guint i = first; i < count; i++) {
        const bus_access *access = stimulus_access(board, i);
        stimulus_access(board, i + 1);  // which must leave the one before it readable
        const uint32_t frame = 1 + (i - first) / EACH_FRAME;
        const uint32_t place = (i - first) % EACH_FRAME;
        const bool right = place < 2 ? access->value == (uint8_t)(frame >> 8 * place)
                                     : access->row == place - 1 && access->address == place - 1;
        if (!right || access->frame != frame) {
            ck_abort_msg("access %u is wrong", i);
        }
    }
    ck_assert_uint_eq(stimulus_access(board, 0)->frame, 0);
}
END_TEST

START_TEST(memory_and_board_settings) {
    save_bytes("data.bin", "xyz", 3);
    const stimulus *board = load(
        "layers: []\nframes: 7\ncpu_mhz: 12.59\nsram_ns: 20\nddr3_ns: [100, 900]\nddr3_map: row-bank-column\n"
        "seed: $FFFFFFFF\nclock_phase_ps: 12\nrows: 34\nreset_clock: 56\nallow_late: true\nallow_overrun: "
        "true\n"
        "memory: [{at: 1, bytes: [1, -1]}, {at: 3, words: [$0302, '#f00']}, {at: 7, hex: '0a0B 0c'}, {at: "
        "10, file: data.bin},\n"
        "  {in: ddr3, at: $7FFFFFE, size: 2, fill: 9}, {in: ddr3, at: 0, size: 64, noise: 1}]");
    ck_assert_mem_eq(board->sram, "\0\1\xFF\2\3\0\x0F\x0A\x0B\x0Cxyz", 14);
    ck_assert_uint_eq(board->ddr3[WF16_DDR3_SIZE - 1], 9);
    ck_assert_mem_ne(board->ddr3, board->ddr3 + 1, 32);
    ck_assert(board->frames == 7 && board->cpu == CPU_LOAD_12MHZ && board->sram_ns == 20 &&
              board->ddr3_min_ns == 100 && board->ddr3_max_ns == 900 &&
              board->ddr3_map == DDR3_ROW_BANK_COLUMN && board->seed == UINT32_MAX &&
              board->clock_phase_ps == 12 && board->rows == 34 && board->reset_clock == 56 &&
              board->allow_late && board->allow_overrun);
    ck_assert_uint_eq(board->accesses->len, 0);
    ck_assert_uint_eq(board->inputs->len, 2);
}
END_TEST

START_TEST(the_command_line_chooses_the_board) {
    ck_assert_ptr_null(load("board: jr2\nlayers: []")->ddr3);
    const stimulus *board =
        load_file(studio_path("scene.yaml"), &(scene_options){.has_board = true, .board = BOARD_K2});
    ck_assert(board->board == BOARD_K2 && board->ddr3 != NULL);
}
END_TEST

START_TEST(video_settings) {
    const stimulus *board = load("mode: 640x400\nrefresh: 50\ncanvas: 256x200\ncrt: true\nlayers: []");
    ck_assert_uint_eq(last_written(board, WF16_GLOBAL_MODE), 0x1D);
    ck_assert_uint_eq(last_written(board, WF16_GLOBAL_EFFECT), 1);
    ck_assert_uint_eq(g_array_index(board->accesses, bus_access, 0).address,
                      WF16_REGISTERS + WF16_GLOBAL_MODE);
}
END_TEST

START_TEST(raster_colours_hold_for_their_rows) {
    const image *frame =
        render(load("frames: 2\nbackdrop: '#00f'\nraster_memory: %s\nlayers: []\nraster:\n"
                    "- {rows: [10, 25], register: backdrop, from: '#0f0', to: '#f00'}\n"
                    "- {rows: [26, 27], set: {backdrop: '#fff'}}\n"
                    "- {row: 470, set: {backdrop: '#888'}}\n",
                    _i == 0 ? "sram" : "ddr3"));
    for (uint32_t y = 0; y < 480; y++) {
        const uint8_t red = (uint8_t)(17 * (y - 10));
        const rgba expected = y >= 470            ? (rgba){136, 136, 136, 255}
                              : y < 10 || y >= 28 ? (rgba){0, 0, 255, 255}
                              : y >= 26           ? (rgba){255, 255, 255, 255}
                                                  : (rgba){red, (uint8_t)~red, 0, 255};
        ck_assert_msg(memcmp(image_at(frame, 0, y), &expected, sizeof expected) == 0, "row %u", y);
    }
}
END_TEST

START_TEST(raster_waves_and_lists_move) {
    const image *art = save_art("a.png", noise(64, 64, 9, false, 1));
    image *expected = screen();
    for (uint32_t y = 0; y < 64; y++) {
        const long wave = y >= 8 && y < 32 ? lround(5 * sin(2 * G_PI * (y - 8 + 4) / 16)) : 0;
        const long step = y >= 40 ? (y - 40 + 2) / 2 % 3 * 7 : 0;
        paint(expected, cropped(art, 0, y, 64, 1), (int)(22 - wave - step), (int)y, 1);
    }
    expect_picture(
        load("frames: 3\nlayers: [{type: bitmap, name: sea, image: a.png, scroll: [-20, 0], velocity: [-1, "
             "0]}]\nraster:\n"
             "- {rows: [8, 31], register: sea.scroll_x, amplitude: 5, period: 16, speed: 2}\n"
             "- {row: 40, register: sea.scroll_x, values: [0, 7, 14], every: 2, speed: 1, add: true}\n"),
        expected, 0);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("scene direct access");
    TCase *tests = studio_case(suite, "direct");
    tcase_add_loop_test(tests, every_kind_of_name_and_value, 0, 2);
    tcase_add_test(tests, every_register_of_the_map_has_its_name);
    tcase_add_test(tests, steps_are_put_in_time_order);
    tcase_add_test(tests, a_field_keeps_the_rest_of_its_register);
    tcase_add_test(tests, a_still_scene_writes_nothing_after_its_first_frame);
    tcase_add_test(tests, a_long_run_keeps_few_accesses_in_memory);
    tcase_add_test(tests, memory_and_board_settings);
    tcase_add_test(tests, the_command_line_chooses_the_board);
    tcase_add_test(tests, video_settings);
    tcase_add_loop_test(tests, raster_colours_hold_for_their_rows, 0, 2);
    tcase_add_test(tests, raster_waves_and_lists_move);
    return suite;
}
