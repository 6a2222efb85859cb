// What the parts of the core share: the committed registers, and the steps that an edge or a row sets off.
#ifndef WF16_INTERNAL_H
#define WF16_INTERNAL_H

#include "cache.h"
#include "wf16.h"
#include "wf16_regs.h"

static inline int wf16_min(int a, int b) {
    return a < b ? a : b;
}

static inline int wf16_max(int a, int b) {
    return a > b ? a : b;
}

// The low 16 bits as a signed number.
static inline int wf16_signed16(int value) {
    return (int)(((uint32_t)value & 0xFFFFU) ^ 0x8000U) - 0x8000;
}

// The committed registers of the block at byte offset `base`.
static inline const uint16_t *wf16_block(const wf16_core *core, int base) {
    return &core->committed[base / 2];
}

static inline const uint16_t *wf16_layer_block(const wf16_core *core, int slot) {
    return wf16_block(core, WF16_LAYER_BASE + slot * WF16_LAYER_SPAN);
}

static inline const uint16_t *wf16_clut(const wf16_core *core, int number) {
    return wf16_block(core, WF16_CLUT_BASE + number * WF16_CLUT_SPAN);
}

static inline uint16_t wf16_word(const uint16_t *block, int offset) {
    return block[offset / 2];
}

// A _LO register and the _HI register after it.
static inline uint32_t wf16_long(const uint16_t *block, int offset) {
    return wf16_word(block, offset) | (uint32_t)wf16_word(block, offset + 2) << 16;
}

// A field of a word, and of a register in a block: WF16_FIELD(layer, WF16_LAYER_CTRL, TYPE).
#define WF16_BITS(word, field) ((int)(((uint32_t)(word) >> field##_SHIFT) & field##_MASK))
#define WF16_FIELD(block, reg, field) WF16_BITS(wf16_word(block, reg), reg##_##field)

// A CLUT entry as 0xRRGGBB.
static inline uint32_t wf16_rgb(uint16_t color) {
    return 17U * (uint32_t)(WF16_BITS(color, WF16_COLOR_R) << 16 | WF16_BITS(color, WF16_COLOR_G) << 8 |
                            WF16_BITS(color, WF16_COLOR_B));
}

// registers.c
void wf16_commit(wf16_core *core);

// raster.c
void wf16_run_raster(wf16_core *core, const wf16_memory *memory, wf16_stream *stream);

// mouse.c
int wf16_mouse_texel(const wf16_core *core, int x);
void wf16_draw_mouse(const wf16_core *core, uint32_t *pixels);

// measure.c
void wf16_arm(wf16_core *core, uint16_t frames);
void wf16_measure_edge(wf16_core *core, bool frame_begins);
void wf16_measure_row(wf16_core *core, const wf16_requests *requests);
void wf16_measure_line(wf16_core *core, const uint32_t *pixels);

#endif
