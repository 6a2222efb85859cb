#ifndef WF16_VECTORS_WRITE_H
#define WF16_VECTORS_WRITE_H

#include "stimulus/stimulus.h"

// Writes a scene as a vector folder, whole or not at all. The scene becomes the one that the folder replays.
bool vector_write(stimulus *scene, const char *path, GError **error);

#endif
