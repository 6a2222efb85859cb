// Makes a run's frames into pictures. With slots hidden, the model draws each row again without them, so
// hiding never changes the run itself.
#ifndef WF16_VIEW_CAMERA_H
#define WF16_VIEW_CAMERA_H

#include "report/pictures.h"

typedef struct {
    unsigned hidden;  // a bit for each slot; change it only between frames
    recording picture;
    wf16_core core;
    wf16_row rows[WF16_ROW_BUFFERS];
} camera;

// Give these what a run_observer sees.
void camera_take_row(camera *self, const wf16_core *core, const wf16_memory *memory);
void camera_take_line(camera *self, const beam *at, const uint32_t *pixels);

// Has the model draw the last frame of a stimulus.
void camera_take_last_frame(camera *self, const stimulus *board);

#endif
