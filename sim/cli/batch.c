#include "cli/batch.h"

#include <errno.h>

#include "report/text.h"
#include "support/error.h"
#include "support/output.h"

enum { EXIT_SIGNALLED = 128, LONGEST_STEM = 200 };

#define DEFAULT_OUT "wf16-out"
#define SPOILS_OUTPUTS "spoils_outputs"

bool batch_check_outputs(const options *given, const GPtrArray *inputs, GError **error) {
    const char *const paths[] = {given->png, given->animation, given->json, given->junit};
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        if (paths[i] == NULL) {
            continue;
        }
        if (!output_check(paths[i], inputs, error)) {
            return false;
        }
        if (!g_hash_table_add(seen, g_canonicalize_filename(paths[i], NULL))) {
            return input_error(error, (input_place){paths[i], 0}, "two outputs have this name");
        }
    }
    return true;
}

bool scene_job_check_outputs(const scene_job *job, const stimulus *board, GError **error) {
    if (batch_check_outputs(job->given, board->inputs, error)) {
        return true;
    }
    json_object_set_new(job->record, SPOILS_OUTPUTS, json_true());
    return false;
}

static bool make_folder(const char *folder, GError **error) {
    return g_mkdir_with_parents(folder, 0777) == 0 ||
           input_error(error, (input_place){folder, 0}, "cannot make this folder: %s", g_strerror(errno));
}

char *scene_job_output(const scene_job *job, const stimulus *board, const char *ending, GError **error) {
    const char *folder = job->given->out != NULL ? job->given->out : DEFAULT_OUT;
    const size_t length = strlen(job->name);
    g_autofree char *file = g_strconcat(job->name + length - MIN(length, LONGEST_STEM), ending, NULL);
    g_autofree char *path = g_build_filename(folder, g_strdelimit(file, "/", '_'), NULL);
    const bool alone = job->inputs == NULL || job->inputs->len == 1;
    const bool usable = make_folder(folder, error) && output_check(path, job->inputs, error) &&
                        output_check(path, board->inputs, error) && (alone || output_check_ours(path, error));
    return usable ? g_steal_pointer(&path) : NULL;
}

void print_record(const json_t *record) {
    g_autofree char *text = record_text(record);
    fputs(text, record_status(record) == SCENE_REFUSED ? stderr : stdout);
    fflush(stdout);
}

typedef struct {
    const batch *plan;
    const options *given;
    results all;
    uint32_t loaded;  // scenes whose inputs were compared with the outputs
    bool outputs_spoiled;
} session;

static uint32_t index_of(const session *self, uint32_t job) {
    return job * self->given->shards + self->given->shard - 1;
}

static json_t *work(void *data, uint32_t job, progress *pulse) {
    const session *self = data;
    const gint64 began = g_get_monotonic_time();
    const uint32_t index = index_of(self, job);
    g_autofree char *name = self->plan->name(self->plan->data, index);
    const scene_job scene = {self->given,
                             self->plan->inputs,
                             index,
                             name,
                             pulse,
                             record_new(name),
                             self->all.counts[SCENE_FAILED]};
    g_autoptr(GError) error = NULL;
    if (!self->plan->work(self->plan->data, &scene, &error)) {
        record_refuse(scene.record, error->message);
    }
    json_object_set_new(scene.record, "seconds",
                        json_real((double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC));
    return scene.record;
}

static void done(void *data, uint32_t job, json_t *record, const char *kind, const char *cause) {
    session *self = data;
    const uint32_t index = index_of(self, job);
    g_autoptr(json_t) lost = NULL;
    if (record == NULL) {
        g_autofree char *name = self->plan->name(self->plan->data, index);
        record = lost = record_new(name);
        record_fail(record, kind, cause);
    }
    json_object_set_new(record, "index", json_integer(index));
    if (record_status(record) == SCENE_FAILED) {
        g_autoptr(GString) command = g_string_new(NULL);
        append_shell_word(command, self->given->program);
        self->plan->repeat(self->plan->data, index, command);
        g_string_append(command, self->given->repeated->str);
        json_object_set_new(json_object_get(record, "failure"), "repeat", text_json(command->str));
    }
    self->outputs_spoiled |= json_object_get(record, SPOILS_OUTPUTS) != NULL;
    self->loaded += json_object_get(record, "board") != NULL;
    if (!self->plan->quiet || record_status(record) != SCENE_PASSED) {
        print_record(record);
    }
    results_add(&self->all, record);
}

static bool all_were_refused(const results *all) {
    return all->counts[SCENE_PASSED] + all->counts[SCENE_FAILED] == 0 && all->counts[SCENE_REFUSED] != 0;
}

// A scene that was not loaded may read any file.
static bool may_write_results(const session *self, GError **error) {
    const options *given = self->given;
    if (self->outputs_spoiled || all_were_refused(&self->all)) {
        return false;
    }
    return self->plan->inputs == NULL || self->loaded == self->plan->scenes ||
           ((given->json == NULL || output_check_ours(given->json, error)) &&
            (given->junit == NULL || output_check_ours(given->junit, error)));
}

int batch_conclude(results *all, const options *given, GError **error) {
    if (all_were_refused(all)) {
        return EXIT_BAD_INPUT;
    }
    if ((given->json != NULL && !results_write_json(all, given->json, error)) ||
        (given->junit != NULL && !results_write_junit(all, given->junit, error))) {
        return EXIT_BAD_INPUT;
    }
    if (all->counts[SCENE_REFUSED] != 0) {
        return EXIT_BAD_INPUT;
    }
    return all->counts[SCENE_FAILED] != 0 || all->not_run != 0 ? EXIT_MISMATCH : EXIT_MATCHED;
}

int batch_run(const batch *self, const options *given, GError **error) {
    if ((given->out != NULL && !make_folder(given->out, error)) ||
        !batch_check_outputs(given, self->inputs, error)) {
        return EXIT_BAD_INPUT;
    }
    session run = {.plan = self, .given = given};
    results_init(&run.all, given->shard, given->shards);
    const pool_plan plan = {
        .jobs = (self->scenes + given->shards - given->shard) / given->shards,
        .at_once = given->jobs,
        .timeout = given->timeout,
        .work = work,
        .done = done,
        .data = &run,
    };
    const int interruption = pool_run(&plan);
    run.all.not_run = plan.jobs - run.all.entries->len;
    if (plan.jobs != 1 || self->quiet || interruption != 0) {
        g_autofree char *summary = results_summary(&run.all);
        puts(summary);
    }
    const int status =
        may_write_results(&run, error) ? batch_conclude(&run.all, given, error) : EXIT_BAD_INPUT;
    results_clear(&run.all);
    return interruption != 0 ? EXIT_SIGNALLED + interruption : status;
}
