// Gathers a run's lines into pictures.
#ifndef WF16_REPORT_PICTURES_H
#define WF16_REPORT_PICTURES_H

#include "image/image.h"
#include "stimulus/schedule.h"

// The newest frame. Lines that it has not reached are black.
typedef struct {
    uint32_t width;  // 0 until there is a line
    uint32_t height;
    uint32_t *pixels;
} recording;

void recording_add_line(recording *self, const beam *at, const uint32_t *pixels);
void recording_clear(recording *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(recording, recording_clear)

image *recording_image(const recording *self);

// Magenta where two recordings differ, over a dim copy of the first.
image *recording_difference(const recording *first, const recording *second);

#endif
