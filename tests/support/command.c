#include "support/command.h"

#include <glib/gstdio.h>
#include <stdarg.h>
#include <sys/wait.h>

static char *scratch_root;
static char *repository;
static char *printed;

static void make_root(void) {
    repository = g_get_current_dir();
    scratch_root = g_dir_make_tmp("wf16-test-XXXXXX", NULL);
    ck_assert_ptr_nonnull(scratch_root);
}

static void remove_root(void) {
    ck_assert_int_eq(g_chdir(repository), 0);
    g_spawn_sync(NULL, (char *[]){"rm", "-rf", scratch_root, NULL}, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                 NULL, NULL, NULL, NULL);
    g_free(scratch_root);
    g_free(repository);
}

static void enter_folder(void) {
    g_autofree char *folder = g_build_filename(scratch_root, "XXXXXX", NULL);
    ck_assert(g_mkdtemp(folder) != NULL && g_chdir(folder) == 0);
}

TCase *scratch_case(Suite *suite, const char *name) {
    TCase *tests = tcase_create(name);
    tcase_add_unchecked_fixture(tests, make_root, remove_root);
    tcase_add_checked_fixture(tests, enter_folder, NULL);
    suite_add_tcase(suite, tests);
    return tests;
}

void scratch_write(const char *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *folder = g_path_get_dirname(path);
    ck_assert_int_eq(g_mkdir_with_parents(folder, 0777), 0);
    ck_assert(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL));
}

bool scratch_has(const char *path) {
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

char *scratch_read(const char *path) {
    char *text = NULL;
    ck_assert_msg(g_file_get_contents(path, &text, NULL, NULL), "%s cannot be read", path);
    return text;
}

json_t *scratch_read_json(const char *path) {
    json_error_t problem;
    json_t *root = json_load_file(path, JSON_REJECT_DUPLICATES, &problem);
    ck_assert_msg(root != NULL, "%s: %s", path, problem.text);
    return root;
}

const char *expect_status(int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *script = g_strconcat("exec 2>&1; wf16() { \"$WF16\" \"$@\"; }; ", line, NULL);

    int outcome = 0;
    g_free(printed);
    ck_assert(g_spawn_sync(NULL, (char *[]){"sh", "-c", script, NULL}, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                           &printed, NULL, &outcome, NULL));
    ck_assert_msg(WIFEXITED(outcome) && WEXITSTATUS(outcome) == status, "%s\ngave status %d, not %d: %.1500s",
                  line, WEXITSTATUS(outcome), status, printed);
    return printed;
}

json_t *scene_of(const json_t *results, size_t index) {
    json_t *scene = json_array_get(json_object_get(results, "scenes"), index);
    ck_assert_msg(scene != NULL, "there is no scene %zu", index);
    return scene;
}
