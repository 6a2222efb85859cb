// Sprite layers: which sprites lie on the row, their zoom and orientation, and cut-outs.
#include "fetch.h"

enum { GROUP_SIZE = 64, ZOOMED_MAX = 1024, FIT_PHASE = 128, LAST_RECOLORED = 15 };

// One direction of a sprite.
typedef struct {
    int start, pixels;  // in layer pixels
    int texels;
    uint32_t phase, step;
} sprite_axis;

// A sprite as it lies on this row.
typedef struct {
    const uint16_t *registers;
    int number;
    int first, end;  // the canvas columns of its box, inside the clip window
    sprite_axis across;
    bool zoomed;
    int v;                 // its image row, before flipping and turning
    uint32_t from, count;  // the image columns, likewise, that have a texel
    uint32_t bit, stride;  // where column 0 starts, and the next
    uint32_t image;
    wf16_style style;
    wf16_fetcher fetcher;
} sprite_row;

// What the last cut-out left in a window.
typedef struct {
    int number;  // of the sprite that it masks
    uint8_t kind[WF16_SPAN];
} cutout_mask;

static int or_else(int value, int for_zero) {
    return value != 0 ? value : for_zero;
}

static int image_size(const uint16_t *sprite) {
    return 8 << WF16_FIELD(sprite, WF16_SPRITE_SHAPE, SIZE);
}

static int zoom_of(const uint16_t *sprite) {
    return WF16_FIELD(sprite, WF16_SPRITE_SHAPE, ZOOM);
}

static int height_of(const uint16_t *sprite) {
    int height = WF16_FIELD(sprite, WF16_SPRITE_HEIGHT, PIXELS);
    return zoom_of(sprite) == WF16_ZOOM_NONE ? or_else(height, image_size(sprite))
                                             : or_else(height % ZOOMED_MAX, ZOOMED_MAX);
}

// The row's place in the sprite's box, if it is from 0 to below its height.
static int row_in_box(const wf16_layer *layer, const uint16_t *sprite) {
    return layer->y -
           wf16_signed16(wf16_word(sprite, WF16_SPRITE_Y) - wf16_word(layer->registers, WF16_LAYER_SCROLL_Y));
}

static void set_zoom(sprite_axis *axis, const uint16_t *sprite, int phase, int step_register) {
    bool fit = zoom_of(sprite) == WF16_ZOOM_FIT;
    axis->phase = fit ? FIT_PHASE : (uint32_t)phase;
    axis->step = fit ? wf16_fit_step((uint32_t)axis->pixels) : wf16_long(sprite, step_register);
}

static sprite_axis across_of(const wf16_layer *layer, const uint16_t *sprite) {
    int x = wf16_word(sprite, WF16_SPRITE_X) - wf16_word(layer->registers, WF16_LAYER_SCROLL_X);
    sprite_axis axis = {
        .start = wf16_signed16(x), .pixels = image_size(sprite), .texels = image_size(sprite)};
    if (zoom_of(sprite) != WF16_ZOOM_NONE) {
        axis.pixels = or_else(WF16_FIELD(sprite, WF16_SPRITE_SHAPE, WIDTH), ZOOMED_MAX);
        set_zoom(&axis, sprite, WF16_FIELD(sprite, WF16_SPRITE_PHASE, X), WF16_SPRITE_STEP_X_LO);
    }
    return axis;
}

// Finds the image row, and returns how many rows the image has.
static int find_image_row(const wf16_layer *layer, sprite_row *row) {
    const uint16_t *sprite = row->registers;
    sprite_axis down = {.pixels = height_of(sprite)};
    row->v = row_in_box(layer, sprite);
    if (!row->zoomed) {
        return down.pixels;
    }
    down.texels = or_else(WF16_FIELD(sprite, WF16_SPRITE_ROWS, COUNT), image_size(sprite));
    set_zoom(&down, sprite, WF16_FIELD(sprite, WF16_SPRITE_PHASE, Y), WF16_SPRITE_STEP_Y_LO);
    row->v = (int)wf16_zoom((uint32_t)row->v, down.phase, down.step, (uint32_t)down.texels);
    return down.texels;
}

// The part of one of the image's directions that lies between the margins, and its stride in texels.
typedef struct {
    int from, to, stride;
} extent;

static void orient(const wf16_layer *layer, sprite_row *row) {
    const uint16_t *sprite = row->registers;
    const int size = image_size(sprite);
    const int rows = find_image_row(layer, row);
    extent image[2] = {{WF16_FIELD(sprite, WF16_SPRITE_MARGIN_X, LEFT),
                        size - WF16_FIELD(sprite, WF16_SPRITE_MARGIN_X, RIGHT), 1},
                       {WF16_FIELD(sprite, WF16_SPRITE_MARGIN_Y, TOP),
                        rows - WF16_FIELD(sprite, WF16_SPRITE_MARGIN_Y, BOTTOM), size}};
    int turn = WF16_FIELD(sprite, WF16_SPRITE_STYLE, TURN) & (layer->texels.flag == 0) & (rows == size);
    extent across = image[turn];
    extent down = image[!turn];
    bool flip_h = WF16_FIELD(sprite, WF16_SPRITE_STYLE, FLIP_H);
    int v = WF16_FIELD(sprite, WF16_SPRITE_STYLE, FLIP_V) ? rows - 1 - row->v : row->v;
    row->from = (uint32_t)(flip_h ? size - across.to : across.from);
    row->count = v >= down.from && v < down.to ? (uint32_t)wf16_max(across.to - across.from, 0) : 0;

    int first = v * down.stride + (flip_h ? size - 1 : 0) * across.stride;
    uint32_t texel = row->image * (uint32_t)(size * size) + (uint32_t)first;
    row->bit = 8 * layer->texels.address + (texel << row->style.format);
    row->stride = (uint32_t)(flip_h ? -across.stride : across.stride) << row->style.format;
}

static wf16_style style_of(const wf16_layer *layer, const uint16_t *sprite) {
    wf16_style style = layer->style;
    style.format = WF16_FIELD(sprite, WF16_SPRITE_STYLE, FORMAT);
    style.empty = wf16_word(sprite, WF16_SPRITE_CLEAR) ^ 1U;
    style.last_recolored = LAST_RECOLORED;
    if (WF16_FIELD(sprite, WF16_SPRITE_COLOR, OWN_CLUT)) {
        style.clut = WF16_FIELD(sprite, WF16_SPRITE_COLOR, CLUT);
    }
    if (WF16_FIELD(sprite, WF16_SPRITE_STYLE, OVERRIDE)) {
        style.own = 0;
        style.forced = (uint8_t)WF16_FIELD(sprite, WF16_SPRITE_STYLE, TRANSPARENCY);
    }
    return style;
}

// Returns whether any of the sprite's box is inside the clip window.
static bool lay_out(const wf16_drawing *drawing, const wf16_layer *layer, int number, sprite_row *row) {
    const uint16_t *sprite = wf16_block(drawing->core, WF16_SPRITE_BASE + number * WF16_SPRITE_SPAN);
    if (!WF16_FIELD(sprite, WF16_SPRITE_SHAPE, ENABLE) ||
        (unsigned)row_in_box(layer, sprite) >= (unsigned)height_of(sprite)) {
        return false;
    }
    row->registers = sprite;
    row->number = number;
    row->zoomed = zoom_of(sprite) != WF16_ZOOM_NONE;
    row->across = across_of(layer, sprite);
    const int first = wf16_max(row->across.start * (1 << layer->low), 0);
    const int end = wf16_min((row->across.start + row->across.pixels) * (1 << layer->low), drawing->columns);
    row->first = wf16_max(first, layer->left);
    row->end = wf16_min(end, layer->right);
    if (drawing->statistics != NULL && !drawing->in_full) {
        drawing->statistics->sprite_pixels += (uint32_t)wf16_max(row->end - row->first, 0);
        drawing->statistics->unclipped_sprite_pixels += (uint32_t)wf16_max(end - first, 0);
    }
    uint32_t step = drawing->core->animation[layer->slot].step &
                    wf16_cycle_mask(WF16_FIELD(sprite, WF16_SPRITE_STYLE, CYCLE));
    row->image = (uint16_t)(wf16_word(sprite, WF16_SPRITE_IMAGE) +
                            (step << WF16_FIELD(sprite, WF16_SPRITE_STYLE, APART)));
    row->style = style_of(layer, sprite);
    row->fetcher = wf16_fetcher_of(drawing, layer, row->style.format);
    orient(layer, row);
    return row->first < row->end;
}

// The image column, before flipping and turning, at a canvas column inside the box.
static uint32_t column_at(const wf16_layer *layer, const sprite_row *row, int x) {
    uint32_t i = (uint32_t)((x >> layer->low) - row->across.start);
    return row->zoomed ? wf16_zoom(i, row->across.phase, row->across.step, (uint32_t)row->across.texels) : i;
}

static bool has_texel(const sprite_row *row, uint32_t u) {
    return u - row->from < row->count;
}

static void trace_sprite(wf16_drawing *drawing, const wf16_layer *layer, const sprite_row *row) {
    // The slot's own step stands for "no sprite is here", until there is one.
    if (wf16_trace_step(drawing)->sprite < 0) {
        drawing->trace->count--;
    }
    wf16_step *step = wf16_trace_begin(drawing, layer);
    step->sprite = row->number;
    step->z = WF16_FIELD(row->registers, WF16_SPRITE_COLOR, Z);
    step->tile = (int)row->image;
    step->source_x = (int)column_at(layer, row, drawing->trace_x);
    step->source_y = row->v;
}

// Which pixels of a window the sprite may fetch, as far as those in front of it decide.
static void find_wanted(wf16_drawing *drawing, const sprite_row *row, int x, const cutout_mask *mask,
                        bool traced) {
    uint8_t *wanted = drawing->wanted + x;
    memcpy(wanted, drawing->open + x, WF16_SPAN);
    if (traced) {
        wf16_trace_reached(drawing, x, wanted, WF16_BEHIND_DEPTH);
    }
    if (drawing->has_depth) {
        wf16_hide_behind_depths(drawing, x, (unsigned)WF16_FIELD(row->registers, WF16_SPRITE_COLOR, Z),
                                wanted);
    }
    if (traced) {
        wf16_trace_reached(drawing, x, wanted, WF16_MASKED);
    }
    for (int i = 0; mask->number == row->number && i < WF16_SPAN; i++) {
        wanted[i] = mask->kind[i] != 0 ? 0 : wanted[i];
    }
}

static void fetch(wf16_drawing *drawing, const wf16_layer *layer, const sprite_row *row, wf16_run run) {
    if (row->zoomed) {
        for (int x = run.first; x < run.end; x++) {
            uint32_t u = column_at(layer, row, x);
            wf16_fetch_texel(drawing, &row->fetcher, x, row->bit + u * row->stride,
                             drawing->wanted[x] & (has_texel(row, u) ? WF16_HAS_TEXEL : 0));
        }
        return;
    }
    const int left = row->across.start + (int)row->from;
    run.first = wf16_max(run.first, left * (1 << layer->low));
    run.end = wf16_min(run.end, (left + (int)row->count) * (1 << layer->low));
    if (run.first < run.end) {
        uint32_t bit = row->bit + column_at(layer, row, run.first) * row->stride;
        wf16_strip strip = {.bit = bit, .stride = row->stride, .kind = WF16_HAS_TEXEL};
        wf16_fetch_strip(drawing, &row->fetcher, drawing->wanted, run, strip);
    }
}

static void draw_in_window(wf16_drawing *drawing, const wf16_layer *layer, const sprite_row *row, int x,
                           cutout_mask *mask) {
    const wf16_run run = {wf16_max(row->first, x), wf16_min(row->end, x + WF16_SPAN), 0};
    const bool traced = wf16_in_run(run, drawing->trace_x);
    if (traced) {
        trace_sprite(drawing, layer, row);
    }
    if (!wf16_any(drawing->open + x)) {
        return;
    }
    uint8_t *kind = drawing->found.kind + x;
    memset(kind, 0, WF16_SPAN);
    find_wanted(drawing, row, x, mask, traced && has_texel(row, column_at(layer, row, drawing->trace_x)));
    fetch(drawing, layer, row, run);
    if (drawing->in_full) {
        return;
    }
    if (!WF16_FIELD(row->registers, WF16_SPRITE_STYLE, CUTOUT)) {
        int index = WF16_FIELD(row->registers, WF16_SPRITE_COLOR, INDEX);
        memset(drawing->found.offset + x, index - (row->style.format == WF16_FORMAT_1BPP), WF16_SPAN);
        wf16_paint(drawing, x, &row->style);
        return;
    }
    wf16_trace_reached(drawing, x, kind, WF16_EMPTY);
    wf16_drop_empty(&drawing->found, x, &row->style);
    wf16_trace_reached(drawing, x, kind, WF16_CUT_OUT);
    mask->number = row->number + 1;
    memcpy(mask->kind, kind, WF16_SPAN);
}

void wf16_draw_sprites(wf16_drawing *drawing, const wf16_layer *layer) {
    sprite_row rows[GROUP_SIZE];
    uint8_t listed[WF16_SPANS][GROUP_SIZE] = {{0}};
    uint8_t counts[WF16_SPANS] = {0};
    uint8_t found = 0;
    const int first = GROUP_SIZE * WF16_FIELD(layer->registers, WF16_LAYER_CTRL, GROUP);
    for (int number = first; number < first + GROUP_SIZE; number++) {
        sprite_row *row = &rows[found];
        if (!lay_out(drawing, layer, number, row)) {
            continue;
        }
        for (int window = row->first / WF16_SPAN; window * WF16_SPAN < row->end; window++) {
            listed[window][counts[window]++] = found;
        }
        found++;
    }
    for (int window = 0; window < drawing->columns / WF16_SPAN; window++) {
        cutout_mask mask = {.number = -1};
        for (int i = 0; i < counts[window]; i++) {
            draw_in_window(drawing, layer, &rows[listed[window][i]], window * WF16_SPAN, &mask);
        }
    }
}
