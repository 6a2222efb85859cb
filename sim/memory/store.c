#include "memory/store.h"

#include "memory/ddr3.h"

void store_open(store *self, const stimulus *board) {
    *self = (store){
        .board = board,
        .memory = {.sram = board->sram, .ddr3 = board->ddr3},
        .originals = g_hash_table_new(NULL, NULL),
    };
}

static void restore(gpointer byte, gpointer value, gpointer unused G_GNUC_UNUSED) {
    *(uint8_t *)byte = (uint8_t)GPOINTER_TO_UINT(value);
}

void store_close(store *self) {
    g_hash_table_foreach(self->originals, restore, NULL);
    g_hash_table_unref(self->originals);
}

static uint8_t *byte_at(const store *self, wf16_place place) {
    return (place.target == WF16_TO_DDR3 ? self->board->ddr3 : self->board->sram) + place.offset;
}

uint8_t store_read(const store *self, wf16_place place) {
    return *byte_at(self, place);
}

void store_write(store *self, wf16_place place, uint8_t value) {
    uint8_t *byte = byte_at(self, place);
    if (!g_hash_table_contains(self->originals, byte)) {
        g_hash_table_insert(self->originals, byte, GUINT_TO_POINTER(*byte));
    }
    *byte = value;
}

uint32_t unit_of(wf16_place place) {
    return place.target == WF16_TO_DDR3 ? WF16_IN_DDR3 | place.offset / DDR3_BURST_BYTES : place.offset / 2;
}
