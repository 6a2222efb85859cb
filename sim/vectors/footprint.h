// The 16-byte blocks of memory that a run reads. A vector loads exactly those, zeros included, since a
// board's memory holds anything until it is written.
#ifndef WF16_VECTORS_FOOTPRINT_H
#define WF16_VECTORS_FOOTPRINT_H

#include <glib.h>

#include "wf16.h"

enum { BLOCK_BYTES = 16 };

typedef struct footprint footprint;

// In bytes.
typedef struct {
    uint32_t address;
    uint32_t size;
} span;

footprint *footprint_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(footprint, g_free)

void footprint_add_row(footprint *self, const wf16_requests *requests);

// The stretches that were read, in ascending order.
GArray *footprint_spans(const footprint *self, bool ddr3);

#endif
