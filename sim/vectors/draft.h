// A vector folder while it is written. Its files wait in a hidden folder, and signals are held back, so an
// error or Ctrl-C leaves what was there before.
#ifndef WF16_VECTORS_DRAFT_H
#define WF16_VECTORS_DRAFT_H

#include "stimulus/stimulus.h"

typedef struct draft draft;

// The folder must be new, empty, or a vector folder that holds none of the scene's inputs.
draft *draft_open(const char *path, const stimulus *scene, GError **error);

// Takes `contents`. After a failure, which draft_commit() reports, it returns false and does nothing.
bool draft_add(draft *self, const char *name, GBytes *contents);

// Replaces the files that the old manifest lists, and leaves any others.
bool draft_commit(draft *self, GError **error);

void draft_free(draft *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(draft, draft_free)

#endif
