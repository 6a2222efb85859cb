// A model with its memories, and short ways to set it up and look at what it did.
#ifndef WF16_TESTS_MODEL_RIG_H
#define WF16_TESTS_MODEL_RIG_H

#include <glib.h>

#include "random/dice.h"
#include "support/suite.h"
#include "wf16.h"
#include "wf16_regs.h"

typedef struct {
    wf16_core core;
    uint8_t *sram, *ddr3;
    wf16_memory memory;
    wf16_row rows[WF16_ROW_BUFFERS];
    wf16_requests requests;
    uint32_t frame[WF16_MAX_WIDTH * WF16_MAX_HEIGHT];
    dice dice;
} model_rig;

// Each test gets a fresh k2 in which entry n of CLUT 0 is the colour $n, over a backdrop of $F00.
extern model_rig *rig;
TCase *rig_case(Suite *suite);
void rig_reset(wf16_build build);

enum { BACKDROP = -1 };

#define LAYER(slot, reg) (WF16_LAYER_BASE + (slot)*WF16_LAYER_SPAN + WF16_LAYER_##reg)
#define SPRITE(number, reg) (WF16_SPRITE_BASE + (number)*WF16_SPRITE_SPAN + WF16_SPRITE_##reg)
#define CONTROL(reg) (WF16_CONTROL_BASE + WF16_CONTROL_##reg)
#define CTRL(field, value) WF16_PUT(value, WF16_LAYER_CTRL_##field)
#define TILE(field, value) WF16_PUT(value, WF16_LAYER_TILE_##field)
#define BLEND(field, value) WF16_PUT(value, WF16_LAYER_BLEND_##field)
#define SHAPE(field, value) WF16_PUT(value, WF16_SPRITE_SHAPE_##field)
#define STYLE(field, value) WF16_PUT(value, WF16_SPRITE_STYLE_##field)
#define TABLE_OF(slot) (WF16_REQUESTER_TABLE + 2 * (slot))
#define TEXELS_OF(slot) (WF16_REQUESTER_TEXELS + 2 * (slot))

void set(int offset, int value);
void set_long(int offset, uint32_t value);
int get(int offset);  // which the model must know
void set_layer(int slot, int ctrl, uint32_t texels, int width, int height, int pitch);

uint8_t *byte_at(uint32_t pointer);
void poke(uint32_t pointer, const char *hex);
void poke_word(uint32_t pointer, int word);
void poke_texel(uint32_t pointer, int number, int bits, int value);
void poke_noise(uint32_t pointer, int size);

// Goes to the next start of a row, without drawing those before it, and draws it.
const uint32_t *draw(int row);
// Goes to the next edge of a line, drawing and scanning everything.
void run_to(int line);

// The entry of the rig's CLUT 0 that a pixel shows, or BACKDROP.
int entry_of(uint32_t pixel);
uint32_t widen(int color);

void check_entries(const uint32_t *pixels, const int *expected, size_t count, int line);
void check_stream(int requester, const uint32_t *expected, size_t count, int line);
#define COUNT_OF(type, ...) (sizeof((const type[]){__VA_ARGS__}) / sizeof(type))
#define assert_entries(pixels, ...) \
    check_entries(pixels, (const int[]){__VA_ARGS__}, COUNT_OF(int, __VA_ARGS__), __LINE__)
#define assert_stream(requester, ...) \
    check_stream(requester, (const uint32_t[]){__VA_ARGS__}, COUNT_OF(uint32_t, __VA_ARGS__), __LINE__)
uint32_t requests_of(int requester);

// The largest difference in any channel.
int color_distance(uint32_t a, uint32_t b);

// Check writes to a pipe for each assertion that passes, which is too slow for millions.
#define assert_quietly(condition, ...) \
    do {                               \
        if (!(condition)) {            \
            ck_abort_msg(__VA_ARGS__); \
        }                              \
    } while (0)

#endif
