// Art and maps in the scratch folder, and the comparison of our picture of a map with tmxrasterizer's.
#ifndef WF16_TESTS_WORKBENCH_H
#define WF16_TESTS_WORKBENCH_H

#include "image/image.h"
#include "support/command.h"

// The art: sheet.png is 192x128 with opaque and clear pixels, among them #ff00ff; soft.png is the same size
// with every opacity; small.png is 16x16, tall.png 16x40 and wide.png 100x24.
#define SHEET(attributes, contents) \
    "<tileset firstgid='1' name='sheet' " attributes "><image source='sheet.png'/>" contents "</tileset>"
#define SHEET_16 SHEET("tilewidth='16' tileheight='16'", "")
#define GRID(width, height) \
    "orientation='orthogonal' width='8' height='6' tilewidth='" #width "' tileheight='" #height "'"

// An @ stands for 48 cells in CSV, of tiles 0 to 6 in all eight orientations.
#define LAYER(attributes) "<layer width='8' height='6' " attributes "><data encoding='csv'>@</data></layer>"

// Returns `name`.
const char *workbench_write(const char *name, const char *text);

void workbench_draw_art(void);
const char *workbench_write_map(const char *attributes, const char *contents);

void workbench_run_tiled(const char *arguments);

image *workbench_read(const char *path);

// The picture that `wf16 VERB PATH OPTIONS...` writes.
image *picture_from_wf16(const char *verb, const char *path, const char *options);
image *picture_from_tiled(const char *path, const char *options);

// How far our picture may be from the reference, put over black.
typedef struct {
    int32_t x, y;    // the reference's pixel at our top left corner
    int difference;  // in any channel of any pixel; 0 asks for the reference rounded to 4 bits
} leeway;

// Half a step for rounding a colour to 4 bits, and half a step for rounding its opacity.
enum { BLENDED = 17 };

void assert_same_picture(const image *ours, const image *reference, leeway allowed, const char *what);

#endif
