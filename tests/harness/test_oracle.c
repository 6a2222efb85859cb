// The histories that writes near an edge leave.
#include "check/oracle.h"
#include "support/suite.h"
#include "wf16_regs.h"

enum { LINE_CLOCKS = 3178, JUST_AFTER = 3, BACKDROP_HIGH = WF16_GLOBAL_BASE + WF16_GLOBAL_BACKDROP + 1 };

static void write_at_edge(model_oracle *oracle, uint8_t line) {
    const uint64_t edge = (uint64_t)line * LINE_CLOCKS;
    oracle_write(oracle, BACKDROP_HIGH, line, edge + JUST_AFTER);
    oracle_edge(oracle, edge);
}

// Nothing is drawn or seen between the edges, so no history is merged or dropped.
START_TEST(too_many_histories_are_undecided) {
    verdict result = {0};
    run_judge judge = {.result = &result};
    model_oracle oracle;
    oracle_init(&oracle, &judge, WF16_JR2);
    uint8_t line = 1;
    for (int count = 2; count <= ORACLE_MAX_HISTORIES; count *= 2) {
        write_at_edge(&oracle, line++);
        ck_assert_int_eq(oracle.count, count);
        ck_assert_int_eq(result.first.kind, FAULT_NONE);
    }
    write_at_edge(&oracle, line);
    ck_assert_str_eq(fault_name(result.first.kind), "undecided");
    ck_assert(judge.stopped);
    ck_assert_int_eq(oracle.count, ORACLE_MAX_HISTORIES);
    oracle_clear(&oracle);
}

Suite *test_suite(void) {
    TCase *tests = tcase_create("histories");
    tcase_add_test(tests, too_many_histories_are_undecided);
    Suite *suite = suite_create("oracle");
    suite_add_tcase(suite, tests);
    return suite;
}
