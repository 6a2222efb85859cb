#include "check/streams.h"

#include <string.h>

// How far apart two streams may slip, and how long they must then agree, to be called realigned.
enum { LONGEST_SLIP = 32, REALIGNED_AFTER = 4 };

void request_log_restart(request_log *self, uint64_t clock) {
    memset(self->counts, 0, sizeof self->counts);
    self->began = clock;
}

typedef struct {
    const request_log *log;
    bool cut;
} finished_row;

typedef struct {
    const uint32_t *units;
    uint32_t count;
} span;

static span expected_of(const history *model, int requester) {
    const wf16_stream *stream = &model->requests.streams[requester];
    return (span){stream->units, stream->count};
}

static span actual_of(const request_log *log, int requester) {
    return (span){log->units[requester], log->counts[requester]};
}

static span after(span whole, uint32_t skipped) {
    return skipped < whole.count ? (span){whole.units + skipped, whole.count - skipped}
                                 : (span){whole.units, 0};
}

static bool stream_is_right(span expected, span actual, bool cut) {
    return (cut ? actual.count <= expected.count : actual.count == expected.count) &&
           (actual.count == 0 || memcmp(expected.units, actual.units, actual.count * sizeof(uint32_t)) == 0);
}

static bool has_requests(const history *model, const void *seen) {
    const finished_row *row = seen;
    for (int requester = 0; requester < WF16_REQUESTERS; requester++) {
        if (!stream_is_right(expected_of(model, requester), actual_of(row->log, requester), row->cut)) {
            return false;
        }
    }
    return true;
}

static uint32_t common_length(span a, span b) {
    uint32_t length = 0;
    while (length < a.count && length < b.count && a.units[length] == b.units[length]) {
        length++;
    }
    return length;
}

static bool run_together(span a, span b) {
    const uint32_t length = common_length(a, b);
    return length >= REALIGNED_AFTER || (length > 0 && length == MIN(a.count, b.count));
}

// Whether dropping a few requests from the start of `longer` realigns the two.
static bool slips(span longer, span shorter) {
    for (uint32_t slip = 1; slip <= LONGEST_SLIP; slip++) {
        if (run_together(after(longer, slip), shorter)) {
            return true;
        }
    }
    return false;
}

// The streams differ at their first requests.
static fault_kind classify(span expected, span actual, bool cut) {
    if (expected.count == 0 || actual.count == 0) {
        return expected.count == 0 ? FAULT_EXTRA_REQUEST : FAULT_MISSING_REQUEST;
    }
    if (expected.count > 1 && actual.count > 1 && expected.units[0] == actual.units[1] &&
        expected.units[1] == actual.units[0]) {
        return FAULT_SWAPPED_REQUESTS;
    }
    if (cut && run_together(after(expected, 1), after(actual, 1))) {
        return FAULT_WRONG_REQUEST;
    }
    if ((cut || actual.count > expected.count) && slips(actual, expected)) {
        return FAULT_EXTRA_REQUEST;
    }
    if (actual.count < expected.count && slips(expected, actual)) {
        return FAULT_MISSING_REQUEST;
    }
    return FAULT_WRONG_REQUEST;
}

static granted_request request_at(const request_log *log, int requester, uint32_t at) {
    return (granted_request){log->began + log->clocks[requester][at], requester, log->units[requester][at]};
}

void request_log_recall_stream(const request_log *self, int requester, uint32_t end, fault *into) {
    into->recent_count = 0;
    for (uint32_t at = end - MIN(end, RECENT_REQUESTS); at < end; at++) {
        into->recent[into->recent_count++] = request_at(self, requester, at);
    }
}

// When a stream was first seen to go wrong. One that is missing its end went wrong after its last request.
static uint64_t clock_of_difference(const request_log *log, const history *model, int requester) {
    const span actual = actual_of(log, requester);
    if (actual.count == 0) {
        return UINT64_MAX - 1;
    }
    const uint32_t at = common_length(expected_of(model, requester), actual);
    return request_at(log, requester, MIN(at, actual.count - 1)).clock;
}

// One wrong request soon leads others astray, so the earliest is the one to report.
static int first_to_differ(const finished_row *row, const history *model) {
    int first = 0;
    uint64_t earliest = UINT64_MAX;
    for (int requester = 0; requester < WF16_REQUESTERS; requester++) {
        const uint64_t clock = clock_of_difference(row->log, model, requester);
        if (clock < earliest &&
            !stream_is_right(expected_of(model, requester), actual_of(row->log, requester), row->cut)) {
            first = requester;
            earliest = clock;
        }
    }
    return first;
}

static char *describe(fault_kind kind, span expected, span actual) {
    const short_text wanted = unit_name(expected.count > 0 ? expected.units[0] : 0);
    const short_text made = unit_name(actual.count > 0 ? actual.units[0] : 0);
    switch (kind) {
        case FAULT_EXTRA_REQUEST:
            return g_strdup_printf("read %s, which it has no need of", made.text);
        case FAULT_MISSING_REQUEST:
            return g_strdup_printf("did not read %s", wanted.text);
        case FAULT_SWAPPED_REQUESTS:
            return g_strdup_printf("read %s before %s, not after it", made.text, wanted.text);
        default:
            return g_strdup_printf("read %s, not %s", made.text, wanted.text);
    }
}

static void report(const finished_row *row, const history *model, run_judge *judge) {
    const int requester = first_to_differ(row, model);
    const span all_expected = expected_of(model, requester);
    const span all_actual = actual_of(row->log, requester);
    const uint32_t at = common_length(all_expected, all_actual);
    const span expected = after(all_expected, at);
    const span actual = after(all_actual, at);
    const fault_kind kind = classify(expected, actual, row->cut);

    g_autofree char *what = describe(kind, expected, actual);
    fault *found = judge_fail(judge, kind, "%s %s (request %u of the row; %u made, %u expected%s)",
                              requester_name(requester).text, what, at + 1, all_actual.count,
                              all_expected.count, row->cut ? ", and the row was cut" : "");
    fault_set_requester(found, requester);
    found->expected = expected.count > 0 ? (int64_t)expected.units[0] : NOWHERE;
    found->actual = actual.count > 0 ? (int64_t)actual.units[0] : NOWHERE;
    if (all_actual.count > 0) {
        found->clock = clock_of_difference(row->log, model, requester);
    }
    request_log_recall_stream(row->log, requester, MIN(at + 2, all_actual.count), found);
}

static void add_totals(const request_log *self, run_totals *totals) {
    for (int requester = 0; requester < WF16_REQUESTERS; requester++) {
        const span made = actual_of(self, requester);
        uint32_t in_ddr3 = 0;
        for (uint32_t i = 0; i < made.count; i++) {
            in_ddr3 += made.units[i] / WF16_IN_DDR3;
        }
        totals->requests[0] += made.count - in_ddr3;
        totals->requests[1] += in_ddr3;
        if (requester >= WF16_REQUESTER_TABLE) {
            slot_totals *slot = &totals->slots[(requester - WF16_REQUESTER_TABLE) / 2];
            slot->requests[0] += made.count - in_ddr3;
            slot->requests[1] += in_ddr3;
        }
    }
}

void request_log_check(const request_log *self, model_oracle *oracle, bool cut) {
    const finished_row row = {self, cut};
    if (!oracle_confirm(oracle, has_requests, &row)) {
        report(&row, oracle_any(oracle), oracle->judge);
    }
    add_totals(self, &oracle->judge->result->totals);
}

uint32_t request_log_unfinished_slots(const request_log *self, const history *model) {
    uint32_t slots = 0;
    for (int requester = WF16_REQUESTER_TABLE; requester < WF16_REQUESTERS; requester++) {
        if (self->counts[requester] < expected_of(model, requester).count) {
            slots |= 1U << (requester - WF16_REQUESTER_TABLE) / 2;
        }
    }
    return slots;
}

// The latest of each requester's first `counts` requests, or one whose requester is -1.
static granted_request latest(const request_log *self, const uint32_t counts[WF16_REQUESTERS]) {
    granted_request last = {.clock = self->began, .requester = -1};
    for (int requester = 0; requester < WF16_REQUESTERS; requester++) {
        if (counts[requester] > 0 && request_at(self, requester, counts[requester] - 1).clock >= last.clock) {
            last = request_at(self, requester, counts[requester] - 1);
        }
    }
    return last;
}

uint64_t request_log_last_clock(const request_log *self) {
    return latest(self, self->counts).clock;
}

void request_log_recall(const request_log *self, fault *into) {
    uint32_t counts[WF16_REQUESTERS];
    memcpy(counts, self->counts, sizeof counts);
    for (into->recent_count = 0; into->recent_count < RECENT_REQUESTS; into->recent_count++) {
        const granted_request last = latest(self, counts);
        if (last.requester < 0) {
            break;
        }
        counts[last.requester]--;
        memmove(into->recent + 1, into->recent, (size_t)into->recent_count * sizeof last);
        into->recent[0] = last;
    }
}
