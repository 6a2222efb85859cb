// Maps from the Tiled editor, as layers of a scene. docs/tiled.md says how each feature is drawn.
#ifndef WF16_TILED_TILED_H
#define WF16_TILED_TILED_H

#include "scene/scene.h"

// Appends, front to back, the visible layers that draw anything. If `layer_name` is not NULL it takes only
// the layer or group of that name, hidden or not.
bool tiled_import(scene *into, const char *path, const char *layer_name, input_place named_at,
                  GError **error);

#endif
