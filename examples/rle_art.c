// Flat shapes, which is what RLE layers are for. A sheet holds an animation's frames from the top down.
#include "examples.h"

enum { FRAMES = 8 };

// Black on the left and clear on the right, with a toothed edge.
static image *wipe(void) {
    image *canvas = image_new(2 * WIDTH, 48);
    for (int y = 0; y < 48; y++) {
        const int edge = WIDTH + abs(y - 24);
        fill_box(canvas, 0, y, edge + 9, 1, 0xFC3);
        fill_box(canvas, 0, y, edge + 6, 1, 0xD35);
        fill_box(canvas, 0, y, edge, 1, 0x000);
    }
    return canvas;
}

static image *border(void) {
    const color bands[] = {0x001, 0x742, 0xFD7, 0xC94, 0x312};
    image *canvas = image_new(WIDTH, HEIGHT);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const double outside =
                hypot(MAX(0, fabs(x + 0.5 - 160) - 112), MAX(0, fabs(y + 0.5 - 120) - 72)) - 28;
            if (outside > 0) {
                plot(canvas, x, y, bands[MIN((size_t)outside / 2, G_N_ELEMENTS(bands) - 1)]);
            }
        }
    }
    return canvas;
}

// Three bars, each 24 rows of one run.
static image *bars(void) {
    const color units[] = {0x100, 0x010, 0x001};
    image *canvas = image_new(WIDTH, 3 * 24);
    for (int y = 0; y < 3 * 24; y++) {
        const int level = (int)(15.9 * sin((y % 24 + 0.5) * G_PI / 24));
        const int white = MAX(0, level - 11) * 3;
        fill_box(canvas, 0, y, WIDTH, 1, (color)(white * 0x111 + (level - white) * units[y / 24]));
    }
    return canvas;
}

static image *explosion(void) {
    enum { SIDE = 192 };
    const color flames[] = {0x9F20, 0x6F60, 0x3FA2, 0x1FE6, 0x0FFF};
    image *sheet = image_new(SIDE, SIDE * FRAMES);
    for (int y = 0; y < SIDE * FRAMES; y++) {
        const int frame = y / SIDE;
        const double age = (frame + 1.0) / FRAMES;
        for (int x = 0; x < SIDE; x++) {
            const point from = {x - SIDE / 2.0, y % SIDE - SIDE / 2.0};
            const double spikes = 0.8 + 0.2 * fabs(fmod(atan2(from.y, from.x) * 14 / G_PI + 15, 2) - 1);
            const double reach = hypot(from.x, from.y) / (94 * sqrt(age) * spikes);
            const double heat = MIN(9 * (1 - reach), 14 * (reach + 0.45 - 1.25 * age * age));
            if (heat > 0) {
                plot(sheet, x, y, flames[MIN((int)heat, 4)]);
            }
        }
    }
    return sheet;
}

static void wing(image *sheet, point root, double side, double lift, color ink) {
    enum { POINTS = 12 };
    point edge[2 * POINTS];
    for (int i = 0; i < POINTS; i++) {
        const double along = i / (POINTS - 1.0);
        const point spar = {root.x + side * 74 * along, root.y - lift * along * along + 8 * along};
        edge[i] = (point){spar.x, spar.y - 20 * (1 - along * along)};
        edge[2 * POINTS - 1 - i] = (point){spar.x, spar.y + 26 * pow(1 - along, 2)};
    }
    fill_polygon(sheet, edge, 2 * POINTS, ink);
}

// A manta ray that beats its wings.
static image *cels(void) {
    image *sheet = image_new(160, 112 * FRAMES);
    for (int frame = 0; frame < FRAMES; frame++) {
        const double beat = sin(frame * 2 * G_PI / FRAMES);
        const point body = {80, 112 * frame + 48 + 3 * beat};
        stroke(sheet, body, (point){80 + 7 * beat, body.y + 54}, 1, 0x236);
        for (int side = -1; side <= 1; side += 2) {
            wing(sheet, (point){body.x, body.y + 3}, side, 30 * beat, 0xDEF);
            wing(sheet, body, side, 30 * beat, side < 0 ? 0x359 : 0x236);
            fill_ellipse(sheet, (point){body.x + side * 9, body.y - 23}, 3, 8, 0x359);
        }
        fill_ellipse(sheet, body, 11, 22, 0x47B);
        for (int side = -1; side <= 1; side += 2) {
            fill_ellipse(sheet, (point){body.x + side * 8, body.y - 15}, 2.5, 2.5, 0xFFF);
            fill_ellipse(sheet, (point){body.x + side * 8, body.y - 16}, 1.2, 1.2, 0x001);
        }
    }
    outline(sheet, 0x001);
    return sheet;
}

// A regular polygon that turns by one side over the frames.
static image *polygon(int sides, color ink) {
    enum { SIDE = 160, MOST = 6 };
    image *sheet = image_new(SIDE, SIDE * FRAMES);
    for (int frame = 0; frame < FRAMES; frame++) {
        point corners[MOST];
        for (int i = 0; i < sides; i++) {
            const double angle = (i + (frame + 0.3) / FRAMES) * 2 * G_PI / sides;
            corners[i] = (point){SIDE / 2.0 + 78 * sin(angle), SIDE * (frame + 0.5) + 78 * cos(angle)};
        }
        fill_polygon(sheet, corners, sides, ink);
    }
    return sheet;
}

static image *sunburst(void) {
    image *canvas = image_new(960, 540);
    for (int y = 0; y < 540; y++) {
        for (int x = 0; x < 960; x++) {
            const double radius = hypot(x - 479.5, y - 379.5);
            const bool beam = sin(18 * atan2(y - 379.5, x - 479.5)) > 0;
            const bool gleam = y % 12 < 5 && abs(x - 480) < 150 - (y - 380) * 0.6 + 30 * sin(y * 0.11);
            const color sky = radius < 110 ? 0xFE8 : radius < 124 ? 0xFC5 : beam ? 0xF84 : 0xD45;
            plot(canvas, x, y, y < 380 ? sky : gleam ? 0xFC5 : 0x236);
        }
    }
    return canvas;
}

void draw_rle_art(const char *folder) {
    save_art(folder, "wipe", wipe());
    save_art(folder, "border", border());
    save_art(folder, "bars", bars());
    save_art(folder, "explosion", explosion());
    save_art(folder, "manta", cels());
    save_art(folder, "triangle", polygon(3, 0xF33));
    save_art(folder, "square", polygon(4, 0x3F3));
    save_art(folder, "pentagon", polygon(5, 0x35F));
    save_art(folder, "sunburst", sunburst());
}
