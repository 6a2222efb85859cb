// The mouse pointer.
#include <math.h>
#include <string.h>

#include "scene/motion.h"
#include "scene/pack/packer.h"

enum { SIDE = 32, COLORS = 15, BITS = 4 };

bool pack_mouse(packer *self, GError **error) {
    const scene_mouse *mouse = &self->source->script->mouse;
    if (mouse->picture.source == NULL) {
        return true;
    }
    if (mouse->picture.width > SIDE || mouse->picture.height > SIDE) {
        return input_error(error, mouse->place, "the pointer is %ux%u, and the most is %dx%d",
                           mouse->picture.width, mouse->picture.height, SIDE, SIDE);
    }
    uint16_t words[SIDE * SIDE];
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        words[i] = COLOR_EMPTY;
    }
    const color_rule rule = color_rule_for(&(scene_style){.hard_edges = mouse->hard_edges}, 0);
    picture_read(&mouse->picture, 0, &rule, words, SIDE);
    color_set set;
    census_add(&self->census, words, G_N_ELEMENTS(words));
    census_finish(&self->census, &set);
    if (set.soft) {
        return input_error(error, mouse->place,
                           "the pointer cannot show partly clear pixels; add \"hard_edges: true\"");
    }
    if (set.count > COLORS) {
        return input_error(error, mouse->place, "the pointer has %u colours, and the most is %d", set.count,
                           COLORS);
    }
    const bool own = mouse->clut == SCENE_UNSET;
    clut own_colors = {0};
    clut *colors = own ? &own_colors : &self->cluts[mouse->clut];
    clut_window window = {.format = WF16_FORMAT_4BPP};
    if (clut_find(colors, &window, CLUT_ENTRIES, &set) < 0) {
        return input_error(error, mouse->place,
                           "no 16 entries of CLUT %d can hold the pointer's colours; leave out \"clut\"",
                           mouse->clut);
    }
    clut_take(colors, window, &set);
    clut_texels(colors, window, self->texel_of);
    uint8_t texels[WF16_MOUSE_IMAGE_SPAN];
    texels_pack(texels, words, G_N_ELEMENTS(words), BITS, self->texel_of);
    for (size_t i = 0; i < sizeof texels; i += 2) {
        REGISTER(self->registers, WF16_MOUSE_IMAGE_BASE + i) = (uint16_t)(texels[i] | texels[i + 1] << 8);
    }
    memcpy(&REGISTER(self->registers, WF16_MOUSE_COLORS_BASE), own_colors.words, WF16_MOUSE_COLORS_SPAN);
    REGISTER(self->registers, WF16_GLOBAL_MOUSE) = WF16_PUT(own, WF16_GLOBAL_MOUSE_OWN) |
                                                   WF16_PUT(own ? 0 : mouse->clut, WF16_GLOBAL_MOUSE_CLUT) |
                                                   WF16_PUT(window.offset >> BITS, WF16_GLOBAL_MOUSE_BANK);
    REGISTER(self->registers, WF16_GLOBAL_MOUSE_HOT) =
        WF16_PUT(mouse->hot_x, WF16_GLOBAL_MOUSE_HOT_X) | WF16_PUT(mouse->hot_y, WF16_GLOBAL_MOUSE_HOT_Y);
    return true;
}

void place_mouse(const packer *self, uint32_t frame, uint16_t *registers) {
    const scene_mouse *mouse = &self->source->script->mouse;
    if (mouse->picture.source == NULL) {
        return;
    }
    const scene_pose pose = motion_pose(&mouse->motion, frame);
    REGISTER(registers, WF16_GLOBAL_MOUSE) |= WF16_PUT(!pose.hidden, WF16_GLOBAL_MOUSE_ENABLE);
    REGISTER(registers, WF16_GLOBAL_MOUSE_X) = (uint16_t)(int32_t)CLAMP(round(pose.x), INT16_MIN, INT16_MAX);
    REGISTER(registers, WF16_GLOBAL_MOUSE_Y) = (uint16_t)(int32_t)CLAMP(round(pose.y), INT16_MIN, INT16_MAX);
}
