#include <errno.h>
#include <signal.h>
#include <unistd.h>

#include "cli/commands.h"

typedef struct {
    const char *name;
    unsigned bit;
    const char *operands;
    const char *help;
    int (*run)(const options *given, GError **error);
} command;

static const command commands[] = {
    {"run", FOR_RUN, "SCENE...", "Co-simulates the RTL and the model, and compares them.", command_run},
    {"render", FOR_RENDER, "SCENE...", "Draws with the model alone.", command_render},
    {"random", FOR_RANDOM, "", "Co-simulates generated scenes, and shrinks any that fail.", command_random},
    {"report", FOR_REPORT, "SCENE...", "Writes an HTML page on bandwidth and contention.", command_report},
    {"view", FOR_VIEW, "SCENE", "Shows the run in a window, and reloads when a file changes.", command_view},
    {"explain", FOR_EXPLAIN, "SCENE X,Y", "Says how one pixel of the last frame came to be.",
     command_explain},
    {"waves", FOR_WAVES, "SCENE...", "Writes a waveform for GTKWave, by default of the most contended line.",
     command_waves},
    {"vectors", FOR_VECTORS, "SCENE...", "Writes a folder of test vectors to --out.", command_vectors},
    {"board", FOR_PORT, "DIR...", "Runs vector folders on the board at --port, real or simulated.",
     command_board},
    {"serve", FOR_SERVE, "", "Simulates a board on a pseudo-terminal, whose path it prints.", command_serve},
    {"merge", FOR_MERGE, "JSON...", "Gives one verdict from the results of every shard.", command_merge},
};

static void print_commands(FILE *stream) {
    fputs("Usage: wf16 COMMAND [OPTION]...\n\n", stream);
    for (const command *each = commands; each < commands + G_N_ELEMENTS(commands); each++) {
        fprintf(stream, "  %-8s%-11s%s\n", each->name, each->operands, each->help);
    }
    fputs(
        "\nA SCENE is a .yaml file, a Tiled map, a PNG, a vector folder, or a folder of them.\n"
        "wf16 COMMAND --help lists the options.\n"
        "Exit status: 0 everything matched, 1 a check failed, 2 bad input or usage.\n",
        stream);
}

// An engine that is costly to load or to build is in a program of its own, beside this one.
static int hand_over(const char *engine_name, char **argv, GError **error) {
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *name = g_ascii_strdown(engine_name, -1);
    g_autofree char *other = g_strdup_printf("%s-%s", self != NULL ? self : argv[0], name);
    execvp(other, argv);
    usage_error(error, "--engine %s needs %s: %s", name, other, g_strerror(errno));
    return EXIT_BAD_INPUT;
}

static int run(const command *chosen, int argc, char **argv, GError **error) {
    g_auto(options) given = {0};
    if (!options_parse(&given, argv[0], chosen->bit, argc - 1, argv + 1, error)) {
        return EXIT_BAD_INPUT;
    }
    if (!given.help) {
        return given.missing_engine != NULL ? hand_over(given.missing_engine, argv, error)
                                            : chosen->run(&given, error);
    }
    printf("Usage: wf16 %s [OPTION]... %s\n%s\n\n", chosen->name, chosen->operands, chosen->help);
    options_print_help(chosen->bit, stdout);
    return EXIT_MATCHED;
}

static int dispatch(int argc, char **argv, GError **error) {
    if (argc < 2) {
        print_commands(stderr);
        return EXIT_BAD_INPUT;
    }
    if (g_strv_contains((const char *const[]){"--help", "-h", "help", NULL}, argv[1])) {
        print_commands(stdout);
        return EXIT_MATCHED;
    }
    for (const command *each = commands; each < commands + G_N_ELEMENTS(commands); each++) {
        if (g_str_equal(each->name, argv[1])) {
            return run(each, argc, argv, error);
        }
    }
    usage_error(error, "there is no command \"%s\"; try wf16 --help", argv[1]);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN);  // a limit on file size then fails the write, as a full disk does
    g_autoptr(GError) error = NULL;
    const int status = dispatch(argc, argv, &error);
    if (error != NULL) {
        fprintf(stderr, "wf16: %s\n", error->message);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("wf16: the standard output could not be written\n", stderr);
        return EXIT_BAD_INPUT;
    }
    return status;
}
