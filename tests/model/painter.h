// A plain back-to-front painter on pixman, in floating point: the outside check on blending.
#ifndef WF16_TESTS_MODEL_PAINTER_H
#define WF16_TESTS_MODEL_PAINTER_H

#include <pixman.h>
#include <stdint.h>

// Clear all over.
pixman_image_t *painter_new(int width, int height);

// Sets a pixel to a 4-4-4-4 colour, as a layer in that blend mode means it. The threshold is at level 7.
void painter_set(pixman_image_t *image, int x, int y, int color, int blend);

// Paints an image with its top left corner at x, y, and frees it.
void painter_paint(pixman_image_t *canvas, pixman_image_t *image, int x, int y, int width, int height,
                   int blend);

// A canvas of one 4-4-4 colour.
pixman_image_t *painter_canvas(int width, int height, int color);

// The largest difference, in 255ths, between a row of the canvas and 0xRRGGBB pixels.
double painter_distance(pixman_image_t *canvas, int y, const uint32_t *pixels);

#endif
