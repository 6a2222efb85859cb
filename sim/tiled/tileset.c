#include "tiled/tileset.h"

#include "support/file.h"

enum { MAX_STEPS = 256 };

static int32_t read_length(const node *source, const char *key, int32_t low, GError **error) {
    return (int32_t)node_whole(source, key, 0, low, IMAGE_MAX_SIDE, error);
}

static void read_drawing_rules(tileset *set, GError **error) {
    static const char *const alignments[] = {"unspecified", "topleft",     "top",   "topright",
                                             "left",        "center",      "right", "bottomleft",
                                             "bottom",      "bottomright", NULL};
    static const char *const sizes[] = {"tile", "grid", NULL};
    static const char *const fills[] = {"stretch", "preserve-aspect-fit", NULL};
    enum { BOTTOM_LEFT = 6 };
    const unsigned alignment = node_choice(set->source, "objectalignment", alignments, error);
    const unsigned anchor = alignment == 0 ? BOTTOM_LEFT : alignment - 1;
    const unsigned row = anchor / 3;
    set->anchor_x = anchor % 3 / 2.0;
    set->anchor_y = row / 2.0;
    set->fills_grid = node_choice(set->source, "tilerendersize", sizes, error) != 0;
    set->keeps_aspect = node_choice(set->source, "fillmode", fills, error) != 0;

    const node *offset = node_child(set->source, "tileoffset");
    if (offset != NULL) {
        set->offset_x = read_length(offset, "x", -IMAGE_MAX_SIDE, error);
        set->offset_y = read_length(offset, "y", -IMAGE_MAX_SIDE, error);
    }
}

static tileset *tileset_new(const node *source, GError **error) {
    tileset *set = g_new(tileset, 1);
    *set = (tileset){.source = source, .details = g_hash_table_new(NULL, NULL)};
    if (node_child(source, "image") != NULL) {
        set->tile_width = read_length(source, "tilewidth", 1, error);
        set->tile_height = read_length(source, "tileheight", 1, error);
        set->margin = read_length(source, "margin", 0, error);
        set->spacing = read_length(source, "spacing", 0, error);
    }
    read_drawing_rules(set, error);
    for (guint i = 0; i < source->children->len; i++) {
        node *detail = source->children->pdata[i];
        if (node_is(detail, "tile")) {
            const int64_t id = node_whole(detail, "id", -1, 0, GID_NUMBER, error);
            g_hash_table_insert(set->details, GUINT_TO_POINTER(id), detail);
        }
    }
    return set;
}

void tiled_tileset_free(tileset *set) {
    g_hash_table_unref(set->details);
    g_free(set);
}

static uint32_t first_gid(const node *reference, GError **error) {
    return (uint32_t)node_whole(reference, "firstgid", 0, 1, GID_NUMBER, error);
}

static const tileset *follow(importer *self, const node *reference, GError **error) {
    const node *source = reference;
    const char *name = node_string(reference, "source", NULL);
    if (name != NULL) {
        g_autofree char *path = path_beside(reference->place.file, name);
        source = importer_document(self, path, "tileset", reference->place, error);
    }
    if (source != NULL && !g_hash_table_contains(self->tilesets, source)) {
        g_hash_table_insert(self->tilesets, (void *)source, tileset_new(source, error));
    }
    return *error == NULL ? g_hash_table_lookup(self->tilesets, source) : NULL;
}

bool tilesets_read(importer *self, const node *owner, GError **error) {
    for (guint i = 0; i < owner->children->len && *error == NULL; i++) {
        const node *reference = owner->children->pdata[i];
        if (node_is(reference, "tileset") && follow(self, reference, error) != NULL) {
            first_gid(reference, error);
        }
    }
    return *error == NULL;
}

// One tileset as one layer uses it.
typedef struct {
    importer *import;
    const tileset *set;
    rgba tint;
} tile_source;

static bool refuse_missing(const tileset *set, uint32_t id, input_place user, GError **error) {
    return input_error(error, user, "tileset \"%s\" has no tile %u; restore it, or erase it where it is used",
                       node_string(set->source, "name", ""), id);
}

static uint32_t tiles_that_fit(const tileset *set, uint32_t length, int32_t tile_length) {
    return (uint32_t)MAX(0, ((int32_t)length - set->margin + set->spacing) / (tile_length + set->spacing));
}

static bool cut_from_sheet(const tileset *set, scene_picture *picture) {
    const uint32_t columns = tiles_that_fit(set, picture->source->width, set->tile_width);
    const uint32_t rows = tiles_that_fit(set, picture->source->height, set->tile_height);
    if (columns == 0 || picture->number / columns >= rows) {
        return false;
    }
    picture->x =
        (uint32_t)set->margin + picture->number % columns * (uint32_t)(set->tile_width + set->spacing);
    picture->y =
        (uint32_t)set->margin + picture->number / columns * (uint32_t)(set->tile_height + set->spacing);
    picture->width = (uint32_t)set->tile_width;
    picture->height = (uint32_t)set->tile_height;
    return true;
}

static bool cut_from_own_image(const node *detail, scene_picture *picture, GError **error) {
    const uint32_t width = picture->source->width;
    const uint32_t height = picture->source->height;
    picture->x = (uint32_t)node_whole(detail, "x", 0, 0, width - 1, error);
    picture->y = (uint32_t)node_whole(detail, "y", 0, 0, height - 1, error);
    picture->width = (uint32_t)node_whole(detail, "width", width, 1, width - picture->x, error);
    picture->height = (uint32_t)node_whole(detail, "height", height, 1, height - picture->y, error);
    return *error == NULL;
}

static bool read_picture(tile_source from, uint32_t id, input_place user, scene_picture *picture,
                         GError **error) {
    const node *detail = g_hash_table_lookup(from.set->details, GUINT_TO_POINTER(id));
    const node *sheet = node_child(from.set->source, "image");
    const node *element = sheet == NULL && detail != NULL ? node_child(detail, "image") : sheet;
    if (element == NULL) {
        return refuse_missing(from.set, id, user, error);
    }
    *picture =
        (scene_picture){.source = importer_image(from.import, element, from.tint, error), .number = id};
    if (picture->source == NULL) {
        return false;
    }
    if (sheet == NULL) {
        return cut_from_own_image(detail, picture, error);
    }
    return cut_from_sheet(from.set, picture) || refuse_missing(from.set, id, user, error);
}

static bool read_steps(tile_source from, const node *cycle, uint32_t id, GArray *frames, GError **error) {
    if (cycle->children->len > MAX_STEPS) {
        return input_error(error, cycle->place, "the animation has more than %d frames; shorten it",
                           MAX_STEPS);
    }
    for (guint i = 0; i < cycle->children->len; i++) {
        const node *frame = cycle->children->pdata[i];
        const uint32_t shown = (uint32_t)node_whole(frame, "tileid", -1, 0, GID_NUMBER, error);
        const int64_t duration = node_whole(frame, "duration", 0, 0, INT32_MAX, error);
        scene_picture picture;
        if (*error != NULL || !read_picture(from, shown, frame->place, &picture, error)) {
            return false;
        }
        picture.number = id;
        picture.steps = i == 0 && cycle->children->len > 1 ? cycle->children->len : 0;
        picture.milliseconds = (double)duration;
        g_array_append_val(frames, picture);
    }
    return true;
}

// The reference with the highest first ID that is not above `number`.
static const node *find_reference(const node *owner, uint32_t number, uint32_t *first, GError **error) {
    const node *found = NULL;
    *first = 0;
    for (guint i = 0; i < owner->children->len; i++) {
        const node *reference = owner->children->pdata[i];
        const uint32_t start = node_is(reference, "tileset") ? first_gid(reference, error) : 0;
        if (start > *first && start <= number) {
            found = reference;
            *first = start;
        }
    }
    return found;
}

tile *tile_read(importer *self, const node *owner, uint32_t gid, rgba tint, input_place user,
                GError **error) {
    uint32_t first;
    const node *reference = find_reference(owner, gid & GID_NUMBER, &first, error);
    if (reference == NULL) {
        input_error(error, user, "tile %u is in no tileset; add its tileset to the map", gid & GID_NUMBER);
        return NULL;
    }
    const tile_source from = {self, follow(self, reference, error), tint};
    const uint32_t id = (gid & GID_NUMBER) - first;
    scene_picture still = {0};
    if (from.set == NULL || !read_picture(from, id, user, &still, error)) {
        return NULL;
    }

    g_autoptr(tile) found = g_new(tile, 1);
    *found = (tile){from.set, still.width, still.height, g_array_new(FALSE, FALSE, sizeof(scene_picture))};
    const node *detail = g_hash_table_lookup(from.set->details, GUINT_TO_POINTER(id));
    const node *cycle = detail != NULL ? node_child(detail, "animation") : NULL;
    if (cycle != NULL && !read_steps(from, cycle, id, found->frames, error)) {
        return NULL;
    }
    if (found->frames->len == 0) {
        g_array_append_val(found->frames, still);
    }
    return g_steal_pointer(&found);
}

void tile_free(tile *self) {
    g_array_unref(self->frames);
    g_free(self);
}

bool tile_has_size(const tile *self, double width, double height) {
    for (guint step = 0; step < self->frames->len; step++) {
        if (tile_frame(self, step)->width != width || tile_frame(self, step)->height != height) {
            return false;
        }
    }
    return true;
}

uint32_t tile_add_pictures(const tile *self, scene_layer *layer) {
    const uint32_t first = layer->pictures->len;
    for (guint step = 0; step < self->frames->len; step++) {
        scene_add_picture(layer, *tile_frame(self, step));
    }
    return first;
}
