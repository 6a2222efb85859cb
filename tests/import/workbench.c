#include "workbench.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/file.h"

static char *folder;
static GStringChunk *paths;

static void open_folder(void) {
    folder = g_dir_make_tmp("wf16-import-XXXXXX", NULL);
    ck_assert_ptr_nonnull(folder);
    paths = g_string_chunk_new(1024);
    g_setenv("QT_QPA_PLATFORM", "offscreen", TRUE);
    const char *const homes[] = {"XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME"};
    for (size_t i = 0; i < G_N_ELEMENTS(homes); i++) {
        g_setenv(homes[i], folder, TRUE);
    }
}

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED, int kind G_GNUC_UNUSED,
                        struct FTW *walk G_GNUC_UNUSED) {
    return remove(path);
}

static void close_folder(void) {
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    g_clear_pointer(&folder, g_free);
    g_clear_pointer(&paths, g_string_chunk_free);
}

TCase *workbench_case(Suite *suite, const char *name) {
    TCase *tests = tcase_create(name);
    tcase_add_checked_fixture(tests, open_folder, close_folder);
    suite_add_tcase(suite, tests);
    return tests;
}

const char *workbench_path(const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_string_chunk_insert_const(paths, path);
}

const char *workbench_write(const char *name, const char *text) {
    g_autofree char *parent = g_path_get_dirname(workbench_path(name));
    g_mkdir_with_parents(parent, 0700);
    ck_assert(g_file_set_contents(workbench_path(name), text, -1, NULL));
    return workbench_path(name);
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
    ck_assert(image_write_png(art, workbench_path(name), NULL));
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

void workbench_run(const char *const *arguments) {
    g_autofree char *out = NULL;
    g_autofree char *errors = NULL;
    int status;
    ck_assert_msg(g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &errors,
                               &status, NULL),
                  "cannot start %s; `make setup` installs what the tests need", arguments[0]);
    ck_assert_msg(status == 0, "%s failed:\n%.1500s%.1500s", arguments[0], out, errors);
}

image *workbench_read(const char *path) {
    GError *error = NULL;
    image *picture = image_read_png(path, NAMED_BY_USER, &error);
    ck_assert_msg(picture != NULL, "%s", picture == NULL ? error->message : "");
    return picture;
}

static image *picture_from(const char *const *command, const char *const *options) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)command);
    if (options != NULL) {
        g_strv_builder_addv(builder, (const char **)options);
    }
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    remove(workbench_path("out.png"));
    workbench_run((const char *const *)arguments);
    return workbench_read(workbench_path("out.png"));
}

image *picture_from_wf16(const char *verb, const char *path, const char *const *options) {
    return picture_from(
        (const char *[]){getenv("WF16"), verb, path, "--png", workbench_path("out.png"), NULL}, options);
}

image *picture_from_tiled(const char *path, const char *const *options) {
    return picture_from(
        (const char *[]){"tmxrasterizer", "--no-smoothing", path, workbench_path("out.png"), NULL}, options);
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
