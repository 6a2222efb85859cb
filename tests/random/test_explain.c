// What `wf16 explain` says.
#include "support/command.h"
#include "support/suite.h"

// Tile 2 at the left, translucent blue, over a green sprite, over a bitmap that is never asked.
static void write_stack(const char *settings) {
    scratch_write(
        "stack.yaml",
        "%s"
        "layers: []\n"
        "cpu:\n"
        "  - set: {backdrop: $f00, clut0.7: $00f, clut0.9: $0f0}\n"
        "  - set: {layer0.ctrl: $1a, layer0.blend: $150, layer0.table_lo: $100}\n"
        "  - set: {layer0.texels_lo: $1000, layer0.width: 1, layer0.height: 1}\n"
        "  - set: {layer1.ctrl: 3, layer1.texels_hi: $8000, sprite4.shape: $8000, sprite4.color: 9}\n"
        "  - set: {layer3.ctrl: $401, layer3.width: 2, layer3.height: 2}\n"
        "memory:\n"
        "  - {in: sram, at: $100, hex: \"0200\"}\n"
        "  - {in: sram, at: $1089, hex: \"07\"}\n"
        "  - {in: ddr3, at: 1, hex: \"40\"}\n",
        settings);
}

START_TEST(it_follows_a_pixel_from_front_to_back) {
    write_stack("");
    ck_assert_str_eq(expect_status(0, "wf16 explain stack.yaml 1,1"),
                     "Pixel 1,1 of frame 0 is #0055aa\n"
                     "Canvas pixel 1,1 is #0055aa\n"
                     "  slot 0 (tiles): drawn: the pixel is transparent so far\n"
                     "    source  pixel 1,1, in tile 2, by the entry at SRAM $000100\n"
                     "    texel   7, at 8 bpp, from SRAM $001089\n"
                     "    colour  #0000ff, entry 7 of CLUT 0, transparency 5, average\n"
                     "    so far  colour 0,0,680 and transmittance 340,340,340, out of 1020\n"
                     "  slot 1 (sprites) sprite 4: drawn: the pixel is now opaque\n"
                     "    source  image 0, texel 1,1 before any flip or turn, z 0\n"
                     "    texel   1, at 1 bpp, from DDR3 $000001\n"
                     "    colour  #00ff00, entry 9 of CLUT 0, transparency 0, average\n"
                     "  slot 3 (bitmap): never asked: slot 1 (sprites) sprite 4 made the pixel opaque\n"
                     "  backdrop #ff0000: covered\n");
}

START_TEST(it_says_why_nothing_drew) {
    write_stack("");
    const char *text = expect_status(0, "wf16 explain stack.yaml '639, 479' --frames 2");
    assert_contains(text, "of frame 1 is #ff0000");
    assert_contains(text, "slot 0 (tiles): outside the source");
    assert_contains(text, "no sprite is here");
    assert_contains(text, "#ff0000: shows");
}

START_TEST(a_scaled_pixel_has_several_sources_or_none) {
    write_stack("mode: 960x540\ncanvas: 320x200\n");
    assert_contains(expect_status(0, "wf16 explain stack.yaml 119,2"), "#000000: it lies in a side bar");
    const char *text = expect_status(0, "wf16 explain stack.yaml 122,2");
    assert_contains(text, "mixed by area from 4 canvas pixels");
    assert_contains(text, "Canvas pixel 0,0 is");
    assert_contains(text, "Canvas pixel 1,1 is #0055aa");
}

START_TEST(a_bad_pixel_is_refused_with_the_range) {
    write_stack("");
    assert_contains(expect_status(2, "wf16 explain stack.yaml 640,0"), "from 0,0 to 639,479");
    assert_contains(expect_status(2, "wf16 explain stack.yaml 0,480"), "from 0,0 to 639,479");
    assert_contains(expect_status(2, "wf16 explain stack.yaml 3x4"), "give X,Y");
    assert_contains(expect_status(2, "wf16 explain stack.yaml"), "a scene and a pixel");
    assert_contains(expect_status(2, "wf16 explain absent.yaml 1,1"), "absent.yaml");
}

Suite *test_suite(void) {
    Suite *suite = suite_create("explain");
    TCase *tests = scratch_case(suite, "explain");
    tcase_add_test(tests, it_follows_a_pixel_from_front_to_back);
    tcase_add_test(tests, it_says_why_nothing_drew);
    tcase_add_test(tests, a_scaled_pixel_has_several_sources_or_none);
    tcase_add_test(tests, a_bad_pixel_is_refused_with_the_range);
    return suite;
}
