// Takes a row through the slots, from front to back.
#include "draw.h"

static int format_of(int type, int field) {
    if (type == WF16_TYPE_RLE) {
        return WF16_FORMAT_8BPP;
    }
    if (type != WF16_TYPE_BITMAP) {
        return field & 3;
    }
    return field > WF16_FORMAT_5551 ? field - 2 : field;
}

static bool row_in_window(const wf16_core *core, const uint16_t *registers) {
    return !WF16_FIELD(registers, WF16_LAYER_CTRL, CLIP) ||
           (core->row >= WF16_FIELD(registers, WF16_LAYER_CLIP_TOP, AT) &&
            core->row < WF16_FIELD(registers, WF16_LAYER_CLIP_BOTTOM, AT));
}

static wf16_layer layer_of(const wf16_drawing *drawing, int slot, int type) {
    const wf16_core *core = drawing->core;
    const uint16_t *registers = wf16_layer_block(core, slot);
    wf16_layer layer = {
        .slot = slot,
        .type = type,
        .registers = registers,
        .low = core->mode.full && WF16_FIELD(registers, WF16_LAYER_CTRL, LOWRES),
        .right = row_in_window(core, registers) ? drawing->columns : 0,
        .texels = wf16_pointer_of(core, drawing->memory, wf16_long(registers, WF16_LAYER_TEXELS_LO)),
        .table = wf16_pointer_of(core, drawing->memory, wf16_long(registers, WF16_LAYER_TABLE_LO)),
        .style = wf16_style_of(registers),
    };
    layer.y = core->row >> layer.low;
    layer.style.lowres = layer.low;
    layer.style.format = format_of(type, WF16_FIELD(registers, WF16_LAYER_CTRL, FORMAT));
    if (type == WF16_TYPE_TILES) {
        layer.priority = WF16_FIELD(registers, WF16_LAYER_TILE, PRIORITY);
    }
    if (WF16_FIELD(registers, WF16_LAYER_CTRL, CLIP)) {
        layer.right = wf16_min(layer.right, WF16_FIELD(registers, WF16_LAYER_CLIP_RIGHT, AT));
        layer.left = wf16_min(layer.right, WF16_FIELD(registers, WF16_LAYER_CLIP_LEFT, AT));
    }
    return layer;
}

static void fetch(wf16_drawing *drawing, wf16_layer *layer) {
    switch (layer->type) {
        case WF16_TYPE_BITMAP:
            wf16_fetch_bitmap(drawing, layer);
            break;
        case WF16_TYPE_TILES:
            wf16_fetch_tiles(drawing, layer);
            break;
        case WF16_TYPE_RLE:
            wf16_fetch_rle(drawing, layer);
            break;
        default:
            wf16_fetch_columns(drawing, layer);
    }
}

static void draw_window(wf16_drawing *drawing, const wf16_layer *layer, bool gives_depth, int x) {
    if (layer->priority != WF16_PRIORITY_ALL) {
        wf16_drop_by_priority(&drawing->found, x, layer);
    }
    if (gives_depth) {
        wf16_set_depths(drawing, x);
        wf16_trace_reached(drawing, x, drawing->found.kind + x, WF16_GAVE_DEPTH);
    } else {
        wf16_paint(drawing, x, &layer->style);
    }
}

static void draw_grid_layer(wf16_drawing *drawing, wf16_layer *layer) {
    bool gives_depth = (layer->type == WF16_TYPE_BITMAP || layer->type == WF16_TYPE_TILES) &&
                       WF16_FIELD(layer->registers, WF16_LAYER_CTRL, DEPTH);
    if (gives_depth) {
        memset(drawing->depths, 0, sizeof drawing->depths);
    }
    if (!row_in_window(drawing->core, layer->registers)) {
        return;
    }
    memset(drawing->found.kind, 0, sizeof drawing->found.kind);
    memset(drawing->found.offset, 0, sizeof drawing->found.offset);
    fetch(drawing, layer);
    for (int x = 0; !drawing->in_full && x < layer->right; x += WF16_SPAN) {
        if (wf16_any(drawing->found.kind + x)) {
            draw_window(drawing, layer, gives_depth, x);
        }
    }
}

static void draw_sprite_layer(wf16_drawing *drawing, const wf16_layer *layer) {
    unsigned group = 1U << WF16_FIELD(layer->registers, WF16_LAYER_CTRL, GROUP);
    if ((drawing->groups_taken & group) == 0) {
        wf16_draw_sprites(drawing, layer);
    } else if (drawing->trace != NULL) {
        wf16_trace_step(drawing)->outcome = WF16_GROUP_TAKEN;
    }
    drawing->groups_taken |= group;
}

static void end_requester(const wf16_drawing *drawing, const wf16_requester *requester, int number) {
    wf16_requester_end(requester);
    if (drawing->statistics == NULL) {
        return;
    }
    wf16_traffic *traffic = &drawing->statistics->traffic[number];
    if (drawing->in_full) {
        traffic->requests_in_full = requester->requests;
        traffic->bytes_in_full = requester->bytes;
    } else {
        traffic->lookups = requester->lookups;
        traffic->requests = requester->requests;
        traffic->bytes = requester->bytes;
    }
}

static wf16_stream *stream_of(wf16_requests *requests, int requester) {
    return requests != NULL ? &requests->streams[requester] : NULL;
}

static void draw_slot(wf16_drawing *drawing, int slot, int type) {
    const int table = WF16_REQUESTER_TABLE + 2 * slot;
    const int texels = WF16_REQUESTER_TEXELS + 2 * slot;
    wf16_layer layer = layer_of(drawing, slot, type);
    drawing->slot = slot;
    wf16_requester_begin(&drawing->table, stream_of(drawing->requests, table));
    wf16_cache_begin(&drawing->cache, stream_of(drawing->requests, texels));
    if (drawing->trace != NULL) {
        wf16_trace_begin(drawing, &layer);
    }
    for (int x = 0; drawing->statistics != NULL && !drawing->in_full && x < drawing->columns; x++) {
        drawing->statistics->layers[x] += drawing->open[x] & 1U;
    }
    if (type == WF16_TYPE_SPRITES) {
        draw_sprite_layer(drawing, &layer);
    } else {
        draw_grid_layer(drawing, &layer);
    }
    if (drawing->trace != NULL) {
        wf16_describe_pixel(drawing, wf16_trace_step(drawing));
    }
    wf16_cache_settle(&drawing->cache, &layer.texels);
    end_requester(drawing, &drawing->table, table);
    end_requester(drawing, &drawing->cache.requester, texels);
}

static uint16_t backdrop_of(const wf16_core *core) {
    return wf16_word(wf16_block(core, WF16_GLOBAL_BASE), WF16_GLOBAL_BACKDROP);
}

// A drawing is 20 KB, so only what is read before it is written gets cleared.
static void begin(wf16_drawing *drawing, const wf16_core *core, const wf16_memory *memory) {
    drawing->core = core;
    drawing->memory = memory;
    drawing->requests = NULL;
    drawing->statistics = NULL;
    drawing->trace = NULL;
    drawing->trace_x = -1;
    drawing->in_full = false;
    drawing->visit = NULL;
    drawing->columns = core->mode.columns;
    drawing->groups_taken = 0;
    drawing->has_depth = false;
    memset(&drawing->found, 0, sizeof drawing->found);
    memset(drawing->wanted, 0, sizeof drawing->wanted);
    wf16_clear_stacks(drawing, backdrop_of(core));
}

static void draw(wf16_drawing *drawing, uint32_t *pixels) {
    for (int slot = 0; slot < drawing->core->slots; slot++) {
        int type = WF16_FIELD(wf16_layer_block(drawing->core, slot), WF16_LAYER_CTRL, TYPE);
        if (type != WF16_TYPE_NONE && type <= WF16_TYPE_COLUMNS) {
            draw_slot(drawing, slot, type);
        }
    }
    wf16_resolve(drawing, pixels);
    wf16_draw_mouse(drawing->core, pixels);
}

void wf16_draw_row(wf16_core *core, const wf16_memory *memory, wf16_row *row, wf16_requests *requests) {
    for (int requester = 0; requests != NULL && requester < WF16_REQUESTERS; requester++) {
        requests->streams[requester].count = 0;
    }
    wf16_run_raster(core, memory, stream_of(requests, WF16_REQUESTER_RASTER));
    row->number = core->row;
    row->columns = core->mode.columns;
    row->crt = WF16_FIELD(wf16_block(core, WF16_GLOBAL_BASE), WF16_GLOBAL_EFFECT, CRT);
    row->backdrop = wf16_rgb(backdrop_of(core)) | (core->mode.full ? 0 : WF16_PIXEL_LOWRES);

    wf16_drawing drawing;
    begin(&drawing, core, memory);
    drawing.requests = requests;
    draw(&drawing, row->pixels);
    wf16_measure_row(core, requests);
}

void wf16_skip_row(wf16_core *core, const wf16_memory *memory) {
    wf16_run_raster(core, memory, NULL);
}

void wf16_row_statistics(const wf16_core *core, const wf16_memory *memory, wf16_statistics *statistics) {
    memset(statistics, 0, sizeof *statistics);
    for (int in_full = 0; in_full <= 1; in_full++) {
        uint32_t pixels[WF16_MAX_WIDTH];
        wf16_drawing drawing;
        begin(&drawing, core, memory);
        drawing.statistics = statistics;
        drawing.in_full = in_full;
        draw(&drawing, pixels);
    }
}

void wf16_visit_texels(const wf16_core *core, const wf16_memory *memory, wf16_texel_visitor *visit,
                       void *data) {
    uint32_t pixels[WF16_MAX_WIDTH];
    wf16_drawing drawing;
    begin(&drawing, core, memory);
    drawing.visit = visit;
    drawing.visit_data = data;
    draw(&drawing, pixels);
}

void wf16_trace_pixel(const wf16_core *core, const wf16_memory *memory, int x, wf16_trace *trace) {
    uint32_t pixels[WF16_MAX_WIDTH];
    wf16_drawing drawing;
    begin(&drawing, core, memory);
    drawing.trace = trace;
    drawing.trace_x = wf16_min(wf16_max(x, 0), drawing.columns - 1);
    trace->count = 0;
    draw(&drawing, pixels);
    trace->mouse_texel = wf16_mouse_texel(core, drawing.trace_x);
    trace->backdrop = wf16_rgb(backdrop_of(core));
    trace->pixel = pixels[drawing.trace_x];
}
