// wf16 vectors and the replay of its folders, through the command.
#include <string.h>

#include "support/command.h"

#define SET "\"$ROOT\"/vectors/bringup"
#define COPY "cp -R " SET "/11-tiles v && "
#define SCENE "\"$ROOT\"/tests/vectors/bringup/11-tiles.yaml"
#define MANIFEST(filter) "jq '" filter "' v/manifest.json > m && mv m v/manifest.json"
#define RESIGN                                                                              \
    "resign() { jq --arg f $1 --arg s $(sha256sum < v/$1 | cut -c1-64) '.sha256[$f] = $s' " \
    "v/manifest.json > m && mv m v/manifest.json; }; "

START_TEST(the_bring_up_set_is_current) {
    expect_status(0, "wf16 vectors \"$ROOT\"/tests/vectors/bringup --out set && diff -rq -x '.*' set " SET
                     " || { echo 'make bringup writes the set again'; false; }");
}
END_TEST

// The others run on the simulated board.
START_TEST(a_folder_replays_on_either_build) {
    assert_contains(expect_status(0, "wf16 run " SET "/21-animation/ " SET "/28-* --jobs 1"), "2 passed");
    expect_status(0,
                  "wf16 render " SET "/20-* --board k2 --png a.png && cmp a.png " SET "/20-*/frame-0000.png");
    assert_contains(expect_status(2, "wf16 run " SET "/28-* --board jr2"), "is for k2");
    assert_contains(expect_status(2, "wf16 run " SET "/01-* --scroll 1,1"), "packed already");
}
END_TEST

START_TEST(sha256sum_and_srecord_agree_with_the_files) {
    expect_status(
        0, "cd " SET
           "/28-* && jq -r '.sha256 | to_entries[] | \"\\(.value)  \\(.key)\"' manifest.json | sha256sum -c");
    expect_status(0, "for file in " SET "/*/*.hex; do srec_info \"$file\" -intel || exit; done");
    expect_status(0,
                  "srec_cat " SET
                  "/04-*/memory-sram.hex -intel -byte-swap 2 -o -vmem 16 > a && srec_cat a -vmem -o b && "
                  "srec_cat " SET "/04-*/memory-sram.mem -vmem -o c && sed 1d b > d && sed 1d c | cmp - d");
}
END_TEST

static const struct {
    const char *change;
    const char *report;
} changed_results[] = {
    {"wf16 render " SET "/12-* --png v/frame-0000.png && resign frame-0000.png",
     "pixel at frame 0, line 0, x "},
    {"sed -i '/^FF000203/s/.$/F/' v/requests-0000.mem && resign requests-0000.mem",
     "wrong-request at frame 0, row 2, slot 0 (turned)"},
    {"sed -i '/^FF000305/d' v/requests-0000.mem && resign requests-0000.mem",
     "extra-request at frame 0, row 3, slot 1 (header)"},
    {"sed -i '$i FF010007 00000001' v/requests-0000.mem && resign requests-0000.mem",
     "missing-request at frame 0, row 256, slot 2"},
    {"sed -i '4s/.*/00000000/' v/results-0000.mem && resign results-0000.mem", "the CRC of the pixels"},
    {"sed -i '$s/........$/00000000/' v/results-0000.mem && resign results-0000.mem", "line 479"},
};

START_TEST(results_that_both_model_and_rtl_have_left_fail) {
    assert_contains(expect_status(1, RESIGN COPY "%s && wf16 run v", changed_results[_i].change),
                    changed_results[_i].report);
}
END_TEST

static const struct {
    const char *damage;
    const char *cause;
} damaged[] = {
    {"rm v/manifest.json", "manifest.json: this file is missing"},
    {"rm v/memory-sram.hex", "memory-sram.hex: this file is missing"},
    {"truncate -s -1 v/registers-0000.pgz", "registers-0000.pgz: this file is damaged"},
    {"truncate -s 0 v/memory-sram.mem", "memory-sram.mem: this file is damaged"},
    {"sed -i 's/$/\\r/' v/*.mem", "line endings"},
    {"truncate -s 200 v/manifest.json", "the manifest is damaged"},
    {MANIFEST(".version = 2"), "format version 2"},
    {MANIFEST(".frames = 2"), "does not list registers-0001.mem"},
    {MANIFEST(".frames = 0"), "from 1 to 10000"},
    {MANIFEST(".replay.ddr3_max_ns = 1"), "\"ddr3_max_ns\" must be"},
    {MANIFEST("del(.sha256)"), "does not list"},
    {"cp v/frame-0000.png a.png && " MANIFEST(".sha256[\"../a.png\"] = .sha256[\"frame-0000.png\"]"),
     "\"../a.png\" is not the name"},
    {MANIFEST(".sha256[env.PWD + \"/v/frame-0000.png\"] = .sha256[\"frame-0000.png\"]"), "is not the name"},
    {"mv v/frame-0000.png . && ln -s ../frame-0000.png v", "this is a link"},
    {"rm v/frame-0000.png && mkfifo v/frame-0000.png", "frame-0000.png"},
    {"echo '@100000 0000' > v/memory-sram.mem && resign memory-sram.mem",
     "memory-sram.mem:1: word $100000 is out of range"},
    {"printf '\\n12345' > v/registers-0000.mem && resign registers-0000.mem",
     "registers-0000.mem:2: expected"},
};

START_TEST(a_damaged_folder_is_refused) {
    assert_contains(expect_status(2, RESIGN COPY "%s && wf16 run v --json r.json", damaged[_i].damage),
                    damaged[_i].cause);
    ck_assert(!scratch_has("r.json"));
}
END_TEST

START_TEST(only_our_own_files_are_replaced) {
    scratch_write("mine/frame-0000.png", "precious");
    scratch_write("mine/manifest.json", "{\"sha256\": {\"frame-0000.png\": \"\"}}");
    assert_contains(expect_status(2, "wf16 vectors " SCENE " --out mine"), "left alone");
    expect_status(2, "wf16 vectors " SCENE " --out mine/frame-0000.png");
    ck_assert_str_eq(expect_status(0, "cat mine/frame-0000.png; ls -A mine | wc -l"), "precious2\n");

    expect_status(0, "mkdir v && wf16 vectors " SCENE " --frames 2 --out v && echo kept > v/notes.txt");
    expect_status(0, "wf16 vectors " SCENE " --out v/ && rm v/notes.txt && diff -r v " SET "/11-tiles");
    assert_contains(
        expect_status(2, "echo mine > v/frame-0001.png && wf16 vectors " SCENE " --frames 2 --out v"),
        "did not write");
    assert_contains(expect_status(2, "wf16 vectors v/frame-0000.png --out v"), "one of the inputs");
    assert_contains(expect_status(2, "wf16 run v --png v/frame-0000.png"), "one of the inputs");
    expect_status(0, "rm v/frame-0001.png && diff -r v " SET "/11-tiles");

    expect_status(
        0, "echo kept > a.png && " MANIFEST(".sha256[\"../a.png\"] = \"\"") " && wf16 vectors " SCENE
                                                                            " --out v && test -f a.png");
}
END_TEST

START_TEST(a_full_disk_or_an_interruption_leaves_what_was_there) {
    expect_status(2, COPY "ulimit -f 4 && wf16 vectors " SCENE " --frames 2 --out v");
    expect_status(2, "ulimit -f 4 && wf16 vectors " SCENE " --out new");
    ck_assert(!scratch_has("new"));
    expect_status(128 + 15, "\"$WF16\" vectors " SCENE
                            " --frames 100 --out v & "
                            "until ls -A v | grep -q draft; do sleep 0.01; done; kill $!; wait $!");
    expect_status(0, "diff -r v " SET "/11-tiles");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("folders");
    TCase *tests = scratch_case(suite, "good");
    tcase_add_test(tests, the_bring_up_set_is_current);
    tcase_add_test(tests, a_folder_replays_on_either_build);
    tcase_add_test(tests, sha256sum_and_srecord_agree_with_the_files);
    tests = scratch_case(suite, "bad");
    tcase_add_loop_test(tests, results_that_both_model_and_rtl_have_left_fail, 0,
                        G_N_ELEMENTS(changed_results));
    tcase_add_loop_test(tests, a_damaged_folder_is_refused, 0, G_N_ELEMENTS(damaged));
    tcase_add_test(tests, only_our_own_files_are_replaced);
    tcase_add_test(tests, a_full_disk_or_an_interruption_leaves_what_was_there);
    return suite;
}
