// Runs a vector folder on a board, through its debug port.
#ifndef WF16_BOARD_TRIAL_H
#define WF16_BOARD_TRIAL_H

#include "board/port.h"
#include "vectors/folder.h"

typedef struct {
    debug_port *port;
    const vector_folder *folder;
    const char *name;
    uint32_t frames;  // from the first
    void (*progress)(const char *name, const char *text);
} trial;

// Which build the board holds.
bool trial_identify(debug_port *port, board_kind *board, GError **error);

// Stops at the first frame that differs, and leaves it on the screen. Fails on trouble with the port or the
// folder. Of the totals it fills in the frames, the pixels and the least slack.
bool trial_run(const trial *self, verdict *result, GError **error);

#endif
