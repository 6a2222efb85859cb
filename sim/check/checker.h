// All the checks and the board around the core, from the end of one reset. The clock loop reports to it.
//
// An edge is taken in two steps. At the pins the line that ended is compared. A few clocks later, when a
// cut has shown and the next row has not made a request, the edge *settles*: the model takes it, and the due
// row's requests are compared.
#ifndef WF16_CHECK_CHECKER_H
#define WF16_CHECK_CHECKER_H

#include "check/monitor.h"
#include "check/ports.h"
#include "engine/cosim.h"

typedef struct checker {
    run_judge judge;
    uint8_t status;      // the pins after the last clock
    uint64_t settle_at;  // the clock at which the last edge settles, or NEVER
    uint64_t reset_at;   // the clock at which the stimulus wants another reset, or NEVER
    memory_ports ports;
    cpu cpu;
    bus_watch bus;
    register_watch registers;
    row_watch rows;
    model_oracle oracle;
    store memories;

    engine *core;
    const stimulus *board;
    run_observer observer;
    bool false_start;       // this is the run that reset will end
    uint64_t edge_ps;       // of the last edge
    uint64_t quiet_clocks;  // before that edge, with no request pending
    guint accesses_timed;   // how many of the stimulus's are known to have been in time
    bool lines_done;        // the last line that matters has been compared
    bool results_read;

    monitor monitor;
    request_log log;
} checker;

// `clock` is the first after reset.
checker *checker_new(const stimulus *board, const cosim_options *options, engine *core, uint64_t clock,
                     verdict *result);

// Completes the verdict, and puts the memories back.
void checker_finish(checker *self);

// A pixel clock at `ps` gave a word that the monitor did not take.
void checker_video_changed(checker *self, uint32_t word, uint64_t ps);

// Before and after the core clock that the CPU planned a strobe for.
void checker_strobe(checker *self, uint64_t clock);
void checker_strobe_sampled(checker *self);

// After a core clock that changed the status pins.
void checker_status_changed(checker *self, uint64_t clock);

// After core clock `settle_at`.
void checker_settle(checker *self, uint64_t clock);

#endif
