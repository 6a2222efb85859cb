// The parts of a scene that are not layers: global settings, the mouse pointer, raster effects, raw access.
#ifndef WF16_SCENE_SCRIPT_H
#define WF16_SCENE_SCRIPT_H

#include "scene/scene.h"

// A register or field. With a `layer`, the offset counts from the slot that this layer is given.
typedef struct {
    const scene_layer *layer;
    uint16_t offset;
    uint16_t mask;  // in place
    bool pair;      // this register and the next, as 32 bits
    bool color;
} scene_target;

typedef struct {
    scene_target target;
    uint32_t value;
} scene_write;

// Values for one target on a range of rows.
typedef struct {
    input_place place;
    scene_target target;
    uint32_t first, last, every;  // rows
    bool restore;                 // the row after the last gets the frame's own value back
    bool relative;                // values are added to the frame's own
    GArray *values;               // int64_t, repeated down the rows; or NULL
    bool ramp;                    // there are two values, for the first row and the last
    double amplitude, period;     // of a sine, where there are no values
    double speed;                 // rows by which the values move up in each frame
} scene_effect;

typedef enum { STEP_SET, STEP_GET, STEP_BYTE } scene_step_kind;

// Something that the CPU does: to a named register, or to a byte at `access.address`.
typedef struct {
    scene_step_kind kind;
    bus_access access;
    uint32_t every;  // if not 0, it is repeated this many frames apart
    scene_target target;
    uint32_t value;
} scene_step;

typedef struct {
    memory_choice memory;
    uint32_t address;
    GBytes *bytes;
} scene_block;

typedef struct {
    input_place place;
    scene_picture picture;  // no source if there is no pointer
    scene_motion motion;
    uint32_t hot_x, hot_y;
    int32_t clut;  // SCENE_UNSET for its own colours
    bool hard_edges;
} scene_mouse;

struct scene_script {
    uint16_t mode;  // the registers of these names
    uint16_t effect;
    uint16_t backdrop;
    scene_mouse mouse;
    memory_choice raster_memory;
    GArray *registers;  // scene_write, laid over the packer's values in every frame
    GArray *effects;    // scene_effect
    GArray *steps;      // scene_step
    GArray *blocks;     // scene_block
};

static inline uint32_t scene_target_shift(scene_target target) {
    return (uint32_t)g_bit_nth_lsf(target.mask, -1);
}

#endif
