#include "report/results.h"

#include <stdlib.h>

#include "report/text.h"
#include "support/output.h"

// A record is kept as text, which takes a tenth of the room.
typedef struct {
    int64_t index;
    char *json;
} entry;

enum { JSON_DIGITS = JSON_REAL_PRECISION(6) };

static void entry_clear(gpointer each) {
    free(((entry *)each)->json);
}

void results_init(results *self, uint32_t shard, uint32_t shards) {
    *self = (results){.entries = g_array_new(FALSE, FALSE, sizeof(entry)), .shard = shard, .shards = shards};
    g_array_set_clear_func(self->entries, entry_clear);
}

void results_clear(results *self) {
    g_array_unref(self->entries);
}

void results_add(results *self, const json_t *record) {
    const entry added = {member_number(record, "index"), json_dumps(record, JSON_DIGITS)};
    g_array_append_val(self->entries, added);
    self->counts[record_status(record)]++;
    self->rows += (uint64_t)member_number(record, "busy_rows");
    self->overruns += (uint64_t)member_number(record, "overruns");
}

static gint by_index(gconstpointer first, gconstpointer second) {
    const int64_t a = ((const entry *)first)->index;
    const int64_t b = ((const entry *)second)->index;
    return (a > b) - (a < b);
}

static bool write_file(results *self, const char *path, void (*write)(const results *, FILE *),
                       GError **error) {
    g_autoptr(output) file = output_open(path, error);
    if (file == NULL) {
        return false;
    }
    g_array_sort(self->entries, by_index);
    write(self, output_stream(file));
    return output_commit(file, error);
}

static void write_json(const results *self, FILE *stream) {
    fprintf(
        stream,
        "{\"generator\": \"" OUTPUT_MARK
        "\",\n"
        " \"passed\": %u, \"failed\": %u, \"errors\": %u, \"not_run\": %u, \"shard\": %u, \"shards\": %u,\n"
        " \"scenes\": [",
        self->counts[SCENE_PASSED], self->counts[SCENE_FAILED], self->counts[SCENE_REFUSED], self->not_run,
        self->shard, self->shards);
    for (guint i = 0; i < self->entries->len; i++) {
        fprintf(stream, "%s\n  %s", i == 0 ? "" : ",", g_array_index(self->entries, entry, i).json);
    }
    fputs("\n]}\n", stream);
}

bool results_write_json(results *self, const char *path, GError **error) {
    return write_file(self, path, write_json, error);
}

// XML 1.0 has no way to write most control characters, or the two last code points of the first plane.
static char *xml_text(const char *text) {
    g_autoptr(GString) allowed = g_string_new(NULL);
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const bool barred =
            (character < ' ' && character != '\n' && character != '\t') || (character | 1) == 0xFFFF;
        g_string_append_unichar(allowed, barred ? 0xFFFD : character);
    }
    return g_markup_escape_text(allowed->str, -1);
}

static void write_test_case(const json_t *record, FILE *stream) {
    const scene_status status = record_status(record);
    const json_t *failure = json_object_get(record, "failure");
    g_autofree char *name = xml_text(member_text(record, "name"));
    g_autofree char *plain = record_text(record);
    g_autofree char *text = xml_text(plain);
    fprintf(stream, "    <testcase classname=\"wf16\" name=\"%s\" time=\"%.3f\">\n", name,
            json_number_value(json_object_get(record, "seconds")));
    if (status == SCENE_PASSED) {
        fprintf(stream, "      <system-out>%s</system-out>\n", text);
    } else {
        const bool failed = status == SCENE_FAILED;
        const char *element = failed ? "failure" : "error";
        g_autofree char *kind = xml_text(failed ? member_text(failure, "kind") : "bad-input");
        g_autofree char *message =
            xml_text(failed ? member_text(failure, "message") : member_text(record, "error"));
        fprintf(stream, "      <%s type=\"%s\" message=\"%s\">%s</%s>\n", element, kind, message, text,
                element);
    }
    fputs("    </testcase>\n", stream);
}

// An interruption counts as an error, so that a partial run never looks like a pass.
static void write_junit(const results *self, FILE *stream) {
    const unsigned interrupted = self->not_run != 0;
    fprintf(stream,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"" OUTPUT_MARK
            "\">\n"
            "  <testsuite name=\"wf16\" tests=\"%u\" failures=\"%u\" errors=\"%u\">\n",
            self->entries->len + interrupted, self->counts[SCENE_FAILED],
            self->counts[SCENE_REFUSED] + interrupted);
    for (guint i = 0; i < self->entries->len; i++) {
        g_autoptr(json_t) record = json_loads(g_array_index(self->entries, entry, i).json, 0, NULL);
        write_test_case(record, stream);
    }
    if (interrupted) {
        fprintf(stream,
                "    <testcase classname=\"wf16\" name=\"(interrupted)\">\n"
                "      <error type=\"interrupted\" message=\"scenes not run: %u\"/>\n    </testcase>\n",
                self->not_run);
    }
    fputs("  </testsuite>\n</testsuites>\n", stream);
}

bool results_write_junit(results *self, const char *path, GError **error) {
    return write_file(self, path, write_junit, error);
}

char *results_summary(const results *self) {
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "%u passed, %u failed", self->counts[SCENE_PASSED],
                           self->counts[SCENE_FAILED]);
    if (self->counts[SCENE_REFUSED] != 0) {
        g_string_append_printf(text, ", %u refused", self->counts[SCENE_REFUSED]);
    }
    if (self->not_run != 0) {
        g_string_append_printf(text, ", %u not run", self->not_run);
    }
    if (self->rows != 0 && self->overruns <= self->rows) {
        const uint64_t tenths = 1000 * (self->rows - self->overruns) / self->rows;
        g_string_append_printf(text, "; %u.%u%% of ", (unsigned)(tenths / 10), (unsigned)(tenths % 10));
        append_count(text, (int64_t)self->rows, "row");
        g_string_append(text, " with requests finished in time");
    }
    return g_string_free(text, FALSE);
}
