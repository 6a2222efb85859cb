// A simulated board: the Verilated board top and core, between models of the chips around them.
#ifndef WF16_BOARD_MACHINE_H
#define WF16_BOARD_MACHINE_H

#include "board/chips.h"
#include "board/screen.h"
#include "engine/engine.h"

typedef struct {
    uint64_t next_ps;  // of its next edge
    uint32_t period_ps;
    uint8_t *pin;
} oscillator;

// Time is in core clocks unless it says otherwise.
typedef struct {
    shell *pins;
    uart_chip uart;
    screen *monitor;      // may be NULL
    const char *problem;  // a rule that the RTL broke, after which the machine stands still
    uint64_t clock;
    uint64_t awake_until;  // the board top has work of its own; after it, it is clocked only with the core
    uint64_t settles_at;   // the picture and any measurement are final

    engine *core;
    sram_chip sram;
    mig_chip mig;
    oscillator oscillators[2];  // slow, fast
    oscillator *pixel;          // the one that last clocked the core
    uint64_t switching_until;   // until then both go through the board top's clock switch
    uint64_t ui_ps;
    uint64_t ui_until;
    uint64_t core_until;
    uint16_t arm;
} machine;

// The stimulus gives the build, the memories and their speeds. The SRAM is filled with noise, as it is at
// power-up. NULL if this wf16 lacks the core.
machine *machine_new(stimulus *board, screen *monitor);
void machine_free(machine *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(machine, machine_free)

// Runs for at least that many clocks.
void machine_run(machine *self, uint64_t clocks);

static inline bool machine_is_talking(const machine *self) {
    return self->clock < self->awake_until || self->uart.to_board->len != 0;
}

#endif
