// The scripts around the command: the farm recipe, installation, the test runner and the area budgets.
#include "support/command.h"
#include "support/suite.h"

#define FARM_RECIPE                                                                                     \
    "sed -n '/^```sh/,/^```$/{/```/!p}' \"$ROOT/docs/ci.md\" > recipe; PATH=\"$WF16_BUILD_DIR:$PATH\" " \
    "count=8 sh recipe"

START_TEST(farm_recipe_merges_every_shard) {
    expect_status(0, FARM_RECIPE);
    expect_status(0, "jq -e '.passed == 8 and ([.scenes[].name] | unique | length) == 8' results.json");
    ck_assert(scratch_has("results.xml"));
    expect_status(2, "rm shard-3.json; wf16 merge shard-*.json");
}
END_TEST

#define INSTALL "\"$ROOT/scripts/install.sh\" \"$WF16_BUILD_DIR\" 1.2.3 \"$here/my prefix\""

static void install_and_move(void) {
    expect_status(0, "here=$PWD; (cd \"$ROOT\" && " INSTALL ") && mv 'my prefix' usr");
}

START_TEST(installed_command_draws_an_installed_example) {
    install_and_move();
    expect_status(0, "usr/bin/wf16 render usr/share/wf16/vectors/showcase.yaml --frames 1 --png shown.png");
    ck_assert(scratch_has("shown.png"));
    assert_contains(expect_status(0, "cat usr/share/man/man1/wf16.1"), "\\-\\-every\\-clock");
}
END_TEST

START_TEST(emulator_example_builds_against_the_installed_library) {
    install_and_move();
    expect_status(
        0,
        "[ \"$SANITIZE\" = 1 ] && checks=-fsanitize=address,undefined; "
        "$CC $checks usr/share/wf16/emulator/emulator.c -o emulator "
        "$(PKG_CONFIG_PATH=usr/lib/pkgconfig pkg-config --cflags --libs wf16) && ./emulator > frame.ppm");
    g_autofree char *picture = scratch_read("frame.ppm");
    static const char header[] = "P6 640 480 255\n";
    ck_assert(g_str_has_prefix(picture, header));
    const char(*pixels)[640][3] = (const char(*)[640][3])(picture + sizeof header - 1);
    ck_assert_mem_eq(pixels[0][0], "\xFF\xFF\xFF", 3);
    ck_assert_mem_eq(pixels[0][8], "\0\0\xFF", 3);
    ck_assert_mem_eq(pixels[239][0], "\0\0\xFF", 3);
    ck_assert_mem_eq(pixels[240][8], "\xFF\0\0", 3);
}
END_TEST

static const char *complete(const char *words) {
    scratch_write("complete",
                  ". \"$ROOT/scripts/completion.bash\"; COMP_WORDS=(\"$WF16\" %s); "
                  "COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
                  "_wf16 \"$WF16\" \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"; echo \"${COMPREPLY[*]}\"\n",
                  words);
    return expect_status(0, "bash complete; rm complete");
}

START_TEST(completion_offers_commands_options_and_choices) {
    ck_assert_str_eq(complete("ren"), "render\n");
    ck_assert_str_eq(complete("run --eve"), "--every-clock\n");
    ck_assert_str_eq(complete("run --board ''"), "k2 jr2\n");
    ck_assert_str_eq(complete("run lev"), "\n");
}
END_TEST

START_TEST(runner_counts_failures_and_crashes) {
    scratch_write("good", "#!/bin/sh\necho '100%%: Checks: 3, Failures: 0, Errors: 0'");
    scratch_write("bad", "#!/bin/sh\necho '50%%: Checks: 6, Failures: 2, Errors: 1'; exit 1");
    scratch_write("dead", "#!/bin/sh\nexit 139");
    expect_status(0, "chmod +x good bad dead");
    assert_contains(expect_status(0, "\"$ROOT/scripts/run-tests.sh\" 2 ./good"), "3 passed, 0 failed");
    assert_contains(expect_status(1, "\"$ROOT/scripts/run-tests.sh\" 2 ./good ./bad ./dead"),
                    "6 passed, 4 failed");
}
END_TEST

// Stand-ins say that nothing is installed, and install nothing.
START_TEST(setup_installs_the_groups_that_are_named) {
    scratch_write("bin/dpkg-query", "#!/bin/sh\n");
    scratch_write("bin/apt-get", "#!/bin/sh\n");
    scratch_write("bin/sudo", "#!/bin/sh\n");
    expect_status(0, "chmod +x bin/*");
    const char *const setup = "PATH=$PWD/bin:$PATH \"$ROOT/scripts/setup.sh\"";
    ck_assert_ptr_null(strstr(expect_status(0, "%s", setup), "clang"));
    assert_contains(expect_status(0, "%s lint signoff", setup), "shellcheck clang libclang-rt-dev z3");
    assert_contains(expect_status(2, "%s sign-off", setup), "Usage");
}
END_TEST

START_TEST(clean_spares_a_folder_that_make_did_not_create) {
    scratch_write("mine/notes", "keep");
    scratch_write("made/.wf16-build", "mark");
    expect_status(2, "\"$ROOT/scripts/clean.sh\" mine");
    expect_status(0, "\"$ROOT/scripts/clean.sh\" made");
    ck_assert(scratch_has("mine/notes") && !scratch_has("made"));
}
END_TEST

static const struct {
    const char *cell;
    int path;
    int status;
    const char *says;
} designs[] = {
    {"5 RAM64M", 900, 0, "100 of 100"},
    {"6 RAM64M", 900, 1, "104 of 100"},
    {"5 RAMB18E1", 900, 1, "2.5 of 2"},
    {"1 LDCE", 900, 1, "1 of 0"},
    {"1 NOVELTY", 900, 1, "not counted: NOVELTY"},
    {"1 FDRE", 1001, 1, "1001 of 1000"},
    {"1 FDRE", 0, 1, "not understood"},
};

START_TEST(synthesis_fails_above_a_budget) {
    scratch_write("cells",
                  "=== top ===\n 9 wires\n 85 cells\n 80 LUT6\n %s\n\nLatest arrival time in 'top' is %d:\n",
                  designs[_i].cell, designs[_i].path);
    assert_contains(expect_status(designs[_i].status,
                                  "awk -f \"$ROOT/scripts/cells.awk\" -f \"$ROOT/scripts/synth-totals.awk\" "
                                  "-v max_lut=100 -v max_bram=2 -v max_path=1000 cells"),
                    designs[_i].says);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("delivery");
    TCase *tests = scratch_case(suite, "delivery");
    tcase_add_test(tests, farm_recipe_merges_every_shard);
    tcase_add_test(tests, installed_command_draws_an_installed_example);
    tcase_add_test(tests, emulator_example_builds_against_the_installed_library);
    tcase_add_test(tests, completion_offers_commands_options_and_choices);
    tcase_add_test(tests, runner_counts_failures_and_crashes);
    tcase_add_test(tests, setup_installs_the_groups_that_are_named);
    tcase_add_test(tests, clean_spares_a_folder_that_make_did_not_create);
    tcase_add_loop_test(tests, synthesis_fails_above_a_budget, 0, G_N_ELEMENTS(designs));
    return suite;
}
