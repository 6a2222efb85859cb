// The maze's wall textures, floor and billboards.
#include "examples.h"

static double brick(int x, int y) {
    const int along = x + y / 8 % 2 * 8;
    const double edge = y % 8 == 0 || along % 16 == 1 ? 0.25 : y % 8 == 6 ? -0.15 : 0;
    return y % 8 == 7 || along % 16 == 0
               ? 0
               : 0.3 + edge + 0.3 * chance(along / 16 % 4, y / 8) + 0.15 * chance(x, y);
}

// Four textures of 64x64: stone and brick, and then the same in shade.
static image *walls(void) {
    const color stone[] = {0x112, 0x223, 0x334, 0x456, 0x678, 0x89A, 0xBCC};
    const color clay[] = {0x211, 0x311, 0x522, 0x733, 0xA54, 0xC75, 0xEA7};
    image *sheet = image_new(4 * 64, 64);
    for (int y = 0; y < 64; y++) {
        for (int x = 0; x < 4 * 64; x++) {
            const bool bricks = x / 64 % 2 == 1;
            const ramp tones = {(bricks ? clay : stone) + (x < 128 ? 2 : 0), 5};
            plot(sheet, x, y,
                 tone(tones, bricks ? brick(x % 64, y) : 0.55 + 0.42 * stonework(x % 64, y, 16, 64), x, y));
        }
    }
    return sheet;
}

// Two columns, which wrap across the screen.
static image *floor_and_sky(void) {
    image *canvas = image_new(2, HEIGHT);
    for (int y = 0; y < HEIGHT; y++) {
        const ramp tones = y < HEIGHT / 2 ? (ramp)RAMP(0xE96, 0xB67, 0x747, 0x436, 0x225, 0x114)
                                          : (ramp)RAMP(0x111, 0x221, 0x332, 0x443, 0x554, 0x664);
        for (int x = 0; x < 2; x++) {
            plot(canvas, x, y, tone(tones, fabs(2 * (y + 0.5) / HEIGHT - 1), x, y));
        }
    }
    return canvas;
}

// Three images of 64x64, as high as a wall: an 8x8 gem on the floor, a barrel and a ghost.
static image *billboards(void) {
    static const char *const gem[] = {".dddddd.", "dwwlllmd", "dwllmmmd", "dmmmmddd", ".dlmmdd.",
                                      ".dlmddd.", "..dmdd..", "...dd...", NULL};
    image *sheet = image_new(3 * 64, 64);
    for (int y = 34; y < 63; y++) {
        const int half = (int)(9 + 3 * sin((y - 34) * G_PI / 28));
        const ramp tones =
            (y - 37) % 10 < 2 && y > 36 ? (ramp)RAMP(0x223, 0x556, 0x9AB) : (ramp)RAMP(0x421, 0x852, 0xC84);
        for (int i = -half; i < half; i++) {
            plot(sheet, 96 + i, y, tone(tones, 0.55 - 0.4 * i / half - (i % 4 == 0 ? 0.25 : 0), i, y));
        }
    }
    for (int i = -12; i < 12; i++) {
        for (int y = (int)(26 - sqrt(150 - pow(i + 0.5, 2))); y < 48 + 2.5 * sin(i * 0.9); y++) {
            plot(sheet, 160 + i, y,
                 tone((ramp)RAMP(0x569C, 0x39DE, 0x1DFF), 0.9 - i / 40.0 - (y - 14) / 50.0, i, y));
        }
    }
    fill_ellipse(sheet, (point){155, 26}, 2, 3, 0x112);
    fill_ellipse(sheet, (point){164, 26}, 2, 3, 0x112);
    fill_ellipse(sheet, (point){159.5, 35}, 2.5, 3.5, 0x112);
    outline(sheet, 0x112);
    draw_pattern(sheet, 28, 56, gem, "dmlw", (const color[]){0x063, 0x1B6, 0x6F9, 0xFFF});
    return sheet;
}

void draw_maze_art(const char *folder) {
    save_art(folder, "walls", walls());
    save_art(folder, "floor", floor_and_sky());
    save_art(folder, "billboards", billboards());
}
