#include "html/usage.h"

#include "engine/cosim.h"

enum { TEXEL_TABLE = 1 << 15 };  // more than a row that is drawn in time can look up in one slot

typedef struct {
    frame_usage *usage;
    int32_t frame;
    // The texels that the slot at work has taken in this row, as a hash table. Other stamps are free places.
    uint32_t stamp;
    int slot;
    uint32_t taken;
    struct {
        uint32_t stamp, bit;
    } seen[2 * TEXEL_TABLE];
} meter;

static void take_texel(void *data, int slot, uint32_t bit, uint32_t bits) {
    meter *self = data;
    if (slot != self->slot || self->taken == TEXEL_TABLE) {
        self->slot = slot;
        self->taken = 0;
        self->stamp++;
    }
    uint16_t at = (uint16_t)(bit * 0x9E3779B1U >> 16);
    for (; self->seen[at].stamp == self->stamp; at++) {
        if (self->seen[at].bit == bit) {
            return;
        }
    }
    self->seen[at].stamp = self->stamp;
    self->seen[at].bit = bit;
    self->taken++;
    self->usage->texel_bits_used[slot] += bits;
}

static void measure_row(void *data, const wf16_core *core, const wf16_memory *memory) {
    meter *self = data;
    if (core->frame != self->frame) {
        return;
    }
    frame_traffic_add_row(&self->usage->traffic, core, memory);
    wf16_statistics row;
    wf16_row_statistics(core, memory, &row);
    memcpy(self->usage->layers[core->row], row.layers, sizeof row.layers);
    for (int slot = 0; slot < WF16_MAX_SLOTS; slot++) {
        self->usage->texel_bits_read[slot] +=
            UINT64_C(8) * row.traffic[WF16_REQUESTER_TEXELS + 2 * slot].bytes;
    }
    self->slot = -1;
    wf16_visit_texels(core, memory, take_texel, self);
}

static bool is_wanted(void *data, const beam *at, const uint32_t *expected G_GNUC_UNUSED,
                      const uint32_t *actual G_GNUC_UNUSED) {
    const meter *self = data;
    return at->frame <= self->frame;
}

frame_usage *frame_usage_measure(const stimulus *board, int32_t frame) {
    g_autofree meter *self = g_new0(meter, 1);
    self->usage = g_new0(frame_usage, 1);
    self->frame = frame;
    // The co-simulation has already judged whether the writes were in time.
    stimulus lenient = *board;
    lenient.allow_late = true;
    model_run(&lenient,
              &(run_observer){.row = measure_row, .line = is_wanted, .data = self, .first_frame = frame},
              NULL);
    return self->usage;
}
