#include "scene/motion.h"

const scene_pose *motion_keys(const scene_motion *self, uint32_t *count) {
    *count = self->keys != NULL ? self->keys->len : 1;
    return self->keys != NULL ? &g_array_index(self->keys, scene_pose, 0) : &self->start;
}

static scene_pose between(const scene_pose *from, const scene_pose *to, uint32_t frame) {
    scene_pose pose = *from;
    const double gone = frame - from->frame;
    const double span = to->frame - from->frame;
    pose.x += (to->x - from->x) * gone / span;
    pose.y += (to->y - from->y) * gone / span;
    pose.width += (to->width - from->width) * gone / span;
    pose.height += (to->height - from->height) * gone / span;
    pose.transparency += (to->transparency - from->transparency) * gone / span;
    pose.horizon += (to->horizon - from->horizon) * gone / span;
    for (size_t i = 0; i < G_N_ELEMENTS(pose.clip); i++) {
        pose.clip[i] += (to->clip[i] - from->clip[i]) * gone / span;
    }
    return pose;
}

scene_pose motion_pose(const scene_motion *self, uint32_t frame) {
    uint32_t count = 0;
    const scene_pose *keys = motion_keys(self, &count);
    const uint32_t time = self->loop ? frame % (keys[count - 1].frame + 1) : frame;
    uint32_t key = 0;
    for (uint32_t span = count; span > 1; span -= span / 2) {
        key += keys[key + span / 2].frame <= time ? span / 2 : 0;
    }
    scene_pose pose = key + 1 < count ? between(&keys[key], &keys[key + 1], time) : keys[key];
    pose.x += self->velocity_x * frame;
    pose.y += self->velocity_y * frame;
    if (self->cycle != 0) {
        pose.picture += frame / self->hold % self->cycle;
    }
    return pose;
}

bool motion_fades(const scene_motion *self) {
    uint32_t count = 0;
    const scene_pose *keys = motion_keys(self, &count);
    for (uint32_t i = 1; i < count; i++) {
        if (keys[i].transparency != keys[0].transparency) {
            return true;
        }
    }
    return false;
}

void motion_map(scene_motion *self, double factor_x, double factor_y, const scene_pose *base) {
    for (guint i = 0; i < (self->keys != NULL ? self->keys->len : 1); i++) {
        scene_pose *pose = self->keys != NULL ? &g_array_index(self->keys, scene_pose, i) : &self->start;
        pose->x = pose->x * factor_x + base->x;
        pose->y = pose->y * factor_y + base->y;
        pose->transparency = combine_transparency(pose->transparency, base->transparency);
    }
    self->velocity_x *= factor_x;
    self->velocity_y *= factor_y;
}
