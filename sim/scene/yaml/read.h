// Scene files. docs/scenes.md gives the format.
#ifndef WF16_SCENE_YAML_READ_H
#define WF16_SCENE_YAML_READ_H

#include "scene/scene.h"

// Reads the file that the scene's target names. The options' board and frames decide what it may ask for.
bool scene_read_yaml(scene *into, const scene_options *options, GError **error);

#endif
