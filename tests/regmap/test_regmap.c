// The generator, and the files that it wrote.
#include <glib.h>
#include <string.h>
#include <sys/wait.h>

#include "support/suite.h"

#define RUN(errors, ...) run((const char *const[]){__VA_ARGS__, NULL}, errors)

static char *generator;
static char *folder;

static int run(const char *const *arguments, char **errors) {
    int status = 0;
    ck_assert_msg(g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, errors,
                               &status, NULL),
                  "cannot start %s", arguments[0]);
    ck_assert(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static void set_up(void) {
    generator = g_build_filename(g_getenv("WF16_BUILD_DIR"), "regmap", NULL);
    folder = g_dir_make_tmp("wf16-regmap-XXXXXX", NULL);
    ck_assert_ptr_nonnull(folder);
}

static void tear_down(void) {
    RUN(NULL, "rm", "-r", folder);
    g_free(folder);
    g_free(generator);
}

static const char *const generated[] = {
    "model/wf16_regs.h", "rtl/wf16_regs_pkg.sv", "asm/wf16_64tass.inc",
    "asm/wf16_ca65.inc", "docs/registers.md",
};

START_TEST(generated_file_is_current) {
    g_autofree char *fresh = g_build_filename(folder, generated[_i], NULL);
    ck_assert_int_eq(RUN(NULL, generator, "regmap/registers.yaml", folder), 0);
    ck_assert_msg(RUN(NULL, "cmp", fresh, generated[_i]) == 0, "%s is out of date: run `make regmap`",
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
    g_autofree char *binary = g_build_filename(folder, "example.bin", NULL);
    ck_assert_int_eq(RUN(NULL, "64tass", "--quiet", "-Werror", "--nostart", "-I", "asm", "-o", binary,
                         "tests/regmap/example_64tass.s"),
                     0);
    assert_is_example(binary);
}
END_TEST

START_TEST(example_assembles_with_ca65) {
    g_autofree char *object = g_build_filename(folder, "example.o", NULL);
    g_autofree char *binary = g_build_filename(folder, "example.bin", NULL);
    ck_assert_int_eq(RUN(NULL, "ca65", "-I", "asm", "-o", object, "tests/regmap/example_ca65.s"), 0);
    ck_assert_int_eq(RUN(NULL, "ld65", "--target", "none", "-o", binary, object), 0);
    assert_is_example(binary);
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
    g_autofree char *path = g_build_filename(folder, "map.yaml", NULL);
    g_autofree char *out = g_build_filename(folder, "out", NULL);
    g_autofree char *errors = NULL;
    ck_assert(g_file_set_contents(path, mistakes[_i].map, -1, NULL));
    ck_assert_int_eq(RUN(&errors, generator, path, out), 2);
    ck_assert_msg(strstr(errors, mistakes[_i].message), "got: %s", errors);
    ck_assert(!g_file_test(out, G_FILE_TEST_EXISTS));
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = tcase_create("regmap");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, generated_file_is_current, 0, G_N_ELEMENTS(generated));
    tcase_add_test(tests, example_assembles_with_64tass);
    tcase_add_test(tests, example_assembles_with_ca65);
    tcase_add_loop_test(tests, mistake_is_refused_with_its_line, 0, G_N_ELEMENTS(mistakes));
    Suite *suite = suite_create("regmap");
    suite_add_tcase(suite, tests);
    return suite;
}
