// Reads a window's texels, and hands their look-ups to the cache.
#include "draw.h"

bool wf16_open_window(const wf16_drawing *drawing, int x, wf16_window *window) {
    const uint8_t *kind = drawing->kind + x;
    const uint8_t *open = drawing->open + x;
    uint8_t wanted[WF16_SPAN];
    uint8_t any = 0;
    for (int i = 0; i < WF16_SPAN; i++) {
        wanted[i] = kind[i] & open[i];
        any |= wanted[i];
    }
    window->x = x;
    memcpy(window->kind, wanted, sizeof wanted);
    return any != 0;
}

// A look-up of the unit that the pixel before looked up is sure to hit, and is left out.
static void look_up(wf16_cache *cache, const wf16_pointer *in, const uint32_t *addresses,
                    const uint8_t *kind) {
    if (cache->waiting > WF16_CACHE_BATCH - WF16_SPAN) {
        wf16_cache_settle(cache, in);
    }
    uint32_t units[1 + WF16_SPAN];
    units[0] = UINT32_MAX;
    uint8_t lookups = 0;
    for (int i = 0; i < WF16_SPAN; i++) {
        uint8_t fetches = (kind[i] & WF16_FETCHES) != 0;
        units[1 + i] = addresses[i] >> in->unit_log | (fetches - 1U);
        lookups = (uint8_t)(lookups + fetches);
    }
    uint32_t keep[WF16_SPAN];
    for (int i = 0; i < WF16_SPAN; i++) {
        keep[i] = (units[1 + i] != units[i]) & (units[1 + i] != UINT32_MAX);
    }
    uint32_t waiting = cache->waiting;
    for (int i = 0; i < WF16_SPAN; i++) {
        cache->pending[waiting] = units[1 + i];
        waiting += keep[i];
    }
    cache->waiting = waiting;
    cache->requester.lookups += lookups;
}

static void read_words(const uint8_t *bytes, const uint32_t *addresses, uint16_t *restrict texels) {
    for (int i = 0; i < WF16_SPAN; i++) {
        const uint8_t *word = bytes + (addresses[i] & ~1U);
        texels[i] = (uint16_t)(word[0] | word[1] << 8);
    }
}

static void read_packed(const uint8_t *bytes, const uint32_t *addresses, const uint32_t *bit, int format,
                        const uint8_t *kind, uint16_t *restrict texels) {
    uint16_t packed[WF16_SPAN];
    for (int i = 0; i < WF16_SPAN; i++) {
        packed[i] = bytes[addresses[i]];
    }
    // The texel is moved to the top of its byte and from there into the byte above, by multiplying, since
    // plain vector units cannot shift each lane by its own amount.
    const uint16_t range = (uint16_t)(1U << wf16_texel_bits(format));
    for (int i = 0; i < WF16_SPAN; i++) {
        uint16_t place = (uint16_t)bit[i];
        uint16_t top = packed[i];
        top = (place & 4U) != 0 ? (uint16_t)(top << 4) : top;
        top = (place & 2U) != 0 ? (uint16_t)(top << 2) : top;
        top = (place & 1U) != 0 ? (uint16_t)(top << 1) : top;
        uint16_t texel = (uint16_t)((top & 0xFFU) * range) >> 8;
        texels[i] = (kind[i] & WF16_IS_ZERO) != 0 ? 0 : texel;
    }
}

void wf16_fetch(wf16_drawing *drawing, const wf16_pointer *texels, int format, wf16_window *window) {
    // Pixels with no texel read a byte too, at whatever address they were left with. It is never used.
    const uint32_t *bit = drawing->bit + window->x;
    uint32_t addresses[WF16_SPAN];
    for (int i = 0; i < WF16_SPAN; i++) {
        addresses[i] = bit[i] >> 3 & texels->mask;
    }
    if (drawing->requests != NULL || drawing->statistics != NULL) {
        look_up(&drawing->cache, texels, addresses, window->kind);
    }
    if (format > WF16_FORMAT_8BPP) {
        read_words(texels->bytes, addresses, window->texel);
    } else {
        read_packed(texels->bytes, addresses, bit, format, window->kind, window->texel);
    }
    if (wf16_traces(drawing, window)) {
        wf16_trace_texel(drawing, texels, format, window);
    }
}
