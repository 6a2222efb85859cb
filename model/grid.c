// Scrolling and wrapping: which part of the source each canvas pixel shows.
#include "draw.h"

enum { SCROLL_PERIOD = 65536 };

// Along one axis the source position counts up to `period` and starts again. It is inside below `limit`.
static wf16_walk axis(const wf16_layer *layer, int scroll_register, int size_register, int cell_log, int at) {
    int extent = wf16_word(layer->registers, size_register) << cell_log;
    int period = extent != 0 && WF16_FIELD(layer->registers, WF16_LAYER_CTRL, WRAP) ? extent : SCROLL_PERIOD;
    int source = (wf16_signed16(wf16_word(layer->registers, scroll_register)) + at) % period;
    return (wf16_walk){.source = (uint32_t)(source < 0 ? source + period : source),
                       .period = (uint32_t)period,
                       .limit = (uint32_t)wf16_min(extent, period)};
}

bool wf16_source_row(const wf16_layer *layer, int cell_log, uint32_t *source_y) {
    wf16_walk down = axis(layer, WF16_LAYER_SCROLL_Y, WF16_LAYER_HEIGHT, cell_log, layer->y);
    *source_y = down.source;
    return down.source < down.limit;
}

wf16_walk wf16_walk_begin(const wf16_layer *layer, int cell_log) {
    wf16_walk walk = axis(layer, WF16_LAYER_SCROLL_X, WF16_LAYER_WIDTH, cell_log, layer->left >> layer->low);
    walk.x = layer->left;
    walk.end = walk.limit != 0 ? layer->right : 0;
    walk.low = layer->low;
    return walk;
}

bool wf16_walk_next(wf16_walk *walk, wf16_run *run) {
    wf16_run rest = {walk->x, walk->end, walk->source};
    if (rest.source >= walk->limit) {
        if (rest.source < walk->period) {
            wf16_take(&rest, walk->low, walk->period - rest.source);
        }
        rest.source = 0;
    }
    if (rest.first >= rest.end) {
        return false;
    }
    *run = wf16_take(&rest, walk->low, walk->limit - rest.source);
    walk->x = rest.first;
    walk->source = rest.source;
    return true;
}
