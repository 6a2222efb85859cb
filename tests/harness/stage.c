#include "harness/stage.h"

#include "memory/clocks.h"
#include "report/text.h"

stimulus *stage_new(board_kind board, uint32_t rows) {
    stimulus *self = stimulus_new("stage", board);
    self->rows = rows;
    for (uint32_t i = 0; i < ART_BYTES; i++) {
        self->sram[ART + i] = (uint8_t)(seeded_noise(0, i) % UINT8_MAX + 1);
    }
    if (self->ddr3 != NULL) {
        memcpy(self->ddr3 + ART, self->sram + ART, ART_BYTES);
    }
    for (uint32_t entry = 0; entry < 256; entry++) {
        stage_set(self, AT_START, WF16_CLUT_BASE + 2 * entry, entry * 0x95 % 0x1000);
    }
    return self;
}

void stage_set(stimulus *self, bus_access when, uint32_t offset, uint32_t value) {
    stimulus_write_register(self, when, offset, (uint16_t)value);
}

void stage_read(stimulus *self, bus_access when, uint32_t address, uint32_t bytes) {
    for (when.address = address; when.address < address + bytes; when.address++) {
        g_array_append_val(self->accesses, when);
    }
}

void stage_write(stimulus *self, bus_access when, uint32_t address, uint8_t value) {
    when.write = true;
    when.address = address;
    when.value = value;
    g_array_append_val(self->accesses, when);
}

static void set_pointer(stimulus *self, uint32_t offset, uint32_t pointer) {
    stage_set(self, AT_START, offset, pointer);
    stage_set(self, AT_START, offset + 2, pointer >> 16);
}

static void set_source(stimulus *self, int slot, uint32_t control, uint32_t width, uint32_t height,
                       uint32_t pitch) {
    stage_set(self, AT_START, LAYER(slot, CTRL), control | WF16_PUT(1, WF16_LAYER_CTRL_WRAP));
    stage_set(self, AT_START, LAYER(slot, WIDTH), width);
    stage_set(self, AT_START, LAYER(slot, HEIGHT), height);
    stage_set(self, AT_START, LAYER(slot, PITCH), pitch);
}

void stage_bitmap(stimulus *self, int slot, uint32_t pointer, uint32_t format, uint32_t flags) {
    const uint32_t control =
        WF16_PUT(WF16_TYPE_BITMAP, WF16_LAYER_CTRL_TYPE) | WF16_PUT(format, WF16_LAYER_CTRL_FORMAT) | flags;
    set_source(self, slot, control, 640, 256, 80U << MIN(format, WF16_FORMAT_4444));
    set_pointer(self, LAYER(slot, TEXELS_LO), pointer);
}

void stage_tiles(stimulus *self, int slot, uint32_t map, uint32_t texels) {
    const uint32_t control =
        WF16_PUT(WF16_TYPE_TILES, WF16_LAYER_CTRL_TYPE) | WF16_PUT(WF16_FORMAT_4BPP, WF16_LAYER_CTRL_FORMAT);
    set_source(self, slot, control, 64, 64, 128);
    set_pointer(self, LAYER(slot, TABLE_LO), map);
    set_pointer(self, LAYER(slot, TEXELS_LO), texels);
}

void stage_translucent(stimulus *self, int slot) {
    stage_set(self, AT_START, LAYER(slot, BLEND),
              WF16_PUT(1, WF16_LAYER_BLEND_OVERRIDE) | WF16_PUT(9, WF16_LAYER_BLEND_TRANSPARENCY));
}

static bool see_line(void *data, const beam *at, const uint32_t *expected G_GNUC_UNUSED,
                     const uint32_t *actual) {
    showing *seen = data;
    seen->width = at->mode.h.active;
    seen->height = at->mode.v.active;
    for (uint32_t x = 0; x < seen->width; x++) {
        seen->hash = seen->hash * 31 + (actual[x] & VIDEO_RGB);
    }
    seen->first_pixel[at->line] = actual[0] & VIDEO_RGB;
    seen->last_pixel[at->line] = actual[seen->width - 1] & VIDEO_RGB;
    return true;
}

showing stage_run(const stimulus *self, bool every_clock) {
    showing seen = {0};
    const cosim_options how = {.every_clock = every_clock, .observer = {.line = see_line, .data = &seen}};
    cosim_run(self, &how, &seen.result);
    return seen;
}

showing stage_expect(const stimulus *self, fault_kind kind) {
    const showing seen = stage_run(self, false);
    if (seen.result.first.kind != kind) {
        g_autoptr(json_t) record = record_new(self->name);
        record_add_fault(record, self, &seen.result.first);
        ck_abort_msg("expected %s, but: %s", fault_name(kind), record_text(record));
    }
    return seen;
}

uint32_t stage_render(const stimulus *self) {
    showing seen = {0};
    ck_assert(model_run(self, &(run_observer){.line = see_line, .data = &seen}, NULL));
    return seen.hash;
}
