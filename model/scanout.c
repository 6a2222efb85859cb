// From canvas rows to an output line: scaling by area, side bars and the CRT effect.
#include <string.h>

#include "internal.h"

enum { RGB_MASK = 0xFFFFFF };

// What one output pixel or line takes from the canvas: `first`, and `weight` 256ths of the one after it.
typedef struct {
    int first;
    uint32_t weight;
} share;

static share share_of(int i, int from, int to) {
    int first = i * from / to;
    int beyond = wf16_max((i + 1) * from - (first + 1) * to, 0);
    return (share){first, (uint32_t)((512 * beyond + from) / (2 * from))};
}

static uint32_t mix(uint32_t first, uint32_t second, uint32_t weight) {
    uint32_t red_blue = (first & 0xFF00FFU) * (256 - weight) + (second & 0xFF00FFU) * weight + 0x800080U;
    uint32_t green = (first & 0xFF00U) * (256 - weight) + (second & 0xFF00U) * weight + 0x8000U;
    return (red_blue >> 8 & 0xFF00FFU) | (green >> 8 & 0xFF00U);
}

static uint32_t darken(uint32_t pixel) {
    return pixel - (pixel >> 2 & 0x3F3F3FU);
}

static void mix_rows(int columns, const uint32_t *upper, const uint32_t *lower, uint32_t weight,
                     uint32_t *restrict mixed) {
    int x = 0;
    do {
        mixed[x] = weight != 0 ? mix(upper[x], lower[x], weight) : upper[x] & RGB_MASK;
    } while (++x < columns);
}

static void stretch(const wf16_mode *mode, const uint32_t *restrict canvas, uint32_t *restrict picture) {
    const int columns = mode->columns;
    if (mode->picture == 2 * columns) {
        for (size_t x = 0; x < (size_t)columns; x++) {
            picture[2 * x] = canvas[x];
            picture[2 * x + 1] = canvas[x];
        }
        return;
    }
    // Every mode's pattern of shares repeats 16 times across the picture.
    const int period = mode->picture / 16;
    for (int i = 0; i < period; i++) {
        share from = share_of(i, columns, mode->picture);
        for (int repeat = 0; repeat < 16; repeat++) {
            const uint32_t *pair = canvas + from.first + repeat * (columns / 16);
            picture[i + repeat * period] = mix(pair[0], pair[from.weight != 0], from.weight);
        }
    }
}

static void scan_scaled(const wf16_mode *mode, int line, const wf16_row *rows, bool crt, uint32_t *pixels) {
    share from = share_of(line, mode->rows, mode->v.active);
    const uint32_t *upper = rows[from.first % WF16_ROW_BUFFERS].pixels;
    const uint32_t *lower = rows[wf16_newest_row(mode, line) % WF16_ROW_BUFFERS].pixels;
    uint32_t mixed[WF16_MAX_WIDTH / 2] = {0};
    mix_rows(mode->columns, upper, lower, from.weight, mixed);
    uint32_t *picture = pixels + mode->bar;
    memset(pixels, 0, mode->bar * sizeof *pixels);
    stretch(mode, mixed, picture);
    memset(picture + mode->picture, 0, mode->bar * sizeof *pixels);
    for (int x = 0; crt && x < mode->picture; x++) {
        picture[x] = darken(picture[x]);
    }
}

static void scan_full(int columns, const uint32_t *restrict row, bool crt, uint32_t *restrict pixels) {
    const uint32_t darkened = crt ? WF16_PIXEL_LOWRES : 0;
    for (int x = 0; x < columns; x++) {
        pixels[x] = ((row[x] & darkened) != 0 ? darken(row[x]) : row[x]) & RGB_MASK;
    }
}

void wf16_scan_line(wf16_core *core, int line, const wf16_row rows[WF16_ROW_BUFFERS], uint32_t *pixels) {
    const wf16_mode *mode = &core->mode;
    const wf16_row *newest = &rows[wf16_newest_row(mode, line) % WF16_ROW_BUFFERS];
    bool crt = newest->crt && line % 2 == 1;
    if (mode->full) {
        scan_full(mode->columns, newest->pixels, crt, pixels);
    } else {
        scan_scaled(mode, line, rows, crt, pixels);
    }
    wf16_measure_line(core, pixels);
}
