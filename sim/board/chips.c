#include "board/chips.h"

#include <string.h>

#include "memory/clocks.h"
#include "wf16_regs.h"

static const char *end_write(sram_chip *self) {
    const bool long_enough = self->pulse >= self->access_halves && 2 * self->set_up > self->access_halves;
    for (uint32_t lane = 0; lane < 2; lane++) {
        if ((self->lanes_n >> lane & 1) == 0) {
            self->bytes[2 * (size_t)self->address + lane] = (uint8_t)(self->data >> 8 * lane);
        }
    }
    self->pulse = self->set_up = 0;
    return long_enough ? NULL : "the SRAM's write pulse, or the set-up of its data, was too short";
}

// It turns its outputs off in half its access time, and gives the wrong word until all of that has passed.
const char *sram_chip_half_clock(sram_chip *self, const shell *pins) {
    const bool selected = *pins->sram_ce_n == 0;
    const bool writing = selected && *pins->sram_we_n == 0;
    const bool reading = selected && !writing && *pins->sram_oe_n == 0;
    const bool moved = *pins->sram_address != self->address;
    if ((writing || self->pulse != 0) && (moved || *pins->sram_lanes_n != self->lanes_n)) {
        return "the SRAM's address changed during a write";
    }
    if (*pins->sram_driven != 0 && (reading || self->releasing != 0)) {
        return "the board and the SRAM both drove the data pins";
    }
    const char *problem = !writing && self->pulse != 0 ? end_write(self) : NULL;
    if (writing) {
        self->pulse++;
        self->set_up = *pins->sram_driven == 0 ? 0 : *pins->sram_data == self->data ? self->set_up + 1 : 1;
        self->data = *pins->sram_data;
    }
    self->releasing = reading ? self->access_halves / 2 : self->releasing - (self->releasing != 0);
    self->steady = moved ? 1 : MIN(self->steady + 1, self->access_halves);
    self->address = *pins->sram_address;
    self->lanes_n = *pins->sram_lanes_n;

    uint16_t word = 0;
    memcpy(&word, self->bytes + 2 * (size_t)self->address, sizeof word);
    const int wrong_bits = (self->lanes_n & 1) * 0xFF | (self->lanes_n >> 1) * 0xFF00 |
                           (self->steady < self->access_halves) * 0xFFFF;
    *pins->sram_drives = reading;
    *pins->sram_out = (uint16_t)(word ^ wrong_bits);
    return problem;
}

// ---- DDR3

enum { MIG_WRITE, MIG_READ };

static void give_beat(mig_chip *self, const shell *pins, uint64_t clock) {
    const uint8_t *burst = self->second_beat_due ? NULL : ddr3_answer(&self->timing, clock);
    *pins->app_rd_valid = burst != NULL || self->second_beat_due;
    *pins->app_rd_end = self->second_beat_due;
    *pins->app_rd_data = self->second_beat;
    self->second_beat_due = burst != NULL;
    if (burst != NULL) {
        memcpy(pins->app_rd_data, burst, MIG_BEAT_BYTES);
        memcpy(&self->second_beat, burst + MIG_BEAT_BYTES, MIG_BEAT_BYTES);
    }
}

static const char *take_beat(mig_chip *self, const shell *pins) {
    const uint32_t beat = self->beats_written++;
    if (beat > 1 || *pins->app_wdf_end != beat) {
        return "a DDR3 write's data was not two beats with app_wdf_end on the second";
    }
    memcpy(self->write_data + beat * MIG_BEAT_BYTES, pins->app_wdf_data, MIG_BEAT_BYTES);
    self->write_mask =
        beat == 0 ? *pins->app_wdf_mask : self->write_mask | (uint32_t)*pins->app_wdf_mask << 8;
    return NULL;
}

static const char *take_command(mig_chip *self, const shell *pins, uint64_t clock) {
    const uint32_t address = *pins->app_addr * 2;
    if (address % DDR3_BURST_BYTES != 0 || address >= WF16_DDR3_SIZE || *pins->app_cmd > MIG_READ) {
        return "a DDR3 command was not a read or write of one aligned burst";
    }
    if (*pins->app_cmd == MIG_READ) {
        ddr3_read(&self->timing, clock, address / DDR3_BURST_BYTES);
        return NULL;
    }
    if (self->beats_written != 2) {
        return "a DDR3 write came before its data";
    }
    for (uint32_t byte = 0; byte < DDR3_BURST_BYTES; byte++) {
        if ((self->write_mask >> byte & 1) == 0) {
            self->timing.board->ddr3[address + byte] = self->write_data[byte];
        }
    }
    self->beats_written = 0;
    ddr3_write(&self->timing, clock, address / DDR3_BURST_BYTES);
    return NULL;
}

// Each ready signal is also low in one clock of eight, at random.
const char *mig_chip_clock(mig_chip *self, const shell *pins, uint64_t ps) {
    const uint64_t clock = ps / CORE_CLOCK_PS;
    const uint64_t noise = seeded_noise(self->timing.board->seed, self->cycles++);
    *pins->app_rdy = *pins->calibrated != 0 && noise % 8 != 0 && ddr3_ready(&self->timing, clock);
    *pins->app_wdf_rdy = *pins->calibrated != 0 && noise / 8 % 8 != 0;
    give_beat(self, pins, clock);
    const char *problem = *pins->app_wdf_wren != 0 && *pins->app_wdf_rdy != 0 ? take_beat(self, pins) : NULL;
    return problem == NULL && *pins->app_en != 0 && *pins->app_rdy != 0 ? take_command(self, pins, clock)
                                                                        : problem;
}

bool mig_chip_is_busy(const mig_chip *self, const shell *pins) {
    return ddr3_has_reads(&self->timing) || self->second_beat_due || *pins->app_en != 0 ||
           *pins->app_wdf_wren != 0;
}

// ---- Serial

enum { BIT_PS = 166667, FRAME_BITS = 10 };

static void send(uart_chip *self, const shell *pins) {
    const uint32_t frame = 1U << (FRAME_BITS - 1) | (uint32_t)self->to_board->data[self->sent] << 1;
    *pins->rx = frame >> self->send_ps / BIT_PS & 1;
    self->send_ps += CORE_CLOCK_PS;
    if (self->send_ps >= FRAME_BITS * BIT_PS) {
        self->send_ps -= FRAME_BITS * BIT_PS;
        if (++self->sent == self->to_board->len) {
            g_byte_array_set_size(self->to_board, 0);
            self->sent = 0;
        }
    }
}

// A byte with no stop bit is lost.
static void receive(uart_chip *self, const shell *pins) {
    self->receive_ps += CORE_CLOCK_PS;
    if (self->receive_ps < self->received_bits * BIT_PS + BIT_PS / 2) {
        return;
    }
    self->shifted = self->shifted >> 1 | (uint32_t)*pins->tx << 8;
    if (++self->received_bits == FRAME_BITS) {
        g_byte_array_append(self->from_board, (const uint8_t[]){(uint8_t)self->shifted}, *pins->tx);
        self->received_bits = 0;
    }
}

bool uart_chip_clock(uart_chip *self, const shell *pins) {
    if (self->to_board->len != 0) {
        send(self, pins);
    }
    if (self->received_bits != 0) {
        receive(self, pins);
    } else if (*pins->tx == 0) {
        self->received_bits = 1;
        self->receive_ps = 0;
    }
    return self->to_board->len != 0 || self->received_bits != 0;
}
