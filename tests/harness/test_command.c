// The command line, as a user or a script meets it.
#include <expat.h>

#include "image/image.h"
#include "support/command.h"

#define SMALL_SCENE "board: jr2\nrows: 2\nlayers: []\n"
#define ENDLESS_SCENE "board: jr2\nframes: 60000\nlayers: []\n"
// The CPU changes a byte of a bitmap while the row reads it.
#define RACING_SCENE                                                                                        \
    "board: jr2\nrows: 4\nlayers: []\ncpu:\n"                                                               \
    "  - set: {layer0.ctrl: 25, layer0.texels_hi: 1, layer0.width: 640, layer0.height: 480, clut0.1: 15}\n" \
    "  - {row: 2, clock: 40, address: 0x10200, write: [1]}\n"

static void write_art(const char *path) {
    g_autoptr(image) art = image_new(96, 64);
    for (uint32_t i = 0; i < art->width * art->height; i++) {
        art->pixels[i] = (rgba){(uint8_t)(i % 96 / 8 * 17), (uint8_t)(i / 96 / 8 * 17), 34, UINT8_MAX};
    }
    ck_assert(image_write_png(art, path, NULL));
}

static image *read_picture(const char *path) {
    image *picture = image_read_png(path, (input_place){0}, NULL);
    ck_assert_msg(picture != NULL, "%s cannot be read", path);
    return picture;
}

static void count_case(void *count, const XML_Char *element, const XML_Char **attributes G_GNUC_UNUSED) {
    *(int *)count += g_str_equal(element, "testcase");
}

static int junit_cases(const char *path) {
    g_autofree char *text = scratch_read(path);
    int count = 0;
    XML_Parser parser = XML_ParserCreate(NULL);
    XML_SetUserData(parser, &count);
    XML_SetStartElementHandler(parser, count_case);
    ck_assert_msg(XML_Parse(parser, text, (int)strlen(text), 1) == XML_STATUS_OK, "not XML: %.1500s", text);
    XML_ParserFree(parser);
    return count;
}

START_TEST(a_png_runs_and_renders_alike) {
    write_art("art.png");
    const char *memory = _i == 0 ? "sram" : "ddr3";
    const char *said =
        expect_status(0, "wf16 run art.png --memory %s --scroll 8,16 --png a.png --json a.json", memory);
    assert_contains(said, "pass art: 1 frame, 307,200 pixels");
    expect_status(0, "wf16 render art.png --scroll 8,16 --png b.png && cmp a.png b.png");
    g_autoptr(image) picture = read_picture("a.png");
    ck_assert(picture->width == 640 && picture->height == 480);
    ck_assert_mem_eq(image_at(picture, 0, 0), (&(rgba){17, 34, 34, 255}), sizeof(rgba));

    g_autoptr(json_t) results = scratch_read_json("a.json");
    const json_t *scene = scene_of(results, 0);
    const json_t *requests = json_object_get(scene, "requests_compared");
    const json_t *traffic = json_object_get(scene, "last_frame");
    ck_assert(member_number(results, "passed") == 1 && member_number(results, "failed") == 0);
    ck_assert_str_eq(member_text(scene, "status"), "pass");
    ck_assert_int_eq(member_number(scene, "pixels_compared"), 640 * 480);
    ck_assert_int_eq(member_number(requests, _i == 0 ? "ddr3" : "sram"), 0);
    ck_assert_int_gt(member_number(requests, memory), 0);
    ck_assert_int_eq(member_number(traffic, "requests"), member_number(requests, memory));
    ck_assert_int_eq(member_number(traffic, "lookups"), 88 * 48);
    ck_assert(member_number(scene, "clocks") > 0 && member_number(scene, "slack") > 0);
    ck_assert(!scratch_has("wf16-out"));
}

START_TEST(the_board_can_be_changed) {
    static const char *const slower[] = {"--sram-ns 20 --cpu-mhz 12.59", "--memory ddr3 --ddr3-ns 900,1000"};
    write_art("art.png");
    expect_status(0, "wf16 run art.png --json a.json && wf16 run art.png %s --json b.json", slower[_i]);
    g_autoptr(json_t) usual = scratch_read_json("a.json");
    g_autoptr(json_t) changed = scratch_read_json("b.json");
    ck_assert_int_gt(member_number(scene_of(changed, 0), "clocks"),
                     member_number(scene_of(usual, 0), "clocks"));
    ck_assert_int_eq(member_number(scene_of(changed, 0), "crc"), member_number(scene_of(usual, 0), "crc"));
}

START_TEST(several_frames_give_the_last_and_an_animation) {
    scratch_write("a.yaml", "board: jr2\nlayers: []\ncpu:\n  - {frame: 2, set: {backdrop: 0x00F}}\n");
    assert_contains(expect_status(0, "wf16 run a.yaml --frames 3 --png last.png --animation all.png"),
                    "3 frames");
    expect_status(0, "wf16 render a.yaml --frames 3 --animation model.png && cmp all.png model.png");
    expect_status(0, "grep -aq acTL all.png");
    g_autoptr(image) last = read_picture("last.png");
    g_autoptr(image) first = read_picture("all.png");
    ck_assert(last->pixels[0].b == UINT8_MAX && first->pixels[0].b == 0);
}

START_TEST(a_failure_says_how_to_repeat_it) {
    scratch_write("it's <bad> & \001odd.yaml", RACING_SCENE);
    scratch_write("good.yaml", SMALL_SCENE);
    const char *said = expect_status(1, "wf16 run . --seed 7 --out 'left over' --json a.json --junit a.xml");
    assert_contains(said, "race at frame 0, line 1, row 2, slot 0");
    assert_contains(said, "1 passed, 1 failed");
    ck_assert(scratch_has("left over/it's <bad> & \001odd.difference.png"));
    ck_assert_int_eq(junit_cases("a.xml"), 2);

    g_autoptr(json_t) results = scratch_read_json("a.json");
    const char *repeat = member_text(json_object_get(scene_of(results, 1), "failure"), "repeat");
    assert_contains(repeat, "--seed 7");
    assert_contains(expect_status(1, "%s", repeat), "race at frame 0, line 1, row 2, slot 0");
}

START_TEST(shards_cover_every_scene_once) {
    for (int i = 0; i < 5; i++) {
        g_autofree char *path = g_strdup_printf("all/%s/%c.yaml", i < 4 ? "." : "deeper", 'a' + i % 4);
        scratch_write(path, i == 2 ? RACING_SCENE : SMALL_SCENE);
    }
    scratch_write("all/notes.txt", "not a scene");
    expect_status(
        0, "wf16 run all --shard 1/3 --jobs 1 --json 1.json && wf16 run all --shard 2/3 --json 2.json");
    expect_status(1, "wf16 run all --shard 3/3 --json 3.json");
    assert_contains(expect_status(1, "wf16 merge 3.json 1.json 2.json --json m.json --junit m.xml"),
                    "4 passed, 1 failed");
    ck_assert_int_eq(junit_cases("m.xml"), 5);
    g_autoptr(json_t) merged = scratch_read_json("m.json");
    static const char *const names[] = {"all/a.yaml", "b", "c", "d", "all/deeper/a.yaml"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        ck_assert_str_eq(member_text(scene_of(merged, i), "name"), names[i]);
    }
    assert_contains(expect_status(2, "wf16 merge 1.json 2.json"), "shard 3/3 are missing");
    assert_contains(expect_status(2, "wf16 merge 1.json 1.json"), "holds shard 1 already");
    assert_contains(expect_status(2, "head -c 200 3.json > cut.json; wf16 merge cut.json"), "cut.json:");
    assert_contains(expect_status(2, "wf16 merge 1.json 2.json 3.json --json 2.json"), "2.json");
}

START_TEST(a_folder_may_hold_json_that_is_no_map) {
    scratch_write("a.yaml", SMALL_SCENE);
    scratch_write("tiles.json", "{\"type\": \"tileset\"}");
    expect_status(0, "wf16 run . --json r.json && wf16 run . --json r.json");
    scratch_write("cut.json", "{\"height\": 2,");
    scratch_write("map.json", "{\"layers\": []}");
    assert_contains(expect_status(2, "wf16 run ."), "1 passed, 0 failed, 2 refused");
}

// Shell that starts a run of three scenes, and waits until $job is the process of the endless second one.
#define START_RUN(options)                                                                                 \
    "\"$WF16\" run a.yaml b.yaml c.yaml --jobs 1 --json r.json --junit r.xml " options                     \
    " > log & run=$!; "                                                                                    \
    "until grep -q 'pass a' log && job=$(cat /proc/$run/task/$run/children) && [ -n \"$job\" ]; do sleep " \
    "0.02; "                                                                                               \
    "done; "

static json_t *run_three_scenes(int status, const char *script) {
    scratch_write("a.yaml", SMALL_SCENE);
    scratch_write("b.yaml", ENDLESS_SCENE);
    scratch_write("c.yaml", SMALL_SCENE);
    scratch_write("log", "%s", "");
    expect_status(status, "%s; wait $run", script);
    return scratch_read_json("r.json");
}

START_TEST(a_crashed_or_stalled_scene_fails_alone) {
    g_autoptr(json_t) results = run_three_scenes(
        1, _i == 0 ? START_RUN("") "kill -KILL $job" : START_RUN("--timeout 2") "kill -STOP $job");
    ck_assert(member_number(results, "passed") == 2 && member_number(results, "failed") == 1);
    ck_assert_str_eq(member_text(json_object_get(scene_of(results, 1), "failure"), "kind"),
                     _i == 0 ? "crash" : "timeout");
}

START_TEST(an_interruption_leaves_valid_partial_results) {
    g_autoptr(json_t) results = run_three_scenes(130, START_RUN("") "kill -INT $run $job");
    ck_assert(member_number(results, "passed") == 1 && member_number(results, "failed") == 0);
    ck_assert_int_eq(member_number(results, "not_run"), 2);
    ck_assert_int_eq(junit_cases("r.xml"), 2);
    assert_contains(expect_status(1, "wf16 merge r.json"), "2 not run");
}

static const struct {
    const char *arguments;
    const char *message;
} misuses[] = {
    {"", "Usage"},
    {"walk a.yaml", "no command \"walk\""},
    {"run", "name a scene"},
    {"run a.yaml --colour", "no option --colour"},
    {"run a.yaml -x", "no option -x"},
    {"run a.yaml --frames", "--frames needs N"},
    {"run a.yaml --frames 0", "from 1 to 1000000"},
    {"run a.yaml --frames 2x", "from 1 to 1000000"},
    {"run a.yaml --jobs -1", "from 1 to 1024"},
    {"run a.yaml --board k3", "k2|jr2"},
    {"run a.yaml --scroll 5", "takes X,Y"},
    {"run a.yaml --scroll 5,99999", "from -32768 to 65535"},
    {"run a.yaml --shard 3/2", "from 1 to 2"},
    {"run a.yaml --shard 0/2", "from 1 to"},
    {"run a.yaml --ddr3-ns 500,100", "from 10 to 100"},
    {"render a.yaml --every-clock", "no use for --every-clock"},
    {"run a.yaml a.yaml --png p.png", "one scene"},
    {"run missing.yaml --json r.json", "missing.yaml"},
    {"run empty --json r.json", "holds no scenes"},
    {"run bad.yaml --png p.png --json r.json", "bad.yaml:2"},
    {"run late.yaml --png p.png --json r.json",
     "late.yaml:4: the CPU cannot make this write in time for row 5"},
    {"render late.yaml --png p.png", "late.yaml:4: the CPU cannot make this write in time for row 5"},
    {"run a.yaml --png nowhere/p.png", "nowhere"},
    {"run a.yaml --json r.json --junit ./r.json", "two outputs"},
    {"run a.yaml --json a.yaml", "a.yaml"},
    {"run art.png --png ./art.png", "art.png"},
    {"render uses.yaml --png art.png", "art.png"},
    {"render art.png --out .", "art.png"},
    {"run a.yaml uses.yaml --junit art.png", "art.png"},
};

START_TEST(misuse_is_refused_and_writes_nothing) {
    write_art("art.png");
    scratch_write("a.yaml", SMALL_SCENE);
    scratch_write("bad.yaml", "layers: []\nmood: 640x480\n");
    scratch_write(
        "late.yaml",
        "layers: []\ncpu:\n  - {row: 5, address: 0, read: 500}\n  - {row: 5, set: {backdrop: 1}}\n");
    scratch_write("uses.yaml", "layers:\n  - {type: bitmap, image: art.png}\n");
    g_autofree char *before = g_strdup(expect_status(0, "mkdir empty; ls -AR; cksum *.*"));
    const char *said = expect_status(2, "wf16 %s", misuses[_i].arguments);
    assert_contains(said, misuses[_i].message);
    ck_assert_str_eq(expect_status(0, "ls -AR; cksum *.*"), before);
}

// In each, a file that one scene reads is the output of a command, or of a scene, that does not know so.
static const char *const blind_runs[] = {
    "run a.yaml broken.yaml --json art.png",
    "run a.yaml broken.yaml --junit art.png",
    "run a.yaml uses.yaml --shard 1/2 --json art.png",
    "render art.yaml uses.yaml --out .",
    "report art.yaml uses.yaml --out .",
};

START_TEST(another_scenes_input_is_not_replaced) {
    write_art("art.png");
    scratch_write("art.html", "bytes");
    scratch_write("a.yaml", SMALL_SCENE);
    scratch_write("art.yaml", SMALL_SCENE);
    scratch_write("broken.yaml", "mood: 1\nlayers: [{type: bitmap, image: art.png}]\n");
    scratch_write("uses.yaml",
                  "rows: 2\nlayers: [{type: bitmap, image: art.png}]\nmemory: [{at: 0, file: art.html}]\n");
    g_autofree char *before = g_strdup(expect_status(0, "cksum art.*"));
    assert_contains(expect_status(2, "wf16 %s", blind_runs[_i]), "wf16 did not write this file");
    ck_assert_str_eq(expect_status(0, "cksum art.*"), before);
}

START_TEST(earlier_outputs_are_replaced) {
    scratch_write("a.yaml", SMALL_SCENE);
    scratch_write("b.yaml", RACING_SCENE);
    scratch_write("r.json", "stale");
    scratch_write("r.xml", "%s", "");
    expect_status(0, "wf16 run a.yaml --json r.json");
    for (int pass = 0; pass < 2; pass++) {
        const char *said =
            expect_status(2, "wf16 run a.yaml b.yaml missing.yaml --json r.json --junit r.xml");
        ck_assert_msg(strstr(said, "did not write") == NULL, "%s", said);
        ck_assert_int_eq(junit_cases("r.xml"), 3);
        expect_status(0, "wf16 render a.yaml b.yaml --out pictures && wf16 report a.yaml a.yaml");
    }
}

START_TEST(a_bad_scene_does_not_stop_the_others) {
    scratch_write("a.yaml", "layers: 7\n");
    scratch_write("b.yaml", SMALL_SCENE);
    assert_contains(expect_status(2, "wf16 run . --json r.json"), "1 passed, 0 failed, 1 refused");
    g_autoptr(json_t) results = scratch_read_json("r.json");
    ck_assert_str_eq(member_text(scene_of(results, 0), "status"), "error");
}

START_TEST(a_full_disk_is_no_pass) {
    write_art("art.png");
    expect_status(2, "ulimit -f 1; wf16 render art.png --png p.png");
    ck_assert_str_eq(expect_status(0, "ls -A"), "art.png\n");
    expect_status(2, "wf16 render art.png > /dev/full");
}

START_TEST(progress_shows_at_a_terminal) {
    scratch_write("a.yaml", ENDLESS_SCENE);
    assert_contains(
        expect_status(
            0,
            "script -fqc 'echo $$ > pid; exec \"$WF16\" run a.yaml' shown < /dev/null > /dev/null & "
            "until grep -qs 'frame [0-9]* of 60000' shown; do sleep 0.05; done; kill $(cat pid); wait; cat "
            "shown"),
        "1 not run");
}

START_TEST(help_lists_the_commands_and_their_options) {
    const char *commands = expect_status(0, "wf16 --help");
    assert_contains(commands, "render");
    const char *options = expect_status(0, "wf16 run --help");
    assert_contains(options, "--shard K/N");
    ck_assert_ptr_null(strstr(options, "--count"));
}

Suite *test_suite(void) {
    Suite *suite = suite_create("command");
    TCase *use = scratch_case(suite, "use");
    tcase_add_loop_test(use, a_png_runs_and_renders_alike, 0, 2);
    tcase_add_loop_test(use, the_board_can_be_changed, 0, 2);
    tcase_add_test(use, several_frames_give_the_last_and_an_animation);
    tcase_add_test(use, a_failure_says_how_to_repeat_it);
    tcase_add_test(use, progress_shows_at_a_terminal);
    tcase_add_test(use, help_lists_the_commands_and_their_options);
    TCase *many = scratch_case(suite, "many");
    tcase_add_test(many, a_folder_may_hold_json_that_is_no_map);
    tcase_add_test(many, shards_cover_every_scene_once);
    tcase_add_loop_test(many, a_crashed_or_stalled_scene_fails_alone, 0, 2);
    tcase_add_test(many, an_interruption_leaves_valid_partial_results);
    TCase *refusals = scratch_case(suite, "refusals");
    tcase_add_loop_test(refusals, misuse_is_refused_and_writes_nothing, 0, G_N_ELEMENTS(misuses));
    tcase_add_loop_test(refusals, another_scenes_input_is_not_replaced, 0, G_N_ELEMENTS(blind_runs));
    tcase_add_test(refusals, earlier_outputs_are_replaced);
    tcase_add_test(refusals, a_bad_scene_does_not_stop_the_others);
    tcase_add_test(refusals, a_full_disk_is_no_pass);
    return suite;
}
