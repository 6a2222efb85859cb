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
    wf16_describe_pixel(drawing, x, step);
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

void wf16_trace_texel(wf16_drawing *drawing, const wf16_pointer *texels, int format,
                      const wf16_window *window) {
    const int i = drawing->trace_x - window->x;
    if (window->kind[i] == 0) {
        return;
    }
    wf16_step *step = wf16_trace_step(drawing);
    step->texel = window->texel[i];
    step->texel_bits = (int)wf16_texel_bits(format);
    if ((window->kind[i] & WF16_IS_ZERO) == 0) {
        uint32_t address = drawing->bit[drawing->trace_x] >> 3 & texels->mask;
        step->texel_pointer = (format > WF16_FORMAT_8BPP ? address & ~1U : address) | texels->flag;
    }
}

void wf16_trace_color(wf16_drawing *drawing, const wf16_style *style, const wf16_window *window) {
    const int i = drawing->trace_x - window->x;
    if (window->kind[i] == 0) {
        return;
    }
    wf16_step *step = wf16_trace_step(drawing);
    if (style->format <= WF16_FORMAT_8BPP) {
        step->clut = style->clut;
        step->clut_entry = window->entry[i];
    }
    step->color = window->color[0][i] << 16 | window->color[1][i] << 8 | window->color[2][i];
    step->transparency = window->transparency[i];
    step->blend = style->blend;
    step->outcome = step->transparency == WF16_CLEAR ? WF16_EMPTY : WF16_DRAWN;
    wf16_describe_pixel(drawing, drawing->trace_x, step);
}
