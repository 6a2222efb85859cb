// The round-robin arbiter of each memory.
#include "wf16.h"

int wf16_arbitrate(wf16_arbiter *arbiter, uint32_t want) {
    // Multiplying a single bit by this de Bruijn sequence leaves a different top five bits for each place.
    static const uint32_t sequence = 0x077CB531U;
    static const uint8_t places[32] = {0,  1,  28, 2,  29, 14, 24, 3, 30, 22, 20, 15, 25, 17, 4,  8,
                                       31, 27, 13, 23, 21, 19, 16, 7, 26, 12, 18, 6,  11, 5,  10, 9};
    if (want == 0) {
        return -1;
    }
    if (arbiter->cpu_first && (want & 1U << WF16_REQUESTER_CPU) != 0) {
        return WF16_REQUESTER_CPU;
    }
    uint32_t above = want & ~1U << arbiter->last;
    uint32_t choices = above != 0 ? above : want;
    arbiter->last = places[(choices & (0U - choices)) * sequence >> 27];
    return arbiter->last;
}
