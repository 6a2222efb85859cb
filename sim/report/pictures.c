#include "report/pictures.h"

#include <string.h>

#include "engine/engine.h"

void recording_add_line(recording *self, const beam *at, const uint32_t *pixels) {
    if (self->pixels == NULL) {
        self->pixels = g_new(uint32_t, WF16_MAX_WIDTH * WF16_MAX_HEIGHT);
    }
    if (at->line == 0 || self->width == 0) {
        self->width = at->mode.h.active;
        self->height = at->mode.v.active;
        memset(self->pixels, 0, sizeof self->pixels[0] * self->width * self->height);
    }
    const size_t width = self->width;
    uint32_t *line = self->pixels + (size_t)at->line * width;
    for (size_t x = 0; x < width; x++) {
        line[x] = pixels[x] & VIDEO_RGB;
    }
}

void recording_clear(recording *self) {
    g_free(self->pixels);
    *self = (recording){0};
}

image *recording_image(const recording *self) {
    return image_from_rgb(self->pixels, self->width, self->height);
}

image *recording_difference(const recording *first, const recording *second) {
    static const rgba magenta = {UINT8_MAX, 0, UINT8_MAX, UINT8_MAX};
    image *picture = recording_image(first);
    for (size_t i = 0; i < (size_t)first->width * first->height; i++) {
        rgba *pixel = &picture->pixels[i];
        const uint8_t grey = (uint8_t)((pixel->r + pixel->g + pixel->b) / 9);
        *pixel = first->pixels[i] != second->pixels[i] ? magenta : (rgba){grey, grey, grey, UINT8_MAX};
    }
    return picture;
}
