#include "random/blocks.h"

#include "random/builder.h"

static void find_blocks(GArray *pointers, const uint8_t *memory, uint32_t size, uint32_t flag) {
    static const uint8_t zeros[ART_PAGE];
    for (uint32_t page = 0; page < size; page += ART_PAGE) {
        if (memcmp(memory + page, zeros, ART_PAGE) == 0) {
            continue;
        }
        for (uint32_t at = page; at < page + ART_PAGE; at += BLOCK_BYTES) {
            uint32_t pointer = at | flag;
            if (memcmp(memory + at, zeros, BLOCK_BYTES) != 0) {
                g_array_append_val(pointers, pointer);
            }
        }
    }
}

GArray *blocks_in_use(const stimulus *scene) {
    GArray *pointers = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    find_blocks(pointers, scene->sram, WF16_SRAM_SIZE, 0);
    if (scene->ddr3 != NULL) {
        find_blocks(pointers, scene->ddr3, WF16_DDR3_SIZE, WF16_IN_DDR3);
    }
    return pointers;
}

bool blocks_is_word_write(const GArray *accesses, guint i) {
    if (i + 1 >= accesses->len) {
        return false;
    }
    const bus_access *low = &g_array_index(accesses, bus_access, i);
    const bus_access *high = low + 1;
    return low->write && high->write && low->address - WF16_REGISTERS < WF16_REGISTERS_SIZE &&
           low->address % 2 == 0 && high->address == low->address + 1 && low->timing == high->timing &&
           low->frame == high->frame && low->row == high->row && low->clock == high->clock;
}
