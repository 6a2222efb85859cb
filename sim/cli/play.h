// Plays one stimulus for a command, and writes the pictures that are wanted.
#ifndef WF16_CLI_PLAY_H
#define WF16_CLI_PLAY_H

#include "cli/batch.h"
#include "waves/annotate.h"

// Through the RTL and the model. `kind` is what was wrong, if anything.
bool play_checked(const scene_job *job, const stimulus *board, fault_kind *kind, GError **error);

// Through the model alone.
bool play_model(const scene_job *job, const stimulus *board, GError **error);

// Through both, for the waveform that the options ask for. It allows overruns.
bool play_traced(const scene_job *job, stimulus *board, GError **error);

// Through both, for an HTML report.
bool play_profiled(const scene_job *job, const stimulus *board, GError **error);

// Puts a fault in the record, and leaves its pictures and its waveform. Fails on bad input.
bool report_fault(const scene_job *job, const stimulus *board, fault *found, GError **error);

// Writes a recording's files, with a marker at `found` unless that is NULL. Returns the save file's path.
char *leave_waveform(const scene_job *job, const stimulus *board, tape *recorded, const fault *found,
                     landmarks *marks, GError **error);

// Lists a file among those that the scene's failure left, or says why it could not be written.
void failure_add_file(const scene_job *job, const char *path, const GError *error);

#endif
