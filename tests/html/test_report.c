// The report's figures, against what the specification gives for simple scenes.
#include "image/image.h"
#include "support/command.h"

#define OPAQUE "{noise: 1, size: [700, 16], colors: 200}"
#define TRANSLUCENT "- {type: bitmap, image: " OPAQUE ", format: 4444, wrap: true, transparency: 8"
#define MARKUP "<script>alert(1)</script><img src=x> & 'q' é"

static char *page;

static void report(int status, const char *options) {
    expect_status(status, "wf16 report scene.yaml %s", options);
    g_free(page);
    page = scratch_read("wf16-out/scene.html");
}

// The cells of a section's table row, as text with | between them.
static char *cells(const char *section, const char *label) {
    const char *from = strstr(page, section);
    from = from != NULL ? strstr(from, label) : NULL;
    ck_assert_msg(from != NULL, "%s has no row %s", section, label);
    from = strstr(from, "</td>");
    g_autofree char *row = g_strndup(from, (gsize)(strstr(from, "</tr>") - from));
    g_autoptr(GRegex) borders = g_regex_new("(<[^>]*>)+", 0, 0, NULL);
    return g_regex_replace_literal(borders, row, -1, 0, "|", 0, NULL);
}

static void expect_cells(const char *section, const char *label, const char *expected) {
    g_autofree char *row = cells(section, label);
    assert_contains(row, expected);
}

static int64_t cell_number(const char *section, const char *label, guint column) {
    g_autofree char *row = cells(section, label);
    g_auto(GStrv) parts = g_strsplit(row, "|", -1);
    ck_assert_uint_lt(column, g_strv_length(parts));
    g_autoptr(GString) digits = g_string_new(parts[column]);
    g_string_replace(digits, ",", "", 0);
    return g_ascii_strtoll(digits->str, NULL, 10);
}

static image *embedded(const char *class) {
    g_autofree char *tag = g_strdup_printf("<img class='%s'", class);
    const char *data = strstr(strstr(page, tag), "base64,") + strlen("base64,");
    g_autofree char *encoded = g_strndup(data, strcspn(data, "'"));
    gsize size = 0;
    const char *bytes = (const char *)g_base64_decode_inplace(encoded, &size);
    ck_assert(g_file_set_contents("embedded.png", bytes, (gssize)size, NULL));
    return image_read_png("embedded.png", (input_place){0}, NULL);
}

// Eight rows. The front layer covers 101 pixels from an odd one, so it reads 51 words and wastes a byte.
// The back one shows the other 539, which lie in 34 bursts of 16.
START_TEST(counts_the_traffic) {
    scratch_write(
        "scene.yaml",
        "rows: 8\ncpu_mhz: 0\nlayers:\n"
        "- {name: front, type: bitmap, image: " OPAQUE
        ", scroll: [1, 0], clip: [0, 0, 101, 8]}\n"
        "- {name: back, type: bitmap, image: {noise: 2, size: [640, 8], colors: 200}, memory: ddr3}\n");
    report(0, "");
    expect_cells("id='traffic'", "front (slot 0)", "|408|0|0|400|50%|64|1%|816|816|100%|");
    expect_cells("id='traffic'", "back (slot 1)", "|0|272|");
    expect_cells("id='traffic'", "back (slot 1)", "|4,040|94%|320|1%|4,352|5,120|85%|");
    expect_cells("id='worst'", "front (slot 0)", "|51|2%|51|0|0|");
    assert_contains(page, "<title>Row 7\nfront (slot 0): 51</title>");
    assert_contains(page, "<title>Row 7\nback (slot 1): 34</title>");

    g_autoptr(image) map = embedded("layers");
    ck_assert_mem_eq(image_at(map, 0, 0), image_at(map, 100, 7), sizeof(rgba));
    ck_assert_mem_ne(image_at(map, 100, 7), image_at(map, 101, 7), sizeof(rgba));
    expect_cells("id='map'", "<bdi>1<", "|808|");
}
END_TEST

START_TEST(agrees_with_the_run) {
    scratch_write("scene.yaml",
                  "rows: 6\nlayers:\n" TRANSLUCENT ", name: a, clip: [0, 0, 640, 6]}\n" TRANSLUCENT
                  ", name: b}\n" TRANSLUCENT ", name: c, memory: ddr3}\n");
    expect_status(0, "wf16 run scene.yaml --sram-ns 20 --cpu-mhz 0 --json run.json --png run.png");
    report(0, "--sram-ns 20 --cpu-mhz 0");
    g_autoptr(json_t) results = scratch_read_json("run.json");
    const json_t *run = scene_of(results, 0);
    const json_t *first = json_array_get(json_object_get(run, "layers"), 0);
    ck_assert_int_gt(member_number(first, "waits"), 0);
    ck_assert_int_eq(cell_number("id='traffic'", "a (slot 0)", 3), member_number(first, "waits"));
    ck_assert_int_eq(cell_number("id='worst'", ">slack<", 1), member_number(run, "slack"));
    ck_assert_int_eq(cell_number("id='worst'", "<bdi>a (slot 0)", 3), 2 * 640);

    g_autofree char *command =
        g_strdup_printf("waves scene.yaml --sram-ns 20 --cpu-mhz 0 --frame 0 --line %d<",
                        (int)member_number(json_object_get(run, "slowest_row"), "row"));
    assert_contains(page, command);
    g_autoptr(image) shown = embedded("frame");
    g_autoptr(image) at_pins = image_read_png("run.png", (input_place){0}, NULL);
    ck_assert_mem_eq(shown->pixels, at_pins->pixels, sizeof(rgba) * 640 * 480);

    // The first lane is the first layer's, with a column for each clock.
    g_autoptr(image) timeline = embedded("grants");
    int64_t held = 0;
    int64_t waited = 0;
    for (uint32_t x = 0; x < timeline->width; x++) {
        held += image_at(timeline, x, 0)->r < 0x80;
        waited += image_at(timeline, x, 13)->r < 0x80;
    }
    ck_assert_int_eq(held, 2 * 640);
    ck_assert_int_eq(waited, cell_number("id='worst'", "<bdi>a (slot 0)", 6));
}
END_TEST

// Only one row of the middle frame has the third layer, which the slow SRAM has no time for.
START_TEST(finds_the_one_row_that_overran) {
    scratch_write("scene.yaml",
                  "frames: 3\nrows: 8\nsram_ns: 20\ncpu_mhz: 0\nlayers:\n" TRANSLUCENT
                  ", clip: [0, 0, 640, 8]}\n" TRANSLUCENT ", clip: [0, 0, 640, 8]}\n" TRANSLUCENT
                  ", clip: [0, 5, 640, 1], motion: [{hidden: true}, {hidden: false}, {hidden: true}]}\n");
    report(_i, _i == 0 ? "--allow-overrun" : "");
    assert_contains(page, "Row 5 of frame 1 was cut after");
    assert_contains(page, "The SRAM was busy for ");
    assert_contains(page, "<b>1</b><small>rows cut");
    assert_contains(page, "--frame 1 --line 5<");
    assert_contains(page, _i == 0 ? ">pass</span>" : ">fail</span>");
}
END_TEST

// On the half canvas, row 3 is first shown on line 6.
START_TEST(blames_slow_ddr3) {
    scratch_write("scene.yaml", "canvas: half\nrows: 5\nlayers:\n" TRANSLUCENT
                                ", name: far, memory: ddr3, clip: [0, 3, 320, 1]}\n");
    report(0, "--ddr3-ns 5000");
    assert_contains(page, "Only DDR3 reads were under way for ");
    assert_contains(page, ": far (slot 0) took ");
    assert_contains(page, "--frame 0 --line 6<");
}
END_TEST

static void report_on_markup(void) {
    scratch_write("<b>'&.yaml", "rows: 8\nbackdrop: \"#f0f\"\nlayers:\n- {name: \"" MARKUP
                                "\", type: bitmap, image: " OPAQUE ", clip: [0, 0, 64, 8]}\n");
    expect_status(0, "wf16 report '<b>'\\''&.yaml' --cpu-mhz 0 && mv wf16-out/*.html page.html");
}

START_TEST(keeps_names_as_text) {
    report_on_markup();
    g_autofree char *text = scratch_read("page.html");
    assert_contains(text, "&lt;script&gt;alert(1)&lt;/script&gt;&lt;img src=x&gt; &amp; ");
    assert_contains(text, "<title>&lt;b&gt;");
    ck_assert(!g_regex_match_simple("<script|<img src|<b>'|href=|url\\(|src='(?!data:)", text, 0, 0));
}
END_TEST

START_TEST(refuses_bad_input) {
    scratch_write("scene.yaml", "layers: [{type: nonsense}]\n");
    assert_contains(expect_status(2, "wf16 report scene.yaml"), "scene.yaml:1:");
    assert_contains(expect_status(2, "wf16 report"), "name a scene");
    ck_assert(!scratch_has("wf16-out"));
    scratch_write("scene.yaml", "layers: []\nmemory: [{at: $10000, file: scene.html}]\n");
    scratch_write("scene.html", "mine");
    expect_status(2, "wf16 report scene.yaml --out .");
    expect_status(2, "wf16 report scene.yaml --out scene.yaml");
    ck_assert_str_eq(expect_status(0, "cat scene.html"), "mine");
}
END_TEST

static uint32_t count_pixels(const image *picture, rgba color) {
    uint32_t count = 0;
    for (size_t i = 0; i < (size_t)picture->width * picture->height; i++) {
        count += memcmp(&picture->pixels[i], &color, sizeof color) == 0;
    }
    return count;
}

START_TEST(shows_in_a_browser) {
    report_on_markup();
    expect_status(0,
                  "chromium --headless --no-sandbox --disable-gpu --disable-background-networking "
                  "--host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir=profile --window-size=1320,800 "
                  "--screenshot=shot.png --dump-dom \"file://$PWD/page.html\" > dom.html");
    g_autofree char *dom = scratch_read("dom.html");
    assert_contains(dom,
                    "<bdi>&lt;script&gt;alert(1)&lt;/script&gt;&lt;img src=x&gt; &amp; 'q' é (slot 0)</bdi>");
    g_autoptr(image) shot = image_read_png("shot.png", (input_place){0}, NULL);
    ck_assert_uint_gt(count_pixels(shot, (rgba){0xFF, 0x00, 0xFF, 0xFF}), 2000);  // the frame's backdrop
    ck_assert_uint_gt(count_pixels(shot, (rgba){0x2F, 0x7E, 0xD8, 0xFF}), 800);   // the layer's bars
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("report");
    TCase *tests = scratch_case(suite, "page");
    tcase_add_test(tests, counts_the_traffic);
    tcase_add_test(tests, agrees_with_the_run);
    tcase_add_loop_test(tests, finds_the_one_row_that_overran, 0, 2);
    tcase_add_test(tests, blames_slow_ddr3);
    tcase_add_test(tests, keeps_names_as_text);
    tcase_add_test(tests, refuses_bad_input);
    // Chromium is too large for `make setup`. `make test-browser` asks for this case.
    if (g_getenv("WF16_BROWSER") != NULL) {
        tcase_add_test(scratch_case(suite, "browser"), shows_in_a_browser);
    }
    return suite;
}
