#include "view/camera.h"

#include "engine/cosim.h"
#include "wf16_regs.h"

void camera_take_row(camera *self, const wf16_core *core, const wf16_memory *memory) {
    if (self->hidden == 0) {
        return;
    }
    self->core = *core;
    // The raster list has already made this row's writes.
    self->core.raster.running = false;
    self->core.committed[(WF16_GLOBAL_BASE + WF16_GLOBAL_RASTER) / 2] = 0;
    for (int slot = 0; slot < WF16_MAX_SLOTS; slot++) {
        if ((self->hidden >> slot & 1) != 0) {
            self->core.committed[(WF16_LAYER_BASE + slot * WF16_LAYER_SPAN + WF16_LAYER_CTRL) / 2] = 0;
        }
    }
    wf16_draw_row(&self->core, memory, &self->rows[core->row % WF16_ROW_BUFFERS], NULL);
}

void camera_take_line(camera *self, const beam *at, const uint32_t *pixels) {
    uint32_t line[WF16_MAX_WIDTH];
    if (self->hidden != 0) {
        wf16_scan_line(&self->core, at->line, self->rows, line);
    }
    recording_add_line(&self->picture, at, self->hidden != 0 ? line : pixels);
}

static void take_row(void *data, const wf16_core *core, const wf16_memory *memory) {
    camera_take_row(data, core, memory);
}

static bool take_line(void *data, const beam *at, const uint32_t *expected,
                      const uint32_t *actual G_GNUC_UNUSED) {
    camera_take_line(data, at, expected);
    return true;
}

void camera_take_last_frame(camera *self, const stimulus *board) {
    const run_observer observer = {
        .row = take_row, .line = take_line, .data = self, .first_frame = (int32_t)board->frames - 1};
    model_run(board, &observer, NULL);
}
