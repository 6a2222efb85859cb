// Where the RTL's time went, row by row and clock by clock, in the worst frame of a run.
#ifndef WF16_HTML_PROFILE_H
#define WF16_HTML_PROFILE_H

#include "engine/cosim.h"
#include "report/pictures.h"

enum { SRAM, DDR3, MEMORIES };

// Whom a requester works for: a slot by its number, or one of these.
enum { USER_RASTER = WF16_MAX_SLOTS, USER_CPU, USERS };

static inline int user_of(int requester) {
    return requester == WF16_REQUESTER_CPU      ? USER_CPU
           : requester == WF16_REQUESTER_RASTER ? USER_RASTER
                                                : (requester - WF16_REQUESTER_TABLE) / 2;
}

// The core was wrong, and not merely late.
static inline bool is_mismatch(fault_kind kind) {
    return kind != FAULT_NONE && kind != FAULT_OVERRUN;
}

// One core clock. Each set has a bit for each requester.
typedef struct {
    uint32_t served[MEMORIES];   // holds the SRAM, or has just been granted the DDR3
    uint32_t waiting[MEMORIES];  // asked and was not granted
    uint32_t in_flight;          // has the oldest unanswered DDR3 read
    bool row_miss;
} clock_sample;

typedef struct {
    uint32_t requests[MEMORIES];
    uint32_t sram_clocks;  // for which it held the SRAM
    uint32_t ddr3_clocks;  // with the SRAM idle and its read the next that DDR3 would answer
    uint32_t waits;
    uint32_t longest_wait;
} user_profile;

typedef struct {
    int number;
    uint32_t allowance;
    uint32_t used;
    int cut_pixels;     // -1 unless it was cut
    uint32_t waits;     // clocks in which any slot waited
    uint32_t row_hits;  // of the DDR3
    uint32_t row_misses;
    user_profile users[USERS];
} row_profile;

enum { TIMELINE_CLOCKS = 9600, SLOWEST_TIMELINES = 3 };

typedef struct {
    int row;
    uint32_t clocks;                        // 0 if there is no such row
    clock_sample samples[TIMELINE_CLOCKS];  // from the row's starting edge until it ended
} row_timeline;

typedef struct {
    int32_t number;
    wf16_mode mode;
    int row_count;
    row_profile rows[WF16_MAX_HEIGHT];
    row_timeline slowest[SLOWEST_TIMELINES];  // the worst first
    row_timeline most_contended;
    row_timeline faulty;  // the row in which a mismatch was found
    recording picture;    // at the pins
} frame_profile;

typedef struct profiler profiler;

profiler *profiler_new(void);
void profiler_free(profiler *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(profiler, profiler_free)

// Give these all that a run_observer sees.
void profiler_take_clock(profiler *self, const struct checker *checks);
void profiler_take_line(profiler *self, const beam *at, const uint32_t *pixels);

// After the run: the frame of the fault, or else the one with the worst row. NULL if no row ended.
const frame_profile *profiler_finish(profiler *self, const fault *first);

// The least slack in each frame, as int32_t, which is -1 where a row was cut.
const GArray *profiler_slacks(const profiler *self);

// The sum over all users, with the longest of their waits.
user_profile row_total(const row_profile *row);
void user_profile_add(user_profile *sum, const user_profile *more);

#endif
