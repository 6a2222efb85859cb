#include "systemc/platform.h"

namespace wf16 {
namespace {

template <typename Signal, typename... Ports>
void join(Signal &signal, Ports &...ports) {
    (ports.bind(signal), ...);
}

}  // namespace

Platform::Platform(const sc_module_name &name) : sc_module{name} {
    join(clk, core_.clk, cpu_bridge_.clk, sram_bridge_.clk, ddr3_bridge_.clk);
    join(reset, core_.reset, cpu_bridge_.reset, sram_bridge_.reset, ddr3_bridge_.reset);
    join(pix_clk, core_.pix_clk);
    join(rest, core_.rest);
    join(video, core_.video);
    join(cut_pixels, core_.cut_pixels);
    bind_cpu();
    bind_memories();
}

Platform::~Platform() {
    power_off();
}

void Platform::bind_cpu() {
    cpu.bind(cpu_bridge_.socket);
    join(cpu_strobe_, core_.cpu_strobe, cpu_bridge_.strobe);
    join(cpu_write_, core_.cpu_write, cpu_bridge_.write);
    join(cpu_address_, core_.cpu_address, cpu_bridge_.address);
    join(cpu_wdata_, core_.cpu_wdata, cpu_bridge_.wdata);
    join(cpu_rdata_, core_.cpu_rdata, cpu_bridge_.rdata);
    join(status, core_.status, cpu_bridge_.status);
}

void Platform::bind_memories() {
    sram_bridge_.socket.bind(sram_.socket);
    join(sram_port, core_.sram, sram_bridge_.word);
    join(sram_rdata_, core_.sram_rdata, sram_bridge_.rdata);

    ddr3_bridge_.socket.bind(ddr3_.socket);
    join(ddr3_port, core_.ddr3, ddr3_bridge_.word);
    join(ddr3_wdata, core_.ddr3_wdata, ddr3_bridge_.wdata);
    join(ddr3_valid, core_.ddr3_valid);
    join(ddr3_ready_, core_.ddr3_ready, ddr3_bridge_.ready);
    join(ddr3_rvalid_, core_.ddr3_rvalid, ddr3_bridge_.rvalid);
    join(ddr3_rdata_low_, core_.ddr3_rdata_low, ddr3_bridge_.rdata_low);
    join(ddr3_rdata_high_, core_.ddr3_rdata_high, ddr3_bridge_.rdata_high);
}

engine *Platform::power_on(const stimulus *board, uint64_t origin_ps) {
    power_off();
    board_ = board;
    origin_ps_ = origin_ps;
    load_memories();
    core_.verilated = engine_new_fast(board);
    if (core_.verilated != nullptr) {
        *core_.verilated->pins.sram_slow = board->sram_ns * PS_PER_NS > CORE_CLOCK_PS;
    }
    return core_.verilated;
}

void Platform::power_off() {
    if (core_.verilated != nullptr) {
        core_.verilated->free(core_.verilated);
        core_.verilated = nullptr;
    }
}

void Platform::load_memories() {
    sram_.load(board_);
    ddr3_.load(board_, origin_ps_);
}

}  // namespace wf16

// SystemC's threads switch stacks, after which LeakSanitizer takes what the stacks hold for leaks.
extern "C" int __lsan_is_turned_off() {  // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
    return 1;
}
