// The raster list: register writes held in memory.
#include "internal.h"

enum { WRITES_PER_ROW = 32, ENTRY_OFFSET = 2, ENTRY_VALUE = 4, ENTRY_BYTES = 6 };

void wf16_run_raster(wf16_core *core, const wf16_memory *memory, wf16_stream *stream) {
    wf16_raster *raster = &core->raster;
    if (core->row == 0) {
        const uint16_t *global = wf16_block(core, WF16_GLOBAL_BASE);
        raster->running = WF16_FIELD(global, WF16_GLOBAL_RASTER, ENABLE);
        raster->pointer = wf16_long(global, WF16_GLOBAL_RASTER_LO);
    }
    if (!raster->running) {
        return;
    }
    wf16_pointer list = wf16_pointer_of(core, memory, raster->pointer);
    wf16_requester requester;
    wf16_requester_begin(&requester, stream);
    if (core->row == 0) {
        raster->row = wf16_look_up(&requester, &list, list.address);
    }
    for (int writes = 0; writes < WRITES_PER_ROW && raster->row <= core->row; writes++) {
        // CONTROL, METER and SIGNATURE are never read from `committed`, so a write to them does nothing.
        uint16_t offset = wf16_look_up(&requester, &list, list.address + ENTRY_OFFSET);
        uint16_t value = wf16_look_up(&requester, &list, list.address + ENTRY_VALUE);
        core->committed[offset % WF16_REGISTER_BYTES / 2] = value;
        list.address = (list.address + ENTRY_BYTES) & list.mask;
        raster->row = wf16_look_up(&requester, &list, list.address);
    }
    raster->pointer = list.address | list.flag;
    wf16_requester_end(&requester);
}
