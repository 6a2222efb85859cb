// The parts that are wired to the board top's pins. Each function that returns text names a broken rule, or
// gives NULL.
#ifndef WF16_BOARD_CHIPS_H
#define WF16_BOARD_CHIPS_H

#include "board/shell.h"
#include "memory/ddr3.h"

// ---- The SRAM, seen twice in each core clock

typedef struct {
    uint8_t *bytes;
    uint32_t access_halves;  // its access time, in half clocks
    uint32_t address;
    uint32_t steady;     // half clocks for which the address has been
    uint32_t releasing;  // half clocks until its outputs are off
    uint32_t pulse;      // half clocks for which WE has been low
    uint32_t set_up;     // half clocks for which the data to write has been steady
    uint16_t data;
    uint8_t lanes_n;
} sram_chip;

const char *sram_chip_half_clock(sram_chip *self, const shell *pins);

// ---- The user port of the DDR3 controller

enum { MIG_CLOCK_PS = 6000, MIG_BEAT_BYTES = 8 };

typedef struct {
    ddr3 timing;
    uint64_t cycles;
    uint32_t beats_written;
    uint8_t write_data[DDR3_BURST_BYTES];
    uint32_t write_mask;
    bool second_beat_due;
    uint64_t second_beat;
} mig_chip;

// Sets the port's inputs for the edge at `ps`, and takes what that edge transfers.
const char *mig_chip_clock(mig_chip *self, const shell *pins, uint64_t ps);
bool mig_chip_is_busy(const mig_chip *self, const shell *pins);

// ---- The USB serial adapter, at 6,000,000 baud

typedef struct {
    GByteArray *to_board;
    guint sent;  // bytes of those
    GByteArray *from_board;
    uint32_t send_ps;  // into the byte under way
    uint32_t receive_ps;
    uint32_t received_bits;  // 0 between bytes
    uint32_t shifted;
} uart_chip;

// Once for each core clock. Returns whether either line is in use.
bool uart_chip_clock(uart_chip *self, const shell *pins);

#endif
