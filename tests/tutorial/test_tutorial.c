// Runs the tutorial's commands in order. Each must print the lines that follow it, in that order, and exit
// with status 1 if they begin with FAIL and otherwise with 0.
#include "support/command.h"

#define PROMPT "$ "

static bool is_shown(const char *line) {
    return !g_str_has_prefix(line, PROMPT) && !g_str_has_prefix(line, "```");
}

// Returns what follows the line in the output.
static const char *find_line(const char *printed, const char *shown) {
    g_autofree char *escaped = g_regex_escape_string(shown, -1);
    g_autoptr(GString) pattern = g_string_new(NULL);
    g_string_printf(pattern, "^%s$", escaped);
    g_string_replace(pattern, "\\.\\.\\.", ".*", 0);
    g_autoptr(GRegex) regex = g_regex_new(pattern->str, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    ck_assert_msg(g_regex_match(regex, printed, 0, &match), "\"%s\" is not in: %.1500s", shown, printed);
    int end = 0;
    g_match_info_fetch_pos(match, 0, NULL, &end);
    return printed + end;
}

START_TEST(every_command_does_what_the_page_says) {
    // The scratch folder stands in for the repository.
    expect_status(
        0,
        "for part in Makefile mk model sim regmap scripts docs vectors; do ln -s \"$ROOT/$part\" .; done && "
        "cp -R \"$ROOT/rtl\" . && ln -s \"$WF16_BUILD_DIR\" build && rm -rf build/planted");
    g_autofree char *page = scratch_read("docs/tutorial.md");
    g_auto(GStrv) lines = g_strsplit(page, "\n", -1);
    int commands = 0;
    for (char **line = lines; *line != NULL; line++) {
        if (g_str_has_prefix(*line, PROMPT)) {
            const char *printed =
                expect_status(g_str_has_prefix(line[1], "FAIL"), "%s", *line + strlen(PROMPT));
            for (char **shown = line + 1; is_shown(*shown); shown++) {
                printed = find_line(printed, *shown);
            }
            commands++;
        }
    }
    ck_assert_int_ge(commands, 10);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("tutorial");
    tcase_add_test(scratch_case(suite, "page"), every_command_does_what_the_page_says);
    return suite;
}
