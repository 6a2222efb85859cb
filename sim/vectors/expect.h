// What the model makes of each frame of a vector, in the forms that the folder stores.
#ifndef WF16_VECTORS_EXPECT_H
#define WF16_VECTORS_EXPECT_H

#include "report/pictures.h"
#include "vectors/footprint.h"
#include "vectors/vector.h"

// A frame's requests are 32-bit words. A heading names the row and requester of the runs after it, and a run
// is of consecutive units.
#define REQUESTS_END UINT32_C(0xFFFFFFFF)
enum {
    HEADING_MARK = 0xFF,
    MARK_SHIFT = 24,
    HEADING_ROW_SHIFT = 8,
    RUN_MAX_EXTRA = 126,
    RUN_UNIT_MASK = 0xFFFFFF
};

static inline bool is_heading(uint32_t word) {
    return word >> MARK_SHIFT == HEADING_MARK;
}

typedef struct {
    uint32_t number;
    frame_result result;  // but for `arm`
    recording picture;
    uint32_t line_crcs[WF16_MAX_HEIGHT];
    GArray *requests;  // uint32_t
} expected_frame;

// Returning false ends the run.
typedef bool frame_taker(void *data, const expected_frame *frame);

// `read` gathers what the frames read, and may be NULL. Fails as model_run() does.
bool expect_frames(const stimulus *replay, footprint *read, frame_taker *take, void *data, GError **error);

// The CRC-32 of a line's red, green and blue bytes, and that of a frame from those of its lines.
uint32_t line_crc(const uint32_t *pixels, uint32_t width);
uint32_t crc_append_line(uint32_t crc, uint32_t line, uint32_t width);

#endif
