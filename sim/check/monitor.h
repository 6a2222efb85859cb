// A monitor on the video pins. It finds the lines from the syncs alone, measures each, and then compares
// its timing, its blanking and its pixels with the model's.
#ifndef WF16_CHECK_MONITOR_H
#define WF16_CHECK_MONITOR_H

#include "check/oracle.h"
#include "engine/engine.h"

enum { MONITOR_LONGEST_LINE = 2400, VIDEO_CONTROL = VIDEO_HSYNC | VIDEO_VSYNC | VIDEO_ACTIVE | VIDEO_FAST };

// In pixel clocks from the line's edge.
typedef struct {
    int length;
    int sync;
    int active_start;
    int active;
    int hsync_level;  // of the pulse
    int vsync_level;
    int fast;
    int stray_changes;  // of active, vertical sync or the pixel clock, where there should be none
} line_timing;

typedef struct {
    run_judge *judge;
    model_oracle *oracle;
    bool locked;
    uint32_t control;  // the control bits of the last word
    line_timing timing;
    int count;
    uint32_t words[MONITOR_LONGEST_LINE];  // since the edge
} monitor;

// `word` is on the pins as reset ends.
void monitor_init(monitor *self, run_judge *judge, model_oracle *oracle, uint32_t word);

// Takes a pixel clock's word if that is all there is to do. Any other goes to monitor_change().
static inline bool monitor_take(monitor *self, uint32_t word) {
    if ((word & VIDEO_CONTROL) != self->control || self->count == MONITOR_LONGEST_LINE) {
        return false;
    }
    self->words[self->count++] = word;
    return true;
}

// Returns true at an edge, and then leaves the line that ended for the next two calls.
bool monitor_change(monitor *self, uint32_t word);

// Returns the line's active words, or NULL if it has none or its timing is wrong.
const uint32_t *monitor_check_line(monitor *self);
void monitor_begin_line(monitor *self, uint32_t word);

#endif
