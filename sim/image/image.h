// Pictures in memory, and PNG files.
#ifndef WF16_IMAGE_IMAGE_H
#define WF16_IMAGE_IMAGE_H

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "support/error.h"

enum {
    IMAGE_MAX_SIDE = 65535,
    IMAGE_MAX_PIXELS = 1 << 26,
    IMAGE_MAX_FILE_BYTES = 1 << 28,
};

// `a` is the opacity, and the other channels are not multiplied by it.
typedef struct {
    uint8_t r, g, b, a;
} rgba;

typedef struct {
    uint32_t width;
    uint32_t height;
    rgba *pixels;  // row by row from the top, with no padding
} image;

// A clear black picture.
image *image_new(uint32_t width, uint32_t height);
void image_free(image *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(image, image_free)

// A copy of a rectangle, which is clear where it lies outside `self`.
image *image_crop(const image *self, int32_t x, int32_t y, uint32_t width, uint32_t height);

// An opaque picture from pixels of the form 0xRRGGBB.
image *image_from_rgb(const uint32_t *pixels, uint32_t width, uint32_t height);

static inline rgba *image_at(const image *self, uint32_t x, uint32_t y) {
    return &self->pixels[(size_t)y * self->width + x];
}

// Reads a PNG of any type with its stored sample values: no gamma, and 16 bits rounded to the nearest 8.
// `named_at` is as for file_read().
image *image_read_png(const char *path, input_place named_at, GError **error);

// The file appears whole or not at all. It has an alpha channel only if some pixel needs one.
bool image_write_png(const image *self, const char *path, GError **error);

// The same with OUTPUT_MARK, which lets a later run replace the file.
bool image_write_marked_png(const image *self, const char *path, GError **error);

// The bytes that image_write_png() would write.
GBytes *image_encode_png(const image *self);

// An endlessly looping APNG of opaque frames of one size. Only the last frame is kept in memory.
typedef struct animation animation;

animation *animation_open(const char *path, uint32_t frames_per_second, GError **error);
bool animation_add(animation *self, const image *frame, GError **error);
// Makes the file appear. An animation that is freed without this leaves nothing behind.
bool animation_commit(animation *self, GError **error);
void animation_free(animation *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(animation, animation_free)

#endif
