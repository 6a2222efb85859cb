// Fills memory with art, a page at a time and only where a scene reads it.
#include "random/builder.h"

uint32_t art_resolve(const stimulus *scene, uint32_t pointer, uint32_t offset) {
    if (scene->board == BOARD_K2 && (pointer & WF16_IN_DDR3) != 0) {
        return WF16_IN_DDR3 | (pointer + offset) % WF16_DDR3_SIZE;
    }
    return (pointer + offset) % WF16_SRAM_SIZE;
}

uint8_t *art_byte(const stimulus *scene, uint32_t pointer) {
    return (pointer & WF16_IN_DDR3) != 0 ? scene->ddr3 + (pointer ^ WF16_IN_DDR3) : scene->sram + pointer;
}

static gpointer page_key(uint32_t pointer) {
    return GUINT_TO_POINTER(pointer / ART_PAGE + 1);
}

bool art_has(const builder *self, uint32_t pointer) {
    return g_hash_table_contains(self->pages, page_key(pointer));
}

// Noise, of which only the bits in `mask` are kept in each pair of words.
static void fill_noise(dice *d, uint8_t *page, uint32_t mask) {
    for (int at = 0; at < ART_PAGE; at += 4) {
        uint32_t bits = (uint32_t)dice_roll(d) & mask;
        for (int i = 0; i < 4; i++) {
            page[at + i] = (uint8_t)(bits >> 8 * i);
        }
    }
}

// Clears about `share` percent of a page, in stretches of up to `longest` cells.
static void punch_holes(dice *d, uint8_t *page, int share, int cell_bits, int longest) {
    const int cells = 8 * ART_PAGE / cell_bits;
    for (int cell = 0; cell < cells;) {
        int length = dice_between(d, 1, longest);
        int end = MIN(cell + length, cells);
        bool clear = dice_chance(d, share);
        for (int bit = cell * cell_bits; clear && bit < end * cell_bits; bit += 4) {
            page[bit / 8] &= bit % 8 == 0 ? 0x0F : 0xF0;
        }
        cell = end;
    }
}

static void fill_rle(dice *d, uint8_t *page, int clear_share) {
    const int longest = DICE_PICK(d, 1, 3, 8, 30, 128);
    const int literal_share = DICE_PICK(d, 0, 30, 50, 100);
    for (int at = 0; at < ART_PAGE;) {
        int length = dice_between(d, 1, longest);
        bool literal = dice_chance(d, literal_share);
        page[at++] = (uint8_t)(literal << 7 | length % 128);
        for (int left = literal ? length : 1; left > 0 && at < ART_PAGE; left--) {
            page[at++] = dice_chance(d, clear_share) ? 0 : (uint8_t)dice_roll(d);
        }
    }
}

bool art_fill(builder *self, uint32_t pointer, art_kind kind) {
    if (!g_hash_table_add(self->pages, page_key(pointer))) {
        return false;
    }
    uint8_t *page = art_byte(self->scene, pointer - pointer % ART_PAGE);
    dice page_dice = dice_for(self->art_seed, pointer / ART_PAGE);
    dice *d = &page_dice;
    if (dice_chance(d, 10)) {
        fill_noise(d, page, UINT32_MAX);
    } else if (kind == ART_RLE) {
        fill_rle(d, page, self->clear_share);
    } else if (kind == ART_TEXELS) {
        fill_noise(d, page, UINT32_MAX);
        int cell_bits = DICE_PICK(d, 4, 8, 8, 16);
        punch_holes(d, page, self->clear_share, cell_bits, DICE_PICK(d, 2, 8, 40));
    } else {
        // Few tiles or textures, so that the cache hits; in either word, since a table may start at either.
        uint32_t mask = (uint32_t)(kind == ART_MAP ? DICE_PICK(d, 0xFFFF, 0xFC1F, 0xFC03, 0xEC07, 0x8003)
                                                   : DICE_PICK(d, 0xFFFF, 0x03FF, 0x00FF, 0x0303, 0x001F));
        fill_noise(d, page, mask << 16 | mask);
        punch_holes(d, page, DICE_PICK(d, 0, 10, 40), 16, 4);
    }
    return true;
}
