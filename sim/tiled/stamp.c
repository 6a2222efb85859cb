#include "tiled/stamp.h"

#include <math.h>

// Qt, which draws for Tiled, samples a hair before each pixel's centre and steps along a row in 16.16 fixed
// point. Doing the same picks the same texel where a centre falls on the border between two.
enum { ONE = 1 << 16 };
static const double HAIR = 1.0 / ONE;

// A picture is scaled, where a negative scale mirrors it, then rotated, and its centre put at `x`, `y`.
typedef struct {
    const scene_picture *picture;
    double x, y;
    double scale_x, scale_y;
    double cosine, sine;
} transform;

// Exact at right angles.
static double sine_of(double degrees) {
    const double sine = sin(degrees * G_PI / 180);
    return fmod(degrees, 90) == 0 ? round(sine) : sine;
}

static transform transform_of(const stamp *self, uint32_t step) {
    const tileset *set = self->art->set;
    const scene_picture *picture = tile_frame(self->art, step);
    double scale_x = self->width / picture->width;
    double scale_y = self->height / picture->height;
    if (set->keeps_aspect) {
        scale_x = scale_y = MIN(scale_x, scale_y);
    }
    // A diagonal flip is a quarter turn and a mirror, and leaves the bottom left corner where it was.
    const bool diagonal = (self->flips & GID_FLIP_DIAGONAL) != 0;
    const bool mirror_x = (self->flips & (diagonal ? GID_FLIP_V : GID_FLIP_H)) != 0;
    const bool mirror_y = diagonal ? (self->flips & GID_FLIP_H) == 0 : (self->flips & GID_FLIP_V) != 0;
    const double shift = diagonal ? (self->height - self->width) / 2 : 0;
    const double x = self->left + self->width / 2 + set->offset_x * scale_x + shift;
    const double y = self->top + self->height / 2 + set->offset_y * scale_y + shift;
    const double cosine = sine_of(self->degrees + 90);
    const double sine = sine_of(self->degrees);
    return (transform){.picture = picture,
                       .x = self->x + x * cosine - y * sine,
                       .y = self->y + x * sine + y * cosine,
                       .scale_x = mirror_x ? -scale_x : scale_x,
                       .scale_y = mirror_y ? -scale_y : scale_y,
                       .cosine = diagonal ? -sine : cosine,
                       .sine = diagonal ? cosine : sine};
}

static int32_t edge_at(double position) {
    return (int32_t)nearest_pixel(CLAMP(position, -4.0 * IMPORT_MAX_DISTANCE, 4.0 * IMPORT_MAX_DISTANCE));
}

static rectangle bounds_of(const transform *t) {
    const double half_width = t->scale_x * t->picture->width / 2;
    const double half_height = t->scale_y * t->picture->height / 2;
    const double reach_x = fabs(half_width * t->cosine) + fabs(half_height * t->sine);
    const double reach_y = fabs(half_width * t->sine) + fabs(half_height * t->cosine);
    const int32_t left = edge_at(t->x - reach_x);
    const int32_t top = edge_at(t->y - reach_y);
    return (rectangle){left, top, edge_at(t->x + reach_x) - left, edge_at(t->y + reach_y) - top};
}

rectangle stamp_bounds(const stamp *self) {
    rectangle bounds = {0};
    for (guint step = 0; step < self->art->frames->len; step++) {
        const transform t = transform_of(self, step);
        bounds = rectangle_union(bounds, bounds_of(&t));
    }
    return bounds;
}

static void blend(rgba *behind, rgba front, double opacity) {
    if (front.a == 0 || (front.a == 255 && opacity == 1)) {
        *behind = front.a == 0 ? *behind : front;
        return;
    }
    const double own = front.a * opacity / 255;
    const double through = behind->a * (1 - own) / 255;
    const double total = own + through;
    *behind =
        (rgba){(uint8_t)lround((front.r * own + behind->r * through) / total),
               (uint8_t)lround((front.g * own + behind->g * through) / total),
               (uint8_t)lround((front.b * own + behind->b * through) / total), (uint8_t)lround(total * 255)};
}

// Draws pixels `skip` to `end` of the row that begins at `x`, `y`. `out` is where pixel `skip` goes.
static void draw_row(const transform *t, int32_t x, int32_t y, int32_t skip, int32_t end, double opacity,
                     rgba *out) {
    const scene_picture *picture = t->picture;
    const double dx = x + 0.5 - t->x;
    const double dy = y + 0.5 - t->y;
    const double u = (dx * t->cosine + dy * t->sine) / t->scale_x + picture->width / 2.0 - HAIR;
    const double v = (dy * t->cosine - dx * t->sine) / t->scale_y + picture->height / 2.0 - HAIR;
    const int64_t step_u = (int64_t)(t->cosine / t->scale_x * ONE);
    const int64_t step_v = (int64_t)(-t->sine / t->scale_y * ONE);
    const bool fills_bounds = t->cosine == 0 || t->sine == 0;
    for (int32_t i = skip; i < end; i++, out++) {
        const int64_t exact_u = (int64_t)(u * ONE) + i * step_u;
        const int64_t exact_v = (int64_t)(v * ONE) + i * step_v;
        const int64_t inside_u = CLAMP(exact_u, 0, (int64_t)picture->width * ONE - 1);
        const int64_t inside_v = CLAMP(exact_v, 0, (int64_t)picture->height * ONE - 1);
        if (fills_bounds || (inside_u == exact_u && inside_v == exact_v)) {
            const uint32_t column = picture->x + (uint32_t)(inside_u / ONE);
            blend(out, *image_at(picture->source, column, picture->y + (uint32_t)(inside_v / ONE)), opacity);
        }
    }
}

void stamp_draw(const stamp *self, uint32_t step, double opacity, image *target, int32_t x, int32_t y) {
    const transform t = transform_of(self, step);
    const rectangle bounds = bounds_of(&t);
    const int32_t left = MAX(bounds.x, x);
    const int32_t right = MIN(bounds.x + bounds.width, x + (int32_t)target->width);
    const int32_t bottom = MIN(bounds.y + bounds.height, y + (int32_t)target->height);
    for (int32_t row = MAX(bounds.y, y); row < bottom && left < right; row++) {
        draw_row(&t, bounds.x, row, left - bounds.x, right - bounds.x, opacity,
                 image_at(target, (uint32_t)(left - x), (uint32_t)(row - y)));
    }
}

rgba *stamp_add_canvases(importer *self, scene_layer *layer, const tile *art, uint32_t width, uint32_t height,
                         GError **error) {
    image *strip = importer_new_image(self, width, (uint64_t)height * art->frames->len, layer->place, error);
    if (strip == NULL) {
        return NULL;
    }
    for (guint step = 0; step < art->frames->len; step++) {
        scene_picture picture = *tile_frame(art, step);
        picture.source = strip;
        picture.x = 0;
        picture.y = step * height;
        picture.width = width;
        picture.height = height;
        scene_add_picture(layer, picture);
    }
    return strip->pixels;
}
