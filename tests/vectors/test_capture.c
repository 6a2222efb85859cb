// A folder's PGZ files, loaded as a board would get them, must give its results and its scene's pictures.
// The board here is the model, with noise in its memories and a whole frame between RASTER and ARM.
#include <string.h>

#include "engine/cosim.h"
#include "random/random.h"
#include "report/pictures.h"
#include "support/command.h"
#include "vectors/compare.h"
#include "vectors/load.h"
#include "vectors/read.h"
#include "vectors/write.h"
#include "wf16_regs.h"

typedef struct {
    stimulus *memories;
    wf16_core core;
    wf16_row rows[WF16_ROW_BUFFERS];
    wf16_requests requests;
    uint32_t picture[WF16_MAX_WIDTH * WF16_MAX_HEIGHT];
} model_board;

static void run_line(model_board *self) {
    wf16_run_line(&self->core, &(wf16_memory){self->memories->sram, self->memories->ddr3}, self->rows,
                  &self->requests, self->picture);
}

static void write_byte(model_board *self, uint32_t address, uint8_t value) {
    const wf16_place place = wf16_decode(&self->core, address);
    if (address == RESET_ADDRESS) {
        wf16_reset(&self->core, stimulus_build(self->memories));
    } else if (place.target == WF16_TO_REGISTERS) {
        while (place.offset == WF16_CONTROL_BASE + WF16_CONTROL_ARM &&
               (self->core.frame < 0 || self->core.line < self->core.mode.v.active)) {
            run_line(self);
        }
        while (!wf16_write(&self->core, place.offset, value)) {
            run_line(self);
        }
    } else if (place.target != WF16_TO_NOTHING) {
        (place.target == WF16_TO_SRAM ? self->memories->sram : self->memories->ddr3)[place.offset] = value;
    }
}

static void upload(model_board *self, const vector_folder *folder, const char *name) {
    g_autoptr(GBytes) load = folder_has(folder, name) ? vector_read_load(folder, name, NULL) : NULL;
    size_t offset = 0;
    for (load_record record; load != NULL && load_next(load, &offset, &record);) {
        ck_assert_uint_ne(record.address, 0);
        for (uint32_t i = 0; i < record.size; i++) {
            write_byte(self, (record.address + i) & ADDRESS_MASK, record.bytes[i]);
        }
    }
}

static void assert_measures(model_board *self, const vector_folder *folder, uint32_t frame) {
    stored_results stored;
    ck_assert(vector_read_results(folder, frame, &stored, NULL));
    upload(self, folder, frame_file_name(FILE_PGZ, frame).text);
    const wf16_measurement *measured = &self->core.measurement;
    while (measured->phase != WF16_MEASURED) {
        run_line(self);
    }
    ck_assert_msg(measured->crc == stored.result.crc, "%s: frame %u has another CRC",
                  member_text(folder->manifest, "name"), frame);
    ck_assert_mem_eq(measured->requests, stored.result.requests, sizeof measured->requests);
    for (int i = 0; i < WF16_REQUESTERS; i++) {
        ck_assert_uint_eq(measured->signatures[i][0] ^ measured->signatures[i][1],
                          stored.result.signatures[i]);
    }
}

static bool keep_line(void *data, const beam *at, const uint32_t *pixels,
                      const uint32_t *actual G_GNUC_UNUSED) {
    recording_add_line(data, at, pixels);
    return true;
}

// Returns false if the scene is refused.
static bool survives_the_trip(stimulus *scene, GError **error) {
    g_auto(recording) last = {0};
    scene->rows = 0;
    ck_assert(model_run(scene, &(run_observer){.line = keep_line, .data = &last}, NULL));
    if (!vector_write(scene, "out", error)) {
        ck_assert(!scratch_has("out"));
        return false;
    }
    g_autoptr(vector_folder) folder = folder_open("out", NULL);
    g_autoptr(stimulus) memories = stimulus_new("board", scene->board);
    g_autofree model_board *board = g_new0(model_board, 1);
    board->memories = memories;
    memset(memories->sram, 0xA7, WF16_SRAM_SIZE);
    write_byte(board, RESET_ADDRESS, 0);
    upload(board, folder, SRAM_STEM ".pgz");
    for (uint32_t page = 0; page < WF16_DDR3_SIZE / WF16_WINDOW_SIZE; page++) {
        upload(board, folder, ddr3_page_name(page, ".pgz").text);
    }
    for (uint32_t frame = 0; frame < scene->frames; frame++) {
        assert_measures(board, folder, frame);
    }
    ck_assert(memcmp(board->picture, last.pixels, sizeof(uint32_t) * last.width * last.height) == 0);

    g_autoptr(stimulus) replay = scene_load("out", NULL, NULL);
    fault found;
    ck_assert(replay != NULL && vector_compare_model(replay, &found, NULL));
    ck_assert_msg(found.kind == FAULT_NONE, "%s", found.message);
    return true;
}

#define STRIPES "layers: [{type: bitmap, image: {noise: 1, size: 16}, wrap: true, clip: [0, 0, 40, 60]}]\n"
#define SMALL "canvas: half\nboard: jr2\n"
#define BYTES_AT_0                                                                            \
    "layers: []\nmemory: [{at: 0, bytes: [$81, 0, 0, $FF]}]\nregisters: {clut0.1: \"#fff\", " \
    "layer0.ctrl: {type: bitmap}, layer0.width: 16, layer0.height: 40, layer0.pitch: 2}\n"

static const char *const good_scenes[] = {
    // Writes that stay for the next frame.
    SMALL "frames: 3\n" STRIPES
          "cpu: [{row: 9, set: {layer0.scroll_x: 3}}, {frame: 1, row: 20, set: {backdrop: 7}}]",
    // A list of its own, and the CPU too.
    SMALL "frames: 2\n" STRIPES
          "raster: [{rows: [0, 50], register: layer0.scroll_x, amplitude: 4, period: 9, speed: 1}]\n"
          "cpu: [{frame: 1, row: 30, clock: -20, set: {clut0.2: $F00}}]",
    // A list that does not undo itself.
    SMALL
    "frames: 2\nlayers: []\nmemory: [{at: $2000, words: [7, 4, $00F0, $FFFF]}]\n"
    "registers: {raster: 1, raster_lo: $2000}",
    // Address 0, and zeros that are read.
    SMALL BYTES_AT_0,
    // Memory that the CPU fills.
    SMALL BYTES_AT_0 "cpu: [{address: 9, write: [$3C]}]",
    // Two rates of animation.
    SMALL
    "frames: 5\nlayers:\n"
    "- {type: sprites, sprites: [{image: {noise: 1, size: [32, 8]}, cell_size: 8, cells: [0, 1, 2, 3], hold: "
    "2}]}\n"
    "- {type: tiles, tileset: {noise: 2, size: [32, 8]}, grid: ['0 0'], animations: [{tiles: [0, 1, 2, 3], "
    "hold: 1}]}",
    // A change of mode, and data across two pages of DDR3.
    "frames: 2\nlayers: []\nmemory: [{in: ddr3, at: $3FFFC0, size: 128, noise: 1}]\nregisters: {clut0.1: "
    "\"#fff\", "
    "layer0.ctrl: {type: bitmap}, layer0.texels: \"ddr3:$3FFFC0\", layer0.width: 1024, layer0.height: 1}\n"
    "cpu: [{frame: 1, set: {mode: 1}}]",
};

static stimulus *scene_from(const char *text) {
    scratch_write("scene.yaml", "%s\n", text);
    g_autoptr(GError) error = NULL;
    stimulus *scene = scene_load("scene.yaml", NULL, &error);
    ck_assert_msg(scene != NULL, "%s", error->message);
    return scene;
}

START_TEST(a_board_with_no_cpu_draws_what_the_scene_does) {
    g_autoptr(stimulus) scene = scene_from(good_scenes[_i]);
    g_autoptr(GError) error = NULL;
    ck_assert_msg(survives_the_trip(scene, &error), "%s", error->message);
}
END_TEST

START_TEST(memory_that_is_shown_and_then_rewritten_is_refused) {
    g_autoptr(stimulus) scene =
        scene_from(SMALL "frames: 2\n" BYTES_AT_0 "cpu: [{frame: 1, address: 0, write: [1]}]");
    g_autoptr(GError) error = NULL;
    ck_assert(!survives_the_trip(scene, &error));
    assert_contains(error->message, "frame 0 cannot be drawn without a CPU");
}
END_TEST

START_TEST(a_row_has_room_for_32_writes) {
    g_autoptr(stimulus) scene = scene_from(SMALL STRIPES);
    for (uint32_t i = 0; i < 32U + (uint32_t)_i; i++) {
        stimulus_write_register(scene, (bus_access){.timing = ACCESS_BEFORE_ROW, .row = 5},
                                WF16_CLUT_BASE + 2 * i, 0x1234);
    }
    g_autoptr(GError) error = NULL;
    ck_assert_int_eq(survives_the_trip(scene, &error), _i == 0);
    ck_assert(_i == 0 || strstr(error->message, "over 32 raster writes") != NULL);
}
END_TEST

// $WF16_SCENES asks for a longer run.
START_TEST(random_scenes_are_refused_or_right) {
    const char *wanted = g_getenv("WF16_SCENES");
    const uint32_t count = wanted != NULL ? (uint32_t)g_ascii_strtoull(wanted, NULL, 10) : 6;
    uint32_t right = 0;
    for (uint32_t index = 0; index < count; index++) {
        g_autoptr(stimulus) scene = random_scene(1, index, index % 2 == 0 ? BOARD_K2 : BOARD_JR2);
        g_autoptr(GError) error = NULL;
        right += survives_the_trip(scene, &error);
        if (error != NULL && wanted != NULL) {
            puts(error->message);
        }
        expect_status(0, "rm -rf out");
    }
    ck_assert_uint_ge(2 * right, count);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("capture");
    TCase *tests = scratch_case(suite, "scenes");
    tcase_add_loop_test(tests, a_board_with_no_cpu_draws_what_the_scene_does, 0, G_N_ELEMENTS(good_scenes));
    tcase_add_test(tests, memory_that_is_shown_and_then_rewritten_is_refused);
    tcase_add_loop_test(tests, a_row_has_room_for_32_writes, 0, 2);
    tcase_add_test(scratch_case(suite, "random"), random_scenes_are_refused_or_right);
    return suite;
}
