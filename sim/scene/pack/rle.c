#include "scene/pack/rle.h"

enum { LONGEST = 128, LITERAL = 0x80, RUN_BYTES = 2 };

// Works back from the end. cost[i] is the least that the texels from i on take, and tags[i] begins it.
// The cost never rises towards the end, so the longest run is the best run. The best literal ends at the j
// within reach with the least j + cost[j], and `ends` is a queue of the candidates, best first.
static void choose_tags(const uint8_t *texels, uint32_t count, uint8_t *tags) {
    g_autofree uint32_t *cost = g_new(uint32_t, count + 1);
    g_autofree uint32_t *ends = g_new0(uint32_t, count + 1);
    uint32_t head = 0;
    uint32_t tail = 0;
    uint32_t run = 0;
    cost[count] = 0;
    for (uint32_t i = count; i-- > 0;) {
        while (tail > head && ends[tail - 1] + cost[ends[tail - 1]] > i + 1 + cost[i + 1]) {
            tail--;
        }
        ends[tail++] = i + 1;
        head += ends[head] > i + LONGEST;
        run = i + 1 < count && texels[i] == texels[i + 1] ? MIN(run + 1, LONGEST) : 1;

        const uint32_t literal = ends[head] - i;
        const uint32_t as_literal = 1 + literal + cost[i + literal];
        const uint32_t as_run = RUN_BYTES + cost[i + run];
        cost[i] = MIN(as_run, as_literal);
        tags[i] = (uint8_t)(as_run <= as_literal ? run % LONGEST : LITERAL | literal % LONGEST);
    }
}

void rle_encode_row(GByteArray *stream, const uint8_t *texels, uint32_t count) {
    g_autofree uint8_t *tags = g_malloc(count);
    choose_tags(texels, count, tags);
    for (uint32_t i = 0; i < count;) {
        const uint32_t length = (tags[i] + LONGEST - 1U) % LONGEST + 1;
        g_byte_array_append(stream, &tags[i], 1);
        g_byte_array_append(stream, &texels[i], (tags[i] & LITERAL) != 0 ? length : 1);
        i += length;
    }
}
