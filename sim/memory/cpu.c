#include "memory/cpu.h"

#include "memory/clocks.h"
#include "wf16_regs.h"

enum { PROGRAM_BYTES = 0x10000 };

// The two bytes of a register write are timed by the second, since that one changes the register.
static bool begins_a_word(const stimulus *board, guint index) {
    const bus_access *low = stimulus_access(board, index);
    const bus_access *high = stimulus_access(board, index + 1);
    return high != NULL && low->write && high->write && low->address >= WF16_REGISTERS &&
           low->address % 2 == 0 && high->address == low->address + 1 && high->timing == low->timing &&
           high->frame == low->frame && high->row == low->row && high->clock == low->clock;
}

static uint64_t exact_clock(const cpu *self, const bus_access *access) {
    const int64_t edge_ps =
        (int64_t)self->edge_ps + access_lines_ahead(access, &self->now) * (int64_t)beam_line_ps(&self->now);
    const int64_t lead = begins_a_word(self->memories->board, self->next) ? CPU_STROBE_SPACING : 0;
    return (uint64_t)(edge_ps / CORE_CLOCK_PS + access->clock - lead);
}

static void find_next(cpu *self) {
    const bus_access *access = stimulus_access(self->memories->board, self->next);
    self->script_exact = false;
    if (self->next_errand < self->errands->len) {
        self->script_from = 0;
    } else if (access == NULL) {
        self->script_from = NEVER;
    } else if (access->timing == ACCESS_AT_CLOCK && self->now.frame == (int64_t)access->frame) {
        self->script_from = exact_clock(self, access);
        self->script_exact = true;
    } else {
        self->script_from = access_is_released(access, &self->now) ? 0 : NEVER;
    }
}

void cpu_init(cpu *self, const store *memories, const beam *now) {
    *self = (cpu){
        .memories = memories,
        .now = *now,
        .errands = g_array_new(FALSE, FALSE, sizeof(cpu_access)),
        .strobe_at = NEVER,
    };
    find_next(self);
}

void cpu_clear(cpu *self) {
    g_array_unref(self->errands);
}

void cpu_add_errand(cpu *self, cpu_access access) {
    g_array_append_val(self->errands, access);
    find_next(self);
}

void cpu_follow_beam(cpu *self, const beam *now, uint64_t edge_ps) {
    self->now = *now;
    self->edge_ps = edge_ps;
    find_next(self);
}

// The first clock, from this one on, that begins a bus cycle of that length.
static inline uint64_t cycle_from(uint64_t clock, uint64_t cycle_ps) {
    return clock_from(((clock - 1) * CORE_CLOCK_PS / cycle_ps + 1) * cycle_ps);
}

void cpu_plan(cpu *self, uint64_t from, bool drawing) {
    from = MAX(from, self->free_from);
    self->strobe_at = MAX(from, self->script_from);
    self->strobe_is_background = false;
    if (self->script_from != NEVER && !self->script_exact) {
        self->strobe_at = cycle_from(from, CPU_CYCLE_PS);
    }
    const cpu_load load = self->memories->board->cpu;
    if (drawing && load != CPU_LOAD_NONE) {
        const uint64_t at =
            load == CPU_LOAD_6MHZ ? cycle_from(from, 2 * CPU_CYCLE_PS) : cycle_from(from, CPU_CYCLE_PS);
        if (at + CPU_STROBE_SPACING <= self->strobe_at) {
            self->strobe_at = at;
            self->strobe_is_background = true;
        }
    }
}

// One in four is a write, of the byte that is there already, so that the load never changes a picture.
static cpu_access background_access(const cpu *self) {
    const uint64_t noise = seeded_noise(~self->memories->board->seed, self->strobe_at);
    const uint32_t address = (uint32_t)(noise % PROGRAM_BYTES);
    return (cpu_access){
        .address = address,
        .write = noise >> 62 == 0,
        .value = self->memories->memory.sram[address],
        .background = true,
    };
}

static cpu_access scripted_access(cpu *self) {
    cpu_access taken;
    if (self->next_errand < self->errands->len) {
        taken = g_array_index(self->errands, cpu_access, self->next_errand++);
    } else {
        const bus_access *access = stimulus_access(self->memories->board, self->next++);
        taken = (cpu_access){.address = access->address, .write = access->write, .value = access->value};
    }
    find_next(self);
    return taken;
}

cpu_access cpu_strobe(cpu *self) {
    const cpu_access access = self->strobe_is_background ? background_access(self) : scripted_access(self);
    self->free_from = self->strobe_at + CPU_STROBE_SPACING;
    self->strobe_at = NEVER;
    return access;
}

bool cpu_has_work(const cpu *self) {
    return self->next_errand < self->errands->len ||
           stimulus_access(self->memories->board, self->next) != NULL;
}
