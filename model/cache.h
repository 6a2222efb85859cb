// Requesters: what turns the words that are looked up into memory requests.
#ifndef WF16_CACHE_H
#define WF16_CACHE_H

#include "wf16.h"

// A pointer register, resolved.
typedef struct {
    const uint8_t *bytes;  // of its whole memory
    uint32_t mask;         // addresses wrap here
    uint32_t flag;         // WF16_IN_DDR3 or 0
    uint32_t unit_log;     // log2 of the bytes in a unit
    uint32_t address;
} wf16_pointer;

wf16_pointer wf16_pointer_of(const wf16_core *core, const wf16_memory *memory, uint32_t value);

// A requester that holds only its last unit. It is also the far end of a texel cache.
typedef struct {
    wf16_stream *stream;  // or NULL, to count only
    uint32_t held;
    uint32_t lookups, requests, bytes;
} wf16_requester;

void wf16_requester_begin(wf16_requester *requester, wf16_stream *stream);
void wf16_requester_end(const wf16_requester *requester);

// The unit is always stored, and kept only on a miss, so that there is no branch on it.
static inline void wf16_request(wf16_requester *requester, uint32_t unit, bool miss) {
    uint32_t at = requester->requests;
    if (requester->stream != NULL) {
        requester->stream->units[at < WF16_STREAM_LIMIT ? at : WF16_STREAM_LIMIT] = unit;
    }
    requester->requests = at + miss;
}

// Looks up the word at `address` in a pointer's memory.
static inline uint16_t wf16_look_up(wf16_requester *requester, const wf16_pointer *in, uint32_t address) {
    address &= in->mask & ~1U;
    uint32_t unit = address >> in->unit_log | in->flag;
    bool miss = unit != requester->held;
    wf16_request(requester, unit, miss);
    requester->held = unit;
    requester->lookups++;
    requester->bytes += (uint32_t)miss << in->unit_log;
    const uint8_t *word = in->bytes + address;
    return (uint16_t)(word[0] | word[1] << 8);
}

enum { WF16_CACHE_LINES = 32, WF16_CACHE_BATCH = 256 };

// A texel requester. No picture depends on a hit, so look-ups wait in `pending` and are settled in batches.
typedef struct {
    wf16_requester requester;
    uint32_t tags[WF16_CACHE_LINES];
    size_t lookups, waiting;
    uint32_t pending[WF16_CACHE_BATCH];  // unit numbers, not yet wrapped
} wf16_cache;

void wf16_cache_begin(wf16_cache *cache, wf16_stream *stream);
void wf16_cache_settle(wf16_cache *cache, const wf16_pointer *in);

#endif
