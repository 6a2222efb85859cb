// The core and its memories. Bind the clocks, reset and an initiator, and call power_on().
#ifndef WF16_SYSTEMC_PLATFORM_H
#define WF16_SYSTEMC_PLATFORM_H

#include "systemc/bridges.h"
#include "systemc/core.h"

namespace wf16 {

struct Platform : sc_module {
    sc_in<bool> clk{"clk"}, pix_clk{"pix_clk"}, reset{"reset"};
    tlm::tlm_target_socket<> cpu{"cpu"};

    // The core's outputs, for anyone to read. engine.h describes the words.
    sc_signal<bool> rest{"rest"};
    sc_signal<uint32_t> video{"video"};
    sc_signal<uint8_t> status{"status"};
    sc_signal<uint16_t> cut_pixels{"cut_pixels"};
    sc_signal<uint64_t> sram_port{"sram_port"}, ddr3_port{"ddr3_port"};
    sc_signal<uint8_t> ddr3_wdata{"ddr3_wdata"};
    sc_signal<bool> ddr3_valid{"ddr3_valid"};

    explicit Platform(const sc_module_name &name);
    ~Platform() override;

    // Makes a core of the stimulus's build and seed, and loads the memories. The stimulus must outlive the
    // simulation. Returns the core, or null if that build is missing.
    engine *power_on(const stimulus *board, uint64_t origin_ps = 0);
    void power_off();

    // Puts the memories back as power_on() left them.
    void load_memories();

   private:
    void bind_cpu();
    void bind_memories();

    const stimulus *board_ = nullptr;
    uint64_t origin_ps_ = 0;

    Core core_{"core"};
    CpuBridge cpu_bridge_{"cpu_bridge"};
    SramBridge sram_bridge_{"sram_bridge"};
    Ddr3Bridge ddr3_bridge_{"ddr3_bridge"};
    Sram sram_{"sram"};
    Ddr3 ddr3_{"ddr3"};

    sc_signal<bool> cpu_strobe_, cpu_write_, ddr3_ready_, ddr3_rvalid_;
    sc_signal<uint32_t> cpu_address_;
    sc_signal<uint8_t> cpu_wdata_, cpu_rdata_;
    sc_signal<uint16_t> sram_rdata_;
    sc_signal<uint64_t> ddr3_rdata_low_, ddr3_rdata_high_;
};

}  // namespace wf16

#endif
