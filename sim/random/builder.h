// A scene while it is being generated.
#ifndef WF16_RANDOM_BUILDER_H
#define WF16_RANDOM_BUILDER_H

#include "random/dice.h"
#include "stimulus/stimulus.h"
#include "wf16.h"
#include "wf16_regs.h"

enum { SPRITE_GROUPS = 4, GROUP_SPRITES = 64, ART_PAGE = 1024 };

// What a layer block or a sprite holds, by offset / 2.
typedef struct {
    uint16_t words[WF16_LAYER_SPAN / 2];
} register_block;

#define BLOCK_WORD(block, reg) ((block)->words[(reg) / 2])
#define BLOCK_PUT(block, reg, field, value) (BLOCK_WORD(block, reg) |= WF16_PUT(value, reg##_##field))
#define BLOCK_GET(block, reg, field) ((int)WF16_GET(BLOCK_WORD(block, reg), reg##_##field))

// What a page of memory is made to look like.
typedef enum { ART_TEXELS, ART_MAP, ART_RLE, ART_COLUMNS } art_kind;

typedef struct {
    dice dice;
    stimulus *scene;
    int slots;

    // The scene's habits, as percentages.
    int ddr3_share, raw_share, blend_share, clear_share;
    bool deep;        // every slot is in use and translucent all over
    int cluts[2];     // that are loaded; -1 for all
    int busy_column;  // where things cluster, so that they overlap

    // The frame being built. Layers are on only for a band of its rows.
    wf16_mode mode;
    int first_row, band_rows;
    bus_access when;

    uint16_t written[WF16_REGISTER_BYTES / 2];
    GArray *live;       // uint16_t: the offsets of registers that show in the picture
    GHashTable *pages;  // that hold art, keyed by pointer / ART_PAGE + 1
    uint64_t art_seed;
} builder;

static inline int ctrl_offset(int slot) {
    return WF16_LAYER_BASE + slot * WF16_LAYER_SPAN + WF16_LAYER_CTRL;
}

// builder.c
void builder_write(builder *self, int offset, int value);
void builder_write_block(builder *self, int base, const register_block *block, int bytes);
void builder_access(builder *self, uint32_t address, bool write, uint8_t value);
uint32_t builder_pointer(builder *self);
void builder_set_long(register_block *block, int offset, uint32_t value);
int builder_clut(builder *self);
int builder_column(builder *self);
int builder_row(builder *self);

// layers.c
register_block random_layer(builder *self, int type);

// sprites.c
void random_sprites(builder *self, const register_block *layer, int count);

// art.c. Pointers here are as the model's: WF16_IN_DDR3 and an address inside that memory.
uint32_t art_resolve(const stimulus *scene, uint32_t pointer, uint32_t offset);
uint8_t *art_byte(const stimulus *scene, uint32_t pointer);
bool art_has(const builder *self, uint32_t pointer);
bool art_fill(builder *self, uint32_t pointer, art_kind kind);  // returns whether the page was new

// furnish.c. Returns whether most rows look light enough to finish.
bool random_furnish(builder *self);

// traffic.c
void random_raster_list(builder *self);
void random_traffic(builder *self);
void random_flood(builder *self);
void random_memory_traffic(builder *self, const GArray *read_pointers);

#endif
