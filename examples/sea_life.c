// The showcase's sprites. Each sheet has the steps of an animation in a row.
#include "examples.h"

enum { STEPS = 4 };

static void jellyfish(image *sheet, point top, double phase, ramp tones) {
    const double radius = 12.5 + 1.5 * sin(phase);
    const double height = 15 - 1.5 * sin(phase);
    for (int strand = -4; strand <= 4; strand++) {
        const bool frill = abs(strand) == 1;
        for (int j = 0; j < (frill ? 30 : 26 + 18 * chance(strand, 1)); j++) {
            const double x = top.x + strand * radius / 5 * (1 - j / 110.0) +
                             MIN(j / 8.0, 2) * sin(j / 5.0 - phase + strand);
            const int width = frill ? 2 + (j / 2 % 2) - j / 20 : strand % 2 == 0;
            fill_box(sheet, (int)x, (int)(top.y + height) + j, width, 1,
                     tone(tones, (frill ? 0.8 : 0.6) - j / 70.0, 0, j));
        }
    }
    for (int j = 0; j < height + 2; j++) {
        for (int i = -15; i < 15; i++) {
            const double u = (i + 0.5) / radius;
            const double v = MAX(0, 1 - j / height * 1.15);
            const double reach = hypot(u, v);
            const double hem = height + 1.2 * fabs(cos(u * 8)) - j;
            const double organ = fabs(hypot(u * 1.2, v - 0.2) - 0.4) < 0.13 ? 0.4 : 0;
            const double gleam = hypot(u + 0.42, v - 0.6) < 0.17 ? 1 : 0;
            if (reach <= 1 && hem > 0) {
                plot(sheet, top.x + i, top.y + j,
                     tone(tones, hem < 1.6 ? 0.9 : 0.15 + 0.7 * pow(reach, 5) + organ + gleam, i, j));
            }
        }
    }
}

static image *jellyfish_sheet(void) {
    const ramp kinds[] = {RAMP(0x7D4A, 0x6F6B, 0x4F8C, 0x2FBD, 0x1FEF),
                          RAMP(0x797F, 0x6A9F, 0x4BBF, 0x2DDF, 0x1FFF)};
    image *sheet = image_new(32 * STEPS, 64 * G_N_ELEMENTS(kinds));
    for (int kind = 0; kind < (int)G_N_ELEMENTS(kinds); kind++) {
        for (int step = 0; step < STEPS; step++) {
            jellyfish(sheet, (point){32 * step + 16, 64 * kind + 1}, step * 2 * G_PI / STEPS, kinds[kind]);
        }
    }
    return sheet;
}

// Three rows of 16x16 cells: a striped fish, a blue one and three small fry, all facing right.
static image *fish_sheet(void) {
    static const char *const striped[] = {"....ddo.....", "..dwoooww...", ".owwooowwoo.",
                                          "oowwooowwoko", "ddwwdoowwooo", ".dwwdddwwdd.",
                                          "...ddddww...", ".....dd.....", NULL};
    static const char *const blue[] = {"...yyyyy....", "..nbbbbbbb..", ".nnnnnnbbbb.",
                                       "bbnbbbnbbwkb", "bbbnnnbbbbbb", ".bbbbyybbbb.",
                                       "..nbbbybbn..", "...nnnnn....", NULL};
    static const char *const fry[] = {"s.sww.", ".sssks", "s.ss..", NULL};
    static const char *const tails[2][7] = {{"t..", "tt.", ".tt", ".tt", "tt.", "t..", NULL},
                                            {"...", ".t.", ".tt", ".tt", ".t.", "...", NULL}};
    const char *letters = "odwkbnys";
    const color inks[] = {0xF82, 0xC42, 0xFFE, 0x012, 0x36E, 0x128, 0xFD3, 0x9CD};
    image *sheet = image_new(16 * STEPS, 48);
    for (int step = 0; step < STEPS; step++) {
        const int x = 16 * step;
        draw_pattern(sheet, x + 3, 4, striped, letters, inks);
        draw_pattern(sheet, x, 5, tails[step / 2], "t", &inks[0]);
        draw_pattern(sheet, x + 3, 20, blue, letters, inks);
        draw_pattern(sheet, x, 21, tails[step % 2], "t", &inks[6]);
        draw_pattern(sheet, x + 1 + step / 2, 33, fry, letters, inks);
        draw_pattern(sheet, x + 9, 37 + (step + 1) / 2 % 2, fry, letters, inks);
        draw_pattern(sheet, x + 3 - step / 2, 43, fry, letters, inks);
    }
    return sheet;
}

static image *bubbles(void) {
    image *canvas = image_new(16, 64);
    for (int i = 0; i < 6; i++) {
        const double radius = 3.9 - 0.35 * i;
        const point centre = {floor(4 + 8 * chance(i, 8)), 5 + 11 * i};
        fill_ellipse(canvas, centre, radius, radius, 0x6CFF);
        fill_ellipse(canvas, centre, radius - 0.9, radius - 0.9, 0xCCFF);
        plot(canvas, centre.x - radius / 2, centre.y - radius / 2, 0xFFF);
    }
    return canvas;
}

void draw_sea_life(const char *folder) {
    save_art(folder, "jellyfish", jellyfish_sheet());
    save_art(folder, "fish", fish_sheet());
    save_art(folder, "bubbles", bubbles());
}
