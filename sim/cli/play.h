// Plays one stimulus for a command, and writes the pictures that are wanted.
#ifndef WF16_CLI_PLAY_H
#define WF16_CLI_PLAY_H

#include "cli/batch.h"

// Through the RTL and the model. `kind` is what was wrong, if anything.
bool play_checked(const scene_job *job, const stimulus *board, fault_kind *kind, GError **error);

// Through the model alone.
bool play_model(const scene_job *job, const stimulus *board, GError **error);

// Lists a file among those that the scene's failure left, or says why it could not be written.
void failure_add_file(const scene_job *job, const char *path, const GError *error);

#endif
