// Reads texels into a drawing, and hands their look-ups to the cache. Texels that lie side by side in
// memory go eight at a time, as the bytes of one 64-bit word. This is the model's inner loop, so it is
// inline.
#ifndef WF16_FETCH_H
#define WF16_FETCH_H

#include "draw.h"

enum { WF16_CHUNK = 8 };

#define WF16_EACH_BYTE UINT64_C(0x0101010101010101)

// What is fixed for one format in one memory.
typedef struct {
    wf16_pointer in;
    int low;
    bool requests;    // look-ups are wanted
    uint32_t bits;    // in a texel
    uint32_t format;  // its log
    uint64_t spreads[3], lanes[3];
    uint32_t unused_bits;  // of 64, by a chunk
    uint32_t per_unit;     // texels in a unit, up to a chunk
    uint32_t units;        // that a chunk can touch
} wf16_fetcher;

// Texels at even steps in memory.
typedef struct {
    uint32_t bit, stride;  // in bits from the start of the memory, and from each texel to the next
    uint8_t kind, offset;
    bool blank;  // all are 0, and none is fetched
} wf16_strip;

wf16_fetcher wf16_fetcher_of(const wf16_drawing *drawing, const wf16_layer *layer, int format);

// Fetches one texel at canvas column x, unless `kind` is 0.
void wf16_fetch_texel(wf16_drawing *drawing, const wf16_fetcher *fetcher, int x, uint32_t bit, uint8_t kind);

// The same one by one along a run, for the pixels that are not 0 in `wanted`.
void wf16_fetch_scattered(wf16_drawing *drawing, const wf16_fetcher *fetcher, const uint8_t *wanted,
                          wf16_run run, wf16_strip strip);

// Compilers turn each of these three into one instruction.
static inline uint64_t wf16_load(const uint8_t *b) {
    return b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 | (uint64_t)b[4] << 32 |
           (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
}

static inline uint64_t wf16_reverse(uint64_t w) {
    w = w >> 32 | w << 32;
    w = (w >> 16 & UINT64_C(0x0000FFFF0000FFFF)) | (w & UINT64_C(0x0000FFFF0000FFFF)) << 16;
    return (w >> 8 & UINT64_C(0x00FF00FF00FF00FF)) | (w & UINT64_C(0x00FF00FF00FF00FF)) << 8;
}

static inline void wf16_store(uint8_t *bytes, uint64_t word) {
    static const uint8_t order[WF16_CHUNK] = {1};
    uint64_t little_endian = 0;
    memcpy(&little_endian, order, sizeof order);
    word = little_endian == 1 ? word : wf16_reverse(word);
    memcpy(bytes, &word, sizeof word);
}

// The chunk at x, with 1 in the byte of each pixel that is wanted and before the end of the run.
static inline uint64_t wf16_chunk_of(const uint8_t *wanted, int x, int end) {
    static const uint8_t ramp[2 * WF16_CHUNK] = {1, 1, 1, 1, 1, 1, 1, 1};
    return wf16_load(wanted + x) & wf16_load(ramp + WF16_CHUNK - wf16_min(end - x, WF16_CHUNK));
}

// Whether the entry for this run of pixels is looked up: a DDR3 table is read whole.
static inline bool wf16_needs_entry(const wf16_drawing *drawing, const wf16_layer *layer, wf16_run run) {
    uint64_t any = layer->table.flag;
    int x = run.first;
    do {
        any |= wf16_chunk_of(drawing->open, x, run.end);
        x += WF16_CHUNK;
    } while (x < run.end);
    return any != 0;
}

// The eight texels that start at a bit, one to a byte, the first in the highest.
static inline uint64_t wf16_unpack(const wf16_fetcher *fetcher, const uint8_t *bytes, uint32_t bit) {
    uint64_t texels = wf16_reverse(wf16_load(bytes)) << bit % 8 >> fetcher->unused_bits;
    for (int halving = 0; halving < 3; halving++) {
        texels = (texels | texels * fetcher->spreads[halving]) & fetcher->lanes[halving];
    }
    return texels;
}

// Looks up the units that hold a chunk's `fetched` texels, which has 1 in their bytes. `backward` is 0 or ~0.
static inline void wf16_look_up_chunk(wf16_cache *cache, const wf16_fetcher *fetcher, uint32_t bit,
                                      uint32_t backward, uint64_t fetched) {
    if (cache->waiting > WF16_CACHE_BATCH - WF16_CHUNK) {
        wf16_cache_settle(cache, &fetcher->in);
    }
    const uint32_t unit_log = fetcher->in.unit_log + 3;
    const uint32_t per_unit = fetcher->per_unit;
    // With a bit for each texel, lined up so that each unit has the next `per_unit` of them.
    uint32_t in_first = ((~(bit ^ backward) & ((1U << unit_log) - 1)) >> fetcher->format) + 1;
    uint32_t texels = (uint32_t)(fetched * UINT64_C(0x0102040810204080) >> 56);
    texels <<= in_first < per_unit ? per_unit - in_first : 0;
    uint32_t unit = bit >> unit_log;
    uint32_t mask = (1U << per_unit) - 1;
    size_t waiting = cache->waiting;
    for (uint32_t left = fetcher->units; left > 0; left--) {
        cache->pending[waiting] = unit;
        waiting += (texels & mask) != 0;
        texels >>= per_unit;
        unit += backward | 1U;
    }
    cache->waiting = waiting;
    cache->lookups += fetched * WF16_EACH_BYTE >> 56;
}

// Fetches a strip along a run, for the pixels that are not 0 in `wanted`. It may clear `kind` in the chunk
// after the run, so runs must come from left to right.
static inline void wf16_fetch_strip(wf16_drawing *drawing, const wf16_fetcher *fetcher, const uint8_t *wanted,
                                    wf16_run run, wf16_strip strip) {
    const uint32_t backward = 0U - (strip.stride >> 31);
    const bool side_by_side = (strip.stride ^ backward) - backward == fetcher->bits && fetcher->units != 0;
    const uint64_t fetches = (uint64_t)strip.blank - 1;
    for (; side_by_side && run.first < run.end; run.first += WF16_CHUNK) {
        const int x = run.first;
        uint32_t lowest = strip.bit + (backward & (WF16_CHUNK - 1) * strip.stride);
        uint32_t address = lowest >> 3 & fetcher->in.mask;
        if (address > fetcher->in.mask - WF16_CHUNK) {
            break;
        }
        uint64_t texels = wf16_unpack(fetcher, fetcher->in.bytes + address, lowest) & fetches;
        uint64_t reversed = wf16_reverse(texels);
        uint64_t kinds = wf16_chunk_of(wanted, x, run.end) * strip.kind;
        wf16_store(drawing->found.texel + x,
                   reversed ^ ((reversed ^ texels) & (0U - (uint64_t)(backward & 1U))));
        wf16_store(drawing->found.kind + x, kinds);
        wf16_store(drawing->found.offset + x, WF16_EACH_BYTE * strip.offset);
        if (fetcher->requests) {
            wf16_look_up_chunk(&drawing->cache, fetcher, strip.bit, backward,
                               kinds & fetches & WF16_EACH_BYTE);
        }
        strip.bit += WF16_CHUNK * strip.stride;
    }
    if (run.first < run.end) {
        wf16_fetch_scattered(drawing, fetcher, wanted, run, strip);
    }
}

#endif
