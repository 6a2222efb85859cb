#include "fetch.h"

wf16_fetcher wf16_fetcher_of(const wf16_drawing *drawing, const wf16_layer *layer, int format) {
    wf16_fetcher fetcher = {
        .in = layer->texels,
        .low = layer->low,
        .requests = drawing->requests != NULL || drawing->statistics != NULL || drawing->visit != NULL,
        .bits = wf16_texel_bits(format),
        .format = (uint32_t)format};
    // With no units, texels go one by one, which is also where a trace sees them.
    if (format > WF16_FORMAT_8BPP || layer->low != 0 || drawing->trace != NULL || drawing->visit != NULL) {
        return fetcher;
    }
    fetcher.lanes[0] = ((UINT64_C(1) << 4 * fetcher.bits) - 1) * UINT64_C(0x0000000100000001);
    fetcher.lanes[1] = ((UINT64_C(1) << 2 * fetcher.bits) - 1) * UINT64_C(0x0001000100010001);
    fetcher.lanes[2] = ((UINT64_C(1) << fetcher.bits) - 1) * WF16_EACH_BYTE;
    fetcher.unused_bits = WF16_CHUNK * (8 - fetcher.bits);
    for (int halving = 0; halving < 3; halving++) {
        fetcher.spreads[halving] = UINT64_C(1) << (fetcher.unused_bits >> (halving + 1));
    }
    int per_unit_log = wf16_min((int)fetcher.in.unit_log + 3 - format, 3);
    fetcher.per_unit = 1U << per_unit_log;
    fetcher.units = ((uint32_t)WF16_CHUNK >> per_unit_log) + 1;
    return fetcher;
}

static inline void fetch_one(wf16_drawing *drawing, const wf16_fetcher *fetcher, int x, uint32_t bit,
                             uint8_t kind, bool blank) {
    const uint32_t address = bit >> 3 & fetcher->in.mask;
    wf16_texels *found = &drawing->found;
    if (fetcher->bits > 8) {
        const uint8_t *word = fetcher->in.bytes + (address & ~1U);
        found->direct[x] = (uint16_t)(word[0] | word[1] << 8);
        found->texel[x] = word[0];
    } else {
        uint32_t top = (uint8_t)(fetcher->in.bytes[address] << bit % 8) & (blank - 1U);
        found->texel[x] = (uint8_t)(top >> (8 - fetcher->bits));
    }
    found->kind[x] = kind;
    if (fetcher->requests) {
        wf16_cache *cache = &drawing->cache;
        if (cache->waiting == WF16_CACHE_BATCH) {
            wf16_cache_settle(cache, &fetcher->in);
        }
        size_t fetched = (kind != 0) & !blank;
        cache->pending[cache->waiting] = address >> fetcher->in.unit_log;
        cache->waiting += fetched;
        cache->lookups += fetched;
        if (drawing->visit != NULL && fetched != 0) {
            drawing->visit(drawing->visit_data, drawing->slot, address << 3 | bit % 8, fetcher->bits);
        }
    }
    if (x == drawing->trace_x) {
        wf16_trace_texel(drawing, blank ? NULL : &fetcher->in, fetcher->bits, bit);
    }
}

void wf16_fetch_texel(wf16_drawing *drawing, const wf16_fetcher *fetcher, int x, uint32_t bit, uint8_t kind) {
    fetch_one(drawing, fetcher, x, bit, kind, false);
}

void wf16_fetch_scattered(wf16_drawing *drawing, const wf16_fetcher *fetcher, const uint8_t *wanted,
                          wf16_run run, wf16_strip strip) {
    const wf16_fetcher local = *fetcher;
    for (int x = run.first; x < run.end; x++) {
        fetch_one(drawing, &local, x, strip.bit, wanted[x] & strip.kind, strip.blank);
        drawing->found.offset[x] = strip.offset;
        strip.bit += (~x & local.low) != 0 ? 0 : strip.stride;
    }
}
