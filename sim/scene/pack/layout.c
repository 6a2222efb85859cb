#include "scene/pack/layout.h"

#include <inttypes.h>
#include <string.h>

#include "wf16.h"
#include "wf16_regs.h"

enum { PROGRAM_BYTES = 0x10000, DDR3_BANKS = 8, SRAM_UNIT = 2, DDR3_UNIT = 16 };

typedef struct {
    uint32_t start, end;
} range;

static uint64_t whole_units(uint64_t size, bool ddr3) {
    const uint64_t unit = ddr3 ? DDR3_UNIT : SRAM_UNIT;
    return (size + unit - 1) / unit * unit;
}

// Adds a range, merged with those that it touches.
static void mark(layout *self, bool ddr3, uint32_t start, uint64_t size) {
    GArray *used = self->used[ddr3];
    range added = {start, (uint32_t)whole_units(start + size, ddr3)};
    guint at = 0;
    while (at < used->len && g_array_index(used, range, at).end < added.start) {
        at++;
    }
    while (at < used->len && g_array_index(used, range, at).start <= added.end) {
        added.start = MIN(added.start, g_array_index(used, range, at).start);
        added.end = MAX(added.end, g_array_index(used, range, at).end);
        g_array_remove_index(used, at);
    }
    g_array_insert_val(used, at, added);
}

// The first address from `start` with room, or -1.
static int64_t find_room(const layout *self, bool ddr3, uint64_t start, uint64_t size) {
    const GArray *used = self->used[ddr3];
    for (guint i = 0; i < used->len && g_array_index(used, range, i).start < start + size; i++) {
        start = MAX(start, g_array_index(used, range, i).end);
    }
    return start + size <= (ddr3 ? WF16_DDR3_SIZE : WF16_SRAM_SIZE) ? (int64_t)start : -1;
}

static void free_bytes(void *bytes) {
    g_bytes_unref(bytes);
}

void layout_init(layout *self, stimulus *target) {
    self->target = target;
    for (size_t i = 0; i < G_N_ELEMENTS(self->used); i++) {
        self->used[i] = g_array_new(FALSE, FALSE, sizeof(range));
        self->stored[i] = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, free_bytes, NULL);
    }
    mark(self, false, 0, PROGRAM_BYTES);
}

void layout_clear(layout *self) {
    for (size_t i = 0; i < G_N_ELEMENTS(self->used); i++) {
        g_array_unref(self->used[i]);
        g_hash_table_unref(self->stored[i]);
    }
}

void layout_put(layout *self, memory_choice memory, uint32_t address, GBytes *bytes) {
    const bool ddr3 = memory == MEMORY_DDR3;
    size_t size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    if (size > 0) {
        memcpy((ddr3 ? self->target->ddr3 : self->target->sram) + address, data, size);
        mark(self, ddr3, address, size);
    }
}

memory_choice layout_choose(const layout *self, memory_choice memory, uint64_t size) {
    if (memory != MEMORY_AUTO) {
        return memory;
    }
    return self->target->ddr3 == NULL || find_room(self, false, 0, size) >= 0 ? MEMORY_SRAM : MEMORY_DDR3;
}

static void report_full(const layout *self, layout_request request, bool ddr3, uint64_t size,
                        GError **error) {
    uint64_t left = ddr3 ? WF16_DDR3_SIZE : WF16_SRAM_SIZE;
    for (guint i = 0; i < self->used[ddr3]->len; i++) {
        const range used = g_array_index(self->used[ddr3], range, i);
        left -= used.end - used.start;
    }
    const char *other = self->target->ddr3 == NULL ? "use the k2 board, or " : "use ddr3 memory, or ";
    input_error(error, request.place,
                "no room in %s for %s: %" PRIu64 " bytes in one piece, with %" PRIu64
                " free; %smake it smaller or use fewer colours",
                ddr3 ? "DDR3" : "SRAM", request.what, size, left, ddr3 ? "" : other);
}

uint8_t *layout_reserve(layout *self, layout_request request, uint64_t size, uint32_t *pointer,
                        GError **error) {
    const bool ddr3 = layout_choose(self, request.memory, size) == MEMORY_DDR3;
    if (ddr3 && self->target->ddr3 == NULL) {
        input_error(error, request.place, "the jr2 board has no DDR3 for %s; use sram memory or the k2 board",
                    request.what);
        return NULL;
    }
    const uint64_t bank_start = (uint64_t)(request.bank % DDR3_BANKS) * (WF16_DDR3_SIZE / DDR3_BANKS);
    int64_t address = ddr3 ? find_room(self, true, bank_start, size) : -1;
    if (address < 0) {
        address = find_room(self, ddr3, 0, size);
    }
    if (address < 0) {
        report_full(self, request, ddr3, size, error);
        return NULL;
    }
    mark(self, ddr3, (uint32_t)address, size);
    *pointer = (uint32_t)address | (ddr3 ? WF16_IN_DDR3 : 0);
    return (ddr3 ? self->target->ddr3 : self->target->sram) + address;
}

static bool find_stored(const layout *self, memory_choice memory, const void *bytes, size_t size,
                        uint32_t *pointer) {
    g_autoptr(GBytes) key = g_bytes_new_static(bytes, size);
    const bool ddr3 = memory == MEMORY_DDR3;
    void *found = NULL;
    if (g_hash_table_size(self->stored[ddr3]) == 0 ||
        !g_hash_table_lookup_extended(self->stored[ddr3], key, NULL, &found)) {
        return false;
    }
    *pointer = GPOINTER_TO_UINT(found);
    return true;
}

memory_choice layout_choose_for(const layout *self, memory_choice memory, const void *bytes, size_t size) {
    const memory_choice chosen = layout_choose(self, memory, size);
    uint32_t pointer = 0;
    return chosen != memory && chosen == MEMORY_DDR3 && find_stored(self, MEMORY_SRAM, bytes, size, &pointer)
               ? MEMORY_SRAM
               : chosen;
}

bool layout_store(layout *self, layout_request request, const void *bytes, size_t size, uint32_t *pointer,
                  GError **error) {
    request.memory = layout_choose_for(self, request.memory, bytes, size);
    if (find_stored(self, request.memory, bytes, size, pointer)) {
        return true;
    }
    uint8_t *place = layout_reserve(self, request, size, pointer, error);
    if (place == NULL) {
        return false;
    }
    if (size > 0) {
        memcpy(place, bytes, size);
    }
    g_hash_table_insert(self->stored[request.memory == MEMORY_DDR3], g_bytes_new_static(place, size),
                        GUINT_TO_POINTER(*pointer));
    return true;
}

memory_choice pointer_memory(uint32_t pointer) {
    return (pointer & WF16_IN_DDR3) != 0 ? MEMORY_DDR3 : MEMORY_SRAM;
}
