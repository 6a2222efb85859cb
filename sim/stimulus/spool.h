// Accesses in a file with no name, so that a long run takes no more memory than a short one.
#ifndef WF16_STIMULUS_SPOOL_H
#define WF16_STIMULUS_SPOOL_H

#include "stimulus/stimulus.h"

// NULL, with errno set, if there is no room for the file.
access_spool *spool_new(void);
void spool_free(access_spool *self);

// Sets errno if it fails.
bool spool_append(access_spool *self, const GArray *accesses);

// Once all are appended. The result lasts while only its neighbours are asked for.
const bus_access *spool_at(access_spool *self, guint index);

#endif
