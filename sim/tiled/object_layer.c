// Tile objects become sprites. A layer with too many, or with one too large, becomes a bitmap.
#include <math.h>

#include "support/file.h"
#include "tiled/layers.h"
#include "tiled/stamp.h"

enum { SPRITE_MAX_COUNT = 256, SPRITE_MAX_WIDTH = 64, SPRITE_MAX_HEIGHT = 1024, MAX_DRAWN_PIXELS = 1 << 28 };

typedef struct {
    const node *source;
    tile *art;
    stamp placed;  // from the map's top left corner
    rectangle bounds;
    double opacity;
} object;

static void clear_object(void *data) {
    tile_free(((object *)data)->art);
}

// An object, and the one in its template from which it takes what it does not say.
typedef struct {
    const node *own;
    const node *template_file;
    const node *base;
} object_source;

static const node *holder_of(object_source from, const char *key) {
    return from.base == NULL || node_string(from.own, key, NULL) != NULL ? from.own : from.base;
}

static double inherited(object_source from, const char *key, double absent, double low, double high,
                        GError **error) {
    return node_real(holder_of(from, key), key, absent, low, high, error);
}

static bool find_template(importer *self, object_source *from, GError **error) {
    const char *name = node_string(from->own, "template", NULL);
    if (name == NULL) {
        return true;
    }
    g_autofree char *path = path_beside(from->own->place.file, name);
    from->template_file = importer_document(self, path, "template", from->own->place, error);
    if (from->template_file == NULL || !tilesets_read(self, from->template_file, error)) {
        return false;
    }
    from->base = node_child(from->template_file, "object");
    return from->base != NULL || input_error(error, from->template_file->place, "the template has no object");
}

static stamp place_object(object_source from, const tile *art, uint32_t gid, const layer_look *look,
                          GError **error) {
    stamp placed = {.art = art, .flips = gid & SCENE_FLIPS};
    placed.x = look->x + node_real(from.own, "x", 0, -IMPORT_MAX_DISTANCE, IMPORT_MAX_DISTANCE, error);
    placed.y = look->y + node_real(from.own, "y", 0, -IMPORT_MAX_DISTANCE, IMPORT_MAX_DISTANCE, error);
    placed.degrees = inherited(from, "rotation", 0, -1e6, 1e6, error);
    placed.width = inherited(from, "width", 0, 0, IMAGE_MAX_SIDE, error);
    placed.height = inherited(from, "height", 0, 0, IMAGE_MAX_SIDE, error);
    placed.width = placed.width == 0 ? art->width : MAX(placed.width, 1e-3);
    placed.height = placed.height == 0 ? art->height : MAX(placed.height, 1e-3);
    placed.left = -placed.width * art->set->anchor_x;
    placed.top = -placed.height * art->set->anchor_y;
    return placed;
}

// Appends the object to `objects` if it draws anything.
static bool read_object(importer *self, const node *map, const node *source, const layer_look *look,
                        GArray *objects, GError **error) {
    object_source from = {.own = source};
    if (!find_template(self, &from, error)) {
        return false;
    }
    const node *gid_holder = holder_of(from, "gid");
    const uint32_t gid = (uint32_t)node_whole(gid_holder, "gid", 0, 0, UINT32_MAX, error);
    object found = {.source = source, .opacity = look->opacity * inherited(from, "opacity", 1, 0, 1, error)};
    if (!node_flag(holder_of(from, "visible"), "visible", true, error) || found.opacity == 0 ||
        *error != NULL) {
        return *error == NULL;
    }
    if (node_child(source, "text") != NULL || (from.base != NULL && node_child(from.base, "text") != NULL)) {
        return input_error(error, source->place,
                           "the hardware has no fonts to draw a text object; hide it, or make it an image");
    }
    if ((gid & GID_NUMBER) == 0) {
        return true;
    }
    found.art = tile_read(self, gid_holder == source ? map : from.template_file, gid, look->tint,
                          gid_holder->place, error);
    if (found.art == NULL) {
        return false;
    }
    found.placed = place_object(from, found.art, gid, look, error);
    found.bounds = stamp_bounds(&found.placed);
    if (rectangle_area(found.bounds) == 0) {
        clear_object(&found);
    } else {
        g_array_append_val(objects, found);
    }
    return *error == NULL;
}

static int compare_by_y(const void *a, const void *b) {
    const double difference = ((const object *)a)->placed.y - ((const object *)b)->placed.y;
    return (difference > 0) - (difference < 0);
}

static bool fit_sprites(const GArray *objects) {
    for (guint i = 0; i < objects->len; i++) {
        const rectangle bounds = g_array_index(objects, object, i).bounds;
        if (bounds.width > SPRITE_MAX_WIDTH || bounds.height > SPRITE_MAX_HEIGHT) {
            return false;
        }
    }
    return objects->len <= SPRITE_MAX_COUNT;
}

// There are only four sprite groups, so object layers that follow one another share a layer where they can.
static scene_layer *sprite_layer(importer *self, const layer_look *look) {
    const GPtrArray *layers = self->into->layers;
    scene_layer *last = layers->len > self->first_layer ? layers->pdata[layers->len - 1] : NULL;
    if (last != NULL && last->type == SCENE_SPRITES && last->parallax_x == look->parallax_x &&
        last->parallax_y == look->parallax_y && last->style.blend == look->blend) {
        return last;
    }
    scene_layer *layer = importer_add_layer(self, SCENE_SPRITES, look, -look->x, -look->y);
    layer->motion.start.transparency = 0;  // each sprite has its own
    return layer;
}

static bool is_halfway(double position) {
    return position - floor(position) == 0.5;
}

// Whether the tile's own pictures will do. Tiled shifts one that is mirrored halfway between two pixels.
static bool is_plain(const stamp *placed) {
    return placed->degrees == 0 && (placed->flips & GID_FLIP_DIAGONAL) == 0 &&
           tile_has_size(placed->art, placed->width, placed->height) &&
           !((placed->flips & GID_FLIP_H) != 0 && is_halfway(placed->x + placed->left)) &&
           !((placed->flips & GID_FLIP_V) != 0 && is_halfway(placed->y + placed->top));
}

// Scaled and rotated art is drawn here, since the hardware's zoom would pick other texels than Tiled does.
static bool add_sprite(importer *self, scene_layer *layer, const object *each, GError **error) {
    const stamp *placed = &each->placed;
    scene_pose pose = {.x = each->bounds.x,
                       .y = each->bounds.y,
                       .transparency = 15 * (1 - each->opacity),
                       .picture = layer->pictures->len};
    if (is_plain(placed)) {
        tile_add_pictures(each->art, layer);
        pose.flips = placed->flips;
    } else {
        image canvas = {(uint32_t)each->bounds.width, (uint32_t)each->bounds.height, NULL};
        canvas.pixels = stamp_add_canvases(self, layer, each->art, canvas.width, canvas.height, error);
        if (canvas.pixels == NULL) {
            return false;
        }
        for (guint step = 0; step < each->art->frames->len; step++) {
            stamp_draw(placed, step, 1, &canvas, each->bounds.x, each->bounds.y);
            canvas.pixels = image_at(&canvas, 0, canvas.height);
        }
    }
    scene_add_sprite(self->into, layer, each->source->place)->motion.start = pose;
    return true;
}

static bool add_bitmap(importer *self, const GArray *objects, const layer_look *look, GError **error) {
    const input_place place = look->source->place;
    rectangle area = {0};
    uint64_t drawn = 0;
    for (guint i = 0; i < objects->len; i++) {
        area = rectangle_union(area, g_array_index(objects, object, i).bounds);
        drawn += rectangle_area(g_array_index(objects, object, i).bounds);
    }
    if (MAX(area.width, area.height) > IMAGE_MAX_SIDE || rectangle_area(area) > IMAGE_MAX_PIXELS ||
        drawn > MAX_DRAWN_PIXELS) {
        return input_error(
            error, place,
            "the objects span %dx%d pixels and are too much for one bitmap; for sprites, keep to "
            "%d objects of up to %dx%d pixels",
            area.width, area.height, SPRITE_MAX_COUNT, SPRITE_MAX_WIDTH, SPRITE_MAX_HEIGHT);
    }
    image *canvas = importer_new_image(self, (uint64_t)area.width, (uint64_t)area.height, place, error);
    if (canvas == NULL) {
        return false;
    }
    bool animated = false;
    for (guint i = 0; i < objects->len; i++) {
        const object *each = &g_array_index(objects, object, i);
        stamp_draw(&each->placed, 0, each->opacity, canvas, area.x, area.y);
        animated |= each->art->frames->len > 1;
    }
    scene_note(self->into, place,
               "the objects are too many or too large for sprites, so they are one bitmap%s",
               animated ? ", which shows the first frame of each animation" : "");
    scene_layer *layer = importer_add_layer(self, SCENE_BITMAP, look, area.x - look->x, area.y - look->y);
    layer->motion.start.transparency = 0;  // the picture has it
    scene_add_picture(layer, scene_whole_image(canvas));
    return true;
}

bool import_object_layer(importer *self, const node *map, const layer_look *look, GError **error) {
    static const char *const orders[] = {"topdown", "index", NULL};
    const bool top_down = node_choice(look->source, "draworder", orders, error) == 0;
    g_autoptr(GArray) objects = g_array_new(FALSE, FALSE, sizeof(object));  // back to front
    g_array_set_clear_func(objects, clear_object);
    for (guint i = 0; i < look->source->children->len && *error == NULL; i++) {
        if (node_is(look->source->children->pdata[i], "object")) {
            read_object(self, map, look->source->children->pdata[i], look, objects, error);
        }
    }
    if (*error != NULL || objects->len == 0) {
        return *error == NULL;
    }
    if (top_down) {
        g_array_sort(objects, compare_by_y);  // stable, as Tiled's is
    }
    if (!fit_sprites(objects)) {
        return add_bitmap(self, objects, look, error);
    }
    scene_layer *layer = sprite_layer(self, look);
    for (guint i = objects->len; i-- > 0;) {
        if (!add_sprite(self, layer, &g_array_index(objects, object, i), error)) {
            return false;
        }
    }
    return true;
}
