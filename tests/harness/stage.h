// Stimuli built register by register, and what a co-simulation of one shows.
#ifndef WF16_TESTS_STAGE_H
#define WF16_TESTS_STAGE_H

#include "engine/cosim.h"
#include "support/suite.h"
#include "wf16_regs.h"

#define GLOBAL(name) (WF16_GLOBAL_BASE + WF16_GLOBAL_##name)
#define CONTROL(name) (WF16_CONTROL_BASE + WF16_CONTROL_##name)
#define LAYER(slot, name) (WF16_LAYER_BASE + (uint32_t)(slot)*WF16_LAYER_SPAN + WF16_LAYER_##name)

#define AT_START ((bus_access){.timing = ACCESS_BEFORE_FRAME})
#define BEFORE_FRAME(f) ((bus_access){.timing = ACCESS_BEFORE_FRAME, .frame = (uint32_t)(f)})
#define BEFORE_ROW(r) ((bus_access){.timing = ACCESS_BEFORE_ROW, .row = (uint16_t)(r)})
#define AT_CLOCK(r, c) ((bus_access){.timing = ACCESS_AT_CLOCK, .row = (uint16_t)(r), .clock = (int16_t)(c)})

enum { ART = 0x10000, ART_BYTES = 0x60000 };

// The memories hold ART_BYTES of noise without zeros from ART, and CLUT 0 holds different opaque colours.
// The run ends after `rows` rows, or is a whole frame for 0.
stimulus *stage_new(board_kind board, uint32_t rows);

void stage_set(stimulus *self, bus_access when, uint32_t offset, uint32_t value);
void stage_read(stimulus *self, bus_access when, uint32_t address, uint32_t bytes);
void stage_write(stimulus *self, bus_access when, uint32_t address, uint8_t value);

// A wrapped bitmap of 640 by 256 texels. `flags` are added to its CTRL.
void stage_bitmap(stimulus *self, int slot, uint32_t pointer, uint32_t format, uint32_t flags);
// A wrapped 64 by 64 map of 4 bpp tiles.
void stage_tiles(stimulus *self, int slot, uint32_t map, uint32_t texels);
void stage_translucent(stimulus *self, int slot);

typedef struct {
    verdict result;
    uint32_t width;  // of the last frame
    uint32_t height;
    uint32_t hash;                          // of every pixel at the pins
    uint32_t first_pixel[WF16_MAX_HEIGHT];  // of each line of the last frame
    uint32_t last_pixel[WF16_MAX_HEIGHT];
} showing;

showing stage_run(const stimulus *self, bool every_clock);

// Runs it, and ends the test with the whole report unless the verdict is the one given.
showing stage_expect(const stimulus *self, fault_kind kind);

// The hash of what the model alone shows.
uint32_t stage_render(const stimulus *self);

#endif
