// Puts sprites on the screen for one frame.
#include <math.h>
#include <string.h>

#include "scene/motion.h"
#include "scene/pack/sprite_look.h"

enum {
    PHASES = 256,
    FAR_AWAY = 16384,  // further than this from the canvas, a sprite is switched off before it can wrap back
};

static const double WHOLE_IMAGE = 2147483648.0;

// One axis of a zoomed sprite: the pixels whose centres it covers, and how they sample its art.
typedef struct {
    uint32_t pixels, phase, step;
    bool fits;  // the hardware's own step and phase are these
} span;

static double first_pixel(double edge) {
    return ceil(edge - 0.5);
}

static span zoom(double edge, double length, uint32_t texels, uint32_t stored) {
    const double first = first_pixel(edge);
    return (span){
        .pixels = (uint32_t)CLAMP(first_pixel(edge + length) - first, 1, WF16_SPRITE_SHAPE_WIDTH_MASK + 1),
        .phase = (uint32_t)MIN((first + 0.5 - edge) * PHASES, PHASES - 1),
        .step = (uint32_t)ceil(WHOLE_IMAGE * texels / (stored * length)),
        .fits = edge == first && length == floor(length) && texels == stored,
    };
}

static void place_zoomed(const sprite_look *look, const scene_pose *pose, uint16_t *registers) {
    const span across = zoom(pose->x, pose->width >= 1 ? pose->width : look->width, look->width, look->size);
    const span down =
        zoom(pose->y, pose->height >= 1 ? pose->height : look->height, look->height, look->rows);
    const bool fits = across.fits && down.fits;
    REGISTER(registers, WF16_SPRITE_SHAPE) |=
        WF16_PUT(across.pixels, WF16_SPRITE_SHAPE_WIDTH) |
        WF16_PUT(fits ? WF16_ZOOM_FIT : WF16_ZOOM_STEP, WF16_SPRITE_SHAPE_ZOOM);
    REGISTER(registers, WF16_SPRITE_HEIGHT) = (uint16_t)(down.pixels & WF16_SPRITE_SHAPE_WIDTH_MASK);
    if (!fits) {
        REGISTER(registers, WF16_SPRITE_PHASE) =
            WF16_PUT(across.phase, WF16_SPRITE_PHASE_X) | WF16_PUT(down.phase, WF16_SPRITE_PHASE_Y);
        put_pair(registers, WF16_SPRITE_STEP_X_LO, across.step);
        put_pair(registers, WF16_SPRITE_STEP_Y_LO, down.step);
    }
}

static void place_sprite(const slot_plan *plan, const scene_pose *layer_pose, uint32_t index, uint32_t frame,
                         uint16_t *registers) {
    const scene_sprite *sprite = plan_sprite(plan, index);
    scene_pose pose = motion_pose(&sprite->motion, frame);
    sprite_look look = {0};
    if (plan->looks != NULL) {
        look = *(const sprite_look *)g_hash_table_lookup(plan->looks->pdata[index], look_key(&pose));
    } else {
        REGISTER(look.registers, WF16_SPRITE_STYLE) = style_flips(pose.flips);
    }
    memcpy(registers, look.registers, sizeof look.registers);
    if (look.zoomed) {
        place_zoomed(&look, &pose, registers);
    }
    // A flip brings the padding to the front.
    const double x = first_pixel(pose.x) - ((look.flips & SCENE_FLIP_H) != 0 ? look.size - look.width : 0);
    const double y = first_pixel(pose.y) - ((look.flips & SCENE_FLIP_V) != 0 ? look.rows - look.height : 0);
    const bool near = fabs(x - layer_pose->x) < FAR_AWAY && fabs(y - layer_pose->y) < FAR_AWAY;
    REGISTER(registers, WF16_SPRITE_X) = (uint16_t)(int64_t)x;
    REGISTER(registers, WF16_SPRITE_Y) = (uint16_t)(int64_t)y;
    REGISTER(registers, WF16_SPRITE_SHAPE) |=
        WF16_PUT(near && !pose.hidden && !look.blank, WF16_SPRITE_SHAPE_ENABLE);
    REGISTER(registers, WF16_SPRITE_COLOR) |= WF16_PUT(pose.z, WF16_SPRITE_COLOR_Z);
    REGISTER(registers, WF16_SPRITE_STYLE) |= WF16_PUT(sprite->cutout, WF16_SPRITE_STYLE_CUTOUT);

    const uint32_t transparency =
        color_nearest_transparency(combine_transparency(pose.transparency, layer_pose->transparency));
    if (!look.baked && transparency != 0 && (pose.transparency > 0 || plan->baked)) {
        REGISTER(registers, WF16_SPRITE_STYLE) |=
            WF16_PUT(1, WF16_SPRITE_STYLE_OVERRIDE) | WF16_PUT(transparency, WF16_SPRITE_STYLE_TRANSPARENCY);
    }
    apply_settings(registers, sprite->settings);
}

void place_sprites(const slot_plan *plan, const scene_pose *layer_pose, uint32_t frame, uint16_t *registers) {
    for (uint32_t i = 0; i < plan->sprite_count; i++) {
        const uint32_t offset = WF16_SPRITE_BASE + (plan->group * SCENE_GROUP_SPRITES + i) * WF16_SPRITE_SPAN;
        place_sprite(plan, layer_pose, i, frame, &REGISTER(registers, offset));
    }
}
