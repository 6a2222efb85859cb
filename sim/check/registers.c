#include "check/registers.h"

#include "wf16_regs.h"

#define CONTROL(name) (WF16_CONTROL_BASE + WF16_CONTROL_##name)

enum {
    METER_END = WF16_METER_BASE + WF16_METER_COUNT * WF16_METER_SPAN,
    SIGNATURE_END = WF16_SIGNATURE_BASE + WF16_SIGNATURE_COUNT * WF16_SIGNATURE_SPAN,
};

static bool is_result(uint32_t offset) {
    return (offset >= CONTROL(MEASURED) && offset < CONTROL(SLACK) + 2) ||
           (offset >= WF16_METER_BASE && offset < SIGNATURE_END);
}

static bool changes_at_edges(uint32_t offset) {
    return is_result(offset) || offset / 2 == CONTROL(IRQ_STATUS) / 2 ||
           (offset >= CONTROL(ROW) && offset < CONTROL(OVERRUN_SLOTS) + 2);
}

typedef struct {
    const register_watch *watch;
    uint32_t offset;
    uint8_t value;
} register_read;

static wf16_byte expected_byte(const history *model, const register_read *read) {
    const uint32_t offset = read->offset;
    const uint32_t in_meter = offset % WF16_METER_SPAN - WF16_METER_WAITS_LO;
    const bool measured = model->core.measurement.phase == WF16_MEASURED;
    if (measured && offset / 2 == CONTROL(SLACK) / 2) {
        return (wf16_byte){(uint8_t)(model->measured.slack >> 8 * (offset % 2)), UINT8_MAX};
    }
    if (measured && offset >= WF16_METER_BASE && offset < METER_END && in_meter < sizeof(uint32_t)) {
        const uint32_t waits = model->measured.waits[(offset - WF16_METER_BASE) / WF16_METER_SPAN];
        return (wf16_byte){(uint8_t)(waits >> 8 * in_meter), UINT8_MAX};
    }
    wf16_byte byte = wf16_read(&model->core, offset);
    if (offset == CONTROL(OVERRUN_SLOTS)) {
        byte.value |= (uint8_t)read->watch->rows->unfinished;
        byte.known |= (uint8_t)read->watch->rows->unfinished;
    }
    return byte;
}

static bool has_byte(const history *model, const void *seen) {
    const register_read *read = seen;
    const wf16_byte expected = expected_byte(model, read);
    return ((expected.value ^ read->value) & expected.known) == 0;
}

static char *result_name(uint32_t offset) {
    if (offset >= WF16_SIGNATURE_BASE) {
        const int requester = (int)(offset - WF16_SIGNATURE_BASE) / WF16_SIGNATURE_SPAN;
        return g_strdup_printf("the signature of %s", requester_name(requester).text);
    }
    if (offset >= WF16_METER_BASE) {
        return g_strdup_printf("the %s count of slot %u",
                               offset % WF16_METER_SPAN < WF16_METER_WAITS_LO ? "request" : "wait",
                               (offset - WF16_METER_BASE) / WF16_METER_SPAN);
    }
    return g_strdup(offset >= CONTROL(SLACK) ? "SLACK" : offset >= CONTROL(CRC_LO) ? "the CRC" : "MEASURED");
}

void register_watch_read(register_watch *self, uint32_t offset, uint8_t value, bool near_edge) {
    const register_read read = {self, offset, value};
    if (near_edge && changes_at_edges(offset)) {
        return;
    }
    const wf16_byte expected = expected_byte(oracle_any(self->oracle), &read);
    self->judge->result->totals.register_reads += expected.known != 0;
    if (!oracle_confirm(self->oracle, has_byte, &read)) {
        g_autofree char *name = is_result(offset) ? result_name(offset) : g_strdup("a register");
        const uint8_t right = (uint8_t)((expected.value & expected.known) | (value & ~expected.known));
        fault_set_values(
            judge_fail(self->judge, is_result(offset) ? FAULT_MEASUREMENT : FAULT_READ_DATA,
                       "the byte of %s at offset $%04X reads $%02X, not $%02X", name, offset, value, right),
            right, value);
    }
}

static bool has_irq(const history *model, const void *seen) {
    return wf16_irq(&model->core) == *(const bool *)seen;
}

static void report_irq(const register_watch *self, const char *what) {
    fault_set_values(
        judge_fail(self->judge, FAULT_INTERRUPT, "the interrupt pin %s %s", what, self->irq ? "high" : "low"),
        !self->irq, self->irq);
}

void register_watch_disturb(register_watch *self, uint64_t clock) {
    if (clock >= self->settled_from) {
        oracle_flush(self->oracle);
        if (!oracle_confirm(self->oracle, has_irq, &self->irq)) {
            report_irq(self, "is wrongly");
        }
    }
    self->settled_from = MAX(self->settled_from, clock + STATUS_WITHIN);
}

void register_watch_irq(register_watch *self, bool level, uint64_t clock) {
    self->irq = level;
    if (clock > self->settled_from) {
        report_irq(self, "was not following an edge or a write when it went");
    }
}

static bool writes_arm(const stimulus *board) {
    const bus_access *access = NULL;
    for (guint i = 0; (access = stimulus_access(board, i)) != NULL; i++) {
        if (access->write && access->address / 2 == (WF16_REGISTERS + CONTROL(ARM)) / 2) {
            return true;
        }
    }
    return false;
}

void measurement_arm(cpu *self, const stimulus *board) {
    if (board->rows != 0 || board->frames > UINT16_MAX || writes_arm(board)) {
        return;
    }
    for (uint32_t byte = 0; byte < 2; byte++) {
        cpu_add_errand(self, (cpu_access){.address = WF16_REGISTERS + CONTROL(ARM) + byte,
                                          .write = true,
                                          .value = (uint8_t)(board->frames >> 8 * byte)});
    }
}

void measurement_read(cpu *self) {
    for (uint32_t offset = 0; offset < SIGNATURE_END; offset++) {
        if (changes_at_edges(offset)) {
            cpu_add_errand(self, (cpu_access){.address = WF16_REGISTERS + offset});
        }
    }
}
