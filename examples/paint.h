// A small kit for drawing pixel art by code. Pictures wrap from right to left, so scrolling layers have no
// seam.
#ifndef WF16_EXAMPLES_PAINT_H
#define WF16_EXAMPLES_PAINT_H

#include <math.h>

#include "image/image.h"

// A CLUT word, 0xTRGB: transparency, red, green and blue.
typedef uint16_t color;
#define CLEAR ((color)0xF000)

// Colours from dark to light.
typedef struct {
    const color *steps;
    int count;
} ramp;
#define RAMP(...) \
    { (const color[]){__VA_ARGS__}, sizeof((const color[]){__VA_ARGS__}) / sizeof(color) }

typedef struct {
    double x, y;
} point;

void plot(image *canvas, double x, double y, color ink);
bool is_painted(const image *canvas, int x, int y);
void fill_box(image *canvas, int x, int y, int width, int height, color ink);
void fill_ellipse(image *canvas, point centre, double radius_x, double radius_y, color ink);
void fill_polygon(image *canvas, const point *corners, int count, color ink);
void stroke(image *canvas, point from, point to, double radius, color ink);

// An ellipsoid lit from the top left. `roughness` of 0 to 1 mottles it.
void shade_ball(image *canvas, point centre, double radius_x, double radius_y, ramp tones, double roughness);

// Draws rows of text, where a character's place in `letters` picks its ink and any other is left alone.
void draw_pattern(image *canvas, int x, int y, const char *const *rows, const char *letters,
                  const color *inks);

// Surrounds what is painted with a line one pixel wide.
void outline(image *canvas, color ink);

// The ramp's colour for a level of 0 to 1, dithered where two meet.
color tone(ramp tones, double level, int x, int y);

// From 0 to 1, and always the same for the same arguments.
double chance(int a, int b);

// Smooth noise of 0 to 1 with a feature to each unit, which repeats after `period` units of x.
double noise(double x, double y, int period);

// The light, from -1 in a crack to 1, on a wall of stones `size` pixels across that repeats after `width`.
double stonework(int x, int y, int size, int width);

#endif
