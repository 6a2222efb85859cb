// Files as people save them give the picture of a clean one, and bad ones name their line and cause.
#include <string.h>

#include "studio.h"

static const char *const SPELLINGS[] = {
    "\xEF\xBB\xBF"
    "backdrop: \"#112233\"\r\nlayers:\r\n  - type: bitmap\r\n    image: tiles/new art é.png\r\n    scroll: "
    "[10, -16]\r\n",
    "BACKDROP: '#123'\nLayers:\n- {Type: BITMAP, IMAGE: tiles/new art é.png, Scroll: [$A, -0X10], Wrap: No, "
    "Hard-Edges: FALSE}",
    "backdrop: $0123\nlayers:\n- type: bitmap\n  image: \"tiles\\new art é.png\"\n  scroll:\n  - %1010\n  - "
    "-16.0\n",
    "---\nbackdrop: 0x112233 # sky\nlayers: [{type: bitmap, image: .\\tiles\\new art é.png, scroll: [%1010, "
    "'-016']}]\n...\n",
    "{\"backdrop\": \"#112233FF\", \"layers\": [{\"type\": \"bitmap\", \"image\": \"tiles\\\\new art "
    "\\u00e9.png\", \"scroll\": [10, -16]}]}",
    "backdrop: '#123'\rcpu_mhz: 6.290\rlayers:\r  type: bitmap\r  image: tiles/new art é.png\r  scroll: "
    "[+10, -0b1_0000]\r---\r",
};

START_TEST(other_spellings_give_the_same_picture) {
    save_art("tiles/new art é.png", noise(40, 30, 9, true, 1));
    const image *clean = render(
        load("backdrop: '#112233'\nlayers: [{type: bitmap, image: tiles/new art é.png, scroll: [10, -16]}]"));
    expect_picture(load("%s", SPELLINGS[_i]), clean, 0);
}
END_TEST

#define DOT "image: {rows: [f]}"
#define ONE(layer) "layers: [{" layer "}]"
#define BITMAP(keys) ONE("type: bitmap, " DOT ", " keys)
#define SPRITES(list) ONE("type: sprites, " DOT ", sprites: [" list "]")
#define TILES(keys) ONE("type: tiles, tileset: {noise: 1, size: [16, 8]}, " keys)
#define SOFT "image: {rows: [s], colors: {s: '#fff8'}}"
#define NO_LAYERS "layers: []\n"

static const struct {
    const char *text, *message;
} BAD[] = {
    {"", "1: the file is empty*"},
    {"just words", "1: a scene must be a mapping*"},
    {"frames: 2", "1: the key \"layers\" is missing*"},
    {"layers:\n", "1: \"layers\" has no value; an empty list is written []"},
    {NO_LAYERS "---\nlayers: []", "3: a second document*"},
    {NO_LAYERS "frames: [1\ncrt: true", "3: not valid YAML*starts on line 2"},
    {"layers:\n\t- type: none", "2: *tabs*"},
    {NO_LAYERS "# caf\xE9 \n", "2: *UTF-8*"},
    {NO_LAYERS "crt:\xC2\xA0no\nframes: 2", "2: *no-break space*"},
    {"```yaml\n" NO_LAYERS "```", "1: *Markdown fence*"},
    {NO_LAYERS "crt: *on", "2: *on names no anchor*"},
    {"layers: &a [*a]", "1: *a names no anchor*"},
    {NO_LAYERS "backdrop: #102030", "2: \"backdrop\" has no value*quote it*"},
    {NO_LAYERS "registers: {backdrop: #102030}\n", "2: *quote the colour*"},
    {NO_LAYERS "backdrop: 102030", "2: *no colour*"},
    {NO_LAYERS "backdrop: '#1238'", "2: *must be opaque*"},
    {NO_LAYERS "frames: 1\nFrames: 2", "3: \"Frames\" is given twice*"},
    {NO_LAYERS "framse: 2", "2: unknown key \"framse\" in a scene; the nearest known key is \"frames\""},
    {"layers:\n- type: bitmap\n  imgae: a.png", "3: unknown key \"imgae\"*\"image\""},
    {"layers:\n- tpye: bitmap", "2: unknown key \"tpye\"*\"type\""},
    {BITMAP("tile_size: 8"), "1: unknown key \"tile_size\" in a bitmap layer, though a tile layer has it*"},
    {SPRITES("{rotation: 90}"), "1: unknown key \"rotation\" in a sprite*\"rotate\""},
    {SPRITES("{x:5}"), "1: *"},
    {NO_LAYERS "frames: 0", "2: \"frames\" is 0; it must be a whole number in the range 1 to 65535"},
    {NO_LAYERS "frames: 99999999999999999999999", "2: *range 1 to 65535"},
    {NO_LAYERS "frames: 1.5", "2: *whole number*"},
    {NO_LAYERS "mode: 800x600", "2: *must be 640x480, 640x400 or 960x540"},
    {BITMAP("transparency: 16"), "1: *range 0 to 15"},
    {BITMAP("transparency: nan"), "1: *range 0 to 15"},
    {BITMAP("scroll: 5"), "1: \"scroll\" takes [x, y]"},
    {BITMAP("scroll: [65500, 0]"), "1: in frame 0 it is scrolled*"},
    {BITMAP("level: 3"), "1: \"level\" has no meaning without*"},
    {BITMAP("map: a.tmx"), "1: give \"image\" or \"map\", not both"},
    {BITMAP("rect: [0, 0, 2, 1]"), "1: *range 1 to 1"},
    {BITMAP("palette: [clear, '#f00']"), "1: the art has the colour #fff, which is not in the palette*"},
    {BITMAP("motion: [{frame: 3}, {frame: 3}]"), "1: \"frame\" is 3*range 4 to*"},
    {ONE("type: bitmap"), "1: a key is missing here: image*"},
    {ONE("type: bitmap, image: gone.png"), "1: *gone.png*"},
    {ONE("type: bitmap, image: {rows: [ff, f]}"), "1: this row has 1 letters*"},
    {ONE("type: bitmap, image: {rows: [fx]}"), "1: letter 2*"},
    {ONE("type: bitmap, image: {noise: 1, size: 60000}"), "1: the image is 60000x60000*"},
    {ONE("type: bitmap, images: [{rows: [f]}, {rows: [ff]}]"), "1: *must be of one size"},
    {ONE("type: bitmap, image: {noise: 1, size: 32}, format: 2bpp"),
     "1: the art's 15 colours do not fit 2 bpp*"},
    {ONE("type: bitmap, image: {noise: 1, size: 32}, depth: true"), "1: *must be grey*"},
    {ONE("type: bitmap, format: 5551, " SOFT), "1: 5551 cannot hold*"},
    {ONE("type: bitmap, motion: [{frame: 9, transparency: 9}], " SOFT), "1: *cannot fade*hard_edges*"},
    {ONE("type: bitmap, texels: scene.yaml, size: 64, format: 4444"), "1: \"texels\" has * bytes*need 8192"},
    {ONE("type: bitmap, image: {noise: 1, size: 1100, colors: 999}, memory: sram"),
     "1: no room in SRAM*2420000 bytes*ddr3*"},
    {"board: jr2\n" BITMAP("memory: ddr3"), "2: the jr2 board has no DDR3*"},
    {"board: jr2\nlayers: [&a {type: none}, *a, *a, *a, *a]", "2: the jr2 board has 4 layer slots*"},
    {"layers: [&a {type: none}, *a, *a, *a, *a, *a, *a, *a,\n {type: none}]", "2: this is layer 9*"},
    {"layers: [&a {type: sprites, sprites: []}, *a, *a, *a, *a]", "1: the hardware has 4 groups*"},
    {ONE("type: rle, name: rays, image: {noise: 1, size: [640, 480]}"),
     "1: layer \"rays\": the image takes 3????? bytes as RLE*bitmap*"},
    {ONE("type: tiles, image: {noise: 1, size: 64, colors: 300}"), "1: the art has 300 colours*"},
    {ONE("type: tiles, image: {noise: 1, size: 512}, entry: 16"), "1: it has 4096 tiles*"},
    {ONE("type: tiles, image: {noise: 1, size: 20}, wrap: true"), "1: *cannot wrap*"},
    {TILES("grid: ['0 2']"), "1: the cell \"2\" must be*range 0 to 1*"},
    {TILES("grid: ['0 1', '0']"), "1: this row has 1 cells*"},
    {TILES("grid: [0], tile_size: 12"), "1: *multiple of 8"},
    {TILES("grid: [0t], tile_size: [16, 8]"), "1: *turned but not square*"},
    {TILES("grid: [0], meta: 2x2"), "1: these meta-tiles need*"},
    {TILES("grid: [0], priority: rest, lift: ['#123']"), "1: the colour #123 cannot be lifted*"},
    {TILES("grid: {noise: 1, size: [9000, 1]}"), "1: the map is over 65536 pixels*"},
    {ONE("type: columns, " DOT ", columns: [[0, 9]]"), "1: the textures are 1 pixels high*"},
    {ONE("type: columns, " DOT ", columns: [[0, 1024]]"), "1: \"height\" is 1024*range 0 to 1023"},
    {SPRITES("{image: {noise: 1, size: 65}}"), "1: the sprite's art is 65x65*"},
    {SPRITES("{image: {noise: 1, size: [8, 99]}, rotate: 90}"), "1: the sprite's art is 99x8 when turned*"},
    {SPRITES("{size: [1025, 8]}"), "1: *range 1 to 1024"},
    {SPRITES("{scale: 0.5}"), "1: the sprite is zoomed to 0.5x0.5*"},
    {SPRITES("{rotate: 45}"), "1: \"rotate\" is 45*"},
    {SPRITES("{cell: 0}"), "1: \"cell\" needs \"cell_size\""},
    {SPRITES("{cutout: true}"), "1: a cut-out masks the sprite after it*"},
    {NO_LAYERS "mouse: {image: {noise: 1, size: 33}}", "2: the pointer is 33x33*"},
    {NO_LAYERS "mouse: {image: {noise: 1, size: 32, colors: 16}}", "2: the pointer has 16 colours*"},
    {NO_LAYERS "mouse: {" SOFT "}", "2: the pointer cannot show partly clear*"},
    {NO_LAYERS "registers: {layer0.scrol_x: 1}", "2: unknown register \"scrol_x\"*\"scroll_x\""},
    {NO_LAYERS "registers: {layer0.ctrl.warp: 1}", "2: unknown field \"warp\"*\"wrap\""},
    {NO_LAYERS "registers: {backdorp: 1}", "2: unknown register*\"backdrop\""},
    {"layers: [&a {type: none, name: a}, *a]\nregisters: {a.ctrl: 1}", "2: \"a\" names several slots*"},
    {ONE("type: bitmap, image: {rows: [f.]}, palette: ['#fff']"), "1: *start the palette with \"clear\""},
    {NO_LAYERS "registers: {layer8.ctrl: 1}", "2: *range is 0 to 7"},
    {NO_LAYERS "registers: {clut0.256: 1}", "2: *range 0 to 255"},
    {NO_LAYERS "registers: {$201: 1}", "2: *must be even*"},
    {NO_LAYERS "registers: {layer0.ctrl.clut: 8}", "2: *range 0 to 7"},
    {NO_LAYERS "registers: {layer0.ctrl.type: tile}", "2: *must be none, bitmap, tiles*"},
    {NO_LAYERS "memory: [{at: $1FFFFF, bytes: [1, 2]}]", "2: 2 bytes from $1FFFFF run past*"},
    {NO_LAYERS "memory: [{at: 0, hex: abc}]", "2: \"hex\" takes pairs*"},
    {NO_LAYERS "cpu: [{frame: 1, get: row}]", "2: \"frame\" is 1*range 0 to 0"},
    {NO_LAYERS "cpu: [{clock: 1, get: row}]", "2: \"clock\" has no meaning without \"row\""},
    {NO_LAYERS "cpu: [{row: 480, get: row}]", "2: \"row\" is 480*range 0 to 479"},
    {NO_LAYERS "raster: [{row: 1, set: {irq_line: 1}}]", "2: a raster list cannot write CONTROL*"},
    {NO_LAYERS "canvas: half\nraster: [{row: 240, set: {backdrop: 1}}]", "3: *range 0 to 239"},
};

START_TEST(bad_scenes_name_their_line_and_cause) {
    expect_refusal(BAD[_i].text, BAD[_i].message);
}
END_TEST

START_TEST(limits_are_enforced) {
    g_autofree char *deep = g_strnfill(1000000, '[');
    expect_refusal(deep, "1: *nested over 32 deep");
    g_autofree char *large = g_strnfill((16 << 20) + 1, ' ');
    expect_refusal(large, "*the limit is 16777216");

    g_autoptr(GString) text = g_string_new("a0: &a0 [1, 2]\n");
    for (int i = 1; i < 40; i++) {
        g_string_append_printf(text, "a%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1);
    }
    expect_refusal(text->str, "*each alias counted in full");

    g_string_assign(text, NO_LAYERS "raster:\n");
    for (int i = 0; i < 33; i++) {
        g_string_append_printf(text, "- {row: %d, set: {clut0.%d: 1}}\n", i + 1, i);
    }
    expect_refusal(text->str, "35: row 0 needs over 32 raster writes*");
}
END_TEST

// Any damage to a scene that uses most keys gives a stimulus or a message.
START_TEST(damaged_files_do_no_harm) {
    static const char *const WORDS[] = {"0", "-1", "65536", "[]",   "{}",      "[1, 2]", "{a: 1}",
                                        "",  "x",  "1e300", "true", "'#f008'", "1"};
    g_autofree char *whole = NULL;
    ck_assert(g_file_get_contents("tests/scene/features/everything.yaml", &whole, NULL, NULL));
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    uint32_t loaded = 0;
    uint32_t refused = 0;
    for (uint32_t trial = 0; trial < 400; trial++) {
        g_autoptr(GString) text = g_string_new(whole);
        size_t at = g_rand_int(random) % text->len;
        at += strcspn(text->str + at, ":[,");
        at = MIN(at + 1, text->len);
        g_string_erase(text, (gssize)at, (gssize)strcspn(text->str + at, ",]}\n"));
        g_string_insert(text, (gssize)at, WORDS[g_rand_int(random) % G_N_ELEMENTS(WORDS)]);
        g_string_insert_c(text, (gssize)at, ' ');
        save_bytes("scene.yaml", text->str, text->len);
        g_autoptr(GError) error = NULL;
        g_autoptr(stimulus) board = scene_load(studio_path("scene.yaml"), NULL, &error);
        ck_assert((board == NULL) == (error != NULL));
        loaded += board != NULL;
        refused += board == NULL;
    }
    ck_assert(loaded > 10 && refused > 10);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("scene input");
    TCase *tests = studio_case(suite, "input");
    tcase_add_loop_test(tests, other_spellings_give_the_same_picture, 0, G_N_ELEMENTS(SPELLINGS));
    tcase_add_loop_test(tests, bad_scenes_name_their_line_and_cause, 0, G_N_ELEMENTS(BAD));
    tcase_add_test(tests, limits_are_enforced);
    tcase_add_test(tests, damaged_files_do_no_harm);
    return suite;
}
