// The model on any registers and memory. The input is a list of four-byte steps.
#include <stdlib.h>

#include "random/dice.h"
#include "wf16.h"
#include "wf16_regs.h"

enum { STEP_BYTES = 4, POKED_BYTES = 0x4000, MAX_ROWS = 12 };
enum { WRITE_REGISTER, WRITE_BLOCK, WRITE_MEMORY, DRAW_ROW };

// Both memories start with noise, of which the input can change the first POKED_BYTES.
static uint8_t *sram, *ddr3;
static wf16_core core;
static wf16_row rows[WF16_ROW_BUFFERS];
static wf16_requests requests;

static void fill(uint32_t bytes) {
    dice d = {1};
    for (uint32_t at = 0; at < bytes; at++) {
        sram[at] = ddr3[at] = (uint8_t)dice_roll(&d);
    }
}

// A trace and the statistics take other paths through the model, and must agree with the row.
static void cross_check(const wf16_memory *memory, const wf16_row *row, int x) {
    static wf16_trace trace;
    static wf16_statistics statistics;
    wf16_trace_pixel(&core, memory, x, &trace);
    wf16_row_statistics(&core, memory, &statistics);
    bool agree = trace.pixel == row->pixels[x];
    for (int requester = WF16_REQUESTER_TABLE; requester < WF16_REQUESTERS; requester++) {
        uint32_t counted = statistics.traffic[requester].requests;
        agree &=
            requests.streams[requester].count == (counted < WF16_STREAM_LIMIT ? counted : WF16_STREAM_LIMIT);
    }
    if (!agree) {
        abort();
    }
}

static void draw_row(int skipped_lines, int x) {
    const wf16_memory memory = {sram, core.build == WF16_K2 ? ddr3 : NULL};
    while (wf16_edge(&core).row_starts < 0 || skipped_lines > 0) {
        skipped_lines--;
    }
    wf16_row *row = &rows[core.row % WF16_ROW_BUFFERS];
    wf16_draw_row(&core, &memory, row, &requests);
    cross_check(&memory, row, x % row->columns);
    wf16_cut_row(&core, row, x);
    uint32_t pixels[WF16_MAX_WIDTH];
    wf16_scan_line(&core, wf16_row_due_line(&core.mode, core.row), rows, pixels);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (sram == NULL) {
        sram = malloc(WF16_SRAM_SIZE);
        ddr3 = calloc(WF16_DDR3_SIZE, 1);
        fill(WF16_SRAM_SIZE);
    }
    fill(POKED_BYTES);
    wf16_reset(&core, size % 2 == 0 ? WF16_K2 : WF16_JR2);
    for (int drawn = 0; size >= STEP_BYTES && drawn < MAX_ROWS; data += STEP_BYTES, size -= STEP_BYTES) {
        const uint32_t offset = (data[0] | (uint32_t)data[1] << 8) % WF16_REGISTER_BYTES;
        const uint16_t value = (uint16_t)(data[2] | data[3] << 8);
        switch (data[1] >> 6) {
            case WRITE_REGISTER:
                wf16_write_word(&core, offset, value);
                wf16_read(&core, value);
                break;
            case WRITE_BLOCK:  // a whole layer or two sprites, so that a short input draws something
                for (uint32_t at = 0; at < WF16_LAYER_SPAN; at += 2) {
                    wf16_write_word(&core, (offset & ~1U) + at, value);
                }
                break;
            case WRITE_MEMORY:
                sram[offset] = data[2];
                ddr3[offset] = data[3];
                break;
            default:
                draw_row((int)offset % 1024, value % 1024);
                drawn++;
        }
    }
    draw_row(0, 0);
    return 0;
}
