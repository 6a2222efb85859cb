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

#endif
