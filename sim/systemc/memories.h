// The two memories, as TLM-2.0 targets. They annotate their delays and never wait.
#ifndef WF16_SYSTEMC_MEMORIES_H
#define WF16_SYSTEMC_MEMORIES_H

#include <array>
#include <unordered_map>

#include "systemc/library.h"

namespace wf16 {

// An ignorable extension: for how long after a transaction began the target left its command waiting.
struct Acceptance : tlm::tlm_extension<Acceptance> {
    sc_time delay;

    tlm_extension_base *clone() const override {
        return new Acceptance{*this};
    }
    void copy_from(const tlm_extension_base &other) override {
        delay = static_cast<const Acceptance &>(other).delay;
    }
};

// Bytes that start as an image. A page is copied when it is first touched, so the image never changes.
class Pages {
   public:
    void load(const uint8_t *image, uint64_t size) {
        image_ = image;
        size_ = image != nullptr ? size : 0;
        pages_.clear();
    }

    bool transfer(Payload &payload) {
        if (!check_range(payload, size_)) {
            return false;
        }
        uint8_t *data = payload.get_data_ptr();
        for (unsigned i = 0; i < payload.get_data_length(); i++) {
            if (is_byte_enabled(payload, i)) {
                uint8_t &stored = at(address_of_byte(payload, i));
                (payload.is_write() ? stored : data[i]) = payload.is_write() ? data[i] : stored;
            }
        }
        return true;
    }

   private:
    static constexpr size_t kPageBytes = 1024;

    uint8_t &at(uint64_t address) {
        const auto [page, is_new] = pages_.try_emplace(address / kPageBytes);
        if (is_new) {
            std::copy_n(image_ + address - address % kPageBytes, kPageBytes, page->second.begin());
        }
        return page->second[address % kPageBytes];
    }

    const uint8_t *image_ = nullptr;
    uint64_t size_ = 0;
    std::unordered_map<uint64_t, std::array<uint8_t, kPageBytes>> pages_;
};

struct Sram : sc_module {
    tlm_utils::simple_target_socket<Sram, 16> socket{"socket"};

    explicit Sram(const sc_module_name &name) : sc_module{name} {
        socket.register_b_transport(this, &Sram::transport);
    }

    void load(const stimulus *board) {
        bytes_.load(board->sram, WF16_SRAM_SIZE);
        access_time_ = picoseconds(uint64_t{board->sram_ns} * PS_PER_NS);
    }

   private:
    void transport(Payload &payload, sc_time &delay) {
        bytes_.transfer(payload);
        delay += access_time_;
    }

    Pages bytes_;
    sc_time access_time_;
};

// A transaction is one burst, and is timed by memory/ddr3.h.
struct Ddr3 : sc_module {
    tlm_utils::simple_target_socket<Ddr3, 128> socket{"socket"};

    explicit Ddr3(const sc_module_name &name) : sc_module{name} {
        socket.register_b_transport(this, &Ddr3::transport);
    }

    // The chip's own time, by which it refreshes, is 0 at `origin_ps`.
    void load(const stimulus *board, uint64_t origin_ps) {
        bytes_.load(board->ddr3, WF16_DDR3_SIZE);
        ddr3_init(&chip_, board);
        origin_ps_ = origin_ps;
        answered_until_ = 0;
    }

   private:
    // Lets the chip give every answer that is due before a clock.
    void catch_up(uint64_t clock) {
        for (; answered_until_ < clock && ddr3_has_reads(&chip_); answered_until_++) {
            ddr3_answer(&chip_, answered_until_);
        }
        answered_until_ = std::max(answered_until_, clock);
    }

    void transport(Payload &payload, sc_time &delay) {
        if (!bytes_.transfer(payload)) {
            return;
        }
        const uint64_t now = now_ps() - origin_ps_;
        uint64_t clock = clock_from(now + delay.value());
        for (catch_up(clock); !ddr3_ready(&chip_, clock); catch_up(clock)) {
            clock++;
        }
        catch_up(clock + 1);
        if (auto *acceptance = payload.get_extension<Acceptance>()) {
            acceptance->delay = picoseconds(clock * CORE_CLOCK_PS - now) - delay;
        }
        const auto burst = static_cast<uint32_t>(payload.get_address() / DDR3_BURST_BYTES);
        if (payload.is_write()) {
            ddr3_write(&chip_, clock, burst);
        } else {
            ddr3_read(&chip_, clock, burst);
            clock = chip_.replies[(chip_.reads_taken - 1) % DDR3_REPLY_RING].clock;
        }
        delay = picoseconds(clock * CORE_CLOCK_PS - now);
    }

    Pages bytes_;
    ddr3 chip_{};
    uint64_t origin_ps_ = 0;
    uint64_t answered_until_ = 0;
};

}  // namespace wf16

#endif
