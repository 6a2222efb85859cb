// Notes what happens to one pixel as its row is drawn.
#include "draw.h"

wf16_step *wf16_trace_step(wf16_drawing *drawing) {
    return &drawing->trace->steps[drawing->trace->count - 1];
}

wf16_step *wf16_trace_begin(wf16_drawing *drawing, const wf16_layer *layer) {
    const int x = drawing->trace_x;
    wf16_step *step = &drawing->trace->steps[drawing->trace->count++];
    *step = (wf16_step){.slot = layer->slot,
                        .type = layer->type,
                        .outcome = x >= layer->left && x < layer->right ? WF16_NO_TEXEL : WF16_CLIPPED,
                        .sprite = -1,
                        .z = -1,
                        .source_x = -1,
                        .source_y = -1,
                        .tile = -1,
                        .entry_pointer = -1,
                        .texel_pointer = -1,
                        .texel_bits = -1,
                        .texel = -1,
                        .clut = -1,
                        .clut_entry = -1,
                        .color = -1,
                        .transparency = -1,
                        .blend = -1};
    wf16_describe_pixel(drawing, step);
    if (step->state == WF16_OPAQUE) {
        step->outcome = WF16_COVERED;
    }
    return step;
}

wf16_step *wf16_trace_source(wf16_drawing *drawing, int low, wf16_run run, uint32_t source_y) {
    wf16_step *step = wf16_trace_step(drawing);
    step->source_x = (int)run.source + (drawing->trace_x >> low) - (run.first >> low);
    step->source_y = (int)source_y;
    return step;
}

void wf16_trace_entry(wf16_drawing *drawing, const wf16_pointer *table, uint32_t address) {
    wf16_trace_step(drawing)->entry_pointer = (address & table->mask) | table->flag;
}

// `texels` is NULL for a texel that is in no memory.
void wf16_trace_texel(wf16_drawing *drawing, const wf16_pointer *texels, uint32_t bits, uint32_t bit) {
    const int x = drawing->trace_x;
    if (drawing->found.kind[x] == 0) {
        return;
    }
    wf16_step *step = wf16_trace_step(drawing);
    step->texel = bits > 8 ? drawing->found.direct[x] : drawing->found.texel[x];
    step->texel_bits = (int)bits;
    if (texels != NULL) {
        uint32_t address = bit >> 3 & texels->mask;
        step->texel_pointer = (bits > 8 ? address & ~1U : address) | texels->flag;
    }
}

void wf16_trace_color(wf16_drawing *drawing, const wf16_style *style, const wf16_inks *inks) {
    const int i = drawing->trace_x % WF16_SPAN;
    if (drawing->found.kind[drawing->trace_x] == 0) {
        return;
    }
    wf16_step *step = wf16_trace_step(drawing);
    if (style->format <= WF16_FORMAT_8BPP) {
        step->clut = style->clut;
        step->clut_entry = inks->entry[i];
    }
    step->color = wf16_ink_rgb(inks, i);
    step->transparency = inks->transparency[i];
    step->blend = style->blend;
    step->outcome = step->transparency == WF16_CLEAR ? WF16_EMPTY : WF16_DRAWN;
    wf16_describe_pixel(drawing, step);
}
