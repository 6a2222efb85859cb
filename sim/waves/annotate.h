// Works out, clock by clock, the notes that a waveform shows beside the core's signals.
#ifndef WF16_WAVES_ANNOTATE_H
#define WF16_WAVES_ANNOTATE_H

#include "waves/tape.h"

// Times are in ps, and 0 where there is no such thing.
typedef struct {
    uint64_t start;  // the first edge
    uint64_t deadline;
    uint64_t end;
    uint64_t longest_wait;  // where it begins
    uint32_t wait_clocks;
    int waiting_requester;
    uint64_t wrong_pixel;  // the first
    uint32_t requesters;   // a bit for each that is active
} landmarks;

typedef struct {
    const tape *recorded;
    trace_notes notes;
    landmarks found;

    guint edges;                   // lines begun
    const taped_line *row;         // where the row under way started
    guint made[WF16_REQUESTERS];   // of its requests
    const taped_clock *last_core;  // the core clock before
} annotator;

void annotator_init(annotator *self, const tape *recorded);
void annotator_follow(annotator *self, const taped_clock *clock);

#endif
