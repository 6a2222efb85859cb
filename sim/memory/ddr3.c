#include "memory/ddr3.h"

#include <string.h>

#include "memory/clocks.h"

// The MT41J64M16-125's timings in ps, rounded up to whole cycles as the controller must.
#define CYCLES_OF(ps) (((ps) + T_CK - 1) / T_CK * T_CK)
enum {
    T_CK = 3000,
    T_RCD = CYCLES_OF(13750),
    T_RP = CYCLES_OF(13750),
    T_RAS = CYCLES_OF(35000),
    T_RC = CYCLES_OF(48750),
    T_RRD = CYCLES_OF(7500),
    T_FAW = CYCLES_OF(40000),
    T_RTP = CYCLES_OF(7500),
    T_WTR = CYCLES_OF(7500),
    T_WR = CYCLES_OF(15000),
    T_RFC = CYCLES_OF(110000),
    T_REFI = 7800000,
    T_CCD = 4 * T_CK,
    T_WRITE_DATA = (5 + 4) * T_CK,  // from a write command to the end of its burst
    T_READ_TO_WRITE = T_CCD + 2 * T_CK,
};

enum { BURSTS_IN_ROW = 2048 / DDR3_BURST_BYTES, ROWS_IN_BANK = 8192 };

void ddr3_init(ddr3 *self, const stimulus *board) {
    *self = (ddr3){.board = board, .next_refresh = T_REFI};
}

bool ddr3_ready(const ddr3 *self, uint64_t clock) {
    return self->reads_taken - self->reads_answered < DDR3_MAX_READS &&
           self->issued[self->command_count % DDR3_COMMAND_QUEUE] <= clock * CORE_CLOCK_PS;
}

bool ddr3_is_refreshing(uint64_t ps) {
    return ps % T_REFI < T_RP + T_RFC;
}

// Closes every bank for the last refresh that was due by `now`. Any before it ended long ago.
static void refresh(ddr3 *self, uint64_t now) {
    if (now < self->next_refresh) {
        return;
    }
    const uint64_t due = now - now % T_REFI;
    uint64_t start = due;
    for (const ddr3_bank *bank = self->banks; bank < self->banks + DDR3_BANKS; bank++) {
        start = MAX(start, bank->may_precharge);
    }
    for (ddr3_bank *bank = self->banks; bank < self->banks + DDR3_BANKS; bank++) {
        bank->open = false;
        bank->may_activate = start + T_RP + T_RFC;
    }
    self->next_refresh = due + T_REFI;
}

// Returns when the row can be read or written.
static uint64_t open_row(ddr3 *self, ddr3_bank *bank, uint32_t row, uint64_t now) {
    uint64_t at = bank->open ? MAX(now, bank->may_precharge) + T_RP : now;
    uint64_t *fourth_last = &self->activations[self->activation_count % DDR3_ACTIVATE_WINDOW];
    const uint64_t last = self->activations[(self->activation_count - 1) % DDR3_ACTIVATE_WINDOW];
    at = MAX(at, bank->may_activate);
    at = MAX(at, last + T_RRD);
    at = MAX(at, *fourth_last + T_FAW);
    *fourth_last = at;
    self->activation_count++;
    *bank = (ddr3_bank){.open = true, .row = row, .may_activate = at + T_RC, .may_precharge = at + T_RAS};
    return at + T_RCD;
}

// Returns when the command reaches the chip. Commands keep their order, but a row may open early.
static uint64_t issue(ddr3 *self, uint64_t clock, uint32_t burst, bool write) {
    const uint32_t page = burst / BURSTS_IN_ROW;
    const bool bank_first = self->board->ddr3_map == DDR3_BANK_ROW_COLUMN;
    ddr3_bank *bank = &self->banks[bank_first ? page / ROWS_IN_BANK : page % DDR3_BANKS];
    const uint32_t row = bank_first ? page % ROWS_IN_BANK : page / DDR3_BANKS;

    const uint64_t now = clock * CORE_CLOCK_PS;
    uint64_t at = MAX(now, write ? self->may_write : self->may_read);
    refresh(self, at);
    if (bank->open && bank->row == row) {
        self->counts.row_hits++;
    } else {
        const uint64_t opened = open_row(self, bank, row, now);
        at = MAX(at, opened);
        self->counts.row_misses++;
    }
    const uint64_t done = at + (write ? T_WRITE_DATA + T_WR : T_RTP);
    bank->may_precharge = MAX(bank->may_precharge, done);
    self->may_read = at + (write ? T_WRITE_DATA + T_WTR : T_CCD);
    self->may_write = at + (write ? T_CCD : T_READ_TO_WRITE);
    self->issued[self->command_count++ % DDR3_COMMAND_QUEUE] = at;
    return at;
}

void ddr3_read(ddr3 *self, uint64_t clock, uint32_t burst) {
    const stimulus *board = self->board;
    const uint64_t spread = (uint64_t)(board->ddr3_max_ns - board->ddr3_min_ns) + 1;
    const uint64_t noise = seeded_noise(board->seed, self->command_count) >> 32;
    const uint64_t latency = (board->ddr3_min_ns + (noise * spread >> 32)) * PS_PER_NS;

    ddr3_reply *reply = &self->replies[self->reads_taken++ % DDR3_REPLY_RING];
    reply->clock = clock_from(issue(self, clock, burst, false) + latency);
    memcpy(reply->data, board->ddr3 + (size_t)burst * DDR3_BURST_BYTES, DDR3_BURST_BYTES);
}

void ddr3_write(ddr3 *self, uint64_t clock, uint32_t burst) {
    issue(self, clock, burst, true);
}
