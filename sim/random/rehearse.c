#include "random/rehearse.h"

enum { AMBIGUOUS_CLOCKS = 16 };

uint32_t rehearsal_pointer(uint32_t request) {
    return (request & WF16_IN_DDR3) != 0 ? WF16_IN_DDR3 | request << 4 : request << 1;
}

// Whether an access comes before the core's next edge.
static bool is_due(const wf16_core *core, const bus_access *access, bool early) {
    if (access->timing == ACCESS_BEFORE_FRAME) {
        return (int64_t)access->frame <= core->frame + (core->frame < 0 || core->line >= core->mode.v.active);
    }
    if ((int64_t)access->frame != core->frame) {
        return (int64_t)access->frame < core->frame;
    }
    bool after =
        access->timing == ACCESS_AT_CLOCK && access->clock > (early ? AMBIGUOUS_CLOCKS : -AMBIGUOUS_CLOCKS);
    return core->line + 1 >= wf16_row_start_line(&core->mode, access->row) + after;
}

static guint make_accesses(wf16_core *core, const stimulus *scene, guint next, bool early) {
    for (; next < scene->accesses->len; next++) {
        const bus_access *access = &g_array_index(scene->accesses, bus_access, next);
        wf16_place place = wf16_decode(core, access->address);
        if (!is_due(core, access, early) || (access->write && place.target == WF16_TO_REGISTERS &&
                                             !wf16_write(core, place.offset, access->value))) {
            break;
        }
    }
    return next;
}

void rehearse(const stimulus *scene, bool early, rehearsal_row *on_row, void *context) {
    g_autofree wf16_core *core = g_new(wf16_core, 1);
    g_autofree wf16_requests *requests = g_new(wf16_requests, 1);
    const wf16_memory memory = {scene->sram, scene->ddr3};
    wf16_reset(core, scene->board == BOARD_K2 ? WF16_K2 : WF16_JR2);
    for (guint next = 0; core->frame < (int64_t)scene->frames;) {
        next = make_accesses(core, scene, next, early);
        if (wf16_edge(core).row_starts < 0) {
            continue;
        }
        wf16_row row;
        wf16_draw_row(core, &memory, &row, requests);
        on_row(core, requests, context);
        // The rows after the last one shown have started by the time it is.
        if (core->frame + 1 == (int64_t)scene->frames && scene->rows != 0 &&
            core->row > (int64_t)scene->rows) {
            return;
        }
    }
}
