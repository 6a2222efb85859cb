// A monitor that makes pictures from nothing but the video pins.
#ifndef WF16_BOARD_SCREEN_H
#define WF16_BOARD_SCREEN_H

#include "report/pictures.h"

typedef struct {
    recording shown;  // the last whole frame
    uint64_t frames;  // that have been shown
    recording next;
    uint32_t count;  // of its pixels
    uint32_t last_word;
} screen;

// A word in the form of engine.h, for each pixel clock.
void screen_take(screen *self, uint32_t word);
void screen_clear(screen *self);

#endif
