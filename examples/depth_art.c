// Flat pictures that hide sprites through a depth layer: a glade with a tree, and a shooting gallery.
#include "examples.h"

typedef struct {
    image *picture;
    image *depths;
} stage;

static stage stage_new(void) {
    const stage made = {image_new(WIDTH, HEIGHT), image_new(WIDTH, HEIGHT)};
    fill_box(made.depths, 0, 0, WIDTH, HEIGHT, 0x000);
    return made;
}

// Puts what is painted in `prop` on the stage at a depth, and frees it.
static void place(stage on, image *prop, int depth) {
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            if (is_painted(prop, x, y)) {
                *image_at(on.picture, (uint32_t)x, (uint32_t)y) = *image_at(prop, (uint32_t)x, (uint32_t)y);
                plot(on.depths, x, y, (color)(depth * 0x111));
            }
        }
    }
    image_free(prop);
}

static image *tree(point foot) {
    image *prop = image_new(WIDTH, HEIGHT);
    for (int j = 0; j < 52; j++) {
        const int half = (int)(7 + 9 * exp(-j / 5.0));
        for (int i = -half; i < half; i++) {
            const double light = 0.25 - 0.3 * i / half + 0.45 * noise(i / 1.5 + 20, j / 9.0, 99);
            plot(prop, foot.x + i, foot.y - j, tone((ramp)RAMP(0x321, 0x532, 0x853, 0xA74), light, i, j));
        }
    }
    const color leaves[] = {0x132, 0x243, 0x263, 0x483, 0x6A4, 0xAD6};
    for (int i = 0; i < 60; i++) {
        const double reach = sqrt(1 - i / 60.0);
        const point at = {foot.x + 38 * reach * cos(i * 2.4), foot.y - 72 + 27 * reach * sin(i * 2.4)};
        const int lit = at.y + (at.x - foot.x) / 2 < foot.y - 66 ? 2 : 0;
        shade_ball(prop, at, 11, 9, (ramp){leaves + lit, 4}, 0.6);
    }
    outline(prop, 0x121);
    return prop;
}

static const point TREES[] = {{54, 88}, {266, 104}, {160, 152}};

static bool is_in_shade(int x, int y, double grain) {
    bool shaded = false;
    for (size_t i = 0; i < G_N_ELEMENTS(TREES); i++) {
        shaded |= hypot((x - TREES[i].x - 8) / 46, (y - TREES[i].y) / 15) + 0.3 * grain < 1.1;
    }
    return shaded;
}

static stage glade(void) {
    const stage made = stage_new();
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const double grain = 0.5 * noise(x / 14.0, y / 8.0, 99) + 0.25 * chance(x, y / 2);
            const double shade = is_in_shade(x, y, grain) ? -0.4 : 0;
            const bool path = fabs(y - 196 - 12 * sin(x / 50.0)) < 8 + 9 * grain;
            const ramp tones =
                path ? (ramp)RAMP(0xA85, 0xCA6, 0xDB7) : (ramp)RAMP(0x364, 0x474, 0x594, 0x6A5, 0x8B5);
            const bool flower = !path && chance(x, y + 500) < 0.002;
            plot(made.picture, x, y, flower ? 0xFFC : tone(tones, 0.3 + grain + shade, x, y));
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(TREES); i++) {
        place(made, tree(TREES[i]), (int)TREES[i].y / 16);
    }
    return made;
}

// A wizard of 24x56 pixels, in two steps of a walk.
static image *wizard(void) {
    image *sheet = image_new(2 * 24, 56);
    for (int step = 0; step < 2; step++) {
        const double x = 24 * step + 11;
        fill_box(sheet, (int)x - 5, 50, 4, 4 - 2 * step, 0x532);
        fill_box(sheet, (int)x + 1, 50, 4, 2 + 2 * step, 0x532);
        fill_polygon(sheet, (point[]){{x - 5, 24}, {x + 5, 24}, {x + 8, 51}, {x - 8, 51}}, 4, 0xC34);
        fill_polygon(sheet, (point[]){{x + 2, 24}, {x + 5, 24}, {x + 8, 51}, {x + 3, 51}}, 4, 0x824);
        fill_box(sheet, (int)x - 6, 37, 12, 2, 0xFC4);
        fill_ellipse(sheet, (point){x, 20}, 5, 5, 0xFCA);
        fill_polygon(sheet, (point[]){{x - 5, 22}, {x + 5, 22}, {x, 36}}, 3, 0xEEF);
        fill_box(sheet, (int)x - 3, 19, 1, 2, 0x112);
        fill_box(sheet, (int)x + 2, 19, 1, 2, 0x112);
        fill_polygon(sheet, (point[]){{x - 5, 15}, {x + 5, 15}, {x + 3, 1}}, 3, 0xC34);
        fill_ellipse(sheet, (point){x, 16}, 9, 2, 0x824);
        fill_box(sheet, (int)x + 9, 22, 1, 31 - step, 0xA74);
        fill_ellipse(sheet, (point){x + 9.5, 21}, 2, 2, 0x6EF);
    }
    outline(sheet, 0x112);
    return sheet;
}

static image *facade(void) {
    image *prop = image_new(WIDTH, HEIGHT);
    for (int y = 0; y < HEIGHT; y++) {
        const int course = y / 6;
        for (int x = 0; x < WIDTH; x++) {
            const int along = x + course % 2 * 7;
            const double brick = 0.3 + 0.6 * chance(along / 14, course);
            plot(prop, x, y,
                 y % 6 == 5 || along % 14 == 0 ? 0x423 : tone((ramp)RAMP(0x634, 0x844, 0x954), brick, 0, 0));
        }
    }
    for (int x = 52; x < WIDTH - 52; x += 80) {
        fill_box(prop, x - 3, 47, 62, 52, 0xDB8);
        fill_box(prop, x - 6, 96, 68, 4, 0xFDA);
        fill_box(prop, x, 50, 56, 46, CLEAR);
    }
    return prop;
}

static image *waves(int top, int shift, ramp tones) {
    image *prop = image_new(WIDTH, HEIGHT);
    for (int x = 0; x < WIDTH; x++) {
        const int crest = top + (int)(10 * fabs(sin((x + shift) * G_PI / 32)));
        for (int y = crest; y < HEIGHT; y++) {
            plot(prop, x, y, y < crest + 2 ? 0xDFF : tone(tones, 1 - (y - crest) / 30.0, x, y));
        }
    }
    return prop;
}

static image *booth(void) {
    image *prop = image_new(WIDTH, HEIGHT);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const double inward = MIN(x, WIDTH - 1 - x) / (14 + 26 * abs(y - 150) / 150.0);
            const bool white = x / 20 % 2 == 1;
            if (y < 20 + sqrt(100 - pow(x % 20 - 9.5, 2))) {
                plot(prop, x, y, y < 18 ? (white ? 0xFFE : 0xE34) : (white ? 0xDCB : 0xB24));
            } else if (y >= 212) {
                plot(prop, x, y,
                     tone((ramp)RAMP(0x421, 0x742, 0x963, 0xDA6),
                          y < 215      ? 1
                          : y % 9 == 0 ? 0
                                       : 0.3 + 0.4 * noise(x / 30.0, y / 1.5, 99),
                          x, y));
            } else if (inward < 1) {
                plot(prop, x, y, tone((ramp)RAMP(0x412, 0x713, 0xA24), 0.5 + 0.45 * sin(inward * 19), x, y));
            }
        }
    }
    return prop;
}

static stage gallery(void) {
    const stage made = stage_new();
    fill_box(made.picture, 0, 0, WIDTH, HEIGHT, 0x113);
    place(made, facade(), 3);
    place(made, waves(138, 0, (ramp)RAMP(0x125, 0x137, 0x259)), 7);
    place(made, waves(176, 16, (ramp)RAMP(0x148, 0x26B, 0x39D)), 11);
    place(made, booth(), 15);
    return made;
}

// A duck and a target, each 32x48 with its stick.
static image *targets(void) {
    image *sheet = image_new(64, 48);
    const ramp yellow = RAMP(0xC72, 0xFB2, 0xFE6);
    fill_box(sheet, 14, 24, 3, 23, 0x963);
    fill_box(sheet, 46, 24, 3, 23, 0x963);
    fill_polygon(sheet, (point[]){{2, 11}, {12, 18}, {5, 23}}, 3, 0xFB2);
    shade_ball(sheet, (point){15, 21}, 11, 7, yellow, 0);
    fill_ellipse(sheet, (point){27, 11}, 4, 1.6, 0xF52);
    shade_ball(sheet, (point){20, 9}, 6, 6, yellow, 0);
    fill_ellipse(sheet, (point){13, 21}, 5, 2.5, 0xC72);
    fill_box(sheet, 22, 7, 2, 2, 0x112);
    for (int ring = 0; ring < 5; ring++) {
        fill_ellipse(sheet, (point){47.5, 15.5}, 14 - 2.9 * ring, 14 - 2.9 * ring,
                     ring % 2 == 0 ? 0xE23 : 0xFFE);
    }
    outline(sheet, 0x112);
    return sheet;
}

void draw_depth_art(const char *folder) {
    const stage outdoors = glade();
    save_art(folder, "glade", outdoors.picture);
    save_art(folder, "glade-depth", outdoors.depths);
    save_art(folder, "wizard", wizard());
    const stage indoors = gallery();
    save_art(folder, "gallery", indoors.picture);
    save_art(folder, "gallery-depth", indoors.depths);
    save_art(folder, "targets", targets());
}
