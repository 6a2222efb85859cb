// The showcase's scenery: a sunken temple, from the open water at the back to the cave mouth in front.
#include "examples.h"

static const point SUN = {128, -24};

// Between the ramp's colours, with more than 4 bits a channel.
static rgba mix(ramp tones, double level) {
    const double place = CLAMP(level * tones.count - 0.5, 0, tones.count - 1.001);
    const double share = place - floor(place);
    uint8_t channels[3];
    for (int i = 0; i < 3; i++) {
        const int from = tones.steps[(int)place] >> 4 * i & 15;
        const int to = tones.steps[(int)place + 1] >> 4 * i & 15;
        channels[i] = (uint8_t)(17 * (from + (to - from) * share));
    }
    return (rgba){channels[2], channels[1], channels[0], 255};
}

// For a direct-colour bitmap.
static image *water(void) {
    const ramp tones = RAMP(0x025, 0x157, 0x18A, 0x3AB, 0x8DD, 0xEFE);
    image *canvas = image_new(WIDTH, HEIGHT);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const double across = WIDTH / G_PI * sin((x - SUN.x) * G_PI / WIDTH);
            const double glow = 1.25 * exp(-hypot(0.85 * across, y - SUN.y) / 88);
            const double ripple = 1 - fabs(2 * noise(x / 20.0, 9 * sqrt(y / 6.0), WIDTH / 20) - 1);
            const double level = glow + MAX(0, 1 - y / 80.0) * 0.3 * (pow(ripple, 3) - 0.4);
            *image_at(canvas, (uint32_t)x, (uint32_t)y) =
                mix(tones, floor(level * 28 + (x + y) % 2 * 0.4) / 28);
        }
    }
    return canvas;
}

static void whale(image *canvas, point nose) {
    enum { LENGTH = 92 };
    point spine = nose;
    for (int i = 0; i < LENGTH; i++) {
        const double along = (i + 0.5) / LENGTH;
        const double girth = 1.3 + 10 * pow(sin(G_PI * pow(along, 0.55)), 1.3);
        spine = (point){nose.x + i, nose.y + 9 * along - 4 * sin(along * 5.5)};
        for (int j = (int)-girth; j <= girth; j++) {
            const bool pleat = j > girth * 0.25 && along < 0.5 && j % 2 == 0;
            plot(canvas, spine.x, spine.y + j, j < 1.5 - girth ? 0x4AB : pleat ? 0x179 : 0x157);
        }
    }
    const point fluke[] = {{spine.x - 4, spine.y},      {spine.x + 5, spine.y - 8},
                           {spine.x + 13, spine.y - 9}, {spine.x + 6, spine.y + 1},
                           {spine.x + 11, spine.y + 9}, {spine.x + 2, spine.y + 6}};
    fill_polygon(canvas, fluke, G_N_ELEMENTS(fluke), 0x157);
    const point fin[] = {{nose.x + 24, nose.y + 4},
                         {nose.x + 34, nose.y + 4},
                         {nose.x + 46, nose.y + 24},
                         {nose.x + 33, nose.y + 17}};
    fill_polygon(canvas, fin, G_N_ELEMENTS(fin), 0x146);
    plot(canvas, nose.x + 14, nose.y - 2, 0x6CC);
}

static void ridge(image *canvas, double base, double rise, int seed, ramp tones) {
    for (int x = 0; x < WIDTH; x++) {
        const double peaks =
            pow(noise(x / 20.0, seed, WIDTH / 20), 2) + 0.15 * noise(x / 4.0, seed, WIDTH / 4);
        const int top = (int)(base - rise * peaks);
        for (int y = top; y < HEIGHT; y++) {
            const double face = noise((x + y * 0.3) / 5, y / 22.0 + seed, WIDTH / 5);
            plot(canvas, x, y, tone(tones, 0.62 - (y - top) / 70.0 + 0.45 * face * face, x, y));
        }
    }
}

static image *distance(void) {
    image *canvas = image_new(WIDTH, HEIGHT);
    ridge(canvas, 106, 44, 3, (ramp)RAMP(0x046, 0x157, 0x168));
    whale(canvas, (point){112, 44});
    ridge(canvas, 140, 48, 8, (ramp)RAMP(0x024, 0x035, 0x046, 0x057));
    return canvas;
}

static const ramp MARBLE = RAMP(0x035, 0x146, 0x257, 0x378, 0x599, 0x7BA, 0xADC);

static void weather(image *canvas, int x, int y, double light) {
    const double moss = noise(x / 5.0, y / 7.0, WIDTH / 5) + 0.3 * chance(x, y);
    const ramp green = RAMP(0x045, 0x156, 0x276, 0x497, 0x7B8);
    plot(canvas, x, y, tone(moss > 0.88 ? green : MARBLE, light - (y - 90) / 420.0, x, y));
}

static void slab(image *canvas, int left, int top, int width, int height) {
    for (int j = 0; j < height; j++) {
        for (int i = 0; i < width; i++) {
            const bool joint = (i + top * 7) % 17 == 16 || i == width - 1 || j == height - 1;
            weather(canvas, left + i, top + j, joint ? 0.3 : j == 0 ? 0.95 : 0.66 - 0.15 * i / width);
        }
    }
}

static void pillar(image *canvas, int left, int top, int foot, bool broken) {
    static const double flutes[] = {0.7, 0.95, 0.62, 0.8, 0.5, 0.64, 0.36, 0.45, 0.22};
    for (int i = 0; i < (int)G_N_ELEMENTS(flutes); i++) {
        for (int y = top + (broken ? i / 2 + (int)(4 * chance(i / 2, left)) : 0); y < foot; y++) {
            weather(canvas, left + i, y, flutes[i] - (!broken && y < top + 7 ? 0.25 : 0));
        }
    }
    slab(canvas, left - 2, foot - 3, 13, 3);
    if (!broken) {
        slab(canvas, left - 2, top, 13, 3);
    }
}

static void temple(image *canvas, int centre, int floor_y) {
    const int roof = floor_y - 46;
    const ramp glow = RAMP(0x024, 0x135, 0x245, 0x565, 0xA85, 0xEB5, 0xFE9, 0xFFE);
    for (int y = roof; y < floor_y; y++) {
        for (int x = centre - 44; x < centre + 44; x++) {
            plot(canvas, x, y,
                 tone(glow, 1.05 / (1 + pow(hypot(x + 0.5 - centre, y - floor_y + 21) / 11, 1.7)), x, y));
        }
    }
    slab(canvas, centre - 4, floor_y - 13, 8, 13);
    slab(canvas, centre - 6, floor_y - 15, 12, 3);
    const int columns[] = {-48, -33, -19, 10, 24, 39};
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
        pillar(canvas, centre + columns[i], roof, floor_y, false);
    }
    for (int x = -54; x < 54; x++) {
        const int slope = (int)(21 - fabs(x + 0.5) * 0.37);
        const int bite = x > 16 && x < 38 ? (int)(3 + 7 * noise(x / 3.0, 0, 99)) : 0;
        for (int j = bite; j <= slope; j++) {
            weather(canvas, centre + x, roof - 10 - slope + j,
                    j == bite ? 1
                    : j < 3   ? 0.7
                    : j < 5   ? 0.22
                              : 0.42);
        }
    }
    shade_ball(canvas, (point){centre, roof - 17}, 4, 4, (ramp)RAMP(0x565, 0xA95, 0xED8), 0);
    slab(canvas, centre - 52, roof - 7, 104, 7);
    slab(canvas, centre - 55, roof - 10, 110, 3);
    for (int x = -50; x < 50; x += 4) {
        fill_box(canvas, centre + x, roof - 7, 2, 2, 0x146);
        fill_box(canvas, centre + x + 1, roof, 1, (int)(14 * pow(chance(x, 5), 3)), 0x276);
    }
    for (int step = 0; step < 4; step++) {
        slab(canvas, centre - 54 - 4 * step, floor_y + 4 * step, 108 + 8 * step, 4);
    }
}

// Stones from `top` down in one column, darker with depth.
static void rock_column(image *canvas, int x, int top, int stone, double fade, ramp tones) {
    for (int y = top; y < HEIGHT; y++) {
        const double light = 0.62 - MIN((y - top) / fade, 0.42) + 0.27 * stonework(x, y, stone, WIDTH);
        plot(canvas, x, y, tone(tones, y == top ? 0.9 : light, x, y));
    }
}

static image *ruins(void) {
    image *canvas = image_new(WIDTH, HEIGHT);
    pillar(canvas, 62, 112, 166, true);
    pillar(canvas, 88, 132, 166, true);
    pillar(canvas, 14, 98, 166, false);
    pillar(canvas, 38, 98, 166, false);
    slab(canvas, 8, 92, 46, 6);
    temple(canvas, 196, 148);
    for (int x = 0; x < WIDTH; x++) {
        const int top =
            (int)(165 - 12 * noise(x / 20.0, 1, WIDTH / 20) * fabs(sin((x - 196) * G_PI / WIDTH)));
        rock_column(canvas, x, top, 10, 60, (ramp)RAMP(0x024, 0x035, 0x146, 0x257, 0x378));
    }
    return canvas;
}

static void branch(image *canvas, point from, double angle, double length, int level, ramp tones) {
    const point to = {from.x + length * sin(angle), from.y - length * cos(angle)};
    stroke(canvas, from, to, 0.35 + 0.35 * level, tones.steps[MAX(0, tones.count - 2 - level / 2)]);
    plot(canvas, to.x, to.y - 1, tones.steps[tones.count - 1]);
    for (int side = -1; level > 0 && side <= 1; side += 2) {
        const double luck = chance((int)to.x + side, (int)to.y);
        branch(canvas, to, angle * 0.75 + side * (0.3 + 0.4 * luck), length * (0.65 + 0.25 * luck), level - 1,
               tones);
    }
}

static void sponges(image *canvas, point foot, ramp tones) {
    for (int tube = 0; tube < 4; tube++) {
        const double lean = (tube * 3 % 4 - 1.5) * 0.16;
        const int height = 20 - 3 * tube - (int)(4 * chance(tube, (int)foot.x));
        point at = foot;
        for (int j = 0; j < height; j++) {
            at = (point){foot.x + lean * (14 + j), foot.y + 2 - j};
            for (int i = -2; i <= 2; i++) {
                plot(canvas, at.x + i, at.y, tone(tones, 0.2 - 0.14 * i + 0.5 * j / height, i, j));
            }
        }
        stroke(canvas, (point){at.x - 2, at.y}, (point){at.x + 2, at.y}, 0, tones.steps[tones.count - 1]);
        stroke(canvas, (point){at.x - 1, at.y}, (point){at.x + 1, at.y}, 0, tones.steps[0]);
    }
}

static void kelp(image *canvas, point foot, int height, double leaf, ramp tones) {
    for (int j = 0; j < height; j++) {
        const point at = {foot.x + 3.5 * (sin(j / 11.0 + foot.x) - sin(foot.x)), foot.y - j};
        plot(canvas, at.x, at.y, tones.steps[0]);
        if (j % 5 == 4) {
            const double reach = (j % 2 == 0 ? leaf : -leaf) * (1 - 0.45 * j / height);
            for (int i = 0; i <= 12; i++) {
                const double along = i / 12.0;
                const point blade = {at.x + reach * sin(along * 1.7),
                                     at.y - fabs(reach) * 1.4 * along * along};
                const double radius = 0.5 + leaf / 6 * sin(along * G_PI);
                fill_ellipse(canvas, blade, radius, radius,
                             tone(tones, 0.3 * along + 0.7 * j / height, 0, j));
            }
        }
    }
}

static double reef_top(double x) {
    return 168 + 17 * cos((x - 186) * 2 * G_PI / WIDTH) - 14 * noise(x / 16, 4, WIDTH / 16);
}

static double sand_top(double x) {
    return 197 - 9 * cos((x - 176) * 2 * G_PI / WIDTH) + 5 * noise(x / 32, 9, WIDTH / 32);
}

static void plant(image *canvas, point foot, int kind) {
    const ramp colors[] = {RAMP(0x624, 0xA35, 0xE57, 0xFAA), RAMP(0x733, 0xC53, 0xF83, 0xFD7),
                           RAMP(0x326, 0x649, 0x96C, 0xDAF), RAMP(0x155, 0x287, 0x5B8, 0xBE9)};
    const ramp tones = colors[(int)(chance(kind, 2) * 4)];
    fill_ellipse(canvas, (point){foot.x + 1, foot.y + 2}, 7, 2, foot.y > sand_top(foot.x) ? 0x677 : 0x113);
    switch (kind % 4) {
        case 0:
            branch(canvas, foot, chance(kind, 3) * 0.5 - 0.25, 6 + 3 * chance(kind, 4), 4,
                   colors[kind / 4 % 3]);
            break;
        case 1:
            for (int lobe = 0; lobe < 7; lobe++) {
                const double turn = (lobe % 2 == 0 ? 0.45 : -0.45) * lobe;
                shade_ball(canvas, (point){foot.x + 6 * sin(turn), foot.y - 1 - 3 * cos(turn)}, 4, 3, tones,
                           0.4);
            }
            break;
        case 2:
            sponges(canvas, foot, tones);
            break;
        default:
            for (int i = -4; i <= 4; i++) {
                const point tip = {foot.x + 1.9 * i, foot.y - 10 + 0.25 * i * i + 3 * chance(i, kind)};
                stroke(canvas, (point){foot.x + 0.5 * i, foot.y}, tip, 0, tones.steps[1 + (i & 1)]);
                plot(canvas, tip.x, tip.y, tones.steps[3]);
            }
    }
}

static image *reef(void) {
    image *canvas = image_new(WIDTH, HEIGHT);
    const int weeds[][2] = {{8, 74}, {22, 52}, {50, 40}, {284, 58}, {300, 84}, {108, 30}};
    for (size_t i = 0; i < G_N_ELEMENTS(weeds); i++) {
        kelp(canvas, (point){weeds[i][0], reef_top(weeds[i][0]) + 2}, weeds[i][1], 6,
             (ramp)RAMP(0x044, 0x165, 0x385, 0x6A5));
    }
    for (int x = 0; x < WIDTH; x++) {
        rock_column(canvas, x, (int)reef_top(x), 16, 90,
                    (ramp)RAMP(0x113, 0x224, 0x335, 0x447, 0x668, 0x8AA));
        const int sand = (int)sand_top(x);
        for (int y = sand; y < HEIGHT; y++) {
            const double ripple = sin(y * 1.3 + 7 * noise(x / 16.0, y / 9.0, WIDTH / 16));
            const double light =
                0.6 + 0.3 * cos((x - 176) * 2 * G_PI / WIDTH) - (y - sand) / 70.0 + 0.1 * ripple;
            plot(canvas, x, y, tone((ramp)RAMP(0x335, 0x456, 0x677, 0x998, 0xBB9, 0xDDA), light, x, y));
        }
    }
    for (int i = 0; i < 50; i++) {
        const int row = i / 25;
        const double x = i % 25 * 12.8 + 9 * chance(i, 0);
        if (fabs(x - 192) > 26 + 14 * row || i % 2 == 1) {
            plant(canvas, (point){x, reef_top(x) + 3 + row * (12 + 22 * chance(i, 1))}, i);
        }
    }
    return canvas;
}

static image *cave(void) {
    const ramp tones = RAMP(0x001, 0x012, 0x113, 0x124, 0x246);
    image *canvas = image_new(WIDTH, HEIGHT);
    kelp(canvas, (point){2, 200}, 96, 12, (ramp)RAMP(0x001, 0x012, 0x023));
    kelp(canvas, (point){308, 200}, 72, 11, (ramp)RAMP(0x001, 0x012, 0x023));
    for (int x = 0; x < WIDTH; x++) {
        const double side = pow(fabs(sin((x - 152) * G_PI / WIDTH)), 5);
        const double spike = pow(1 - fabs(2 * noise(x / 10.0, 6, WIDTH / 10) - 1), 3);
        const int ceiling =
            (int)(-3 + 70 * side + 12 * noise(x / 16.0, 2, WIDTH / 16) + 26 * spike * sqrt(side));
        for (int y = 0; y < ceiling; y++) {
            const double light = 0.5 - MIN((ceiling - y) / 50.0, 0.3) + 0.22 * stonework(x, y, 20, WIDTH);
            plot(canvas, x, y, tone(tones, y == ceiling - 1 ? 0.9 : light, x, y));
        }
        rock_column(canvas, x, (int)(227 - 40 * side - 12 * noise(x / 16.0, 7, WIDTH / 16)), 20, 40, tones);
    }
    return canvas;
}

// At full resolution: a fan of shafts, each in a few steps of opacity, so that a row is a few long runs.
static image *rays(void) {
    image *canvas = image_new(2 * WIDTH + 64, 2 * HEIGHT - 80);
    for (uint32_t y = 0; y < canvas->height; y++) {
        for (uint32_t x = 0; x < canvas->width; x++) {
            const point from = {x - 2 * SUN.x - 8, y + 190.0};
            const double angle = atan2(from.x, from.y);
            const double shaft = 0.25 + 0.55 * sin(angle * 27 + 1) + 0.3 * sin(angle * 63);
            const double fade = MAX(0, 1 - pow(angle / 0.7, 2)) * (1 - y / 400.0);
            const int opacity = (int)(6.5 * shaft * fade + 0.4);
            if (opacity > 0) {
                plot(canvas, x, y, (color)((15 - opacity) << 12 | 0x9DB));
            }
        }
    }
    return canvas;
}

void draw_seascape(const char *folder) {
    save_art(folder, "water", water());
    save_art(folder, "distance", distance());
    save_art(folder, "ruins", ruins());
    save_art(folder, "reef", reef());
    save_art(folder, "cave", cave());
    save_art(folder, "rays", rays());
}
