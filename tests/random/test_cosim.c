// The RTL against the model: each layer type over each other, and a fixed batch of random scenes.
#include "engine/cosim.h"
#include "random/builder.h"
#include "random/random.h"
#include "support/command.h"
#include "support/suite.h"

enum { TYPES = 5, MODES = 5, ART_BYTES = 0x40000, BATCH_SCENES = 80 };

static void set(stimulus *scene, bus_access when, int offset, uint32_t value) {
    stimulus_write_register(scene, when, (uint32_t)offset, (uint16_t)value);
}

static int layer_register(int slot, int offset) {
    return WF16_LAYER_BASE + slot * WF16_LAYER_SPAN + offset;
}

// Noise is a valid source for every type.
static void add_layer(stimulus *scene, int slot, int type, uint32_t high_half) {
    const bus_access start = {0};
    const int format = type == WF16_TYPE_COLUMNS ? WF16_FORMAT_8BPP : WF16_FORMAT_2BPP;
    set(scene, start, layer_register(slot, WF16_LAYER_CTRL),
        (uint32_t)type | WF16_PUT(format, WF16_LAYER_CTRL_FORMAT) | WF16_PUT(slot, WF16_LAYER_CTRL_GROUP));
    set(scene, start, layer_register(slot, WF16_LAYER_TEXELS_HI), high_half);
    set(scene, start, layer_register(slot, WF16_LAYER_TABLE_HI), high_half);
    set(scene, start, layer_register(slot, WF16_LAYER_WIDTH), type == WF16_TYPE_TILES ? 16 : 128);
    set(scene, start, layer_register(slot, WF16_LAYER_HEIGHT), 32);
    set(scene, start, layer_register(slot, WF16_LAYER_PITCH), 77);
    for (int i = 0; type == WF16_TYPE_SPRITES && i < 3; i++) {
        const int sprite = WF16_SPRITE_BASE + (GROUP_SPRITES * slot + i) * WF16_SPRITE_SPAN;
        set(scene, start, sprite + WF16_SPRITE_X, 27 * (uint32_t)i);
        set(scene, start, sprite + WF16_SPRITE_SHAPE,
            WF16_PUT(1, WF16_SPRITE_SHAPE_ENABLE) | WF16_PUT(3, WF16_SPRITE_SHAPE_SIZE));
        set(scene, start, sprite + WF16_SPRITE_IMAGE, (uint32_t)i);
        set(scene, start, sprite + WF16_SPRITE_STYLE, WF16_FORMAT_4BPP);
    }
}

static void fill_art(stimulus *scene) {
    dice d = {1};
    for (uint32_t at = 0; at < ART_BYTES; at++) {
        // Small words keep tiles and textures inside the art, and RLE runs short.
        scene->sram[at] = (uint8_t)dice_between(&d, 1, 7);
        scene->sram[at] |= (uint8_t)(at % 2 == 0 ? DICE_PICK(&d, 0, 8, 0x80, 0x88) : 0);
    }
    if (scene->ddr3 != NULL) {
        memcpy(scene->ddr3, scene->sram, ART_BYTES);
    }
    for (int entry = 0; entry < 256; entry++) {
        uint32_t transparency = (uint32_t)(entry % 2 == 0 ? 0 : dice_between(&d, 1, 14));
        set(scene, (bus_access){0}, WF16_CLUT_BASE + 2 * entry,
            transparency << 12 | (uint32_t)dice_below(&d, 0x1000));
    }
    set(scene, (bus_access){0}, WF16_GLOBAL_BACKDROP, 0x6A3);
}

// Counts the rows in which the back layer shows through, or beside, a front layer that drew too.
static void count_mixed_rows(void *data, const wf16_core *core, const wf16_memory *memory) {
    g_autofree wf16_trace *trace = g_new(wf16_trace, 1);
    const bool sees_through = core->row / MODES != WF16_BLEND_THRESHOLD;
    unsigned slots = 0;
    for (int x = 0; x < 128 && slots != 3; x++) {
        wf16_trace_pixel(core, memory, x, trace);
        slots = sees_through ? 0 : slots;
        for (int i = 0; i < trace->count; i++) {
            slots |= (unsigned)(trace->steps[i].outcome == WF16_DRAWN) << trace->steps[i].slot;
        }
    }
    *(int *)data += slots == 3 && core->row < MODES * MODES;
}

// Each row has another pair of blend modes.
START_TEST(each_type_over_each_type_in_each_pair_of_modes) {
    const int pair = _i % (TYPES * TYPES);
    g_autoptr(stimulus) scene = stimulus_new("pair", (board_kind)(_i / (TYPES * TYPES)));
    scene->rows = MODES * MODES;
    fill_art(scene);
    add_layer(scene, 0, 1 + pair / TYPES, pair % 2 == 0 ? 0 : 0x8000);
    add_layer(scene, 1, 1 + pair % TYPES, pair % 3 == 0 ? 0x8001 : 1);
    const uint32_t blend = WF16_PUT(1, WF16_LAYER_BLEND_PALETTE) | WF16_PUT(7, WF16_LAYER_BLEND_LEVEL);
    for (uint32_t row = 0; row < MODES * MODES; row++) {
        const bus_access when = {.timing = ACCESS_BEFORE_ROW, .row = (uint16_t)row};
        set(scene, when, layer_register(0, WF16_LAYER_BLEND), blend | row / MODES);
        set(scene, when, layer_register(1, WF16_LAYER_BLEND), blend | row % MODES);
    }
    int mixed_rows = 0;
    verdict result;
    bool passed = cosim_run(
        scene, &(cosim_options){.observer = {.row = count_mixed_rows, .data = &mixed_rows}}, &result);
    ck_assert_msg(passed, "row %d: %s", result.first.row, result.first.message);
    ck_assert_int_eq(mixed_rows, MODES * MODES);
}

START_TEST(random_scenes_pass_and_mostly_finish_in_time) {
    uint64_t rows = 0;
    uint64_t cut = 0;
    for (uint32_t index = 0; index < BATCH_SCENES; index++) {
        g_autoptr(stimulus) scene = random_scene(1, index, (board_kind)_i);
        verdict result;
        bool passed = cosim_run(scene, NULL, &result);
        ck_assert_msg(passed, "%s, row %d: %s", scene->name, result.first.row, result.first.message);
        rows += result.totals.busy_rows;
        cut += result.totals.overruns;
    }
    ck_assert_uint_le(10 * cut, rows);
}

START_TEST(scenes_that_once_failed_pass) {
    assert_contains(expect_status(0, "wf16 run \"$ROOT/tests/random/scenes\""), "pass tall-sprite-carry");
}

Suite *test_suite(void) {
    Suite *suite = suite_create("cosim");
    TCase *tests = tcase_create("cosim");
    tcase_set_timeout(tests, 300);
    tcase_add_loop_test(tests, each_type_over_each_type_in_each_pair_of_modes, 0, 2 * TYPES * TYPES);
    tcase_add_loop_test(tests, random_scenes_pass_and_mostly_finish_in_time, BOARD_K2, BOARD_JR2 + 1);
    suite_add_tcase(suite, tests);
    tcase_add_test(scratch_case(suite, "kept"), scenes_that_once_failed_pass);
    return suite;
}
