// A copy of a fast core that writes every signal to an FST file as it goes on from there.
#ifndef WF16_ENGINE_TRACER_H
#define WF16_ENGINE_TRACER_H

#include "engine/engine.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { TRACE_SLOTS = 8, TRACE_REQUESTERS = 18, TRACE_NOBODY = 31 };

typedef enum {
    REQUESTER_IDLE,
    REQUESTER_WAITS_SRAM,
    REQUESTER_WAITS_DDR3,
    REQUESTER_HAS_SRAM,
    REQUESTER_HAS_DDR3,
} requester_state;

typedef struct {
    uint8_t grant;      // or TRACE_NOBODY
    uint32_t address;   // in bytes, of the last grant
    uint32_t expected;  // the model's
    bool wrong;
} port_notes;

// What the harness and the model know, to be shown beside the core's signals.
typedef struct {
    int16_t line;
    int16_t row;  // -1 where there is none, like `x`
    int16_t x;
    uint32_t expected_rgb;
    bool pixel_wrong;
    port_notes ports[2];  // SRAM, DDR3
    bool ddr3_row_miss;
    bool ddr3_refresh;
    uint8_t ddr3_reads;
    uint8_t types[TRACE_SLOTS];
    uint8_t states[TRACE_REQUESTERS];
    uint16_t waited[TRACE_REQUESTERS];  // clocks, so far
} trace_notes;

typedef struct tracer tracer;
struct tracer {
    engine_pins pins;
    // Nothing is written before this.
    void (*open)(tracer *self, const char *path);
    // Sets the levels of the clocks, and lets the core follow them and its inputs. Time only goes forward.
    void (*step)(tracer *self, uint64_t ps, bool core_clock, bool pixel_clock, const trace_notes *notes);
    // Closes the file too.
    void (*free)(tracer *self);
};

// The function is NULL for a build that was left out.
tracer *tracer_new_k2(const engine *fast) __attribute__((weak));
tracer *tracer_new_jr2(const engine *fast) __attribute__((weak));

#ifdef __cplusplus
}
#endif

#endif
