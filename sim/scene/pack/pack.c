#include "scene/pack/pack.h"

#include <string.h>

#include "scene/pack/packer.h"

enum { JR2_SLOTS = 4, GROUPS = WF16_SPRITE_COUNT / SCENE_GROUP_SPRITES };

static void packer_free(packer *self) {
    for (uint32_t slot = 0; slot < self->slot_count; slot++) {
        g_array_unref(self->slots[slot].pointers);
        g_clear_pointer(&self->slots[slot].looks, g_ptr_array_unref);
    }
    layout_clear(&self->memory);
    g_free(self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(packer, packer_free)

static slot_plan *add_slot(packer *self, const scene_layer *layer, GError **error) {
    stimulus *target = self->source->target;
    const bool jr2 = target->board == BOARD_JR2;
    if (self->slot_count == (jr2 ? JR2_SLOTS : WF16_LAYER_COUNT)) {
        layer_error(error, layer, "the %s board has %u layer slots, and those in front use them all; %s%s",
                    jr2 ? "jr2" : "k2", self->slot_count, jr2 ? "use the k2 board, or " : "",
                    "merge or leave out some layers");
        return NULL;
    }
    slot_plan *plan = &self->slots[self->slot_count];
    *plan = (slot_plan){
        .layer = layer, .slot = self->slot_count, .pointers = g_array_new(FALSE, FALSE, sizeof(uint32_t))};
    target->slot_names[self->slot_count++] = g_strdup(layer->name);
    return plan;
}

// Each group takes 64 sprites, or fewer if that would part a cut-out from the sprite that it masks.
static bool add_sprite_slots(packer *self, const scene_layer *layer, uint32_t *groups, GError **error) {
    uint32_t first = 0;
    do {
        if (*groups == GROUPS) {
            return layer_error(error, layer,
                               "the hardware has %d groups of %d sprites, and each layer takes whole groups; "
                               "use fewer sprites, or merge sprite layers",
                               GROUPS, SCENE_GROUP_SPRITES);
        }
        slot_plan *plan = add_slot(self, layer, error);
        if (plan == NULL) {
            return false;
        }
        uint32_t count = MIN(layer->sprites->len - first, SCENE_GROUP_SPRITES);
        while (count > 0 && g_array_index(layer->sprites, scene_sprite, first + count - 1).cutout) {
            if (--count == 0) {
                return input_error(error, g_array_index(layer->sprites, scene_sprite, first).place,
                                   "a cut-out masks the sprite after it, and there is none");
            }
        }
        plan->group = (*groups)++;
        plan->first_sprite = first;
        plan->sprite_count = count;
        first += count;
    } while (first < layer->sprites->len);
    return true;
}

static bool add_slots(packer *self, GError **error) {
    uint32_t groups = 0;
    for (guint i = 0; i < self->source->layers->len; i++) {
        const scene_layer *layer = self->source->layers->pdata[i];
        if (layer->type == SCENE_SPRITES ? !add_sprite_slots(self, layer, &groups, error)
                                         : add_slot(self, layer, error) == NULL) {
            return false;
        }
    }
    return true;
}

static bool load_palette(packer *self, const slot_plan *plan, GError **error) {
    const GArray *palette = plan->layer->style.palette;
    clut *colors = &self->cluts[plan->clut];
    for (guint entry = 0; palette != NULL && entry < palette->len; entry++) {
        const uint16_t word = g_array_index(palette, uint16_t, entry);
        if (colors->taken[entry] && colors->words[entry] != word) {
            return layer_error(
                error, plan->layer,
                "another layer's palette has a different entry %u in CLUT %u; leave out \"clut\"", entry,
                plan->clut);
        }
        colors->words[entry] = word;
        colors->taken[entry] = true;
        colors->closed = true;
    }
    return true;
}

// Sprites can take their colours from any CLUT, unless the user chose one.
static bool needs_its_clut(const scene_layer *layer) {
    return layer->type != SCENE_SPRITES || layer->style.clut != SCENE_UNSET;
}

// A slot has the CLUT of its own number, unless another layer asks for that one.
static bool assign_cluts(packer *self, GError **error) {
    bool given[WF16_CLUT_COUNT] = {false};
    for (uint32_t slot = 0; slot < self->slot_count; slot++) {
        const int32_t asked = self->slots[slot].layer->style.clut;
        if (asked != SCENE_UNSET) {
            given[asked] = true;
        }
    }
    for (uint32_t slot = 0; slot < self->slot_count; slot++) {
        slot_plan *plan = &self->slots[slot];
        const int32_t asked = plan->layer->style.clut;
        plan->clut = asked != SCENE_UNSET ? (uint32_t)asked : slot;
        while (asked == SCENE_UNSET && given[plan->clut]) {
            plan->clut = (plan->clut + 1) % WF16_CLUT_COUNT;
        }
        given[plan->clut] = true;
        self->unpacked[plan->clut] += needs_its_clut(plan->layer);
        if (!load_palette(self, plan, error)) {
            return false;
        }
    }
    return true;
}

static bool pack_slot(packer *self, slot_plan *plan, GError **error) {
    static bool (*const PACK[])(packer *, slot_plan *, GError **) = {[SCENE_BITMAP] = pack_bitmap,
                                                                     [SCENE_TILES] = pack_tiles,
                                                                     [SCENE_SPRITES] = pack_sprites,
                                                                     [SCENE_RLE] = pack_rle,
                                                                     [SCENE_COLUMNS] = pack_columns};
    const scene_layer *layer = plan->layer;
    const scene_style *style = &layer->style;
    REGISTER(plan->registers, WF16_LAYER_CTRL) =
        WF16_PUT(layer->type, WF16_LAYER_CTRL_TYPE) | WF16_PUT(plan->clut, WF16_LAYER_CTRL_CLUT) |
        WF16_PUT(style->wrap, WF16_LAYER_CTRL_WRAP) | WF16_PUT(style->lowres, WF16_LAYER_CTRL_LOWRES) |
        WF16_PUT(style->depth, WF16_LAYER_CTRL_DEPTH) | WF16_PUT(plan->group, WF16_LAYER_CTRL_GROUP) |
        WF16_PUT(style->clipped, WF16_LAYER_CTRL_CLIP);
    REGISTER(plan->registers, WF16_LAYER_BLEND) =
        WF16_PUT(style->blend, WF16_LAYER_BLEND_MODE) |
        WF16_PUT(style->blend == WF16_BLEND_THRESHOLD ? style->level : 0, WF16_LAYER_BLEND_LEVEL);
    self->unpacked[plan->clut] -= needs_its_clut(layer);
    if (scene_layer_is_raw(layer)) {
        return pack_raw(self, plan, error);
    }
    return layer->type == SCENE_NONE || PACK[layer->type](self, plan, error);
}

// Layers that name their memory go first, so that the others cannot crowd them out. Sprites follow the
// other layers of their kind, since they use what those leave of the CLUTs.
static bool pack_slots(packer *self, GError **error) {
    enum { NAMED = 0, NAMED_SPRITES = 1, FREE = 2, TURNS = 4 };
    for (uint32_t turn = 0; turn < TURNS; turn++) {
        for (uint32_t slot = 0; slot < self->slot_count; slot++) {
            const scene_layer *layer = self->slots[slot].layer;
            const bool named = layer->style.memory != MEMORY_AUTO || layer->style.table_memory != MEMORY_AUTO;
            const uint32_t own = (named ? NAMED : FREE) | (layer->type == SCENE_SPRITES ? NAMED_SPRITES : 0U);
            if (own == turn && !pack_slot(self, &self->slots[slot], error)) {
                return false;
            }
        }
    }
    return true;
}

bool scene_pack(scene *self, GError **error) {
    const scene_script *script = self->script;
    g_autoptr(packer) work = g_new0(packer, 1);
    work->source = self;
    work->mode = wf16_mode_of(script->mode);
    work->rate = scene_frame_rate(self);
    layout_init(&work->memory, self->target);
    for (guint i = 0; i < script->blocks->len; i++) {
        const scene_block *block = &g_array_index(script->blocks, scene_block, i);
        layout_put(&work->memory, block->memory, block->address, block->bytes);
    }
    if (!add_slots(work, error) || !assign_cluts(work, error) || !pack_slots(work, error) ||
        !pack_mouse(work, error)) {
        return false;
    }
    for (uint32_t i = 0; i < WF16_CLUT_COUNT; i++) {
        memcpy(&REGISTER(work->registers, WF16_CLUT_BASE + i * WF16_CLUT_SPAN), work->cluts[i].words,
               sizeof work->cluts[i].words);
    }
    REGISTER(work->registers, WF16_GLOBAL_MODE) = script->mode;
    REGISTER(work->registers, WF16_GLOBAL_EFFECT) = script->effect;
    REGISTER(work->registers, WF16_GLOBAL_BACKDROP) = script->backdrop;
    return pack_frames(work, error);
}
