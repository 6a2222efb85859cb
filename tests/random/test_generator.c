// What generated scenes hold, and what the model and `explain` make of them.
#include "explain/explain.h"
#include "random/blocks.h"
#include "random/builder.h"
#include "random/random.h"
#include "random/rehearse.h"
#include "support/suite.h"

enum { SCENES = 400 };

static board_kind board_of(uint32_t index) {
    return index % 4 == 3 ? BOARD_JR2 : BOARD_K2;
}

static char *text_of(uint64_t seed, uint32_t index) {
    g_autoptr(stimulus) scene = random_scene(seed, index, BOARD_JR2);
    return random_scene_text(scene, "");
}

// GCC and Clang evaluate arguments in opposite orders, and must agree on this. It changes, rightly,
// whenever the generator does.
START_TEST(a_seed_means_the_same_scenes_everywhere) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
    for (uint32_t index = 0; index < 200; index++) {
        g_autofree char *text = text_of(1, index);
        g_checksum_update(checksum, (const guchar *)text, -1);
    }
    ck_assert_str_eq(g_checksum_get_string(checksum), "2151b45508d49a26029e180a5be3a7d7");
}

START_TEST(seeds_and_numbers_do_not_overlap) {
    g_autofree char *first = text_of(1, 2);
    g_autofree char *second = text_of(2, 1);
    g_autofree char *third = text_of(1, 3);
    ck_assert(!g_str_equal(first, second) && !g_str_equal(first, third));
}

typedef struct {
    wf16_memory memory;
    dice dice;
    wf16_trace trace;
    wf16_statistics statistics;
    int outcomes[WF16_DRAWN + 1];
    int drawn[WF16_TYPE_COLUMNS + 1][WF16_BLEND_THRESHOLD + 1];
    int requests[WF16_REQUESTERS][2];
    int deepest;
} census;

static void count_trace(census *self) {
    int drawn = 0;
    for (int i = 0; i < self->trace.count; i++) {
        const wf16_step *step = &self->trace.steps[i];
        self->outcomes[step->outcome]++;
        if (step->outcome == WF16_DRAWN) {
            self->drawn[step->type][step->blend]++;
            drawn++;
        }
    }
    self->deepest = MAX(self->deepest, drawn);
}

// A trace fetches texels one by one and a row eight at a time, so each also checks the other.
static void count_row(const wf16_core *core, const wf16_row *row, const wf16_requests *requests,
                      void *context) {
    census *self = context;
    uint32_t total = 0;
    for (int requester = 0; requester < WF16_REQUESTERS; requester++) {
        const wf16_stream *stream = &requests->streams[requester];
        total += stream->count;
        if (stream->count != 0) {
            self->requests[requester][stream->units[stream->count - 1] >= WF16_IN_DDR3]++;
        }
    }
    for (int i = 0; total != 0 && i < 4; i++) {
        int x = dice_below(&self->dice, row->columns);
        wf16_trace_pixel(core, &self->memory, x, &self->trace);
        ck_assert_uint_eq(self->trace.pixel, row->pixels[x]);
        count_trace(self);
    }
    if (total != 0 && core->row == 0) {
        g_autofree char *text = explain_pixel(core, &self->memory, row->columns / 2, NULL);
        ck_assert_msg(strstr(text, "-1") == NULL && strstr(text, "(null)") == NULL, "%s", text);
        wf16_row_statistics(core, &self->memory, &self->statistics);
        for (int requester = WF16_REQUESTER_TABLE; requester < WF16_REQUESTERS; requester++) {
            const wf16_traffic *traffic = &self->statistics.traffic[requester];
            ck_assert_uint_eq(MIN(traffic->requests, WF16_STREAM_LIMIT), requests->streams[requester].count);
            ck_assert_uint_ge(traffic->lookups, traffic->requests);
        }
    }
}

START_TEST(scenes_reach_every_feature) {
    g_autofree census *found = g_new0(census, 1);
    for (uint32_t index = 0; index < SCENES; index++) {
        g_autoptr(stimulus) scene = random_scene(7, index, board_of(index));
        found->memory = (wf16_memory){scene->sram, scene->ddr3};
        rehearse(scene, true, count_row, found);
    }
    for (int outcome = 0; outcome <= WF16_DRAWN; outcome++) {
        ck_assert_msg(found->outcomes[outcome] > 0, "no pixel had outcome %d", outcome);
    }
    for (int type = WF16_TYPE_BITMAP; type <= WF16_TYPE_COLUMNS; type++) {
        for (int blend = 0; blend <= WF16_BLEND_THRESHOLD; blend++) {
            ck_assert_msg(found->drawn[type][blend] > 0, "type %d never drew in mode %d", type, blend);
        }
    }
    for (int requester = WF16_REQUESTER_RASTER; requester < WF16_REQUESTERS; requester++) {
        ck_assert(found->requests[requester][0] > 0 && found->requests[requester][1] > 0);
    }
    ck_assert_int_ge(found->deepest, 5);
}

// Run under the sanitizers, this shows that the model stays inside its arrays and the memories.
START_TEST(any_registers_and_memory_are_safe) {
    g_autoptr(stimulus) scene = stimulus_new("noise", BOARD_K2);
    g_autofree census *found = g_new0(census, 1);
    found->dice = dice_for(3, (uint64_t)_i);
    found->memory = (wf16_memory){scene->sram, scene->ddr3};
    for (uint32_t at = 0; at < WF16_SRAM_SIZE; at++) {
        scene->sram[at] = (uint8_t)(_i == 0 ? 0xFF : dice_roll(&found->dice));
    }
    scene->rows = 2;
    for (int repeat = 0; repeat < 60; repeat++) {
        g_array_set_size(scene->accesses, 0);
        for (uint32_t offset = 0; offset < WF16_REGISTER_BYTES; offset += 2) {
            uint16_t value = repeat == 0 ? 0xFFFB : dice_word(&found->dice);
            stimulus_write_register(scene, (bus_access){0}, offset, value);
        }
        rehearse(scene, true, count_row, found);
    }
    ck_assert_int_gt(found->outcomes[WF16_DRAWN], 0);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("generator");
    TCase *tests = tcase_create("generator");
    tcase_set_timeout(tests, 120);
    tcase_add_test(tests, a_seed_means_the_same_scenes_everywhere);
    tcase_add_test(tests, seeds_and_numbers_do_not_overlap);
    tcase_add_test(tests, scenes_reach_every_feature);
    tcase_add_loop_test(tests, any_registers_and_memory_are_safe, 0, 3);
    suite_add_tcase(suite, tests);
    return suite;
}
