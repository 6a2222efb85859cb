// How a difference between two request streams is named.
#include "check/streams.h"
#include "support/suite.h"

enum { REQUESTER = 5 };

// Each letter is a unit.
static const struct {
    const char *expected;
    const char *actual;
    bool cut;
    fault_kind kind;
    char first;  // the unit that was expected where they part, or 0
} cases[] = {
    {"abcdefgh", "abcdefgh", false, FAULT_NONE, 0},
    {"abcdefgh", "abc", true, FAULT_NONE, 0},
    {"abcdefgh", "", true, FAULT_NONE, 0},
    {"abcdefgh", "abXdefgh", false, FAULT_WRONG_REQUEST, 'c'},
    {"abcdefgh", "abcdefgX", false, FAULT_WRONG_REQUEST, 'h'},
    {"abcdefgh", "bcdefghi", false, FAULT_WRONG_REQUEST, 'a'},
    {"abcdefgh", "abXYZ", false, FAULT_WRONG_REQUEST, 'c'},
    {"abcdefgh", "abXde", true, FAULT_WRONG_REQUEST, 'c'},
    {"abcdefgh", "abbcdefgh", false, FAULT_EXTRA_REQUEST, 'c'},
    {"abcdefgh", "abXYZcdefgh", false, FAULT_EXTRA_REQUEST, 'c'},
    {"abcdefgh", "abcdefghh", false, FAULT_EXTRA_REQUEST, 0},
    {"abcdefgh", "abcdefghh", true, FAULT_EXTRA_REQUEST, 0},
    {"abcdefgh", "aXbcde", true, FAULT_EXTRA_REQUEST, 'b'},
    {"", "a", false, FAULT_EXTRA_REQUEST, 0},
    {"abcdefgh", "abdefgh", false, FAULT_MISSING_REQUEST, 'c'},
    {"abcdefgh", "abcdefg", false, FAULT_MISSING_REQUEST, 'h'},
    {"abcdefgh", "afgh", false, FAULT_MISSING_REQUEST, 'b'},
    {"abcdefgh", "acde", true, FAULT_MISSING_REQUEST, 'b'},
    {"a", "", false, FAULT_MISSING_REQUEST, 'a'},
    {"abcdefgh", "abdcefgh", false, FAULT_SWAPPED_REQUESTS, 'c'},
    {"abcdefgh", "abcdefhg", false, FAULT_SWAPPED_REQUESTS, 'g'},
};

static void give(model_oracle *model, request_log *log, int requester, const char *expected,
                 const char *actual, uint64_t clock) {
    wf16_stream *stream = &model->histories[0]->requests.streams[requester];
    for (; *expected != '\0'; expected++) {
        stream->units[stream->count++] = (uint8_t)*expected;
    }
    for (; *actual != '\0'; actual++) {
        request_log_add(log, requester, (uint8_t)*actual, clock++);
    }
}

// Slot 0's table goes wrong too if `other` says so, but later.
static fault fault_of(const char *expected, const char *actual, bool cut, const char *other) {
    verdict result = {0};
    run_judge judge = {.result = &result};
    model_oracle model;
    oracle_init(&model, &judge, WF16_K2);
    g_autofree request_log *log = g_new(request_log, 1);
    request_log_restart(log, 0);
    give(&model, log, REQUESTER, expected, actual, 100);
    give(&model, log, WF16_REQUESTER_TABLE, "xyz", other, 200);
    request_log_check(log, &model, cut);
    oracle_clear(&model);
    return result.first;
}

START_TEST(differences_are_told_apart) {
    const fault found = fault_of(cases[_i].expected, cases[_i].actual, cases[_i].cut, "xyz");
    ck_assert_str_eq(fault_name(found.kind), fault_name(cases[_i].kind));
    if (found.kind != FAULT_NONE) {
        ck_assert_int_eq(found.requester, REQUESTER);
        ck_assert_int_eq(found.slot, 1);
        ck_assert_int_eq(found.expected, cases[_i].first != 0 ? cases[_i].first : NOWHERE);
    }
}

START_TEST(the_earliest_difference_is_reported) {
    const fault found = fault_of("abcd", "abXd", false, "xQz");
    ck_assert_int_eq(found.requester, REQUESTER);
    ck_assert_uint_eq(found.clock, 102);
    ck_assert_int_eq(found.recent_count, 4);
    ck_assert_uint_eq(found.recent[2].unit, 'X');
}

Suite *test_suite(void) {
    TCase *tests = tcase_create("streams");
    tcase_add_loop_test(tests, differences_are_told_apart, 0, G_N_ELEMENTS(cases));
    tcase_add_test(tests, the_earliest_difference_is_reported);
    Suite *suite = suite_create("streams");
    suite_add_tcase(suite, tests);
    return suite;
}
