// Between the core's pins and TLM-2.0. The core acts as the clock rises, and these answer as it falls.
// The core clock rises at whole multiples of its period.
#ifndef WF16_SYSTEMC_BRIDGES_H
#define WF16_SYSTEMC_BRIDGES_H

#include <deque>
#include <utility>

#include "systemc/memories.h"

namespace wf16 {

inline uint64_t next_clock() {
    return now_ps() / CORE_CLOCK_PS + 1;
}

struct Bridge : sc_module {
    sc_in<bool> clk, reset;

    explicit Bridge(const sc_module_name &name) : sc_module{name} {}
};

// Each byte of a transaction is one cycle of the CPU's bus. A caller must be a thread, and the only one.
struct CpuBridge : Bridge {
    tlm_utils::simple_target_socket<CpuBridge> socket{"socket"};
    sc_core::sc_out<bool> strobe, write;
    sc_core::sc_out<uint32_t> address;
    sc_core::sc_out<uint8_t> wdata;
    sc_in<uint8_t> status, rdata;

    explicit CpuBridge(const sc_module_name &name) : Bridge{name} {
        socket.register_b_transport(this, &CpuBridge::transport);
        // The pins have this one driver, whichever thread calls.
        SC_METHOD(drive);
        sensitive << changed_;
        dont_initialize();
    }

   private:
    SC_HAS_PROCESS(CpuBridge);
    static constexpr uint32_t kAddresses = 1U << 24;
    // The seventh clock after a strobe is the first that may sample the next.
    static constexpr uint64_t kSpacingPs = 13 * CORE_CLOCK_PS / 2;

    struct Cycle {
        bool strobe, write;
        uint32_t address;
        uint8_t wdata;
    };

    void drive() {
        strobe = cycle_.strobe;
        write = cycle_.write;
        address = cycle_.address;
        wdata = cycle_.wdata;
    }

    void put(Cycle cycle) {
        cycle_ = cycle;
        changed_.notify();
    }

    // Returns false if reset came first.
    bool access(bool writes, uint32_t at, uint8_t &data) {
        if (now_ps() < free_at_) {
            wait(picoseconds(free_at_ - now_ps()));
        }
        put({true, writes, at, data});
        wait(clk.posedge_event());
        free_at_ = now_ps() + kSpacingPs;
        // The bus is only good with the strobe.
        put({false, !writes, at ^ (kAddresses - 1), static_cast<uint8_t>(~data)});
        do {
            wait(clk.negedge_event());
        } while (!reset && (status & STATUS_READY) == 0);
        data = writes ? data : rdata.read();
        return !reset;
    }

    void transport(Payload &payload, sc_time &delay) {
        if (delay != sc_core::SC_ZERO_TIME) {
            wait(std::exchange(delay, sc_core::SC_ZERO_TIME));
        }
        bool good = check_range(payload, kAddresses);
        for (unsigned i = 0; good && i < payload.get_data_length(); i++) {
            if (is_byte_enabled(payload, i) &&
                !access(payload.is_write(), static_cast<uint32_t>(address_of_byte(payload, i)),
                        payload.get_data_ptr()[i])) {
                payload.set_response_status(tlm::TLM_GENERIC_ERROR_RESPONSE);
                good = false;
            }
        }
    }

    Cycle cycle_{};
    sc_core::sc_event changed_;
    uint64_t free_at_ = 0;
};

// What the memories' bridges share: one unit's transaction, which begins at a clock.
template <unsigned kBytes>
struct MemoryBridge : Bridge {
    tlm_utils::simple_initiator_socket<MemoryBridge, 8 * kBytes> socket{"socket"};
    sc_in<uint64_t> word;

    using Bridge::Bridge;

   protected:
    using Unit = std::array<uint8_t, kBytes>;

    // Returns when it ends. A read has every lane.
    uint64_t transact(uint64_t begins_ps, bool write, uint64_t unit, uint64_t lanes, Unit &data) {
        Unit enables;
        for (unsigned lane = 0; lane < kBytes; lane++) {
            enables[lane] = !write || (lanes >> lane & 1) != 0 ? TLM_BYTE_ENABLED : TLM_BYTE_DISABLED;
        }
        prepare(payload_, write, unit * kBytes, data.data(), kBytes);
        payload_.set_byte_enable_ptr(enables.data());
        payload_.set_byte_enable_length(kBytes);
        sc_time delay = picoseconds(begins_ps - now_ps());
        socket->b_transport(payload_, delay);
        return now_ps() + delay.value();
    }

    Payload payload_;
};

// Data is good only at the clock at which the access ends, and only in the lanes that are enabled.
struct SramBridge : MemoryBridge<2> {
    sc_core::sc_out<uint16_t> rdata;

    SC_HAS_PROCESS(SramBridge);
    explicit SramBridge(const sc_module_name &name) : MemoryBridge{name} {
        SC_THREAD(run);
        sensitive << clk.neg();
    }

   private:
    void begin(uint64_t command) {
        const bool write = (command >> SRAM_WRITE_SHIFT & 1) != 0;
        const uint64_t lanes = command >> SRAM_LANES_SHIFT;
        Unit data = {static_cast<uint8_t>(command >> SRAM_WDATA_SHIFT),
                     static_cast<uint8_t>(command >> (SRAM_WDATA_SHIFT + 8))};
        const uint64_t began = now_ps();
        const uint64_t took =
            transact(began, write, command >> PORT_ADDRESS_SHIFT & 0xFFFFF, lanes, data) - began;
        ends_at_ = began / CORE_CLOCK_PS + clock_from(took);
        const unsigned driven = write ? 0 : ((lanes & 1) != 0 ? 0x00FF : 0) | ((lanes & 2) != 0 ? 0xFF00 : 0);
        answer_ = static_cast<uint16_t>((data[0] | unsigned{data[1]} << 8) ^ ~driven);
    }

    void run() {
        for (;;) {
            wait();
            if (!reset && (word & PORT_START) != 0) {
                begin(word);
            }
            rdata = next_clock() == ends_at_ ? answer_ : static_cast<uint16_t>(~answer_);
        }
    }

    uint64_t ends_at_ = 0;
    uint16_t answer_ = 0;
};

// Holds `ready` low until the target accepts a command, and gives each burst when its read ends.
struct Ddr3Bridge : MemoryBridge<DDR3_BURST_BYTES> {
    sc_in<uint8_t> wdata;
    sc_core::sc_out<bool> ready, rvalid;
    sc_core::sc_out<uint64_t> rdata_low, rdata_high;

    SC_HAS_PROCESS(Ddr3Bridge);
    explicit Ddr3Bridge(const sc_module_name &name) : MemoryBridge{name} {
        payload_.set_extension(new Acceptance);
        SC_THREAD(run);
        sensitive << clk.neg();
    }

   private:
    struct Reply {
        uint64_t clock;
        Unit data;
    };

    void begin(uint64_t command) {
        const bool write = (command >> DDR3_WRITE_SHIFT & 1) != 0;
        const uint64_t offered = next_clock();
        Unit data;
        data.fill(wdata);
        sc_time &held = payload_.get_extension<Acceptance>()->delay;
        held = sc_core::SC_ZERO_TIME;
        const uint64_t ends =
            transact(offered * CORE_CLOCK_PS, write, command >> PORT_ADDRESS_SHIFT & 0x7FFFFF,
                     command >> DDR3_LANES_SHIFT, data);
        taken_at_ = offered + clock_from(held.value());
        if (!write) {
            replies_.push_back({std::max(clock_from(ends), taken_at_ + 1), data});
        }
    }

    static uint64_t half_of(const Unit &data, size_t half) {
        uint64_t value = 0;
        memcpy(&value, &data[half * sizeof value], sizeof value);
        return GUINT64_FROM_LE(value);
    }

    // A burst turns to its complement once it has been sampled.
    void answer() {
        const bool due = !replies_.empty() && replies_.front().clock <= next_clock();
        if (due) {
            rdata_low = half_of(replies_.front().data, 0);
            rdata_high = half_of(replies_.front().data, 1);
            replies_.pop_front();
        } else if (rvalid.read()) {
            rdata_low = ~rdata_low.read();
            rdata_high = ~rdata_high.read();
        }
        rvalid = due;
    }

    void run() {
        for (;;) {
            wait();
            if (reset) {
                replies_.clear();
                taken_at_ = 0;
            } else if ((word & PORT_START) != 0) {
                begin(word);
            }
            ready = taken_at_ <= next_clock();
            answer();
        }
    }

    uint64_t taken_at_ = 0;
    std::deque<Reply> replies_;
};

}  // namespace wf16

#endif
