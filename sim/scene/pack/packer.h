// What the parts of the packer share. Each layer's data is packed once; its registers are then worked out
// for each frame, and the CPU writes those that changed.
#ifndef WF16_SCENE_PACK_PACKER_H
#define WF16_SCENE_PACK_PACKER_H

#include "scene/pack/clut.h"
#include "scene/pack/layout.h"
#include "scene/script.h"
#include "wf16.h"

enum { REGISTER_WORDS = WF16_REGISTERS_SIZE / 2 };

// A register, in an array of words that starts at its block.
#define REGISTER(words, offset) ((words)[(offset) / 2])

// How a layer is shown. A layer of more than 64 sprites has several slots.
typedef struct {
    const scene_layer *layer;
    uint32_t slot;
    uint32_t clut;
    uint16_t registers[WF16_LAYER_SPAN / 2];  // what is the same in every frame
    color_rule rule;
    bool baked;               // the layer's transparency is in its colours, or given to each sprite
    uint32_t width, height;   // of the source in pixels; 0 where it has no edges
    GArray *pointers;         // uint32_t for each picture or column table,
    uint32_t pointer_offset;  // and the register pair that takes it

    uint32_t group, first_sprite, sprite_count;
    GPtrArray *looks;  // for each of those sprites, how its pictures were stored
} slot_plan;

typedef struct {
    scene *source;
    wf16_mode mode;
    uint32_t rate;  // frames a second, roughly
    layout memory;
    clut cluts[WF16_CLUT_COUNT];
    uint32_t unpacked[WF16_CLUT_COUNT];  // layers that still have to put their colours in each
    slot_plan slots[WF16_LAYER_COUNT];
    uint32_t slot_count;
    uint16_t registers[REGISTER_WORDS];  // what is the same in every frame
    color_census census;
    uint8_t texel_of[COLOR_WORDS];
} packer;

// packer.c

// An input_error() at the layer, with its name.
bool layer_error(GError **error, const scene_layer *layer, const char *format, ...) G_GNUC_PRINTF(3, 4);

layout_request texels_request(const slot_plan *plan, const char *what);
layout_request table_request(const slot_plan *plan, const char *what);

void put_pair(uint16_t *registers, uint32_t offset, uint32_t value);
void apply_settings(uint16_t *registers, const GArray *settings);

// The offset of a target's register, and the effect on `registers` of writing to it.
uint32_t target_offset(const packer *self, scene_target target);
void apply_write(const packer *self, uint16_t *registers, scene_target target, uint32_t value);

// Sets the plan's rule, with the layer's transparency in it if the art has some of its own.
bool choose_rule(slot_plan *plan, GError **error);

// The formats that a layer may take, smallest first.
uint32_t first_format(const scene_layer *layer);
uint32_t last_format(const scene_layer *layer);

// The CLUT of a layer; for a depth layer, one that makes each grey its own texel.
clut layer_clut(const packer *self, const slot_plan *plan);

// Keeps the CLUT and sets the format, LAST and BLEND.PALETTE.
void use_colors(packer *self, slot_plan *plan, const clut *filled, clut_window window, bool soft);

// Says why the colours do not fit, and returns false.
bool colors_error(const packer *self, const slot_plan *plan, input_place place, const color_set *set,
                  GError **error);

// One for each kind of layer.
bool pack_bitmap(packer *self, slot_plan *plan, GError **error);
bool pack_rle(packer *self, slot_plan *plan, GError **error);
bool pack_columns(packer *self, slot_plan *plan, GError **error);
bool pack_tiles(packer *self, slot_plan *plan, GError **error);
bool pack_sprites(packer *self, slot_plan *plan, GError **error);
bool pack_raw(packer *self, slot_plan *plan, GError **error);

// mouse.c
bool pack_mouse(packer *self, GError **error);
void place_mouse(const packer *self, uint32_t frame, uint16_t *registers);

// sprite_place.c: a frame's sprite registers, with the layer in this pose.
void place_sprites(const slot_plan *plan, const scene_pose *layer_pose, uint32_t frame, uint16_t *registers);

// raster.c: stores the list for a frame that starts with these registers, and points them at it.
bool pack_raster(packer *self, uint32_t frame, uint16_t *registers, GError **error);

// frames.c: every CPU access.
bool pack_frames(packer *self, GError **error);

#endif
