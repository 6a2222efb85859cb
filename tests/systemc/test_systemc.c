// The SystemC engine against the fast one, and the example of an initiator.
#include "image/image.h"
#include "support/command.h"

#define ART "image: {noise: 1, size: [640, 8], colors: 200}, wrap: true, transparency: 6"

// Both memories with the CPU in each, several readers of one DDR3 bank, and a register read.
#define BUSY                                                                                        \
    "rows: 12\nddr3_map: row-bank-column\nlayers:\n"                                                \
    "- {type: bitmap, " ART "}\n- {type: bitmap, " ART                                              \
    ", memory: ddr3, format: 4444}\n"                                                               \
    "- {type: tiles, image: {noise: 2, size: [640, 16], colors: 9}, memory: ddr3}\n"                \
    "cpu:\n- {row: 3, address: $800001, write: [1, 2, 3]}\n- {row: 4, address: $800000, read: 5}\n" \
    "- {row: 5, address: $2001, write: [4, 5]}\n- {row: 6, address: $2000, read: 4}\n"              \
    "- {row: 7, clock: 2, set: {backdrop: 7}}\n- {row: 8, get: [row]}\n"

// Everything in the results must be equal but the time taken and the command that repeats a failure.
static json_t *run_on(const char *engine, int status, const char *arguments) {
    const char *printed = expect_status(status, "wf16 %s --engine %s --json results.json", arguments, engine);
    ck_assert_msg(strstr(printed, "SystemC") == NULL, "%s", printed);
    g_autoptr(json_t) results = scratch_read_json("results.json");
    json_t *scenes = json_incref(json_object_get(results, "scenes"));
    for (size_t i = 0; i < json_array_size(scenes); i++) {
        json_object_del(scene_of(results, i), "seconds");
        json_object_del(json_object_get(scene_of(results, i), "failure"), "repeat");
    }
    return scenes;
}

static json_t *expect_same(int status, const char *arguments) {
    g_autoptr(json_t) fast = run_on("fast", status, arguments);
    g_autoptr(json_t) systemc = run_on("systemc", status, arguments);
    ck_assert_uint_gt(json_array_size(fast), 0);
    for (size_t i = 0; i < json_array_size(fast); i++) {
        ck_assert_msg(json_equal(json_array_get(fast, i), json_array_get(systemc, i)),
                      "%.900s\nis not\n%.900s", json_dumps(json_array_get(systemc, i), 0),
                      json_dumps(json_array_get(fast, i), 0));
    }
    return json_incref(json_array_get(systemc, 0));
}

START_TEST(gives_the_same_signatures) {
    scratch_write("scene.yaml", "canvas: half\nlayers:\n- {type: bitmap, " ART
                                ", clip: [0, 0, 320, 9]}\n"
                                "- {type: bitmap, " ART ", memory: ddr3, clip: [0, 0, 320, 9]}\n");
    g_autoptr(json_t) result = expect_same(0, "run scene.yaml");
    const json_t *signatures = json_object_get(result, "signatures");
    ck_assert_int_ne(json_integer_value(json_array_get(signatures, WF16_REQUESTER_TEXELS)), 0);
    ck_assert_int_ne(json_integer_value(json_array_get(signatures, WF16_REQUESTER_TEXELS + 2)), 0);
    ck_assert_int_ne(member_number(result, "crc"), 0);
}
END_TEST

static const char *const busy_runs[] = {
    "run scene.yaml --ddr3-ns 10",
    "run scene.yaml --sram-ns 20 --cpu-mhz 12.59 --every-clock",
    "run scene.yaml --ddr3-ns 3000,9000 --allow-overrun",
};

START_TEST(takes_the_same_clocks) {
    scratch_write("scene.yaml", BUSY "reset_clock: 300\n");
    json_decref(expect_same(0, busy_runs[_i]));
}
END_TEST

// A failure is replayed, which is a second run in one process.
START_TEST(fails_in_the_same_way) {
    scratch_write("scene.yaml", BUSY);
    g_autoptr(json_t) result = expect_same(1, "run scene.yaml --ddr3-ns 9000");
    ck_assert_str_eq(member_text(json_object_get(result, "failure"), "kind"), "overrun");
    ck_assert_str_eq(member_text(json_object_get(result, "failure"), "save_file"), "wf16-out/scene.gtkw");
}
END_TEST

START_TEST(agrees_on_random_scenes) {
    json_decref(expect_same(0, "random --seed 5 --count 8"));
}
END_TEST

START_TEST(names_the_program_that_is_missing) {
    assert_contains(expect_status(2, "cp \"$WF16\" . && ./wf16 random --engine SystemC"),
                    "/wf16-systemc: No such file");
}
END_TEST

START_TEST(a_users_initiator_draws_from_both_memories) {
    assert_contains(expect_status(0, "\"$WF16_BUILD_DIR/systemc-example\" frame.png"), "with 0 rows cut");
    g_autoptr(image) frame = image_read_png("frame.png", (input_place){0}, NULL);
    ck_assert(frame->width == 640 && frame->height == 480);
    uint32_t wrong = 0;
    for (uint32_t at = 0; at < frame->width * frame->height; at++) {
        const uint8_t x = at % frame->width % 16;
        const uint8_t y = at / frame->width % 16;
        const rgba expected =
            x == y ? (rgba){255, 255, 255, 255} : (rgba){(uint8_t)(17 * x), 0, (uint8_t)(17 * y), 255};
        wrong += memcmp(&frame->pixels[at], &expected, sizeof expected) != 0;
    }
    ck_assert_uint_eq(wrong, 0);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("systemc");
    TCase *tests = scratch_case(suite, "platform");
    tcase_add_test(tests, gives_the_same_signatures);
    tcase_add_loop_test(tests, takes_the_same_clocks, 0, G_N_ELEMENTS(busy_runs));
    tcase_add_test(tests, fails_in_the_same_way);
    tcase_add_test(tests, agrees_on_random_scenes);
    tcase_add_test(tests, names_the_program_that_is_missing);
    tcase_add_test(tests, a_users_initiator_draws_from_both_memories);
    return suite;
}
