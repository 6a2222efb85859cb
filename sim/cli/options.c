#include "cli/options.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

enum {
    MAX_FRAMES = 1000000,
    MAX_JOBS = 1024,
    MAX_SHARDS = 100000,
    MAX_SCENES = 100000000,
    MAX_TIMEOUT = 86400,
    DEFAULT_TIMEOUT = 120,
    PORT_TIMEOUT = 5,
    DEFAULT_COUNT = 100,
    MIN_DDR3_NS = 10,
    MAX_DDR3_NS = 10000,
    MAX_LINE = 539,
    MAX_TRACED_LINES = 100,
};

typedef enum {
    OPTION_PNG,
    OPTION_ANIMATION,
    OPTION_JSON,
    OPTION_JUNIT,
    OPTION_OUT,
    OPTION_PORT,
    OPTION_FRAME,
    OPTION_LINE,
    OPTION_OPEN,
    OPTION_FRAMES,
    OPTION_BOARD,
    OPTION_SCROLL,
    OPTION_MEMORY,
    OPTION_SEED,
    OPTION_COUNT,
    OPTION_FIRST,
    OPTION_CPU,
    OPTION_SRAM,
    OPTION_DDR3,
    OPTION_DDR3_MAP,
    OPTION_ALLOW_OVERRUN,
    OPTION_EVERY_CLOCK,
    OPTION_ENGINE,
    OPTION_MODEL,
    OPTION_JOBS,
    OPTION_SHARD,
    OPTION_TIMEOUT,
    OPTION_HELP,
    OPTIONS,
} option_id;

typedef struct {
    const char *name;
    const char *value;  // NULL for a switch; choices are separated by |
    unsigned commands;
    bool repeated;  // in the command that repeats a failure
    const char *help;
} option_spec;

enum {
    PICTURES = FOR_RUN | FOR_RENDER,
    SCENES = PICTURES | FOR_WAVES | FOR_REPORT,
    CHECKS = FOR_RUN | FOR_RANDOM | FOR_WAVES | FOR_REPORT,
    BATCHES = SCENES | FOR_RANDOM,
};

static const option_spec specs[OPTIONS] = {
    [OPTION_PNG] = {"png", "FILE", PICTURES | FOR_SERVE, false, "write the last frame of the one scene"},
    [OPTION_ANIMATION] = {"animation", "FILE", PICTURES, false, "write all its frames as an animated PNG"},
    [OPTION_JSON] = {"json", "FILE", BATCHES | FOR_MERGE | FOR_PORT, false, "write the results as JSON"},
    [OPTION_JUNIT] = {"junit", "FILE", CHECKS | FOR_MERGE | FOR_PORT, false,
                      "write the results as JUnit XML"},
    [OPTION_OUT] = {"out", "DIR", BATCHES | FOR_VECTORS, false,
                    "the folder for files named after a scene (wf16-out)"},
    [OPTION_PORT] = {"port", "PATH", FOR_PORT, false, "the serial device of the debug port"},
    [OPTION_FRAME] = {"frame", "N", FOR_WAVES, false, "the frame to trace, from 0"},
    [OPTION_LINE] = {"line", "Y[-LAST]", FOR_WAVES, false, "the lines to trace, and the rows that they show"},
    [OPTION_OPEN] = {"open", NULL, FOR_WAVES, false, "start GTKWave"},
    [OPTION_FRAMES] = {"frames", "N", SCENES | FOR_EXPLAIN | FOR_VIEW | FOR_VECTORS | FOR_PORT, true,
                       "run this many frames, not the scene's number"},
    [OPTION_BOARD] = {"board", "k2|jr2", BATCHES | FOR_EXPLAIN | FOR_VIEW | FOR_VECTORS | FOR_SERVE, true,
                      "the build of the core"},
    [OPTION_SCROLL] = {"scroll", "X,Y", SCENES | FOR_EXPLAIN | FOR_VIEW | FOR_VECTORS, true,
                       "the source pixel at the top left of a map or PNG"},
    [OPTION_MEMORY] = {"memory", "sram|ddr3", SCENES | FOR_EXPLAIN | FOR_VIEW | FOR_VECTORS, true,
                       "where to put the layers that do not say"},
    [OPTION_SEED] = {"seed", "N", CHECKS | FOR_VIEW | FOR_SERVE, true,
                     "of start values, latencies and generated scenes (1)"},
    [OPTION_COUNT] = {"count", "N", FOR_RANDOM, false, "how many scenes, over all shards (100)"},
    [OPTION_FIRST] = {"first", "N", FOR_RANDOM, false, "the number of the first scene (0)"},
    [OPTION_CPU] = {"cpu-mhz", "0|6.29|12.59", CHECKS | FOR_VIEW, true, "the CPU's load on the SRAM"},
    [OPTION_SRAM] = {"sram-ns", "10|20", CHECKS | FOR_VIEW | FOR_SERVE, true, "the SRAM's speed"},
    [OPTION_DDR3] = {"ddr3-ns", "MIN[,MAX]", CHECKS | FOR_VIEW | FOR_SERVE, true, "the DDR3's read latency"},
    [OPTION_DDR3_MAP] = {"ddr3-map", "bank-row-column|row-bank-column", CHECKS | FOR_VIEW | FOR_SERVE, true,
                         "its address map"},
    [OPTION_ALLOW_OVERRUN] = {"allow-overrun", NULL, FOR_RUN | FOR_REPORT | FOR_WAVES, true,
                              "check cut rows, but do not fail on them"},
    [OPTION_EVERY_CLOCK] = {"every-clock", NULL, CHECKS, true, "clock the core even while it is at rest"},
    [OPTION_ENGINE] = {"engine", "fast|systemc|netlist", FOR_RUN | FOR_RANDOM, true,
                       "what simulates the RTL"},
    [OPTION_MODEL] = {"model", NULL, FOR_VIEW, false, "show the model alone, at the full frame rate"},
    [OPTION_JOBS] = {"jobs", "N", BATCHES, false, "scenes at a time (one for each processor)"},
    [OPTION_SHARD] = {"shard", "K/N", BATCHES, false, "take every Nth scene, from the Kth"},
    [OPTION_TIMEOUT] = {"timeout", "SECONDS", BATCHES | FOR_PORT, false,
                        "fail a scene (120) or a port (5) that stalls for this long"},
    [OPTION_HELP] = {"help", NULL, ~0U, false, "show this"},
};

bool usage_error(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
    va_end(arguments);
    return false;
}

void append_shell_word(GString *line, const char *word) {
    const bool plain =
        *word != '\0' && word[strspn(word, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+,-./:_")] == '\0';
    g_autofree char *quoted = plain ? g_strdup(word) : g_shell_quote(word);
    g_string_append_printf(line, "%s%s", line->len == 0 ? "" : " ", quoted);
}

// One option as it was typed.
typedef struct {
    const option_spec *spec;
    const char *text;
    GError **error;
} given;

static bool parse_integer(given option, const char *text, int64_t least, int64_t most, int64_t *value) {
    g_autofree char *digits = g_strstrip(g_strdup(text));
    gint64 parsed = 0;
    if (!g_ascii_string_to_signed(digits, 10, least, most, &parsed, NULL)) {
        return usage_error(option.error, "--%s %s: \"%s\" is not a whole number from %" PRId64 " to %" PRId64,
                           option.spec->name, option.spec->value, text, least, most);
    }
    *value = parsed;
    return true;
}

static bool parse_count(given option, uint32_t least, uint32_t most, uint32_t *value) {
    int64_t parsed = 0;
    const bool good = parse_integer(option, option.text, least, most, &parsed);
    *value = (uint32_t)parsed;
    return good;
}

static bool parse_pair(given option, const char *separator, int64_t least, int64_t most, int64_t pair[2]) {
    g_auto(GStrv) parts = g_strsplit(option.text, separator, -1);
    if (g_strv_length(parts) != 2) {
        return usage_error(option.error, "--%s takes %s, not \"%s\"", option.spec->name, option.spec->value,
                           option.text);
    }
    return parse_integer(option, parts[0], least, most, &pair[0]) &&
           parse_integer(option, parts[1], least, most, &pair[1]);
}

// The number of the choice, or -1.
static int parse_choice(given option) {
    g_auto(GStrv) choices = g_strsplit(option.spec->value, "|", -1);
    for (int i = 0; choices[i] != NULL; i++) {
        if (g_ascii_strcasecmp(choices[i], option.text) == 0) {
            return i;
        }
    }
    usage_error(option.error, "--%s takes %s, not \"%s\"", option.spec->name, option.spec->value,
                option.text);
    return -1;
}

static bool take_choice(options *self, option_id id, given option) {
    const int choice = parse_choice(option);
    if (id == OPTION_BOARD) {
        self->scene.has_board = true;
        self->scene.board = choice == 0 ? BOARD_K2 : BOARD_JR2;
    } else if (id == OPTION_MEMORY) {
        self->scene.memory = choice == 0 ? MEMORY_SRAM : MEMORY_DDR3;
    } else if (id == OPTION_CPU) {
        self->has_cpu = true;
        self->cpu = choice == 0 ? CPU_LOAD_NONE : choice == 1 ? CPU_LOAD_6MHZ : CPU_LOAD_12MHZ;
    } else if (id == OPTION_SRAM) {
        self->sram_ns = choice == 0 ? 10 : 20;
    } else if (id == OPTION_DDR3_MAP) {
        self->has_ddr3_map = true;
        self->ddr3_map = choice == 0 ? DDR3_BANK_ROW_COLUMN : DDR3_ROW_BANK_COLUMN;
    }
    return choice >= 0;
}

static bool take_engine(options *self, given option) {
    // In the order of the option's choices. One that another program holds is NULL.
    engine *(*const engines[])(const stimulus *) = {engine_new_fast, engine_new_systemc, engine_new_netlist};
    const int choice = parse_choice(option);
    if (choice < 0 || (size_t)choice >= G_N_ELEMENTS(engines)) {
        return false;
    }
    self->new_engine = choice > 0 ? engines[choice] : NULL;
    self->missing_engine = choice > 0 && engines[choice] == NULL ? option.text : NULL;
    return true;
}

static bool take_scroll(options *self, given option) {
    int64_t pair[2] = {0};
    const bool good = parse_pair(option, ",", INT16_MIN, UINT16_MAX, pair);
    self->scene.scroll_x = (int32_t)pair[0];
    self->scene.scroll_y = (int32_t)pair[1];
    return good;
}

static bool take_ascending_pair(given option, const char *separator, uint32_t least, uint32_t most,
                                uint32_t *first, uint32_t *second) {
    int64_t pair[2] = {0};
    if (!parse_pair(option, separator, least, most, pair)) {
        return false;
    }
    *first = (uint32_t)pair[0];
    *second = (uint32_t)pair[1];
    return *first <= *second || usage_error(option.error, "--%s %s: the first number must be from %u to %u",
                                            option.spec->name, option.text, least, *second);
}

// One number is a range too.
static bool take_range(given option, const char *separator, uint32_t least, uint32_t most, uint32_t *first,
                       uint32_t *last) {
    if (*option.text != '\0' && strstr(option.text + 1, separator) != NULL) {
        return take_ascending_pair(option, separator, least, most, first, last);
    }
    const bool good = parse_count(option, least, most, first);
    *last = *first;
    return good;
}

static bool take_lines(options *self, given option) {
    self->has_line = true;
    return take_range(option, "-", 0, MAX_LINE, &self->first_line, &self->last_line) &&
           (self->last_line - self->first_line < MAX_TRACED_LINES ||
            usage_error(option.error, "--line takes 1 to %d lines", MAX_TRACED_LINES));
}

static bool take_path(given option, const char **path) {
    *path = option.text;
    return **path != '\0' || usage_error(option.error, "--%s needs a name", option.spec->name);
}

static bool take_switch(bool *value) {
    *value = true;
    return true;
}

static bool take(options *self, option_id id, given option) {
    switch (id) {
        case OPTION_PNG:
            return take_path(option, &self->png);
        case OPTION_ANIMATION:
            return take_path(option, &self->animation);
        case OPTION_JSON:
            return take_path(option, &self->json);
        case OPTION_JUNIT:
            return take_path(option, &self->junit);
        case OPTION_PORT:
            return take_path(option, &self->port);
        case OPTION_OUT:
            return take_path(option, &self->out);
        case OPTION_FRAMES:
            return parse_count(option, 1, MAX_FRAMES, &self->scene.frames);
        case OPTION_FRAME:
            self->has_frame = true;
            return parse_count(option, 0, MAX_FRAMES - 1, &self->frame);
        case OPTION_LINE:
            return take_lines(self, option);
        case OPTION_OPEN:
            return take_switch(&self->open);
        case OPTION_SCROLL:
            return take_scroll(self, option);
        case OPTION_SEED:
            self->has_seed = true;
            return parse_count(option, 0, UINT32_MAX, &self->seed);
        case OPTION_COUNT:
            return parse_count(option, 1, MAX_SCENES, &self->count);
        case OPTION_FIRST:
            return parse_count(option, 0, MAX_SCENES, &self->first);
        case OPTION_DDR3:
            return take_range(option, ",", MIN_DDR3_NS, MAX_DDR3_NS, &self->ddr3_min_ns, &self->ddr3_max_ns);
        case OPTION_ALLOW_OVERRUN:
            return take_switch(&self->allow_overrun);
        case OPTION_EVERY_CLOCK:
            return take_switch(&self->every_clock);
        case OPTION_ENGINE:
            return take_engine(self, option);
        case OPTION_MODEL:
            return take_switch(&self->model_alone);
        case OPTION_JOBS:
            return parse_count(option, 1, MAX_JOBS, &self->jobs);
        case OPTION_SHARD:
            return take_ascending_pair(option, "/", 1, MAX_SHARDS, &self->shard, &self->shards);
        case OPTION_TIMEOUT:
            return parse_count(option, 1, MAX_TIMEOUT, &self->timeout);
        case OPTION_HELP:
            return take_switch(&self->help);
        default:
            return take_choice(self, id, option);
    }
}

static void note_repeated(options *self, given option) {
    if (option.spec->repeated) {
        g_string_append_printf(self->repeated, " --%s", option.spec->name);
        if (option.spec->value != NULL) {
            append_shell_word(self->repeated, option.text);
        }
    }
}

static bool unknown_option(char **argv, GError **error) {
    if (g_ascii_isgraph(optopt) && optopt < CHAR_MAX) {
        return usage_error(error, "there is no option -%c; try wf16 %s --help", optopt, argv[0]);
    }
    return usage_error(error, "there is no option %s; try wf16 %s --help", argv[optind - 1], argv[0]);
}

bool options_parse(options *self, const char *program, unsigned command, int argc, char **argv,
                   GError **error) {
    enum { FIRST_CODE = 256 };
    *self = (options){.program = program,
                      .jobs = g_get_num_processors(),
                      .timeout = command == FOR_PORT ? PORT_TIMEOUT : DEFAULT_TIMEOUT};
    self->shard = self->shards = self->seed = 1;
    self->count = DEFAULT_COUNT;
    self->repeated = g_string_new(NULL);

    struct option table[OPTIONS + 1] = {{0}};
    for (int id = 0; id < OPTIONS; id++) {
        table[id] = (struct option){specs[id].name, specs[id].value != NULL, NULL, FIRST_CODE + id};
    }
    optind = 0;
    for (int code = 0; (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (code == '?') {
            return unknown_option(argv, error);
        }
        const option_id id =
            code == 'h' ? OPTION_HELP : (option_id)((code == ':' ? optopt : code) - FIRST_CODE);
        const given option = {&specs[id], optarg, error};
        if (code == ':') {
            return usage_error(error, "--%s needs %s", option.spec->name, option.spec->value);
        }
        if ((option.spec->commands & command) == 0) {
            return usage_error(error, "wf16 %s has no use for --%s", argv[0], option.spec->name);
        }
        if (!take(self, id, option)) {
            return false;
        }
        note_repeated(self, option);
    }
    self->operands = argv + optind;
    return true;
}

void options_clear(options *self) {
    if (self->repeated != NULL) {
        g_string_free(self->repeated, TRUE);
    }
}

void options_print_help(unsigned command, FILE *stream) {
    for (const option_spec *spec = specs; spec < specs + OPTIONS; spec++) {
        if ((spec->commands & command) != 0) {
            g_autofree char *usage = g_strjoin(" ", spec->name, spec->value, NULL);
            fprintf(stream, "  --%-22s %s\n", usage, spec->help);
        }
    }
}

cosim_options options_cosim(const options *self, run_observer observer) {
    return (cosim_options){
        .every_clock = self->every_clock, .observer = observer, .new_engine = self->new_engine};
}

void options_override(const options *self, stimulus *board) {
    board->cpu = self->has_cpu ? self->cpu : board->cpu;
    board->sram_ns = self->sram_ns != 0 ? self->sram_ns : board->sram_ns;
    board->ddr3_map = self->has_ddr3_map ? self->ddr3_map : board->ddr3_map;
    board->allow_overrun |= self->allow_overrun;
    if (self->ddr3_max_ns != 0) {
        board->ddr3_min_ns = self->ddr3_min_ns;
        board->ddr3_max_ns = self->ddr3_max_ns;
    }
}
