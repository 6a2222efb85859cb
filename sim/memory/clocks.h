// Time on the board. Core clock n rises at n * CORE_CLOCK_PS.
#ifndef WF16_MEMORY_CLOCKS_H
#define WF16_MEMORY_CLOCKS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    PS_PER_NS = 1000,
    CORE_CLOCK_PS = 10000,
    PIXEL_CLOCK_PS = 39722,       // 25.175 MHz
    FAST_PIXEL_CLOCK_PS = 26846,  // 37.25 MHz
    CPU_CYCLE_PS = 79428,         // 12.59 MHz
};

#define NEVER UINT64_MAX

static inline bool is_fast_pixel_clock(uint32_t hz) {
    return hz > 30000000;
}

static inline uint32_t pixel_clock_ps(bool fast) {
    return fast ? FAST_PIXEL_CLOCK_PS : PIXEL_CLOCK_PS;
}

// The first core clock that rises at or after `ps`.
static inline uint64_t clock_from(uint64_t ps) {
    return (ps + CORE_CLOCK_PS - 1) / CORE_CLOCK_PS;
}

// A number that depends only on the seed and the count, on every machine: the finaliser of SplitMix64.
static inline uint64_t seeded_noise(uint32_t seed, uint64_t count) {
    uint64_t z = (count + ((uint64_t)seed << 32) + 1) * 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return z ^ z >> 31;
}

#endif
