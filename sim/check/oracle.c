#include "check/oracle.h"

#include <string.h>

#include "wf16_regs.h"

// The strobes that may go either way, in clocks after the last one at or before the edge.
enum { QUEUED_FIRST = 1, QUEUED_LAST = 6, CONTROL_FIRST = -8, CONTROL_LAST = 8 };

static void forget_requests(history *self) {
    for (int requester = 0; requester < WF16_REQUESTERS; requester++) {
        self->requests.streams[requester].count = 0;
    }
}

void oracle_init(model_oracle *self, run_judge *judge, wf16_build build) {
    history *first = g_new(history, 1);
    memset(first, 0, offsetof(history, requests));
    wf16_reset(&first->core, build);
    first->events = (wf16_events){.row_due = -1, .row_starts = -1};
    forget_requests(first);
    *self = (model_oracle){.judge = judge, .count = 1, .histories = {first}};
}

void oracle_clear(model_oracle *self) {
    while (self->count > 0) {
        g_free(self->histories[--self->count]);
    }
}

bool is_control_register(uint32_t offset) {
    return offset - WF16_CONTROL_BASE < WF16_CONTROL_SPAN;
}

bool oracle_queue_may_be_full(const model_oracle *self) {
    bool full = false;
    for (int i = 0; i < self->count; i++) {
        full |= self->histories[i]->core.queued == WF16_QUEUE_WORDS;
    }
    return full;
}

static bool write_in(const model_oracle *self, history *target) {
    return wf16_write(&target->core, self->held.offset, self->held.value);
}

void oracle_flush(model_oracle *self) {
    for (int i = 0; self->held.waiting && i < self->count; i++) {
        write_in(self, self->histories[i]);
    }
    self->held.waiting = false;
}

void oracle_write(model_oracle *self, uint32_t offset, uint8_t value, uint64_t clock) {
    oracle_flush(self);
    self->held = (held_write){.waiting = true, .offset = offset, .value = value, .clock = clock};
}

bool oracle_confirm(model_oracle *self, history_test *agrees, const void *seen) {
    int kept = 0;
    for (int i = 0; i < self->count; i++) {
        history *candidate = self->histories[i];
        if (agrees(candidate, seen)) {
            self->histories[i] = self->histories[kept];
            self->histories[kept++] = candidate;
        }
    }
    while (kept > 0 && self->count > kept) {
        g_free(self->histories[--self->count]);
    }
    return kept > 0;
}

void oracle_scan_line(model_oracle *self) {
    for (int i = 0; i < self->count; i++) {
        history *each = self->histories[i];
        if (each->events.active) {
            wf16_scan_line(&each->core, each->core.line, each->rows, each->line);
        }
    }
}

static history *copy_of(const history *original) {
    history *copy = g_new(history, 1);
    memcpy(copy, original, offsetof(history, requests));
    for (int requester = 0; requester < WF16_REQUESTERS; requester++) {
        const wf16_stream *stream = &original->requests.streams[requester];
        memcpy(&copy->requests.streams[requester], stream,
               offsetof(wf16_stream, units) + stream->count * sizeof stream->units[0]);
    }
    return copy;
}

// Returns how many histories, from the first, have the held write before the edge.
static int branch(model_oracle *self, uint64_t edge_clock) {
    const int64_t after = (int64_t)(self->held.clock - edge_clock);
    const bool control = is_control_register(self->held.offset);
    const int before = self->count;
    if (after < (control ? CONTROL_FIRST : QUEUED_FIRST) || self->held.offset % 2 == 0) {
        return before;
    }
    if (after > (control ? CONTROL_LAST : QUEUED_LAST)) {
        return 0;
    }
    if (2 * before > ORACLE_MAX_HISTORIES) {
        judge_fail(
            self->judge, FAULT_UNDECIDED,
            "writes at line boundaries left more than %d possible states; move some away from the edge",
            ORACLE_MAX_HISTORIES);
        return before;
    }
    self->judge->result->totals.ambiguous_writes++;
    for (int i = 0; i < before; i++) {
        self->histories[self->count++] = copy_of(self->histories[i]);
    }
    return before;
}

void oracle_edge(model_oracle *self, uint64_t edge_clock) {
    const int early = self->held.waiting ? branch(self, edge_clock) : 0;
    for (int i = 0; i < self->count; i++) {
        history *each = self->histories[i];
        // A write that finds the queue full waits for the edge to make room.
        const bool written = i < early && write_in(self, each);
        each->write_follows = self->held.waiting && !written;
        each->events = wf16_edge(&each->core);
    }
    self->held.waiting = false;
}

// Padding is compared too. It can only differ in the harmless direction, by keeping a twin.
static bool same_bytes(const void *first, const void *second, size_t size) {
    return memcmp(first, second, size) == 0;
}

static bool same_state(const history *first, const history *second) {
    const wf16_core *a = &first->core;
    const wf16_core *b = &second->core;
    return same_bytes(a, b, offsetof(wf16_core, queue) + a->queued * sizeof a->queue[0]) &&
           same_bytes(a->shadow, b->shadow, sizeof a->shadow) &&
           same_bytes(a->committed, b->committed, sizeof a->committed) &&
           same_bytes(first->rows, second->rows, sizeof first->rows) &&
           same_bytes(&first->measured, &second->measured, sizeof first->measured);
}

static void merge_twins(model_oracle *self) {
    for (int i = self->count - 1; i > 0; i--) {
        for (int earlier = 0; earlier < i; earlier++) {
            if (same_state(self->histories[earlier], self->histories[i])) {
                g_free(self->histories[i]);
                self->histories[i] = self->histories[--self->count];
                break;
            }
        }
    }
}

void oracle_draw(model_oracle *self, const wf16_memory *memory, int cut_pixels) {
    for (int i = 0; i < self->count; i++) {
        history *each = self->histories[i];
        const wf16_events events = each->events;
        if (events.row_starts >= 0) {
            wf16_draw_row(&each->core, memory, &each->rows[events.row_starts % WF16_ROW_BUFFERS],
                          &each->requests);
        } else if (events.row_due >= 0) {
            forget_requests(each);
        }
        if (events.row_due >= 0 && cut_pixels >= 0) {
            wf16_cut_row(&each->core, &each->rows[events.row_due % WF16_ROW_BUFFERS], cut_pixels);
        }
        if (each->write_follows) {
            write_in(self, each);
        }
    }
    merge_twins(self);
}

void oracle_note_counts(model_oracle *self, const frame_counts *counts) {
    for (int i = 0; i < self->count; i++) {
        if (self->histories[i]->core.measurement.phase == WF16_MEASURING) {
            self->histories[i]->measured = *counts;
        }
    }
}

int oracle_reader_of(const model_oracle *self, uint32_t unit) {
    for (int i = 0; i < self->count; i++) {
        for (int requester = 0; requester < WF16_REQUESTERS; requester++) {
            const wf16_stream *stream = &self->histories[i]->requests.streams[requester];
            for (uint32_t at = 0; at < stream->count; at++) {
                if (stream->units[at] == unit) {
                    return requester;
                }
            }
        }
    }
    return -1;
}
