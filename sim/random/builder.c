// Writes and choices that every part of the generator shares.
#include "random/builder.h"

void builder_write(builder *self, int offset, int value) {
    stimulus_write_register(self->scene, self->when, (uint32_t)offset, (uint16_t)value);
    self->written[offset / 2] = (uint16_t)value;
}

void builder_write_block(builder *self, int base, const register_block *block, int bytes) {
    for (int offset = 0; offset < bytes; offset += 2) {
        uint16_t value = BLOCK_WORD(block, offset);
        uint16_t at = (uint16_t)(base + offset);
        if (value != self->written[at / 2]) {
            builder_write(self, at, value);
        }
        if (value != 0 || offset < 8) {
            g_array_append_val(self->live, at);
        }
    }
}

void builder_access(builder *self, uint32_t address, bool write, uint8_t value) {
    bus_access access = self->when;
    access.address = address;
    access.write = write;
    access.value = write ? value : 0;
    g_array_append_val(self->scene->accesses, access);
}

uint32_t builder_pointer(builder *self) {
    dice *d = &self->dice;
    bool ddr3 = dice_chance(d, self->ddr3_share);
    int size = ddr3 && self->scene->board == BOARD_K2 ? WF16_DDR3_SIZE : WF16_SRAM_SIZE;
    uint32_t address = (uint32_t)dice_below(d, size);
    if (dice_chance(d, 20)) {
        // Just below a carry: the end of the memory, or any other power of two.
        int carry = dice_chance(d, 60) ? size : size >> dice_below(d, 12);
        address = (uint32_t)(carry - 1 - dice_scaled(d, 12)) % (uint32_t)size;
    }
    if (dice_chance(d, 40)) {
        address &= ~15U;
    }
    if (dice_chance(d, 15)) {
        address |= (uint32_t)dice_roll(d) & ~WF16_IN_DDR3 & ~((uint32_t)size - 1);
    }
    return address | (ddr3 ? WF16_IN_DDR3 : 0);
}

void builder_set_long(register_block *block, int offset, uint32_t value) {
    BLOCK_WORD(block, offset) = (uint16_t)value;
    BLOCK_WORD(block, offset + 2) = (uint16_t)(value >> 16);
}

int builder_clut(builder *self) {
    int clut = self->cluts[dice_below(&self->dice, 2)];
    return clut >= 0 ? clut : dice_below(&self->dice, WF16_CLUT_COUNT);
}

int builder_column(builder *self) {
    dice *d = &self->dice;
    switch (dice_below(d, 6)) {
        case 0:
            return dice_near(d, DICE_PICK(d, 0, self->mode.columns), 2);
        case 1:
            return dice_near(d, 32 * dice_below(d, self->mode.columns / 32), 2);
        case 2:
            return dice_below(d, self->mode.columns);
        default:
            return self->busy_column + dice_between(d, -24, 24);
    }
}

int builder_row(builder *self) {
    return self->first_row + dice_below(&self->dice, self->band_rows);
}
