#include "stimulus/stimulus.h"

#include <errno.h>
#include <sys/mman.h>

#include "stimulus/spool.h"
#include "support/error.h"
#include "wf16_regs.h"

enum { ACCESSES_IN_MEMORY = 1 << 15 };

// Mapped directly, since a sanitizer's allocator would go over all of it.
static uint8_t *new_ddr3(void) {
    void *bytes = mmap(NULL, WF16_DDR3_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (bytes == MAP_FAILED) {
        g_error("out of memory");
    }
    return bytes;
}

stimulus *stimulus_new(const char *name, board_kind board) {
    stimulus *self = g_new(stimulus, 1);
    *self = (stimulus){
        .name = g_strdup(name),
        .board = board,
        .frames = 1,
        .cpu = CPU_LOAD_6MHZ,
        .sram_ns = 10,
        .ddr3_min_ns = 150,
        .ddr3_max_ns = 450,
        .ddr3_map = DDR3_BANK_ROW_COLUMN,
        .seed = 1,
        .sram = g_malloc0(WF16_SRAM_SIZE),
        .ddr3 = board == BOARD_K2 ? new_ddr3() : NULL,
        .accesses = g_array_new(FALSE, FALSE, sizeof(bus_access)),
        .notes = g_ptr_array_new_with_free_func(g_free),
        .inputs = g_ptr_array_new_with_free_func(g_free),
    };
    return self;
}

void stimulus_free(stimulus *self) {
    if (self == NULL) {
        return;
    }
    for (size_t slot = 0; slot < STIMULUS_MAX_SLOTS; slot++) {
        g_free(self->slot_names[slot]);
    }
    g_ptr_array_unref(self->inputs);
    g_ptr_array_unref(self->notes);
    stimulus_drop_accesses(self);
    g_array_unref(self->accesses);
    if (self->ddr3 != NULL) {
        munmap(self->ddr3, WF16_DDR3_SIZE);
    }
    g_free(self->sram);
    g_free(self->path);
    g_free(self->name);
    g_free(self);
}

void stimulus_write_register(stimulus *self, bus_access when, uint32_t offset, uint16_t value) {
    when.write = true;
    when.address = WF16_REGISTERS + offset;
    when.value = (uint8_t)value;
    g_array_append_val(self->accesses, when);
    when.address++;
    when.value = (uint8_t)(value >> 8);
    g_array_append_val(self->accesses, when);
}

bool stimulus_spool_accesses(stimulus *self, GError **error) {
    if (self->accesses->len < ACCESSES_IN_MEMORY) {
        return true;
    }
    self->spool = self->spool != NULL ? self->spool : spool_new();
    if (self->spool == NULL || !spool_append(self->spool, self->accesses)) {
        return input_error(error, (input_place){self->path, 0},
                           "its CPU accesses cannot be kept in a temporary file: %s", g_strerror(errno));
    }
    self->spooled += self->accesses->len;
    g_array_set_size(self->accesses, 0);
    return true;
}

void stimulus_drop_accesses(stimulus *self) {
    g_clear_pointer(&self->spool, spool_free);
    self->spooled = 0;
    g_array_set_size(self->accesses, 0);
}
