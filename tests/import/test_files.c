// Reading files, and outputs that appear whole or not at all.
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/file.h"
#include "support/output.h"
#include "workbench.h"

static void assert_holds(const char *path, const char *expected) {
    g_autoptr(GBytes) bytes = file_read(path, 100, NAMED_BY_USER, NULL);
    ck_assert_ptr_nonnull(bytes);
    ck_assert_str_eq(g_bytes_get_data(bytes, NULL), expected);
}

static void assert_only_the_old_file_is_there(void) {
    assert_holds("result", "old");
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    ck_assert_pstr_eq(g_dir_read_name(folder), "result");
    ck_assert_ptr_null(g_dir_read_name(folder));
}

START_TEST(an_unreadable_file_is_blamed_on_the_place_that_names_it) {
    workbench_write("five", "12345");
    const char *const cases[][2] = {{"absent", "No such file"}, {".", "folder"}, {"five", "limit is 4"}};
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(file_read(cases[_i][0], 4, (input_place){"scene.yaml", 7}, &error));
    ck_assert(g_str_has_prefix(error->message, "scene.yaml:7: cannot read "));
    ck_assert_ptr_nonnull(strstr(error->message, cases[_i][1]));
}
END_TEST

START_TEST(names_are_relative_to_their_file) {
    const char *const cases[][3] = {{"maps/a.tmx", "..\\art\\é b.png", "maps/../art/é b.png"},
                                    {"a.tmx", "b.png", "b.png"},
                                    {"maps/a.tmx", "/art/b.png", "/art/b.png"}};
    g_autofree char *path = path_beside(cases[_i][0], cases[_i][1]);
    ck_assert_str_eq(path, cases[_i][2]);
    ck_assert(path_has_extension(path, ".PNG") && !path_has_extension(path, ".tmx"));
}
END_TEST

START_TEST(an_interrupted_output_leaves_no_trace) {
    const char *path = workbench_write("result", "old");
    const pid_t child = fork();
    if (child == 0) {
        FILE *stream = output_stream(output_open(path, NULL));
        fputs("new", stream);
        fflush(stream);
        raise(SIGKILL);
    }
    int status;
    ck_assert(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
    assert_only_the_old_file_is_there();
}
END_TEST

// Room runs out while the data is written, or only when it is put in place.
START_TEST(a_full_disk_is_an_error_and_leaves_no_trace) {
    static const char data[100000];
    g_autoptr(output) file = output_open(workbench_write("result", "old"), NULL);
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    const struct rlimit tight = {sizeof data / 2, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, _i == 0 ? &tight : &before);
    fwrite(data, 1, sizeof data, output_stream(file));
    fflush(output_stream(file));
    setrlimit(RLIMIT_FSIZE, &tight);
    g_autoptr(GError) error = NULL;
    const bool written = output_commit(file, &error);
    setrlimit(RLIMIT_FSIZE, &before);
    ck_assert(!written && strstr(error->message, "result: cannot write it") != NULL);
    assert_only_the_old_file_is_there();
}
END_TEST

START_TEST(an_output_goes_through_a_link_but_never_onto_an_input) {
    const char *input = workbench_write("input", "old");
    const char *link = "link";
    ck_assert_int_eq(symlink(input, link), 0);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    g_ptr_array_add(inputs, (char *)input);
    ck_assert(!output_check(link, inputs, NULL));
    ck_assert(output_check(workbench_write("other", ""), inputs, NULL));
    ck_assert(!output_check("absent/file", NULL, NULL));
    ck_assert(!output_check(".", NULL, NULL));
    ck_assert(output_write(link, "new", 3, NULL));
    assert_holds(input, "new");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("files");
    TCase *tests = scratch_case(suite, "files");
    tcase_add_loop_test(tests, an_unreadable_file_is_blamed_on_the_place_that_names_it, 0, 3);
    tcase_add_loop_test(tests, names_are_relative_to_their_file, 0, 3);
    tcase_add_test(tests, an_interrupted_output_leaves_no_trace);
    tcase_add_loop_test(tests, a_full_disk_is_an_error_and_leaves_no_trace, 0, 2);
    tcase_add_test(tests, an_output_goes_through_a_link_but_never_onto_an_input);
    return suite;
}
