// Scenes written into a scratch folder, what the model shows of them, and a plain painter to compare with.
#ifndef WF16_TESTS_STUDIO_H
#define WF16_TESTS_STUDIO_H

#include "image/image.h"
#include "scene/load.h"
#include "support/suite.h"
#include "wf16_regs.h"

#define LAYER(slot, name) (WF16_LAYER_BASE + (uint32_t)(slot)*WF16_LAYER_SPAN + WF16_LAYER_##name)
#define SPRITE(number, name) (WF16_SPRITE_BASE + (uint32_t)(number)*WF16_SPRITE_SPAN + WF16_SPRITE_##name)
#define LAYER_FIELD(board, slot, name, part) \
    WF16_GET(last_written(board, LAYER(slot, name)), WF16_LAYER_##name##_##part)
#define SPRITE_FIELD(board, n, name, part) \
    WF16_GET(last_written(board, SPRITE(n, name)), WF16_SPRITE_##name##_##part)

// A case whose tests each have a scratch folder. What these functions return lasts until the test ends.
TCase *studio_case(Suite *suite, const char *name);

const char *studio_path(const char *name);
void save_bytes(const char *name, const void *bytes, size_t size);
image *save_art(const char *name, image *art);

image *blank(uint32_t width, uint32_t height);

// Noise in exactly `colors` colours after rounding, if there is room, with some clear pixels if `holes`.
image *noise(uint32_t width, uint32_t height, uint32_t colors, bool holes, uint32_t seed);

// Bit 0 of `flip` mirrors left to right and bit 1 top to bottom. The turns follow, clockwise.
image *oriented(const image *art, uint32_t flip, uint32_t quarter_turns);
image *cropped(const image *art, uint32_t x, uint32_t y, uint32_t width, uint32_t height);
image *zoomed(const image *art, uint32_t width, uint32_t height);
void paste(image *onto, const image *art, int x, int y);

// A black 640x480 screen, and rounded art painted over it.
image *screen(void);
void paint(image *onto, const image *art, int x, int y, double opacity);

// These write the text as scene.yaml. A scene that is refused ends the test.
stimulus *load(const char *format, ...) G_GNUC_PRINTF(1, 2);
stimulus *load_file(const char *path, const scene_options *options);

// The message for a scene that must be refused, from its line number on.
const char *refusal(const char *text);
void expect_refusal(const char *text, const char *pattern);

// The last frame, from the model.
image *render(const stimulus *board);
void expect_picture(const stimulus *board, const image *expected, int tolerance);

// Co-simulates, and ends the test unless it passes.
void expect_pass(const stimulus *board);

uint16_t last_written(const stimulus *board, uint32_t offset);
uint32_t last_pair(const stimulus *board, uint32_t offset);

#endif
