#include "vectors/footprint.h"

#include "wf16_regs.h"

enum {
    WORD_BITS = 64,
    SRAM_BLOCKS = WF16_SRAM_SIZE / BLOCK_BYTES,
    DDR3_BLOCKS = WF16_DDR3_SIZE / BLOCK_BYTES,
};

struct footprint {
    uint64_t bits[(SRAM_BLOCKS + DDR3_BLOCKS) / WORD_BITS];  // the SRAM's first
};

footprint *footprint_new(void) {
    return g_new0(footprint, 1);
}

void footprint_add_row(footprint *self, const wf16_requests *requests) {
    for (const wf16_stream *stream = requests->streams; stream < requests->streams + WF16_REQUESTERS;
         stream++) {
        for (uint32_t i = 0; i < stream->count; i++) {
            const uint32_t unit = stream->units[i];
            const uint32_t block =
                (unit & WF16_IN_DDR3) != 0 ? SRAM_BLOCKS + (unit ^ WF16_IN_DDR3) : unit / (BLOCK_BYTES / 2);
            self->bits[block / WORD_BITS] |= UINT64_C(1) << block % WORD_BITS;
        }
    }
}

static void add_block(GArray *spans, uint32_t address) {
    span *last = spans->len != 0 ? &g_array_index(spans, span, spans->len - 1) : NULL;
    if (last != NULL && last->address + last->size == address) {
        last->size += BLOCK_BYTES;
    } else {
        g_array_append_val(spans, ((span){address, BLOCK_BYTES}));
    }
}

GArray *footprint_spans(const footprint *self, bool ddr3) {
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(span));
    const uint64_t *words = self->bits + (ddr3 ? SRAM_BLOCKS / WORD_BITS : 0);
    for (uint32_t word = 0; word < (ddr3 ? DDR3_BLOCKS : SRAM_BLOCKS) / WORD_BITS; word++) {
        for (uint64_t bits = words[word]; bits != 0; bits &= bits - 1) {
            add_block(spans, (word * WORD_BITS + (uint32_t)__builtin_ctzll(bits)) * BLOCK_BYTES);
        }
    }
    return spans;
}
