#include "cache.h"

#include <string.h>

#include "wf16_regs.h"

enum { SRAM_UNIT_LOG = 1, DDR3_UNIT_LOG = 4 };

wf16_pointer wf16_pointer_of(const wf16_core *core, const wf16_memory *memory, uint32_t value) {
    if (core->build == WF16_K2 && (value & WF16_IN_DDR3) != 0) {
        uint32_t mask = WF16_DDR3_SIZE - 1;
        return (wf16_pointer){memory->ddr3, mask, WF16_IN_DDR3, DDR3_UNIT_LOG, value & mask};
    }
    uint32_t mask = WF16_SRAM_SIZE - 1;
    return (wf16_pointer){memory->sram, mask, 0, SRAM_UNIT_LOG, value & mask};
}

void wf16_requester_begin(wf16_requester *requester, wf16_stream *stream) {
    *requester = (wf16_requester){.stream = stream, .held = UINT32_MAX};
}

void wf16_requester_end(const wf16_requester *requester) {
    if (requester->stream != NULL) {
        requester->stream->count =
            requester->requests < WF16_STREAM_LIMIT ? requester->requests : WF16_STREAM_LIMIT;
    }
}

void wf16_cache_begin(wf16_cache *cache, wf16_stream *stream) {
    wf16_requester_begin(&cache->requester, stream);
    memset(cache->tags, 0xFF, sizeof cache->tags);
    cache->lookups = 0;
    cache->waiting = 0;
}

static uint32_t sram_line(uint32_t n) {
    return (n ^ n >> 5 ^ n >> 10 ^ n >> 15) & 31U;
}

static uint32_t ddr3_line(uint32_t n) {
    return (n ^ n >> 2 ^ n >> 4 ^ n >> 6 ^ n >> 8 ^ n >> 10) & 3U;
}

void wf16_cache_settle(wf16_cache *cache, const wf16_pointer *in) {
    const uint32_t count = (uint32_t)cache->waiting;
    const uint32_t flag = in->flag;
    const uint32_t wrap = in->mask >> in->unit_log;
    uint32_t lines[WF16_CACHE_BATCH];
    for (uint32_t i = 0; i < count; i++) {
        cache->pending[i] &= wrap;
        lines[i] = flag != 0 ? ddr3_line(cache->pending[i]) : sram_line(cache->pending[i]);
    }
    wf16_requester requester = cache->requester;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t unit = cache->pending[i];
        wf16_request(&requester, unit | flag, cache->tags[lines[i]] != unit);
        cache->tags[lines[i]] = unit;
    }
    requester.lookups = (uint32_t)cache->lookups;
    requester.bytes = requester.requests << in->unit_log;
    cache->requester = requester;
    cache->waiting = 0;
}
