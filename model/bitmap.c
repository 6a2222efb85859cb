// Bitmap layers.
#include "fetch.h"

void wf16_fetch_bitmap(wf16_drawing *drawing, const wf16_layer *layer) {
    uint32_t source_y = 0;
    if (!wf16_source_row(layer, 0, &source_y)) {
        return;
    }
    uint32_t bits = wf16_texel_bits(layer->style.format);
    uint32_t row = layer->texels.address + source_y * wf16_word(layer->registers, WF16_LAYER_PITCH);
    const wf16_fetcher fetcher = wf16_fetcher_of(drawing, layer, layer->style.format);
    wf16_walk walk = wf16_walk_begin(layer, 0);
    wf16_run run;
    while (wf16_walk_next(&walk, &run)) {
        wf16_strip strip = {.bit = 8 * row + run.source * bits, .stride = bits, .kind = WF16_HAS_TEXEL};
        wf16_fetch_strip(drawing, &fetcher, drawing->open, run, strip);
        if (wf16_in_run(run, drawing->trace_x)) {
            wf16_trace_source(drawing, layer->low, run, source_y);
        }
    }
}
