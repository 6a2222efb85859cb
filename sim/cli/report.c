// wf16 report: co-simulates a scene, and writes where the time of its worst frame went.
#include "html/report.h"

#include "cli/play.h"
#include "support/output.h"

typedef struct {
    progress *pulse;
    profiler *profile;
} watcher;

static void see_clock(void *data, const struct checker *checks) {
    const watcher *self = data;
    profiler_take_clock(self->profile, checks);
}

static bool see_line(void *data, const beam *at, const uint32_t *expected G_GNUC_UNUSED,
                     const uint32_t *actual) {
    const watcher *self = data;
    progress_beat(self->pulse);
    self->pulse->frame = (uint32_t)at->frame + 1;
    profiler_take_line(self->profile, at, actual);
    return true;
}

// Its line is the first that shows nothing of the row before.
static char *waves_command(const options *given, const stimulus *board, const frame_profile *frame) {
    const wf16_mode *mode = &frame->mode;
    const int line =
        MIN((frame->slowest[0].row * mode->v.active + mode->rows - 1) / mode->rows, mode->v.active - 1);
    g_autofree char *operand = g_strconcat(board->path[0] == '-' ? "./" : "", board->path, NULL);
    GString *command = g_string_new(NULL);
    append_shell_word(command, given->program);
    append_shell_word(command, "waves");
    append_shell_word(command, operand);
    g_string_append_printf(command, "%s --frame %d --line %d", given->repeated->str, frame->number, line);
    return g_string_free(command, FALSE);
}

static bool write_page(const scene_job *job, report_facts facts, const char *path, GError **error) {
    g_autofree char *waves = facts.frame != NULL ? waves_command(job->given, facts.board, facts.frame) : NULL;
    facts.waves = waves;
    g_autoptr(GString) html = report_html(&facts);
    json_t *report = json_pack("{so}", "file", text_json(path));
    if (facts.frame != NULL && !is_mismatch(facts.fault)) {
        g_autofree char *finding = report_finding(facts.board, facts.frame);
        json_object_set_new(report, "finding", text_json(finding));
        json_object_set_new(report, "waves", text_json(waves));
    }
    json_object_set_new(job->record, "report", report);
    return output_write(path, html->str, html->len, error);
}

bool play_profiled(const scene_job *job, const stimulus *board, GError **error) {
    g_autofree char *path = scene_job_output(job, board, ".html", error);
    if (path == NULL) {
        return false;
    }
    job->pulse->frames = board->frames;
    g_autoptr(profiler) profile = profiler_new();
    watcher watching = {job->pulse, profile};
    cosim_options how =
        options_cosim(job->given, (run_observer){.line = see_line, .clock = see_clock, .data = &watching});
    how.keep_going = true;
    verdict result;
    const bool passed = cosim_run(board, &how, &result);
    record_add_stimulus(job->record, board);
    record_add_totals(job->record, board, &result.totals);
    // The page is the evidence of an overrun.
    if (result.first.kind == FAULT_OVERRUN) {
        json_object_del(record_add_fault(job->record, board, &result.first), "last_requests");
    } else if (!passed && !report_fault(job, board, &result.first, error)) {
        return false;
    }
    const report_facts facts = {.board = board,
                                .record = job->record,
                                .fault = result.first.kind,
                                .frame = profiler_finish(profile, &result.first),
                                .slacks = profiler_slacks(profile)};
    return write_page(job, facts, path, error);
}
