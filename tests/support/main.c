// Runs one Check suite. CK_RUN_CASE picks a test case, and CK_FORK=no suits a debugger.
#include <stdlib.h>

#include "support/suite.h"

int main(void) {
    // The limit is there to end a hang, not to time anything.
    setenv("CK_DEFAULT_TIMEOUT", "600", 0);
    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
