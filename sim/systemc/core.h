// The Verilated core as a module. Its words are those of engine.h.
#ifndef WF16_SYSTEMC_CORE_H
#define WF16_SYSTEMC_CORE_H

#include "systemc/library.h"

namespace wf16 {

struct Core : sc_module {
    template <typename T>
    using Out = sc_core::sc_out<T>;

    sc_in<bool> clk, pix_clk, reset;
    Out<bool> rest;
    Out<uint32_t> video;
    Out<uint8_t> status;
    Out<uint16_t> cut_pixels;

    sc_in<bool> cpu_strobe, cpu_write;
    sc_in<uint32_t> cpu_address;
    sc_in<uint8_t> cpu_wdata;
    Out<uint8_t> cpu_rdata;

    Out<uint64_t> sram;
    sc_in<uint16_t> sram_rdata;

    Out<uint64_t> ddr3;
    Out<uint8_t> ddr3_wdata;
    Out<bool> ddr3_valid;
    sc_in<bool> ddr3_ready, ddr3_rvalid;
    sc_in<uint64_t> ddr3_rdata_low, ddr3_rdata_high;

    // What is simulated. Set it before the first clock.
    engine *verilated = nullptr;

    SC_CTOR(Core) {
        SC_METHOD(on_edge);
        sensitive << clk.pos() << pix_clk.pos();
        dont_initialize();
    }

   private:
    void on_edge() {
        const engine_pins &pins = verilated->pins;
        *pins.reset = reset;
        if (clk.posedge()) {
            sample(pins);
            verilated->core_clock(verilated, now_ps());
            drive(pins);
        }
        if (pix_clk.posedge()) {
            verilated->pixel_clock(verilated, now_ps());
            video = *pins.video;
        }
        rest = *pins.rest != 0;
    }

    void sample(const engine_pins &pins) const {
        *pins.cpu_strobe = cpu_strobe;
        *pins.cpu_write = cpu_write;
        *pins.cpu_address = cpu_address;
        *pins.cpu_wdata = cpu_wdata;
        *pins.sram_rdata = sram_rdata;
        *pins.ddr3_ready = ddr3_ready;
        *pins.ddr3_rvalid = ddr3_rvalid;
        for (unsigned word = 0; word < 2; word++) {
            pins.ddr3_rdata[word] = static_cast<uint32_t>(ddr3_rdata_low.read() >> 32 * word);
            pins.ddr3_rdata[word + 2] = static_cast<uint32_t>(ddr3_rdata_high.read() >> 32 * word);
        }
    }

    void drive(const engine_pins &pins) {
        status = *pins.status;
        cut_pixels = *pins.cut_pixels;
        cpu_rdata = *pins.cpu_rdata;
        sram = *pins.sram;
        ddr3 = *pins.ddr3;
        ddr3_wdata = *pins.ddr3_wdata;
        ddr3_valid = *pins.ddr3_valid != 0;
    }
};

}  // namespace wf16

#endif
