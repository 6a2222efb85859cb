// From art to CLUT words, and from those to texels.
#ifndef WF16_SCENE_PACK_COLOR_H
#define WF16_SCENE_PACK_COLOR_H

#include "scene/scene.h"
#include "wf16_regs.h"

enum {
    COLOR_WORDS = 1 << 16,
    COLOR_CLEAR = 15,      // as a transparency
    COLOR_EMPTY = 0xF000,  // the one word that stands for every clear pixel
    CLUT_ENTRIES = 256,
};

// How the pixels of some art become words.
typedef struct {
    uint16_t transparency[256];  // by alpha, in place
    bool black_is_empty;
} color_rule;

// `transparency`, from 0 to 15, is multiplied into the art's own.
color_rule color_rule_for(const scene_style *style, double transparency);

static inline uint16_t color_round(rgba pixel) {
    return (uint16_t)((pixel.r + 8) / 17 << 8 | (pixel.g + 8) / 17 << 4 | (pixel.b + 8) / 17);
}

// With its alpha as the transparency, and its colour kept even if that is clear.
static inline uint16_t color_of(rgba pixel) {
    return color_round(pixel) | WF16_PUT(COLOR_CLEAR - (pixel.a + 8) / 17, WF16_COLOR_T);
}

static inline uint16_t color_word(const color_rule *rule, rgba pixel) {
    const uint16_t word = rule->transparency[pixel.a] | color_round(pixel);
    return word >= COLOR_EMPTY || (word == 0 && rule->black_is_empty) ? COLOR_EMPTY : word;
}

uint32_t color_nearest_transparency(double transparency);

// A word as a scene file writes it: "#rgb" or "#rgba".
typedef struct {
    char text[6];
} color_text;

color_text color_name(uint16_t word);

// Writes the picture as `flips` shows it, in rows `stride` words apart.
void picture_read(const scene_picture *picture, uint32_t flips, const color_rule *rule, uint16_t *words,
                  size_t stride);

// Whether some pixel is neither opaque nor clear.
bool picture_is_soft(const scene_picture *picture, const color_rule *rule);

typedef struct {
    uint32_t count;  // without the empty colour; only the first CLUT_ENTRIES are listed
    bool has_empty;
    bool soft;
    uint16_t words[CLUT_ENTRIES];  // rising
} color_set;

// Finds the colours in use. It starts as all zero.
typedef struct {
    uint32_t count;
    bool seen[COLOR_WORDS];
    uint16_t found[COLOR_WORDS];
} color_census;

void census_add(color_census *self, const uint16_t *words, size_t count);

// Also empties the census.
void census_finish(color_census *self, color_set *set);

static inline uint32_t format_bits(uint32_t format) {
    return format >= WF16_FORMAT_4444 ? 16 : 1U << format;
}

// Packs from the start of a byte, leftmost texel highest.
void texels_pack(uint8_t *bytes, const uint16_t *words, size_t count, uint32_t bits, const uint8_t *texel_of);

static inline void put_word(uint8_t *bytes, uint32_t word) {
    bytes[0] = (uint8_t)word;
    bytes[1] = (uint8_t)(word >> 8);
}

#endif
