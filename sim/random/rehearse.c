#include "random/rehearse.h"

#include "check/verdict.h"
#include "stimulus/schedule.h"

enum { AMBIGUOUS_CLOCKS = 16 };

uint32_t rehearsal_pointer(uint32_t request) {
    return unit_address(request) | (request & WF16_IN_DDR3);
}

// Whether an access comes before the core's next edge.
static bool is_due(const wf16_core *core, bus_access access, bool early) {
    const beam now = beam_of(core);
    access.clock = (int16_t)(access.clock + (early ? -AMBIGUOUS_CLOCKS : AMBIGUOUS_CLOCKS));
    return access_is_released(&access, &now);
}

static guint make_accesses(wf16_core *core, const stimulus *scene, guint next, bool early) {
    for (; next < scene->accesses->len; next++) {
        const bus_access *access = &g_array_index(scene->accesses, bus_access, next);
        wf16_place place = wf16_decode(core, access->address);
        if (!is_due(core, *access, early) || (access->write && place.target == WF16_TO_REGISTERS &&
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
    wf16_reset(core, stimulus_build(scene));
    for (guint next = 0; core->frame < (int64_t)scene->frames;) {
        next = make_accesses(core, scene, next, early);
        if (wf16_edge(core).row_starts < 0) {
            continue;
        }
        wf16_row row;
        wf16_draw_row(core, &memory, &row, requests);
        on_row(core, &row, requests, context);
        // The rows after the last one shown have started by the time it is.
        if (core->frame + 1 == (int64_t)scene->frames && scene->rows != 0 &&
            core->row > (int64_t)scene->rows) {
            return;
        }
    }
}
