// What the commands share: running many scenes, printing their results and writing the files.
#ifndef WF16_CLI_BATCH_H
#define WF16_CLI_BATCH_H

#include "cli/options.h"
#include "cli/pool.h"
#include "report/results.h"

// One scene, in its own process.
typedef struct {
    const options *given;
    const GPtrArray *inputs;  // the files that the command line names, or NULL
    uint32_t index;           // among all shards' scenes
    const char *name;
    progress *pulse;
    json_t *record;
    uint32_t failures_before;  // of the scenes that had ended when it began
} scene_job;

typedef struct {
    uint32_t scenes;  // over all shards
    const GPtrArray *inputs;
    bool quiet;  // about scenes that pass

    char *(*name)(const void *data, uint32_t index);
    // Appends to the command that repeats a scene, up to the options.
    void (*repeat)(const void *data, uint32_t index, GString *command);
    // Fills in the record. Fails on bad input.
    bool (*work)(const void *data, const scene_job *job, GError **error);
    const void *data;
} batch;

// These two return the exit status, and set `error` only with EXIT_BAD_INPUT.
int batch_run(const batch *self, const options *given, GError **error);
int batch_conclude(results *all, const options *given, GError **error);

// Fails if a file that the options name cannot be written, is named twice or is one of `inputs`.
bool batch_check_outputs(const options *given, const GPtrArray *inputs, GError **error);

// The same for a scene's own inputs. If it fails, the command writes none of its results.
bool scene_job_check_outputs(const scene_job *job, const stimulus *board, GError **error);

// A path in the output folder, which is made if need be, for a file of this scene. The file must
// bear OUTPUT_MARK: beside other scenes, whose inputs are unknown here, no other is replaced.
char *scene_job_output(const scene_job *job, const stimulus *board, const char *ending, GError **error);

void print_record(const json_t *record);

#endif
