// Makes a failing scene smaller step by step, keeping each step only if the scene still fails.
#include "random/blocks.h"
#include "random/builder.h"
#include "random/random.h"

enum {
    MAX_TRIALS = 3000,  // a count and not a time, so that the result is the same on every machine
    MAX_ROUNDS = 4,
    MAX_PIECES = 64,
    FEW_ACCESSES = 200,  // up to here, values are simplified bit by bit
    FEW_BLOCKS = 12,     // and memory byte by byte
};

typedef struct {
    stimulus *scene;
    random_test *still_fails;
    void *context;
    uint32_t trials;
    bool shrank;     // in this round
    GArray *blocks;  // uint32_t: pointers to the memory that is not 0
} shrinker;

static bool fails(shrinker *self, const stimulus *candidate) {
    if (self->trials == MAX_TRIALS) {
        return false;
    }
    self->trials++;
    bool failed = self->still_fails(candidate, self->context);
    self->shrank |= failed;
    return failed;
}

// Tries a shallow copy of the scene, with new accesses of its own, and adopts it if it fails.
static bool try_candidate(shrinker *self, stimulus *candidate) {
    bool failed = fails(self, candidate);
    g_array_unref(failed ? self->scene->accesses : candidate->accesses);
    if (failed) {
        *self->scene = *candidate;
    }
    return failed;
}

static bool try_length(shrinker *self, uint32_t frames, uint32_t rows) {
    stimulus candidate = *self->scene;
    candidate.frames = frames;
    candidate.rows = rows;
    candidate.accesses = g_array_new(FALSE, FALSE, sizeof(bus_access));
    for (guint i = 0; i < self->scene->accesses->len; i++) {
        const bus_access *access = &g_array_index(self->scene->accesses, bus_access, i);
        if (access->frame + 1 < frames || (access->frame < frames && (rows == 0 || access->row < rows))) {
            g_array_append_vals(candidate.accesses, access, 1);
        }
    }
    return try_candidate(self, &candidate);
}

// Moves the rows that have accesses up to the top of the frame, so that fewer need to be drawn.
static void lift_rows(shrinker *self) {
    uint16_t top = UINT16_MAX;
    for (guint i = 0; i < self->scene->accesses->len; i++) {
        const bus_access *access = &g_array_index(self->scene->accesses, bus_access, i);
        top = access->timing != ACCESS_BEFORE_FRAME ? MIN(top, access->row) : top;
    }
    if (top == 0 || top == UINT16_MAX) {
        return;
    }
    stimulus candidate = *self->scene;
    candidate.accesses = g_array_copy(self->scene->accesses);
    for (guint i = 0; i < candidate.accesses->len; i++) {
        bus_access *access = &g_array_index(candidate.accesses, bus_access, i);
        access->row = (uint16_t)(access->timing != ACCESS_BEFORE_FRAME ? access->row - top : 0);
    }
    try_candidate(self, &candidate);
}

static void shorten(shrinker *self) {
    stimulus *scene = self->scene;
    lift_rows(self);
    for (uint32_t frames = 1; frames < scene->frames && !try_length(self, frames, 0);) {
        frames++;
    }
    uint32_t fewest = 1;
    for (uint32_t enough = scene->rows != 0 ? scene->rows : WF16_MAX_HEIGHT; fewest < enough;) {
        uint32_t rows = MIN(2 * fewest - 1, (fewest + enough) / 2);
        if (try_length(self, scene->frames, rows)) {
            enough = rows;
        } else {
            fewest = rows + 1;
        }
    }
}

static void try_setting(shrinker *self, void *field, const void *plain, size_t size) {
    g_autofree void *before = g_memdup2(field, size);
    memcpy(field, plain, size);
    if (memcmp(before, plain, size) != 0 && !fails(self, self->scene)) {
        memcpy(field, before, size);
    }
}

#define TRY_PLAIN(field) try_setting(self, &self->scene->field, &plain->field, sizeof plain->field)

static void plain_board(shrinker *self) {
    g_autoptr(stimulus) plain = stimulus_new("", BOARD_JR2);
    TRY_PLAIN(reset_clock);
    TRY_PLAIN(cpu);
    TRY_PLAIN(sram_ns);
    TRY_PLAIN(ddr3_map);
    TRY_PLAIN(clock_phase_ps);
    TRY_PLAIN(seed);
    if (self->scene->ddr3_max_ns >= plain->ddr3_min_ns) {
        TRY_PLAIN(ddr3_min_ns);
    }
    if (self->scene->ddr3_min_ns <= plain->ddr3_max_ns) {
        TRY_PLAIN(ddr3_max_ns);
    }
    TRY_PLAIN(allow_late);
    TRY_PLAIN(allow_overrun);
}

// Tries to do without up to `count` items from `first`. Returns how many items it kept, or 0 if they went.
typedef guint removal(shrinker *self, guint first, guint count);

// Gives up once many pieces have all proved to be needed, as the writes that fill the queue are.
static void remove_in_halves(shrinker *self, GArray *const *items, removal *remove) {
    for (guint count = 1U << g_bit_storage((*items)->len); count > 0; count /= 2) {
        for (guint first = 0; first < (*items)->len;) {
            first += remove(self, first, MIN(count, (*items)->len - first));
        }
        if ((*items)->len > MAX_PIECES * count) {
            return;
        }
    }
}

static guint remove_accesses(shrinker *self, guint first, guint count) {
    count += blocks_is_word_write(self->scene->accesses, first + count - 1);
    stimulus candidate = *self->scene;
    candidate.accesses = g_array_remove_range(g_array_copy(self->scene->accesses), first, count);
    return try_candidate(self, &candidate) ? 0 : count;
}

static uint8_t *block_at(const shrinker *self, guint i) {
    return art_byte(self->scene, g_array_index(self->blocks, uint32_t, i));
}

static guint remove_blocks(shrinker *self, guint first, guint count) {
    g_autofree uint8_t *saved = g_malloc((gsize)count * BLOCK_BYTES);
    for (guint i = 0; i < count; i++) {
        memcpy(saved + (gsize)i * BLOCK_BYTES, block_at(self, first + i), BLOCK_BYTES);
        memset(block_at(self, first + i), 0, BLOCK_BYTES);
    }
    if (fails(self, self->scene)) {
        g_array_remove_range(self->blocks, first, count);
        return 0;
    }
    for (guint i = 0; i < count; i++) {
        memcpy(block_at(self, first + i), saved + (gsize)i * BLOCK_BYTES, BLOCK_BYTES);
    }
    return count;
}

// Moves every access to before the first frame, where it needs no time in the file.
static void untime_accesses(shrinker *self) {
    stimulus candidate = *self->scene;
    candidate.accesses = g_array_copy(self->scene->accesses);
    bool timed = false;
    for (guint i = 0; i < candidate.accesses->len; i++) {
        bus_access *access = &g_array_index(candidate.accesses, bus_access, i);
        timed |= access->timing != ACCESS_BEFORE_FRAME || access->frame != 0;
        *access = (bus_access){.address = access->address, .write = access->write, .value = access->value};
    }
    if (timed) {
        try_candidate(self, &candidate);
    } else {
        g_array_unref(candidate.accesses);
    }
}

static void clear_bits(shrinker *self, uint8_t *byte, uint8_t bits) {
    uint8_t plain = *byte & (uint8_t)~bits;
    try_setting(self, byte, &plain, 1);
}

static void simplify_values(shrinker *self) {
    GArray *accesses = self->scene->accesses;
    for (guint i = 0; accesses->len <= FEW_ACCESSES && i < accesses->len; i++) {
        uint8_t *value = &g_array_index(accesses, bus_access, i).value;
        clear_bits(self, value, 0xFF);
        for (unsigned bit = 0x80; bit != 0; bit /= 2) {
            clear_bits(self, value, (uint8_t)bit);
        }
    }
    for (guint i = 0; self->blocks->len <= FEW_BLOCKS && i < self->blocks->len * BLOCK_BYTES; i++) {
        clear_bits(self, block_at(self, i / BLOCK_BYTES) + i % BLOCK_BYTES, 0xFF);
    }
}

uint32_t random_shrink(stimulus *scene, random_test *still_fails, void *context) {
    g_autoptr(GArray) blocks = blocks_in_use(scene);
    shrinker self = {scene, still_fails, context, .shrank = true, .blocks = blocks};
    for (int round = 0; round < MAX_ROUNDS && self.shrank; round++) {
        self.shrank = false;
        shorten(&self);
        remove_in_halves(&self, &scene->accesses, remove_accesses);
        untime_accesses(&self);
        plain_board(&self);
        // Values first: with fewer features on, less of the memory matters.
        simplify_values(&self);
        remove_in_halves(&self, &self.blocks, remove_blocks);
    }
    return self.trials;
}
