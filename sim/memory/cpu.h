// The CPU: it makes a stimulus's accesses at their times, and otherwise loads the SRAM while a row is drawn.
#ifndef WF16_MEMORY_CPU_H
#define WF16_MEMORY_CPU_H

#include "memory/store.h"
#include "stimulus/schedule.h"

enum { CPU_STROBE_SPACING = 7 };  // in core clocks

typedef struct {
    uint32_t address;
    bool write;
    uint8_t value;
    bool background;
} cpu_access;

typedef struct {
    const store *memories;
    beam now;
    uint64_t edge_ps;  // of that line

    guint next;            // the stimulus's next access
    GArray *errands;       // cpu_access: the harness's own, which go first
    guint next_errand;     // in `errands`
    uint64_t script_from;  // the first clock for the next of those, or NEVER if it is not known yet
    bool script_exact;     // that clock itself is wanted, not a bus cycle

    uint64_t free_from;
    uint64_t strobe_at;  // the clock that samples the next strobe, or NEVER
    bool strobe_is_background;
} cpu;

void cpu_init(cpu *self, const store *memories, const beam *now);
void cpu_clear(cpu *self);

// Call cpu_plan() after these two.
void cpu_add_errand(cpu *self, cpu_access access);
void cpu_follow_beam(cpu *self, const beam *now, uint64_t edge_ps);

// Sets `strobe_at` to `from` or later. No access is under way.
void cpu_plan(cpu *self, uint64_t from, bool drawing);

// Takes the access that was planned.
cpu_access cpu_strobe(cpu *self);

bool cpu_has_work(const cpu *self);

#endif
