// The measurement of one frame: its CRC, signatures and request counts.
#include <string.h>

#include "internal.h"

void wf16_arm(wf16_core *core, uint16_t frames) {
    memset(&core->measurement, 0, sizeof core->measurement);
    core->measurement.phase = frames != 0 ? WF16_ARMED : WF16_IDLE;
    core->measurement.frames_left = frames;
}

void wf16_measure_edge(wf16_core *core, bool frame_begins) {
    wf16_measurement *measurement = &core->measurement;
    if (frame_begins && measurement->phase == WF16_ARMED) {
        memset(core->animation, 0, sizeof core->animation);
        measurement->phase = WF16_COUNTING;
    }
    if (frame_begins && measurement->phase == WF16_COUNTING && --measurement->frames_left == 0) {
        measurement->phase = WF16_MEASURING;
    }
    if (measurement->phase == WF16_MEASURING && core->line == core->mode.v.active + 1) {
        measurement->phase = WF16_MEASURED;
    }
}

static void sign(uint32_t signatures[2], const wf16_stream *stream) {
    uint32_t sram = signatures[0];
    uint32_t ddr3 = signatures[1];
    for (uint32_t i = 0; i < stream->count; i++) {
        uint32_t unit = stream->units[i];
        if ((unit & WF16_IN_DDR3) != 0) {
            ddr3 = (ddr3 << 5 | ddr3 >> 27) + (unit ^ WF16_IN_DDR3) + 1;
        } else {
            sram = (sram << 5 | sram >> 27) + unit + 1;
        }
    }
    signatures[0] = sram;
    signatures[1] = ddr3;
}

void wf16_measure_row(wf16_core *core, const wf16_requests *requests) {
    wf16_measurement *measurement = &core->measurement;
    if (measurement->phase != WF16_MEASURING) {
        return;
    }
    if (requests == NULL) {
        measurement->without_streams = true;
        return;
    }
    for (int requester = WF16_REQUESTER_RASTER; requester < WF16_REQUESTERS; requester++) {
        sign(measurement->signatures[requester], &requests->streams[requester]);
        if (requester >= WF16_REQUESTER_TABLE) {
            measurement->requests[(requester - WF16_REQUESTER_TABLE) / 2] +=
                requests->streams[requester].count;
        }
    }
}

enum { STEP_PIXELS = 4, STEP_BYTES = 3 * STEP_PIXELS };

// Table n gives what the nth byte of a step adds to the CRC. A CRC is linear, so each is made by XOR from
// what its eight bits become. That is cheap enough to do for every line, and needs no global.
static void make_crc_tables(uint32_t tables[STEP_BYTES][256]) {
    uint32_t single = 1;
    for (int byte = STEP_BYTES - 1; byte >= 0; byte--) {
        uint32_t singles[8];
        for (int bit = 7; bit >= 0; bit--) {
            single = single >> 1 ^ (single & 1U) * 0xEDB88320U;
            singles[bit] = single;
        }
        tables[byte][0] = 0;
        for (int bit = 0; bit < 8; bit++) {
            for (int below = 0; below < 1 << bit; below++) {
                tables[byte][(1 << bit) + below] = tables[byte][below] ^ singles[bit];
            }
        }
    }
}

void wf16_measure_line(wf16_core *core, const uint32_t *pixels) {
    if (core->measurement.phase != WF16_MEASURING) {
        return;
    }
    uint32_t tables[STEP_BYTES][256];
    make_crc_tables(tables);
    uint32_t crc = ~core->measurement.crc;
    for (int x = 0; x < core->mode.h.active; x += STEP_PIXELS) {
        uint32_t next = 0;
        for (int byte = STEP_BYTES - 1; byte >= 0; byte--) {
            uint32_t channel = pixels[x + byte / 3] >> 8 * (2 - byte % 3);
            next ^= tables[byte][(channel ^ (byte < 4 ? crc >> 8 * byte : 0)) & 0xFFU];
        }
        crc = next;
    }
    core->measurement.crc = ~crc;
}
