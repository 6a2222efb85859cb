// The K2's DDR3 and its controller: banks, open rows, refresh and a seeded read latency.
//
// It keeps absolute time, so it needs no clocks while it is idle and refresh goes on all the same.
#ifndef WF16_MEMORY_DDR3_H
#define WF16_MEMORY_DDR3_H

#include <stdbool.h>
#include <stdint.h>

#include "stimulus/stimulus.h"

enum {
    DDR3_BURST_BYTES = 16,
    DDR3_BANKS = 8,
    DDR3_MAX_READS = 30,     // outstanding
    DDR3_COMMAND_QUEUE = 8,  // commands that the controller holds before the chip has seen them
    DDR3_REPLY_RING = 32,
    DDR3_ACTIVATE_WINDOW = 4,
};

// Every time is in ps.
typedef struct {
    bool open;
    uint32_t row;
    uint64_t may_activate;
    uint64_t may_precharge;
} ddr3_bank;

typedef struct {
    uint64_t clock;  // the core clock that samples it
    uint8_t data[DDR3_BURST_BYTES];
} ddr3_reply;

typedef struct {
    uint64_t row_hits;
    uint64_t row_misses;
} ddr3_counts;

typedef struct {
    const stimulus *board;
    ddr3_bank banks[DDR3_BANKS];
    uint64_t next_refresh;
    uint64_t may_read;
    uint64_t may_write;
    uint64_t activations[DDR3_ACTIVATE_WINDOW];  // when the last few were, as a ring
    uint64_t activation_count;
    uint64_t issued[DDR3_COMMAND_QUEUE];  // when the last few commands reach the chip, as a ring
    uint64_t command_count;
    ddr3_reply replies[DDR3_REPLY_RING];
    uint32_t reads_taken;
    uint32_t reads_answered;
    ddr3_counts counts;
} ddr3;

void ddr3_init(ddr3 *self, const stimulus *board);

// Whether a command would be taken at this core clock.
bool ddr3_ready(const ddr3 *self, uint64_t clock);

// Takes a command. A read returns what the memory holds now; storing a write is left to the caller.
void ddr3_read(ddr3 *self, uint64_t clock, uint32_t burst);
void ddr3_write(ddr3 *self, uint64_t clock, uint32_t burst);

// Whether a refresh is under way at this time, if no command delayed it.
bool ddr3_is_refreshing(uint64_t ps);

static inline bool ddr3_has_reads(const ddr3 *self) {
    return self->reads_taken != self->reads_answered;
}

// The burst that this core clock samples, or NULL. Ask once for each clock while there are reads.
static inline const uint8_t *ddr3_answer(ddr3 *self, uint64_t clock) {
    const ddr3_reply *oldest = &self->replies[self->reads_answered % DDR3_REPLY_RING];
    if (!ddr3_has_reads(self) || oldest->clock > clock) {
        return NULL;
    }
    self->reads_answered++;
    return oldest->data;
}

#endif
