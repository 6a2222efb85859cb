// The report's pictures. Each call appends one section.
#ifndef WF16_HTML_CHARTS_H
#define WF16_HTML_CHARTS_H

#include "html/markup.h"
#include "html/usage.h"

// The frame, and beside it each row's use of the memories and its slack.
void put_row_charts(const page *self);

// Grants and waits, clock by clock, in the worst rows.
void put_timelines(const page *self);

// How many layers each pixel needed.
void put_layer_map(const page *self, const frame_usage *usage);

// As profiler_slacks() gives them.
void put_frame_slacks(const page *self, const GArray *slacks);

#endif
