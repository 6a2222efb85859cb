#include "report/text.h"

#include <inttypes.h>

void append_number(GString *text, int64_t number) {
    if (number < 1000) {
        g_string_append_printf(text, "%" PRId64, number);
        return;
    }
    append_number(text, number / 1000);
    g_string_append_printf(text, ",%03d", (int)(number % 1000));
}

void append_count(GString *text, int64_t count, const char *noun) {
    append_number(text, count);
    const char *plural = g_str_has_suffix(noun, "s") ? "es" : "s";
    g_string_append_printf(text, " %s%s", noun, count == 1 ? "" : plural);
}

static void append_compared(GString *text, const json_t *record) {
    const json_t *requests = json_object_get(record, "requests_compared");
    append_count(text, member_number(record, "frames"), "frame");
    g_string_append(text, ", ");
    append_count(text, member_number(record, "pixels_compared"), "pixel");
    g_string_append(text, ", ");
    append_number(text, member_number(requests, "sram"));
    g_string_append(text, " SRAM and ");
    append_count(text, member_number(requests, "ddr3"), "DDR3 request");
    g_string_append(text, ", ");
    append_count(text, member_number(record, "cpu_accesses"), "CPU access");
    g_string_append(text, " compared; ");
    if (member_number(record, "overruns") != 0) {
        append_count(text, member_number(record, "overruns"), "allowed overrun");
    } else {
        append_count(text, member_number(record, "slack"), "clock");
        g_string_append(text, " to spare");
    }
}

static void append_place(GString *text, const json_t *failure) {
    static const char *const keys[] = {"frame", "line", "row", "x", "slot"};
    const char *separator = " at";
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (json_object_get(failure, keys[i]) != NULL) {
            g_string_append_printf(text, "%s %s %" PRId64, separator, keys[i],
                                   member_number(failure, keys[i]));
            separator = ",";
        }
    }
    if (json_object_get(failure, "layer") != NULL) {
        g_string_append_printf(text, " (%s)", member_text(failure, "layer"));
    }
    if (json_object_get(failure, "clock") != NULL) {
        g_string_append_printf(text, ", clock %" PRId64, member_number(failure, "clock"));
    }
}

static void append_indented(GString *text, const char *heading, const char *lines) {
    if (*lines == '\0') {
        return;
    }
    g_autofree char *trimmed = g_strchomp(g_strdup(lines));
    g_auto(GStrv) each = g_strsplit(trimmed, "\n", -1);
    for (char **line = each; *line != NULL; line++) {
        g_string_append_printf(text, "  %-10s%s\n", line == each ? heading : "", *line);
    }
}

static void append_requests(GString *text, const json_t *requests) {
    g_autoptr(GString) lines = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(requests); i++) {
        const json_t *request = json_array_get(requests, i);
        g_autofree char *memory = g_ascii_strup(member_text(request, "memory"), -1);
        g_string_append_printf(lines, "clock %" PRId64 "  %s $%06" PRIX64 "  %s\n",
                               member_number(request, "clock"), memory,
                               (uint64_t)member_number(request, "address"),
                               requester_name((int)member_number(request, "requester")).text);
    }
    append_indented(text, "requests", lines->str);
}

static void append_failure(GString *text, const json_t *failure) {
    g_string_append(text, member_text(failure, "kind"));
    append_place(text, failure);
    g_string_append_printf(text, "\n  %s\n", member_text(failure, "message"));
    append_indented(text, "model", member_text(failure, "explanation"));
    append_requests(text, json_object_get(failure, "last_requests"));
    const json_t *files = json_object_get(failure, "files");
    for (size_t i = 0; i < json_array_size(files); i++) {
        const char *path = json_string_value(json_array_get(files, i));
        append_indented(text, i == 0 ? "wrote" : "", path != NULL ? path : "");
    }
    append_indented(text, "not saved", member_text(failure, "unsaved"));
    append_indented(text, "repeat", member_text(failure, "repeat"));
}

char *record_text(const json_t *record) {
    GString *text = g_string_new(NULL);
    const char *name = member_text(record, "name");
    if (record_status(record) == SCENE_REFUSED) {
        g_string_append_printf(text, "wf16: %s\n", member_text(record, "error"));
    } else if (record_status(record) == SCENE_FAILED) {
        g_string_append_printf(text, "FAIL %s: ", name);
        append_failure(text, json_object_get(record, "failure"));
    } else if (member_number(record, "pixels_compared") == 0) {
        g_string_append_printf(text, "drew %s: ", name);
        append_count(text, member_number(record, "frames"), "frame");
        g_string_append(text, ", by the model alone\n");
    } else if (json_object_get(record, "waves") != NULL) {
        g_string_append_printf(text, "traced %s: %s\n", name,
                               member_text(json_object_get(record, "waves"), "text"));
    } else {
        g_string_append_printf(text, "pass %s: ", name);
        append_compared(text, record);
        g_string_append_c(text, '\n');
    }
    const json_t *notes = json_object_get(record, "notes");
    for (size_t i = 0; i < json_array_size(notes); i++) {
        const char *note = json_string_value(json_array_get(notes, i));
        append_indented(text, "note", note != NULL ? note : "");
    }
    const json_t *report = json_object_get(record, "report");
    append_indented(text, "worst", member_text(report, "finding"));
    append_indented(text, "waves", member_text(report, "waves"));
    append_indented(text, "report", member_text(report, "file"));
    return g_string_free(text, FALSE);
}
