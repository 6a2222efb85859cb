// What the CPU can see of the core: register reads, the measurement and the interrupt pin.
#ifndef WF16_CHECK_REGISTERS_H
#define WF16_CHECK_REGISTERS_H

#include "check/rows.h"
#include "memory/cpu.h"

enum { STATUS_WITHIN = 8 };  // clocks after an edge or a write

typedef struct {
    run_judge *judge;
    model_oracle *oracle;
    const row_watch *rows;

    bool irq;               // the pin
    uint64_t settled_from;  // the clock from which it must be right
} register_watch;

// Checks a byte that was read. Near an edge, what the edge may change is left out.
void register_watch_read(register_watch *self, uint32_t offset, uint8_t value, bool near_edge);

// An edge or a write to CONTROL follows this clock. The pin is checked first, and may then change.
void register_watch_disturb(register_watch *self, uint64_t clock);

// The pin changed at this clock.
void register_watch_irq(register_watch *self, bool level, uint64_t clock);

// Has the CPU arm the measurement for the last frame, unless the stimulus makes its own or ends early.
void measurement_arm(cpu *self, const stimulus *board);

// Has it read every result.
void measurement_read(cpu *self);

#endif
