// Tile layers: the header, maps, meta-tiles, orientation and animation.
#include <assert.h>

#include "fetch.h"

enum {
    SHEET_ROW_BITS = 2048,
    FLAG_COMBINATIONS = 8,  // of FLIP_H, FLIP_V and TURN, which are neighbours
};

static_assert(WF16_ENTRY_FLIP_H_SHIFT == WF16_WIDE_ENTRY_FLIP_H_SHIFT &&
                  WF16_ENTRY_FLIP_V_SHIFT == WF16_WIDE_ENTRY_FLIP_V_SHIFT &&
                  WF16_ENTRY_TURN_SHIFT == WF16_WIDE_ENTRY_TURN_SHIFT &&
                  WF16_ENTRY_PRIORITY_SHIFT == WF16_WIDE_ENTRY_PRIORITY_SHIFT,
              "both kinds of entry keep their flags in the same bits");

// Where the row's first texel lies in a tile that has one combination of flags, and the step to the next.
typedef struct {
    uint32_t bit, stride;
} placing;

// What is fixed for the row.
typedef struct {
    uint32_t size_log, side_log;  // pixels across a tile; tiles across a cell
    uint32_t bits, row_bits;      // from one texel, and one row of a tile, to the next
    uint32_t entry_bytes;
    bool sheet, skip_zero;
    uint32_t cycle_mask, first_animated, step;
    uint32_t source_y, map_row, meta;
    uint32_t sheet_mask;
    placing placings[FLAG_COMBINATIONS];
} tiling;

typedef struct {
    uint32_t number;
    uint16_t flags;
    uint8_t offset;
} tile_entry;

// The meta-tile that was looked up last in a run.
typedef struct {
    uint32_t cell, number;
} meta_tile;

static tiling tiling_of(wf16_drawing *drawing, wf16_layer *layer) {
    const uint16_t *registers = layer->registers;
    bool large = WF16_FIELD(registers, WF16_LAYER_TILE, LARGE);
    tiling tiles = {
        .side_log = (uint32_t)wf16_min(WF16_FIELD(registers, WF16_LAYER_TILE, META), WF16_META_4X4),
        .entry_bytes = WF16_FIELD(registers, WF16_LAYER_TILE, WIDE) ? 4 : 2,
        .sheet = WF16_FIELD(registers, WF16_LAYER_TILE, SHEET),
        .skip_zero = WF16_FIELD(registers, WF16_LAYER_TILE, SKIP_ZERO),
        .cycle_mask = wf16_cycle_mask(WF16_FIELD(registers, WF16_LAYER_ANIMATE, CYCLE)),
        .first_animated = wf16_word(registers, WF16_LAYER_ANIMATE_FIRST),
        .step = drawing->core->animation[layer->slot].step,
        .meta = wf16_long(registers, WF16_LAYER_META_LO),
    };
    if (WF16_FIELD(registers, WF16_LAYER_TILE, HEADER)) {
        uint16_t header = wf16_look_up(&drawing->table, &layer->texels, layer->texels.address);
        layer->style.format = WF16_BITS(header, WF16_HEADER_FORMAT);
        large = WF16_BITS(header, WF16_HEADER_LARGE);
        tiles.sheet = WF16_BITS(header, WF16_HEADER_SHEET);
        tiles.skip_zero = true;
    }
    tiles.size_log = large ? 4 : 3;
    tiles.bits = wf16_texel_bits(layer->style.format);
    tiles.row_bits = tiles.sheet ? SHEET_ROW_BITS : tiles.bits << tiles.size_log;
    tiles.sheet_mask = tiles.sheet ? SHEET_ROW_BITS - 1 : 0;
    return tiles;
}

static uint32_t entry_address(wf16_requester *requester, const wf16_pointer *map, const tiling *tiles,
                              uint32_t source_x, meta_tile *meta) {
    uint32_t column = source_x >> tiles->size_log;
    if (tiles->side_log == 0) {
        return tiles->map_row + column * tiles->entry_bytes;
    }
    uint32_t cell = column >> tiles->side_log;
    if (cell != meta->cell) {
        *meta = (meta_tile){cell, wf16_look_up(requester, map, tiles->map_row + 2 * cell)};
    }
    uint32_t side = 1U << tiles->side_log;
    uint32_t j = (tiles->source_y >> tiles->size_log) & (side - 1);
    return tiles->meta + ((meta->number * side + j) * side + (column & (side - 1))) * tiles->entry_bytes;
}

static tile_entry read_entry(wf16_requester *requester, const wf16_pointer *map, const tiling *tiles,
                             uint32_t address) {
    uint16_t first = wf16_look_up(requester, map, address);
    if (tiles->entry_bytes == 2) {
        return (tile_entry){(uint32_t)WF16_BITS(first, WF16_ENTRY_TILE), first,
                            (uint8_t)(WF16_BITS(first, WF16_ENTRY_PALETTE) << tiles->bits)};
    }
    uint16_t second = wf16_look_up(requester, map, address + 2);
    return (tile_entry){first, second, (uint8_t)WF16_BITS(second, WF16_WIDE_ENTRY_OFFSET)};
}

static uint32_t animated(const tiling *tiles, uint32_t number) {
    uint32_t mask = number >= tiles->first_animated ? tiles->cycle_mask : 0;
    return (number & ~mask) | ((number + tiles->step) & mask);
}

static uint32_t tile_start(const tiling *tiles, uint32_t tile) {
    uint32_t q = tile * tiles->bits << tiles->size_log;
    uint32_t across = q & tiles->sheet_mask;
    return ((q - across) << tiles->size_log) + across;
}

static placing placing_of(const wf16_layer *layer, const tiling *tiles, uint32_t flags) {
    const uint32_t last = (1U << tiles->size_log) - 1;
    bool flip_h = WF16_BITS(flags, WF16_ENTRY_FLIP_H);
    bool turn = WF16_BITS(flags, WF16_ENTRY_TURN) && layer->texels.flag == 0;
    uint32_t across = turn ? tiles->row_bits : tiles->bits;
    uint32_t down = turn ? tiles->bits : tiles->row_bits;
    uint32_t v = (WF16_BITS(flags, WF16_ENTRY_FLIP_V) ? ~tiles->source_y : tiles->source_y) & last;
    return (placing){.bit = 8 * layer->texels.address + v * down + (flip_h ? last * across : 0),
                     .stride = flip_h ? 0U - across : across};
}

static uint8_t kind_of(const wf16_layer *layer, tile_entry entry) {
    int priority = WF16_BITS(entry.flags, WF16_ENTRY_PRIORITY);
    int drawn = priority | (layer->priority != WF16_PRIORITY_LIFTED);
    return (uint8_t)(WF16_HAS_TEXEL * drawn | WF16_MAY_LIFT * priority);
}

static wf16_strip strip_of(const wf16_layer *layer, const tiling *tiles, tile_entry entry,
                           uint32_t source_x) {
    placing place = tiles->placings[(entry.flags >> WF16_ENTRY_FLIP_H_SHIFT) % FLAG_COMBINATIONS];
    uint32_t u = source_x & ((1U << tiles->size_log) - 1);
    return (wf16_strip){
        .bit = place.bit + tile_start(tiles, animated(tiles, entry.number)) + u * place.stride,
        .stride = place.stride,
        .kind = kind_of(layer, entry),
        .blank = tiles->skip_zero & (entry.number == 0),
        .offset = entry.offset};
}

static void fetch_run(wf16_drawing *drawing, const wf16_layer *layer, const tiling *tiles, wf16_run run) {
    const uint32_t size = 1U << tiles->size_log;
    wf16_requester requester = drawing->table;
    const wf16_fetcher fetcher = wf16_fetcher_of(drawing, layer, layer->style.format);
    meta_tile meta = {.cell = UINT32_MAX};
    while (run.first < run.end) {
        wf16_run tile = wf16_take(&run, layer->low, size - (run.source & (size - 1)));
        if (!wf16_needs_entry(drawing, layer, tile)) {
            continue;
        }
        uint32_t address = entry_address(&requester, &layer->table, tiles, tile.source, &meta);
        tile_entry entry = read_entry(&requester, &layer->table, tiles, address);
        wf16_strip strip = strip_of(layer, tiles, entry, tile.source);
        wf16_fetch_strip(drawing, &fetcher, drawing->open, tile, strip);
        if (wf16_in_run(tile, drawing->trace_x)) {
            wf16_step *step = wf16_trace_source(drawing, layer->low, tile, tiles->source_y);
            wf16_trace_entry(drawing, &layer->table, address & ~1U);
            step->tile = (int)animated(tiles, entry.number);
            step->outcome = step->outcome == WF16_COVERED ? WF16_COVERED : WF16_LEFT_OUT;
        }
    }
    drawing->table = requester;
}

void wf16_fetch_tiles(wf16_drawing *drawing, wf16_layer *layer) {
    tiling tiles = tiling_of(drawing, layer);
    int cell_log = (int)(tiles.size_log + tiles.side_log);
    uint32_t source_y = 0;
    if (!wf16_source_row(layer, cell_log, &source_y)) {
        return;
    }
    tiles.source_y = source_y;
    tiles.map_row =
        layer->table.address + (source_y >> cell_log) * wf16_word(layer->registers, WF16_LAYER_PITCH);
    for (uint32_t flags = 0; flags < FLAG_COMBINATIONS; flags++) {
        tiles.placings[flags] = placing_of(layer, &tiles, flags << WF16_ENTRY_FLIP_H_SHIFT);
    }
    wf16_walk walk = wf16_walk_begin(layer, cell_log);
    wf16_run run;
    while (wf16_walk_next(&walk, &run)) {
        fetch_run(drawing, layer, &tiles, run);
    }
}
