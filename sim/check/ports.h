// The two memory ports, clock by clock. Each grant is compared with the reference arbiter's, logged, and
// answered by the memory. What happens at nearly every clock is inline.
#ifndef WF16_CHECK_PORTS_H
#define WF16_CHECK_PORTS_H

#include "check/bus.h"
#include "engine/engine.h"
#include "memory/ddr3.h"

enum { SLOT_SETS = 1 << WF16_MAX_SLOTS };

typedef struct {
    engine_pins pins;
    run_judge *judge;
    bus_watch *bus;
    const store *memories;
    request_log *log;

    wf16_arbiter sram_arbiter;
    uint64_t sram_word;     // before this clock
    uint64_t sram_free_at;  // the first clock that may grant
    bool sram_slow;

    wf16_arbiter ddr3_arbiter;
    uint64_t ddr3_word;
    uint8_t ddr3_wdata;
    bool ddr3_valid;
    bool ddr3_active;  // something is wanted, offered, outstanding or being answered
    uint64_t last_reply;
    ddr3 chip;

    uint32_t waiting_clocks;        // in which any slot waited
    uint32_t wait_sets[SLOT_SETS];  // clocks, by the set of slots that waited
} memory_ports;

// As reset ends.
void memory_ports_init(memory_ports *self, const engine_pins *pins, bus_watch *bus, request_log *log);

// Each takes a clock that has no inline form, and returns the request lines that were left waiting.
uint32_t memory_ports_sram(memory_ports *self, uint64_t clock, uint64_t word, int grant);
uint32_t memory_ports_ddr3(memory_ports *self, uint64_t clock);

// How many clocks each slot has waited since the last call.
void memory_ports_take_waits(memory_ports *self, uint32_t waits[WF16_MAX_SLOTS]);

// Whether a request of a row is wanted or outstanding.
bool memory_ports_have_request(const memory_ports *self);

static inline bool memory_ports_are_idle(const memory_ports *self, uint64_t clock) {
    return !self->ddr3_active && (self->sram_word & (PORT_WANT | PORT_START)) == 0 &&
           clock >= self->sram_free_at;
}

static inline int requester_of(uint64_t word) {
    return (int)(word >> PORT_REQUESTER_SHIFT & 31);
}

static inline uint32_t ddr3_unit_of(uint64_t word) {
    return WF16_IN_DDR3 | ((uint32_t)(word >> PORT_ADDRESS_SHIFT) & 0x7FFFFF);
}

static inline uint32_t sram_address_of(uint64_t word) {
    return (uint32_t)(word >> PORT_ADDRESS_SHIFT) & 0xFFFFF;
}

// Slots 0 to 3 are the even bits of a set, and 4 to 7 the odd ones.
static inline uint32_t slot_set_of(uint32_t requesters) {
    const uint32_t slots = (requesters | requesters >> 1) >> WF16_REQUESTER_TABLE & 0x5555;
    return (slots | slots >> 7) % SLOT_SETS;
}

static inline uint32_t memory_ports_sram_clock(memory_ports *self, uint64_t clock) {
    const uint64_t control =
        PORT_START | UINT64_C(31) << PORT_REQUESTER_SHIFT | UINT64_C(7) << SRAM_WRITE_SHIFT;
    const uint64_t word = *self->pins.sram;
    const uint32_t want = self->sram_word & PORT_WANT;
    const int grant =
        want != 0 && clock >= self->sram_free_at ? wf16_arbitrate(&self->sram_arbiter, want) : -1;
    if (!self->sram_slow) {
        const uint64_t video_read =
            PORT_START | (uint64_t)grant << PORT_REQUESTER_SHIFT | UINT64_C(3) << SRAM_LANES_SHIFT;
        if (grant > WF16_REQUESTER_CPU && (word & control) == video_read) {
            *self->pins.sram_rdata = store_sram_word(self->memories, sram_address_of(word));
            request_log_add(self->log, grant, sram_address_of(word), clock);
            self->sram_word = word;
            return want & ~(1U << grant);
        }
        if (grant < 0 && (word & PORT_START) == 0) {
            *self->pins.sram_rdata = (uint16_t)clock;  // noise, for a core that samples at the wrong clock
            self->sram_word = word;
            return want;
        }
    }
    return memory_ports_sram(self, clock, word, grant);
}

// Call it after each core clock.
static inline void memory_ports_clock(memory_ports *self, uint64_t clock) {
    uint32_t waiting = memory_ports_sram_clock(self, clock);
    if (self->ddr3_active || ((*self->pins.ddr3 & (PORT_WANT | PORT_START)) | *self->pins.ddr3_valid) != 0) {
        waiting |= memory_ports_ddr3(self, clock);
    }
    const uint32_t slots = slot_set_of(waiting);
    self->wait_sets[slots]++;
    self->waiting_clocks += slots != 0;
}

#endif
