// What one frame asks of the memories, and what it does with the answers, by the model's count.
#ifndef WF16_HTML_USAGE_H
#define WF16_HTML_USAGE_H

#include "report/traffic.h"
#include "stimulus/stimulus.h"

typedef struct {
    frame_traffic traffic;
    uint64_t texel_bits_read[WF16_MAX_SLOTS];
    uint64_t texel_bits_used[WF16_MAX_SLOTS];  // those that some pixel of the row took, each counted once
    uint8_t layers[WF16_MAX_HEIGHT][WF16_MAX_WIDTH];  // how many each canvas pixel needed
} frame_usage;

// Free it with g_free().
frame_usage *frame_usage_measure(const stimulus *board, int32_t frame);

#endif
