// Plays a tape through its copy of the core, into an FST file.
#ifndef WF16_WAVES_FST_H
#define WF16_WAVES_FST_H

#include "waves/annotate.h"

// Fails, and writes nothing, unless the copy's pins do at every clock what the original's did.
// It uses up the copy.
bool fst_write(tape *recorded, const char *path, landmarks *found, GError **error);

#endif
