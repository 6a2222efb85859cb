// A stimulus in the pieces that shrinking removes and a scene file lists.
#ifndef WF16_RANDOM_BLOCKS_H
#define WF16_RANDOM_BLOCKS_H

#include "stimulus/stimulus.h"

enum { BLOCK_BYTES = 16 };

// The pointers (uint32_t, rising) to every aligned block of memory that is not all 0.
GArray *blocks_in_use(const stimulus *scene);

// Whether access `i` and the next are the two halves of one register write, at one time.
bool blocks_is_word_write(const GArray *accesses, guint i);

#endif
