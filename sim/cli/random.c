// wf16 random: generated scenes, and a small scene file for each failure.
#include "random/random.h"

#include <unistd.h>

#include "cli/commands.h"
#include "cli/play.h"
#include "engine/cosim.h"
#include "support/output.h"

// Shrinking takes hundreds of runs, and a badly broken core fails every scene.
enum { FAILURES_TO_SHRINK = 3 };

static char *name_of(const void *data, uint32_t index) {
    const options *given = data;
    return g_strdup_printf("random-%u-%u", given->seed, given->first + index);
}

static void repeat(const void *data, uint32_t index, GString *command) {
    const options *given = data;
    g_string_append_printf(command, " random --first %u --count 1", given->first + index);
}

typedef struct {
    const scene_job *job;
    fault_kind kind;
    fault last;  // of that kind
} search;

static bool fails_alike(const stimulus *candidate, void *context) {
    search *self = context;
    const cosim_options how = options_cosim(self->job->given, (run_observer){0});
    verdict result;
    progress_beat(self->job->pulse);
    cosim_run(candidate, &how, &result);
    if (result.first.kind == self->kind) {
        self->last = result.first;
    }
    return result.first.kind == self->kind;
}

static void leave_shrunk_scene(const scene_job *job, stimulus *board, fault_kind kind) {
    search shrinking = {.job = job, .kind = kind};
    progress_publish(job->pulse, job->record);
    fprintf(stderr, "%s%s failed with %s; shrinking it\n", isatty(STDERR_FILENO) ? "\r\033[K" : "", job->name,
            fault_name(kind));
    random_shrink(board, fails_alike, &shrinking);
    fails_alike(board, &shrinking);
    g_autofree char *comment = g_strdup_printf("Shrunk from %s. It failed with %s: %s", job->name,
                                               fault_name(kind), shrinking.last.message);
    g_autofree char *text = random_scene_text(board, comment);
    g_autoptr(GError) error = NULL;
    g_autofree char *path = scene_job_output(job, board, ".yaml", &error);
    if (path != NULL) {
        output_write(path, text, strlen(text), &error);
    }
    failure_add_file(job, path, error);
}

static bool work(const void *data, const scene_job *job, GError **error) {
    const options *given = data;
    g_autoptr(stimulus) board = random_scene(given->seed, given->first + job->index,
                                             given->scene.has_board ? given->scene.board : BOARD_K2);
    options_override(given, board);
    fault_kind kind = FAULT_NONE;
    if (!play_checked(job, board, &kind, error)) {
        return false;
    }
    if (kind != FAULT_NONE && job->failures_before < FAILURES_TO_SHRINK) {
        leave_shrunk_scene(job, board, kind);
    }
    return true;
}

int command_random(const options *given, GError **error) {
    if (given->operands[0] != NULL) {
        usage_error(error, "wf16 random makes its own scenes, and has no use for \"%s\"", given->operands[0]);
        return EXIT_BAD_INPUT;
    }
    const batch plan = {.scenes = given->count,
                        .quiet = true,
                        .name = name_of,
                        .repeat = repeat,
                        .work = work,
                        .data = given};
    return batch_run(&plan, given, error);
}
