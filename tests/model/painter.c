#include "model/painter.h"

#include <math.h>
#include <stddef.h>

#include "wf16_regs.h"

static float *pixel_at(pixman_image_t *image, int x, int y) {
    return (float *)pixman_image_get_data(image) + 4 * (y * pixman_image_get_width(image) + x);
}

pixman_image_t *painter_new(int width, int height) {
    return pixman_image_create_bits(PIXMAN_rgba_float, width, height, NULL, 0);
}

void painter_set(pixman_image_t *image, int x, int y, int color, int blend) {
    float alpha = (float)(15 - (color >> 12)) / 15;
    if (blend == WF16_BLEND_THRESHOLD) {
        alpha = color >> 12 <= 7 ? 1 : 0;
    }
    float *pixel = pixel_at(image, x, y);
    for (int channel = 0; channel < 3; channel++) {
        pixel[channel] = blend == WF16_BLEND_DIM ? 0 : alpha * (float)(color >> (8 - 4 * channel) & 15) / 15;
    }
    pixel[3] = alpha;
}

void painter_paint(pixman_image_t *canvas, pixman_image_t *image, int x, int y, int width, int height,
                   int blend) {
    pixman_op_t op = blend == WF16_BLEND_BRIGHTEN ? PIXMAN_OP_SCREEN
                     : blend == WF16_BLEND_GEL    ? PIXMAN_OP_MULTIPLY
                                                  : PIXMAN_OP_OVER;
    pixman_image_composite32(op, image, NULL, canvas, 0, 0, 0, 0, x, y, width, height);
    pixman_image_unref(image);
}

pixman_image_t *painter_canvas(int width, int height, int color) {
    pixman_image_t *canvas = painter_new(width, height);
    for (int i = 0; i < width * height; i++) {
        painter_set(canvas, i % width, i / width, color, WF16_BLEND_AVERAGE);
    }
    return canvas;
}

double painter_distance(pixman_image_t *canvas, int y, const uint32_t *pixels) {
    const float *row = pixel_at(canvas, 0, y);
    const int width = pixman_image_get_width(canvas);
    double worst = 0;
    for (int x = 0; x < width; x++) {
        for (int channel = 0; channel < 3; channel++) {
            worst =
                fmax(worst, fabs(255.0 * row[4 * x + channel] - (pixels[x] >> (16 - 8 * channel) & 255U)));
        }
    }
    return worst;
}
