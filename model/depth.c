// Depth layers, and the test that hides sprites behind them, 16 pixels to a word.
#include "draw.h"

enum { NIBBLES = 16 };

// Subtracting whole nibbles would borrow from the neighbour. So only the low three bits are subtracted,
// under a guard bit, and the guard decides just where the top bits are equal. All 16 levels survive.
uint64_t wf16_depth_mask(uint64_t depths, unsigned z) {
    const uint64_t ones = UINT64_C(0x1111111111111111);
    const uint64_t tops = 8 * ones;
    uint64_t zs = z * ones;
    uint64_t low_not_above = (zs | tops) - (depths & ~tops);
    uint64_t not_above = ((zs & ~depths) | (~(zs ^ depths) & low_not_above)) & tops;
    return (not_above >> 3) * 15;
}

void wf16_set_depths(wf16_drawing *drawing, int x) {
    for (int from = x; from < x + WF16_SPAN; from += NIBBLES) {
        uint64_t depths = 0;
        for (int i = 0; i < NIBBLES; i++) {
            uint64_t mask = (uint64_t)(drawing->found.kind[from + i] & WF16_HAS_TEXEL) * 15;
            depths |= (drawing->found.texel[from + i] & mask) << 4 * i;
        }
        drawing->depths[from / NIBBLES] = depths;
    }
    drawing->has_depth = true;
}

void wf16_hide_behind_depths(const wf16_drawing *drawing, int x, unsigned z, uint8_t *wanted) {
    for (int from = 0; from < WF16_SPAN; from += NIBBLES) {
        uint64_t visible = wf16_depth_mask(drawing->depths[(x + from) / NIBBLES], z);
        for (int i = 0; i < NIBBLES; i++) {
            wanted[from + i] &= (uint8_t)(visible >> 4 * i & 15U);
        }
    }
}
