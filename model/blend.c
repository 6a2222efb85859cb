// The front-to-back state machine and its arithmetic.
#include "draw.h"

enum { FULL_LIGHT = 1020, FIFTEENTH = 4369, BYTE_TO_WORD = 257 };

// (x * f + 32768) >> 16, from the two halves of the product so that it stays in 16-bit lanes.
static uint16_t scale(uint16_t x, uint16_t f) {
    uint16_t high = (uint16_t)((uint32_t)x * f >> 16);
    uint16_t low = (uint16_t)((uint32_t)x * f);
    return (uint16_t)(high + (low >> 15));
}

// A window's channels, each as the factor 257 c.
typedef struct {
    uint16_t factor[WF16_CHANNELS][WF16_SPAN];
} channels;

static uint16_t factor_of_5(int channel) {
    return (uint16_t)((channel << 3 | channel >> 2) * BYTE_TO_WORD);
}

static void split(const uint16_t *restrict colors, bool has_555, channels *restrict out) {
    for (int i = 0; i < WF16_SPAN; i++) {
        out->factor[0][i] = (uint16_t)(FIFTEENTH * (colors[i] >> WF16_COLOR_R_SHIFT & 15));
        out->factor[1][i] = (uint16_t)(FIFTEENTH * (colors[i] >> WF16_COLOR_G_SHIFT & 15));
        out->factor[2][i] = (uint16_t)(FIFTEENTH * (colors[i] >> WF16_COLOR_B_SHIFT & 15));
    }
    for (int channel = 0; has_555 && channel < WF16_CHANNELS; channel++) {
        for (int i = 0; i < WF16_SPAN; i++) {
            uint16_t wide = factor_of_5(colors[i] >> (WF16_COLOR5_R_SHIFT - 5 * channel) & 31);
            out->factor[channel][i] = colors[i] >= WF16_IS_555 ? wide : out->factor[channel][i];
        }
    }
}

int wf16_ink_rgb(const wf16_inks *inks, int i) {
    channels ink;
    split(inks->color, true, &ink);
    return (ink.factor[0][i] >> 8) << 16 | (ink.factor[1][i] >> 8) << 8 | ink.factor[2][i] >> 8;
}

void wf16_clear_stacks(wf16_drawing *drawing, uint16_t backdrop) {
    memset(drawing->open, 0xFF, sizeof drawing->open);
    for (int window = 0; window < drawing->columns / WF16_SPAN; window++) {
        wf16_stack *stack = &drawing->stacks[window];
        for (int i = 0; i < WF16_SPAN; i++) {
            stack->base[i] = backdrop & WF16_444_MASK;
            stack->drawn[i] = 0;
        }
        stack->has_555 = false;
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
static void blend_translucent(wf16_stack *restrict stack, int mode, const channels *restrict ink,
                              const uint8_t *restrict opacity) {
    const uint16_t inverts = mode == WF16_BLEND_GEL ? UINT16_MAX : 0;
    const uint16_t adds_product = mode == WF16_BLEND_DIM || mode == WF16_BLEND_GEL ? 0 : UINT16_MAX;
    const uint16_t loses_product = mode == WF16_BLEND_BRIGHTEN || mode == WF16_BLEND_GEL ? UINT16_MAX : 0;
    for (int channel = 0; channel < WF16_CHANNELS; channel++) {
        for (int i = 0; i < WF16_SPAN; i++) {
            uint16_t t = stack->t[channel][i];
            uint16_t w = scale(t, (uint16_t)(FIFTEENTH * opacity[i]));
            uint16_t product = scale(w, ink->factor[channel][i] ^ inverts);  // p, or q for gel
            stack->c[channel][i] = (uint16_t)(stack->c[channel][i] + (product & adds_product));
            stack->t[channel][i] = (uint16_t)(t - (w ^ ((w ^ product) & loses_product)));
        }
    }
}

// Draws the opaque pixels, and gives the opacity of the translucent ones.
static void cover(wf16_stack *restrict stack, uint8_t *restrict open, wf16_style style,
                  const wf16_inks *restrict inks, uint8_t *restrict opacity) {
    const uint8_t may_close = style.blend == WF16_BLEND_BRIGHTEN || style.blend == WF16_BLEND_GEL ? 0 : 0xFF;
    const uint16_t colored = style.blend == WF16_BLEND_DIM ? 0 : UINT16_MAX;
    const uint8_t mark = 1 + style.lowres;
    for (int i = 0; i < WF16_SPAN; i++) {
        uint8_t t = inks->transparency[i];
        uint8_t opaque = t == 0 ? may_close : 0;
        open[i] &= (uint8_t)~opaque;
        stack->drawn[i] |= ((stack->drawn[i] == 0) & (t != WF16_CLEAR)) ? mark : 0;
        stack->base[i] ^= (stack->base[i] ^ (inks->color[i] & colored)) & (uint16_t)(opaque * BYTE_TO_WORD);
        opacity[i] = (uint8_t)((t ^ WF16_CLEAR) & ~opaque);
    }
}

void wf16_blend(wf16_drawing *drawing, int x, const wf16_style *style, const wf16_inks *inks) {
    wf16_stack *stack = &drawing->stacks[x / WF16_SPAN];
    const bool is_555 = style->format == WF16_FORMAT_5551;
    uint8_t opacity[WF16_SPAN];
    stack->has_555 |= is_555;
    cover(stack, drawing->open + x, *style, inks, opacity);
    if (!wf16_any(opacity)) {
        return;
    }
    if (!stack->translucent) {
        begin_translucency(stack);
    }
    channels ink;
    split(inks->color, is_555, &ink);
    blend_translucent(stack, style->blend, &ink, opacity);
}

static void resolve_window(const wf16_stack *restrict stack, uint8_t all_lowres, uint32_t *restrict pixels) {
    // Only the low byte of each of these counts.
    channels result;
    split(stack->base, stack->has_555, &result);
    for (int channel = 0; stack->translucent && channel < WF16_CHANNELS; channel++) {
        for (int i = 0; i < WF16_SPAN; i++) {
            uint16_t behind = scale(stack->t[channel][i], result.factor[channel][i]);
            result.factor[channel][i] = (uint16_t)(stack->c[channel][i] + behind + 2) >> 2;
        }
    }
    for (int i = 0; i < WF16_SPAN; i++) {
        uint8_t lowres = stack->drawn[i] >> 1 | all_lowres;
        uint16_t high = (uint16_t)(lowres << 8 | (result.factor[0][i] & 0xFF));
        uint16_t low = (uint16_t)(result.factor[1][i] << 8 | (result.factor[2][i] & 0xFF));
        pixels[i] = (uint32_t)high << 16 | low;
    }
}

void wf16_resolve(const wf16_drawing *drawing, uint32_t *pixels) {
    for (int x = 0; x < drawing->columns; x += WF16_SPAN) {
        resolve_window(&drawing->stacks[x / WF16_SPAN], !drawing->core->mode.full, pixels + x);
    }
}

void wf16_describe_pixel(const wf16_drawing *drawing, wf16_step *step) {
    const int x = drawing->trace_x;
    const int i = x % WF16_SPAN;
    const wf16_stack *stack = &drawing->stacks[x / WF16_SPAN];
    const bool opaque = drawing->open[x] == 0;
    step->state = stack->drawn[i] != 0 ? WF16_TRANSPARENT : WF16_UNINITIALIZED;
    step->state = opaque ? WF16_OPAQUE : step->state;
    step->depth = drawing->has_depth ? (int)(drawing->depths[x / 16] >> 4 * (x % 16) & 15U) : 0;
    channels base;
    split(stack->base, stack->has_555, &base);
    for (int channel = 0; channel < WF16_CHANNELS; channel++) {
        uint16_t c = stack->translucent ? stack->c[channel][i] : 0;
        uint16_t t = stack->translucent ? stack->t[channel][i] : FULL_LIGHT;
        step->c[channel] = opaque ? (uint16_t)(c + scale(t, base.factor[channel][i])) : c;
        step->t[channel] = opaque ? 0 : t;
    }
}
