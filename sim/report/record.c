#include "report/record.h"

static const char *const status_names[SCENE_STATUSES] = {"pass", "fail", "error"};

json_t *text_json(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

const char *member_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : "";
}

int64_t member_number(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static void set_count(json_t *object, const char *key, uint64_t count) {
    json_object_set_new(object, key, json_integer((json_int_t)count));
}

static json_t *by_memory(const uint64_t counts[2]) {
    return json_pack("{sI sI}", "sram", (json_int_t)counts[0], "ddr3", (json_int_t)counts[1]);
}

static void set_status(json_t *record, scene_status status) {
    json_object_set_new(record, "status", json_string(status_names[status]));
}

scene_status record_status(const json_t *record) {
    const char *name = member_text(record, "status");
    if (g_str_equal(name, status_names[SCENE_PASSED])) {
        return SCENE_PASSED;
    }
    return g_str_equal(name, status_names[SCENE_REFUSED]) ? SCENE_REFUSED : SCENE_FAILED;
}

json_t *record_new(const char *name) {
    return json_pack("{so ss si si so si}", "name", text_json(name), "status", status_names[SCENE_PASSED],
                     "frames", 0, "pixels_compared", 0, "requests_compared", by_memory((uint64_t[2]){0}),
                     "overruns", 0);
}

void record_add_stimulus(json_t *record, const stimulus *board) {
    if (board->path != NULL) {
        json_object_set_new(record, "path", text_json(board->path));
    }
    json_object_set_new(record, "board", json_string(board->board == BOARD_K2 ? "k2" : "jr2"));
    set_count(record, "seed", board->seed);
    json_t *notes = json_array();
    for (guint i = 0; i < board->notes->len; i++) {
        json_array_append_new(notes, text_json(g_ptr_array_index(board->notes, i)));
    }
    json_object_set_new(record, "notes", notes);
}

static json_t *layers_json(const stimulus *board, const run_totals *totals) {
    json_t *layers = json_array();
    for (int slot = 0; slot < WF16_MAX_SLOTS; slot++) {
        const slot_totals *own = &totals->slots[slot];
        const char *name = board->slot_names[slot];
        if (name != NULL || own->requests[0] + own->requests[1] != 0) {
            json_array_append_new(
                layers,
                json_pack("{si so* so sI}", "slot", slot, "name", name != NULL ? text_json(name) : NULL,
                          "requests", by_memory(own->requests), "waits", (json_int_t)own->waits));
        }
    }
    return layers;
}

static json_t *worst_json(worst_row worst, const char *key) {
    return json_pack("{si si sI}", "frame", worst.frame, "row", worst.row, key, (json_int_t)worst.value);
}

void record_add_totals(json_t *record, const stimulus *board, const run_totals *totals) {
    set_count(record, "frames", totals->frames);
    set_count(record, "pixels_compared", totals->pixels);
    json_object_set_new(record, "requests_compared", by_memory(totals->requests));
    set_count(record, "overruns", totals->overruns);
    set_count(record, "rows", totals->rows);
    set_count(record, "busy_rows", totals->busy_rows);
    set_count(record, "cpu_accesses", totals->cpu_accesses);
    set_count(record, "register_reads", totals->register_reads);
    set_count(record, "ambiguous_writes", totals->ambiguous_writes);
    set_count(record, "clocks", totals->drawing_clocks);
    set_count(record, "clocks_simulated", totals->clocks_simulated);
    set_count(record, "slack", (uint64_t)totals->least_slack.value);
    json_object_set_new(record, "slowest_row", worst_json(totals->least_slack, "slack"));
    json_object_set_new(record, "most_contended_row", worst_json(totals->most_waits, "waits"));
    set_count(record, "ddr3_row_hits", totals->ddr3_row_hits);
    set_count(record, "ddr3_row_misses", totals->ddr3_row_misses);
    json_object_set_new(record, "layers", layers_json(board, totals));
    if (totals->measured) {
        set_count(record, "crc", totals->crc);
        json_t *signatures = json_array();
        for (int requester = 0; requester < WF16_REQUESTERS; requester++) {
            json_array_append_new(signatures, json_integer(totals->signatures[requester]));
        }
        json_object_set_new(record, "signatures", signatures);
    }
}

json_t *record_fail(json_t *record, const char *kind, const char *message) {
    json_t *failure = json_pack("{ss so}", "kind", kind, "message", text_json(message));
    set_status(record, SCENE_FAILED);
    json_object_set_new(record, "failure", failure);
    return failure;
}

void record_refuse(json_t *record, const char *message) {
    set_status(record, SCENE_REFUSED);
    json_object_set_new(record, "error", text_json(message));
}

static void set_known(json_t *object, const char *key, int64_t number) {
    if (number != NOWHERE) {
        json_object_set_new(object, key, json_integer(number));
    }
}

static const char *memory_name(uint32_t unit) {
    return (unit & WF16_IN_DDR3) != 0 ? "ddr3" : "sram";
}

// A request is given by its byte address.
static void set_value(json_t *failure, const fault *found, const char *key, int64_t value) {
    if (fault_is_about_a_request(found) && value != NOWHERE) {
        json_object_set_new(failure, "memory", json_string(memory_name((uint32_t)value)));
        value = unit_address((uint32_t)value);
    }
    set_known(failure, key, value);
}

json_t *record_add_fault(json_t *record, const stimulus *board, const fault *found) {
    json_t *failure = record_fail(record, fault_name(found->kind), found->message);
    set_known(failure, "frame", found->frame);
    set_known(failure, "line", found->line);
    set_known(failure, "row", found->row);
    set_known(failure, "x", found->x);
    set_known(failure, "slot", found->slot);
    if (found->slot != NOWHERE && board->slot_names[found->slot] != NULL) {
        json_object_set_new(failure, "layer", text_json(board->slot_names[found->slot]));
    }
    set_known(failure, "requester", found->requester);
    set_count(failure, "clock", found->clock);
    set_value(failure, found, "expected", found->expected);
    set_value(failure, found, "actual", found->actual);

    json_t *recent = json_array();
    for (const granted_request *each = found->recent; each < found->recent + found->recent_count; each++) {
        json_array_append_new(
            recent,
            json_pack("{sI si ss sI}", "clock", (json_int_t)each->clock, "requester", each->requester,
                      "memory", memory_name(each->unit), "address", (json_int_t)unit_address(each->unit)));
    }
    json_object_set_new(failure, "last_requests", recent);
    return failure;
}
