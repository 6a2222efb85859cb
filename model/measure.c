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

// A CRC is linear, so the table for a pixel's 24 bits is six tables of a nibble each, made by XOR from
// what each single bit becomes. That is cheap enough to do for every line, and needs no global.
static void make_crc_tables(uint32_t tables[6][16]) {
    uint32_t single = 1;
    for (int bit = 23; bit >= 0; bit--) {
        single = single >> 1 ^ (single & 1U) * 0xEDB88320U;
        tables[bit / 4][1 << bit % 4] = single;
    }
    for (int nibble = 0; nibble < 6; nibble++) {
        tables[nibble][0] = 0;
        for (uint32_t value = 3; value < 16; value++) {
            uint32_t rest = value & (value - 1);
            tables[nibble][value] = tables[nibble][rest] ^ tables[nibble][value ^ rest];
        }
    }
}

void wf16_measure_line(wf16_core *core, const uint32_t *pixels) {
    if (core->measurement.phase != WF16_MEASURING) {
        return;
    }
    uint32_t tables[6][16];
    make_crc_tables(tables);
    uint32_t crc = ~core->measurement.crc;
    for (int x = 0; x < core->mode.h.active; x++) {
        uint32_t pixel = pixels[x];
        uint32_t bits = crc ^ (pixel >> 16 | (pixel & 0xFF00U) | (pixel & 0xFFU) << 16);
        crc >>= 24;
        for (int nibble = 0; nibble < 6; nibble++) {
            crc ^= tables[nibble][bits >> 4 * nibble & 15U];
        }
    }
    core->measurement.crc = ~crc;
}
