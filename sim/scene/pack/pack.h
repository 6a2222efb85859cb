// From a scene's description to memory images and CPU accesses.
#ifndef WF16_SCENE_PACK_PACK_H
#define WF16_SCENE_PACK_PACK_H

#include "scene/scene.h"

// Fills in the scene's target.
bool scene_pack(scene *self, GError **error);

#endif
