// Fitting animations to a slot's auto-animation, which has one rate and cycles of 4 or 8 steps.
#ifndef WF16_SCENE_PACK_CYCLE_H
#define WF16_SCENE_PACK_CYCLE_H

#include "scene/scene.h"

enum { CYCLE_SHORT = 4, CYCLE_LONG = 8 };

typedef struct {
    uint32_t rate;   // frames a second
    uint32_t hold;   // frames for each step; 0 if nothing is animated
    uint32_t steps;  // of the longest animation that fits
} cycle_plan;

// Picks the rate that suits most of the animations among the pictures marked `used`, and notes the rest.
cycle_plan cycle_choose(scene *source, const scene_layer *layer, const bool *used);

// The hardware steps that a picture's animation takes: 4 or 8, or 1 if it is still or does not fit.
uint32_t cycle_steps(const cycle_plan *self, const scene_picture *first);

// What it shows at one of them.
const scene_picture *cycle_picture(const cycle_plan *self, const scene_picture *first, uint32_t step);

// The value of a CYCLE field.
uint32_t cycle_field(uint32_t steps);

#endif
