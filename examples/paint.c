#include "paint.h"

#include <string.h>

static int wrap(int value, int period) {
    return (value % period + period) % period;
}

void plot(image *canvas, double x, double y, color ink) {
    if (y >= 0 && y < canvas->height) {
        const rgba pixel = {(uint8_t)(17 * (ink >> 8 & 15)), (uint8_t)(17 * (ink >> 4 & 15)),
                            (uint8_t)(17 * (ink & 15)), (uint8_t)(255 - 17 * (ink >> 12))};
        *image_at(canvas, (uint32_t)wrap((int)floor(x), (int)canvas->width), (uint32_t)y) = pixel;
    }
}

bool is_painted(const image *canvas, int x, int y) {
    return y >= 0 && y < (int)canvas->height &&
           image_at(canvas, (uint32_t)wrap(x, (int)canvas->width), (uint32_t)y)->a != 0;
}

void fill_box(image *canvas, int x, int y, int width, int height, color ink) {
    for (int j = 0; j < height; j++) {
        for (int i = 0; i < width; i++) {
            plot(canvas, x + i, y + j, ink);
        }
    }
}

void shade_ball(image *canvas, point centre, double radius_x, double radius_y, ramp tones, double roughness) {
    for (int y = (int)floor(centre.y - radius_y); y <= centre.y + radius_y; y++) {
        for (int x = (int)floor(centre.x - radius_x); x <= centre.x + radius_x; x++) {
            const double u = (x + 0.5 - centre.x) / radius_x;
            const double v = (y + 0.5 - centre.y) / radius_y;
            if (u * u + v * v <= 1) {
                const double light = 0.3 - 0.25 * u - 0.45 * v + 0.3 * sqrt(1 - (u * u + v * v));
                plot(canvas, x, y,
                     tone(tones, light + roughness * (noise(x / 2.0, y / 2.0, 999) - 0.5), x, y));
            }
        }
    }
}

void fill_ellipse(image *canvas, point centre, double radius_x, double radius_y, color ink) {
    shade_ball(canvas, centre, radius_x, radius_y, (ramp){&ink, 1}, 0);
}

void fill_polygon(image *canvas, const point *corners, int count, color ink) {
    for (uint32_t row = 0; row < canvas->height; row++) {
        for (uint32_t column = 0; column < canvas->width; column++) {
            const point p = {column + 0.5, row + 0.5};
            bool inside = false;
            for (int i = 0; i < count; i++) {
                const point a = corners[i];
                const point b = corners[(i + 1) % count];
                inside ^= (a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) * (b.x - a.x) / (b.y - a.y);
            }
            if (inside) {
                plot(canvas, column, row, ink);
            }
        }
    }
}

void stroke(image *canvas, point from, point to, double radius, color ink) {
    const int steps = (int)ceil(MAX(fabs(to.x - from.x), fabs(to.y - from.y))) + 1;
    for (int i = 0; i <= steps; i++) {
        const point p = {from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps};
        plot(canvas, p.x, p.y, ink);
        if (radius > 0.5) {
            fill_ellipse(canvas, p, radius, radius, ink);
        }
    }
}

void draw_pattern(image *canvas, int x, int y, const char *const *rows, const char *letters,
                  const color *inks) {
    for (int j = 0; rows[j] != NULL; j++) {
        for (int i = 0; rows[j][i] != '\0'; i++) {
            const char *letter = strchr(letters, rows[j][i]);
            if (letter != NULL) {
                plot(canvas, x + i, y + j, inks[letter - letters]);
            }
        }
    }
}

void outline(image *canvas, color ink) {
    g_autoptr(image) before = image_crop(canvas, 0, 0, canvas->width, canvas->height);
    for (int y = 0; y < (int)canvas->height; y++) {
        for (int x = 0; x < (int)canvas->width; x++) {
            if (!is_painted(before, x, y) && (is_painted(before, x - 1, y) || is_painted(before, x + 1, y) ||
                                              is_painted(before, x, y - 1) || is_painted(before, x, y + 1))) {
                plot(canvas, x, y, ink);
            }
        }
    }
}

color tone(ramp tones, double level, int x, int y) {
    static const double dither[2][2] = {{-0.18, 0.06}, {0.18, -0.06}};
    const int step = (int)floor(level * tones.count + dither[y & 1][x & 1]);
    return tones.steps[CLAMP(step, 0, tones.count - 1)];
}

double chance(int a, int b) {
    uint32_t bits = (uint32_t)a * 0x9E3779B1U + (uint32_t)b * 0x85EBCA77U + 1;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 13) * 0x297A2D39U;
    return (bits ^ bits >> 16) / 4294967296.0;
}

static double ease(double from, double to, double share) {
    return from + (to - from) * share * share * (3 - 2 * share);
}

double noise(double x, double y, int period) {
    const int left = wrap((int)floor(x), period);
    const int right = (left + 1) % period;
    const int top = (int)floor(y);
    const double across = x - floor(x);
    return ease(ease(chance(left, top), chance(right, top), across),
                ease(chance(left, top + 1), chance(right, top + 1), across), y - top);
}

double stonework(int x, int y, int size, int width) {
    const point p = {(double)x / size, 1.5 * y / size};
    double nearest = INFINITY;
    double second = INFINITY;
    double light = 0;
    for (int i = 0; i < 9; i++) {
        const int column = (int)floor(p.x) + i % 3 - 1;
        const int row = (int)floor(p.y) + i / 3 - 1;
        const int name = wrap(column, width / size);
        const point away = {p.x - column - chance(name, row), p.y - row - chance(row, name + 99)};
        const double distance = hypot(away.x, away.y);
        second = MIN(second, MAX(nearest, distance));
        if (distance < nearest) {
            nearest = distance;
            light = -0.5 * away.x - 1.2 * away.y + 0.5 * (chance(name + 7, row) - 0.5);
        }
    }
    return (second - nearest) * size < 1.2 ? -1 : CLAMP(light, -1, 1);
}
