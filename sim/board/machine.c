// Each clock is left out while it could change nothing: the core's while it rests, the controller's between
// DDR3 accesses, and the clock switch's while the pixel clock is steady.
#include "board/machine.h"

#include <string.h>

#include "memory/clocks.h"
#include "wf16_regs.h"

enum {
    POWER_UP_CLOCKS = 1000,
    CALIBRATION_CLOCKS = 100,
    TAIL_CLOCKS = 32,  // for a pipeline or a synchroniser to empty
    SWITCH_CLOCKS = 100,
    LONGEST_FRAME_CLOCKS = 2010000,
    ARM_ADDRESS = WF16_REGISTERS + WF16_CONTROL_BASE + WF16_CONTROL_ARM,
};

static void note_problem(machine *self, const char *problem) {
    if (G_UNLIKELY(problem != NULL) && self->problem == NULL && self->clock > POWER_UP_CLOCKS) {
        self->problem = problem;
    }
}

// ---- The pixel clock

static void pixel_clock(machine *self, uint64_t ps) {
    const engine_pins *core = &self->core->pins;
    *core->reset = *self->pins->to_pix_reset;
    self->core->pixel_clock(self->core, ps);
    if (((*self->pins->from_video ^ *core->video) & VIDEO_FAST) != 0) {
        self->switching_until = self->clock + SWITCH_CLOCKS;
    }
    const bool changed = *self->pins->from_video != *core->video;
    *self->pins->from_video = *core->video;
    if (self->monitor != NULL) {
        if (changed) {
            self->pins->evaluate(self->pins);
        }
        screen_take(self->monitor, *self->pins->video);
    }
}

static void switched_edges(machine *self, uint64_t now_ps) {
    for (oscillator *each = self->oscillators; each < self->oscillators + 2; each++) {
        if (each->next_ps >= now_ps) {
            continue;
        }
        const uint64_t ps = MAX(each->next_ps, now_ps - CORE_CLOCK_PS);
        const uint8_t was = *self->pins->pix_clk;
        each->next_ps = ps + each->period_ps / 2;
        *each->pin ^= 1;
        self->pins->evaluate(self->pins);
        if (*self->pins->pix_clk > was) {
            self->pixel = each;
            pixel_clock(self, ps);
        }
    }
}

static void steady_edge(machine *self) {
    pixel_clock(self, self->pixel->next_ps);
    self->pixel->next_ps += self->pixel->period_ps;
}

// ---- The core clock

static void watch_cpu_write(machine *self, uint32_t address, uint8_t value) {
    if (address == ARM_ADDRESS) {
        self->arm = value;
    }
    const uint64_t frames = 2U + (address == ARM_ADDRESS + 1 ? (uint32_t)value << 8 | self->arm : 0);
    self->settles_at = MAX(self->settles_at, self->clock + frames * LONGEST_FRAME_CLOCKS);
}

static void clock_core(machine *self) {
    const shell *pins = self->pins;
    const engine_pins *core = &self->core->pins;
    if (*pins->to_reset != 0 || *pins->to_pix_reset != 0) {
        self->core->enable_assertions(self->core, false);
        self->switching_until = self->awake_until = self->clock + SWITCH_CLOCKS;
        self->settles_at = self->clock + 2 * (uint64_t)LONGEST_FRAME_CLOCKS;
    } else if (self->clock == self->switching_until) {
        self->core->enable_assertions(self->core, true);
    } else if (*pins->to_strobe != 0 && *pins->to_write != 0) {
        watch_cpu_write(self, *pins->to_address, *pins->to_wdata);
    }
    *core->reset = *pins->to_reset;
    *core->cpu_strobe = *pins->to_strobe;
    *core->cpu_write = *pins->to_write;
    *core->cpu_address = *pins->to_address;
    *core->cpu_wdata = *pins->to_wdata;
    *core->sram_slow = *pins->to_sram_slow;
    *core->sram_rdata = *pins->to_sram_rdata;
    *core->ddr3_ready = *pins->to_ddr3_ready;
    *core->ddr3_rvalid = *pins->to_ddr3_rvalid;
    memcpy(core->ddr3_rdata, pins->to_ddr3_rdata, DDR3_BURST_BYTES);
    self->core->core_clock(self->core, self->clock * CORE_CLOCK_PS);
    *pins->from_sram = *core->sram;
    *pins->from_ddr3 = *core->ddr3;
    *pins->from_status = *core->status;
    *pins->from_ddr3_valid = *core->ddr3_valid;
    *pins->from_ddr3_wdata = *core->ddr3_wdata;
    *pins->from_cpu_rdata = *core->cpu_rdata;
}

static bool core_has_work(const machine *self) {
    const shell *pins = self->pins;
    return *self->core->pins.rest == 0 || *pins->to_reset != 0 || *pins->to_strobe != 0 ||
           *pins->to_ddr3_rvalid != 0 || *pins->from_ddr3_valid != 0 ||
           (*pins->from_status & STATUS_READY) == 0 || self->clock <= self->switching_until;
}

static void controller_edges(machine *self, uint64_t now_ps) {
    for (self->ui_ps = MAX(self->ui_ps, now_ps - CORE_CLOCK_PS); self->ui_ps < now_ps;
         self->ui_ps += MIG_CLOCK_PS) {
        note_problem(self, mig_chip_clock(&self->mig, self->pins, self->ui_ps));
        *self->pins->ui_tick ^= 1;
        self->pins->evaluate(self->pins);
    }
    if (*self->pins->calibrated != 0 && mig_chip_is_busy(&self->mig, self->pins)) {
        self->ui_until = MAX(self->ui_until, self->clock + TAIL_CLOCKS);
    }
}

// The SRAM needs the pins in both halves of the clock, and the first half's only while there is an access.
static void core_clock(machine *self) {
    shell *pins = self->pins;
    if (uart_chip_clock(&self->uart, pins) || *pins->in_packet != 0) {
        self->awake_until = MAX(self->awake_until, self->clock + TAIL_CLOCKS);
    }
    *pins->clk = 1;
    pins->evaluate(pins);
    if (core_has_work(self)) {
        const uint64_t port_before = *pins->from_sram;
        clock_core(self);
        if (((port_before ^ *pins->from_sram) & ~(uint64_t)PORT_WANT) != 0) {
            pins->evaluate(pins);
        }
        self->core_until = self->clock + 4;
        self->ui_until = MAX(self->ui_until, *pins->from_ddr3_valid != 0 ? self->clock + TAIL_CLOCKS : 0);
    }
    note_problem(self, sram_chip_half_clock(&self->sram, pins));
    *pins->clk = 0;
    pins->evaluate(pins);
    note_problem(self, sram_chip_half_clock(&self->sram, pins));
}

static bool is_at_rest(const machine *self) {
    return self->clock > MAX(self->core_until, self->ui_until) && !machine_is_talking(self) &&
           !core_has_work(self);
}

void machine_run(machine *self, uint64_t clocks) {
    const uint64_t end = self->clock + clocks;
    for (; self->clock < end && self->problem == NULL; self->clock++) {
        while (self->clock < end && is_at_rest(self)) {
            self->clock = self->pixel->next_ps / CORE_CLOCK_PS + 1;
            steady_edge(self);
        }
        const uint64_t now_ps = self->clock * CORE_CLOCK_PS;
        if (self->clock < self->switching_until) {
            switched_edges(self, now_ps);
        } else if (self->pixel->next_ps < now_ps) {
            steady_edge(self);
        }
        if (self->clock < self->ui_until) {
            controller_edges(self, now_ps);
        }
        core_clock(self);
    }
    note_problem(self, self->core->failed_assertion(self->core));
}

static void power_up(machine *self, const stimulus *board) {
    shell *pins = self->pins;
    *pins->clk = *pins->slow_clk = *pins->fast_clk = *pins->ui_tick = 0;
    *pins->vda = *pins->vpa = *pins->cpu_drives = *pins->sram_drives = *pins->calibrated = 0;
    *pins->app_rd_valid = 0;
    *pins->reset_n = *pins->rx = *pins->rwb = 1;
    *pins->sram_slow = board->sram_ns > CORE_CLOCK_PS / PS_PER_NS;
    pins->evaluate(pins);
    self->switching_until = self->awake_until = self->ui_until = POWER_UP_CLOCKS;
    machine_run(self, POWER_UP_CLOCKS - CALIBRATION_CLOCKS);
    *pins->calibrated = 1;
    machine_run(self, CALIBRATION_CLOCKS);
    g_byte_array_set_size(self->uart.from_board, 0);
}

machine *machine_new(stimulus *board, screen *monitor) {
    engine *(*new_core)(uint32_t) = board->board == BOARD_K2 ? engine_new_k2 : engine_new_jr2;
    if (new_core == NULL || shell_new == NULL) {
        return NULL;
    }
    for (size_t at = 0; at < WF16_SRAM_SIZE; at += sizeof(uint64_t)) {
        const uint64_t noise = seeded_noise(board->seed, at);
        memcpy(board->sram + at, &noise, sizeof noise);
    }
    machine *self = g_new0(machine, 1);
    self->pins = shell_new(board->seed);
    self->core = new_core(board->seed);  // last, since Verilator reports to the newest context
    self->monitor = monitor;
    self->clock = 1;
    self->uart = (uart_chip){.to_board = g_byte_array_new(), .from_board = g_byte_array_new()};
    self->sram =
        (sram_chip){.bytes = board->sram, .access_halves = 2 * board->sram_ns * PS_PER_NS / CORE_CLOCK_PS};
    ddr3_init(&self->mig.timing, board);
    self->oscillators[0] = (oscillator){0, PIXEL_CLOCK_PS, self->pins->slow_clk};
    self->oscillators[1] = (oscillator){0, FAST_PIXEL_CLOCK_PS, self->pins->fast_clk};
    self->pixel = self->oscillators;
    power_up(self, board);
    return self;
}

void machine_free(machine *self) {
    if (self != NULL) {
        self->core->free(self->core);
        self->pins->free(self->pins);
        g_byte_array_unref(self->uart.to_board);
        g_byte_array_unref(self->uart.from_board);
        g_free(self);
    }
}
