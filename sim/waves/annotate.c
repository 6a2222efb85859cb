#include "waves/annotate.h"

#include <string.h>

#include "check/ports.h"
#include "memory/clocks.h"

static const taped_line *line_at(const annotator *self, guint index) {
    return g_ptr_array_index(self->recorded->lines, index);
}

void annotator_init(annotator *self, const tape *recorded) {
    *self = (annotator){.recorded = recorded, .notes = {.x = -1}};
    self->notes.ports[0].grant = self->notes.ports[1].grant = TRACE_NOBODY;
    self->row = line_at(self, 0);
    const bool has_lead_in = self->row->line < recorded->first_line && recorded->lines->len > 1;
    self->found.start = line_at(self, has_lead_in)->edge_ps;
}

static bool is_shown(const annotator *self, uint64_t ps) {
    return ps >= self->found.start;
}

static void follow_edges(annotator *self, uint64_t ps) {
    const guint count = self->recorded->lines->len;
    if (self->edges < count && ps >= line_at(self, self->edges)->edge_ps) {
        const taped_line *line = line_at(self, self->edges++);
        self->notes.line = (int16_t)line->line;
        self->notes.row = (int16_t)line->row;
        memcpy(self->notes.types, line->types, sizeof line->types);
        if (line->row_due && line->edge_ps > self->found.start && self->found.deadline == 0) {
            self->found.deadline = line->edge_ps;
        }
    }
    // A cut row's requests may go on for a few clocks after the edge.
    const taped_line *line = line_at(self, self->edges - 1);
    if (line->boundary && line != self->row &&
        ps / CORE_CLOCK_PS > line->edge_ps / CORE_CLOCK_PS + LAST_GRANT_WITHIN) {
        self->row = line;
        memset(self->made, 0, sizeof self->made);
    }
}

static void follow_pixel(annotator *self, const taped_clock *clock) {
    trace_notes *notes = &self->notes;
    const bool active = (clock->outputs.video & VIDEO_ACTIVE) != 0;
    notes->x = (int16_t)(active ? MIN(notes->x + 1, WF16_MAX_WIDTH - 1) : -1);
    notes->expected_rgb = active ? line_at(self, self->edges - 1)->pixels[notes->x] : 0;
    notes->pixel_wrong = notes->expected_rgb != (clock->outputs.video & VIDEO_RGB);
    if (notes->pixel_wrong && self->found.wrong_pixel == 0 && is_shown(self, clock->ps)) {
        self->found.wrong_pixel = clock->ps;
    }
}

static void follow_port(annotator *self, int memory, const taped_clock *clock) {
    const uint64_t word = clock->outputs.ports[memory];
    port_notes *port = &self->notes.ports[memory];
    port->grant = (word & PORT_START) != 0 ? (uint8_t)requester_of(word) : TRACE_NOBODY;
    port->wrong = false;
    if (port->grant >= WF16_REQUESTERS) {
        return;
    }
    const uint32_t unit = memory == 0 ? sram_address_of(word) : ddr3_unit_of(word);
    port->address = port->expected = unit_address(unit);
    if (port->grant != WF16_REQUESTER_CPU) {
        const GArray *stream = self->row->streams[port->grant];
        const guint at = self->made[port->grant]++;
        port->expected = at < stream->len ? unit_address(g_array_index(stream, uint32_t, at)) : 0;
        port->wrong = at >= stream->len || unit != g_array_index(stream, uint32_t, at);
    }
}

// What became, at this clock, of a request line that was up before it.
static requester_state state_of(const annotator *self, int requester) {
    for (int memory = 0; memory < 2 && self->last_core != NULL; memory++) {
        if (self->notes.ports[memory].grant == requester) {
            return memory == 0 ? REQUESTER_HAS_SRAM : REQUESTER_HAS_DDR3;
        }
        if ((self->last_core->outputs.ports[memory] >> requester & 1) != 0) {
            return memory == 0 ? REQUESTER_WAITS_SRAM : REQUESTER_WAITS_DDR3;
        }
    }
    return REQUESTER_IDLE;
}

static void follow_requester(annotator *self, int requester, uint64_t ps) {
    const requester_state state = state_of(self, requester);
    const bool waits = state == REQUESTER_WAITS_SRAM || state == REQUESTER_WAITS_DDR3;
    const uint16_t waited = waits ? (uint16_t)(self->notes.waited[requester] + 1) : 0;
    self->notes.states[requester] = (uint8_t)state;
    self->notes.waited[requester] = waited;

    landmarks *found = &self->found;
    if (state == REQUESTER_IDLE || !is_shown(self, ps)) {
        return;
    }
    found->requesters |= 1U << requester;
    if (waited > found->wait_clocks &&
        (found->deadline == 0 || self->recorded->wanted.first != self->recorded->wanted.last)) {
        found->wait_clocks = waited;
        found->waiting_requester = requester;
        found->longest_wait = ps - (uint64_t)(waited - 1) * CORE_CLOCK_PS;
    }
}

static void follow_core(annotator *self, const taped_clock *clock) {
    follow_port(self, 0, clock);
    follow_port(self, 1, clock);
    for (int requester = 0; requester < WF16_REQUESTERS; requester++) {
        follow_requester(self, requester, clock->ps);
    }
    self->notes.ddr3_row_miss =
        self->last_core != NULL && clock->ddr3_row_misses != self->last_core->ddr3_row_misses;
    self->notes.ddr3_reads = (uint8_t)clock->ddr3_reads;
    self->last_core = clock;
}

void annotator_follow(annotator *self, const taped_clock *clock) {
    follow_edges(self, clock->ps);
    if (clock->pixel) {
        follow_pixel(self, clock);
    } else {
        follow_core(self, clock);
    }
    self->notes.ddr3_refresh = self->recorded->board == BOARD_K2 && ddr3_is_refreshing(clock->ps);
    self->found.end = clock->ps;
}
