// A scene as its author means it: pictures, grids and positions, with no palettes or addresses yet.
#ifndef WF16_SCENE_SCENE_H
#define WF16_SCENE_SCENE_H

#include "image/image.h"
#include "scene/load.h"

// A cell of a tile grid is 0 for none, or 1 + an index into the layer's pictures, with these flags. The
// picture's rows and columns are exchanged first, and then it is mirrored, as in Tiled.
#define SCENE_FLIP_H 0x80000000U
#define SCENE_FLIP_V 0x40000000U
#define SCENE_TURN 0x20000000U
#define SCENE_FLIPS (SCENE_FLIP_H | SCENE_FLIP_V | SCENE_TURN)

enum { SCENE_UNSET = -1, SCENE_GROUP_SPRITES = 64 };

// A rectangle that lies inside an image. An animation is a run of pictures of one size.
typedef struct {
    const image *source;
    uint32_t x, y, width, height;
    uint32_t number;      // what the user calls a tile: its ID in its tileset
    uint32_t steps;       // in the first picture of an animation, the length of the run; otherwise 0
    double milliseconds;  // for which this step of an animation shows
} scene_picture;

// All that can change from frame to frame about a layer, a sprite or the mouse pointer.
typedef struct {
    uint32_t frame;        // of a key
    double x, y;           // a layer's scroll, a sprite's top left corner, or the pointer's hot spot
    double width, height;  // of a sprite on screen, after turning; 0 for its picture's own
    double transparency;   // 0 (opaque) to 15, which is 15 * (1 - opacity)
    double clip[4];        // of a layer: x, y, width, height
    double horizon;        // of a column layer
    uint32_t picture;      // index into the layer's pictures or column tables
    uint32_t flips;        // of a sprite
    uint32_t z;            // of a sprite
    bool hidden;
} scene_pose;

typedef struct {
    scene_pose start;
    GArray *keys;  // scene_pose by rising frame, or NULL
    bool loop;     // the keys start again in the frame after the last
    double velocity_x, velocity_y;
    uint32_t cycle;  // if not 0, this many pictures from the pose's take turns,
    uint32_t hold;   // for this many frames each
} scene_motion;

// Some bits of the register at `offset`.
typedef struct {
    uint16_t offset;
    uint16_t mask;
    uint16_t value;
} scene_setting;

typedef struct {
    uint16_t from, to;  // CLUT words
} scene_recolor;

typedef struct {
    input_place place;
    scene_motion motion;
    bool cutout;
    GArray *recolors;  // scene_recolor, or NULL
    GArray *settings;  // scene_setting within the sprite, or NULL
} scene_sprite;

// What only a scene file can ask of a layer. scene_add_layer() leaves every choice to the packer.
typedef struct {
    memory_choice memory;
    memory_choice table_memory;
    int32_t format;  // WF16_FORMAT_*
    int32_t clut;
    int32_t meta;       // WF16_META_*
    int32_t wide;       // 1 for 32-bit map entries
    uint32_t blend;     // WF16_BLEND_*
    uint32_t level;     // of the threshold mode
    uint32_t priority;  // WF16_PRIORITY_*
    uint32_t start;     // of a column layer
    bool wrap, lowres, depth, clipped, header, sheet;
    bool hard_edges;     // whatever is not clear in the art is opaque
    bool whole_images;   // sprites state no empty extents
    GArray *palette;     // uint16_t CLUT words from entry 0, or NULL
    GArray *lift;        // uint16_t colours that priority tiles lift, or NULL for all
    GArray *lifted;      // uint32_t numbers of the priority tiles, or NULL for all
    GArray *settings;    // scene_setting within the slot, or NULL
    GBytes *raw_texels;  // ready-packed data, used in place of pictures
    GBytes *raw_table;
    GBytes *raw_meta;
} scene_style;

// In the order of the hardware's layer types.
typedef enum {
    SCENE_NONE,
    SCENE_BITMAP,
    SCENE_TILES,
    SCENE_SPRITES,
    SCENE_RLE,
    SCENE_COLUMNS
} scene_layer_type;

typedef struct {
    scene_layer_type type;
    char *name;  // or NULL
    input_place place;
    GArray *pictures;     // scene_picture; a bitmap shows the first
    scene_motion motion;  // an offset to the right is a negative `start.x`
    double parallax_x;    // how far the layer moves for each pixel of the command line's scroll
    double parallax_y;

    uint32_t columns, rows;            // of a tile grid; the entries and the number of column tables
    uint32_t tile_width, tile_height;  // the size of each of a grid's pictures
    uint32_t *cells;                   // from g_malloc(), row by row; a column is texture | height << 16

    GArray *sprites;  // scene_sprite, front to back
    scene_style style;
} scene_layer;

typedef struct scene_script scene_script;

typedef struct {
    stimulus *target;   // its `notes` and `inputs` are filled as files are read
    GPtrArray *layers;  // scene_layer *, front to back
    GPtrArray *images;
    GHashTable *image_paths;
    GStringChunk *strings;
    scene_script *script;
    uint64_t pixels;     // so far, of the PNGs that were read and the images that maps made
    uint64_t map_cells;  // so far, in the layers of all maps
} scene;

enum { SCENE_MAX_PIXELS = 1 << 27 };

// Takes over `target`.
scene *scene_new(stimulus *target);
void scene_free(scene *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(scene, scene_free)

// Adds a layer behind the others. The name, which may be NULL, and the place's file name are copied.
scene_layer *scene_add_layer(scene *self, scene_layer_type type, const char *name, input_place place);

// Returns the picture's index in the layer.
uint32_t scene_add_picture(scene_layer *layer, scene_picture picture);

// Adds a sprite behind the layer's others. The result is valid until the next is added.
scene_sprite *scene_add_sprite(scene *self, scene_layer *layer, input_place place);

// Reads a PNG, only once however often it is named, and lists it among the inputs.
const image *scene_read_image(scene *self, const char *path, input_place named_at, GError **error);

// Fails once SCENE_MAX_PIXELS is passed.
bool scene_count_pixels(scene *self, uint64_t pixels, input_place place, GError **error);

// Takes over an image that was made or changed in memory, and returns it.
const image *scene_keep_image(scene *self, image *made);

// Lists a file that was read.
void scene_add_input(scene *self, const char *path);

// Tells the user where the picture differs from what was asked for.
void scene_note(scene *self, input_place place, const char *format, ...) G_GNUC_PRINTF(3, 4);

// Starts again on another board, with only the target's name and path.
void scene_set_board(scene *self, board_kind board);

// Frames a second, as the refresh rate is named.
uint32_t scene_frame_rate(const scene *self);

static inline bool scene_layer_is_raw(const scene_layer *layer) {
    return layer->style.raw_texels != NULL || layer->style.raw_table != NULL;
}

static inline scene_picture scene_whole_image(const image *source) {
    return (scene_picture){.source = source, .width = source->width, .height = source->height};
}

static inline const scene_picture *scene_layer_picture(const scene_layer *layer, uint32_t index) {
    return &g_array_index(layer->pictures, scene_picture, index);
}

#endif
