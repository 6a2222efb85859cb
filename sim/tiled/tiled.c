#include "tiled/tiled.h"

#include <math.h>
#include <string.h>

#include "tiled/layers.h"
#include "wf16_regs.h"

enum { MAX_GRID = 1024, MAX_PARALLAX = 1000, LARGEST_SCREEN = 960 };

typedef struct {
    importer import;
    const node *map;
    GPtrArray *layers;   // node *: every layer and group
    const node *chosen;  // the one that was asked for, or NULL
    rectangle extent;    // in cells
} map_walk;

static bool is_layer(const node *element) {
    return node_is(element, "layer") || node_is(element, "objectgroup") || node_is(element, "imagelayer") ||
           node_is(element, "group");
}

static void list_layers(const node *parent, GPtrArray *layers) {
    for (guint i = 0; i < parent->children->len; i++) {
        if (is_layer(parent->children->pdata[i])) {
            g_ptr_array_add(layers, parent->children->pdata[i]);
            list_layers(parent->children->pdata[i], layers);
        }
    }
}

// A name in another letter case counts only where there is no exact one.
static bool choose_layer(map_walk *walk, const char *name, input_place named_at, GError **error) {
    int (*const comparisons[])(const char *, const char *) = {strcmp, g_ascii_strcasecmp};
    const input_place place = named_at.file != NULL ? named_at : walk->map->place;
    for (size_t pass = 0; pass < G_N_ELEMENTS(comparisons) && walk->chosen == NULL; pass++) {
        for (guint i = 0; i < walk->layers->len; i++) {
            const node *layer = walk->layers->pdata[i];
            if (comparisons[pass](node_string(layer, "name", ""), name) != 0) {
                continue;
            }
            if (walk->chosen != NULL) {
                return input_error(error, place,
                                   "%s has two layers called \"%s\", at lines %u and %u; rename one",
                                   layer->place.file, name, walk->chosen->place.line, layer->place.line);
            }
            walk->chosen = layer;
        }
    }
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < walk->layers->len; i++) {
        g_string_append_printf(names, "%s\"%s\"", i == 0 ? "" : ", ",
                               node_string(walk->layers->pdata[i], "name", ""));
    }
    return walk->chosen != NULL ||
           input_error(error, place, "%s has no layer \"%s\"; it has %s", walk->map->place.file, name,
                       names->len > 0 ? names->str : "none");
}

static layer_look combine(const layer_look *outer, const node *layer, GError **error) {
    // Before Tiled 0.15 an image layer's offset was its x and y.
    const bool old = node_is(layer, "imagelayer") && node_string(layer, "offsetx", NULL) == NULL &&
                     node_string(layer, "offsety", NULL) == NULL;
    const rgba tint = node_color(layer, "tintcolor", NO_TINT, error);
    layer_look look = *outer;
    look.source = layer;
    look.x += node_real(layer, old ? "x" : "offsetx", 0, -IMPORT_MAX_DISTANCE, IMPORT_MAX_DISTANCE, error);
    look.y += node_real(layer, old ? "y" : "offsety", 0, -IMPORT_MAX_DISTANCE, IMPORT_MAX_DISTANCE, error);
    look.opacity *= node_real(layer, "opacity", 1, 0, 1, error) * tint.a / 255;
    look.parallax_x *= node_real(layer, "parallaxx", 1, -MAX_PARALLAX, MAX_PARALLAX, error);
    look.parallax_y *= node_real(layer, "parallaxy", 1, -MAX_PARALLAX, MAX_PARALLAX, error);
    look.tint = tint_color(outer->tint, tint);
    return look;
}

// The hardware wraps both ways or neither. Along an axis that must not repeat, clear pixels keep the next
// copy out of sight wherever the screen lies on the map.
static double period(bool repeats, uint32_t size, double offset, double map_size, double parallax) {
    return repeats ? size : ceil(size + fabs(offset) + map_size * fabs(parallax) + LARGEST_SCREEN);
}

static bool import_image_layer(map_walk *walk, const layer_look *look, GError **error) {
    importer *self = &walk->import;
    const node *element = node_child(look->source, "image");
    const bool across = node_flag(look->source, "repeatx", false, error);
    const bool down = node_flag(look->source, "repeaty", false, error);
    if (*error != NULL || element == NULL ||
        (node_string(element, "source", NULL) == NULL && element->children->len == 0)) {
        return *error == NULL;
    }
    const image *picture = importer_image(self, element, look->tint, error);
    if (picture != NULL && across != down) {
        const double width = period(across, picture->width, look->x,
                                    (double)walk->extent.width * self->grid_width, look->parallax_x);
        const double height = period(down, picture->height, look->y,
                                     (double)walk->extent.height * self->grid_height, look->parallax_y);
        if (MAX(width, height) > IMAGE_MAX_SIDE || width * height > IMAGE_MAX_PIXELS) {
            return input_error(
                error, look->source->place,
                "the map is too large for an image that repeats only one way; repeat it both ways");
        }
        if (!scene_count_pixels(self->into, (uint64_t)(width * height), look->source->place, error)) {
            return false;
        }
        picture = scene_keep_image(self->into, image_crop(picture, 0, 0, (uint32_t)width, (uint32_t)height));
    }
    if (picture == NULL) {
        return false;
    }
    scene_layer *layer = importer_add_layer(self, SCENE_BITMAP, look, 0, 0);
    layer->style.wrap = across || down;
    scene_add_picture(layer, scene_whole_image(picture));
    return true;
}

static bool import_layer(map_walk *walk, layer_look *look, GError **error) {
    static const char *const modes[] = {"normal", "screen", "multiply", NULL};
    static const uint32_t blends[] = {WF16_BLEND_AVERAGE, WF16_BLEND_BRIGHTEN, WF16_BLEND_GEL};
    look->blend = blends[node_choice(look->source, "mode", modes, error)];
    if (*error != NULL) {
        return false;
    }
    if (node_is(look->source, "layer")) {
        return import_tile_layer(&walk->import, walk->map, look, error);
    }
    if (node_is(look->source, "objectgroup")) {
        return import_object_layer(&walk->import, walk->map, look, error);
    }
    return import_image_layer(walk, look, error);
}

// Front to back. `shown` says whether the group's own visible layers are wanted.
static bool import_group(map_walk *walk, const layer_look *group, bool shown, GError **error) {
    for (guint i = group->source->children->len; i-- > 0 && *error == NULL;) {
        const node *layer = group->source->children->pdata[i];
        if (!is_layer(layer)) {
            continue;
        }
        layer_look look = combine(group, layer, error);
        const bool wanted = layer == walk->chosen || (shown && node_flag(layer, "visible", true, error));
        if (node_is(layer, "group")) {
            import_group(walk, &look, wanted, error);
        } else if (wanted && look.opacity > 0) {
            import_layer(walk, &look, error);
        }
    }
    return *error == NULL;
}

// An infinite map reaches as far as its tile layers do, hidden ones included.
static bool read_extent(map_walk *walk, GError **error) {
    if (!node_flag(walk->map, "infinite", false, error)) {
        walk->extent.width = (int32_t)node_whole(walk->map, "width", 0, 1, CELLS_MAX_SIDE, error);
        walk->extent.height = (int32_t)node_whole(walk->map, "height", 0, 1, CELLS_MAX_SIDE, error);
        return *error == NULL;
    }
    const uint64_t cells_before = walk->import.into->map_cells;
    for (guint i = 0; i < walk->layers->len; i++) {
        g_auto(cell_grid) grid = {0};
        const node *layer = walk->layers->pdata[i];
        if (node_is(layer, "layer") && !importer_cells(&walk->import, layer, &grid, error)) {
            return false;
        }
        walk->extent = rectangle_union(walk->extent, cells_used_blocks(&grid));
    }
    walk->import.into->map_cells = cells_before;  // they are counted again as they are drawn
    return true;
}

static bool read_grid(map_walk *walk, GError **error) {
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    const char *orientation = node_string(walk->map, "orientation", "orthogonal");
    if (g_ascii_strcasecmp(orientation, "orthogonal") != 0) {
        return input_error(
            error, walk->map->place,
            "the map is %s, and the hardware's tile grid is orthogonal; export it from Tiled as "
            "an image and use that PNG",
            orientation);
    }
    const unsigned order = node_choice(walk->map, "renderorder", orders, error);
    walk->import.leftwards = (order & 1) != 0;
    walk->import.upwards = (order & 2) != 0;
    walk->import.grid_width = (int32_t)node_whole(walk->map, "tilewidth", 0, 1, MAX_GRID, error);
    walk->import.grid_height = (int32_t)node_whole(walk->map, "tileheight", 0, 1, MAX_GRID, error);
    return *error == NULL && read_extent(walk, error);
}

static void note_editor_settings(const map_walk *walk, GError **error) {
    const rgba color = node_color(walk->map, "backgroundcolor", (rgba){0}, error);
    if (color.a != 0 && (color.r | color.g | color.b) != 0) {
        scene_note(walk->import.into, walk->map->place,
                   "the background colour is not drawn, as in tmxrasterizer; a scene file can set "
                   "backdrop: \"#%02x%02x%02x\"",
                   color.r, color.g, color.b);
    }
    if (node_real(walk->map, "parallaxoriginx", 0, -INT32_MAX, INT32_MAX, error) != 0 ||
        node_real(walk->map, "parallaxoriginy", 0, -INT32_MAX, INT32_MAX, error) != 0) {
        scene_note(walk->import.into, walk->map->place,
                   "the parallax origin is not used: layers line up at a scroll of 0, as in tmxrasterizer");
    }
}

static bool import_map(map_walk *walk, const char *layer_name, input_place named_at, GError **error) {
    list_layers(walk->map, walk->layers);
    if (!read_grid(walk, error) || !tilesets_read(&walk->import, walk->map, error) ||
        (layer_name != NULL && !choose_layer(walk, layer_name, named_at, error))) {
        return false;
    }
    if (layer_name == NULL) {
        note_editor_settings(walk, error);
    }
    const layer_look whole = {.source = walk->map,
                              .x = -(double)walk->extent.x * walk->import.grid_width,
                              .y = -(double)walk->extent.y * walk->import.grid_height,
                              .opacity = 1,
                              .parallax_x = 1,
                              .parallax_y = 1,
                              .tint = NO_TINT};
    return import_group(walk, &whole, layer_name == NULL, error);
}

bool tiled_import(scene *into, const char *path, const char *layer_name, input_place named_at,
                  GError **error) {
    g_autoptr(GHashTable) documents =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)node_free);
    g_autoptr(GHashTable) tilesets =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)tiled_tileset_free);
    g_autoptr(GHashTable) images = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) layers = g_ptr_array_new();
    map_walk walk = {.import = {.into = into,
                                .first_layer = into->layers->len,
                                .documents = documents,
                                .tilesets = tilesets,
                                .images = images},
                     .layers = layers};
    GError *failure = NULL;
    walk.map = importer_document(&walk.import, path, "map", named_at, &failure);
    if (walk.map != NULL && import_map(&walk, layer_name, named_at, &failure)) {
        return true;
    }
    g_propagate_error(error, failure);
    return false;
}
