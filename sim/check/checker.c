#include "check/checker.h"

#include <string.h>

#include "memory/clocks.h"

enum { RESET_CLOCKS = 8300 };

static const wf16_core *model_of(const checker *self) {
    return &oracle_any(&self->oracle)->core;
}

static void plan_cpu(checker *self, uint64_t clock) {
    if (!self->bus.busy) {
        cpu_plan(&self->cpu, MAX(clock, self->bus.quiet_until) + 1, self->rows.drawing);
    }
}

checker *checker_new(const stimulus *board, const cosim_options *options, engine *core, uint64_t clock,
                     verdict *result) {
    checker *self = g_new(checker, 1);
    memset(self, 0, offsetof(checker, monitor));
    *result = (verdict){0};
    self->judge = (run_judge){.result = result, .frame = -1, .line = NOWHERE, .row = NOWHERE, .clock = clock};
    self->judge.keep_going = options->keep_going;
    self->settle_at = NEVER;
    self->reset_at = NEVER;
    self->core = core;
    self->board = board;
    self->observer = options->observer;

    store_open(&self->memories, board);
    oracle_init(&self->oracle, &self->judge, stimulus_build(board));
    row_watch_init(&self->rows, &self->judge, &self->oracle, board->allow_overrun);
    self->registers = (register_watch){.judge = &self->judge, .oracle = &self->oracle, .rows = &self->rows};
    self->bus = (bus_watch){.judge = &self->judge,
                            .oracle = &self->oracle,
                            .memories = &self->memories,
                            .registers = &self->registers,
                            .rows = &self->rows,
                            .reset_ends = clock + RESET_CLOCKS};
    request_log_restart(&self->log, clock);
    memory_ports_init(&self->ports, &core->pins, &self->bus, &self->log);
    monitor_init(&self->monitor, &self->judge, &self->oracle, *core->pins.video);

    const beam now = beam_of(model_of(self));
    cpu_init(&self->cpu, &self->memories, &now);
    measurement_arm(&self->cpu, board);
    self->status = *core->pins.status & STATUS_READY;
    checker_status_changed(self, clock - 1);
    plan_cpu(self, clock - 1);
    return self;
}

// An assertion is only noticed at an edge or at the end, so it displaces what was found since the last edge.
static void check_assertions(checker *self, bool displaces) {
    const char *text = self->core->failed_assertion(self->core);
    if (text != NULL) {
        if (displaces) {
            self->judge.result->first.kind = FAULT_NONE;
        }
        judge_fail(&self->judge, FAULT_ASSERTION, "%s", text);
    }
}

static void add_waits(checker *self, uint32_t waits[WF16_MAX_SLOTS]) {
    memory_ports_take_waits(&self->ports, waits);
    for (int slot = 0; slot < WF16_MAX_SLOTS; slot++) {
        self->judge.result->totals.slots[slot].waits += waits[slot];
    }
}

void checker_finish(checker *self) {
    verdict *result = self->judge.result;
    if (result->first.kind != FAULT_ASSERTION) {
        check_assertions(self, result->first.clock > self->rows.last_edge_clock);
    }
    if (result->totals.pixels == 0 && !self->false_start) {
        judge_fail(&self->judge, FAULT_NOTHING_COMPARED, "no pixel was compared");
    }
    if (result->first.kind != FAULT_NONE && result->first.recent_count == 0) {
        request_log_recall(&self->log, &result->first);
    }
    uint32_t waits[WF16_MAX_SLOTS];
    add_waits(self, waits);
    result->totals.ddr3_row_hits = self->ports.chip.counts.row_hits;
    result->totals.ddr3_row_misses = self->ports.chip.counts.row_misses;

    cpu_clear(&self->cpu);
    oracle_clear(&self->oracle);
    store_close(&self->memories);
    g_free(self);
}

// ---- The CPU's pins

void checker_strobe(checker *self, uint64_t clock) {
    const engine_pins *pins = &self->core->pins;
    const cpu_access access = cpu_strobe(&self->cpu);
    *pins->cpu_strobe = 1;
    *pins->cpu_write = access.write;
    *pins->cpu_address = access.address;
    *pins->cpu_wdata = access.value;
    bus_watch_strobe(&self->bus, access, clock);
}

// The rest of the bus is only good with the strobe.
void checker_strobe_sampled(checker *self) {
    const engine_pins *pins = &self->core->pins;
    *pins->cpu_strobe = 0;
    *pins->cpu_write ^= 1;
    *pins->cpu_address ^= 0xFFFFFF;
    *pins->cpu_wdata ^= UINT8_MAX;
    if ((*pins->status & STATUS_READY) != 0) {
        judge_fail(&self->judge, FAULT_BUS, "RDY did not fall after the strobe for $%06X",
                   self->bus.access.address);
    }
}

// ---- The end of the run

static void note_measurement(const checker *self) {
    const wf16_measurement *measurement = &model_of(self)->measurement;
    run_totals *totals = &self->judge.result->totals;
    totals->measured = !measurement->cut;
    totals->crc = measurement->crc;
    for (int requester = 0; requester < WF16_REQUESTERS; requester++) {
        totals->signatures[requester] =
            measurement->signatures[requester][0] ^ measurement->signatures[requester][1];
    }
}

// After the last line come the accesses that are left, and then the reading of a measurement.
static void consider_stopping(checker *self) {
    const wf16_core *model = model_of(self);
    if (!self->lines_done || self->bus.busy || self->settle_at != NEVER) {
        return;
    }
    const bool whole = self->judge.result->first.kind == FAULT_NONE && model->line >= model->mode.v.active;
    if (whole && (cpu_has_work(&self->cpu) || model->measurement.phase == WF16_MEASURING)) {
        return;
    }
    if (whole && model->measurement.phase == WF16_MEASURED && !self->results_read) {
        self->results_read = true;
        note_measurement(self);
        measurement_read(&self->cpu);
        return;
    }
    self->judge.stopped = true;
}

void checker_status_changed(checker *self, uint64_t clock) {
    const engine_pins *pins = &self->core->pins;
    const uint8_t status = *pins->status;
    const uint8_t changed = status ^ self->status;
    self->status = status;
    if ((changed & STATUS_CUT) != 0) {
        row_watch_cut(&self->rows, (status & STATUS_CUT) != 0, *pins->cut_pixels, clock);
    }
    if ((changed & STATUS_IRQ) != 0) {
        register_watch_irq(&self->registers, (status & STATUS_IRQ) != 0, clock);
    }
    if ((changed & STATUS_DRAWING) != 0) {
        row_watch_drawing(&self->rows, (status & STATUS_DRAWING) != 0, clock);
    }
    if ((changed & status & STATUS_READY) != 0 && self->bus.busy) {
        bus_watch_ready(&self->bus, *pins->cpu_rdata, clock);
        consider_stopping(self);
    } else if ((changed & ~status & STATUS_READY) != 0 && !self->bus.busy) {
        judge_fail(&self->judge, FAULT_BUS, "RDY fell with no access under way");
    }
    plan_cpu(self, clock);
}

// ---- Edges

static void check_accesses_in_time(checker *self, const beam *now) {
    for (; self->accesses_timed < self->cpu.next; self->accesses_timed++) {
        g_autoptr(GError) error = NULL;
        if (!access_check_in_time(self->board, stimulus_access(self->board, self->accesses_timed), now,
                                  &error)) {
            judge_fail(&self->judge, FAULT_BAD_INPUT, "%s", error->message);
        }
    }
}

static void end_line(checker *self) {
    const uint32_t *pixels = monitor_check_line(&self->monitor);
    const beam now = beam_of(model_of(self));
    check_accesses_in_time(self, &now);
    self->lines_done |= now.frame >= (int64_t)self->board->frames;
    if (pixels == NULL || self->lines_done) {
        return;
    }
    verdict *result = self->judge.result;
    result->totals.frames = (uint32_t)now.frame + 1;
    const bool failed_frame = result->first.kind != FAULT_NONE && now.line + 1 == now.mode.v.active;
    self->lines_done = failed_frame || (!self->false_start && stimulus_is_over(self->board, &now));
    if (self->observer.line != NULL && (!self->false_start || result->first.kind != FAULT_NONE) &&
        !self->observer.line(self->observer.data, &now, oracle_any(&self->oracle)->line, pixels)) {
        self->judge.stopped = true;
    }
}

void checker_video_changed(checker *self, uint32_t word, uint64_t ps) {
    const uint64_t clock = ps / CORE_CLOCK_PS;
    self->judge.clock = clock;
    if (!monitor_change(&self->monitor, word)) {
        return;
    }
    check_assertions(self, self->judge.result->first.clock > self->rows.last_edge_clock);
    end_line(self);
    monitor_begin_line(&self->monitor, word);
    register_watch_disturb(&self->registers, clock);
    bus_watch_check_deadline(&self->bus, clock);

    const uint64_t active = MAX(request_log_last_clock(&self->log), self->ports.last_reply);
    self->quiet_clocks = memory_ports_have_request(&self->ports) || active > clock ? 0 : clock - active;
    self->rows.last_edge_clock = clock;
    self->edge_ps = ps;
    self->settle_at = clock + LAST_GRANT_WITHIN;
}

// The judge still has the place of the row that was due.
static void count_waits(checker *self, const history *model) {
    worst_row *worst = &self->judge.result->totals.most_waits;
    if (model->events.row_due >= 0 && self->ports.waiting_clocks > worst->value) {
        *worst = (worst_row){model->core.frame, model->events.row_due, self->ports.waiting_clocks};
    }
    self->ports.waiting_clocks = 0;
    if (model->core.line == model->core.mode.v.active) {
        frame_counts counts = {.slack = (uint32_t)self->rows.frame_slack};
        add_waits(self, counts.waits);
        oracle_note_counts(&self->oracle, &counts);
    }
}

static void begin_line(checker *self, uint64_t clock) {
    const history *model = oracle_any(&self->oracle);
    const beam now = beam_of(&model->core);
    self->judge.frame = now.frame;
    self->judge.line = now.line;
    self->judge.row = self->rows.open ? model->core.row : NOWHERE;
    if (self->observer.edge != NULL) {
        const edge_view view = {self->edge_ps, model, self->ports.waiting_clocks, &self->ports.chip,
                                self->core};
        self->observer.edge(self->observer.data, &view);
    }
    if (model->events.boundary) {
        count_waits(self, model);
        request_log_restart(&self->log, clock);
    }
    if (model->events.row_starts >= 0 && self->observer.row != NULL && !self->lines_done) {
        self->observer.row(self->observer.data, &model->core, &self->memories.memory);
    }
    if (self->false_start && model->events.row_starts == 0 && self->reset_at == NEVER) {
        self->reset_at = self->rows.last_edge_clock + self->board->reset_clock;
    }
    cpu_follow_beam(&self->cpu, &now, self->edge_ps);
}

void checker_settle(checker *self, uint64_t clock) {
    self->settle_at = NEVER;
    row_watch_check_alive(&self->rows, &self->log, &self->memories.memory, self->quiet_clocks);
    oracle_edge(&self->oracle, self->rows.last_edge_clock);
    row_watch_edge(&self->rows, &self->log);
    if (self->judge.stopped) {
        return;
    }
    oracle_draw(&self->oracle, &self->memories.memory, self->rows.cut_pixels);
    self->rows.cut_pixels = -1;
    begin_line(self, clock);
    consider_stopping(self);
    plan_cpu(self, clock);
}
