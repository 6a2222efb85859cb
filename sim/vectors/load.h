// A load is a series of writes at CPU addresses, held as a PGZ file.
#ifndef WF16_VECTORS_LOAD_H
#define WF16_VECTORS_LOAD_H

#include "vectors/footprint.h"
#include "vectors/vector.h"

enum {
    ADDRESS_MASK = 0xFFFFFF,
    RESET_ADDRESS = 0xEFFFFF,  // a write to it through the debug port resets the core
};

typedef struct {
    uint32_t address;
    uint32_t size;
    const uint8_t *bytes;
} load_record;

// Takes the record at `*offset`, which starts at 0. Returns false, and stays, at the end or at damage.
bool load_next(GBytes *load, size_t *offset, load_record *record);
bool load_is_whole(GBytes *load);

GBytes *load_of_sram(const uint8_t *sram, const GArray *spans);

// Turns the window to a page and fills it. NULL if no span touches the page.
GBytes *load_of_ddr3_page(const uint8_t *ddr3, const GArray *spans, uint32_t page);

// Resets the core, writes the registers and arms the measurement.
GBytes *load_of_registers(const register_image *registers, uint32_t arm);

// The stretches of an image that hold anything.
GArray *register_spans(const register_image *registers);

GBytes *load_as_intel_hex(GBytes *load);

#endif
