// What a failed run leaves to look at. A passing run keeps none of it, so the failure is replayed.
#ifndef WF16_REPORT_EVIDENCE_H
#define WF16_REPORT_EVIDENCE_H

#include "engine/cosim.h"
#include "report/pictures.h"
#include "waves/tape.h"

typedef struct {
    recording expected;  // the frame of the fault, or the last before it
    recording actual;
    char *explanation;  // of the pixel at the fault, or NULL
    tape lines;         // around the fault; it has no copy of the core if there can be no waveform
} evidence;

// Also fills in the fault's layer and x, where the model can tell them. The observer in `options` still
// gets each line, but cannot end the run.
void evidence_gather(evidence *self, const stimulus *board, const cosim_options *options, fault *found);
void evidence_clear(evidence *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(evidence, evidence_clear)

#endif
