// The requests that the core made in one row, and their comparison with the model's.
#ifndef WF16_CHECK_STREAMS_H
#define WF16_CHECK_STREAMS_H

#include "check/oracle.h"

enum { STREAM_ROOM = WF16_STREAM_LIMIT + 200 };  // the excess keeps the streams apart in the host's cache

typedef struct {
    uint32_t counts[WF16_REQUESTERS];
    uint64_t began;  // the clock from which `clocks` count
    uint32_t units[WF16_REQUESTERS][STREAM_ROOM];
    uint16_t clocks[WF16_REQUESTERS][STREAM_ROOM];
} request_log;

void request_log_restart(request_log *self, uint64_t clock);

static inline void request_log_add(request_log *self, int requester, uint32_t unit, uint64_t clock) {
    const uint32_t at = self->counts[requester];
    self->units[requester][at] = unit;
    self->clocks[requester][at] = (uint16_t)(clock - self->began);
    self->counts[requester] = at + (at < WF16_STREAM_LIMIT);
}

// Each stream must equal the model's, or begin it if the row was cut. Adds them to the totals.
void request_log_check(const request_log *self, model_oracle *oracle, bool cut);

// A bit for each slot that has not made all of the model's requests.
uint32_t request_log_unfinished_slots(const request_log *self, const history *model);

// The clock of the last grant, or `began`.
uint64_t request_log_last_clock(const request_log *self);

// Gives a fault the last few requests of any requester.
void request_log_recall(const request_log *self, fault *into);

// Gives it the last few of the first `end` that one requester made.
void request_log_recall_stream(const request_log *self, int requester, uint32_t end, fault *into);

#endif
