#include "check/verdict.h"

#include <stdarg.h>

#include "memory/ddr3.h"

const char *fault_name(fault_kind kind) {
    static const char *const names[FAULT_KINDS] = {
        [FAULT_NONE] = "none",
        [FAULT_PIXEL] = "pixel",
        [FAULT_BLANKING] = "blanking",
        [FAULT_WRONG_REQUEST] = "wrong-request",
        [FAULT_EXTRA_REQUEST] = "extra-request",
        [FAULT_MISSING_REQUEST] = "missing-request",
        [FAULT_SWAPPED_REQUESTS] = "swapped-requests",
        [FAULT_READ_DATA] = "read-data",
        [FAULT_MEASUREMENT] = "measurement",
        [FAULT_INTERRUPT] = "interrupt",
        [FAULT_OVERRUN] = "overrun",
        [FAULT_RACE] = "race",
        [FAULT_SYNC] = "sync",
        [FAULT_GRANT] = "grant",
        [FAULT_PORT] = "memory-port",
        [FAULT_BUS] = "cpu-bus",
        [FAULT_ROW_PINS] = "row-pins",
        [FAULT_HANG] = "hang",
        [FAULT_ASSERTION] = "assertion",
        [FAULT_NOTHING_COMPARED] = "nothing-compared",
        [FAULT_UNDECIDED] = "undecided",
        [FAULT_BAD_INPUT] = "bad-input",
    };
    return names[kind];
}

fault *judge_fail(run_judge *self, fault_kind kind, const char *format, ...) {
    const fault_kind before = self->result->first.kind;
    const bool counts = before == FAULT_NONE || (before == FAULT_OVERRUN && kind != FAULT_OVERRUN);
    fault *found = counts ? &self->result->first : &self->later;
    *found = (fault){
        .kind = kind,
        .frame = self->frame,
        .line = self->line,
        .row = self->row,
        .x = NOWHERE,
        .slot = NOWHERE,
        .requester = NOWHERE,
        .clock = self->clock,
        .expected = NOWHERE,
        .actual = NOWHERE,
    };
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(found->message, sizeof found->message, format, arguments);
    va_end(arguments);
    self->stopped |= kind >= FAULT_SYNC || (!self->keep_going && kind != FAULT_OVERRUN);
    return found;
}

bool fault_is_about_a_request(const fault *self) {
    return self->kind >= FAULT_WRONG_REQUEST && self->kind <= FAULT_SWAPPED_REQUESTS;
}

void fault_set_values(fault *self, int64_t expected, int64_t actual) {
    self->expected = expected;
    self->actual = actual;
}

void fault_set_requester(fault *self, int requester) {
    self->requester = requester;
    self->slot = requester >= WF16_REQUESTER_TABLE && requester < WF16_REQUESTERS
                     ? (requester - WF16_REQUESTER_TABLE) / 2
                     : NOWHERE;
}

short_text requester_name(int requester) {
    short_text name;
    if (requester < 0) {
        g_strlcpy(name.text, "nobody", sizeof name.text);
    } else if (requester < WF16_REQUESTER_TABLE) {
        g_strlcpy(name.text, requester == WF16_REQUESTER_CPU ? "the CPU" : "the raster list",
                  sizeof name.text);
    } else {
        g_snprintf(name.text, sizeof name.text, "slot %d %s", (requester - WF16_REQUESTER_TABLE) / 2,
                   requester % 2 == WF16_REQUESTER_TABLE % 2 ? "table" : "texels");
    }
    return name;
}

uint32_t unit_address(uint32_t unit) {
    return (unit & WF16_IN_DDR3) != 0 ? (unit & ~WF16_IN_DDR3) * DDR3_BURST_BYTES : unit * 2;
}

short_text unit_name(uint32_t unit) {
    short_text name;
    g_snprintf(name.text, sizeof name.text, (unit & WF16_IN_DDR3) != 0 ? "DDR3 $%07X" : "SRAM $%06X",
               unit_address(unit));
    return name;
}
