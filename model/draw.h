// Drawing one row. A layer's type only says where each pixel's texel lies. Fetching, palette and blending
// are the same for all. The last two take a window of 32 pixels at a time, in loops with no branch on pixel
// data, which compilers turn into vector code. Every canvas is a whole number of windows wide.
#ifndef WF16_DRAW_H
#define WF16_DRAW_H

#include <string.h>

#include "internal.h"

enum {
    WF16_SPAN = 32,  // pixels in a window
    WF16_SPANS = WF16_MAX_WIDTH / WF16_SPAN,
    WF16_PADDED = WF16_MAX_WIDTH + WF16_SPAN,
    WF16_CLEAR = 15,  // the transparency of an empty pixel
    WF16_CHANNELS = 3,
};

// What a layer has at a pixel.
enum {
    WF16_HAS_TEXEL = 1,
    WF16_MAY_LIFT = 2,  // its tile has the priority bit
};

// How texels become blended colours.
typedef struct {
    int format;  // WF16_FORMAT_...
    int clut;
    uint16_t empty;          // bit n: indexed texel n is empty. Bit 0 also serves direct colour
    uint8_t last_recolored;  // texels up to this take the pixel's offset
    uint8_t own, forced;     // transparency is the colour's own ANDed with the first and ORed with the second
    int blend;               // WF16_BLEND_...
    uint8_t level;
    bool lowres;
} wf16_style;

// One slot on one row.
typedef struct {
    int slot;
    int type;
    const uint16_t *registers;
    int low;          // 1 if canvas pixels are halved to give layer pixels
    int y;            // layer row
    int left, right;  // the clip window's columns
    int priority;     // WF16_PRIORITY_...
    wf16_pointer texels, table;
    wf16_style style;
} wf16_layer;

// A window of the row's pixels so far. An opaque colour takes the same arithmetic as the backdrop, so it
// simply replaces it in `base`, and C and T are kept only once something translucent has been drawn.
typedef struct {
    uint16_t base[WF16_SPAN];  // bit 15 marks a 5-5-5 colour; any other is 4-4-4
    uint8_t drawn[WF16_SPAN];  // 0, or 1 + whether the frontmost layer that drew is low-resolution
    bool has_555, translucent;
    uint16_t c[WF16_CHANNELS][WF16_SPAN];
    uint16_t t[WF16_CHANNELS][WF16_SPAN];
} wf16_stack;

// What a slot has found for each canvas pixel. Where `kind` is 0 the rest means nothing.
typedef struct {
    uint8_t kind[WF16_PADDED];
    uint8_t texel[WF16_PADDED];  // the low byte of a direct colour
    uint8_t offset[WF16_PADDED];
    uint16_t direct[WF16_PADDED];
} wf16_texels;

// A window on its way from the palette to the blender.
typedef struct {
    uint16_t color[WF16_SPAN];  // as in a stack's base
    uint8_t transparency[WF16_SPAN];
    uint8_t entry[WF16_SPAN];
} wf16_inks;

typedef struct {
    const wf16_core *core;
    const wf16_memory *memory;
    wf16_requests *requests;      // or NULL
    wf16_statistics *statistics;  // or NULL
    wf16_trace *trace;            // or NULL
    int trace_x;                  // -1 without a trace
    bool in_full;                 // fetch everything and draw nothing
    wf16_texel_visitor *visit;    // or NULL
    void *visit_data;

    int columns;
    unsigned groups_taken;
    bool has_depth;
    uint64_t depths[2 * WF16_SPANS];  // a nibble a pixel, the leftmost lowest
    uint8_t open[WF16_PADDED];        // 0xFF or 0
    wf16_stack stacks[WF16_SPANS];

    // Of the slot at work.
    int slot;
    wf16_requester table;
    wf16_cache cache;
    wf16_texels found;
    uint8_t wanted[WF16_PADDED];  // for a sprite, `open` less what depth and cut-outs hide
} wf16_drawing;

static inline uint32_t wf16_texel_bits(int format) {
    return format > WF16_FORMAT_8BPP ? 16 : 1U << format;
}

// The steps, less one, of a CYCLE field.
static inline uint32_t wf16_cycle_mask(int cycle) {
    return cycle == WF16_CYCLE_NONE ? 0 : 7U >> (cycle == WF16_CYCLE_FOUR);
}

// ---- grid.c: from canvas pixels to the source

// Visible canvas pixels along which the source column rises by one for each layer pixel.
typedef struct {
    int first, end;
    uint32_t source;  // of the first
} wf16_run;

typedef struct {
    int x, end, low;
    uint32_t source, period, limit;
} wf16_walk;

// Cells are 1 << cell_log pixels square.
bool wf16_source_row(const wf16_layer *layer, int cell_log, uint32_t *source_y);
wf16_walk wf16_walk_begin(const wf16_layer *layer, int cell_log);
bool wf16_walk_next(wf16_walk *walk, wf16_run *run);

// Takes the first `length` layer pixels off a run, or all that it has.
static inline wf16_run wf16_take(wf16_run *run, int low, uint32_t length) {
    wf16_run part = *run;
    part.end = wf16_min(run->end, ((run->first >> low) + (int)length) << low);
    run->first = part.end;
    run->source += length;
    return part;
}

static inline bool wf16_in_run(wf16_run run, int x) {
    return x >= run.first && x < run.end;
}

// ---- The layer types. All but sprites only fill `found`, for pixels that are open.

void wf16_fetch_bitmap(wf16_drawing *drawing, const wf16_layer *layer);
void wf16_fetch_tiles(wf16_drawing *drawing, wf16_layer *layer);
void wf16_fetch_rle(wf16_drawing *drawing, const wf16_layer *layer);
void wf16_fetch_columns(wf16_drawing *drawing, const wf16_layer *layer);
void wf16_draw_sprites(wf16_drawing *drawing, const wf16_layer *layer);

// The image column or row at pixel `i` of a zoomed sprite; `size` or more where it has none.
static inline uint32_t wf16_zoom(uint32_t i, uint32_t phase, uint32_t step, uint32_t size) {
    uint64_t position = ((256 * (uint64_t)i + phase) * step + 255) >> 8;
    return (uint32_t)(position * size >> 31);
}

static inline uint32_t wf16_fit_step(uint32_t pixels) {
    return (0x7FFFFFFFU + pixels) / pixels;
}

// In what follows `x` is the first pixel of a window.

// ---- depth.c

// 0xF in each nibble whose depth is not above z, and 0 in the others.
uint64_t wf16_depth_mask(uint64_t depths, unsigned z);
void wf16_set_depths(wf16_drawing *drawing, int x);
void wf16_hide_behind_depths(const wf16_drawing *drawing, int x, unsigned z, uint8_t *wanted);

// ---- palette.c

wf16_style wf16_style_of(const uint16_t *layer_registers);
void wf16_drop_by_priority(wf16_texels *found, int x, const wf16_layer *layer);
void wf16_drop_empty(wf16_texels *found, int x, const wf16_style *style);

// Colours a window's texels and blends them in.
void wf16_paint(wf16_drawing *drawing, int x, const wf16_style *style);

// ---- blend.c

enum { WF16_IS_555 = 0x8000, WF16_444_MASK = 0x0FFF };

void wf16_clear_stacks(wf16_drawing *drawing, uint16_t backdrop);
void wf16_blend(wf16_drawing *drawing, int x, const wf16_style *style, const wf16_inks *inks);
void wf16_resolve(const wf16_drawing *drawing, uint32_t *pixels);
int wf16_ink_rgb(const wf16_inks *inks, int i);
void wf16_describe_pixel(const wf16_drawing *drawing, wf16_step *step);

// ---- trace.c: all but the first add to the newest step

wf16_step *wf16_trace_begin(wf16_drawing *drawing, const wf16_layer *layer);
wf16_step *wf16_trace_step(wf16_drawing *drawing);
wf16_step *wf16_trace_source(wf16_drawing *drawing, int low, wf16_run run, uint32_t source_y);
void wf16_trace_entry(wf16_drawing *drawing, const wf16_pointer *table, uint32_t address);
void wf16_trace_texel(wf16_drawing *drawing, const wf16_pointer *texels, uint32_t bits, uint32_t bit);
void wf16_trace_color(wf16_drawing *drawing, const wf16_style *style, const wf16_inks *inks);

static inline bool wf16_traces(const wf16_drawing *drawing, int x) {
    return (unsigned)(drawing->trace_x - x) < WF16_SPAN;
}

// If the traced pixel is among a window's `wanted`, this is its outcome unless a later call says otherwise.
static inline void wf16_trace_reached(wf16_drawing *drawing, int x, const uint8_t *wanted,
                                      wf16_outcome outcome) {
    if (wf16_traces(drawing, x) && wanted[drawing->trace_x - x] != 0) {
        wf16_trace_step(drawing)->outcome = outcome;
    }
}

static inline bool wf16_any(const uint8_t *window) {
    uint64_t words[WF16_SPAN / 8];
    memcpy(words, window, sizeof words);
    return (words[0] | words[1] | words[2] | words[3]) != 0;
}

#endif
