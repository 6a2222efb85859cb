// The command line.
#ifndef WF16_CLI_OPTIONS_H
#define WF16_CLI_OPTIONS_H

#include <stdio.h>

#include "engine/cosim.h"
#include "scene/load.h"

enum { EXIT_MATCHED, EXIT_MISMATCH, EXIT_BAD_INPUT };

// Each command is a bit, so that an option can name those that take it.
enum { FOR_RUN = 1, FOR_RENDER = 2, FOR_RANDOM = 4, FOR_MERGE = 8, FOR_EXPLAIN = 16, FOR_WAVES = 32 };
enum { FOR_REPORT = 256, FOR_VIEW = 512 };
enum { FOR_VECTORS = 1024, FOR_PORT = 2048, FOR_SERVE = 4096 };

typedef struct {
    const char *program;
    char **operands;  // ends with NULL
    bool help;

    const char *png;
    const char *animation;
    const char *json;
    const char *junit;
    const char *out;
    const char *port;

    uint32_t jobs;
    uint32_t timeout;  // in seconds without progress
    uint32_t shard;    // from 1
    uint32_t shards;
    uint32_t first;  // of the generated scenes
    uint32_t count;
    bool every_clock;
    bool model_alone;
    engine *(*new_engine)(const stimulus *board);  // NULL for the fast one
    const char *missing_engine;                    // its name, if this program does not hold it

    // What to trace.
    bool has_frame;
    uint32_t frame;
    bool has_line;
    uint32_t first_line;
    uint32_t last_line;
    bool open;

    // What overrides the scenes.
    scene_options scene;
    bool has_seed;
    uint32_t seed;
    bool has_cpu;
    cpu_load cpu;
    uint32_t sram_ns;  // 0 if not given, like the next two
    uint32_t ddr3_min_ns;
    uint32_t ddr3_max_ns;
    bool has_ddr3_map;
    ddr3_mapping ddr3_map;
    bool allow_overrun;

    GString *repeated;  // the options that a verdict depends on, quoted for a shell
} options;

// `argv[0]` is the command's name. Clear `self` whatever this returns.
bool options_parse(options *self, const char *program, unsigned command, int argc, char **argv,
                   GError **error);
void options_clear(options *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(options, options_clear)

void options_print_help(unsigned command, FILE *stream);

// Applies the overrides that the scene loader knows nothing of, but for the seed.
void options_override(const options *self, stimulus *board);

// How to co-simulate.
cosim_options options_cosim(const options *self, run_observer observer);

// An error that belongs to no file. Returns false.
bool usage_error(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Appends a word so that a shell reads it back unchanged.
void append_shell_word(GString *line, const char *word);

#endif
