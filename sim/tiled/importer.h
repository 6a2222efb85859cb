// What the parts of one import share. In this folder `error` is never NULL.
#ifndef WF16_TILED_IMPORTER_H
#define WF16_TILED_IMPORTER_H

#include "scene/scene.h"
#include "tiled/cells.h"
#include "tiled/node.h"

enum {
    IMPORT_MAX_CELLS = 1 << 25,  // in the layers of a scene's maps together
    IMPORT_MAX_DISTANCE = 1 << 24,
};

typedef struct {
    scene *into;
    guint first_layer;  // of the scene's, the first that is ours
    int32_t grid_width, grid_height;
    bool leftwards, upwards;  // the order in which overlapping tiles are drawn
    GHashTable *documents;    // node *, by path
    GHashTable *tilesets;     // tileset *, by its node
    GHashTable *images;       // image *, by path, colour key and tint
} importer;

// A layer's settings, combined with those of the groups around it.
typedef struct {
    const node *source;
    double x, y;  // of its origin, from the map's top left corner
    double opacity;
    double parallax_x, parallax_y;
    rgba tint;       // opaque: the tint's alpha is part of `opacity`
    uint32_t blend;  // WF16_BLEND_*
} layer_look;

#define NO_TINT ((rgba){255, 255, 255, 255})

// Reads a file once, however often it is named.
const node *importer_document(importer *self, const char *path, const char *root, input_place named_at,
                              GError **error);

// The picture that an image element names, with its colour key made clear and the tint applied.
const image *importer_image(importer *self, const node *element, rgba tint, GError **error);

// A clear image that the scene owns.
image *importer_new_image(importer *self, uint64_t width, uint64_t height, input_place place, GError **error);

// As cells_read(), within IMPORT_MAX_CELLS.
bool importer_cells(importer *self, const node *layer, cell_grid *grid, GError **error);

// Fails once IMPORT_MAX_CELLS is passed.
bool importer_count_cells(importer *self, uint64_t cells, input_place place, GError **error);

// Adds a layer whose first pixel lies at `x`, `y` from the look's origin.
scene_layer *importer_add_layer(importer *self, scene_layer_type type, const layer_look *look, double x,
                                double y);

rgba tint_color(rgba color, rgba tint);

// Tiled puts an image at the nearest whole pixel, and a half goes right or down.
double nearest_pixel(double position);

#endif
