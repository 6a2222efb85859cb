// The scenes that coverage and mutation are measured with, on k2.
#ifndef WF16_TESTS_SIGNOFF_SUITE_H
#define WF16_TESTS_SIGNOFF_SUITE_H

#include "engine/cosim.h"

// Returning false ends the suite.
typedef bool suite_visitor(const stimulus *scene);

// `arguments` are a seed, the first random scene, how many, and then scene files or folders. Visits the
// scenes that stop within their first frame, and then the others. Ends the program on bad input.
void suite_visit(char *const *arguments, suite_visitor *visit);

// Ends the program unless the scene passes.
void suite_must_pass(const stimulus *scene, const cosim_options *how);

#endif
