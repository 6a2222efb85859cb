// The bytes of both memories during a run. They are the stimulus's own, which store_close() puts back as
// they were, so a run costs nothing for the memory that it does not write.
#ifndef WF16_MEMORY_STORE_H
#define WF16_MEMORY_STORE_H

#include "stimulus/stimulus.h"
#include "wf16.h"

typedef struct {
    const stimulus *board;
    wf16_memory memory;     // as the model takes it
    GHashTable *originals;  // the first value of each byte that changed, by its address
} store;

void store_open(store *self, const stimulus *board);
void store_close(store *self);

// `place` is in the SRAM or the DDR3.
uint8_t store_read(const store *self, wf16_place place);
void store_write(store *self, wf16_place place, uint8_t value);

// The word at an address of the SRAM's port.
static inline uint16_t store_sram_word(const store *self, uint32_t address) {
    const uint8_t *bytes = self->memory.sram + 2 * (size_t)address;
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

// The unit that holds a byte, in the form of the model's requests.
uint32_t unit_of(wf16_place place);

#endif
