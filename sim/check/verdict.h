// What a run found: its first fault, if any, and how much it compared.
#ifndef WF16_CHECK_VERDICT_H
#define WF16_CHECK_VERDICT_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "wf16.h"

typedef enum {
    FAULT_NONE,
    // The run can go on after these.
    FAULT_PIXEL,
    FAULT_BLANKING,
    FAULT_WRONG_REQUEST,
    FAULT_EXTRA_REQUEST,
    FAULT_MISSING_REQUEST,
    FAULT_SWAPPED_REQUESTS,
    FAULT_READ_DATA,
    FAULT_MEASUREMENT,
    FAULT_INTERRUPT,
    FAULT_OVERRUN,
    FAULT_RACE,
    // It cannot after these.
    FAULT_SYNC,
    FAULT_GRANT,
    FAULT_PORT,      // a memory port broke its protocol
    FAULT_BUS,       // the CPU's bus did
    FAULT_ROW_PINS,  // drawing_o or cut_o did
    FAULT_HANG,
    FAULT_ASSERTION,
    FAULT_NOTHING_COMPARED,
    FAULT_UNDECIDED,  // too many ambiguous writes had no effect that would tell their order
    FAULT_BAD_INPUT,  // the stimulus asks for what the CPU cannot do
    FAULT_KINDS,
} fault_kind;

enum { NOWHERE = INT32_MIN, RECENT_REQUESTS = 6, FAULT_MESSAGE_BYTES = 1024 };

typedef struct {
    uint64_t clock;
    int requester;
    uint32_t unit;  // in the form of the model's requests
} granted_request;

// A number that does not apply is NOWHERE.
typedef struct {
    fault_kind kind;
    int32_t frame;
    int line;  // of the output
    int row;   // of the canvas
    int x;     // in the output for a pixel, and in the canvas otherwise
    int slot;
    int requester;
    uint64_t clock;
    int64_t expected;
    int64_t actual;
    char message[FAULT_MESSAGE_BYTES];
    int recent_count;
    granted_request recent[RECENT_REQUESTS];  // oldest first
} fault;

typedef struct {
    uint64_t requests[2];  // SRAM, DDR3
    uint64_t waits;        // clocks
} slot_totals;

typedef struct {
    int32_t frame;
    int row;
    int64_t value;
} worst_row;

// Over the whole run, and the same with or without the clocks at rest but for `clocks_simulated`.
typedef struct {
    uint32_t frames;
    uint64_t pixels;
    uint64_t requests[2];  // SRAM, DDR3, without the CPU's
    uint64_t cpu_accesses;
    uint64_t register_reads;
    uint64_t rows;
    uint64_t busy_rows;  // that made a request or were cut
    uint64_t overruns;
    uint64_t drawing_clocks;
    uint64_t clocks_simulated;
    uint64_t ddr3_row_hits;
    uint64_t ddr3_row_misses;
    uint64_t ambiguous_writes;
    worst_row least_slack;
    worst_row most_waits;
    slot_totals slots[WF16_MAX_SLOTS];
    bool measured;  // the core's measurement was read, and the next two are what the model gave
    uint32_t crc;
    uint32_t signatures[WF16_REQUESTERS];
} run_totals;

typedef struct {
    fault first;
    run_totals totals;
} verdict;

// Such as "wrong-request".
const char *fault_name(fault_kind kind);

// Where a run has got to, and what the checks report to.
typedef struct {
    verdict *result;
    int32_t frame;
    int line;
    int row;
    uint64_t clock;
    bool stopped;
    bool keep_going;  // after a fault that allows it
    fault later;      // takes the faults after the first
} run_judge;

// Records a fault at the present place and returns it, for the caller to add what else it knows.
// An overrun gives way to any other fault, since that may be its cause.
fault *judge_fail(run_judge *self, fault_kind kind, const char *format, ...) G_GNUC_PRINTF(3, 4)
    __attribute__((cold));

// Then its values are units, in the form of the model's requests.
bool fault_is_about_a_request(const fault *self);

void fault_set_values(fault *self, int64_t expected, int64_t actual);
void fault_set_requester(fault *self, int requester);

typedef struct {
    char text[32];
} short_text;

// Such as "slot 2 texels".
short_text requester_name(int requester);
// Such as "SRAM $010000": the byte address of a unit.
short_text unit_name(uint32_t unit);
uint32_t unit_address(uint32_t unit);

#endif
