// The model, as the checks see it.
//
// A write within a few clocks of an edge may land on either side of it. The oracle then follows both
// histories, until the pins rule one out or the two come to the same state.
#ifndef WF16_CHECK_ORACLE_H
#define WF16_CHECK_ORACLE_H

#include "check/verdict.h"
#include "wf16.h"

enum { ORACLE_MAX_HISTORIES = 64 };

// The harness's own counts of a frame, where the model has none.
typedef struct {
    uint32_t waits[WF16_MAX_SLOTS];
    uint32_t slack;
} frame_counts;

typedef struct {
    wf16_core core;
    wf16_row rows[WF16_ROW_BUFFERS];
    frame_counts measured;
    wf16_events events;             // of the last edge
    bool write_follows;             // the held write comes after that edge, and after its cut
    uint32_t line[WF16_MAX_WIDTH];  // the last active line
    wf16_requests requests;         // of the row under way; empty when there is none
} history;

typedef struct {
    bool waiting;
    uint32_t offset;
    uint8_t value;
    uint64_t clock;
} held_write;

typedef struct {
    run_judge *judge;
    int count;
    history *histories[ORACLE_MAX_HISTORIES];
    held_write held;  // the last write, until it is clear which edges come after it
} model_oracle;

void oracle_init(model_oracle *self, run_judge *judge, wf16_build build);
void oracle_clear(model_oracle *self);

// One of the histories that still stand.
static inline const history *oracle_any(const model_oracle *self) {
    return self->histories[0];
}

// A register write that was strobed at `clock`.
void oracle_write(model_oracle *self, uint32_t offset, uint8_t value, uint64_t clock);

// The CONTROL registers act at once, and the others are queued.
bool is_control_register(uint32_t offset);

bool oracle_queue_may_be_full(const model_oracle *self);

// Lets the last write take effect.
void oracle_flush(model_oracle *self);

// Drops the histories that disagree with something seen. If all do, keeps them and returns false.
typedef bool history_test(const history *self, const void *seen);
bool oracle_confirm(model_oracle *self, history_test *agrees, const void *seen);

// Works out `line` for the line under way, if it is active.
void oracle_scan_line(model_oracle *self);

// Takes the edge that followed core clock `edge_clock`. The row that was due can still be checked.
void oracle_edge(model_oracle *self, uint64_t edge_clock);

// Ends that edge: cuts the due row unless `cut_pixels` is negative, and draws the one that starts.
void oracle_draw(model_oracle *self, const wf16_memory *memory, int cut_pixels);

// Keeps the counts of the frame that has just been drawn, in the histories that measure it.
void oracle_note_counts(model_oracle *self, const frame_counts *counts);

// A requester that reads this unit in the row under way, or -1.
int oracle_reader_of(const model_oracle *self, uint32_t unit);

#endif
