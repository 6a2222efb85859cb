// The shrinker, with stand-ins for faults, and the scene files that it writes.
#include <glib/gstdio.h>

#include "engine/cosim.h"
#include "random/blocks.h"
#include "random/builder.h"
#include "random/random.h"
#include "scene/load.h"
#include "support/suite.h"

// As if the RTL drew any texel of one layer type wrongly, at one column.
typedef struct {
    int type;
    bool seen;
    wf16_trace trace;
} fault_stand_in;

static void look_for_fault(void *data, const wf16_core *core, const wf16_memory *memory) {
    fault_stand_in *self = data;
    wf16_trace_pixel(core, memory, 100, &self->trace);
    for (int i = 0; i < self->trace.count; i++) {
        const wf16_step *step = &self->trace.steps[i];
        self->seen |= step->type == self->type && step->outcome == WF16_DRAWN && step->texel != 0;
    }
}

static bool shows_fault(const stimulus *candidate, void *context) {
    fault_stand_in *self = context;
    self->seen = false;
    return model_run(candidate, &(run_observer){.row = look_for_fault, .data = self}, NULL) && self->seen;
}

static stimulus *reload(const stimulus *scene) {
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp("wf16-XXXXXX.yaml", &path, NULL), NULL);
    g_autofree char *text = random_scene_text(scene, "Two lines\nof comment: {");
    ck_assert(g_file_set_contents(path, text, -1, NULL));
    g_autoptr(GError) error = NULL;
    stimulus *loaded = scene_load(path, NULL, &error);
    g_unlink(path);
    ck_assert_msg(loaded != NULL, "%s", error != NULL ? error->message : "");
    return loaded;
}

START_TEST(a_failure_shrinks_to_a_few_lines_that_still_fail) {
    g_autofree fault_stand_in *planted = g_new0(fault_stand_in, 1);
    planted->type = _i;
    g_autoptr(stimulus) scene = NULL;
    for (uint32_t index = 0; scene == NULL || !shows_fault(scene, planted); index++) {
        stimulus_free(scene);
        scene = random_scene(5, index, (board_kind)(_i % 2));
    }
    ck_assert_uint_gt(scene->accesses->len, 500);
    random_shrink(scene, shows_fault, planted);

    g_autoptr(stimulus) loaded = reload(scene);
    g_autoptr(GArray) blocks = blocks_in_use(loaded);
    ck_assert(shows_fault(loaded, planted));
    ck_assert_uint_le(loaded->accesses->len, 30);
    ck_assert_uint_le(blocks->len, 8);
    ck_assert(loaded->frames == 1 && loaded->seed == 1 && loaded->clock_phase_ps == 0);
}

static void check_same_accesses(const GArray *actual, const GArray *expected) {
    ck_assert_uint_eq(actual->len, expected->len);
    for (guint i = 0; i < expected->len; i++) {
        const bus_access *a = &g_array_index(actual, bus_access, i);
        const bus_access *b = &g_array_index(expected, bus_access, i);
        if (a->timing != b->timing || a->frame != b->frame || a->row != b->row || a->clock != b->clock ||
            a->address != b->address || a->write != b->write || a->value != b->value) {
            ck_abort_msg("access %u, to $%06X, differs", i, b->address);
        }
    }
}

#define assert_same(field) ck_assert_uint_eq(loaded->field, scene->field)

START_TEST(a_scene_file_gives_back_the_stimulus) {
    for (uint32_t index = 0; index < (_i == BOARD_K2 ? 4 : 60); index++) {
        g_autoptr(stimulus) scene = random_scene(9, index, (board_kind)_i);
        g_autoptr(stimulus) loaded = reload(scene);
        check_same_accesses(loaded->accesses, scene->accesses);
        ck_assert(memcmp(loaded->sram, scene->sram, WF16_SRAM_SIZE) == 0);
        ck_assert(_i != BOARD_K2 || memcmp(loaded->ddr3, scene->ddr3, WF16_DDR3_SIZE) == 0);
        assert_same(board);
        assert_same(frames);
        assert_same(rows);
        assert_same(seed);
        assert_same(cpu);
        assert_same(sram_ns);
        assert_same(ddr3_min_ns);
        assert_same(ddr3_max_ns);
        assert_same(ddr3_map);
        assert_same(clock_phase_ps);
        assert_same(reset_clock);
        assert_same(allow_late);
        assert_same(allow_overrun);
    }
}

Suite *test_suite(void) {
    Suite *suite = suite_create("shrink");
    TCase *tests = tcase_create("shrink");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, a_failure_shrinks_to_a_few_lines_that_still_fail, WF16_TYPE_BITMAP,
                        WF16_TYPE_COLUMNS + 1);
    tcase_add_loop_test(tests, a_scene_file_gives_back_the_stimulus, BOARD_K2, BOARD_JR2 + 1);
    suite_add_tcase(suite, tests);
    return suite;
}
