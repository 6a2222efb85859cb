// The generator, and the files that it wrote.
#include "support/command.h"
#include "support/suite.h"

#define REGMAP "\"$WF16_BUILD_DIR/regmap\" "

static const char *const generated[] = {
    "model/wf16_regs.h", "rtl/wf16_regs_pkg.sv", "asm/wf16_64tass.inc",
    "asm/wf16_ca65.inc", "docs/registers.md",
};

START_TEST(generated_file_is_current) {
    expect_status(0, REGMAP "\"$ROOT/regmap/registers.yaml\" .");
    expect_status(0, "cmp %s \"$ROOT/%s\" || { echo 'out of date: run make regmap'; false; }", generated[_i],
                  generated[_i]);
}
END_TEST

static void assert_is_example(const char *path) {
    static const unsigned char expected[] = {
        0xA9, 0x0F, 0x00,        // lda #$000F
        0x8F, 0x04, 0x00, 0xF0,  // sta $F00004
        0xA9, 0x12, 0x02,        // lda #$0212
        0x8F, 0x80, 0x02, 0xF0,  // sta $F00280
        0x6B,                    // rtl
    };
    g_autofree char *code = NULL;
    gsize size = 0;
    ck_assert(g_file_get_contents(path, &code, &size, NULL));
    ck_assert_uint_eq(size, sizeof expected);
    ck_assert_mem_eq(code, expected, sizeof expected);
}

START_TEST(example_assembles_with_64tass) {
    expect_status(
        0,
        "64tass -Werror --nostart -I \"$ROOT/asm\" -o example.bin \"$ROOT/tests/regmap/example_64tass.s\"");
    assert_is_example("example.bin");
}
END_TEST

START_TEST(example_assembles_with_ca65) {
    expect_status(0, "ca65 -I \"$ROOT/asm\" -o example.o \"$ROOT/tests/regmap/example_ca65.s\"");
    expect_status(0, "ld65 --target none -o example.bin example.o");
    assert_is_example("example.bin");
}
END_TEST

#define BLOCK "blocks:\n- {name: A, base: 0, span: 4, doc: a, registers: [\n"
#define FIELDS BLOCK "{name: R, offset: 0, doc: r, fields: {\n"

static const struct {
    const char *map;
    const char *message;
} mistakes[] = {
    {FIELDS "X: [0, 4, x],\nY: [3, 2, y]}}]}", ":5: field Y must lie in bits 4 to 15"},
    {FIELDS "X: [12, 5, x]}}]}", ":4: field X must lie in bits 0 to 15"},
    {FIELDS "X: [0, 1, x, E]}}]}", ":4: unknown enum 'E'"},
    {FIELDS "X: [0, 1, x, E]}}]}\nenums: {E: [P, Q, R]}", ":4: the values of E do not fit"},
    {FIELDS "X: [0, 1]}}]}", ":4: expected at least 3 items"},
    {BLOCK "{name: R, offset: 1, doc: r}]}", ":3: register R needs an even offset"},
    {BLOCK "{name: R, offset: 4, doc: r}]}", ":3: register R needs an even offset from 0x0 to 0x2"},
    {BLOCK "{name: R, offset: 0, doc: r},\n{name: S, offset: 0, doc: s}]}", ":4: register S"},
    {BLOCK "{name: R, offset: zero, doc: r}]}", ":3: 'zero' is not a number"},
    {BLOCK "{name: R, ofset: 0, doc: r}]}", ":3: unknown key 'ofset'"},
    {BLOCK "]}\n- {name: B, base: 2, span: 4, doc: b}", ":4: block B must start at 0x4"},
    {"", ":1: is empty"},
};

START_TEST(mistake_is_refused_with_its_line) {
    scratch_write("map.yaml", "%s", mistakes[_i].map);
    assert_contains(expect_status(2, REGMAP "map.yaml out"), mistakes[_i].message);
    ck_assert(!scratch_has("out"));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("regmap");
    TCase *tests = scratch_case(suite, "regmap");
    tcase_add_loop_test(tests, generated_file_is_current, 0, G_N_ELEMENTS(generated));
    tcase_add_test(tests, example_assembles_with_64tass);
    tcase_add_test(tests, example_assembles_with_ca65);
    tcase_add_loop_test(tests, mistake_is_refused_with_its_line, 0, G_N_ELEMENTS(mistakes));
    return suite;
}
