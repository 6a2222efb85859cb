#include "check/bus.h"

#include <inttypes.h>

#include "memory/clocks.h"
#include "memory/ddr3.h"
#include "wf16_regs.h"

enum { ACCESS_WITHIN = 6, LONGEST_ROW_CLOCKS = 9534 };

// Every other requester may go first, and each may wait for a reply to make room, a refresh and a row.
static uint64_t ddr3_patience(const stimulus *board) {
    enum { SLOWEST_COMMAND_NS = 250 };
    return (WF16_REQUESTERS + DDR3_MAX_READS) *
           clock_from(((uint64_t)board->ddr3_max_ns + SLOWEST_COMMAND_NS) * PS_PER_NS);
}

static void begin_register_write(bus_watch *self) {
    const uint32_t offset = self->place.offset;
    if (offset % 2 == 1 && is_control_register(offset)) {
        register_watch_disturb(self->registers, self->strobed_at - 1);
        self->registers->settled_from++;
    } else if (offset % 2 == 1 && oracle_queue_may_be_full(self->oracle)) {
        self->queue_full = true;
        self->deadline += LONGEST_ROW_CLOCKS + STATUS_WITHIN;
        return;
    }
    oracle_write(self->oracle, offset, self->access.value, self->strobed_at);
}

static bool has_room_in_queue(const history *model, const void *seen G_GNUC_UNUSED) {
    return model->core.queued < WF16_QUEUE_WORDS;
}

// If the model has yet to take the edge that made room, the oracle holds the write until it has, and the CPU
// waits.
static void end_write_to_full_queue(bus_watch *self, uint64_t clock) {
    const uint64_t settles_at = self->rows->last_edge_clock + LAST_GRANT_WITHIN;
    if (clock > settles_at && !oracle_confirm(self->oracle, has_room_in_queue, NULL)) {
        judge_fail(self->judge, FAULT_BUS, "RDY did not hold a write to a full queue");
    }
    oracle_write(self->oracle, self->place.offset, self->access.value, self->strobed_at);
    self->quiet_until = settles_at;
}

void bus_watch_strobe(bus_watch *self, cpu_access access, uint64_t clock) {
    self->busy = true;
    self->access = access;
    self->reached_memory = false;
    self->queue_full = false;
    self->strobed_at = clock;
    self->deadline = MAX(clock, self->reset_ends) + ACCESS_WITHIN;
    if (access.background) {
        self->place = (wf16_place){WF16_TO_SRAM, access.address};
        return;
    }
    oracle_flush(self->oracle);
    self->place = wf16_decode(&oracle_any(self->oracle)->core, access.address);
    if (self->place.target == WF16_TO_DDR3) {
        self->deadline += ddr3_patience(self->memories->board);
    } else if (self->place.target == WF16_TO_REGISTERS && access.write) {
        begin_register_write(self);
    }
}

static bool goes_to_memory(const bus_watch *self) {
    return self->place.target == WF16_TO_SRAM || self->place.target == WF16_TO_DDR3;
}

static const char *direction(bool write) {
    return write ? "write" : "read";
}

static port_access expected_at_port(const bus_watch *self) {
    const uint32_t offset = self->place.offset;
    port_access expected = {.unit = unit_of(self->place), .write = self->access.write};
    if (self->place.target == WF16_TO_SRAM) {
        expected.lanes = 1U << offset % 2;
        expected.data = self->access.value * 0x101U;
    } else {
        expected.lanes = expected.write ? 1U << offset % DDR3_BURST_BYTES : UINT16_MAX;
        expected.data = self->access.value;
    }
    return expected;
}

void bus_watch_grant(bus_watch *self, port_access seen) {
    if (!self->busy || !goes_to_memory(self) || self->reached_memory) {
        fault *found =
            judge_fail(self->judge, FAULT_EXTRA_REQUEST, "the core made a %s of %s that the CPU did not",
                       direction(seen.write), unit_name(seen.unit).text);
        fault_set_requester(found, WF16_REQUESTER_CPU);
        found->actual = seen.unit;
        return;
    }
    self->reached_memory = true;
    const port_access expected = expected_at_port(self);
    if (seen.unit != expected.unit || seen.write != expected.write || seen.lanes != expected.lanes ||
        (seen.write && seen.data != expected.data)) {
        fault *found = judge_fail(
            self->judge, FAULT_WRONG_REQUEST,
            "the CPU's %s of $%06X became a %s of %s with lanes $%X and data $%X, not of %s with $%X and $%X",
            direction(expected.write), self->access.address, direction(seen.write), unit_name(seen.unit).text,
            seen.lanes, seen.data, unit_name(expected.unit).text, expected.lanes, expected.data);
        fault_set_requester(found, WF16_REQUESTER_CPU);
        fault_set_values(found, expected.unit, seen.unit);
    }
}

void bus_watch_store(bus_watch *self, wf16_place place, uint8_t value) {
    if (store_read(self->memories, place) == value) {
        return;
    }
    const int reader = row_watch_is_reading(self->rows) ? oracle_reader_of(self->oracle, unit_of(place)) : -1;
    if (reader >= 0) {
        fault_set_requester(
            judge_fail(self->judge, FAULT_RACE, "the CPU wrote to %s, which %s reads in this row",
                       unit_name(unit_of(place)).text, requester_name(reader).text),
            reader);
    }
    store_write(self->memories, place, value);
}

static void check_read(bus_watch *self, uint8_t data) {
    if (self->place.target == WF16_TO_REGISTERS) {
        const bool near_edge = self->rows->last_edge_clock + STATUS_WITHIN >= self->strobed_at;
        register_watch_read(self->registers, self->place.offset, data, near_edge);
        return;
    }
    const uint8_t expected = goes_to_memory(self) ? store_read(self->memories, self->place) : 0;
    if (data != expected) {
        fault_set_values(judge_fail(self->judge, FAULT_READ_DATA, "the CPU read $%02X from $%06X, not $%02X",
                                    data, self->access.address, expected),
                         expected, data);
    }
}

void bus_watch_check_deadline(const bus_watch *self, uint64_t clock) {
    if (self->busy && clock > self->deadline) {
        judge_fail(self->judge, FAULT_BUS,
                   "RDY held the CPU's %s of $%06X for %" PRIu64 " clocks or more, and the limit is %" PRIu64,
                   direction(self->access.write), self->access.address, clock - self->strobed_at,
                   self->deadline - self->strobed_at);
    }
}

void bus_watch_ready(bus_watch *self, uint8_t data, uint64_t clock) {
    bus_watch_check_deadline(self, clock);
    self->busy = false;
    self->judge->result->totals.cpu_accesses++;
    if (goes_to_memory(self) && !self->reached_memory) {
        fault *found =
            judge_fail(self->judge, FAULT_MISSING_REQUEST, "the CPU's %s of $%06X never reached memory",
                       direction(self->access.write), self->access.address);
        fault_set_requester(found, WF16_REQUESTER_CPU);
        found->expected = unit_of(self->place);
    } else if (self->queue_full) {
        end_write_to_full_queue(self, clock);
    } else if (!self->access.write) {
        check_read(self, data);
    }
}
