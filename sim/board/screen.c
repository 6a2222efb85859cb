#include "board/screen.h"

#include "engine/engine.h"
#include "wf16_regs.h"

enum { MOST_PIXELS = WF16_MAX_WIDTH * WF16_MAX_HEIGHT };

// A frame that a reset cut short is not shown.
static bool is_whole(const screen *self) {
    for (uint16_t output = WF16_OUTPUT_640X480; output <= WF16_OUTPUT_960X540; output++) {
        const wf16_mode mode = wf16_mode_of(output);
        if (self->next.width == mode.h.active && self->count == (uint32_t)mode.h.active * mode.v.active) {
            return true;
        }
    }
    return false;
}

void screen_take(screen *self, uint32_t word) {
    const uint32_t fell = self->last_word & ~word;
    self->last_word = word;
    if ((word & VIDEO_ACTIVE) != 0 && self->count < MOST_PIXELS) {
        if (self->next.pixels == NULL) {
            self->next.pixels = g_new(uint32_t, MOST_PIXELS);
        }
        self->next.pixels[self->count++] = word & VIDEO_RGB;
    }
    if ((fell & VIDEO_ACTIVE) != 0 && self->next.width == 0) {
        self->next.width = self->count;
    }
    if ((fell & VIDEO_VSYNC) == 0) {
        return;
    }
    if (is_whole(self)) {
        const recording older = self->shown;
        self->shown = (recording){self->next.width, self->count / self->next.width, self->next.pixels};
        self->next = older;
        self->frames++;
    }
    self->next.width = self->count = 0;
}

void screen_clear(screen *self) {
    recording_clear(&self->shown);
    recording_clear(&self->next);
}
