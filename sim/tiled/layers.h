// Tiled's tile and object layers. Each function adds at most one layer to the scene.
#ifndef WF16_TILED_LAYERS_H
#define WF16_TILED_LAYERS_H

#include "tiled/tileset.h"

bool import_tile_layer(importer *self, const node *map, const layer_look *look, GError **error);
bool import_object_layer(importer *self, const node *map, const layer_look *look, GError **error);

// For a tile layer whose tiles do not sit one to a cell: cuts what they draw into tiles that do.
// The grid's numbers are 1 + an index into `tiles`.
bool import_mosaic(importer *self, const cell_grid *grid, const GPtrArray *tiles, const layer_look *look,
                   GError **error);

#endif
