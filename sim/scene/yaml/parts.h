// The parts of a scene file, by the file that reads each.
#ifndef WF16_SCENE_YAML_PARTS_H
#define WF16_SCENE_YAML_PARTS_H

#include "scene/yaml/value.h"
#include "wf16_regs.h"

enum { MOST_FRAMES = 65535 };

// ---- art.c

#define PICTURE_KEYS "image rect cell cell_size"
#define PICTURES_KEYS PICTURE_KEYS " images cells hold"

// A file, rows of letters or noise.
const image *read_image(reader *self, field value);

// Appends the pictures that `map` names to an array of scene_picture, and returns how many. `defaults` may
// supply the image and the cell size.
uint32_t read_pictures(reader *self, const node *map, const node *defaults, GArray *pictures);

// CLUT words; NULL if there is no value.
GArray *read_colors(reader *self, field value);
GArray *read_palette(reader *self, field value);

// ---- grid.c

// From `image`, or from `tileset`, `grid` and `animations`.
void read_tile_grid(reader *self, const node *map, scene_layer *layer);
void read_column_tables(reader *self, const node *map, scene_layer *layer);

// ---- pose.c

#define MOTION_KEYS "motion loop velocity"
#define LAYER_POSE_KEYS "scroll clip transparency hidden"
#define SPRITE_POSE_KEYS "x y size scale flip rotate z transparency hidden show"
#define MOUSE_POSE_KEYS "x y hidden"

// The pictures or column tables that a pose chooses from.
typedef struct {
    const scene_layer *layer;  // that holds the pictures of a sprite; otherwise NULL
    uint32_t first, count;
} pose_choices;

// Reads a pose from `map` itself and from each entry of its `motion`, where only `keys` may stand.
void read_motion(reader *self, const node *map, const char *keys, pose_choices choices, scene_motion *motion);

// ---- names.c

// `block` is "layer" or "sprite" for names within one, or NULL for full names.
scene_target read_target(reader *self, field name, const char *block);
int64_t read_target_value(reader *self, field name, scene_target target, field value);

// Appends a scene_write for each pair of a mapping from names to values.
void read_writes(reader *self, field map, const char *block, GArray *writes);

// The same as an array of scene_setting; NULL if there is no value.
GArray *read_settings(reader *self, field map, const char *block);

// Whether the core ignores what a raster list writes there.
bool target_is_immediate(scene_target target);

// ---- layer.c

void read_layer(reader *self, const node *map);

// ---- direct.c

void read_memory(reader *self, const node *map);
void read_cpu_steps(reader *self, field list, uint32_t frames);
void read_raster_effect(reader *self, const node *map);

#endif
