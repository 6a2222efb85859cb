// Maps that cannot be drawn: each is refused with its file, line and cause.
#include "support/file.h"
#include "support/output.h"
#include "tiled/importer.h"
#include "tiled/tiled.h"
#include "workbench.h"

#define DATA(attributes, text) \
    SHEET_16 "\n<layer width='2' height='1'><data " attributes ">" text "</data></layer>"
#define OBJECT(text) SHEET_16 "<objectgroup>\n" text "</objectgroup>"

typedef struct {
    const char *attributes;
    const char *contents;  // from line 3
    const char *message;   // a pattern for what follows the folder's name
} bad_map;

static const bad_map MAPS[] = {
    {"orientation='isometric'", "", "map.tmx:2: the map is isometric*as an image*"},
    {"width='8' height='6' tilewidth='0'", "", "map.tmx:2: *\"tilewidth\" is \"0\"*from 1 to 1024"},
    {"tilewidth='8' tileheight='8'", "", "map.tmx:2: the map has no \"width\"*"},
    {GRID(16, 16), "<layer>", "map.tmx:4: this is not valid XML*"},
    {GRID(16, 16), "<tileset firstgid='1' source='gone.tsx'/>",
     "map.tmx:3: cannot read *gone.tsx: No such file*"},
    {GRID(16, 16), "<tileset firstgid='1' source='map.tmx'/>", "map.tmx:2: expected a Tiled tileset*"},
    {GRID(16, 16), "<imagelayer><image source='gone.png'/></imagelayer>",
     "map.tmx:3: cannot read *gone.png*"},
    {GRID(16, 16), "<imagelayer><image source='map.tmx'/></imagelayer>", "map.tmx: this is not a PNG*"},
    {GRID(16, 16), "<imagelayer><image format='png'><data/></image></imagelayer>",
     "map.tmx:3: *embedded images*"},
    {GRID(16, 16), SHEET_16 LAYER("opacity='0,5'"), "map.tmx:3: *\"opacity\" is \"0,5\"*from 0 to 1"},
    {GRID(16, 16), SHEET_16 LAYER("offsetx='nan'"), "map.tmx:3: *\"offsetx\" is \"nan\"*"},
    {GRID(16, 16), SHEET_16 LAYER("tintcolor='red'"), "map.tmx:3: *#RRGGBB*"},
    {GRID(16, 16), SHEET_16 LAYER("mode='overlay'"), "map.tmx:3: *\"overlay\"*normal, screen, multiply"},
    {GRID(16, 16), LAYER(""), "map.tmx:3: tile ? is in no tileset*"},
    {GRID(16, 16), DATA("encoding='csv'", "1,97"), "map.tmx:4: tileset \"sheet\" has no tile 96*"},
    {GRID(16, 16), DATA("encoding='csv'", "1"), "map.tmx:4: *has 1 cells*need 2"},
    {GRID(16, 16), DATA("encoding='csv'", "1,2,3"), "map.tmx:4: *has 3 cells*need 2"},
    {GRID(16, 16), DATA("encoding='csv'", "1,\n\n-2"), "map.tmx:6: expected tile numbers*\"-2\""},
    {GRID(16, 16), DATA("encoding='csv'", "1,4294967296"), "map.tmx:4: expected tile numbers*"},
    {GRID(16, 16), DATA("encoding='hex'", "01"), "map.tmx:4: *csv, base64"},
    {GRID(16, 16), DATA("encoding='base64'", "AQAAAA=="), "map.tmx:4: *is not the 2 cells*"},
    {GRID(16, 16), DATA("encoding='base64'", "!"), "map.tmx:4: *is not the 2 cells*"},
    {GRID(16, 16), DATA("encoding='base64' compression='zstd'", "AQAAAA=="), "map.tmx:4: *is damaged*"},
    // A thousand zero bytes, where eight are expected.
    {GRID(16, 16), DATA("encoding='base64' compression='zlib'", "eJxjYBgFo2AUDHcAAAPoAAE="),
     "map.tmx:4: *is not the 2 cells*"},
    {GRID(16, 16), "<layer width='60000' height='60000'><data>1</data></layer>",
     "map.tmx:3: *60000x60000 cells*limit*"},
    {GRID(16, 16) " infinite='1'",
     "<layer><data><chunk x='-9999' y='-9999' width='1' height='1'>1</chunk><chunk width='1' "
     "height='1'>1</chunk></data></layer>",
     "map.tmx:3: *10000x10000 cells*limit*"},
    {GRID(16, 16), OBJECT("<object><text>Hello</text></object>"), "map.tmx:4: *text object*hide it*"},
    {GRID(16, 16), OBJECT("<object template='gone.tx'/>"), "map.tmx:4: cannot read *gone.tx*"},
    {GRID(16, 16), OBJECT("<object gid='1' width='60000' height='60000'/>"),
     "map.tmx:3: *too much for one bitmap*"},
};

static void assert_refused(const char *path, const char *layer, const char *pattern) {
    g_autoptr(scene) into = scene_new(stimulus_new("test", BOARD_K2));
    g_autoptr(GError) error = NULL;
    ck_assert_msg(!tiled_import(into, path, layer, NAMED_BY_USER, &error), "accepted, not %s", pattern);
    ck_assert_msg(g_pattern_match_simple(pattern, error->message), "%s", error->message);
}

START_TEST(a_bad_map_is_refused) {
    workbench_draw_art();
    assert_refused(workbench_write_map(MAPS[_i].attributes, MAPS[_i].contents), NULL, MAPS[_i].message);
}
END_TEST

static const char *const FILES[][2] = {
    {"", "map:1: this is not valid XML*"},
    {"\x1F\x8B\x08", "map: *gunzip"},
    {"<tileset/>", "map:1: expected a Tiled map, but this file holds a \"tileset\""},
    {"<!DOCTYPE map [\n<!ENTITY e SYSTEM 'sheet.png'>]><map>&e;</map>", "map:1: XML entities*"},
    {"{\n\"width\": 1,,}", "map:2: this is not valid JSON*"},
    {"{\"type\": \"tileset\"}", "map:1: expected a Tiled map*"},
    {"\xEF\xBB\xBF{\"width\": 1, \"height\": 1, \"tilewidth\": 8, \"tileheight\": 8,\r\n"
     "\"properties\": [{\"name\": \"{\\\"{\\\\\"}], \"layers\": [\r\n{\"type\": \"group\"},\r\n"
     "{\"type\": \"tilelayer\", \"opacity\": 7}]}",
     "map:4: *\"opacity\" is \"7\"*"},
};

START_TEST(a_file_that_is_no_map_is_refused) {
    assert_refused(workbench_write("map", FILES[_i][0]), NULL, FILES[_i][1]);
}
END_TEST

START_TEST(a_broken_json_file_is_not_called_xml) {
    assert_refused(workbench_write("map.tmj", "// level 1\n{}"), NULL, "map.tmj:1: this is not valid JSON*");
}
END_TEST

// As if the scene's other maps and images had used nearly all.
START_TEST(limits_count_all_of_a_scenes_files) {
    workbench_draw_art();
    const char *map = workbench_write_map(
        GRID(16, 16), "<layer width='2' height='1'><data encoding='csv'>0,0</data></layer>");
    g_autoptr(scene) into = scene_new(stimulus_new("test", BOARD_K2));
    into->pixels = SCENE_MAX_PIXELS - 1;
    into->map_cells = IMPORT_MAX_CELLS - 1;
    g_autoptr(GError) error = NULL;
    ck_assert(_i == 0 ? scene_read_image(into, "sheet.png", NAMED_BY_USER, &error) == NULL
                      : !tiled_import(into, map, NULL, NAMED_BY_USER, &error));
    ck_assert_ptr_nonnull(strstr(error->message, "come to more than"));
}
END_TEST

START_TEST(nesting_is_limited) {
    const char *const parts[][2] = {{"<group>", "</group>"}, {"{\"layers\": [", "]}"}};
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 100; i++) {
        g_string_append(g_string_prepend(text, parts[_i][0]), parts[_i][1]);
    }
    assert_refused(workbench_write("map", text->str), NULL, "map:1: nested more than 64 deep*");
}
END_TEST

START_TEST(a_layer_name_must_mean_one_layer) {
    const char *map =
        workbench_write_map(GRID(16, 16), "<layer name='A'/>\n<group name='B'><layer name='A'/></group>");
    assert_refused(map, "C", "map.tmx:2: *has no layer \"C\"; it has \"A\", \"B\", \"A\"");
    assert_refused(map, "A", "map.tmx:2: *two layers called \"A\", at lines 3 and 4*");
}
END_TEST

START_TEST(the_user_is_told_what_differs_from_the_editor) {
    workbench_draw_art();
    const char *map = workbench_write_map(GRID(16, 16) " backgroundcolor='#102030' parallaxoriginx='5'",
                                          OBJECT("<object gid='1' width='65' height='9'/>"));
    g_autoptr(scene) into = scene_new(stimulus_new("test", BOARD_K2));
    ck_assert(tiled_import(into, map, NULL, NAMED_BY_USER, NULL));
    const char *const notes[] = {"backdrop: \"#102030\"", "parallax origin", "one bitmap"};
    ck_assert_uint_eq(into->target->notes->len, G_N_ELEMENTS(notes));
    for (size_t i = 0; i < G_N_ELEMENTS(notes); i++) {
        ck_assert_ptr_nonnull(strstr(into->target->notes->pdata[i], notes[i]));
    }
    ck_assert_uint_eq(into->target->inputs->len, 2);
}
END_TEST

// Whatever a changed byte does to a map, the importer answers with layers or with a message.
START_TEST(a_damaged_map_never_crashes) {
    workbench_draw_art();
    const char *map = workbench_write_map(
        GRID(16, 16), SHEET("tilewidth='20' tileheight='16' margin='1'",
                            "<tileoffset x='1'/><tile id='1'><animation><frame tileid='2' duration='9'/></animation></tile>")
        LAYER("offsetx='11'") "<objectgroup><object gid='2' x='1e1' width='1e1' height='22' rotation='30'/></objectgroup>"
        "<imagelayer repeatx='1'><image source='small.png' trans='ff00ff'/></imagelayer>");
    g_autofree char *text = NULL;
    gsize size;
    ck_assert(g_file_get_contents(map, &text, &size, NULL));
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    int accepted = 0;
    for (gsize at = 0; at < size; at++) {
        const char before = text[at];
        text[at] = "0129-.e "[g_rand_int_range(random, 0, 8)];
        ck_assert(output_write(map, text, size, NULL));
        text[at] = before;
        g_autoptr(scene) into = scene_new(stimulus_new("test", BOARD_K2));
        g_autoptr(GError) error = NULL;
        const bool imported = tiled_import(into, map, NULL, NAMED_BY_USER, &error);
        ck_assert(imported == (error == NULL));
        accepted += imported;
    }
    ck_assert(accepted > 0 && accepted < (int)size);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("bad maps");
    TCase *tests = scratch_case(suite, "bad maps");
    tcase_add_loop_test(tests, a_bad_map_is_refused, 0, G_N_ELEMENTS(MAPS));
    tcase_add_loop_test(tests, a_file_that_is_no_map_is_refused, 0, G_N_ELEMENTS(FILES));
    tcase_add_test(tests, a_broken_json_file_is_not_called_xml);
    tcase_add_loop_test(tests, limits_count_all_of_a_scenes_files, 0, 2);
    tcase_add_loop_test(tests, nesting_is_limited, 0, 2);
    tcase_add_test(tests, a_layer_name_must_mean_one_layer);
    tcase_add_test(tests, the_user_is_told_what_differs_from_the_editor);
    tcase_add_test(tests, a_damaged_map_never_crashes);
    return suite;
}
