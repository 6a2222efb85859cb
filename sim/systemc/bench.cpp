// The platform as an engine. The harness says when each clock rises, and its CPU becomes a TLM initiator.
// The platform's memories answer the core. What the checker would have answered goes nowhere, so a
// difference between the two fails the run.
#include "systemc/platform.h"

namespace wf16 {
namespace {

class Bench : public sc_module, public engine {
   public:
    SC_HAS_PROCESS(Bench);
    explicit Bench(const sc_module_name &name) : sc_module{name}, engine{} {
        platform_.clk(clk_);
        platform_.pix_clk(pix_clk_);
        platform_.reset(reset_);
        cpu_.bind(platform_.cpu);
        SC_METHOD(pulse);
        sensitive << edge_ << clk_.posedge_event() << pix_clk_.posedge_event();
        dont_initialize();
        SC_THREAD(run_cpu);
        offer_pins();
        core_clock = [](engine *self, uint64_t ps) { of(self).run_core_clock(ps); };
        pixel_clock = [](engine *self, uint64_t ps) { of(self).run_pixel_clock(ps); };
        enable_assertions = [](engine *self, bool on) {
            of(self).core_->enable_assertions(of(self).core_, on);
        };
        failed_assertion = [](const engine *self) {
            const engine *core = static_cast<const Bench *>(self)->core_;
            return core->failed_assertion(core);
        };
        free = [](engine *self) { of(self).platform_.power_off(); };
    }

    // SystemC's time never goes back, so each run starts where the last one ended.
    bool power_on(const stimulus *board) {
        origin_ps_ = (next_clock() + 1) * CORE_CLOCK_PS;
        core_ = platform_.power_on(board, origin_ps_);
        return core_ != nullptr;
    }

   private:
    static Bench &of(engine *self) {
        return *static_cast<Bench *>(self);
    }

    void offer_pins() {
        pins.reset = &in_.reset;
        pins.cpu_strobe = &in_.cpu_strobe;
        pins.cpu_write = &in_.cpu_write;
        pins.cpu_address = &in_.cpu_address;
        pins.cpu_wdata = &in_.cpu_wdata;
        pins.sram_slow = &unused_.sram_slow;
        pins.sram_rdata = &unused_.sram_rdata;
        pins.ddr3_ready = &unused_.ddr3_ready;
        pins.ddr3_rvalid = &unused_.ddr3_rvalid;
        pins.ddr3_rdata = unused_.ddr3_rdata;
        pins.rest = &rest_;
        pins.ddr3_valid = &ddr3_valid_;
        pins.cpu_rdata = &cpu_data_;
        pins.video = &platform_.video.read();
        pins.status = &platform_.status.read();
        pins.cut_pixels = &platform_.cut_pixels.read();
        pins.sram = &platform_.sram_port.read();
        pins.ddr3 = &platform_.ddr3_port.read();
        pins.ddr3_wdata = &platform_.ddr3_wdata.read();
    }

    // A clock is high for one delta cycle, since the other may rise a picosecond later.
    void pulse() {
        rising_->write(!rising_->read());
    }

    void run_cpu() {
        Payload payload;
        for (;;) {
            wait(access_);
            cpu_data_ = in_.cpu_wdata;
            prepare(payload, in_.cpu_write != 0, in_.cpu_address, &cpu_data_, 1);
            sc_time delay;
            cpu_->b_transport(payload, delay);
        }
    }

    // Nothing runs by itself, so the kernel returns once the edge has had all its effects.
    void run_edge(sc_signal<bool> &clock, uint64_t ps) {
        if ((in_.reset != 0) != reset_.read()) {
            reset_ = in_.reset != 0;
            platform_.load_memories();
        }
        rising_ = &clock;
        edge_.notify(picoseconds(origin_ps_ + ps - now_ps()));
        sc_core::sc_start();
        rest_ = platform_.rest.read();
    }

    void run_pixel_clock(uint64_t ps) {
        run_edge(pix_clk_, ps);
    }

    void run_core_clock(uint64_t ps) {
        if (in_.cpu_strobe != 0) {
            access_.notify(sc_core::SC_ZERO_TIME);
        }
        run_edge(clk_, ps);
        ddr3_valid_ = platform_.ddr3_valid.read();
    }

    Platform platform_{"platform"};
    tlm_utils::simple_initiator_socket<Bench> cpu_{"cpu"};
    sc_signal<bool> clk_{"clk"}, pix_clk_{"pix_clk"}, reset_{"reset"};
    sc_signal<bool> *rising_ = nullptr;
    sc_core::sc_event edge_, access_;
    engine *core_ = nullptr;
    uint64_t origin_ps_ = 0;

    struct {
        uint8_t reset, cpu_strobe, cpu_write, cpu_wdata;
        uint32_t cpu_address;
    } in_{};
    struct {
        uint8_t sram_slow, ddr3_ready, ddr3_rvalid;
        uint16_t sram_rdata;
        uint32_t ddr3_rdata[4];
    } unused_{};
    uint8_t rest_ = 0, ddr3_valid_ = 0, cpu_data_ = 0;
};

}  // namespace
}  // namespace wf16

// SystemC builds one design in a process, so every run uses the same bench.
engine *engine_new_systemc(const stimulus *board) {
    static auto *bench = new wf16::Bench{"bench"};
    return bench->power_on(board) ? bench : nullptr;
}

// The library refers to this, but the command has a main() of its own.
int sc_main(int /*argc*/, char * /*argv*/[]) {
    return EXIT_FAILURE;
}
