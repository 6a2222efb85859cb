// What the caches and front-to-back drawing saved in one frame, by the model's count.
#ifndef WF16_REPORT_TRAFFIC_H
#define WF16_REPORT_TRAFFIC_H

#include <jansson.h>

#include "wf16.h"

typedef struct {
    uint64_t lookups;
    uint64_t requests;
    uint64_t requests_in_full;
    uint64_t bytes;
    uint64_t bytes_in_full;
} traffic_sum;

void traffic_sum_add(traffic_sum *sum, traffic_sum more);

typedef struct {
    traffic_sum slots[WF16_MAX_SLOTS];
    uint32_t most_sprite_pixels;  // on one row
} frame_traffic;

// Adds the row that the model has just drawn. Row 0 starts afresh.
void frame_traffic_add_row(frame_traffic *self, const wf16_core *core, const wf16_memory *memory);

json_t *frame_traffic_json(const frame_traffic *self);

#endif
