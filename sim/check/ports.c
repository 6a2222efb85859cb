#include "check/ports.h"

#include <string.h>

enum { DDR3_WORDS = DDR3_BURST_BYTES / sizeof(uint32_t) };

void memory_ports_init(memory_ports *self, const engine_pins *pins, bus_watch *bus, request_log *log) {
    const stimulus *board = bus->memories->board;
    *self = (memory_ports){
        .pins = *pins,
        .judge = bus->judge,
        .bus = bus,
        .memories = bus->memories,
        .log = log,
        .sram_arbiter = {.cpu_first = true},
        .sram_word = *pins->sram,
        .sram_slow = *pins->sram_slow != 0,
        .ddr3_word = *pins->ddr3,
    };
    ddr3_init(&self->chip, board);
    if (((*pins->sram | *pins->ddr3) & (PORT_WANT | PORT_START)) != 0 || *pins->ddr3_valid != 0) {
        judge_fail(self->judge, FAULT_PORT, "a memory port is not idle after reset");
    }
}

// Whether two words hold the same command.
static bool same_command(uint64_t first, uint64_t second) {
    return (first ^ second) >> PORT_REQUESTER_SHIFT == 0;
}

static uint32_t left_waiting(uint32_t want, int grant) {
    return grant < 0 ? want : want & ~(1U << grant);
}

// Whether the port shows a grant, and the right one.
static bool check_grant(const memory_ports *self, const char *memory, uint64_t word, uint32_t want,
                        int grant) {
    const int actual = (word & PORT_START) != 0 ? requester_of(word) : -1;
    if (actual != grant) {
        fault *found = judge_fail(self->judge, FAULT_GRANT,
                                  "the %s arbiter granted %s, not %s, with request lines $%05X", memory,
                                  requester_name(actual).text, requester_name(grant).text, want);
        fault_set_requester(found, actual >= 0 ? actual : grant);
        fault_set_values(found, grant, actual);
    }
    return actual == grant && grant >= 0;
}

static void take_request(const memory_ports *self, int requester, port_access seen, uint32_t all_lanes,
                         uint64_t clock) {
    if (requester == WF16_REQUESTER_CPU) {
        bus_watch_grant(self->bus, seen);
        return;
    }
    if (seen.write || seen.lanes != all_lanes) {
        fault *found = judge_fail(self->judge, FAULT_WRONG_REQUEST,
                                  "%s made a %s of %s with lanes $%X, not a read of the whole unit",
                                  requester_name(requester).text, seen.write ? "write" : "read",
                                  unit_name(seen.unit).text, seen.lanes);
        fault_set_requester(found, requester);
        found->actual = seen.unit;
    }
    request_log_add(self->log, requester, seen.unit, clock);
}

static port_access sram_access_of(uint64_t word) {
    return (port_access){
        .unit = sram_address_of(word),
        .write = (word >> SRAM_WRITE_SHIFT & 1) != 0,
        .lanes = word >> SRAM_LANES_SHIFT & 3,
        .data = (uint32_t)(word >> SRAM_WDATA_SHIFT),
    };
}

// The part drives only the lanes that are enabled, and only when its time is up.
static void drive_sram(const memory_ports *self, port_access access, bool settled) {
    const uint16_t driven = (access.lanes & 1 ? 0x00FF : 0) | (access.lanes & 2 ? 0xFF00 : 0);
    const uint16_t wrong = settled && !access.write ? (uint16_t)~driven : UINT16_MAX;
    *self->pins.sram_rdata = store_sram_word(self->memories, access.unit) ^ wrong;
}

static void begin_sram_access(memory_ports *self, uint64_t clock, uint64_t word) {
    const int requester = requester_of(word);
    const port_access access = sram_access_of(word);
    take_request(self, requester, access, 3, clock);
    for (uint32_t lane = 0; access.write && lane < 2; lane++) {
        if ((access.lanes >> lane & 1) != 0) {
            bus_watch_store(self->bus, (wf16_place){WF16_TO_SRAM, 2 * access.unit + lane},
                            (uint8_t)(access.data >> 8 * lane));
        }
    }
    drive_sram(self, access, !self->sram_slow);
    self->sram_free_at = clock + 1 + self->sram_slow + (requester == WF16_REQUESTER_CPU);
}

uint32_t memory_ports_sram(memory_ports *self, uint64_t clock, uint64_t word, int grant) {
    const uint64_t before = self->sram_word;
    self->sram_word = word;
    if (check_grant(self, "SRAM", word, before & PORT_WANT, grant)) {
        begin_sram_access(self, clock, word);
    } else if (self->sram_slow && (before & PORT_START) != 0) {
        if (!same_command(before, word)) {
            judge_fail(self->judge, FAULT_PORT, "the SRAM's port changed in the middle of an access");
        }
        drive_sram(self, sram_access_of(word), true);
    } else {
        *self->pins.sram_rdata = (uint16_t)clock;
    }
    return left_waiting(before & PORT_WANT, grant);
}

static port_access ddr3_access_of(uint64_t word, uint8_t data) {
    return (port_access){
        .unit = ddr3_unit_of(word),
        .write = (word >> DDR3_WRITE_SHIFT & 1) != 0,
        .lanes = (uint32_t)(word >> DDR3_LANES_SHIFT),
        .data = data,
    };
}

static void take_ddr3_command(memory_ports *self, uint64_t clock) {
    const port_access access = ddr3_access_of(self->ddr3_word, self->ddr3_wdata);
    const uint32_t burst = access.unit & ~WF16_IN_DDR3;
    if (!access.write) {
        ddr3_read(&self->chip, clock, burst);
        return;
    }
    ddr3_write(&self->chip, clock, burst);
    for (uint32_t lane = 0; lane < DDR3_BURST_BYTES; lane++) {
        if ((access.lanes >> lane & 1) != 0) {
            bus_watch_store(self->bus, (wf16_place){WF16_TO_DDR3, burst * DDR3_BURST_BYTES + lane},
                            (uint8_t)access.data);
        }
    }
}

// Sets the inputs for the next clock. A burst turns to its complement once it has been sampled.
static void drive_ddr3(memory_ports *self, uint64_t next) {
    uint32_t *data = self->pins.ddr3_rdata;
    *self->pins.ddr3_ready = ddr3_ready(&self->chip, next);
    const uint8_t *burst = ddr3_answer(&self->chip, next);
    if (burst != NULL) {
        memcpy(data, burst, DDR3_BURST_BYTES);
        self->last_reply = next;
    }
    for (size_t i = 0; i < DDR3_WORDS; i++) {
        data[i] = burst != NULL ? GUINT32_FROM_LE(data[i]) : *self->pins.ddr3_rvalid ? ~data[i] : data[i];
    }
    *self->pins.ddr3_rvalid = burst != NULL;
}

uint32_t memory_ports_ddr3(memory_ports *self, uint64_t clock) {
    if (self->memories->memory.ddr3 == NULL) {
        judge_fail(self->judge, FAULT_PORT, "the DDR3 port is in use on a build with no DDR3");
        return 0;
    }
    const uint64_t word = *self->pins.ddr3;
    const uint8_t wdata = *self->pins.ddr3_wdata;
    const bool valid = *self->pins.ddr3_valid != 0;
    const bool held = self->ddr3_valid && *self->pins.ddr3_ready == 0;
    if (self->ddr3_valid && !held) {
        take_ddr3_command(self, clock);
    }
    const uint32_t want = self->ddr3_word & PORT_WANT;
    const int grant = want != 0 && !held ? wf16_arbitrate(&self->ddr3_arbiter, want) : -1;
    if (check_grant(self, "DDR3", word, want, grant)) {
        take_request(self, grant, ddr3_access_of(word, wdata), UINT16_MAX, clock);
    }
    const bool data_changed = ddr3_access_of(word, 0).write && wdata != self->ddr3_wdata;
    if (held && (!valid || !same_command(word, self->ddr3_word) || data_changed)) {
        judge_fail(self->judge, FAULT_PORT, "a DDR3 command changed before the memory had taken it");
    } else if (!held && valid != (grant >= 0)) {
        judge_fail(self->judge, FAULT_PORT, "ddr3_valid_o is %s a grant",
                   valid ? "high without" : "low with");
    }
    self->ddr3_word = word;
    self->ddr3_wdata = wdata;
    self->ddr3_valid = valid;
    drive_ddr3(self, clock + 1);
    self->ddr3_active =
        (word & PORT_WANT) != 0 || valid || ddr3_has_reads(&self->chip) || *self->pins.ddr3_rvalid != 0;
    return left_waiting(want, grant);
}

void memory_ports_take_waits(memory_ports *self, uint32_t waits[WF16_MAX_SLOTS]) {
    for (int slot = 0; slot < WF16_MAX_SLOTS; slot++) {
        const uint32_t member = slot_set_of(1U << (WF16_REQUESTER_TABLE + 2 * slot));
        waits[slot] = 0;
        for (uint32_t set = 0; set < SLOT_SETS; set++) {
            waits[slot] += (set & member) != 0 ? self->wait_sets[set] : 0;
        }
    }
    memset(self->wait_sets, 0, sizeof self->wait_sets);
}

bool memory_ports_have_request(const memory_ports *self) {
    const uint64_t not_the_cpu = PORT_WANT & ~(1U << WF16_REQUESTER_CPU);
    return ((self->sram_word | self->ddr3_word) & not_the_cpu) != 0 || ddr3_has_reads(&self->chip);
}
