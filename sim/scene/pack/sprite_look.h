// How one picture of a sprite, in one orientation, was stored.
#ifndef WF16_SCENE_PACK_SPRITE_LOOK_H
#define WF16_SCENE_PACK_SPRITE_LOOK_H

#include "scene/pack/packer.h"

typedef struct {
    uint16_t registers[WF16_SPRITE_SPAN / 2];  // all but place, size on screen, z and transparency
    uint32_t width, height;                    // of the art as it shows, unzoomed
    uint32_t size, rows;                       // of the stored image, which may have padding
    uint32_t flips;                            // that the hardware makes
    bool zoomed;
    bool blank;  // it has no pixel
    bool baked;  // its transparency is in its colours
} sprite_look;

// The key of a look in its sprite's table.
static inline void *look_key(const scene_pose *pose) {
    return GUINT_TO_POINTER(pose->picture | pose->flips);
}

static inline uint16_t style_flips(uint32_t flips) {
    return WF16_PUT((flips & SCENE_FLIP_H) != 0, WF16_SPRITE_STYLE_FLIP_H) |
           WF16_PUT((flips & SCENE_FLIP_V) != 0, WF16_SPRITE_STYLE_FLIP_V) |
           WF16_PUT((flips & SCENE_TURN) != 0, WF16_SPRITE_STYLE_TURN);
}

static inline const scene_sprite *plan_sprite(const slot_plan *plan, uint32_t index) {
    return &g_array_index(plan->layer->sprites, scene_sprite, plan->first_sprite + index);
}

#endif
