// From a vector folder's files to what they mean.
#ifndef WF16_VECTORS_READ_H
#define WF16_VECTORS_READ_H

#include "scene/load.h"
#include "vectors/folder.h"

// The stimulus that plays the stored frames in turn, or as many of them as the options ask for.
stimulus *vector_load(const char *path, const scene_options *options, GError **error);

typedef struct {
    frame_result result;
    uint32_t width;
    uint32_t lines;
    uint32_t unused[RESULT_LINES_AT - RESULT_WORDS - 2];
    uint32_t line_crcs[WF16_MAX_HEIGHT];
} stored_results;

bool vector_read_results(const vector_folder *folder, uint32_t frame, stored_results *results,
                         GError **error);

// uint32_t, in the form of expected_frame's.
GArray *vector_read_requests(const vector_folder *folder, uint32_t frame, GError **error);

GBytes *vector_read_load(const vector_folder *folder, const char *name, GError **error);

#endif
