// What the C++ around a fast core and around a traced one share. ENGINE_BOARD is k2 or jr2.
#ifndef WF16_ENGINE_VERILATED_CORE_H
#define WF16_ENGINE_VERILATED_CORE_H

#include <verilated.h>

#include <climits>

#include "engine/engine.h"

#define PASTE(prefix, board, suffix) prefix##board##suffix
#define NAME_FOR(prefix, board, suffix) PASTE(prefix, board, suffix)
#define FOR_BOARD(prefix, suffix) NAME_FOR(prefix, ENGINE_BOARD, suffix)
#define QUOTE(text) #text
#define HEADER_NAMED(name) QUOTE(name.h)
#define HEADER_FOR_BOARD(suffix) HEADER_NAMED(FOR_BOARD(V, suffix))

struct SeededContext : VerilatedContext {
    explicit SeededContext(uint32_t seed) {
        constexpr int kRandomStart = 2;
        threads(1);
        randReset(kRandomStart);
        randSeed(static_cast<int>(seed % INT_MAX) + 1);  // 0 would ask for a different seed each time
        fatalOnError(false);
        assertOn(false);
    }
};

template <class Core>
engine_pins pins_of(Core &top) {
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

#endif
