#include "image/image.h"

#include <string.h>

image *image_new(uint32_t width, uint32_t height) {
    image *self = g_new(image, 1);
    *self = (image){width, height, g_new0(rgba, (size_t)width * height)};
    return self;
}

void image_free(image *self) {
    if (self != NULL) {
        g_free(self->pixels);
        g_free(self);
    }
}

image *image_crop(const image *self, int32_t x, int32_t y, uint32_t width, uint32_t height) {
    image *part = image_new(width, height);
    const int64_t left = MAX(x, 0);
    const int64_t right = MIN((int64_t)x + width, (int64_t)self->width);
    const int64_t bottom = MIN((int64_t)y + height, (int64_t)self->height);
    for (int64_t row = MAX(y, 0); row < bottom && left < right; row++) {
        memcpy(image_at(part, (uint32_t)(left - x), (uint32_t)(row - y)),
               image_at(self, (uint32_t)left, (uint32_t)row), (size_t)(right - left) * sizeof(rgba));
    }
    return part;
}

image *image_from_rgb(const uint32_t *pixels, uint32_t width, uint32_t height) {
    image *self = image_new(width, height);
    for (size_t i = 0; i < (size_t)width * height; i++) {
        self->pixels[i] =
            (rgba){(uint8_t)(pixels[i] >> 16), (uint8_t)(pixels[i] >> 8), (uint8_t)pixels[i], 255};
    }
    return self;
}
