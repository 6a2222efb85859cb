// Column layers: a texture column for each source column, scaled to its height about the horizon.
#include <stdlib.h>

#include "fetch.h"

enum { TEXTURE_ROWS = 64, ENTRY_BYTES = 4 };

// The texture row at `distance` rows below the horizon, or -1.
static int texture_row(int height, int distance, uint32_t start) {
    if (height == 0 || abs(distance) > height >> 1) {
        return -1;
    }
    int step = ((TEXTURE_ROWS - 1) * 65536 + height - 1) / height;
    return (int)((start + (uint32_t)((distance + (height >> 1)) * step)) >> 16) % TEXTURE_ROWS;
}

static void fetch_column(wf16_drawing *drawing, const wf16_fetcher *fetcher, const wf16_layer *layer,
                         wf16_run column, int distance) {
    uint32_t address = layer->table.address + column.source * ENTRY_BYTES;
    int texture = wf16_look_up(&drawing->table, &layer->table, address);
    int height = WF16_BITS(wf16_look_up(&drawing->table, &layer->table, address + 2), WF16_COLUMN_HEIGHT);
    int v = texture_row(height, distance, wf16_word(layer->registers, WF16_LAYER_START));
    uint32_t texel = (uint32_t)(TEXTURE_ROWS * texture + v);
    uint32_t bit = 8 * layer->texels.address + texel * fetcher->bits;
    for (int x = column.first; x < column.end; x++) {
        wf16_fetch_texel(drawing, fetcher, x, bit, drawing->open[x] & (v >= 0 ? WF16_HAS_TEXEL : 0));
    }
    if (wf16_in_run(column, drawing->trace_x)) {
        wf16_step *step = wf16_trace_source(drawing, layer->low, column, 0);
        wf16_trace_entry(drawing, &layer->table, address & ~1U);
        step->source_y = v;
        step->tile = texture;
    }
}

void wf16_fetch_columns(wf16_drawing *drawing, const wf16_layer *layer) {
    int distance = wf16_signed16(wf16_word(layer->registers, WF16_LAYER_SCROLL_Y) + layer->y -
                                 wf16_word(layer->registers, WF16_LAYER_HORIZON));
    const wf16_fetcher fetcher = wf16_fetcher_of(drawing, layer, layer->style.format);
    wf16_walk walk = wf16_walk_begin(layer, 0);
    wf16_run run;
    while (wf16_walk_next(&walk, &run)) {
        while (run.first < run.end) {
            wf16_run column = wf16_take(&run, layer->low, 1);
            if (wf16_needs_entry(drawing, layer, column)) {
                fetch_column(drawing, &fetcher, layer, column, distance);
            }
        }
    }
}
