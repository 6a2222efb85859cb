#include "vectors/vector.h"

#include "wf16_regs.h"

bool register_draws(uint32_t word) {
    const uint32_t offset = 2 * word;
    return offset - WF16_CONTROL_BASE >= WF16_CONTROL_SPAN &&
           (offset < WF16_METER_BASE || offset >= WF16_MOUSE_COLORS_BASE);
}

static uint32_t word_at(const stimulus *memories, uint32_t pointer, uint32_t offset) {
    const bool ddr3 = (pointer & WF16_IN_DDR3) != 0 && memories->ddr3 != NULL;
    const uint32_t address = (pointer + offset) & ((ddr3 ? WF16_DDR3_SIZE : WF16_SRAM_SIZE) - 2U);
    const uint8_t *bytes = (ddr3 ? memories->ddr3 : memories->sram) + address;
    return bytes[0] | (uint32_t)bytes[1] << 8;
}

uint32_t raster_list_pointer(const register_image *registers) {
    return registers->words[WF16_GLOBAL_RASTER_LO / 2] | (uint32_t)registers->words[WF16_GLOBAL_RASTER_HI / 2]
                                                             << 16;
}

void raster_list_writes(const stimulus *memories, const register_image *registers, uint32_t entries,
                        uint32_t last_row, bool written[VECTOR_WORDS]) {
    if (WF16_GET(registers->words[WF16_GLOBAL_RASTER / 2], WF16_GLOBAL_RASTER_ENABLE) == 0) {
        return;
    }
    const uint32_t list = raster_list_pointer(registers);
    for (uint32_t at = 0; at < entries * RASTER_ENTRY_BYTES && word_at(memories, list, at) <= last_row;
         at += RASTER_ENTRY_BYTES) {
        written[word_at(memories, list, at + 2) / 2 % VECTOR_WORDS] = true;
    }
}

void vector_add_frame(stimulus *replay, uint32_t frame, const register_image *before,
                      const register_image *registers) {
    bool disturbed[VECTOR_WORDS] = {false};
    if (before != NULL) {
        raster_list_writes(replay, before, RASTER_WRITES_IN_ROW * WF16_MAX_HEIGHT, WF16_MAX_HEIGHT,
                           disturbed);
    }
    const bus_access when = {.timing = ACCESS_BEFORE_FRAME, .frame = frame};
    for (uint32_t word = 0; word < VECTOR_WORDS; word++) {
        const uint16_t value = registers->words[word];
        if ((disturbed[word] || value != (before != NULL ? before->words[word] : 0)) &&
            register_draws(word)) {
            stimulus_write_register(replay, when, 2 * word, value);
        }
    }
}
