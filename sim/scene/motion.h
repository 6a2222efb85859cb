// Where things are in a given frame.
#ifndef WF16_SCENE_MOTION_H
#define WF16_SCENE_MOTION_H

#include "scene/scene.h"

// Measures move in a straight line from key to key. Pictures, flips, z and visibility change at a key.
scene_pose motion_pose(const scene_motion *self, uint32_t frame);

// The keys, or just the start if there are none.
const scene_pose *motion_keys(const scene_motion *self, uint32_t *count);

// Whether the transparency changes.
bool motion_fades(const scene_motion *self);

// Multiplies positions by the factors, and then adds the position and transparency of `base`.
void motion_map(scene_motion *self, double factor_x, double factor_y, const scene_pose *base);

// The transparency, from 0 to 15, of something that has both.
static inline double combine_transparency(double first, double second) {
    return first + second - first * second / 15;
}

#endif
