// Small maps, one for each feature: the model's picture against tmxrasterizer's.
#include <zlib.h>
#include <zstd.h>

#include "workbench.h"

#define OBJECTS(attributes, objects) "<objectgroup " attributes ">" objects "</objectgroup>"
#define IMAGE(attributes, picture) "<imagelayer " attributes "><image " picture "/></imagelayer>"
#define CHUNK(x, y) "<chunk x='" #x "' y='" #y "' width='8' height='6'>@</chunk>"
#define PILE                                                                  \
    "<object gid='1' x='20' y='40'/><object gid='2147483650' x='25' y='34'/>" \
    "<object gid='1073741827' x='14' y='34'/><object gid='3221225476' x='18' y='45'/>"
#define COLLECTION                                                                                  \
    "<tileset firstgid='1' name='loose' tilewidth='100' tileheight='40' columns='0'>"               \
    "<tile id='0'><image source='small.png'/></tile><tile id='1'><image source='tall.png'/></tile>" \
    "<tile id='2'><image source='wide.png'/></tile></tileset>"                                      \
    "<tileset firstgid='4' source='sets/outer.tsx'/>"
#define FRAME(id) "<frame tileid='" #id "' duration='100'/>"
#define ANIMATION "<tile id='1'><animation>" FRAME(4) FRAME(1) FRAME(5) FRAME(0) "</animation></tile>"
#define ALIGNED(first, alignment)                                                                        \
    "<tileset firstgid='" #first "' name='s' tilewidth='16' tileheight='24' objectalignment='" alignment \
    "'><image source='sheet.png'/></tileset>"

typedef struct {
    const char *name;
    const char *attributes;
    const char *contents;
    leeway allowed;  // `x` and `y` are the margin that tmxrasterizer adds for negative offsets
} map_case;

static const map_case CASES[] = {
    {"8x8", GRID(8, 8), SHEET("tilewidth='8' tileheight='8'", "") LAYER(""), {0}},
    {"two layers", GRID(16, 16), SHEET_16 LAYER("") LAYER(""), {0}},
    {"24x24", GRID(24, 24), SHEET("tilewidth='24' tileheight='24'", "") LAYER(""), {0}},
    {"64x64", GRID(64, 64), SHEET("tilewidth='64' tileheight='64'", "") LAYER(""), {0}},
    {"not square", GRID(32, 16), SHEET("tilewidth='32' tileheight='16'", "") LAYER(""), {0}},
    {"no multiple of 8", GRID(13, 10), SHEET("tilewidth='13' tileheight='10'", "") LAYER(""), {0}},
    {"margin and spacing",
     GRID(32, 32),
     SHEET("tilewidth='32' tileheight='32' margin='10' spacing='18'", "") LAYER(""),
     {0}},
    {"external tileset with a key",
     GRID(16, 16),
     SHEET_16 "<tileset firstgid='4' source='sets/outer.tsx'/>" LAYER("") LAYER(""),
     {0}},
    {"tile offset",
     GRID(16, 16),
     SHEET("tilewidth='16' tileheight='16'", "<tileoffset x='-3' y='5'/>") LAYER(""),
     {0}},
    {"small tiles", GRID(16, 16), SHEET("tilewidth='8' tileheight='10'", "") LAYER(""), {0}},
    {"large tiles", GRID(16, 16), SHEET("tilewidth='32' tileheight='40'", "") LAYER(""), {0}},
    {"left-down",
     GRID(16, 16) " renderorder='left-down'",
     SHEET("tilewidth='24' tileheight='24'", "") LAYER(""),
     {0}},
    {"right-up",
     GRID(16, 16) " renderorder='right-up'",
     SHEET("tilewidth='24' tileheight='24'", "") LAYER(""),
     {0}},
    {"left-up",
     GRID(16, 16) " renderorder='left-up'",
     SHEET("tilewidth='24' tileheight='24'", "") LAYER(""),
     {0}},
    {"image collection", GRID(16, 16), COLLECTION LAYER(""), {0}},
    {"offsets",
     GRID(16, 16),
     SHEET_16 LAYER("offsetx='-5' offsety='7.6'") LAYER("offsetx='2.4' offsety='-3'"),
     {.x = 5, .y = 3}},
    {"groups",
     GRID(16, 16),
     SHEET_16 LAYER("") "<group offsetx='3'>" LAYER("visible='0'") "<group offsety='4'>" LAYER(
         "offsetx='1'") "</group></group><group visible='0'>" LAYER("") "</group>",
     {0}},
    {"opacity",
     GRID(16, 16),
     SHEET_16 LAYER("") "<group opacity='0.5'>" LAYER("opacity='0.8'") "</group>",
     {.difference = BLENDED}},
    {"opacity of overlapping tiles",
     GRID(16, 16),
     SHEET("tilewidth='32' tileheight='16'", "") LAYER("opacity='0.6'"),
     {.difference = BLENDED}},
    {"translucent art",
     GRID(16, 16),
     "<tileset firstgid='1' name='s' tilewidth='16' tileheight='16'><image "
     "source='soft.png'/></tileset>" LAYER("") LAYER(""),
     {.difference = BLENDED}},
    {"tint",
     GRID(16, 16),
     SHEET_16 LAYER("tintcolor='#ff8040'") "<group tintcolor='#20ffc0'>" LAYER(
         "tintcolor='#ff80ff'") "</group>",
     {0}},
    {"tint with alpha",
     GRID(16, 16),
     SHEET_16 LAYER("") LAYER("tintcolor='#99ffff00'"),
     {.difference = BLENDED}},
    {"parallax and background",
     GRID(16, 16) " backgroundcolor='#336699' parallaxoriginx='40' parallaxoriginy='-24'",
     SHEET_16 LAYER("parallaxx='0.5'"),
     {0}},
    {"image layers",
     GRID(16, 16),
     IMAGE("", "source='sheet.png'")
         IMAGE("offsetx='9' offsety='20'", "source='wide.png' trans='ff00ff'") "<imagelayer/>",
     {0}},
    {"repeated both ways",
     GRID(16, 16),
     IMAGE("offsetx='9' offsety='3' repeatx='1' repeaty='1'", "source='tall.png'"),
     {0}},
    {"repeated one way",
     GRID(16, 16),
     IMAGE("offsetx='9' offsety='30' repeatx='1'", "source='tall.png'")
         IMAGE("offsetx='40' repeaty='1'", "source='small.png'"),
     {0}},
    {"infinite",
     GRID(16, 16) " infinite='1'",
     SHEET_16 "<layer width='8' height='6'><data encoding='csv'>" CHUNK(-5, -20)
         CHUNK(9, -12) "</data></layer>"
                       "<layer width='8' height='6'><data encoding='csv'/></layer>" OBJECTS(
                           "", "<object gid='1' x='-30' y='-200'/>"),
     {0}},
    {"first frame of an animation",
     GRID(16, 16),
     SHEET("tilewidth='16' tileheight='16'", ANIMATION) LAYER(""),
     {0}},
    {"objects by y", GRID(16, 16), SHEET_16 OBJECTS("", PILE), {0}},
    {"objects by index", GRID(16, 16), SHEET_16 OBJECTS("draworder='index'", PILE) LAYER(""), {0}},
    {"five object layers",
     GRID(16, 16),
     SHEET_16 OBJECTS("", PILE) OBJECTS("offsetx='7'", PILE) OBJECTS("offsety='9'", PILE)
         OBJECTS("offsetx='30'", PILE) OBJECTS("offsetx='33' tintcolor='#00ff80'", PILE),
     {0}},
    {"translucent objects",
     GRID(16, 16),
     SHEET_16 LAYER("") OBJECTS("opacity='0.6'", PILE),
     {.difference = BLENDED}},
    {"objects between pixels",
     GRID(16, 16),
     SHEET_16 OBJECTS("",
                      "<object gid='1' x='3.5' y='20.5'/><object gid='2147483650' x='30.5' y='20.5'/>"
                      "<object gid='1073741827' x='-4.5' y='50.5'/><object gid='4' x='60.49' "
                      "y='8.51'/><object gid='5' x='5' y='90' visible='0'/>"),
     {0}},
    {"alignment",
     GRID(16, 16),
     ALIGNED(1, "topleft") ALIGNED(101, "center") ALIGNED(201, "right") ALIGNED(301, "bottom")
         OBJECTS("",
                 "<object gid='1' x='9' y='9'/><object gid='101' x='50' y='30'/><object gid='201' x='40' "
                 "y='70'/><object gid='301' x='90' y='80'/>"),
     {0}},
    {"scaled objects",
     GRID(16, 16),
     SHEET("tilewidth='16' tileheight='16'", "<tileoffset x='2' y='-2'/>")
         OBJECTS("",
                 "<object gid='1' x='2' y='60' width='32' height='48'/><object gid='2' x='40' y='30' "
                 "width='8' height='24'/>"
                 "<object gid='2147483651' x='60' y='50' width='24' height='40'/><object gid='4' x='85.3' "
                 "y='90.8' width='37.5' height='11.2'/>"),
     {0}},
    {"turned objects",
     GRID(16, 16),
     COLLECTION OBJECTS(
         "",
         "<object gid='2' x='5' y='5' rotation='90'/><object gid='2' x='80' y='5' rotation='180'/>"
         "<object gid='2147483650' x='60' y='80' rotation='-90'/>"),
     {0}},
    {"a rotated object",
     GRID(16, 16),
     COLLECTION OBJECTS("", "<object gid='2' x='30' y='60' rotation='30'/>"),
     {0}},
    {"a wide object",
     GRID(16, 16),
     COLLECTION OBJECTS("offsetx='3'", "<object gid='3' x='5' y='50'/><object gid='2' x='20' y='60'/>"),
     {0}},
};

static void prepare(void) {
    workbench_draw_art();
    workbench_write("sets/outer.tsx",
                    "<tileset name='outer' tilewidth='16' tileheight='16'>"
                    "<image source='../sheet.png' trans='ff00ff'/></tileset>");
    workbench_write("sets/thing.tx",
                    "<template><tileset firstgid='1' source='outer.tsx'/>"
                    "<object gid='9' width='32' height='16'/></template>");
}

static TCase *case_with_art(Suite *suite, const char *name) {
    TCase *tests = scratch_case(suite, name);
    tcase_add_checked_fixture(tests, prepare, NULL);
    return tests;
}

static void assert_same_as(const char *ours, const char *our_options, const char *theirs,
                           const char *their_options) {
    g_autoptr(image) picture = picture_from_wf16("render", ours, our_options);
    g_autoptr(image) reference = picture_from_tiled(theirs, their_options);
    assert_same_picture(picture, reference, (leeway){0}, ours);
}

// Each map is read as XML, and again as the JSON that Tiled makes of it.
START_TEST(a_map_draws_as_in_tiled) {
    const map_case *each = &CASES[_i];
    const char *const paths[] = {workbench_write_map(each->attributes, each->contents), "map.tmj"};
    workbench_run_tiled("--export-map json map.tmx map.tmj");
    g_autoptr(image) reference = picture_from_tiled(paths[0], "");
    g_autofree char *scroll = g_strdup_printf("--scroll=%d,%d", -each->allowed.x, -each->allowed.y);
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(image) ours = picture_from_wf16("render", paths[i], scroll);
        g_autofree char *what = g_strdup_printf("%s, %s", each->name, i == 0 ? "XML" : "JSON");
        assert_same_picture(ours, reference, (leeway){.difference = each->allowed.difference}, what);
    }
}
END_TEST

static char *encoded_layer(const char *method) {
    uint32_t gids[48];
    g_autoptr(GString) elements = g_string_new("<data>");
    for (uint32_t i = 0; i < G_N_ELEMENTS(gids); i++) {
        gids[i] = GUINT32_TO_LE(i | i << 29);
        g_string_append_printf(elements, i == 0 ? "<tile/>" : "<tile gid='%u'/>", i | i << 29);
    }
    uint8_t packed[1024];
    size_t size = sizeof gids;
    memcpy(packed, gids, size);
    if (g_str_equal(method, "zstd")) {
        size = ZSTD_compress(packed, sizeof packed, gids, sizeof gids, 1);
    } else if (g_str_equal(method, "zlib") || g_str_equal(method, "gzip")) {
        z_stream stream = {.next_in = (Bytef *)gids,
                           .avail_in = sizeof gids,
                           .next_out = packed,
                           .avail_out = sizeof packed};
        deflateInit2(&stream, 9, Z_DEFLATED, method[0] == 'g' ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
        deflate(&stream, Z_FINISH);
        size = stream.total_out;
        deflateEnd(&stream);
    }
    g_autofree char *text = g_base64_encode(packed, size);
    g_autofree char *data =
        g_str_equal(method, "xml")
            ? g_strdup(elements->str)
            : g_strdup_printf("<data encoding='base64' compression='%s'>\r\n  %s\r\n", method, text);
    return g_strconcat(SHEET_16 "<layer width='8' height='6'>", data, "</data></layer>", NULL);
}

// Not every build of Tiled has zstd, so the reference is drawn from the same cells as XML.
START_TEST(every_encoding_gives_the_same_cells) {
    const char *const methods[] = {"xml", "", "gzip", "zlib", "zstd"};
    g_autofree char *plain = encoded_layer("xml");
    g_autoptr(image) reference = picture_from_tiled(workbench_write_map(GRID(16, 16), plain), "");
    for (size_t i = 0; i < G_N_ELEMENTS(methods); i++) {
        g_autofree char *contents = encoded_layer(methods[i]);
        g_autoptr(image) ours = picture_from_wf16("render", workbench_write_map(GRID(16, 16), contents), "");
        assert_same_picture(ours, reference, (leeway){0}, methods[i]);
    }
}
END_TEST

START_TEST(a_json_tileset_and_template_are_read) {
    workbench_run_tiled("--export-tileset json sets/outer.tsx sets/outer.json");
    workbench_write("sets/thing.json",
                    "{\"type\": \"template\", \"object\": {\"gid\": 9, \"visible\": true},"
                    "\"tileset\": {\"firstgid\": 1, \"source\": \"outer.json\"}}");
    const char *map = workbench_write_map(
        GRID(16, 16), "<tileset firstgid='1' source='sets/outer.json'/>" LAYER("")
                          OBJECTS("", "<object template='sets/thing.json' x='5' y='40'/>"));
    assert_same_as(map, "", map, "");
}
END_TEST

// This tmxrasterizer reads no XML templates, so Tiled detaches the objects for it.
START_TEST(objects_take_from_their_template_what_they_leave_out) {
    const char *map = workbench_write_map(
        GRID(16, 16),
        SHEET_16 OBJECTS("",
                         "<object template='sets/thing.tx' x='5' y='40'/>"
                         "<object template='sets/thing.tx' gid='2' x='50' y='40'/>"
                         "<object template='sets/thing.tx' x='90' y='60' width='16' height='48'/>"));
    workbench_run_tiled("--detach-templates --export-map tmx map.tmx detached.tmx");
    assert_same_as(map, "", "detached.tmx", "");
}
END_TEST

START_TEST(an_old_json_tileset_has_its_tiles_by_id) {
    workbench_write(
        "old.json",
        "{\"type\": \"tileset\", \"name\": \"old\", \"tilewidth\": 16, \"tileheight\": 40, \"tiles\":"
        "{\"0\": {\"image\": \"small.png\"}, \"2\": {\"image\": \"tall.png\"}}}");
    const char *map = workbench_write_map(
        GRID(16, 16), "<tileset firstgid='1' source='old.json'/>" OBJECTS(
                          "", "<object gid='1' x='5' y='40'/><object gid='3' x='35' y='40'/>"));
    assert_same_as(map, "", map, "");
}
END_TEST

// Six frames at 60 Hz are one step of 100 ms.
START_TEST(animations_run_at_their_rate) {
    const char *const contents[] = {SHEET("tilewidth='16' tileheight='16'", ANIMATION) LAYER(""),
                                    SHEET("tilewidth='24' tileheight='20'", ANIMATION) LAYER(""),
                                    SHEET("tilewidth='16' tileheight='16'", ANIMATION) OBJECTS(
                                        "", PILE "<object gid='2' x='60' y='60' width='32' height='32'/>")};
    const char *map = workbench_write_map(GRID(16, 16), contents[_i]);
    assert_same_as(map, "--frames 16", map, "--advance-animations 250");
}
END_TEST

START_TEST(a_scene_takes_one_layer_by_name) {
    const char *map = workbench_write_map(
        GRID(16, 16), SHEET_16 LAYER("name='Ground'") "<group offsetx='5'>" LAYER("name='Top' visible='0'")
                          LAYER("name='Other'") "</group>");
    const char *scene = workbench_write("one.yaml", "layers: [{type: tiles, map: map.tmx, layer: top}]");
    assert_same_as(scene, "", map, "--ignore-visibility --show-layer Top");
}
END_TEST

START_TEST(parallax_scales_the_scroll) {
    const char *map = workbench_write_map(
        GRID(16, 16), SHEET_16 "<group parallaxx='0.5'>" LAYER("parallaxx='0.5' parallaxy='2'") "</group>");
    g_autoptr(image) ours = picture_from_wf16("render", map, "--scroll=40,7");
    g_autoptr(image) reference = picture_from_tiled(map, "");
    assert_same_picture(ours, reference, (leeway){.x = 10, .y = 14}, "parallax");
}
END_TEST

// Debian's Tiled is older than these features, so each is compared with an older way to say the same.
START_TEST(newer_features_equal_their_older_spelling) {
    const char *const pairs[][2] = {
        {"<tileset firstgid='1'><tile id='0' x='16' y='0' width='16' height='16'><image "
         "source='sheet.png'/></tile></tileset>" OBJECTS("", "<object gid='1' x='9' y='30'/>"),
         SHEET_16 OBJECTS("", "<object gid='2' x='9' y='30'/>")},
        {SHEET("tilewidth='8' tileheight='4' tilerendersize='grid' fillmode='preserve-aspect-fit'",
               "") "<layer width='1' height='1'><data encoding='csv'>3</data></layer>",
         SHEET("tilewidth='8' tileheight='4'", "")
             OBJECTS("", "<object gid='3' x='0' y='12' width='16' height='8'/>")},
        {SHEET_16 OBJECTS(
             "",
             PILE "<object gid='1' x='60' y='60' opacity='0'/><object x='5' y='5' width='50' height='50'/>"
                  "<object x='9' y='9'><point/></object>"),
         SHEET_16 OBJECTS("", PILE)}};
    g_autoptr(image) ours = picture_from_wf16("render", workbench_write_map(GRID(16, 16), pairs[_i][0]), "");
    g_autoptr(image) reference = picture_from_tiled(workbench_write_map(GRID(16, 16), pairs[_i][1]), "");
    assert_same_picture(ours, reference, (leeway){0}, "newer feature");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("maps");
    tcase_add_loop_test(case_with_art(suite, "features"), a_map_draws_as_in_tiled, 0, G_N_ELEMENTS(CASES));
    TCase *tests = case_with_art(suite, "others");
    tcase_add_test(tests, every_encoding_gives_the_same_cells);
    tcase_add_test(tests, a_json_tileset_and_template_are_read);
    tcase_add_test(tests, objects_take_from_their_template_what_they_leave_out);
    tcase_add_test(tests, an_old_json_tileset_has_its_tiles_by_id);
    tcase_add_loop_test(tests, animations_run_at_their_rate, 0, 3);
    tcase_add_test(tests, a_scene_takes_one_layer_by_name);
    tcase_add_test(tests, parallax_scales_the_scroll);
    tcase_add_loop_test(tests, newer_features_equal_their_older_spelling, 0, 3);
    return suite;
}
