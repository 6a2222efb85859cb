// Records a few lines of a co-simulation: a copy of the core as they begin, the pins at every clock, and what
// the model expects. Until then the run is as fast as any other.
#ifndef WF16_WAVES_TAPE_H
#define WF16_WAVES_TAPE_H

#include "engine/cosim.h"
#include "engine/tracer.h"

// Lines of one frame, which may be blank ones.
typedef struct {
    int32_t frame;
    int first;
    int last;
    bool shown;  // go back to the start of the row that the first one shows, not of the one that it draws
} line_range;

typedef struct {
    uint8_t reset, cpu_strobe, cpu_write, cpu_wdata, ddr3_ready, ddr3_rvalid;
    uint16_t sram_rdata;
    uint32_t cpu_address;
    uint32_t ddr3_rdata[4];
} core_inputs;

typedef struct {
    uint64_t ports[2];  // SRAM, DDR3
    uint32_t video;
    uint32_t status;
} core_outputs;

typedef struct {
    uint64_t ps;
    bool pixel;  // which clock it is
    core_inputs inputs;
    core_outputs outputs;  // after it
    uint64_t ddr3_row_misses;
    uint32_t ddr3_reads;
} taped_clock;

typedef struct {
    uint64_t edge_ps;
    int line;
    int row;                           // under way, or -1
    bool boundary;                     // `streams` begin here
    bool row_due;                      // at this edge
    GArray *streams[WF16_REQUESTERS];  // uint32_t: the model's requests for the row that starts here
    uint8_t types[WF16_MAX_SLOTS];
    uint32_t pixels[WF16_MAX_WIDTH];  // the model's
} taped_line;

typedef struct {
    board_kind board;
    line_range wanted;
    int first_line;    // where that goes back to
    tracer *copy;      // NULL until the recording begins
    GArray *clocks;    // taped_clock
    GPtrArray *lines;  // taped_line: from the one before the range, and then any that only began
    bool complete;

    engine *tapped;
    engine untapped;
    const ddr3 *chip;
} tape;

// Whether this wf16 was built with a traced core for the board.
bool tape_is_available(board_kind board);

void tape_init(tape *self, board_kind board, line_range wanted);
void tape_clear(tape *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(tape, tape_clear)

// To be called by a run's observer.
void tape_edge(tape *self, const edge_view *view);
void tape_line(tape *self, const beam *at, const uint32_t *expected);

core_outputs outputs_on(const engine_pins *pins);
void drive_inputs(const engine_pins *pins, const core_inputs *inputs);

#endif
