// A board's fast Verilated core as an engine. See direct-flags.sh for ENGINE_DIRECT.
#include "engine/messages.h"
#include "engine/verilated_core.h"

#include HEADER_FOR_BOARD()

#ifdef ENGINE_DIRECT
#include HEADER_FOR_BOARD(___024root)
using Root = FOR_BOARD(V, ___024root);
void FOR_BOARD(V, ___024root___eval_ico)(Root *);
void FOR_BOARD(V, ___024root___eval_nba)(Root *);
#endif

namespace {

struct Shim : engine {
    SeededContext context;
    FOR_BOARD(V, ) top;

    explicit Shim(uint32_t seed) : engine{}, context{seed}, top{&context} {}
};

Shim *shim_of(engine *self) {
    return static_cast<Shim *>(self);
}

enum Domain { kCore, kPixel };

#ifdef ENGINE_DIRECT
// The scheduler takes about 13 ns to find out which clock rose, and here that is known.
template <Domain domain>
void cycle(engine *self, uint64_t /*ps*/) {
    Root *root = shim_of(self)->top.rootp;
    root->__VicoTriggered.at(0) = true;
    FOR_BOARD(V, ___024root___eval_ico)(root);
    root->__VnbaTriggered.at(kCore) = domain == kCore;
    root->__VnbaTriggered.at(kPixel) = domain == kPixel;
    FOR_BOARD(V, ___024root___eval_nba)(root);
}
#else
template <Domain domain>
void cycle(engine *self, uint64_t /*ps*/) {
    auto &top = shim_of(self)->top;
    (domain == kCore ? top.core_tick_i : top.pixel_tick_i) ^= 1;
    top.eval_step();
}
#endif

}  // namespace

extern "C" engine *FOR_BOARD(engine_new_, )(uint32_t seed) {
    rtl_forget_error();
    auto *shim = new Shim{seed};
    shim->pins = pins_of(shim->top);
    shim->core_clock = cycle<kCore>;
    shim->pixel_clock = cycle<kPixel>;
    shim->enable_assertions = [](engine *self, bool enabled) { shim_of(self)->context.assertOn(enabled); };
    shim->failed_assertion = [](const engine * /*self*/) { return rtl_first_error(); };
    shim->free = [](engine *self) { delete shim_of(self); };
    shim->verilated = &shim->top;
    shim->top.core_tick_i = 0;
    shim->top.pixel_tick_i = 0;
    shim->top.eval_step();
    return shim;
}
