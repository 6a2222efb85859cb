// A Verilated harness_top as an engine. It is compiled once for each build, with ENGINE_MODEL naming the
// class, ENGINE_HEADER its header and ENGINE_NEW the function to define. See direct-flags.sh for ENGINE_DIRECT.
#include <climits>
#include <cstdint>

#include ENGINE_HEADER
#include "engine/engine.h"
#include "engine/messages.h"

#ifdef ENGINE_DIRECT
#include ENGINE_ROOT_HEADER
#define JOIN(model, name) model##___024root##name
#define ROOT_OF(model, name) JOIN(model, name)
#define ROOT(name) ROOT_OF(ENGINE_MODEL, name)
void ROOT(___eval_ico)(ROOT() *);
void ROOT(___eval_nba)(ROOT() *);
#endif

namespace {

struct Context : VerilatedContext {
    explicit Context(uint32_t seed) {
        constexpr int kRandomStart = 2;
        threads(1);
        randReset(kRandomStart);
        randSeed(static_cast<int>(seed % INT_MAX) + 1);  // 0 would ask for a different seed each time
        fatalOnError(false);
        assertOn(false);
    }
};

struct Shim : engine {
    Context context;
    ENGINE_MODEL top;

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
    ROOT() *root = shim_of(self)->top.rootp;
    root->__VicoTriggered.at(0) = true;
    ROOT(___eval_ico)(root);
    root->__VnbaTriggered.at(kCore) = domain == kCore;
    root->__VnbaTriggered.at(kPixel) = domain == kPixel;
    ROOT(___eval_nba)(root);
}
#else
template <Domain domain>
void cycle(engine *self, uint64_t /*ps*/) {
    ENGINE_MODEL &top = shim_of(self)->top;
    (domain == kCore ? top.core_tick_i : top.pixel_tick_i) ^= 1;
    top.eval_step();
}
#endif

engine_pins pins_of(ENGINE_MODEL &top) {
    engine_pins pins{};
    pins.reset = &top.reset_i;
    pins.cpu_strobe = &top.cpu_strobe_i;
    pins.cpu_write = &top.cpu_write_i;
    pins.cpu_address = &top.cpu_address_i;
    pins.cpu_wdata = &top.cpu_wdata_i;
    pins.sram_slow = &top.sram_slow_i;
    pins.sram_rdata = &top.sram_rdata_i;
    pins.ddr3_ready = &top.ddr3_ready_i;
    pins.ddr3_rvalid = &top.ddr3_rvalid_i;
    pins.ddr3_rdata = top.ddr3_rdata_i.data();
    pins.rest = &top.rest_o;
    pins.video = &top.video_o;
    pins.sram = &top.sram_o;
    pins.ddr3 = &top.ddr3_o;
    pins.ddr3_valid = &top.ddr3_valid_o;
    pins.ddr3_wdata = &top.ddr3_wdata_o;
    pins.status = &top.status_o;
    pins.cpu_rdata = &top.cpu_rdata_o;
    pins.cut_pixels = &top.cut_pixels_o;
    return pins;
}

}  // namespace

extern "C" engine *ENGINE_NEW(uint32_t seed) {
    rtl_forget_error();
    auto *shim = new Shim{seed};
    shim->pins = pins_of(shim->top);
    shim->core_clock = cycle<kCore>;
    shim->pixel_clock = cycle<kPixel>;
    shim->enable_assertions = [](engine *self, bool enabled) { shim_of(self)->context.assertOn(enabled); };
    shim->failed_assertion = [](const engine * /*self*/) { return rtl_first_error(); };
    shim->free = [](engine *self) { delete shim_of(self); };
    shim->top.core_tick_i = 0;
    shim->top.pixel_tick_i = 0;
    shim->top.eval_step();
    return shim;
}
