#include "vectors/expect.h"

#include <string.h>
#include <zlib.h>

#include "engine/cosim.h"

enum { PIXEL_BYTES = 3 };

uint32_t line_crc(const uint32_t *pixels, uint32_t width) {
    uint8_t bytes[PIXEL_BYTES * WF16_MAX_WIDTH + 1];
    for (size_t x = 0; x < width; x++) {
        const uint32_t in_order = GUINT32_TO_BE(pixels[x] << 8);
        memcpy(bytes + PIXEL_BYTES * x, &in_order, sizeof in_order);
    }
    return (uint32_t)crc32(0, bytes, PIXEL_BYTES * width);
}

uint32_t crc_append_line(uint32_t crc, uint32_t line, uint32_t width) {
    return (uint32_t)crc32_combine(crc, line, PIXEL_BYTES * (z_off_t)width);
}

typedef struct {
    footprint *read;
    frame_taker *take;
    void *data;
    wf16_requests *requests;
    uint32_t signatures[WF16_REQUESTERS][2];  // SRAM, DDR3
    expected_frame frame;
} predictor;

static void add_stream(predictor *self, uint32_t row, uint32_t requester) {
    const wf16_stream *stream = &self->requests->streams[requester];
    uint32_t words[WF16_STREAM_LIMIT + 2];
    uint32_t count = 1;
    uint32_t extra = 0;
    words[0] = (uint32_t)HEADING_MARK << MARK_SHIFT | row << HEADING_ROW_SHIFT | requester;
    for (uint32_t i = 0; i < stream->count; i++) {
        const uint32_t unit = stream->units[i];
        uint32_t *signature = &self->signatures[requester][unit / WF16_IN_DDR3];
        *signature = (*signature << 5 | *signature >> 27) + unit % WF16_IN_DDR3 + 1;
        if (i != 0 && unit == stream->units[i - 1] + 1 && extra < RUN_MAX_EXTRA) {
            words[count - 1] += 1U << MARK_SHIFT;
            extra++;
        } else {
            words[count++] = unit;
            extra = 0;
        }
    }
    g_array_append_vals(self->frame.requests, words, count);
    if (requester >= WF16_REQUESTER_TABLE) {
        self->frame.result.requests[(requester - WF16_REQUESTER_TABLE) / 2] += stream->count;
    }
}

static void see_row(void *data, const wf16_core *core, const wf16_memory *memory G_GNUC_UNUSED) {
    predictor *self = data;
    if (core->row == 0) {
        self->frame.number = (uint32_t)core->frame;
        self->frame.result = (frame_result){0};
        memset(self->signatures, 0, sizeof self->signatures);
        g_array_set_size(self->frame.requests, 0);
    }
    for (uint32_t requester = 0; requester < WF16_REQUESTERS; requester++) {
        if (self->requests->streams[requester].count != 0) {
            add_stream(self, (uint32_t)core->row, requester);
        }
    }
    if (self->read != NULL) {
        footprint_add_row(self->read, self->requests);
    }
}

static bool see_line(void *data, const beam *at, const uint32_t *pixels,
                     const uint32_t *actual G_GNUC_UNUSED) {
    predictor *self = data;
    expected_frame *frame = &self->frame;
    recording_add_line(&frame->picture, at, pixels);
    frame->line_crcs[at->line] = line_crc(pixels, at->mode.h.active);
    frame->result.crc = crc_append_line(frame->result.crc, frame->line_crcs[at->line], at->mode.h.active);
    if (at->line + 1 < at->mode.v.active) {
        return true;
    }
    for (int requester = 0; requester < WF16_REQUESTERS; requester++) {
        frame->result.signatures[requester] = self->signatures[requester][0] ^ self->signatures[requester][1];
    }
    g_array_append_val(frame->requests, (uint32_t){REQUESTS_END});
    return self->take(self->data, frame);
}

bool expect_frames(const stimulus *replay, footprint *read, frame_taker *take, void *data, GError **error) {
    g_autofree wf16_requests *requests = g_new(wf16_requests, 1);
    g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    predictor self = {read, take, data, requests, .frame = {.requests = words}};
    const bool ran = model_run_with_requests(
        replay, &(run_observer){.row = see_row, .line = see_line, .data = &self}, requests, error);
    recording_clear(&self.frame.picture);
    return ran;
}
