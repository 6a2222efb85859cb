// When a stimulus's accesses are made, given where the beam is. The co-simulation and the model alone
// share these rules, so that they show the same pictures.
#ifndef WF16_STIMULUS_SCHEDULE_H
#define WF16_STIMULUS_SCHEDULE_H

#include "stimulus/stimulus.h"
#include "wf16.h"

// The line whose edge came last.
typedef struct {
    int32_t frame;  // -1 in the blank lines after reset
    int line;
    wf16_mode mode;
} beam;

beam beam_of(const wf16_core *core);
uint64_t beam_line_ps(const beam *self);

wf16_build stimulus_build(const stimulus *self);

// Access number `index`, or NULL past those of the frames that are run. It lasts while only its neighbours
// are asked for.
const bus_access *stimulus_access(const stimulus *self, guint index);

// Whether the line that ends now was the last to show.
bool stimulus_is_over(const stimulus *self, const beam *now);

// Whether an access may be made in the line under way.
bool access_is_released(const bus_access *access, const beam *now);

// How many lines from now an access's row starts. The beam is in its frame.
int access_lines_ahead(const bus_access *access, const beam *now);

// Fails if a write that is made in the line under way misses what it was meant for.
bool access_check_in_time(const stimulus *self, const bus_access *access, const beam *now, GError **error);

#endif
