// A window that shows pictures and reports what the user does.
#ifndef WF16_VIEW_WINDOW_H
#define WF16_VIEW_WINDOW_H

#include "report/pictures.h"

typedef struct window window;

typedef enum {
    INPUT_NONE,
    INPUT_QUIT,
    INPUT_PAUSE,
    INPUT_FORWARD,
    INPUT_BACK,
    INPUT_ENGINE,
    INPUT_LAYER,  // `x` is the slot
    INPUT_CLICK,  // on pixel `x`, `y` of the picture
} input_kind;

typedef struct {
    input_kind kind;
    int x, y;
} user_input;

// The window appears with its first picture. Fails if there is no SDL2 or no display.
window *window_open(GError **error);
void window_close(window *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(window, window_close)

bool window_show(window *self, const recording *picture, GError **error);
void window_set_title(window *self, const char *title);

// Waits for at most this long.
user_input window_next_input(window *self, int milliseconds);

#endif
