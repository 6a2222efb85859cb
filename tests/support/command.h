// Runs the built command in a scratch folder.
#ifndef WF16_TESTS_COMMAND_H
#define WF16_TESTS_COMMAND_H

#include "report/record.h"
#include "support/suite.h"

// A test case whose tests each have a new, empty working directory.
TCase *scratch_case(Suite *suite, const char *name);

// Makes any folders that the path needs.
void scratch_write(const char *path, const char *format, ...) G_GNUC_PRINTF(2, 3);

bool scratch_has(const char *path);
char *scratch_read(const char *path);
json_t *scratch_read_json(const char *path);

// Runs a line of shell, in which `wf16` is the command that $WF16 names, and asserts its exit status. Returns
// what it printed on both streams, which lasts until the next call.
const char *expect_status(int status, const char *format, ...) G_GNUC_PRINTF(2, 3);

#define assert_contains(text, part) \
    ck_assert_msg(strstr(text, part) != NULL, "\"%s\" is not in: %.1500s", part, text)

// Scene number `index` of a file from --json.
json_t *scene_of(const json_t *results, size_t index);

#endif
