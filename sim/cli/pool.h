// Runs jobs side by side, each in a process of its own, so that one that crashes or hangs fails alone.
#ifndef WF16_CLI_POOL_H
#define WF16_CLI_POOL_H

#include <stdatomic.h>

#include "report/record.h"

// What a job tells the pool as it goes.
typedef struct {
    atomic_uint beats;  // it is alive for as long as this keeps changing
    atomic_uint frame;
    atomic_uint frames;
    int record;  // a file
} progress;

static inline void progress_beat(progress *self) {
    atomic_store_explicit(&self->beats, atomic_load_explicit(&self->beats, memory_order_relaxed) + 1,
                          memory_order_relaxed);
}

// Hands in a failure early, so that it stands if the job is then interrupted, crashes or stalls.
bool progress_publish(const progress *self, const json_t *record);

typedef struct {
    uint32_t jobs;
    uint32_t at_once;
    uint32_t timeout;  // in seconds without a beat

    // In the job's process. Returns a new record.
    json_t *(*work)(void *data, uint32_t job, progress *pulse);
    // In the caller's. A job that did not end well has no record, but a kind of failure and a cause.
    void (*done)(void *data, uint32_t job, json_t *record, const char *kind, const char *cause);
    void *data;
} pool_plan;

// Shows a progress line if the standard error is a terminal. Returns 0, or the signal that interrupted it,
// which then stays blocked so that the caller can write what there is.
int pool_run(const pool_plan *plan);

#endif
