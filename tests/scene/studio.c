#include "studio.h"

#include <glib/gstdio.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/cosim.h"

static char *folder;
static GPtrArray *images;
static GPtrArray *boards;
static GPtrArray *strings;

static void open_studio(void) {
    folder = g_dir_make_tmp("wf16-scene-XXXXXX", NULL);
    ck_assert_ptr_nonnull(folder);
    images = g_ptr_array_new_with_free_func((GDestroyNotify)image_free);
    boards = g_ptr_array_new_with_free_func((GDestroyNotify)stimulus_free);
    strings = g_ptr_array_new_with_free_func(g_free);
}

static void remove_tree(const char *path) {
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        remove_tree(inner);
    }
    g_remove(path);
}

static void close_studio(void) {
    remove_tree(folder);
    g_free(folder);
    g_ptr_array_unref(images);
    g_ptr_array_unref(boards);
    g_ptr_array_unref(strings);
}

TCase *studio_case(Suite *suite, const char *name) {
    TCase *tests = tcase_create(name);
    tcase_add_checked_fixture(tests, open_studio, close_studio);
    tcase_set_timeout(tests, 120);
    suite_add_tcase(suite, tests);
    return tests;
}

static void *keep(GPtrArray *owner, void *thing) {
    g_ptr_array_add(owner, thing);
    return thing;
}

const char *studio_path(const char *name) {
    char *path = keep(strings, g_build_filename(folder, name, NULL));
    g_mkdir_with_parents(keep(strings, g_path_get_dirname(path)), 0700);
    return path;
}

void save_bytes(const char *name, const void *bytes, size_t size) {
    FILE *file = fopen(studio_path(name), "wb");
    ck_assert(file != NULL && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

image *save_art(const char *name, image *art) {
    g_autoptr(GBytes) png = image_encode_png(art);
    save_bytes(name, g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    return art;
}

image *blank(uint32_t width, uint32_t height) {
    return keep(images, image_new(width, height));
}

static uint8_t near_level(GRand *random, uint32_t level) {
    const int32_t value = (int32_t)(level & 15) * 17 + g_rand_int_range(random, -8, 9);
    return (uint8_t)CLAMP(value, 0, 255);
}

image *noise(uint32_t width, uint32_t height, uint32_t colors, bool holes, uint32_t seed) {
    g_assert(colors > 0);
    image *art = blank(width, height);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (uint32_t i = 0; i < width * height; i++) {
        const uint32_t word = ((i < colors ? i : g_rand_int(random) % colors) + seed * 41 + 1) * 397;
        art->pixels[i] =
            (rgba){near_level(random, word >> 8), near_level(random, word >> 4), near_level(random, word),
                   holes && i >= colors && g_rand_int(random) % 4 == 0 ? 0 : 255};
    }
    return art;
}

image *oriented(const image *art, uint32_t flip, uint32_t quarter_turns) {
    image *result = blank(art->width, art->height);
    for (uint32_t y = 0; y < art->height; y++) {
        for (uint32_t x = 0; x < art->width; x++) {
            *image_at(result, (flip & 1) != 0 ? art->width - 1 - x : x,
                      (flip & 2) != 0 ? art->height - 1 - y : y) = *image_at(art, x, y);
        }
    }
    for (; quarter_turns > 0; quarter_turns--) {
        const image *before = result;
        result = blank(before->height, before->width);
        for (uint32_t y = 0; y < before->height; y++) {
            for (uint32_t x = 0; x < before->width; x++) {
                *image_at(result, before->height - 1 - y, x) = *image_at(before, x, y);
            }
        }
    }
    return result;
}

image *cropped(const image *art, uint32_t x, uint32_t y, uint32_t width, uint32_t height) {
    return keep(images, image_crop(art, (int32_t)x, (int32_t)y, width, height));
}

image *zoomed(const image *art, uint32_t width, uint32_t height) {
    image *result = blank(width, height);
    for (uint32_t y = 0; y < height; y++) {
        for (uint32_t x = 0; x < width; x++) {
            *image_at(result, x, y) = *image_at(art, (2 * x + 1) * art->width / (2 * width),
                                                (2 * y + 1) * art->height / (2 * height));
        }
    }
    return result;
}

static rgba *pixel_under(image *onto, const image *art, size_t i, int x, int y) {
    const uint32_t column = (uint32_t)x + (uint32_t)(i % art->width);
    const uint32_t row = (uint32_t)y + (uint32_t)(i / art->width);
    return column < onto->width && row < onto->height ? image_at(onto, column, row) : NULL;
}

void paste(image *onto, const image *art, int x, int y) {
    for (size_t i = 0; i < (size_t)art->width * art->height; i++) {
        rgba *under = pixel_under(onto, art, i, x, y);
        if (under != NULL) {
            *under = art->pixels[i];
        }
    }
}

image *screen(void) {
    return blank(640, 480);
}

static uint8_t over(uint8_t front, uint8_t back, double opacity) {
    const int rounded = (front + 8) / 17 * 17;
    return (uint8_t)lround(rounded * opacity + back * (1 - opacity));
}

void paint(image *onto, const image *art, int x, int y, double opacity) {
    for (size_t i = 0; i < (size_t)art->width * art->height; i++) {
        rgba *under = pixel_under(onto, art, i, x, y);
        const rgba front = art->pixels[i];
        if (under != NULL && front.a != 0) {
            const double share = round(front.a / 17.0 * opacity) / 15;
            *under = (rgba){over(front.r, under->r, share), over(front.g, under->g, share),
                            over(front.b, under->b, share), 255};
        }
    }
}

stimulus *load_file(const char *path, const scene_options *options) {
    g_autoptr(GError) error = NULL;
    stimulus *board = scene_load(path, options, &error);
    ck_assert_msg(board != NULL, "%s", error != NULL ? error->message : "no message");
    return keep(boards, board);
}

stimulus *load(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    save_bytes("scene.yaml", text, strlen(text));
    return load_file(studio_path("scene.yaml"), NULL);
}

const char *refusal(const char *text) {
    save_bytes("scene.yaml", text, strlen(text));
    const char *path = studio_path("scene.yaml");
    g_autoptr(GError) error = NULL;
    g_autoptr(stimulus) board = scene_load(path, NULL, &error);
    ck_assert_msg(board == NULL && error != NULL, "this was not refused: %.300s", text);
    ck_assert_msg(g_str_has_prefix(error->message, path), "%s", error->message);
    return keep(strings, g_strdup(error->message + strlen(path) + 1));
}

void expect_refusal(const char *text, const char *pattern) {
    const char *message = refusal(text);
    ck_assert_msg(g_pattern_match_simple(pattern, message), "expected \"%s\", got \"%s\"", pattern, message);
}

static bool keep_line(void *data, const beam *at, const uint32_t *expected,
                      G_GNUC_UNUSED const uint32_t *actual) {
    image **frame = data;
    if (*frame == NULL) {
        *frame = blank(at->mode.h.active, at->mode.v.active);
    }
    for (uint32_t x = 0; x < (*frame)->width; x++) {
        *image_at(*frame, x, (uint32_t)at->line) =
            (rgba){(uint8_t)(expected[x] >> 16), (uint8_t)(expected[x] >> 8), (uint8_t)expected[x], 255};
    }
    return true;
}

image *render(const stimulus *board) {
    image *frame = NULL;
    g_autoptr(GError) error = NULL;
    const bool good = model_run(board, &(run_observer){.line = keep_line, .data = &frame}, &error);
    ck_assert_msg(good, "%s", good ? "" : error->message);
    return frame;
}

void expect_picture(const stimulus *board, const image *expected, int tolerance) {
    const image *actual = render(board);
    ck_assert_uint_eq(actual->width, expected->width);
    for (uint32_t i = 0; i < actual->width * (board->rows != 0 ? board->rows : actual->height); i++) {
        const rgba a = actual->pixels[i];
        const rgba e = expected->pixels[i];
        if (abs(a.r - e.r) > tolerance || abs(a.g - e.g) > tolerance || abs(a.b - e.b) > tolerance) {
            ck_abort_msg("pixel %u,%u is #%02x%02x%02x, not #%02x%02x%02x", i % actual->width,
                         i / actual->width, a.r, a.g, a.b, e.r, e.g, e.b);
        }
    }
}

void expect_pass(const stimulus *board) {
    verdict result;
    const bool passed = cosim_run(board, NULL, &result);
    ck_assert_msg(passed, "%s on %s: %s in frame %d, row %d, x %d: %s", board->name,
                  board->board == BOARD_K2 ? "k2" : "jr2", fault_name(result.first.kind), result.first.frame,
                  result.first.row, result.first.x, result.first.message);
}

uint16_t last_written(const stimulus *board, uint32_t offset) {
    uint8_t bytes[2] = {0};
    for (guint i = 0; i < board->accesses->len; i++) {
        const bus_access *access = &g_array_index(board->accesses, bus_access, i);
        if (access->write && access->address - WF16_REGISTERS - offset < 2) {
            bytes[access->address % 2] = access->value;
        }
    }
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

uint32_t last_pair(const stimulus *board, uint32_t offset) {
    return last_written(board, offset) | (uint32_t)last_written(board, offset + 2) << 16;
}
