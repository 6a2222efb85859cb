// Each scene in vectors/ is co-simulated briefly, and what its comment claims is checked on the model.
#include <glob.h>
#include <unistd.h>

#include "engine/cosim.h"
#include "image/image.h"
#include "report/traffic.h"
#include "scene/load.h"
#include "support/command.h"
#include "support/file.h"
#include "wf16_regs.h"

enum { ALL_FRAMES = 0, DEPTHS = 16 };

static glob_t scenes;
static char *vectors;

static stimulus *load(const char *name, uint32_t frames) {
    g_autofree char *path = g_strdup_printf("%s/%s.yaml", vectors, name);
    GError *error = NULL;
    stimulus *loaded = scene_load(path, &(scene_options){.frames = frames}, &error);
    ck_assert_msg(loaded != NULL, "%s", loaded == NULL ? error->message : "");
    ck_assert(loaded->notes->len == 0 && !loaded->allow_overrun && loaded->cpu == CPU_LOAD_6MHZ);
    return loaded;
}

static run_totals cosimulate(const char *name, uint32_t frames) {
    g_autoptr(stimulus) loaded = load(name, frames);
    verdict result;
    const bool passed = cosim_run(loaded, NULL, &result);
    ck_assert_msg(passed, "%s: %s", name, result.first.message);
    ck_assert(result.totals.frames == frames && result.totals.overruns == 0);
    return result.totals;
}

typedef void row_visitor(void *data, const wf16_core *core, const wf16_memory *memory);

static void each_row(const char *name, uint32_t frames, row_visitor *visit, void *data) {
    g_autoptr(stimulus) loaded = load(name, frames);
    ck_assert(model_run(loaded, &(run_observer){.row = visit, .data = data}, NULL));
}

static void add_traffic(void *data, const wf16_core *core, const wf16_memory *memory) {
    frame_traffic_add_row(data, core, memory);
}

static const wf16_trace *trace_at(const wf16_core *core, const wf16_memory *memory, int x) {
    static wf16_trace trace;
    wf16_trace_pixel(core, memory, x, &trace);
    return &trace;
}

START_TEST(an_example_passes_with_no_overrun) {
    g_autofree char *name = g_path_get_basename(scenes.gl_pathv[_i]);
    *strrchr(name, '.') = '\0';
    const run_totals totals = cosimulate(name, 1);
    ck_assert_uint_gt(totals.requests[0], 0);
}
END_TEST

START_TEST(the_committed_art_and_scenes_are_what_the_program_writes) {
    ck_assert_int_eq(symlink(vectors, "committed"), 0);
    expect_status(0,
                  "\"$WF16_BUILD_DIR/draw-examples\" . && ls art > names && ls committed/art | diff - names");
    expect_status(0, "for scene in *.yaml; do cmp $scene committed/$scene || exit; done");
    g_autoptr(GDir) art = g_dir_open("art", 0, NULL);
    for (const char *name; (name = g_dir_read_name(art)) != NULL;) {
        g_autofree char *path = g_build_filename("committed", "art", name, NULL);
        g_autoptr(image) old = image_read_png(path, NAMED_BY_USER, NULL);
        g_autoptr(image) drawn = image_read_png(strchr(path, '/') + 1, NAMED_BY_USER, NULL);
        ck_assert_msg(old->width == drawn->width && old->height == drawn->height &&
                          memcmp(old->pixels, drawn->pixels, sizeof(rgba) * old->width * old->height) == 0,
                      "%s is out of date; run `make examples`", name);
    }
}
END_TEST

START_TEST(the_showcase_moves_and_every_slot_waits_for_memory) {
    const run_totals totals = cosimulate("showcase", 2);
    ck_assert(totals.requests[0] > 0 && totals.requests[1] > 0);
    for (int slot = 0; slot < WF16_MAX_SLOTS; slot++) {
        ck_assert_uint_gt(totals.slots[slot].waits, 0);
    }
    ck_assert_uint_ne(totals.crc, cosimulate("showcase", 1).crc);
}
END_TEST

typedef struct {
    frame_traffic traffic;
    int frames;
    int overlaps;  // pixels with two translucent sprites
} showcase_view;

static void watch_showcase(void *data, const wf16_core *core, const wf16_memory *memory) {
    showcase_view *view = data;
    if (core->frame % 17 != 0) {
        return;
    }
    frame_traffic_add_row(&view->traffic, core, memory);
    const wf16_trace *trace = trace_at(core, memory, 128);
    int translucent = 0;
    for (const wf16_step *step = trace->steps; step < trace->steps + trace->count; step++) {
        translucent +=
            step->type == WF16_TYPE_SPRITES && step->outcome == WF16_DRAWN && step->transparency > 0;
    }
    view->overlaps += translucent >= 2;
    if (core->row == core->mode.rows - 1) {
        json_t *sum = frame_traffic_json(&view->traffic);
        ck_assert_int_le(2 * member_number(sum, "requests"), member_number(sum, "requests_in_full"));
        ck_assert_int_le(2 * member_number(sum, "bytes"), member_number(sum, "bytes_in_full"));
        ck_assert(core->raster.running);
        json_decref(sum);
        view->frames++;
    }
}

START_TEST(the_showcase_needs_at_most_half_the_traffic_of_drawing_in_full) {
    showcase_view view = {0};
    each_row("showcase", ALL_FRAMES, watch_showcase, &view);
    ck_assert(view.frames == 8 && view.overlaps > 0);
}
END_TEST

START_TEST(the_crowd_has_4096_sprite_pixels_on_a_line_and_fetches_most) {
    frame_traffic traffic;
    each_row("crowd", 1, add_traffic, &traffic);
    ck_assert_uint_eq(traffic.most_sprite_pixels, 4096);
    uint64_t fetched = 0;
    for (int slot = 0; slot < 4; slot++) {
        // At 4 bpp a sprite's row is four words, and a few are read twice where a window ends.
        ck_assert_uint_eq(traffic.slots[slot].requests_in_full / (16 * 64), 4);
        fetched += traffic.slots[slot].lookups;
    }
    ck_assert_uint_gt(fetched, 16 * 4096 * 2 / 3);
    ck_assert_uint_gt(traffic.slots[4].requests, 0);
}
END_TEST

static void add_rle_share(void *data, const wf16_core *core, const wf16_memory *memory) {
    frame_traffic_add_row(data, core, memory);
    ck_assert(!core->raster.running && core->irq_enable == 0);
    ck_assert_int_eq(trace_at(core, memory, 0)->steps[0].type, WF16_TYPE_RLE);
}

START_TEST(an_rle_example_costs_less_than_a_quarter_of_a_bitmap) {
    const char *const names[] = {"rle-wipe", "rle-border",   "rle-bars", "rle-explosion",
                                 "rle-cels", "rle-polygons", "rle-hires"};
    const uint64_t bitmap_words = _i == 6 ? 960 * 540 / 2 : 320 * 240 / 2;
    frame_traffic traffic;
    each_row(names[_i], 1, add_rle_share, &traffic);
    ck_assert_uint_gt(traffic.slots[0].requests, 0);
    ck_assert_uint_lt(traffic.slots[0].requests, bitmap_words / 4);
}
END_TEST

// Sprite pixels of one frame, by z.
typedef struct {
    int frame;
    int hidden[DEPTHS];
    int in_front[DEPTHS];  // of something with a depth
    int drawn[DEPTHS];
} depth_view;

static void watch_depths(void *data, const wf16_core *core, const wf16_memory *memory) {
    depth_view *view = data;
    for (int x = 0; core->frame == view->frame && x < core->mode.columns; x++) {
        const wf16_trace *trace = trace_at(core, memory, x);
        for (const wf16_step *step = trace->steps; step < trace->steps + trace->count; step++) {
            if (step->sprite >= 0 && step->z >= 0) {
                view->hidden[step->z] += step->outcome == WF16_BEHIND_DEPTH;
                view->drawn[step->z] += step->outcome == WF16_DRAWN;
                view->in_front[step->z] += step->outcome == WF16_DRAWN && step->depth > 0;
            }
        }
    }
}

START_TEST(the_wizard_is_behind_the_tree_and_then_in_front) {
    depth_view first = {.frame = 0};
    each_row("depth-tree", 1, watch_depths, &first);
    ck_assert(first.hidden[8] > 300 && first.drawn[8] > 100 && first.in_front[8] == 0);
    depth_view last = {.frame = 119};
    each_row("depth-tree", ALL_FRAMES, watch_depths, &last);
    ck_assert(last.hidden[10] == 0 && last.in_front[10] > 300);
}
END_TEST

START_TEST(each_row_of_the_gallery_lies_between_two_regions) {
    depth_view view = {.frame = 0};
    each_row("depth-gallery", 1, watch_depths, &view);
    for (int z = 1; z < DEPTHS; z += 4) {
        ck_assert(view.hidden[z] > 0 && view.drawn[z] > 0 && (view.in_front[z] > 0) == (z > 1));
    }
}
END_TEST

START_TEST(the_pickup_fetches_only_its_own_texels) {
    enum { ROWS = 480 * 8 / 64, COLUMNS = 640 * 8 / 64, WORDS = 8 * 4 / 16 };
    frame_traffic traffic;
    each_row("zoom-pickup", 1, add_traffic, &traffic);
    ck_assert_uint_eq(traffic.most_sprite_pixels, 640);
    ck_assert_uint_eq(traffic.slots[0].lookups, ROWS * COLUMNS);
    ck_assert_uint_eq(traffic.slots[0].requests, ROWS * WORDS);
}
END_TEST

// What is nearer is larger, so a billboard must be hidden just where the wall is higher than it.
static void watch_maze(void *data, const wf16_core *core, const wf16_memory *memory) {
    enum { WALLS = WF16_LAYER_BASE + 2 * WF16_LAYER_SPAN, ROUNDING = 1 };
    int *hidden_and_shown = data;
    const uint32_t table = core->committed[(WALLS + WF16_LAYER_TABLE_LO) / 2] |
                           (uint32_t)core->committed[(WALLS + WF16_LAYER_TABLE_HI) / 2] << 16;
    for (int x = 0; core->row == 128 && x < core->mode.columns; x++) {
        const uint8_t *entry = &memory->sram[table + 4 * (uint32_t)x];
        const int wall = entry[2] | entry[3] << 8;
        const wf16_trace *trace = trace_at(core, memory, x);
        for (const wf16_step *step = trace->steps; step < trace->steps + trace->count; step++) {
            const bool hidden = step->outcome == WF16_BEHIND_DEPTH;
            if (step->type == WF16_TYPE_SPRITES && (hidden || step->outcome == WF16_DRAWN)) {
                const int sprite = WF16_SPRITE_BASE + step->sprite * WF16_SPRITE_SPAN;
                const int size = core->committed[(sprite + WF16_SPRITE_HEIGHT) / 2];
                ck_assert_msg(hidden ? size <= wall + ROUNDING : size >= wall - ROUNDING,
                              "frame %d, column %d: a billboard of %d and a wall of %d", core->frame, x, size,
                              wall);
                hidden_and_shown[!hidden]++;
            }
        }
    }
}

START_TEST(the_walls_of_the_maze_hide_what_is_behind_them) {
    int hidden_and_shown[2] = {0};
    each_row("maze", ALL_FRAMES, watch_maze, hidden_and_shown);
    ck_assert(hidden_and_shown[0] > 100 && hidden_and_shown[1] > 100);
}
END_TEST

Suite *test_suite(void) {
    vectors = g_canonicalize_filename("vectors", NULL);
    glob("vectors/*.yaml", GLOB_NOCHECK, NULL, &scenes);
    Suite *suite = suite_create("examples");
    TCase *tests = scratch_case(suite, "co-simulated");
    tcase_add_loop_test(tests, an_example_passes_with_no_overrun, 0, (int)scenes.gl_pathc);
    tcase_add_test(tests, the_showcase_moves_and_every_slot_waits_for_memory);
    tests = scratch_case(suite, "claims");
    tcase_add_test(tests, the_committed_art_and_scenes_are_what_the_program_writes);
    tcase_add_test(tests, the_showcase_needs_at_most_half_the_traffic_of_drawing_in_full);
    tcase_add_test(tests, the_crowd_has_4096_sprite_pixels_on_a_line_and_fetches_most);
    tcase_add_loop_test(tests, an_rle_example_costs_less_than_a_quarter_of_a_bitmap, 0, 7);
    tcase_add_test(tests, the_wizard_is_behind_the_tree_and_then_in_front);
    tcase_add_test(tests, each_row_of_the_gallery_lies_between_two_regions);
    tcase_add_test(tests, the_pickup_fetches_only_its_own_texels);
    tcase_add_test(tests, the_walls_of_the_maze_hide_what_is_behind_them);
    return suite;
}
