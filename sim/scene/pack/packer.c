#include "scene/pack/packer.h"

#include "scene/motion.h"

enum { DEPTH_LEVELS = 16, GREY = 0x111, HALF_THE_BANKS = 4 };

bool layer_error(GError **error, const scene_layer *layer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return layer->name != NULL ? input_error(error, layer->place, "layer \"%s\": %s", layer->name, cause)
                               : input_error(error, layer->place, "%s", cause);
}

layout_request texels_request(const slot_plan *plan, const char *what) {
    return (layout_request){plan->layer->style.memory, plan->slot, plan->layer->place, what};
}

layout_request table_request(const slot_plan *plan, const char *what) {
    const scene_style *style = &plan->layer->style;
    const memory_choice memory = style->table_memory != MEMORY_AUTO ? style->table_memory : style->memory;
    return (layout_request){memory, plan->slot + HALF_THE_BANKS, plan->layer->place, what};
}

void put_pair(uint16_t *registers, uint32_t offset, uint32_t value) {
    REGISTER(registers, offset) = (uint16_t)value;
    REGISTER(registers, offset + 2) = (uint16_t)(value >> 16);
}

static void put_bits(uint16_t *word, uint32_t mask, uint32_t value) {
    *word = (uint16_t)((*word & ~mask) | (value & mask));
}

void apply_settings(uint16_t *registers, const GArray *settings) {
    for (guint i = 0; settings != NULL && i < settings->len; i++) {
        const scene_setting setting = g_array_index(settings, scene_setting, i);
        put_bits(&REGISTER(registers, setting.offset), setting.mask, setting.value);
    }
}

uint32_t target_offset(const packer *self, scene_target target) {
    for (uint32_t slot = 0; slot < self->slot_count; slot++) {
        if (self->slots[slot].layer == target.layer) {
            return WF16_LAYER_BASE + slot * WF16_LAYER_SPAN + target.offset;
        }
    }
    return target.offset;
}

void apply_write(const packer *self, uint16_t *registers, scene_target target, uint32_t value) {
    const uint32_t offset = target_offset(self, target);
    if (target.pair) {
        put_pair(registers, offset, value);
    } else {
        put_bits(&REGISTER(registers, offset), target.mask, value << scene_target_shift(target));
    }
}

bool choose_rule(slot_plan *plan, GError **error) {
    const scene_layer *layer = plan->layer;
    const double transparency = motion_pose(&layer->motion, 0).transparency;
    const bool fades = motion_fades(&layer->motion);
    plan->rule = color_rule_for(&layer->style, 0);
    for (guint i = 0; i < layer->pictures->len && (fades || transparency > 0) && !plan->baked; i++) {
        plan->baked = picture_is_soft(scene_layer_picture(layer, i), &plan->rule);
    }
    if (plan->baked) {
        plan->rule = color_rule_for(&layer->style, transparency);
    }
    return !(plan->baked && fades) ||
           layer_error(error, layer,
                       "the hardware cannot fade art that has partly clear pixels; add \"hard_edges: true\"");
}

uint32_t first_format(const scene_layer *layer) {
    if (layer->style.format != SCENE_UNSET) {
        return (uint32_t)layer->style.format;
    }
    if (layer->type == SCENE_RLE) {
        return WF16_FORMAT_8BPP;
    }
    return layer->style.depth ? WF16_FORMAT_4BPP : WF16_FORMAT_1BPP;
}

uint32_t last_format(const scene_layer *layer) {
    return layer->style.format != SCENE_UNSET || layer->style.depth ? first_format(layer) : WF16_FORMAT_8BPP;
}

clut layer_clut(const packer *self, const slot_plan *plan) {
    if (!plan->layer->style.depth) {
        return self->cluts[plan->clut];
    }
    clut greys = {.closed = true};
    for (uint32_t level = 1; level < DEPTH_LEVELS; level++) {
        greys.taken[level] = true;
        greys.words[level] = (uint16_t)(level * GREY);
    }
    return greys;
}

void use_colors(packer *self, slot_plan *plan, const clut *filled, clut_window window, bool soft) {
    if (!plan->layer->style.depth) {
        self->cluts[plan->clut] = *filled;
    }
    REGISTER(plan->registers, WF16_LAYER_CTRL) |=
        WF16_PUT(window.format, WF16_LAYER_CTRL_FORMAT) | WF16_PUT(window.solid, WF16_LAYER_CTRL_LAST);
    REGISTER(plan->registers, WF16_LAYER_BLEND) |= WF16_PUT(soft, WF16_LAYER_BLEND_PALETTE);
}

bool colors_error(const packer *self, const slot_plan *plan, input_place place, const color_set *set,
                  GError **error) {
    scene_layer at = *plan->layer;
    at.place = place;
    const clut colors = layer_clut(self, plan);
    const int32_t missing = colors.closed ? clut_missing(&colors, set) : -1;
    if (missing >= 0) {
        return layer_error(error, &at, "the art has the colour %s, %s", color_name((uint16_t)missing).text,
                           at.style.depth ? "but a depth layer must be grey: black is 0 and white is 15"
                                          : "which is not in the palette; add it there");
    }
    const uint32_t bits = format_bits(last_format(&at));
    if (at.style.format != SCENE_UNSET && bits < 8) {
        return layer_error(error, &at, "the art's %u colours do not fit %u bpp; leave out \"format\"",
                           set->count, bits);
    }
    if (colors.closed) {
        return layer_error(
            error, &at,
            "the art has clear pixels and also the colour of palette entry 0, which is for clear "
            "pixels; start the palette with \"clear\"");
    }
    if (set->count < CLUT_ENTRIES) {
        return layer_error(
            error, &at, "there is no room in the CLUTs for the art's %u colours; %s", set->count,
            at.style.clut != SCENE_UNSET ? "leave out \"clut\"" : "use fewer different colours");
    }
    return layer_error(
        error, &at,
        "the art has %u colours after rounding to 4 bits a channel, and a CLUT holds 255 besides "
        "clear; use fewer, split it over two layers, or make it a direct-colour bitmap",
        set->count);
}
