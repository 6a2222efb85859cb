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
        .last_recolored = UINT8_MAX,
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

void wf16_drop_by_priority(wf16_texels *found, int x, const wf16_layer *layer) {
    uint32_t lift = wf16_word(layer->registers, WF16_LAYER_LIFT);
    uint32_t chosen = (lift & ~1U) | (lift & 1U) << NIBBLE_TEXELS;
    const bool draws_lifted = layer->priority == WF16_PRIORITY_LIFTED;
    for (int i = x; i < x + WF16_SPAN; i++) {
        bool lifted = ((found->kind[i] & WF16_MAY_LIFT) != 0) & in_set(chosen, found->texel[i]);
        found->kind[i] = (uint8_t)(found->kind[i] * (lifted == draws_lifted));
    }
}

static void drop_direct(uint8_t *restrict kind, const uint16_t *restrict words, uint16_t empty_bits) {
    for (int i = 0; i < WF16_SPAN; i++) {
        kind[i] = (words[i] & empty_bits) == empty_bits ? 0 : kind[i];
    }
}

static void drop_indexed(uint8_t *restrict kind, const uint8_t *restrict texels, uint16_t empty) {
    if (empty == 1) {
        for (int i = 0; i < WF16_SPAN; i++) {
            kind[i] = texels[i] == 0 ? 0 : kind[i];
        }
        return;
    }
    for (int i = 0; i < WF16_SPAN; i++) {
        kind[i] = (uint8_t)(kind[i] * !in_set(empty, texels[i]));
    }
}

void wf16_drop_empty(wf16_texels *found, int x, const wf16_style *style) {
    if (style->empty == 0) {
        return;
    }
    if (style->format == WF16_FORMAT_4444) {
        drop_direct(found->kind + x, found->direct + x, WF16_PUT(WF16_CLEAR, WF16_COLOR_T));
    } else if (style->format == WF16_FORMAT_5551) {
        drop_direct(found->kind + x, found->direct + x, WF16_PUT(1, WF16_COLOR5_EMPTY));
    } else {
        drop_indexed(found->kind + x, found->texel + x, style->empty);
    }
}

static void look_up_clut(const uint16_t *restrict clut, const uint8_t *restrict texels,
                         const uint8_t *restrict offsets, uint8_t last_recolored, wf16_inks *restrict inks) {
    for (int i = 0; i < WF16_SPAN; i++) {
        uint8_t offset = offsets[i];
        inks->entry[i] = (uint8_t)(texels[i] + (texels[i] <= last_recolored ? offset : 0));
    }
    for (int i = 0; i < WF16_SPAN; i++) {
        inks->color[i] = clut[inks->entry[i]];
    }
}

// Splits colour words into colour and transparency. An empty pixel gets transparency 15.
static void make_inks(wf16_style style, const uint8_t *restrict kind, wf16_inks *restrict inks) {
    const bool is_555 = style.format == WF16_FORMAT_5551;
    const uint8_t own = is_555 ? 0 : style.own;
    const uint16_t color_mask = is_555 ? UINT16_MAX : WF16_444_MASK;
    const uint16_t mark = is_555 ? WF16_IS_555 : 0;
    const uint8_t level = style.blend == WF16_BLEND_THRESHOLD ? style.level : WF16_CLEAR;
    const uint8_t kept = style.blend == WF16_BLEND_THRESHOLD ? 0 : WF16_CLEAR;
    for (int i = 0; i < WF16_SPAN; i++) {
        uint8_t t = ((uint8_t)(inks->color[i] >> WF16_COLOR_T_SHIFT) & own) | style.forced;
        inks->transparency[i] = ((t > level) | (kind[i] == 0)) ? WF16_CLEAR : t & kept;
        inks->color[i] = (inks->color[i] & color_mask) | mark;
    }
}

void wf16_paint(wf16_drawing *drawing, int x, const wf16_style *style) {
    wf16_texels *found = &drawing->found;
    wf16_inks inks;
    wf16_trace_reached(drawing, x, found->kind + x, WF16_EMPTY);
    wf16_drop_empty(found, x, style);
    if (style->format > WF16_FORMAT_8BPP) {
        memcpy(inks.color, found->direct + x, sizeof inks.color);
    } else {
        look_up_clut(wf16_clut(drawing->core, style->clut), found->texel + x, found->offset + x,
                     style->last_recolored, &inks);
    }
    make_inks(*style, found->kind + x, &inks);
    wf16_blend(drawing, x, style, &inks);
    if (wf16_traces(drawing, x)) {
        wf16_trace_color(drawing, style, &inks);
    }
}
