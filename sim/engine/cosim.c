// The clock loop: two unrelated clocks in absolute time. Of two edges at one moment, the core's comes first.
#include "engine/cosim.h"

#include "check/checker.h"
#include "memory/clocks.h"

enum { RESET_PIXEL_CLOCKS = 8, FAST_SRAM_NS = 10 };

// A pixel clock acts this long after it shows at the pins. So a core clock that follows it as closely misses
// it, as a synchroniser that settles late would.
enum { APERTURE_PS = 1000 };

typedef struct {
    engine *core;
    uint64_t clock;     // the next core clock
    uint64_t pixel_ps;  // when the next pixel clock rises
    uint64_t rested;    // core clocks left out
} timeline;

static void hold_reset(timeline *time, const stimulus *board) {
    engine *core = time->core;
    core->enable_assertions(core, false);
    *core->pins.reset = 1;
    *core->pins.cpu_strobe = 0;
    *core->pins.ddr3_rvalid = 0;
    *core->pins.ddr3_ready = 1;
    *core->pins.sram_slow = board->sram_ns > FAST_SRAM_NS;
    const uint64_t end_ps = time->clock * CORE_CLOCK_PS + RESET_PIXEL_CLOCKS * PIXEL_CLOCK_PS;
    for (; time->clock <= clock_from(end_ps); time->clock++) {
        for (; time->pixel_ps < time->clock * CORE_CLOCK_PS; time->pixel_ps += PIXEL_CLOCK_PS) {
            core->pixel_clock(core, time->pixel_ps);
        }
        core->core_clock(core, time->clock * CORE_CLOCK_PS);
    }
    *core->pins.reset = 0;
    core->enable_assertions(core, true);
}

// Returns false if more happened than a pixel.
static inline bool pixel_clock(timeline *time, checker *checks) {
    time->core->pixel_clock(time->core, time->pixel_ps);
    const uint32_t word = *checks->ports.pins.video;
    const bool plain = monitor_take(&checks->monitor, word);
    if (G_UNLIKELY(!plain)) {
        checker_video_changed(checks, word, time->pixel_ps - APERTURE_PS);
    }
    time->pixel_ps += pixel_clock_ps((word & VIDEO_FAST) != 0);
    return plain;
}

// Runs the pixel clock alone until the core or the harness needs a core clock.
static inline void rest(timeline *time, checker *checks) {
    const uint64_t needed = MIN(MIN(checks->cpu.strobe_at, checks->settle_at), checks->reset_at);
    const uint64_t needed_ps = needed == NEVER ? NEVER : needed * CORE_CLOCK_PS;
    const uint8_t *resting = checks->ports.pins.rest;
    uint64_t wake = needed;
    while (time->pixel_ps < needed_ps) {
        const uint64_t ps = time->pixel_ps;
        if (!pixel_clock(time, checks) || *resting == 0) {
            wake = ps / CORE_CLOCK_PS + 1;
            break;
        }
    }
    wake = MAX(wake, time->clock);
    time->rested += wake - time->clock;
    time->clock = wake;
}

static inline void core_clock(const timeline *time, checker *checks) {
    const uint64_t clock = time->clock;
    const bool strobe = clock == checks->cpu.strobe_at;
    checks->judge.clock = clock;
    if (strobe) {
        checker_strobe(checks, clock);
    }
    time->core->core_clock(time->core, clock * CORE_CLOCK_PS);
    if (strobe) {
        checker_strobe_sampled(checks);
    }
    memory_ports_clock(&checks->ports, clock);
    if (*checks->ports.pins.status != checks->status) {
        checker_status_changed(checks, clock);
    }
    if (G_UNLIKELY(clock == checks->settle_at)) {
        checker_settle(checks, clock);
    }
    if (G_UNLIKELY(checks->observer.clock != NULL)) {
        checks->observer.clock(checks->observer.data, checks);
    }
}

static void run_clocks(timeline *shared, checker *checks, bool every_clock) {
    timeline time = *shared;  // a copy that can stay in registers
    while (!checks->judge.stopped && time.clock <= checks->reset_at) {
        if (*checks->ports.pins.rest != 0 && !every_clock && !checks->bus.busy &&
            memory_ports_are_idle(&checks->ports, time.clock)) {
            rest(&time, checks);
        }
        if (time.pixel_ps < time.clock * CORE_CLOCK_PS) {
            pixel_clock(&time, checks);
        }
        if (G_LIKELY(!checks->judge.stopped)) {
            core_clock(&time, checks);
            time.clock++;
        }
    }
    *shared = time;
}

engine *engine_new_fast(const stimulus *board) {
    engine *(*create)(uint32_t) = board->board == BOARD_K2 ? engine_new_k2 : engine_new_jr2;
    return create != NULL ? create(board->seed) : NULL;
}

static bool run_from_reset(timeline *time, const stimulus *board, const cosim_options *options,
                           bool false_start, verdict *result) {
    hold_reset(time, board);
    checker *checks = checker_new(board, options, time->core, time->clock, result);
    checks->false_start = false_start;
    run_clocks(time, checks, options->every_clock);
    checker_finish(checks);
    result->totals.clocks_simulated = time->clock - time->rested;
    return result->first.kind == FAULT_NONE;
}

bool cosim_run(const stimulus *board, const cosim_options *options, verdict *result) {
    static const cosim_options defaults;
    options = options != NULL ? options : &defaults;
    timeline time = {
        .core = (options->new_engine != NULL ? options->new_engine : engine_new_fast)(board),
        .clock = 1,
        .pixel_ps = CORE_CLOCK_PS + board->clock_phase_ps % PIXEL_CLOCK_PS,
    };
    if (time.core == NULL) {
        *result = (verdict){0};
        run_judge judge = {.result = result};
        judge_fail(&judge, FAULT_BAD_INPUT, "%s: this wf16 was built without the %s core", board->name,
                   board->board == BOARD_K2 ? "k2" : "jr2");
        return false;
    }
    const bool passed = (board->reset_clock == 0 || run_from_reset(&time, board, options, true, result)) &&
                        run_from_reset(&time, board, options, false, result);
    time.core->free(time.core);
    return passed;
}
