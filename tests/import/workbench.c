#include "workbench.h"

#include <stdio.h>
#include <stdlib.h>

#include "support/file.h"

const char *workbench_write(const char *name, const char *text) {
    remove(name);
    scratch_write(name, "%s", text);
    return name;
}

static void draw_noise(const char *name, uint32_t width, uint32_t height, bool soft) {
    g_autoptr(GRand) random = g_rand_new_with_seed(width * height);
    g_autoptr(image) art = image_new(width, height);
    for (uint32_t i = 0; i < width * height; i++) {
        const int n = g_rand_int_range(random, 0, 12);
        const uint8_t opacity = soft ? (uint8_t)(17 * g_rand_int_range(random, 0, 16)) : 255;
        const rgba color = {(uint8_t)(n * 23), (uint8_t)(250 - n * 19), (uint8_t)(n * 101),
                            n < 3 ? 0 : opacity};
        art->pixels[i] = n == 3 ? (rgba){255, 0, 255, 255} : color;
    }
    ck_assert(image_write_png(art, name, NULL));
}

void workbench_draw_art(void) {
    draw_noise("sheet.png", 192, 128, false);
    draw_noise("soft.png", 192, 128, true);
    draw_noise("small.png", 16, 16, false);
    draw_noise("tall.png", 16, 40, false);
    draw_noise("wide.png", 100, 24, false);
}

const char *workbench_write_map(const char *attributes, const char *contents) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "<?xml version='1.0' encoding='UTF-8'?>\n<map %s>\n", attributes);
    for (const char *next = contents; *next != '\0'; next++) {
        for (uint32_t i = 0; *next == '@' && i < 48; i++) {
            const uint32_t number = (uint32_t)g_rand_int_range(random, 0, 7);
            g_string_append_printf(text, i == 0 ? "%u" : ",%u", number == 0 ? 0 : number | (i + i / 8) << 29);
        }
        g_string_append_len(text, next, *next != '@');
    }
    return workbench_write("map.tmx", g_string_append(text, "\n</map>\n")->str);
}

// Tiled needs no screen, and keeps its settings in the scratch folder.
#define HEADLESS "QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$PWD XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD "

void workbench_run_tiled(const char *arguments) {
    expect_status(0, HEADLESS "tiled %s", arguments);
}

image *workbench_read(const char *path) {
    GError *error = NULL;
    image *picture = image_read_png(path, NAMED_BY_USER, &error);
    ck_assert_msg(picture != NULL, "%s", picture == NULL ? error->message : "");
    return picture;
}

image *picture_from_wf16(const char *verb, const char *path, const char *options) {
    expect_status(0, "rm -f out.png; wf16 %s %s %s --png out.png", verb, path, options);
    return workbench_read("out.png");
}

image *picture_from_tiled(const char *path, const char *options) {
    expect_status(0, "rm -f out.png; " HEADLESS "tmxrasterizer --no-smoothing %s %s out.png", options, path);
    return workbench_read("out.png");
}

static bool is_near(uint8_t ours, uint8_t reference, uint8_t opacity, int difference) {
    const int over_black = (reference * opacity + 127) / 255;
    return difference == 0 ? ours == (over_black + 8) / 17 * 17 : abs(ours - over_black) <= difference;
}

void assert_same_picture(const image *ours, const image *reference, leeway allowed, const char *what) {
    const uint32_t width = MIN(ours->width, reference->width - (uint32_t)allowed.x);
    const uint32_t height = MIN(ours->height, reference->height - (uint32_t)allowed.y);
    g_autoptr(image) expected = image_crop(reference, allowed.x, allowed.y, width, height);
    g_autofree char *first = NULL;
    int wrong = 0;
    int drawn = 0;
    for (uint32_t i = 0; i < width * height; i++) {
        const rgba a = *image_at(ours, i % width, i / width);
        const rgba b = expected->pixels[i];
        drawn += b.a != 0;
        if (!is_near(a.r, b.r, b.a, allowed.difference) || !is_near(a.g, b.g, b.a, allowed.difference) ||
            !is_near(a.b, b.b, b.a, allowed.difference)) {
            first = wrong++ > 0
                        ? first
                        : g_strdup_printf("%u,%u is #%02x%02x%02x and not #%02x%02x%02x at opacity %d",
                                          i % width, i / width, a.r, a.g, a.b, b.r, b.g, b.b, b.a);
        }
    }
    ck_assert_msg(drawn > 0, "%s: the reference is empty", what);
    ck_assert_msg(wrong == 0, "%s: %d of %d drawn pixels differ; %s", what, wrong, drawn, first);
}
