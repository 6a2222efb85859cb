// The commands that take scenes from files.
#include "cli/commands.h"
#include "cli/play.h"
#include "cli/scene_list.h"
#include "vectors/compare.h"

typedef struct {
    scene_list scenes;
    unsigned command;
} file_batch;

static char *name_of(const void *data, uint32_t index) {
    const file_batch *self = data;
    return g_strdup(g_ptr_array_index(self->scenes.names, index));
}

static void repeat(const void *data, uint32_t index, GString *command) {
    const file_batch *self = data;
    const char *path = g_ptr_array_index(self->scenes.paths, index);
    g_autofree char *operand = g_strconcat(path[0] == '-' ? "./" : "", path, NULL);
    append_shell_word(command, self->command == FOR_RENDER ? "render" : "run");
    append_shell_word(command, operand);
}

// Once the RTL has matched the model, what holds the model to a vector folder holds both.
static bool check(const scene_job *job, const stimulus *board, GError **error) {
    fault found = {0};
    if (!play_checked(job, board, &found.kind, error)) {
        return false;
    }
    if (found.kind != FAULT_NONE || !is_vector_folder(board->path)) {
        return true;
    }
    if (!vector_compare_model(board, &found, error)) {
        return false;
    }
    if (found.kind != FAULT_NONE) {
        json_object_del(record_add_fault(job->record, board, &found), "clock");
    }
    return true;
}

static bool work(const void *data, const scene_job *job, GError **error) {
    const file_batch *self = data;
    const options *given = job->given;
    g_autoptr(stimulus) board =
        scene_load(g_ptr_array_index(self->scenes.paths, job->index), &given->scene, error);
    if (board == NULL || !scene_job_check_outputs(job, board, error)) {
        return false;
    }
    options_override(given, board);
    board->seed = given->has_seed ? given->seed : board->seed;
    if (self->command == FOR_WAVES) {
        return play_traced(job, board, error);
    }
    if (self->command == FOR_REPORT) {
        return play_profiled(job, board, error);
    }
    return self->command == FOR_RUN ? check(job, board, error) : play_model(job, board, error);
}

static int play_files(const options *given, unsigned command, GError **error) {
    g_auto(scene_list) scenes = {0};
    if (!scene_list_find(&scenes, given->operands, error)) {
        return EXIT_BAD_INPUT;
    }
    if (scenes.paths->len > 1 && (given->png != NULL || given->animation != NULL)) {
        usage_error(error, "--%s takes one scene, not %u; wf16 render --out DIR draws many",
                    given->png != NULL ? "png" : "animation", scenes.paths->len);
        return EXIT_BAD_INPUT;
    }
    const file_batch files = {scenes, command};
    const batch plan = {.scenes = scenes.paths->len,
                        .inputs = scenes.paths,
                        .name = name_of,
                        .repeat = repeat,
                        .work = work,
                        .data = &files};
    return batch_run(&plan, given, error);
}

int command_run(const options *given, GError **error) {
    return play_files(given, FOR_RUN, error);
}

int command_render(const options *given, GError **error) {
    return play_files(given, FOR_RENDER, error);
}

int command_waves(const options *given, GError **error) {
    return play_files(given, FOR_WAVES, error);
}

int command_report(const options *given, GError **error) {
    return play_files(given, FOR_REPORT, error);
}
