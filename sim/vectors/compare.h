// Holds results against those that a vector folder stores.
#ifndef WF16_VECTORS_COMPARE_H
#define WF16_VECTORS_COMPARE_H

#include "vectors/folder.h"

// Plays a stimulus from vector_load() through the model. `found` is the first difference, or has the kind
// FAULT_NONE. Fails if the folder cannot be read.
bool vector_compare_model(const stimulus *replay, fault *found, GError **error);

// Reports the frontmost requester whose signature or count differs, or else the CRC. `source` gave `actual`.
void vector_compare_results(run_judge *judge, const char *source, const frame_result *stored,
                            const frame_result *actual);

#endif
