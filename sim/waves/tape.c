#include "waves/tape.h"

#include <string.h>

#include "wf16_regs.h"

typedef tracer *tracer_maker(const engine *fast);

static tracer_maker *maker_for(board_kind board) {
    return board == BOARD_K2 ? tracer_new_k2 : tracer_new_jr2;
}

bool tape_is_available(board_kind board) {
    return maker_for(board) != NULL;
}

static void free_line(gpointer data) {
    taped_line *line = data;
    for (int requester = 0; requester < WF16_REQUESTERS; requester++) {
        g_array_unref(line->streams[requester]);
    }
    g_free(line);
}

void tape_init(tape *self, board_kind board, line_range wanted) {
    *self = (tape){
        .board = board,
        .wanted = wanted,
        .clocks = g_array_new(FALSE, FALSE, sizeof(taped_clock)),
        .lines = g_ptr_array_new_with_free_func(free_line),
    };
}

void tape_clear(tape *self) {
    if (self->copy != NULL) {
        self->copy->free(self->copy);
    }
    g_clear_pointer(&self->clocks, g_array_unref);
    g_clear_pointer(&self->lines, g_ptr_array_unref);
}

core_outputs outputs_on(const engine_pins *pins) {
    return (core_outputs){{*pins->sram, *pins->ddr3}, *pins->video, *pins->status};
}

static core_inputs inputs_on(const engine_pins *pins) {
    core_inputs inputs = {
        .reset = *pins->reset,
        .cpu_strobe = *pins->cpu_strobe,
        .cpu_write = *pins->cpu_write,
        .cpu_wdata = *pins->cpu_wdata,
        .ddr3_ready = *pins->ddr3_ready,
        .ddr3_rvalid = *pins->ddr3_rvalid,
        .sram_rdata = *pins->sram_rdata,
        .cpu_address = *pins->cpu_address,
    };
    memcpy(inputs.ddr3_rdata, pins->ddr3_rdata, sizeof inputs.ddr3_rdata);
    return inputs;
}

void drive_inputs(const engine_pins *pins, const core_inputs *inputs) {
    *pins->reset = inputs->reset;
    *pins->cpu_strobe = inputs->cpu_strobe;
    *pins->cpu_write = inputs->cpu_write;
    *pins->cpu_wdata = inputs->cpu_wdata;
    *pins->ddr3_ready = inputs->ddr3_ready;
    *pins->ddr3_rvalid = inputs->ddr3_rvalid;
    *pins->sram_rdata = inputs->sram_rdata;
    *pins->cpu_address = inputs->cpu_address;
    memcpy(pins->ddr3_rdata, inputs->ddr3_rdata, sizeof inputs->ddr3_rdata);
}

static void stop_tapping(tape *self) {
    self->tapped->core_clock = self->untapped.core_clock;
    self->tapped->pixel_clock = self->untapped.pixel_clock;
    self->tapped = NULL;
}

// A reset in mid-run ends the recording. If the run goes on, it comes to the same lines again.
static void record(engine *core, uint64_t ps, bool pixel) {
    tape *self = core->tap;
    (pixel ? self->untapped.pixel_clock : self->untapped.core_clock)(core, ps);
    if (*core->pins.reset != 0) {
        stop_tapping(self);
        return;
    }
    const taped_clock clock = {
        .ps = ps,
        .pixel = pixel,
        .inputs = inputs_on(&core->pins),
        .outputs = outputs_on(&core->pins),
        .ddr3_row_misses = self->chip->counts.row_misses,
        .ddr3_reads = self->chip->reads_taken - self->chip->reads_answered,
    };
    g_array_append_val(self->clocks, clock);
}

static void record_core_clock(engine *core, uint64_t ps) {
    record(core, ps, false);
}

static void record_pixel_clock(engine *core, uint64_t ps) {
    record(core, ps, true);
}

static void start(tape *self, const edge_view *view) {
    self->copy = maker_for(self->board)(view->core);
    self->chip = view->chip;
    self->tapped = view->core;
    self->untapped = *view->core;
    view->core->tap = self;
    view->core->core_clock = record_core_clock;
    view->core->pixel_clock = record_pixel_clock;
}

static void note_line(tape *self, const edge_view *view) {
    const history *model = view->model;
    const bool drawing = model->events.row_starts >= 0 || !model->events.boundary;
    taped_line *line = g_new0(taped_line, 1);
    line->edge_ps = view->edge_ps;
    line->line = model->core.line;
    line->row = drawing ? model->core.row : -1;
    line->boundary = model->events.boundary;
    line->row_due = model->events.row_due >= 0;
    for (int requester = 0; requester < WF16_REQUESTERS; requester++) {
        const wf16_stream *stream = &model->requests.streams[requester];
        line->streams[requester] = g_array_new(FALSE, FALSE, sizeof stream->units[0]);
        g_array_append_vals(line->streams[requester], stream->units, stream->count);
    }
    for (int slot = 0; slot < model->core.slots; slot++) {
        const uint16_t control =
            model->core.committed[(WF16_LAYER_BASE + slot * WF16_LAYER_SPAN + WF16_LAYER_CTRL) / 2];
        line->types[slot] = (uint8_t)WF16_GET(control, WF16_LAYER_CTRL_TYPE);
    }
    g_ptr_array_add(self->lines, line);
}

static int first_line_of(const line_range *range, const wf16_mode *mode) {
    const int line = range->first;
    int row = 0;
    if (line >= 0 && line < mode->v.active) {
        row = range->shown ? line * mode->rows / mode->v.active : wf16_newest_row(mode, line) + 1;
    }
    return line >= mode->v.active || row == mode->rows ? line : MIN(line, wf16_row_start_line(mode, row));
}

void tape_edge(tape *self, const edge_view *view) {
    const wf16_core *core = &view->model->core;
    if (core->frame < 0 && core->line == -WF16_RESET_LINES && self->copy != NULL) {
        const tape before = *self;
        tape_clear(self);
        tape_init(self, before.board, before.wanted);
    }
    if (self->copy == NULL && core->frame == self->wanted.frame) {
        self->first_line = first_line_of(&self->wanted, &core->mode);
        if (core->line >= self->first_line - 1) {
            start(self, view);
        }
    }
    if (self->tapped != NULL) {
        note_line(self, view);
        self->complete = core->frame != self->wanted.frame || core->line > self->wanted.last;
        if (self->complete) {
            stop_tapping(self);
        }
    }
}

void tape_line(tape *self, const beam *at, const uint32_t *expected) {
    if (self->tapped != NULL) {
        taped_line *line = g_ptr_array_index(self->lines, self->lines->len - 1);
        memcpy(line->pixels, expected, at->mode.h.active * sizeof expected[0]);
    }
}
