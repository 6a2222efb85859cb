// The front-to-back state machine and its arithmetic.
#include "draw.h"

enum { FULL_LIGHT = 1020, FIFTEENTH = 4369, BYTE_TO_WORD = 257 };

// (x * f + 32768) >> 16, from the two halves of the product so that it stays in 16-bit lanes.
static uint16_t scale(uint16_t x, uint16_t f) {
    uint16_t high = (uint16_t)((uint32_t)x * f >> 16);
    uint16_t low = (uint16_t)((uint32_t)x * f);
    return (uint16_t)(high + (low >> 15));
}

static uint16_t through(uint16_t light, uint8_t channel) {
    return scale(light, (uint16_t)(BYTE_TO_WORD * channel));
}

static uint8_t channel_of(uint32_t rgb, int channel) {
    return (uint8_t)(rgb >> 8 * (WF16_CHANNELS - 1 - channel));
}

void wf16_clear_stacks(wf16_drawing *drawing, uint32_t backdrop) {
    memset(drawing->open, 0xFF, sizeof drawing->open);
    for (int window = 0; window < drawing->columns / WF16_SPAN; window++) {
        wf16_stack *stack = &drawing->stacks[window];
        for (int channel = 0; channel < WF16_CHANNELS; channel++) {
            memset(stack->base[channel], channel_of(backdrop, channel), WF16_SPAN);
        }
        memset(stack->drawn, 0, WF16_SPAN);
        stack->translucent = false;
    }
}

static void begin_translucency(wf16_stack *stack) {
    stack->translucent = true;
    memset(stack->c, 0, sizeof stack->c);
    for (int channel = 0; channel < WF16_CHANNELS; channel++) {
        for (int i = 0; i < WF16_SPAN; i++) {
            stack->t[channel][i] = FULL_LIGHT;
        }
    }
}

// `opacity` is in fifteenths, and 0 leaves a pixel as it is.
static void blend_translucent(wf16_stack *restrict stack, int mode, const wf16_window *restrict window,
                              const uint8_t *restrict opacity) {
    const uint16_t adds_p = mode == WF16_BLEND_DIM || mode == WF16_BLEND_GEL ? 0 : UINT16_MAX;
    const uint16_t loses_p = mode == WF16_BLEND_BRIGHTEN ? UINT16_MAX : 0;
    const uint16_t regains_p = mode == WF16_BLEND_GEL ? UINT16_MAX : 0;
    for (int channel = 0; channel < WF16_CHANNELS; channel++) {
        for (int i = 0; i < WF16_SPAN; i++) {
            uint16_t t = stack->t[channel][i];
            uint16_t w = scale(t, (uint16_t)(FIFTEENTH * opacity[i]));
            uint16_t p = through(w, window->color[channel][i]);
            stack->c[channel][i] = (uint16_t)(stack->c[channel][i] + (p & adds_p));
            stack->t[channel][i] = (uint16_t)(t - (w & ~loses_p) - (p & loses_p) + (p & regains_p));
        }
    }
}

static void blend_window(wf16_stack *restrict stack, uint8_t *restrict open, wf16_style style,
                         const wf16_window *restrict window) {
    const uint8_t may_close = style.blend == WF16_BLEND_BRIGHTEN || style.blend == WF16_BLEND_GEL ? 0 : 0xFF;
    const uint8_t colored = style.blend == WF16_BLEND_DIM ? 0 : 0xFF;
    const uint8_t mark = 1 + style.lowres;
    uint8_t opacity[WF16_SPAN];
    uint8_t translucent = 0;
    for (int i = 0; i < WF16_SPAN; i++) {
        uint8_t t = window->transparency[i];
        uint8_t opaque = t == 0 ? may_close : 0;
        open[i] &= (uint8_t)~opaque;
        stack->drawn[i] |= ((stack->drawn[i] == 0) & (t != WF16_CLEAR)) ? mark : 0;
        for (int channel = 0; channel < WF16_CHANNELS; channel++) {
            uint8_t color = window->color[channel][i] & colored;
            stack->base[channel][i] ^= (stack->base[channel][i] ^ color) & opaque;
        }
        opacity[i] = (uint8_t)((t ^ WF16_CLEAR) & ~opaque);
        translucent |= opacity[i];
    }
    if (translucent != 0) {
        if (!stack->translucent) {
            begin_translucency(stack);
        }
        blend_translucent(stack, style.blend, window, opacity);
    }
}

void wf16_blend(wf16_drawing *drawing, const wf16_style *style, const wf16_window *window) {
    blend_window(&drawing->stacks[window->x / WF16_SPAN], drawing->open + window->x, *style, window);
}

static void resolve_window(const wf16_stack *restrict stack, uint8_t all_lowres, uint32_t *restrict pixels) {
    uint8_t result[WF16_CHANNELS][WF16_SPAN];
    memcpy(result, stack->base, sizeof result);
    for (int channel = 0; stack->translucent && channel < WF16_CHANNELS; channel++) {
        for (int i = 0; i < WF16_SPAN; i++) {
            uint16_t behind = through(stack->t[channel][i], stack->base[channel][i]);
            result[channel][i] = (uint8_t)((uint16_t)(stack->c[channel][i] + behind + 2) >> 2);
        }
    }
    for (int i = 0; i < WF16_SPAN; i++) {
        uint8_t lowres = stack->drawn[i] >> 1 | all_lowres;
        uint16_t high = (uint16_t)(lowres << 8 | result[0][i]);
        uint16_t low = (uint16_t)(result[1][i] << 8 | result[2][i]);
        pixels[i] = (uint32_t)high << 16 | low;
    }
}

void wf16_resolve(const wf16_drawing *drawing, uint32_t *pixels) {
    for (int x = 0; x < drawing->columns; x += WF16_SPAN) {
        resolve_window(&drawing->stacks[x / WF16_SPAN], !drawing->core->mode.full, pixels + x);
    }
}

void wf16_describe_pixel(const wf16_drawing *drawing, int x, wf16_step *step) {
    const wf16_stack *stack = &drawing->stacks[x / WF16_SPAN];
    const int i = x % WF16_SPAN;
    const bool opaque = drawing->open[x] == 0;
    step->state = stack->drawn[i] != 0 ? WF16_TRANSPARENT : WF16_UNINITIALIZED;
    step->state = opaque ? WF16_OPAQUE : step->state;
    step->depth = drawing->has_depth ? (int)(drawing->depths[x / 16] >> 4 * (x % 16) & 15U) : 0;
    for (int channel = 0; channel < WF16_CHANNELS; channel++) {
        uint16_t c = stack->translucent ? stack->c[channel][i] : 0;
        uint16_t t = stack->translucent ? stack->t[channel][i] : FULL_LIGHT;
        step->c[channel] = opaque ? (uint16_t)(c + through(t, stack->base[channel][i])) : c;
        step->t[channel] = opaque ? 0 : t;
    }
}
