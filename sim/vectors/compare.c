#include "vectors/compare.h"

#include <string.h>

#include "vectors/expect.h"
#include "vectors/read.h"

static fault *differs(run_judge *judge, const char *source, const char *what, uint32_t stored,
                      uint32_t actual) {
    fault *found = judge_fail(judge, FAULT_MEASUREMENT, "%s gives $%08X for %s, and the vector holds $%08X",
                              source, actual, what, stored);
    fault_set_values(found, stored, actual);
    return found;
}

void vector_compare_results(run_judge *judge, const char *source, const frame_result *stored,
                            const frame_result *actual) {
    for (int requester = 0; requester < WF16_REQUESTERS; requester++) {
        const int slot = (requester - WF16_REQUESTER_TABLE) / 2;
        const bool ends_slot = requester >= WF16_REQUESTER_TEXELS && requester % 2 == 1;
        if (stored->signatures[requester] != actual->signatures[requester]) {
            g_autofree char *what = g_strdup_printf("the signature of %s", requester_name(requester).text);
            fault_set_requester(
                differs(judge, source, what, stored->signatures[requester], actual->signatures[requester]),
                requester);
        } else if (ends_slot && stored->requests[slot] != actual->requests[slot]) {
            differs(judge, source, "the slot's count of requests", stored->requests[slot],
                    actual->requests[slot])
                ->slot = slot;
        }
    }
    if (stored->crc != actual->crc) {
        differs(judge, source, "the CRC of the pixels (every request matches)", stored->crc, actual->crc);
    }
}

typedef struct {
    const vector_folder *folder;
    run_judge judge;
    GError *error;
} comparison;

// One request of a stored stream.
typedef struct {
    const uint32_t *next;
    uint32_t heading;
    uint32_t unit;
    uint32_t left;  // in its run
} request_cursor;

static void advance(request_cursor *self) {
    if (self->left != 0) {
        self->left--;
        self->unit++;
        return;
    }
    while (is_heading(*self->next)) {
        self->heading = *self->next;
        if (self->heading == REQUESTS_END) {
            return;
        }
        self->next++;
    }
    self->unit = *self->next & (WF16_IN_DDR3 | RUN_UNIT_MASK);
    self->left = (*self->next++ & ~WF16_IN_DDR3) >> MARK_SHIFT;
}

static void report_request(run_judge *judge, const request_cursor *stored, const request_cursor *actual) {
    const uint32_t heading = MIN(stored->heading, actual->heading);
    const int requester = (int)(heading & UINT8_MAX) % WF16_REQUESTERS;
    const bool has_stored = stored->heading == heading;
    const bool has_actual = actual->heading == heading;
    const fault_kind kind = !has_stored   ? FAULT_EXTRA_REQUEST
                            : !has_actual ? FAULT_MISSING_REQUEST
                                          : FAULT_WRONG_REQUEST;
    fault *found =
        judge_fail(judge, kind, "in both model and RTL, %s reads %s where the vector holds %s",
                   requester_name(requester).text, has_actual ? unit_name(actual->unit).text : "no more",
                   has_stored ? unit_name(stored->unit).text : "no more");
    fault_set_requester(found, requester);
    fault_set_values(found, has_stored ? (int64_t)stored->unit : NOWHERE,
                     has_actual ? (int64_t)actual->unit : NOWHERE);
    found->row = (int)(heading >> HEADING_ROW_SHIFT & UINT16_MAX);
}

static bool compare_requests(comparison *self, const expected_frame *frame) {
    g_autoptr(GArray) words = vector_read_requests(self->folder, frame->number, &self->error);
    if (words == NULL) {
        return false;
    }
    request_cursor stored = {.next = &g_array_index(words, uint32_t, 0)};
    request_cursor actual = {.next = &g_array_index(frame->requests, uint32_t, 0)};
    do {
        advance(&stored);
        advance(&actual);
        if (stored.heading != actual.heading || stored.unit != actual.unit) {
            report_request(&self->judge, &stored, &actual);
            return false;
        }
    } while (actual.heading != REQUESTS_END);
    return true;
}

static bool compare_pixels(comparison *self, const expected_frame *frame) {
    g_autofree char *path = folder_file(self->folder, frame_file_name(FILE_PICTURE, frame->number).text);
    g_autoptr(image) stored = image_read_png(path, (input_place){0}, &self->error);
    const recording *actual = &frame->picture;
    if (stored == NULL) {
        return false;
    }
    if (stored->width != actual->width || stored->height != actual->height) {
        judge_fail(&self->judge, FAULT_PIXEL,
                   "both model and RTL draw %ux%u pixels, and the vector holds %ux%u", actual->width,
                   actual->height, stored->width, stored->height);
        return false;
    }
    for (uint32_t i = 0; i < actual->width * actual->height; i++) {
        const rgba pixel = stored->pixels[i];
        const uint32_t color = (uint32_t)pixel.r << 16 | (uint32_t)pixel.g << 8 | pixel.b;
        if (color != actual->pixels[i]) {
            fault *found = judge_fail(&self->judge, FAULT_PIXEL,
                                      "both model and RTL draw #%06x, and the vector holds #%06x",
                                      actual->pixels[i], color);
            fault_set_values(found, color, actual->pixels[i]);
            found->x = (int)(i % actual->width);
            found->line = (int)(i / actual->width);
            return false;
        }
    }
    return true;
}

static bool compare_measurement(comparison *self, const expected_frame *frame) {
    stored_results stored;
    if (!vector_read_results(self->folder, frame->number, &stored, &self->error)) {
        return false;
    }
    vector_compare_results(&self->judge, "the replay", &stored.result, &frame->result);
    for (uint32_t line = 0; line < frame->picture.height; line++) {
        if (stored.line_crcs[line] != frame->line_crcs[line]) {
            differs(&self->judge, "the replay", "the line's CRC", stored.line_crcs[line],
                    frame->line_crcs[line])
                ->line = (int)line;
        }
    }
    return !self->judge.stopped;
}

static bool compare_frame(void *data, const expected_frame *frame) {
    comparison *self = data;
    self->judge.frame = (int32_t)frame->number;
    return compare_requests(self, frame) && compare_pixels(self, frame) && compare_measurement(self, frame);
}

bool vector_compare_model(const stimulus *replay, fault *found, GError **error) {
    g_autoptr(vector_folder) folder = folder_open(replay->path, error);
    verdict result = {0};
    comparison self = {folder, {.result = &result, .line = NOWHERE, .row = NOWHERE}, NULL};
    if (folder == NULL || !expect_frames(replay, NULL, compare_frame, &self, error)) {
        return false;
    }
    *found = result.first;
    if (self.error != NULL) {
        g_propagate_error(error, self.error);
    }
    return self.error == NULL;
}
