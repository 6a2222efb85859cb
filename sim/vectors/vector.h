// A scene in the form that a serial port can deliver: one image of each memory, and for each frame a whole
// set of registers that draws it from reset with no help from a CPU. docs/vectors.md describes the files.
#ifndef WF16_VECTORS_VECTOR_H
#define WF16_VECTORS_VECTOR_H

#include "stimulus/stimulus.h"
#include "wf16.h"

enum {
    VECTOR_MAX_FRAMES = 10000,
    VECTOR_WORDS = WF16_REGISTER_BYTES / 2,
    RASTER_WRITES_IN_ROW = 32,
    RASTER_ENTRY_BYTES = 6,
};

typedef struct {
    uint16_t words[VECTOR_WORDS];  // by offset / 2
} register_image;

// What the core's measurement of a frame must give.
typedef struct {
    uint32_t arm;  // the value of ARM that brings every animation to this frame's step
    uint32_t crc;
    uint32_t signatures[WF16_REQUESTERS];
    uint32_t requests[WF16_MAX_SLOTS];
} frame_result;

// Whether a register is part of the picture, unlike CONTROL, METER and SIGNATURE.
bool register_draws(uint32_t word);

uint32_t raster_list_pointer(const register_image *registers);

// Sets each word of `written` that the first `entries` entries of an image's raster list write, stopping at
// one whose row is above `last_row`.
void raster_list_writes(const stimulus *memories, const register_image *registers, uint32_t entries,
                        uint32_t last_row, bool written[VECTOR_WORDS]);

// Appends the writes that turn one frame's registers into the next's. `before` is NULL for frame 0.
void vector_add_frame(stimulus *replay, uint32_t frame, const register_image *before,
                      const register_image *registers);

// A scene as a vector.
typedef struct {
    stimulus *replay;  // the scene, rewritten to play those frames one after another
    GArray *frames;    // captured_frame
} capture;

typedef struct {
    register_image registers;
    uint32_t arm;
    uint32_t crc;  // of the picture that the scene itself gives
} captured_frame;

// Rewrites `scene`, which the caller still owns. Clear `self` whatever this returns.
bool capture_scene(capture *self, stimulus *scene, GError **error);
void capture_clear(capture *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(capture, capture_clear)

#endif
