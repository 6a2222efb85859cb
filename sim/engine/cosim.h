// Runs a stimulus through the RTL and the model, or through the model alone.
#ifndef WF16_ENGINE_COSIM_H
#define WF16_ENGINE_COSIM_H

#include "check/oracle.h"
#include "engine/engine.h"
#include "memory/ddr3.h"
#include "stimulus/schedule.h"

// A co-simulation a few clocks after an edge, before any request of a row that starts there.
typedef struct {
    uint64_t edge_ps;
    const history *model;
    uint32_t waiting_clocks;  // in which a slot waited, since the boundary before
    const ddr3 *chip;
    engine *core;
} edge_view;

struct checker;

// What a caller wants to see of a run. Any function may be NULL.
typedef struct {
    // The model has just drawn `core->row`.
    void (*row)(void *data, const wf16_core *core, const wf16_memory *memory);
    // An active line has ended. A pixel is the low 24 bits of its word. Returning false ends the run.
    bool (*line)(void *data, const beam *at, const uint32_t *expected, const uint32_t *actual);
    void (*edge)(void *data, const edge_view *view);
    // A core clock has been checked. Clocks at rest are left out, and the model alone has none.
    void (*clock)(void *data, const struct checker *checks);
    void *data;
    int32_t first_frame;  // the model alone neither draws nor shows the frames before this one
} run_observer;

// All zero is the fastest way to a verdict.
typedef struct {
    bool every_clock;  // also while the core says that it is at rest
    bool keep_going;   // after a mismatch, to the end of its frame
    run_observer observer;
    engine *(*new_engine)(const stimulus *board);  // NULL for the fast Verilated one
} cosim_options;

// Each gives NULL if the board's core was not built. The second is itself NULL in a build with no SystemC.
engine *engine_new_fast(const stimulus *board);
engine *engine_new_systemc(const stimulus *board) __attribute__((weak));
// Yosys's netlist. It is NULL but in wf16-netlist, which `make netlist` builds.
engine *engine_new_netlist(const stimulus *board) __attribute__((weak));

// The same stimulus always gives the same verdict. Its memories change during the run and are put back.
// `options` may be NULL. Returns whether it passed.
bool cosim_run(const stimulus *board, const cosim_options *options, verdict *result);

// The model alone, whose lines are both `expected` and `actual`. Fails only on a write that comes too late.
bool model_run(const stimulus *board, const run_observer *observer, GError **error);

// The same, with each row's requests in `requests` when the observer sees the row.
bool model_run_with_requests(const stimulus *board, const run_observer *observer, wf16_requests *requests,
                             GError **error);

#endif
