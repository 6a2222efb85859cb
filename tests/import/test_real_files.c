// Other people's maps and images, co-simulated: the picture at the RTL's pins against tmxrasterizer's.
#include <glob.h>
#include <unistd.h>

#include "support/command.h"
#include "workbench.h"

#define TILED_EXAMPLES "/usr/share/doc/tiled/examples/"

static const char *const MEMORIES[] = {"sram", "ddr3"};

// The run from DDR3 is scrolled, so that the two together see more of the picture.
static void assert_runs_like(const char *path, const image *reference, leeway scrolled) {
    for (size_t i = 0; i < G_N_ELEMENTS(MEMORIES); i++) {
        const leeway allowed = i == 0 ? (leeway){.difference = scrolled.difference} : scrolled;
        g_autofree char *options =
            g_strdup_printf("--memory %s --scroll=%d,%d", MEMORIES[i], allowed.x, allowed.y);
        g_autoptr(image) ours = picture_from_wf16("run", path, options);
        g_autofree char *what = g_strdup_printf("%s from %s", path, MEMORIES[i]);
        assert_same_picture(ours, reference, allowed, what);
    }
}

// The island's object layer holds only editor marks, which tmxrasterizer would draw.
START_TEST(an_example_of_tiled_runs_unedited) {
    const char *const maps[] = {TILED_EXAMPLES "desert.tmx", TILED_EXAMPLES "rpg/island.tmx"};
    g_autoptr(image) reference = picture_from_tiled(maps[_i], "--hide-layer Objects");
    assert_runs_like(maps[_i], reference, (leeway){.x = 283, .y = 269});
}
END_TEST

// Here marks and tile objects share a layer, so the reference is drawn from a copy without the marks.
START_TEST(a_map_with_tile_objects_runs_unedited) {
    const char *map = "outside.tmx";
    expect_status(0, "zcat " TILED_EXAMPLES "orthogonal-outside.tmx.gz > outside.tmx");
    g_autofree char *text = scratch_read(map);
    g_autoptr(GRegex) mark =
        g_regex_new("<object (?![^>]*gid=)[^>]*?(/>|>.*?</object>)", G_REGEX_DOTALL, 0, NULL);
    g_autofree char *unmarked = g_regex_replace_literal(mark, text, -1, 0, "", 0, NULL);
    ck_assert_int_eq(symlink(TILED_EXAMPLES "buch-outdoor.png", "buch-outdoor.png"), 0);
    g_autoptr(image) reference = picture_from_tiled(workbench_write("unmarked.tmx", unmarked), "");
    assert_runs_like(map, reference, (leeway){.x = 80, .y = 16});
}
END_TEST

static bool is_translucent(const image *picture) {
    for (size_t i = 0; i < (size_t)picture->width * picture->height; i++) {
        if (picture->pixels[i].a != 0 && picture->pixels[i].a != 255) {
            return true;
        }
    }
    return false;
}

// WF16_TEST_IMAGES can name others, as an absolute pattern.
static glob_t images;

// Tiled reads the image for the reference, as the image layer of a map.
START_TEST(an_image_runs_from_both_memories) {
    const char *path = images.gl_pathv[_i];
    ck_assert_int_eq(symlink(path, "art.png"), 0);
    const char *map = workbench_write_map(GRID(80, 80), "<imagelayer><image source='art.png'/></imagelayer>");
    g_autoptr(image) reference = picture_from_tiled(map, "");
    assert_runs_like(path, reference, (leeway){.difference = is_translucent(reference) ? BLENDED : 0});
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("real files");
    TCase *tests = scratch_case(suite, "real files");
    const char *pattern = g_getenv("WF16_TEST_IMAGES");
    glob(pattern != NULL ? pattern : TILED_EXAMPLES "*wall*.png", GLOB_NOCHECK, NULL, &images);
    tcase_add_loop_test(tests, an_example_of_tiled_runs_unedited, 0, 2);
    tcase_add_test(tests, a_map_with_tile_objects_runs_unedited);
    tcase_add_loop_test(tests, an_image_runs_from_both_memories, 0, (int)images.gl_pathc);
    return suite;
}
