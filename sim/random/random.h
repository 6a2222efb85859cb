// Generated scenes, and the shrinking of one that fails.
#ifndef WF16_RANDOM_RANDOM_H
#define WF16_RANDOM_RANDOM_H

#include "stimulus/stimulus.h"

// Scene number `index` of a seed, named "random-SEED-INDEX". It is the same on every machine.
stimulus *random_scene(uint64_t seed, uint32_t index, board_kind board);

// Runs a candidate, and says whether it shows the failure that is being shrunk.
typedef bool random_test(const stimulus *candidate, void *context);

// Reduces a failing scene, in place, to one that still fails. Returns how many candidates it ran.
uint32_t random_shrink(stimulus *scene, random_test *still_fails, void *context);

// The text of a scene file that gives the same stimulus, under a comment.
char *random_scene_text(const stimulus *scene, const char *comment);

#endif
