// Follows each row by drawing_o and cut_o: that it starts on time, what slack it left, whether it was cut,
// and whether a cut row was still alive.
#ifndef WF16_CHECK_ROWS_H
#define WF16_CHECK_ROWS_H

#include "check/streams.h"

// In clocks after an edge. A cut row's last grant comes by the second, and the next row's first after it.
enum { ROW_PINS_WITHIN = 6, LAST_GRANT_WITHIN = 7 };

typedef struct {
    run_judge *judge;
    model_oracle *oracle;
    bool allow_overrun;

    bool open;         // a row has started and is not due yet
    bool drawing;      // the pin
    bool rose;         // since the last edge
    bool fell;         // since the open row started
    uint64_t rose_at;  // or when the row before was cut
    uint64_t length;   // for how many clocks the pin was high before it fell
    uint64_t cut_at;
    int cut_pixels;  // -1 unless a cut came since the last edge

    int64_t frame_slack;  // the least in this frame
    uint32_t unfinished;  // the slots that still had requests to make at the last cut
    uint64_t last_edge_clock;
} row_watch;

void row_watch_init(row_watch *self, run_judge *judge, model_oracle *oracle, bool allow_overrun);

// The pins changed at this clock.
void row_watch_drawing(row_watch *self, bool level, uint64_t clock);
void row_watch_cut(row_watch *self, bool level, int pixels, uint64_t clock);

// Whether the core may be reading memory for a row.
static inline bool row_watch_is_reading(const row_watch *self) {
    return self->open && !self->fell;
}

// Before the oracle takes an edge. `quiet` is for how many clocks no request has been pending.
void row_watch_check_alive(const row_watch *self, const request_log *log, const wf16_memory *memory,
                           uint64_t quiet);

// After it has: checks the pins and the due row's requests.
void row_watch_edge(row_watch *self, const request_log *log);

#endif
