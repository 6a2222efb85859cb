// The mouse pointer.
#include "internal.h"

enum { MOUSE_SIZE = 32 };

// The canvas column of the pointer's left edge.
static int left_edge(const uint16_t *global) {
    return wf16_signed16(wf16_word(global, WF16_GLOBAL_MOUSE_X) -
                         WF16_FIELD(global, WF16_GLOBAL_MOUSE_HOT, X));
}

// The row of the pointer's image that lies on the current row, or -1.
static int image_row(const wf16_core *core) {
    const uint16_t *global = wf16_block(core, WF16_GLOBAL_BASE);
    uint16_t v = (uint16_t)(core->row - wf16_word(global, WF16_GLOBAL_MOUSE_Y) +
                            WF16_FIELD(global, WF16_GLOBAL_MOUSE_HOT, Y));
    return WF16_FIELD(global, WF16_GLOBAL_MOUSE, ENABLE) && v < MOUSE_SIZE ? v : -1;
}

int wf16_mouse_texel(const wf16_core *core, int x) {
    int u = x - left_edge(wf16_block(core, WF16_GLOBAL_BASE));
    int v = image_row(core);
    if (v < 0 || u < 0 || u >= MOUSE_SIZE) {
        return 0;
    }
    // In a word, low byte first, the four texels from the left are nibbles 1, 0, 3 and 2.
    uint16_t word = wf16_block(core, WF16_MOUSE_IMAGE_BASE)[(v * MOUSE_SIZE + u) / 4];
    return word >> 4 * ((u & 3) ^ 1) & 15;
}

void wf16_draw_mouse(const wf16_core *core, uint32_t *pixels) {
    if (image_row(core) < 0) {
        return;
    }
    const uint16_t *global = wf16_block(core, WF16_GLOBAL_BASE);
    const uint16_t *colors = wf16_block(core, WF16_MOUSE_COLORS_BASE);
    if (!WF16_FIELD(global, WF16_GLOBAL_MOUSE, OWN)) {
        int first = 16 * WF16_FIELD(global, WF16_GLOBAL_MOUSE, BANK);
        colors = wf16_clut(core, WF16_FIELD(global, WF16_GLOBAL_MOUSE, CLUT)) + first;
    }
    int left = left_edge(global);
    for (int x = wf16_max(left, 0); x < wf16_min(left + MOUSE_SIZE, core->mode.columns); x++) {
        int texel = wf16_mouse_texel(core, x);
        if (texel != 0) {
            pixels[x] = wf16_rgb(colors[texel]) | (core->mode.full ? 0 : WF16_PIXEL_LOWRES);
        }
    }
}
