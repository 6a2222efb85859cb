// scenes DIR [large]: writes the usual benchmark scenes, or the large ones, into DIR. Their art is noise.
#include <glib/gstdio.h>
#include <stdlib.h>

#include "image/image.h"
#include "scene/scene.h"

enum {
    COLORS = 15,
    TILE_SIDE = 8,
    SHEET_COLUMNS = 16,
    TILES = SHEET_COLUMNS * SHEET_COLUMNS,
    MAP_WIDTH = 128,
    MAP_HEIGHT = 64,
    SPRITE_SIDE = 32,
    SPRITE_IMAGES = 16,
    SPRITE_GROUPS = 2,
    GROUP_SPRITES = 64,
};

typedef enum { OPAQUE, HALF_CLEAR } coverage;

static GRand *dice;

static uint32_t roll(int32_t sides) {
    return (uint32_t)g_rand_int_range(dice, 0, sides);
}

static _Noreturn void give_up(const GError *error) {
    g_printerr("%s\n", error->message);
    _Exit(EXIT_FAILURE);
}

static void write_text(const char *name, const char *suffix, const char *text) {
    g_autofree char *path = g_strconcat(name, suffix, NULL);
    GError *error = NULL;
    if (!g_file_set_contents(path, text, -1, &error)) {
        give_up(error);
    }
}

static void roll_palette(rgba palette[COLORS]) {
    for (int i = 0; i < COLORS; i++) {
        const uint32_t color = roll(0x1000);
        palette[i] = (rgba){(uint8_t)(17 * (color >> 8)), (uint8_t)(17 * (color >> 4 & 15)),
                            (uint8_t)(17 * (color & 15)), 255};
    }
}

static void write_noise(const char *name, uint32_t side, const rgba palette[COLORS], coverage kind) {
    g_autoptr(image) art = image_new(side, side);
    for (uint32_t i = 0; i < side * side; i++) {
        if (kind == OPAQUE || roll(2)) {
            art->pixels[i] = palette[roll(COLORS)];
        }
    }
    g_autofree char *path = g_strconcat(name, ".png", NULL);
    GError *error = NULL;
    if (!image_write_png(art, path, &error)) {
        give_up(error);
    }
}

// A Tiled map of random tiles with random flips, and its sheet.
static void write_map(const char *name, coverage kind, int width, int height) {
    const uint32_t side = SHEET_COLUMNS * TILE_SIDE;
    rgba palette[COLORS];
    roll_palette(palette);
    write_noise(name, side, palette, kind);

    g_autoptr(GString) map = g_string_new(NULL);
    g_string_append_printf(map,
                           "<map version='1.8' orientation='orthogonal' width='%d' height='%d' "
                           "tilewidth='%d' tileheight='%d'>\n",
                           width, height, TILE_SIDE, TILE_SIDE);
    g_string_append_printf(
        map,
        "<tileset firstgid='1' name='noise' tilewidth='%d' tileheight='%d' tilecount='%d' columns='%d'>\n",
        TILE_SIDE, TILE_SIDE, TILES, SHEET_COLUMNS);
    g_string_append_printf(map, "<image source='%s.png' width='%u' height='%u'/></tileset>\n", name, side,
                           side);
    g_string_append_printf(map, "<layer name='noise' width='%d' height='%d'><data encoding='csv'>", width,
                           height);
    for (int i = 0; i < width * height; i++) {
        const uint32_t flips = g_rand_int(dice) & (SCENE_FLIP_H | SCENE_FLIP_V);
        g_string_append_printf(map, "%s%u", i ? "," : "", flips | (1 + roll(TILES)));
    }
    g_string_append(map, "</data></layer></map>\n");
    write_text(name, ".tmx", map->str);
}

#define TILE_LAYER(map, more) "  - {type: tiles, map: " map ".tmx, wrap: true, " more "}\n"

static void write_tiles_sprites(void) {
    write_map("clear-front", HALF_CLEAR, MAP_WIDTH, MAP_HEIGHT);
    write_map("clear-back", HALF_CLEAR, MAP_WIDTH, MAP_HEIGHT);
    rgba palette[COLORS];
    roll_palette(palette);
    for (int i = 0; i < SPRITE_IMAGES; i++) {
        g_autofree char *name = g_strdup_printf("sprite%d", i);
        write_noise(name, SPRITE_SIDE, palette, HALF_CLEAR);
    }
    g_autoptr(GString) text = g_string_new("layers:\n");
    for (int i = 0; i < SPRITE_GROUPS * GROUP_SPRITES; i++) {
        if (i % GROUP_SPRITES == 0) {
            g_string_append(text, "  - type: sprites\n    sprites:\n");
        }
        const uint32_t x = roll(640 - SPRITE_SIDE);
        const uint32_t y = roll(480 - SPRITE_SIDE);
        g_string_append_printf(text, "      - {image: sprite%d.png, x: %u, y: %u}\n", i % SPRITE_IMAGES, x,
                               y);
    }
    g_string_append(
        text, TILE_LAYER("clear-front", "velocity: [2, 1]") TILE_LAYER("clear-back", "velocity: [1, 0.5]"));
    write_text("tiles-sprites", ".yaml", text->str);
}

static void write_blended(const char *name, const char *mode, const char *canvas, int refresh) {
    g_autofree char *text = g_strdup_printf("mode: %s\ncanvas: %s\nrefresh: %d\nlayers:\n" TILE_LAYER(
                                                "solid-front", "velocity: [2, 0], transparency: 7")
                                                TILE_LAYER("solid-back", "velocity: [1, 0]"),
                                            mode, canvas, refresh);
    write_text(name, ".yaml", text);
}

// blended-tiles, and the same layers as MODE-CANVAS-REFRESH.yaml.
static void write_blended_tiles(void) {
    static const char *const modes[] = {"640x480", "640x400", "960x540"};
    static const struct {
        const char *name;
        int refresh;
    } canvases[] = {{"full", 60}, {"full", 50}, {"half", 60}, {"320x200", 60}, {"256x200", 60}};

    write_map("solid-front", OPAQUE, MAP_WIDTH, MAP_HEIGHT);
    write_map("solid-back", OPAQUE, MAP_WIDTH, MAP_HEIGHT);
    write_blended("blended-tiles", "640x480", "full", 60);
    for (size_t m = 0; m < G_N_ELEMENTS(modes); m++) {
        for (size_t c = 0; c < G_N_ELEMENTS(canvases); c++) {
            g_autofree char *name =
                g_strdup_printf("%s-%s-%d", modes[m], canvases[c].name, canvases[c].refresh);
            write_blended(name, modes[m], canvases[c].name, canvases[c].refresh);
        }
    }
}

static void write_large(void) {
    enum { IMAGE_SIDE = 4096, MAP_SIDE = 1024, SLOTS = 8 };
    rgba palette[COLORS];
    roll_palette(palette);
    write_noise("tiny", TILE_SIDE, palette, OPAQUE);
    write_noise("image-4096", IMAGE_SIDE, palette, OPAQUE);
    write_map("map-1024", OPAQUE, MAP_SIDE, MAP_SIDE);

    write_map("pane", OPAQUE, MAP_WIDTH, MAP_HEIGHT);
    g_autoptr(GString) text = g_string_new("mode: 960x540\nallow_overrun: true\nlayers:\n");
    for (int slot = 0; slot < SLOTS; slot++) {
        g_string_append_printf(text, TILE_LAYER("pane", "velocity: [%d, 0], transparency: 12"), slot);
    }
    write_text("eight-translucent", ".yaml", text->str);
}

int main(int argc, char **argv) {
    if (argc < 2 || g_mkdir_with_parents(argv[1], 0777) != 0 || g_chdir(argv[1]) != 0) {
        g_printerr("usage: scenes DIR [large], where DIR can be written\n");
        return 2;
    }
    dice = g_rand_new_with_seed(16);
    if (g_strcmp0(argv[2], "large") == 0) {
        write_large();
    } else {
        write_blended_tiles();
        write_tiles_sprites();
    }
    g_rand_free(dice);
    return 0;
}
