// From texels to colours and transparencies.
#include "draw.h"

enum { NIBBLE_TEXELS = 16 };

wf16_style wf16_style_of(const uint16_t *layer_registers) {
    const uint16_t blend = wf16_word(layer_registers, WF16_LAYER_BLEND);
    int mode = WF16_BITS(blend, WF16_LAYER_BLEND_MODE);
    bool override = WF16_BITS(blend, WF16_LAYER_BLEND_OVERRIDE);
    return (wf16_style){
        .clut = WF16_FIELD(layer_registers, WF16_LAYER_CTRL, CLUT),
        .empty = !WF16_FIELD(layer_registers, WF16_LAYER_CTRL, LAST),
        .recolored = 256,
        .own = !override && WF16_BITS(blend, WF16_LAYER_BLEND_PALETTE) ? WF16_CLEAR : 0,
        .forced = override ? (uint8_t)WF16_BITS(blend, WF16_LAYER_BLEND_TRANSPARENCY) : 0,
        .blend = mode > WF16_BLEND_THRESHOLD ? WF16_BLEND_AVERAGE : mode,
        .level = (uint8_t)WF16_BITS(blend, WF16_LAYER_BLEND_LEVEL),
    };
}

// Bit 16 of the set stands for every texel from 16 up.
static bool in_set(uint32_t set, uint16_t texel) {
    return (set >> wf16_min(texel, NIBBLE_TEXELS) & 1U) != 0;
}

void wf16_drop_by_priority(const wf16_layer *layer, wf16_window *window) {
    uint32_t lift = wf16_word(layer->registers, WF16_LAYER_LIFT);
    uint32_t chosen = (lift & ~1U) | (lift & 1U) << NIBBLE_TEXELS;
    const bool draws_lifted = layer->priority == WF16_PRIORITY_LIFTED;
    for (int i = 0; i < WF16_SPAN; i++) {
        bool lifted = ((window->kind[i] & WF16_MAY_LIFT) != 0) & in_set(chosen, window->texel[i]);
        window->kind[i] = (uint8_t)(window->kind[i] * (lifted == draws_lifted));
    }
}

// Drops the texels whose bits under `mask` equal `value`.
static void drop_matching(wf16_window *window, uint16_t mask, uint16_t value) {
    for (int i = 0; i < WF16_SPAN; i++) {
        window->kind[i] = (window->texel[i] & mask) == value ? 0 : window->kind[i];
    }
}

void wf16_drop_empty(const wf16_style *style, wf16_window *window) {
    const uint16_t empty = style->empty;
    if (empty == 1 && style->format > WF16_FORMAT_8BPP) {
        uint16_t bits = style->format == WF16_FORMAT_4444 ? WF16_CLEAR << WF16_COLOR_T_SHIFT
                                                          : 1U << WF16_COLOR5_EMPTY_SHIFT;
        drop_matching(window, bits, bits);
    } else if (empty == 1) {
        drop_matching(window, UINT16_MAX, 0);
    } else if (empty != 0) {
        for (int i = 0; i < WF16_SPAN; i++) {
            window->kind[i] = (uint8_t)(window->kind[i] * !in_set(empty, window->texel[i]));
        }
    }
}

static void look_up_clut(const uint16_t *restrict clut, const uint8_t *restrict offsets, uint16_t recolored,
                         wf16_window *restrict window, uint16_t *restrict words) {
    for (int i = 0; i < WF16_SPAN; i++) {
        uint8_t offset = offsets[i];
        window->entry[i] = (uint8_t)(window->texel[i] + (window->texel[i] < recolored ? offset : 0));
    }
    for (int i = 0; i < WF16_SPAN; i++) {
        words[i] = clut[window->entry[i]];
    }
}

static void split_4444(const uint16_t *restrict words, wf16_window *restrict window) {
    for (int i = 0; i < WF16_SPAN; i++) {
        uint8_t low = (uint8_t)words[i];
        uint8_t high = (uint8_t)(words[i] >> 8);
        window->color[0][i] = (uint8_t)((high & 15U) * 17);
        window->color[1][i] = (uint8_t)((low >> 4) * 17);
        window->color[2][i] = (uint8_t)((low & 15U) * 17);
        window->transparency[i] = high >> 4;
    }
}

static uint8_t widen5(int channel) {
    return (uint8_t)(channel << 3 | channel >> 2);
}

static void split_5551(const uint16_t *restrict words, wf16_window *restrict window) {
    for (int i = 0; i < WF16_SPAN; i++) {
        window->color[0][i] = widen5(WF16_BITS(words[i], WF16_COLOR5_R));
        window->color[1][i] = widen5(WF16_BITS(words[i], WF16_COLOR5_G));
        window->color[2][i] = widen5(WF16_BITS(words[i], WF16_COLOR5_B));
        window->transparency[i] = 0;
    }
}

static void settle_transparency(wf16_style style, wf16_window *window) {
    const uint8_t level = style.blend == WF16_BLEND_THRESHOLD ? style.level : WF16_CLEAR;
    const uint8_t kept = style.blend == WF16_BLEND_THRESHOLD ? 0 : WF16_CLEAR;
    for (int i = 0; i < WF16_SPAN; i++) {
        uint8_t t = (window->transparency[i] & style.own) | style.forced;
        window->transparency[i] = ((t > level) | (window->kind[i] == 0)) ? WF16_CLEAR : t & kept;
    }
}

void wf16_color_window(const wf16_drawing *drawing, const wf16_style *style, wf16_window *window) {
    uint16_t words[WF16_SPAN];
    if (style->format > WF16_FORMAT_8BPP) {
        memcpy(words, window->texel, sizeof words);
    } else {
        look_up_clut(wf16_clut(drawing->core, style->clut), drawing->offset + window->x, style->recolored,
                     window, words);
    }
    if (style->format == WF16_FORMAT_5551) {
        split_5551(words, window);
    } else {
        split_4444(words, window);
    }
    settle_transparency(*style, window);
}
