// Random choices. C leaves the order of operands and arguments open, so no expression may roll twice
// without a sequence point between: a seed would then mean different scenes under different compilers.
#ifndef WF16_RANDOM_DICE_H
#define WF16_RANDOM_DICE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} dice;

// SplitMix64.
static inline uint64_t dice_roll(dice *self) {
    uint64_t z = self->state += UINT64_C(0x9E3779B97F4A7C15);
    z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
    return z ^ z >> 31;
}

// Dice for one numbered use of a seed.
static inline dice dice_for(uint64_t seed, uint64_t use) {
    dice mixer = {seed};
    mixer.state = dice_roll(&mixer) ^ use;
    return (dice){dice_roll(&mixer)};
}

// From 0 to `count` - 1, or 0 if `count` is 0.
static inline int dice_below(dice *self, int count) {
    return (int)((dice_roll(self) >> 32) * (uint64_t)count >> 32);
}

static inline int dice_between(dice *self, int least, int most) {
    return least + dice_below(self, most - least + 1);
}

static inline bool dice_chance(dice *self, int percent) {
    return dice_below(self, 100) < percent;
}

// Below 2^bits, with every order of magnitude as likely as any other.
static inline int dice_scaled(dice *self, int bits) {
    int magnitude = dice_between(self, 1, bits);
    return dice_below(self, 1 << magnitude);
}

// The value itself half of the time, and otherwise up to `reach` off.
static inline int dice_near(dice *self, int value, int reach) {
    return dice_chance(self, 50) ? value : value + dice_between(self, -reach, reach);
}

// One of the listed values, which must not roll.
#define DICE_PICK(self, ...) \
    ((const int[]){__VA_ARGS__})[dice_below(self, (int)(sizeof((const int[]){__VA_ARGS__}) / sizeof(int)))]

// Any 16 bits, favouring the ends of ranges.
static inline uint16_t dice_word(dice *self) {
    switch (dice_below(self, 6)) {
        case 0:
            return (uint16_t)dice_near(self, 1 << dice_below(self, 17), 2);
        case 1:
            return (uint16_t)dice_scaled(self, 16);
        case 2:
            return (uint16_t)-dice_scaled(self, 12);
        default:
            return (uint16_t)dice_roll(self);
    }
}

#endif
