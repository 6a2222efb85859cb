#include "scene/pack/tileset.h"

#include <string.h>

enum { MOST_PIECES = 1 << 16, MOST_WORDS = CYCLE_LONG * 16 * 16, ORIENTATIONS = 8, MIRRORINGS = 4 };

typedef struct {
    tileset *result;
    const scene_layer *layer;
    const color_rule *rule;
    bool may_turn;
    uint16_t *picture;  // the cell being cut, step after step
} cutter;

// Orientations count in the order of an entry's FLIP_H, FLIP_V and TURN bits.
static uint16_t orientation_flags(uint32_t orientation) {
    return (uint16_t)(orientation << WF16_ENTRY_FLIP_H_SHIFT);
}

// What must be stored so that an entry with these flags shows `shown`.
static void unorient(const uint16_t *shown, uint16_t *stored, uint32_t size, uint32_t steps, uint16_t flags) {
    const uint32_t mirror_x = WF16_GET(flags, WF16_ENTRY_FLIP_H) * (size - 1);
    const uint32_t mirror_y = WF16_GET(flags, WF16_ENTRY_FLIP_V) * (size - 1);
    const uint32_t across = WF16_GET(flags, WF16_ENTRY_TURN) != 0 ? size : 1;
    const uint32_t down = size / across;
    for (uint32_t step = 0; step < steps; step++, stored += size * size) {
        for (uint32_t y = 0; y < size; y++) {
            for (uint32_t x = 0; x < size; x++) {
                stored[(y ^ mirror_y) * down + (x ^ mirror_x) * across] = *shown++;
            }
        }
    }
}

static bool repeats(const uint16_t *words, size_t count, size_t period) {
    return memcmp(words, words + period, (count - period) * sizeof *words) == 0;
}

static tile_use find_or_add(const cutter *self, const uint16_t *words, uint32_t steps) {
    tileset *set = self->result;
    const size_t area = (size_t)set->size * set->size;
    if (repeats(words, steps * area, area)) {
        steps = 1;
    }
    if (steps == 1 && words[0] == COLOR_EMPTY && repeats(words, area, 1)) {
        set->has_empty = true;
        return (tile_use){0};
    }
    uint16_t stored[MOST_WORDS];
    g_autoptr(GBytes) key = g_bytes_new_static(stored, steps * area * sizeof *stored);
    for (uint32_t orientation = 0; orientation < (self->may_turn ? ORIENTATIONS : MIRRORINGS);
         orientation++) {
        unorient(words, stored, set->size, steps, orientation_flags(orientation));
        const uint32_t piece = GPOINTER_TO_UINT(g_hash_table_lookup(set->piece_of_words, key));
        if (piece != 0) {
            return (tile_use){piece, orientation_flags(orientation)};
        }
    }
    GBytes *kept = g_bytes_new(words, steps * area * sizeof *words);
    const tile_piece added = {.words = g_bytes_get_data(kept, NULL), .steps = steps};
    g_array_append_val(set->pieces, added);
    g_hash_table_insert(set->piece_of_words, kept, GUINT_TO_POINTER(set->pieces->len));
    return (tile_use){set->pieces->len, 0};
}

static bool has_priority(const scene_style *style, const scene_picture *picture) {
    bool listed = style->lifted == NULL;
    for (guint i = 0; !listed && i < style->lifted->len; i++) {
        listed = g_array_index(style->lifted, uint32_t, i) == picture->number;
    }
    return listed && style->priority != WF16_PRIORITY_ALL;
}

static void add_block(const cutter *self, uint32_t cell) {
    tileset *set = self->result;
    const scene_picture *first = scene_layer_picture(self->layer, (cell & ~SCENE_FLIPS) - 1);
    const uint32_t steps = cycle_steps(&set->cycle, first) > 1 ? set->cycle.steps : 1;
    const size_t width = first->width;
    const size_t area = width * first->height;
    for (uint32_t step = 0; step < steps; step++) {
        picture_read(cycle_picture(&set->cycle, first, step), cell, self->rule, &self->picture[step * area],
                     width);
    }
    const uint16_t priority = WF16_PUT(has_priority(&self->layer->style, first), WF16_ENTRY_PRIORITY);
    for (size_t i = 0; i < (size_t)set->across * set->down; i++) {
        const uint16_t *corner = &self->picture[(i / set->across * width + i % set->across) * set->size];
        uint16_t words[MOST_WORDS];
        for (size_t row = 0; row < (size_t)steps * set->size; row++) {
            memcpy(&words[row * set->size], &corner[row / set->size * area + row % set->size * width],
                   set->size * sizeof *words);
        }
        tile_use use = find_or_add(self, words, steps);
        use.flags |= use.piece != 0 ? priority : 0;
        g_array_append_val(set->uses, use);
    }
}

static cycle_plan choose_cycle(scene *source, const scene_layer *layer) {
    g_autofree bool *used = g_new0(bool, layer->pictures->len + 1);
    for (size_t i = 0; i < (size_t)layer->columns * layer->rows; i++) {
        used[layer->cells[i] & ~SCENE_FLIPS] = true;
    }
    return cycle_choose(source, layer, used + 1);
}

// Hashes a word at a time, which tiles always allow.
static guint hash_words(const void *key) {
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data((GBytes *)key, &size);
    uint64_t hash = 0;
    for (size_t i = 0; i < size; i += sizeof hash) {
        uint64_t part = 0;
        memcpy(&part, &bytes[i], sizeof part);
        hash = (hash ^ hash >> 29 ^ part) * UINT64_C(0x9E3779B97F4A7C15);
    }
    return (guint)(hash >> 32);
}

tileset *tileset_cut(scene *source, const scene_layer *layer, const color_rule *rule, uint32_t size,
                     bool may_turn) {
    g_autoptr(tileset) set = g_new(tileset, 1);
    *set = (tileset){
        .size = size,
        .across = layer->tile_width / size,
        .down = layer->tile_height / size,
        .cycle = choose_cycle(source, layer),
        .pieces = g_array_new(FALSE, FALSE, sizeof(tile_piece)),
        .uses = g_array_new(FALSE, TRUE, sizeof(tile_use)),
        .block_of_cell = g_new0(uint32_t, ((size_t)layer->pictures->len + 1) * ORIENTATIONS),
        .piece_of_words =
            g_hash_table_new_full(hash_words, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
    };
    g_array_set_size(set->uses, set->across * set->down);
    g_autofree uint16_t *picture =
        g_new(uint16_t, (size_t)set->cycle.steps * layer->tile_width * layer->tile_height);
    const cutter work = {set, layer, rule, may_turn, picture};
    uint32_t blocks = 1;
    for (size_t i = 0; i < (size_t)layer->columns * layer->rows; i++) {
        const uint32_t kind = tileset_cell_kind(layer->cells[i]);
        set->has_empty |= kind == 0;
        if (kind != 0 && set->block_of_cell[kind] == 0) {
            set->block_of_cell[kind] = blocks++;
            add_block(&work, layer->cells[i]);
        }
        if (set->pieces->len > MOST_PIECES) {
            return NULL;
        }
    }
    return g_steal_pointer(&set);
}

void tileset_free(tileset *self) {
    g_array_unref(self->pieces);
    g_array_unref(self->uses);
    g_hash_table_unref(self->piece_of_words);
    g_free(self->block_of_cell);
    g_free(self);
}
