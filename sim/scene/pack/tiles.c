// Tile layers: palettes, tile numbers, texels and the map.
#include <stdlib.h>

#include "scene/pack/packer.h"
#include "scene/pack/tileset.h"

enum {
    SMALL_TILE = 8,
    LARGE_TILE = 16,
    NARROW_TILES = WF16_ENTRY_TILE_MASK + 1,
    NARROW_PALETTES = WF16_ENTRY_PALETTE_MASK + 1,
    WIDE_TILES = 1 << 16,
    SHEET_PITCH = 256,
    LIFTABLE_TEXELS = 16,
    SCROLL_RANGE = 1 << 16,
};

typedef struct {
    packer *owner;
    slot_plan *plan;
    const scene_style *style;
    uint32_t size;  // of a hardware tile
    uint32_t meta;
    tileset *set;
    color_set colors;  // of the whole layer
    clut palettes;
    clut_window window;  // but for the offset, which is each piece's own
    uint32_t tile_count, first_animated;
    bool wide;
    uint8_t *texels;
    size_t texel_bytes;
} tile_job;

static void tile_job_clear(tile_job *job) {
    g_clear_pointer(&job->set, tileset_free);
    g_clear_pointer(&job->texels, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(tile_job, tile_job_clear)

static bool choose_geometry(tile_job *job, GError **error) {
    const scene_layer *layer = job->plan->layer;
    const uint32_t width = layer->tile_width;
    const uint32_t height = layer->tile_height;
    if (width % SMALL_TILE != 0 || height % SMALL_TILE != 0) {
        return layer_error(
            error, layer,
            "tiles of %ux%u cannot be cut into hardware tiles; make each side a multiple of 8, or "
            "export the layer as an image",
            width, height);
    }
    if ((uint64_t)width * layer->columns > SCROLL_RANGE || (uint64_t)height * layer->rows > SCROLL_RANGE) {
        return layer_error(error, layer,
                           "the map is over %d pixels on a side, which scrolling cannot reach; split it",
                           SCROLL_RANGE);
    }
    for (size_t i = 0; width != height && i < (size_t)layer->columns * layer->rows; i++) {
        if ((layer->cells[i] & SCENE_TURN) != 0) {
            return layer_error(error, layer,
                               "the tile at column %zu, row %zu is turned but not square; only flip it",
                               i % layer->columns, i / layer->columns);
        }
    }
    job->size = width % LARGE_TILE == 0 && height % LARGE_TILE == 0 ? LARGE_TILE : SMALL_TILE;
    if (job->style->meta > WF16_META_NONE) {
        job->meta = (uint32_t)job->style->meta;
        job->size = width >> job->meta;
        if (width != height || (job->size != SMALL_TILE && job->size != LARGE_TILE)) {
            return layer_error(error, layer,
                               "these meta-tiles need square tiles of %u or %u pixels, not %ux%u",
                               SMALL_TILE << job->meta, LARGE_TILE << job->meta, width, height);
        }
    } else if (job->style->meta == SCENE_UNSET && width == height) {
        job->meta = width == 2 * LARGE_TILE ? WF16_META_2X2 : width == 4 * LARGE_TILE ? WF16_META_4X4 : 0;
    }
    return true;
}

static void piece_colors(const tile_job *job, const tile_piece *piece, color_set *set) {
    census_add(&job->owner->census, piece->words, tileset_piece_words(job->set, piece));
    census_finish(&job->owner->census, set);
}

// Colours that priority tiles lift go in first, since only texels 1 to 15 can be chosen one by one.
static bool fit_one_palette(tile_job *job) {
    if (clut_cost(&job->palettes, job->window, &job->colors) < 0) {
        return false;
    }
    if (job->style->lift != NULL) {
        color_set lift;
        census_add(&job->owner->census, &g_array_index(job->style->lift, uint16_t, 0), job->style->lift->len);
        census_finish(&job->owner->census, &lift);
        clut lifted = job->palettes;
        if (clut_cost(&lifted, job->window, &lift) >= 0) {
            clut_take(&lifted, job->window, &lift);
        }
        if (clut_cost(&lifted, job->window, &job->colors) >= 0) {
            job->palettes = lifted;
        }
    }
    clut_take(&job->palettes, job->window, &job->colors);
    for (guint i = 0; i < job->set->pieces->len; i++) {
        tileset_piece(job->set, i)->offset = 0;
    }
    return true;
}

static int compare_falling(const void *first, const void *second) {
    const uint32_t a = *(const uint32_t *)first;
    const uint32_t b = *(const uint32_t *)second;
    return (a < b) - (a > b);
}

// Gives each piece, the most colourful first, the palette that it adds least to.
static bool fit_many_palettes(tile_job *job) {
    enum { INDEX_BITS = 16 };
    const guint count = job->set->pieces->len;
    g_autofree uint32_t *order = g_new(uint32_t, count + 1);
    color_set set;
    for (guint i = 0; i < count; i++) {
        piece_colors(job, tileset_piece(job->set, i), &set);
        if (set.count > 1U << format_bits(job->window.format)) {
            return false;
        }
        order[i] = set.count << INDEX_BITS | (UINT16_MAX - i);
    }
    qsort(order, count, sizeof *order, compare_falling);
    clut palettes = job->palettes;
    for (guint i = 0; i < count; i++) {
        tile_piece *piece = tileset_piece(job->set, UINT16_MAX - (order[i] & UINT16_MAX));
        piece_colors(job, piece, &set);
        clut_window window = job->window;
        if (clut_find(&palettes, &window, job->style->wide == 0 ? NARROW_PALETTES : CLUT_ENTRIES, &set) < 0) {
            return false;
        }
        clut_take(&palettes, window, &set);
        piece->offset = window.offset;
    }
    job->palettes = palettes;
    return true;
}

static bool choose_palettes(tile_job *job, GError **error) {
    const scene_layer *layer = job->plan->layer;
    for (guint i = 0; i < job->set->pieces->len; i++) {
        const tile_piece *piece = tileset_piece(job->set, i);
        census_add(&job->owner->census, piece->words, tileset_piece_words(job->set, piece));
    }
    census_finish(&job->owner->census, &job->colors);
    job->colors.has_empty |= job->set->has_empty;
    job->palettes = layer_clut(job->owner, job->plan);
    const bool may_be_solid = !job->colors.has_empty && job->style->priority == WF16_PRIORITY_ALL;
    const bool may_offset =
        !job->style->depth && job->style->lift == NULL && job->colors.count <= CLUT_ENTRIES;
    for (uint32_t format = first_format(layer); format <= last_format(layer); format++) {
        for (uint32_t many = 0; many <= (may_offset && format < WF16_FORMAT_8BPP); many++) {
            for (uint32_t solid = 0; solid <= may_be_solid; solid++) {
                job->window = (clut_window){.format = format, .solid = solid != 0};
                if (many != 0 ? fit_many_palettes(job) : fit_one_palette(job)) {
                    return true;
                }
            }
        }
    }
    return colors_error(job->owner, job->plan, layer->place, &job->colors, error);
}

static bool too_many_tiles(const tile_job *job, GError **error) {
    return layer_error(
        error, job->plan->layer,
        "it has over %d different tiles of %ux%u, which a map cannot name; make it a bitmap, or "
        "split it over two layers",
        WIDE_TILES, job->size, job->size);
}

// Still tiles come first, and then the animated ones in aligned cycles.
static bool number_tiles(tile_job *job, GError **error) {
    const tileset *set = job->set;
    uint32_t next = set->has_empty || job->style->header ? 1 : 0;
    uint32_t highest_offset = 0;
    for (uint32_t animated = 0; animated <= 1; animated++) {
        job->tile_count = next;
        next = job->first_animated =
            animated != 0 ? (next + set->cycle.steps - 1) / set->cycle.steps * set->cycle.steps : next;
        for (guint i = 0; i < set->pieces->len; i++) {
            tile_piece *piece = tileset_piece(set, i);
            if ((piece->steps > 1) == animated) {
                piece->number = next;
                job->tile_count = next += piece->steps;
                highest_offset = MAX(highest_offset, piece->offset);
            }
        }
    }
    const uint32_t palettes = (highest_offset >> format_bits(job->window.format)) + 1;
    job->wide = job->style->wide == 1 || job->tile_count > NARROW_TILES || palettes > NARROW_PALETTES;
    if (job->wide && job->style->wide == 0) {
        return layer_error(error, job->plan->layer,
                           "it has %u tiles, and 16-bit entries name %d; leave out \"entry\"",
                           job->tile_count, NARROW_TILES);
    }
    return job->tile_count <= WIDE_TILES || too_many_tiles(job, error);
}

static size_t row_address(const tile_job *job, size_t tile, size_t row) {
    const size_t row_bytes = job->size * format_bits(job->window.format) / 8;
    const size_t across = tile * row_bytes;
    return job->style->sheet ? (across / SHEET_PITCH * job->size + row) * SHEET_PITCH + across % SHEET_PITCH
                             : (tile * job->size + row) * row_bytes;
}

static void write_texels(tile_job *job) {
    const uint32_t bits = format_bits(job->window.format);
    job->texel_bytes = row_address(job, job->tile_count - 1, job->size - 1) + job->size * bits / 8;
    job->texels = g_malloc0(job->texel_bytes);
    uint32_t offset = UINT32_MAX;
    for (guint i = 0; i < job->set->pieces->len; i++) {
        const tile_piece *piece = tileset_piece(job->set, i);
        if (piece->offset != offset) {
            job->window.offset = offset = piece->offset;
            clut_texels(&job->palettes, job->window, job->owner->texel_of);
        }
        for (size_t row = 0; row < (size_t)piece->steps * job->size; row++) {
            texels_pack(&job->texels[row_address(job, piece->number + row / job->size, row % job->size)],
                        &piece->words[row * job->size], job->size, bits, job->owner->texel_of);
        }
    }
    if (job->style->header) {
        put_word(job->texels, WF16_PUT(job->window.format, WF16_HEADER_FORMAT) |
                                  WF16_PUT(job->size == LARGE_TILE, WF16_HEADER_LARGE) |
                                  WF16_PUT(job->style->sheet, WF16_HEADER_SHEET));
    }
}

static bool build_tiles(tile_job *job, memory_choice memory, GError **error) {
    tile_job_clear(job);
    job->set =
        tileset_cut(job->owner->source, job->plan->layer, &job->plan->rule, job->size, memory != MEMORY_DDR3);
    if (job->set == NULL) {
        return too_many_tiles(job, error);
    }
    if (!choose_palettes(job, error) || !number_tiles(job, error)) {
        return false;
    }
    write_texels(job);
    return true;
}

// The hardware cannot turn tiles in DDR3, so those that end up there are built again with turned copies.
static bool store_tiles(tile_job *job, GError **error) {
    layout_request request = texels_request(job->plan, "the tiles");
    if (!build_tiles(job, request.memory, error)) {
        return false;
    }
    if (request.memory == MEMORY_AUTO) {
        request.memory = layout_choose_for(&job->owner->memory, MEMORY_AUTO, job->texels, job->texel_bytes);
        if (request.memory == MEMORY_DDR3 && !build_tiles(job, MEMORY_DDR3, error)) {
            return false;
        }
    }
    uint32_t pointer = 0;
    const bool stored =
        layout_store(&job->owner->memory, request, job->texels, job->texel_bytes, &pointer, error);
    put_pair(job->plan->registers, WF16_LAYER_TEXELS_LO, pointer);
    return stored;
}

static size_t entry_bytes(const tile_job *job) {
    return job->wide ? 4 : 2;
}

// The entries of every block in turn, which are also the meta-tiles.
static void write_blocks(const tile_job *job, uint8_t *bytes) {
    for (guint i = 0; i < job->set->uses->len; i++, bytes += entry_bytes(job)) {
        const tile_use use = g_array_index(job->set->uses, tile_use, i);
        const tile_piece piece = use.piece != 0 ? *tileset_piece(job->set, use.piece - 1) : (tile_piece){0};
        if (job->wide) {
            put_word(bytes, piece.number);
            put_word(bytes + 2, use.flags | WF16_PUT(piece.offset, WF16_WIDE_ENTRY_OFFSET));
        } else {
            put_word(bytes,
                     piece.number | use.flags |
                         WF16_PUT(piece.offset >> format_bits(job->window.format), WF16_ENTRY_PALETTE));
        }
    }
}

static void write_map(const tile_job *job, const uint8_t *blocks, uint8_t *map) {
    const scene_layer *layer = job->plan->layer;
    const tileset *set = job->set;
    const size_t run = set->across * entry_bytes(job);
    for (size_t row = 0; row < layer->rows; row++) {
        const uint32_t *cells = &layer->cells[row * layer->columns];
        for (size_t part = 0; part < (job->meta != WF16_META_NONE ? 1 : set->down); part++) {
            for (size_t column = 0; column < layer->columns; column++) {
                const uint32_t block = set->block_of_cell[tileset_cell_kind(cells[column])];
                if (job->meta != WF16_META_NONE) {
                    put_word(map, block);
                    map += 2;
                    continue;
                }
                for (size_t i = 0; i < run; i++) {
                    *map++ = blocks[((size_t)block * set->down + part) * run + i];
                }
            }
        }
    }
}

static bool store_map(tile_job *job, GError **error) {
    const scene_layer *layer = job->plan->layer;
    const tileset *set = job->set;
    if (set->uses->len / (set->across * set->down) > WIDE_TILES) {
        job->meta = WF16_META_NONE;
    }
    const bool meta = job->meta != WF16_META_NONE;
    const uint32_t columns = layer->columns * (meta ? 1 : set->across);
    const uint32_t rows = layer->rows * (meta ? 1 : set->down);
    const size_t pitch = columns * (meta ? 2 : entry_bytes(job));
    const size_t map_bytes = pitch * rows;
    const size_t block_bytes = set->uses->len * entry_bytes(job);
    g_autofree uint8_t *bytes = g_malloc(map_bytes + block_bytes);
    write_blocks(job, bytes + map_bytes);
    write_map(job, bytes + map_bytes, bytes);
    uint32_t pointer = 0;
    if (!layout_store(&job->owner->memory, table_request(job->plan, "the map"), bytes,
                      map_bytes + (meta ? block_bytes : 0), &pointer, error)) {
        return false;
    }
    uint16_t *registers = job->plan->registers;
    put_pair(registers, WF16_LAYER_TABLE_LO, pointer);
    put_pair(registers, WF16_LAYER_META_LO, meta ? (uint32_t)((pointer & ~WF16_IN_DDR3) + map_bytes) : 0);
    REGISTER(registers, WF16_LAYER_WIDTH) = (uint16_t)columns;
    REGISTER(registers, WF16_LAYER_HEIGHT) = (uint16_t)rows;
    REGISTER(registers, WF16_LAYER_PITCH) = (uint16_t)pitch;
    return true;
}

static bool set_lift(const tile_job *job, GError **error) {
    const GArray *lift = job->style->lift;
    uint32_t mask = lift == NULL && job->style->priority != WF16_PRIORITY_ALL ? UINT16_MAX : 0;
    for (guint i = 0; lift != NULL && i < lift->len; i++) {
        const uint16_t word = g_array_index(lift, uint16_t, i);
        bool in_art = false;
        for (uint32_t j = 0; j < job->colors.count; j++) {
            in_art |= job->colors.words[j] == word;
        }
        if (!in_art || job->owner->texel_of[word] >= LIFTABLE_TEXELS) {
            return layer_error(error, job->plan->layer, "the colour %s cannot be lifted: %s",
                               color_name(word).text,
                               in_art ? "only palette entries 1 to 15 can be chosen" : "no tile has it");
        }
        mask |= 1U << job->owner->texel_of[word];
    }
    REGISTER(job->plan->registers, WF16_LAYER_LIFT) = (uint16_t)mask;
    return true;
}

bool pack_tiles(packer *self, slot_plan *plan, GError **error) {
    const scene_layer *layer = plan->layer;
    g_auto(tile_job) job = {.owner = self, .plan = plan, .style = &layer->style};
    if (!choose_geometry(&job, error) || !choose_rule(plan, error) || !store_tiles(&job, error) ||
        !store_map(&job, error) || !set_lift(&job, error)) {
        return false;
    }
    use_colors(self, plan, &job.palettes, job.window, job.colors.soft);
    plan->width = layer->columns * layer->tile_width;
    plan->height = layer->rows * layer->tile_height;
    REGISTER(plan->registers, WF16_LAYER_TILE) =
        WF16_PUT(job.size == LARGE_TILE, WF16_LAYER_TILE_LARGE) | WF16_PUT(job.wide, WF16_LAYER_TILE_WIDE) |
        WF16_PUT(job.set->has_empty, WF16_LAYER_TILE_SKIP_ZERO) |
        WF16_PUT(job.style->header, WF16_LAYER_TILE_HEADER) |
        WF16_PUT(job.style->sheet, WF16_LAYER_TILE_SHEET) | WF16_PUT(job.meta, WF16_LAYER_TILE_META) |
        WF16_PUT(job.style->priority, WF16_LAYER_TILE_PRIORITY);
    if (job.tile_count > job.first_animated) {
        REGISTER(plan->registers, WF16_LAYER_ANIMATE) =
            WF16_PUT(job.set->cycle.hold - 1, WF16_LAYER_ANIMATE_DELAY) |
            WF16_PUT(cycle_field(job.set->cycle.steps), WF16_LAYER_ANIMATE_CYCLE);
        REGISTER(plan->registers, WF16_LAYER_ANIMATE_FIRST) = (uint16_t)job.first_animated;
    }
    return true;
}
