// Layers and their sprites.
#include "scene/motion.h"
#include "scene/pack/color.h"
#include "scene/pack/cycle.h"
#include "scene/yaml/parts.h"
#include "tiled/tiled.h"
#include "wf16.h"

#define COMMON_KEYS \
    "type name memory blend level lowres palette clut hard_edges registers " LAYER_POSE_KEYS " " MOTION_KEYS
#define BITMAP_KEYS PICTURES_KEYS " show wrap depth format map layer texels size"
#define TILES_KEYS                                                                                 \
    "map layer image tileset grid tile_size animations wrap depth format entry meta header sheet " \
    "map_memory "                                                                                  \
    "priority priority_tiles lift texels table meta_tiles size"
#define SPRITES_KEYS "sprites image cell_size map layer format extents texels"
#define RLE_KEYS PICTURES_KEYS " show wrap table size"
#define COLUMNS_KEYS \
    "image rect columns tables hold show horizon start wrap format table_memory texels table size"
#define SPRITE_KEYS PICTURES_KEYS " " SPRITE_POSE_KEYS " " MOTION_KEYS " cutout colors clear registers"

enum { SMALLEST_SPRITE = 8 };

static const struct {
    const char *what, *keys, *sources, *pose_keys;
} TYPES[] = {
    [SCENE_NONE] = {"an empty layer", "type name registers", NULL, ""},
    [SCENE_BITMAP] = {"a bitmap layer", COMMON_KEYS " " BITMAP_KEYS, "image images map texels",
                      LAYER_POSE_KEYS " show"},
    [SCENE_TILES] = {"a tile layer", COMMON_KEYS " " TILES_KEYS, "map image tileset texels", LAYER_POSE_KEYS},
    [SCENE_SPRITES] = {"a sprite layer", COMMON_KEYS " " SPRITES_KEYS, "sprites map", LAYER_POSE_KEYS},
    [SCENE_RLE] = {"an RLE layer", COMMON_KEYS " " RLE_KEYS, "image images table", LAYER_POSE_KEYS " show"},
    [SCENE_COLUMNS] = {"a column layer", COMMON_KEYS " " COLUMNS_KEYS, "image texels",
                       LAYER_POSE_KEYS " show horizon"},
};

static void read_priority(reader *self, const node *map, scene_style *style) {
    style->priority = (uint32_t)as_choice(self, get(map, "priority"), "all lifted rest", WF16_PRIORITY_ALL);
    if (style->priority == WF16_PRIORITY_ALL) {
        forbid(self, map, "lift priority_tiles", "without \"priority: lifted\" or \"priority: rest\"");
    }
    style->lift = read_colors(self, get(map, "lift"));
    const field tiles = get(map, "priority_tiles");
    style->lifted = tiles.at != NULL ? g_array_new(FALSE, FALSE, sizeof(uint32_t)) : NULL;
    for (uint32_t i = 0; i < count_of(self, tiles); i++) {
        const uint32_t number = as_count(self, item(tiles, i), 0, INT32_MAX, 0);
        g_array_append_val(style->lifted, number);
    }
}

static bool is_clipped(reader *self, const node *map) {
    bool clipped = get(map, "clip").at != NULL;
    for (uint32_t i = 0; i < count_of(self, get(map, "motion")); i++) {
        clipped |= get(item(get(map, "motion"), i).at, "clip").at != NULL;
    }
    return clipped;
}

static void read_style(reader *self, const node *map, scene_layer *layer) {
    scene_style *style = &layer->style;
    style->memory = as_memory(self, get(map, "memory"));
    style->table_memory =
        as_memory(self, get(map, layer->type == SCENE_COLUMNS ? "table_memory" : "map_memory"));
    style->depth = as_bool(self, get(map, "depth"), false);
    const bool direct = layer->type == SCENE_BITMAP && !style->depth;
    style->format = as_choice(self, get(map, "format"),
                              direct ? "1bpp 2bpp 4bpp 8bpp 4444 5551" : "1bpp 2bpp 4bpp 8bpp", SCENE_UNSET);
    style->clut = (int32_t)as_integer(self, get(map, "clut"), 0, WF16_CLUT_COUNT - 1, SCENE_UNSET);
    style->meta = as_choice(self, get(map, "meta"), "none 2x2 4x4", SCENE_UNSET);
    style->wide = as_choice(self, get(map, "entry"), "16 32", SCENE_UNSET);
    style->blend = (uint32_t)as_choice(self, get(map, "blend"), "average brighten dim gel threshold", 0);
    style->level = as_count(self, get(map, "level"), 0, WF16_LAYER_BLEND_LEVEL_MASK, style->level);
    style->start = as_count(self, get(map, "start"), 0, UINT16_MAX, style->start);
    style->wrap = as_bool(self, get(map, "wrap"), style->wrap);
    style->lowres = as_bool(self, get(map, "lowres"), false);
    style->header = as_bool(self, get(map, "header"), false);
    style->sheet = as_bool(self, get(map, "sheet"), false);
    style->hard_edges = as_bool(self, get(map, "hard_edges"), false);
    style->whole_images = !as_bool(self, get(map, "extents"), true);
    style->clipped = is_clipped(self, map);
    style->palette = read_palette(self, get(map, "palette"));
    style->settings = read_settings(self, get(map, "registers"), "layer");
    read_priority(self, map, style);
    if (style->blend != WF16_BLEND_THRESHOLD) {
        forbid(self, map, "level", "without \"blend: threshold\"");
    }
    if (style->depth) {
        forbid(self, map, "blend transparency palette", "in a depth layer, which draws nothing");
    }
    if (style->depth && layer->type == SCENE_SPRITES) {
        fail(self, map, "the map's objects cannot be a depth layer; name one \"layer\" of tiles");
    }
}

static void read_layer_motion(reader *self, const node *map, scene_layer_type type, scene_layer *layer) {
    const uint32_t choices = layer->type == SCENE_COLUMNS                              ? layer->rows
                             : layer->type == SCENE_BITMAP || layer->type == SCENE_RLE ? layer->pictures->len
                                                                                       : 1;
    const wf16_mode mode = wf16_mode_of(self->into->script->mode);
    layer->motion.start = (scene_pose){.clip = {0, 0, mode.columns, mode.rows},
                                       .horizon = mode.rows >> (layer->style.lowres && mode.full ? 2 : 1)};
    read_motion(self, map, TYPES[type].pose_keys, (pose_choices){NULL, 0, choices}, &layer->motion);
}

// A map's own offsets and opacities stay. Its parallax factors apply when it is taken whole.
static void read_map(reader *self, const node *map, scene_layer_type type, const char *name) {
    forbid(self, map, "image rect cell cells cell_size hold show grid tile_size animations", "with \"map\"");
    g_autofree char *path = as_path(self, get(map, "map"));
    const char *part = as_text(self, get(map, "layer"));
    const GPtrArray *layers = self->into->layers;
    const guint first = layers->len;
    if (failed(self) ||
        !tiled_import(self->into, path, part, place_of(self, get(map, "map").at), &self->error)) {
        return;
    }
    for (guint i = first; i < layers->len; i++) {
        scene_layer *layer = layers->pdata[i];
        const scene_pose own = layer->motion.start;
        if (name != NULL) {
            g_autofree char *in_map = layer->name;
            layer->name = g_strjoin("/", name, layers->len - first > 1 ? in_map : NULL, NULL);
        }
        read_style(self, map, layer);
        read_layer_motion(self, map, type, layer);
        motion_map(&layer->motion, part == NULL ? layer->parallax_x : 1, part == NULL ? layer->parallax_y : 1,
                   &own);
    }
}

static void read_recolors(reader *self, const node *map, scene_sprite *sprite) {
    const field colors = get(map, "colors");
    g_autoptr(GArray) clear = read_colors(self, get(map, "clear"));
    sprite->recolors = g_array_new(FALSE, FALSE, sizeof(scene_recolor));
    for (guint i = 0; clear != NULL && i < clear->len; i++) {
        g_array_append_val(sprite->recolors,
                           ((scene_recolor){g_array_index(clear, uint16_t, i), COLOR_EMPTY}));
    }
    if (colors.at != NULL && (colors.at->kind != NODE_MAP || colors.at->count > CLUT_ENTRIES)) {
        fail(self, colors.at, "\"colors\" takes up to %d changes, such as {\"#f00\": \"#00f\"}",
             CLUT_ENTRIES);
    }
    for (uint32_t i = 0; colors.at != NULL && i < colors.at->count && !failed(self); i++) {
        const scene_recolor change = {as_color(self, (field){node_key(colors.at, i), "colors"}),
                                      as_color(self, (field){node_value(colors.at, i), "colors"})};
        g_array_append_val(sprite->recolors, change);
    }
}

static void check_same_size(reader *self, const node *map, const scene_layer *layer, uint32_t first) {
    for (guint i = first + 1; i < layer->pictures->len; i++) {
        const scene_picture *a = scene_layer_picture(layer, first);
        const scene_picture *b = scene_layer_picture(layer, i);
        if (a->width != b->width || a->height != b->height) {
            fail(self, map, "picture %u is %ux%u, and the first is %ux%u; they must be of one size",
                 i - first, b->width, b->height, a->width, a->height);
        }
    }
}

// Gives a sprite's cycle to the hardware if that can show it. Otherwise the CPU changes the image.
static void animate_in_hardware(const reader *self, scene_layer *layer, scene_motion *motion,
                                uint32_t *hold) {
    if (motion->cycle == 0 || CYCLE_LONG % motion->cycle != 0 ||
        motion->hold > WF16_LAYER_ANIMATE_DELAY_MASK + 1 || (*hold != 0 && *hold != motion->hold)) {
        return;
    }
    scene_picture *first = &g_array_index(layer->pictures, scene_picture, motion->start.picture);
    if (first->height > CYCLE_LONG * MAX(first->width, SMALLEST_SPRITE)) {
        return;
    }
    for (uint32_t i = 0; i < motion->cycle; i++) {
        first[i].milliseconds = 1000.0 * motion->hold / scene_frame_rate(self->into);
    }
    first->steps = motion->cycle;
    motion->cycle = 0;
    *hold = motion->hold;
}

static void read_sprites(reader *self, const node *map, scene_layer *layer) {
    const field list = get(map, "sprites");
    if (count_of(self, list) > WF16_SPRITE_COUNT) {
        fail(self, list.at, "there are %u sprites, and the hardware has %d", list.at->count,
             WF16_SPRITE_COUNT);
    }
    uint32_t hold = 0;
    for (uint32_t i = 0;
         i < count_of(self, list) && check_keys(self, item(list, i).at, "a sprite", SPRITE_KEYS); i++) {
        const node *entry = item(list, i).at;
        scene_sprite *sprite = scene_add_sprite(self->into, layer, place_of(self, entry));
        pose_choices choices = {layer, layer->pictures->len, 0};
        if (scene_layer_is_raw(layer)) {
            forbid(self, entry, PICTURES_KEYS " size scale colors clear show",
                   "with \"texels\"; use \"registers\"");
        } else {
            choices.count = read_pictures(self, entry, map, layer->pictures);
            check_same_size(self, entry, layer, choices.first);
        }
        read_motion(self, entry, SPRITE_POSE_KEYS, choices, &sprite->motion);
        read_recolors(self, entry, sprite);
        sprite->cutout = as_bool(self, get(entry, "cutout"), false);
        sprite->settings = read_settings(self, get(entry, "registers"), "sprite");
        if (!failed(self)) {
            animate_in_hardware(self, layer, &sprite->motion, &hold);
        }
    }
}

static void read_raw(reader *self, const node *map, scene_layer *layer) {
    scene_style *style = &layer->style;
    forbid(self, map,
           PICTURES_KEYS " show grid animations columns tables lift priority_tiles hard_edges extents",
           "with ready-packed data");
    style->raw_texels = as_file(self, get(map, "texels"), WF16_DDR3_SIZE);
    if (layer->type == SCENE_SPRITES) {
        forbid(self, map, "format", "with \"texels\"; give each sprite's in its \"registers\"");
        return;
    }
    as_size(self, need(self, map, "size"), UINT16_MAX, &layer->columns, &layer->rows);
    if (layer->type != SCENE_RLE && !style->header) {
        need(self, map, "format");
    }
    if (layer->type != SCENE_BITMAP) {
        style->raw_table = as_file(self, need(self, map, "table"), WF16_DDR3_SIZE);
    }
    if (style->meta > WF16_META_NONE) {
        style->raw_meta = as_file(self, need(self, map, "meta_tiles"), WF16_DDR3_SIZE);
    } else {
        forbid(self, map, "meta_tiles", "without \"meta\"");
    }
    if (!style->depth && style->format < WF16_FORMAT_4444 && style->clut == SCENE_UNSET) {
        need(self, map, "palette");
    }
    layer->tile_width = layer->tile_height = 8U << as_choice(self, get(map, "tile_size"), "8 16", 0);
    layer->rows = layer->type == SCENE_COLUMNS ? 1 : layer->rows;
}

static void read_source(reader *self, const node *map, scene_layer *layer) {
    if (get(map, layer->type == SCENE_RLE ? "table" : "texels").at != NULL) {
        read_raw(self, map, layer);
    } else if (layer->type != SCENE_NONE) {
        forbid(self, map, "table meta_tiles size", "without ready-packed \"texels\"");
        if (layer->type == SCENE_TILES) {
            read_tile_grid(self, map, layer);
        } else if (layer->type != SCENE_SPRITES && read_pictures(self, map, NULL, layer->pictures) > 0) {
            check_same_size(self, map, layer, 0);
            if (layer->type == SCENE_COLUMNS) {
                read_column_tables(self, map, layer);
            }
        }
    }
    if (layer->type == SCENE_SPRITES) {
        read_sprites(self, map, layer);
    }
}

// A key that only another type of layer has is named as that, not as a slip of the pen.
static bool check_layer_keys(reader *self, const node *map, scene_layer_type type) {
    for (uint32_t i = 0; i < map->count; i++) {
        const node *key = node_key(map, i);
        for (size_t other = 0; other < G_N_ELEMENTS(TYPES) && find_word(TYPES[type].keys, key->text) < 0;
             other++) {
            if (find_word(TYPES[other].keys, key->text) >= 0) {
                g_autofree char *nearest = nearest_word(TYPES[type].keys, key->text);
                return fail(self, key,
                            "unknown key \"%s\" in %s, though %s has it; the nearest known key is \"%s\"",
                            key->text, TYPES[type].what, TYPES[other].what, nearest);
            }
        }
    }
    return check_keys(self, map, TYPES[type].what, TYPES[type].keys);
}

void read_layer(reader *self, const node *map) {
    if (get(map, "type").at == NULL &&
        !check_keys(self, map, "a layer",
                    COMMON_KEYS " " BITMAP_KEYS " " TILES_KEYS " " SPRITES_KEYS " " COLUMNS_KEYS)) {
        return;
    }
    const scene_layer_type type = (scene_layer_type)as_choice(self, need(self, map, "type"),
                                                              "none bitmap tiles sprites rle columns", 0);
    if (failed(self) || !check_layer_keys(self, map, type)) {
        return;
    }
    if (type != SCENE_NONE) {
        one_of(self, map, TYPES[type].sources, true);
    }
    const char *name = as_text(self, get(map, "name"));
    if (get(map, "map").at != NULL) {
        read_map(self, map, type, name);
        return;
    }
    forbid(self, map, "layer", "without \"map\"");
    scene_layer *layer = scene_add_layer(self->into, type, name, place_of(self, map));
    read_style(self, map, layer);
    read_source(self, map, layer);
    read_layer_motion(self, map, type, layer);
}
