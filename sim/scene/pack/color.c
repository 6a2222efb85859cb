#include "scene/pack/color.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

uint32_t color_nearest_transparency(double transparency) {
    return COLOR_CLEAR - (uint32_t)lround(COLOR_CLEAR - transparency);
}

color_rule color_rule_for(const scene_style *style, double transparency) {
    color_rule rule = {.black_is_empty = style->depth};
    for (uint32_t alpha = 0; alpha <= UINT8_MAX; alpha++) {
        const bool solid = (style->hard_edges || style->depth) && (alpha + 8) / 17 > 0;
        const double opacity = (solid ? 1 : alpha / 255.0) * (COLOR_CLEAR - transparency);
        rule.transparency[alpha] = WF16_PUT(color_nearest_transparency(COLOR_CLEAR - opacity), WF16_COLOR_T);
    }
    return rule;
}

color_text color_name(uint16_t word) {
    color_text name;
    const uint32_t transparency = WF16_GET(word, WF16_COLOR_T);
    snprintf(name.text, sizeof name.text, "#%03x%x", word & 0xFFFU, ~transparency & 0xFU);
    if (transparency == 0) {
        name.text[4] = '\0';
    }
    return name;
}

void picture_read(const scene_picture *picture, uint32_t flips, const color_rule *rule, uint16_t *words,
                  size_t stride) {
    const bool turn = (flips & SCENE_TURN) != 0;
    const uint32_t width = turn ? picture->height : picture->width;
    const uint32_t height = turn ? picture->width : picture->height;
    ptrdiff_t across = turn ? picture->source->width : 1;
    ptrdiff_t down = turn ? 1 : picture->source->width;
    const rgba *origin = image_at(picture->source, picture->x, picture->y);
    if ((flips & SCENE_FLIP_H) != 0) {
        origin += across * (width - 1);
        across = -across;
    }
    if ((flips & SCENE_FLIP_V) != 0) {
        origin += down * (height - 1);
        down = -down;
    }
    for (uint32_t y = 0; y < height; y++) {
        for (uint32_t x = 0; x < width; x++) {
            words[y * stride + x] = color_word(rule, origin[y * down + x * across]);
        }
    }
}

bool picture_is_soft(const scene_picture *picture, const color_rule *rule) {
    for (uint32_t y = 0; y < picture->height; y++) {
        const rgba *row = image_at(picture->source, picture->x, picture->y + y);
        for (uint32_t x = 0; x < picture->width; x++) {
            const uint16_t transparency = rule->transparency[row[x].a];
            if (transparency != 0 && transparency != COLOR_EMPTY) {
                return true;
            }
        }
    }
    return false;
}

void census_add(color_census *self, const uint16_t *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!self->seen[words[i]]) {
            self->seen[words[i]] = true;
            self->found[self->count++] = words[i];
        }
    }
}

static int compare_words(const void *first, const void *second) {
    return *(const uint16_t *)first - *(const uint16_t *)second;
}

void census_finish(color_census *self, color_set *set) {
    set->count = 0;
    set->has_empty = self->seen[COLOR_EMPTY];
    set->soft = false;
    for (uint32_t i = 0; i < self->count; i++) {
        const uint16_t word = self->found[i];
        self->seen[word] = false;
        if (word == COLOR_EMPTY) {
            continue;
        }
        set->soft |= WF16_GET(word, WF16_COLOR_T) != 0;
        if (set->count < CLUT_ENTRIES) {
            set->words[set->count] = word;
        }
        set->count++;
    }
    self->count = 0;
    qsort(set->words, MIN(set->count, CLUT_ENTRIES), sizeof set->words[0], compare_words);
}

void texels_pack(uint8_t *bytes, const uint16_t *words, size_t count, uint32_t bits,
                 const uint8_t *texel_of) {
    uint32_t byte = 0;
    uint32_t filled = 0;
    for (size_t i = 0; i < count; i++) {
        byte = byte << bits | texel_of[words[i]];
        filled += bits;
        if (filled == 8) {
            *bytes++ = (uint8_t)byte;
            filled = 0;
        }
    }
    if (filled != 0) {
        *bytes = (uint8_t)(byte << (8 - filled));
    }
}
