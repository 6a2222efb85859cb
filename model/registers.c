// The CPU's view: the address map, register writes and their queue, reads, the colour unit and interrupts.
#include <string.h>

#include "internal.h"

enum { RESULTS_END = WF16_METER_BASE + 0x100, COLOR_CHANNELS = 4, ALL_KNOWN = 0xFFFF };

typedef struct {
    uint16_t value, known;
} reading;

static bool within(uint32_t at, uint32_t base, uint32_t size) {
    return at - base < size;
}

wf16_place wf16_decode(const wf16_core *core, uint32_t address) {
    if (address < WF16_SRAM_SIZE) {
        return (wf16_place){WF16_TO_SRAM, address};
    }
    if (core->build == WF16_K2 && within(address, WF16_WINDOW, WF16_WINDOW_SIZE)) {
        return (wf16_place){WF16_TO_DDR3, (uint32_t)core->page * WF16_WINDOW_SIZE + (address - WF16_WINDOW)};
    }
    if (within(address, WF16_REGISTERS, WF16_REGISTERS_SIZE)) {
        return (wf16_place){WF16_TO_REGISTERS, address - WF16_REGISTERS};
    }
    return (wf16_place){WF16_TO_NOTHING, 0};
}

static void write_control(wf16_core *core, uint32_t offset, uint16_t value) {
    switch (offset) {
        case WF16_CONTROL_PAGE:
            core->page = (uint16_t)WF16_BITS(value, WF16_CONTROL_PAGE_NUMBER);
            break;
        case WF16_CONTROL_IRQ_ENABLE:
            core->irq_enable = value;
            break;
        case WF16_CONTROL_IRQ_STATUS:
            core->irq_status &= (uint16_t)~value;
            break;
        case WF16_CONTROL_IRQ_LINE:
            core->irq_line = (uint16_t)WF16_BITS(value, WF16_CONTROL_IRQ_LINE_ROW);
            break;
        case WF16_CONTROL_OVERRUNS:
            core->overruns = 0;
            break;
        case WF16_CONTROL_ARM:
            wf16_arm(core, value);
            break;
        case WF16_CONTROL_COLOR_WORD:
            for (int i = 0; i < COLOR_CHANNELS; i++) {
                core->color[i] = (uint16_t)(value >> 4 * i & 15);
            }
            break;
        default:
            if (within(offset, WF16_CONTROL_COLOR_B, 2 * COLOR_CHANNELS)) {
                core->color[(offset - WF16_CONTROL_COLOR_B) / 2] = value;
            }
    }
}

bool wf16_write(wf16_core *core, uint32_t offset, uint8_t value) {
    offset %= WF16_REGISTER_BYTES;
    if ((offset & 1U) != 0) {
        uint16_t even = (uint16_t)(offset - 1);
        uint16_t word = (uint16_t)(value << 8 | core->shadow[even]);
        if (within(even, WF16_CONTROL_BASE, WF16_CONTROL_SPAN)) {
            write_control(core, even - (uint32_t)WF16_CONTROL_BASE, word);
        } else if (core->queued < WF16_QUEUE_WORDS) {
            core->queue[core->queued++] = (wf16_queued_write){even, word};
        } else {
            return false;
        }
    }
    core->shadow[offset] = value;
    return true;
}

bool wf16_write_word(wf16_core *core, uint32_t offset, uint16_t value) {
    return wf16_write(core, offset, (uint8_t)value) && wf16_write(core, offset + 1, (uint8_t)(value >> 8));
}

void wf16_commit(wf16_core *core) {
    for (int i = 0; i < core->queued; i++) {
        core->committed[core->queue[i].offset / 2] = core->queue[i].value;
    }
    // Leaves no stale bytes, so that two cores in the same state compare equal.
    memset(core->queue, 0, core->queued * sizeof core->queue[0]);
    core->queued = 0;
}

bool wf16_irq(const wf16_core *core) {
    return (core->irq_status & core->irq_enable) != 0;
}

static reading known(uint32_t value) {
    return (reading){(uint16_t)value, ALL_KNOWN};
}

// One half of a 32-bit result of the measurement.
static reading result(const wf16_core *core, uint32_t value, uint32_t offset) {
    bool valid = core->measurement.phase == WF16_MEASURED && !core->measurement.cut;
    return (reading){(uint16_t)(value >> (offset & 2U) * 8), valid ? ALL_KNOWN : 0};
}

static reading stream_result(const wf16_core *core, uint32_t value, uint32_t offset) {
    return core->measurement.without_streams ? (reading){0, 0} : result(core, value, offset);
}

static reading read_meter(const wf16_core *core, uint32_t offset) {
    uint32_t slot = offset / WF16_METER_SPAN;
    offset %= WF16_METER_SPAN;
    if (slot >= (uint32_t)core->slots || offset > WF16_METER_WAITS_HI) {
        return known(0);
    }
    if (offset >= WF16_METER_WAITS_LO) {
        return (reading){0, 0};
    }
    return stream_result(core, core->measurement.requests[slot], offset);
}

static reading read_signature(const wf16_core *core, uint32_t offset) {
    uint32_t requester = offset / WF16_SIGNATURE_SPAN;
    if (requester == WF16_REQUESTER_CPU || requester >= WF16_REQUESTER_TABLE + 2 * (uint32_t)core->slots) {
        return known(0);
    }
    const uint32_t *signatures = core->measurement.signatures[requester];
    return stream_result(core, signatures[0] ^ signatures[1], offset);
}

static reading read_measured(const wf16_measurement *measurement) {
    const uint16_t void_bit = 1U << WF16_CONTROL_MEASURED_VOID_SHIFT;
    bool done = measurement->phase == WF16_MEASURED;
    reading state = known((uint32_t)done << WF16_CONTROL_MEASURED_DONE_SHIFT);
    if (measurement->cut) {
        state.value |= void_bit;
        state.known = done ? ALL_KNOWN : (uint16_t)~void_bit;
    }
    return state;
}

static uint32_t color_word(const wf16_core *core) {
    uint32_t word = 0;
    for (int i = 0; i < COLOR_CHANNELS; i++) {
        word |= (uint32_t)wf16_min(wf16_max(wf16_signed16(core->color[i]), 0), 15) << 4 * i;
    }
    return word;
}

static reading read_control(const wf16_core *core, uint32_t offset, reading written) {
    switch (offset) {
        case WF16_CONTROL_ID:
            return known((uint32_t)core->slots << WF16_CONTROL_ID_SLOTS_SHIFT |
                         (uint32_t)(core->build == WF16_K2) << WF16_CONTROL_ID_DDR3_SHIFT |
                         1U << WF16_CONTROL_ID_VERSION_SHIFT);
        case WF16_CONTROL_IRQ_STATUS:
            return known(core->irq_status);
        case WF16_CONTROL_ROW:
            return known((uint32_t)core->row);
        case WF16_CONTROL_OVERRUNS:
            return known(core->overruns);
        case WF16_CONTROL_OVERRUN_ROW:
            return known(core->overrun_row);
        case WF16_CONTROL_OVERRUN_SLOTS:
            return (reading){0, (uint16_t)(ALL_KNOWN << (core->ever_cut ? core->slots : 0))};
        case WF16_CONTROL_MEASURED:
            return read_measured(&core->measurement);
        case WF16_CONTROL_CRC_LO:
        case WF16_CONTROL_CRC_HI:
            return result(core, core->measurement.crc, offset);
        case WF16_CONTROL_SLACK:
            return (reading){0, 0};
        case WF16_CONTROL_COLOR_WORD:
            return known(color_word(core));
        default:
            if (within(offset, WF16_CONTROL_COLOR_B, 2 * COLOR_CHANNELS)) {
                return known(core->color[(offset - WF16_CONTROL_COLOR_B) / 2]);
            }
            return written;
    }
}

wf16_byte wf16_read(const wf16_core *core, uint32_t offset) {
    uint32_t even = offset % WF16_REGISTER_BYTES & ~1U;
    reading word = known(core->shadow[even] | (uint32_t)core->shadow[even + 1] << 8);
    if (within(even, WF16_CONTROL_BASE, WF16_CONTROL_SPAN)) {
        word = read_control(core, even - WF16_CONTROL_BASE, word);
    } else if (even >= WF16_METER_BASE && even < WF16_SIGNATURE_BASE) {
        word = read_meter(core, even - WF16_METER_BASE);
    } else if (even >= WF16_SIGNATURE_BASE && even < RESULTS_END) {
        word = read_signature(core, even - WF16_SIGNATURE_BASE);
    }
    uint32_t shift = (offset & 1U) * 8;
    return (wf16_byte){(uint8_t)(word.value >> shift), (uint8_t)(word.known >> shift)};
}
