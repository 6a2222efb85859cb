// A board's traced Verilated core. It takes over the fast core's variables by name, start values and all.
#include "engine/tracer.h"

#include <verilated_fst_c.h>

#include "engine/verilated_core.h"

#include HEADER_FOR_BOARD(__Syms)
#include HEADER_FOR_BOARD(_traced__Syms)

namespace {

using FastCore = FOR_BOARD(V, );
using TracedCore = FOR_BOARD(V, _traced);

struct TracedContext : SeededContext {
    TracedContext() : SeededContext{0} {
        traceEverOn(true);
    }
};

struct Tracer : tracer {
    TracedContext context;
    TracedCore top;
    VerilatedFstC file;

    Tracer() : tracer{}, top{&context} {}
};

// Verilator's runtime works in the context that was named last.
Tracer *enter(tracer *base) {
    auto *self = static_cast<Tracer *>(base);
    Verilated::threadContextp(&self->context);
    return self;
}

// NOLINTNEXTLINE(readability-function-size): generated
void copy_state(const FastCore &fast, TracedCore &traced) {
    const auto *from = fast.rootp->vlSymsp;
    auto *to = traced.rootp->vlSymsp;
#include "copy_state.inc"
    traced.core_tick_i = 0;
    traced.pixel_tick_i = 0;
}

void show(TracedCore &top, const trace_notes &notes) {
    top.line_i = static_cast<uint16_t>(notes.line);
    top.row_i = static_cast<uint16_t>(notes.row);
    top.x_i = static_cast<uint16_t>(notes.x);
    top.expected_rgb_i = notes.expected_rgb;
    top.pixel_wrong_i = notes.pixel_wrong;
    top.ddr3_row_miss_i = notes.ddr3_row_miss;
    top.ddr3_refresh_i = notes.ddr3_refresh;
    top.ddr3_reads_i = notes.ddr3_reads;
    for (int memory = 0; memory < 2; memory++) {
        top.grants_i[memory] = notes.ports[memory].grant;
        top.addresses_i[memory] = notes.ports[memory].address;
        top.expected_addresses_i[memory] = notes.ports[memory].expected;
        top.requests_wrong_i[memory] = notes.ports[memory].wrong;
    }
    for (int slot = 0; slot < TRACE_SLOTS; slot++) {
        top.types_i[slot] = notes.types[slot];
    }
    for (int requester = 0; requester < TRACE_REQUESTERS; requester++) {
        top.states_i[requester] = notes.states[requester];
        top.waited_i[requester] = notes.waited[requester];
    }
}

void open_file(tracer *base, const char *path) {
    constexpr int kEveryLevel = 99;
    Tracer *self = enter(base);
    self->top.trace(&self->file, kEveryLevel);
    self->file.open(path);
}

void step(tracer *base, uint64_t ps, bool core_clock, bool pixel_clock, const trace_notes *notes) {
    Tracer *self = enter(base);
    self->top.core_tick_i = core_clock;
    self->top.pixel_tick_i = pixel_clock;
    show(self->top, *notes);
    self->top.eval();
    if (self->file.isOpen()) {
        self->file.dump(ps);
    }
}

void destroy(tracer *base) {
    VerilatedContext *running = Verilated::threadContextp();
    Tracer *self = enter(base);
    self->file.close();
    delete self;
    Verilated::threadContextp(running);
}

}  // namespace

tracer *FOR_BOARD(tracer_new_, )(const engine *fast) {
    VerilatedContext *running = Verilated::threadContextp();
    auto *self = new Tracer;
    self->pins = pins_of(self->top);
    self->open = open_file;
    self->step = step;
    self->free = destroy;
    // The first evaluation works out the signals that the fast core does not keep. It also runs the
    // initialisers, which the second copy undoes.
    const auto &original = *static_cast<const FastCore *>(fast->verilated);
    copy_state(original, self->top);
    self->top.eval();
    copy_state(original, self->top);
    Verilated::threadContextp(running);
    return self;
}
