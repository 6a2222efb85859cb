#include "scene/pack/clut.h"

#include <string.h>

static uint32_t window_first(clut_window window) {
    return window.offset + (window.solid ? 0 : 1);
}

static uint32_t window_end(clut_window window) {
    return window.offset + (1U << format_bits(window.format));
}

// Marks the listed colours that the window holds, and returns how many it lacks.
static uint32_t match(const clut *self, clut_window window, const color_set *set, bool *held) {
    const uint32_t count = MIN(set->count, CLUT_ENTRIES);
    uint32_t lacking = count;
    memset(held, 0, count * sizeof *held);
    for (uint32_t entry = window_first(window); entry < window_end(window); entry++) {
        if (!self->taken[entry]) {
            continue;
        }
        uint32_t low = 0;
        for (uint32_t span = count; span > 1; span -= span / 2) {
            low += set->words[low + span / 2] <= self->words[entry] ? span / 2 : 0;
        }
        if (count > 0 && set->words[low] == self->words[entry] && !held[low]) {
            held[low] = true;
            lacking--;
        }
    }
    return lacking;
}

int32_t clut_cost(const clut *self, clut_window window, const color_set *set) {
    if (set->count > window_end(window) - window_first(window) || (window.solid && set->has_empty)) {
        return -1;
    }
    uint32_t room = 0;
    for (uint32_t entry = window_first(window); entry < window_end(window) && !self->closed; entry++) {
        room += !self->taken[entry];
    }
    bool held[CLUT_ENTRIES];
    const uint32_t lacking = match(self, window, set, held);
    return lacking <= room ? (int32_t)lacking : -1;
}

int32_t clut_find(const clut *self, clut_window *window, uint32_t places, const color_set *set) {
    const uint32_t bits = format_bits(window->format);
    clut_window candidate = *window;
    int32_t best = -1;
    for (uint32_t place = 0; place < MIN(places, (uint32_t)CLUT_ENTRIES >> bits) && best != 0; place++) {
        candidate.offset = place << bits;
        const int32_t cost = clut_cost(self, candidate, set);
        if (cost >= 0 && (best < 0 || cost < best)) {
            best = cost;
            *window = candidate;
        }
    }
    return best;
}

void clut_take(clut *self, clut_window window, const color_set *set) {
    bool held[CLUT_ENTRIES];
    match(self, window, set, held);
    uint32_t entry = window_first(window);
    for (uint32_t i = 0; i < MIN(set->count, CLUT_ENTRIES); i++) {
        if (held[i]) {
            continue;
        }
        while (self->taken[entry]) {
            entry++;
        }
        self->taken[entry] = true;
        self->words[entry] = set->words[i];
    }
}

void clut_texels(const clut *self, clut_window window, uint8_t *texel_of) {
    for (uint32_t entry = window_end(window); entry-- > window_first(window);) {
        if (self->taken[entry]) {
            texel_of[self->words[entry]] = (uint8_t)(entry - window.offset);
        }
    }
    texel_of[COLOR_EMPTY] = 0;
}

int32_t clut_missing(const clut *self, const color_set *set) {
    bool held[CLUT_ENTRIES];
    match(self, (clut_window){.format = WF16_FORMAT_8BPP, .solid = true}, set, held);
    for (uint32_t i = 0; i < MIN(set->count, CLUT_ENTRIES); i++) {
        if (!held[i]) {
            return set->words[i];
        }
    }
    return -1;
}
