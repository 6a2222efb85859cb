// Says in words how one pixel came to be.
#ifndef WF16_EXPLAIN_EXPLAIN_H
#define WF16_EXPLAIN_EXPLAIN_H

#include "wf16.h"

// Canvas column `x` of the row that the core drew last, layer by layer from the front, in lines that each
// end with a newline. `slot_names` has WF16_MAX_SLOTS entries, any of them NULL, or is NULL itself.
char *explain_pixel(const wf16_core *core, const wf16_memory *memory, int x, char *const *slot_names);

#endif
