// Run-length encoded layers.
#include "draw.h"

enum { LITERAL = 0x80, LONGEST = 128, SRAM_READ_AHEAD = 4, DDR3_READ_AHEAD = 24 };

// One pass over a row's tags. Addresses are wrapped only when they are used.
typedef struct {
    const wf16_pointer *in;
    uint32_t start;       // address of the first tag
    uint32_t tag, next;   // of the current tag and the one after it
    uint32_t first, end;  // the source columns that the current tag covers
    bool literal;
    uint32_t column;  // that was taken last
    uint32_t taken;   // the address of its texel
} rle_pass;

static rle_pass pass_begin(const wf16_pointer *in, uint32_t start) {
    return (rle_pass){.in = in, .start = start, .next = start};
}

static void seek(rle_pass *pass, uint32_t column) {
    while (column >= pass->end) {
        uint8_t tag = pass->in->bytes[pass->next & pass->in->mask];
        uint32_t length = ((tag - 1U) & (LONGEST - 1)) + 1;
        pass->literal = (tag & LITERAL) != 0;
        pass->tag = pass->next;
        pass->next += 1 + (pass->literal ? length : 1);
        pass->first = pass->end;
        pass->end += length;
    }
}

static uint32_t texel_address(const rle_pass *pass, uint32_t column) {
    return pass->tag + 1 + (column - pass->first) * pass->literal;
}

static void pass_end(wf16_drawing *drawing, const rle_pass *pass) {
    if (pass->end == 0 || (drawing->requests == NULL && drawing->statistics == NULL)) {
        return;
    }
    uint32_t last = pass->taken / 2 + (pass->in->flag != 0 ? DDR3_READ_AHEAD : SRAM_READ_AHEAD);
    wf16_requester requester = drawing->table;
    for (uint32_t word = pass->start / 2; word <= last; word++) {
        wf16_look_up(&requester, pass->in, 2 * word);
    }
    drawing->table = requester;
}

static void decode_run(wf16_drawing *drawing, int low, rle_pass *pass, wf16_run run, uint32_t source_y) {
    const wf16_pointer in = *pass->in;
    while (run.first < run.end) {
        seek(pass, run.source);
        const rle_pass tag = *pass;
        wf16_run part = wf16_take(&run, low, pass->end - run.source);
        for (int x = part.first; x < part.end; x++) {
            uint32_t column = part.source + (uint32_t)((x >> low) - (part.first >> low));
            drawing->found.texel[x] = in.bytes[texel_address(&tag, column) & in.mask];
            drawing->found.kind[x] = drawing->open[x] & WF16_HAS_TEXEL;
        }
        pass->column = part.source + (uint32_t)(((part.end - 1) >> low) - (part.first >> low));
        pass->taken = texel_address(pass, pass->column);
        if (wf16_in_run(part, drawing->trace_x)) {
            wf16_trace_source(drawing, low, part, source_y);
            wf16_trace_entry(drawing, &in, tag.tag);
            wf16_trace_texel(drawing, &in, 8,
                             8 * texel_address(&tag, (uint32_t)wf16_trace_step(drawing)->source_x));
        }
    }
}

void wf16_fetch_rle(wf16_drawing *drawing, const wf16_layer *layer) {
    uint32_t source_y = 0;
    if (!wf16_source_row(layer, 0, &source_y)) {
        return;
    }
    uint32_t table = layer->table.address & ~1U;
    uint32_t start = table + wf16_look_up(&drawing->table, &layer->table, table + 2 * source_y);
    rle_pass pass = pass_begin(&layer->table, start);
    wf16_walk walk = wf16_walk_begin(layer, 0);
    wf16_run run;
    while (wf16_walk_next(&walk, &run)) {
        if (run.source < pass.column) {
            pass_end(drawing, &pass);
            pass = pass_begin(&layer->table, start);
        }
        decode_run(drawing, layer->low, &pass, run, source_y);
    }
    pass_end(drawing, &pass);
}
