// Each test program defines its suite, and main.c runs it.
#ifndef WF16_TESTS_SUITE_H
#define WF16_TESTS_SUITE_H

#include <check.h>

Suite *test_suite(void);

#endif
