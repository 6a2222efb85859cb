#include "tiled/importer.h"

#include <math.h>
#include <string.h>

#include "support/file.h"

const node *importer_document(importer *self, const char *path, const char *root, input_place named_at,
                              GError **error) {
    node *tree = g_hash_table_lookup(self->documents, path);
    if (tree != NULL && node_is(tree, root)) {
        return tree;
    }
    g_autofree char *kept = g_strdup(path);
    tree = node_read(kept, root, named_at, error);
    if (tree != NULL) {
        scene_add_input(self->into, path);
        g_hash_table_insert(self->documents, g_steal_pointer(&kept), tree);
    }
    return tree;
}

bool importer_count_cells(importer *self, uint64_t cells, input_place place, GError **error) {
    self->into->map_cells += cells;
    return self->into->map_cells <= IMPORT_MAX_CELLS ||
           input_error(error, place, "the tile layers come to more than %d cells; split the map",
                       IMPORT_MAX_CELLS);
}

bool importer_cells(importer *self, const node *layer, cell_grid *grid, GError **error) {
    return cells_read(layer, grid, error) &&
           importer_count_cells(self, rectangle_area(grid->area), layer->place, error);
}

image *importer_new_image(importer *self, uint64_t width, uint64_t height, input_place place,
                          GError **error) {
    if (!scene_count_pixels(self->into, width * height, place, error)) {
        return NULL;
    }
    image *made = image_new((uint32_t)width, (uint32_t)height);
    scene_keep_image(self->into, made);
    return made;
}

static uint8_t multiply(uint8_t a, uint8_t b) {
    return (uint8_t)((a * b + 127) / 255);
}

rgba tint_color(rgba color, rgba tint) {
    return (rgba){multiply(color.r, tint.r), multiply(color.g, tint.g), multiply(color.b, tint.b), color.a};
}

static bool same_color(rgba a, rgba b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static const image *recolor(importer *self, const image *source, rgba key, rgba tint, input_place place,
                            GError **error) {
    if (key.a == 0 && same_color(tint, NO_TINT)) {
        return source;
    }
    image *copy = importer_new_image(self, source->width, source->height, place, error);
    for (size_t i = 0; copy != NULL && i < (size_t)source->width * source->height; i++) {
        if (!same_color(source->pixels[i], key)) {
            copy->pixels[i] = tint_color(source->pixels[i], tint);
        }
    }
    return copy;
}

const image *importer_image(importer *self, const node *element, rgba tint, GError **error) {
    const char *source = node_string(element, "source", NULL);
    if (source == NULL) {
        input_error(error, element->place,
                    "the image names no file; embedded images are not read, so save it "
                    "as a PNG and choose that in Tiled");
        return NULL;
    }
    const rgba key = node_color(element, "trans", (rgba){0}, error);
    g_autofree char *path = path_beside(element->place.file, source);
    g_autofree char *name =
        g_strdup_printf("%d %d %d %d %d %d %d %s", key.r, key.g, key.b, key.a, tint.r, tint.g, tint.b, path);
    const image *found = g_hash_table_lookup(self->images, name);
    if (found != NULL || *error != NULL) {
        return *error == NULL ? found : NULL;
    }
    found = scene_read_image(self->into, path, element->place, error);
    if (found == NULL) {
        return NULL;
    }
    found = recolor(self, found, key, tint, element->place, error);
    g_hash_table_insert(self->images, g_steal_pointer(&name), (void *)found);
    return found;
}

double nearest_pixel(double position) {
    return floor(position + 0.5);
}

scene_layer *importer_add_layer(importer *self, scene_layer_type type, const layer_look *look, double x,
                                double y) {
    scene_layer *layer =
        scene_add_layer(self->into, type, node_string(look->source, "name", NULL), look->source->place);
    layer->motion.start.x = -nearest_pixel(look->x + x);
    layer->motion.start.y = -nearest_pixel(look->y + y);
    layer->motion.start.transparency = 15 * (1 - look->opacity);
    layer->parallax_x = look->parallax_x;
    layer->parallax_y = look->parallax_y;
    layer->style.blend = look->blend;
    return layer;
}
