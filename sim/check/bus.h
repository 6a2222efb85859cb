// One CPU access at a time: its timing on RDY, what it does at a memory's port and what it reads.
#ifndef WF16_CHECK_BUS_H
#define WF16_CHECK_BUS_H

#include "check/registers.h"

typedef struct {
    run_judge *judge;
    model_oracle *oracle;
    store *memories;
    register_watch *registers;
    const row_watch *rows;
    uint64_t reset_ends;  // the last clock at which reset may still hold an access

    bool busy;
    cpu_access access;
    wf16_place place;
    bool reached_memory;
    bool queue_full;  // so the write may be held, and the oracle learns of it only when it ends
    uint64_t strobed_at;
    uint64_t deadline;
    uint64_t quiet_until;  // the next strobe comes after this clock
} bus_watch;

// A CPU access as a memory's port shows it.
typedef struct {
    uint32_t unit;
    bool write;
    uint32_t lanes;
    uint32_t data;
} port_access;

// Clock `clock` is about to sample the strobe.
void bus_watch_strobe(bus_watch *self, cpu_access access, uint64_t clock);

// An arbiter granted the CPU.
void bus_watch_grant(bus_watch *self, port_access seen);

// A memory takes a write, which is a race if the row under way reads the same unit.
void bus_watch_store(bus_watch *self, wf16_place place, uint8_t value);

// RDY rose at this clock, with `data` on the bus.
void bus_watch_ready(bus_watch *self, uint8_t data, uint64_t clock);

// Fails if the access should have ended by this clock.
void bus_watch_check_deadline(const bus_watch *self, uint64_t clock);

#endif
