// Runs a generated scene through the model alone, to learn what its rows read. Times are taken loosely.
#ifndef WF16_RANDOM_REHEARSE_H
#define WF16_RANDOM_REHEARSE_H

#include "stimulus/stimulus.h"
#include "wf16.h"

// Called after each row is drawn.
typedef void rehearsal_row(const wf16_core *core, const wf16_row *row, const wf16_requests *requests,
                           void *context);

// A write just after a row's edge may or may not reach that row: `early` says that it does. The CPU's
// writes to memory are left out.
void rehearse(const stimulus *scene, bool early, rehearsal_row *on_row, void *context);

// The pointer to the first byte of a request's unit.
uint32_t rehearsal_pointer(uint32_t request);

#endif
