#include "vectors/write.h"

#include "vectors/draft.h"
#include "vectors/expect.h"
#include "vectors/folder.h"
#include "vectors/load.h"
#include "vectors/memh.h"
#include "wf16_regs.h"

enum { WORDS_IN_LINE = 8 };

typedef struct {
    draft *folder;
    const capture *captured;
    int64_t wrong_frame;  // one that the vector would draw differently from the scene, or -1
} writer;

static GBytes *image_text(const char *comment, const void *bytes, const GArray *spans, uint32_t width) {
    GString *text = g_string_new(comment);
    for (guint i = 0; i < spans->len; i++) {
        const span each = g_array_index(spans, span, i);
        memh_append_address(text, each.address / width);
        memh_append(text, (const uint8_t *)bytes + each.address, each.size / width, width,
                    2 * BLOCK_BYTES / width);
    }
    return g_string_free_to_bytes(text);
}

static void append_part(GString *text, const char *comment, const uint32_t *words, size_t count) {
    g_string_append_printf(text, "// %s\n", comment);
    memh_append(text, words, count, sizeof *words, WORDS_IN_LINE);
}

static GBytes *results_text(const expected_frame *frame, uint32_t arm) {
    GString *text = g_string_new(NULL);
    append_part(text, "The value to write to ARM", &arm, 1);
    append_part(text, "CRC", &frame->result.crc, 1);
    append_part(text, "SIGNATURE of each requester", frame->result.signatures, WF16_REQUESTERS);
    append_part(text, "METER.REQUESTS of each slot", frame->result.requests, WF16_MAX_SLOTS);
    append_part(text, "Width and height", (const uint32_t[]){frame->picture.width, frame->picture.height}, 2);
    memh_append_address(text, RESULT_LINES_AT);
    append_part(text, "CRC of each line", frame->line_crcs, frame->picture.height);
    return g_string_free_to_bytes(text);
}

// Each heading begins a line.
static GBytes *requests_text(const GArray *requests) {
    GString *text =
        g_string_new("// FF, row, requester; then runs of DDR3 * 80 + count - 1, first unit\n@0\n");
    const uint32_t *words = &g_array_index(requests, uint32_t, 0);
    for (guint first = 0, end = 1; first < requests->len; end++) {
        if (end == requests->len || is_heading(words[end])) {
            memh_append(text, words + first, end - first, sizeof *words, end - first);
            first = end;
        }
    }
    return g_string_free_to_bytes(text);
}

// Takes the load.
static void add_load(draft *folder, const char *hex_name, const char *pgz_name, GBytes *load) {
    draft_add(folder, hex_name, load_as_intel_hex(load));
    draft_add(folder, pgz_name, load);
}

static bool add_frame(void *data, const expected_frame *frame) {
    writer *self = data;
    const uint32_t number = frame->number;
    const captured_frame *captured = &g_array_index(self->captured->frames, captured_frame, number);
    if (frame->result.crc != captured->crc) {
        self->wrong_frame = number;
        return false;
    }
    g_autoptr(GArray) spans = register_spans(&captured->registers);
    g_autoptr(image) picture = recording_image(&frame->picture);
    draft_add(self->folder, frame_file_name(FILE_REGISTERS, number).text,
              image_text("// 16-bit registers, by offset / 2. The others are 0\n", captured->registers.words,
                         spans, sizeof(uint16_t)));
    add_load(self->folder, frame_file_name(FILE_HEX, number).text, frame_file_name(FILE_PGZ, number).text,
             load_of_registers(&captured->registers, captured->arm));
    draft_add(self->folder, frame_file_name(FILE_RESULTS, number).text, results_text(frame, captured->arm));
    draft_add(self->folder, frame_file_name(FILE_REQUESTS, number).text, requests_text(frame->requests));
    return draft_add(self->folder, frame_file_name(FILE_PICTURE, number).text, image_encode_png(picture));
}

static void add_memories(draft *folder, const stimulus *scene, const footprint *read) {
    g_autoptr(GArray) sram = footprint_spans(read, false);
    if (sram->len != 0) {
        draft_add(folder, SRAM_STEM ".mem",
                  image_text("// 16-bit words\n", scene->sram, sram, sizeof(uint16_t)));
        add_load(folder, SRAM_STEM ".hex", SRAM_STEM ".pgz", load_of_sram(scene->sram, sram));
    }
    g_autoptr(GArray) ddr3 = footprint_spans(read, true);
    if (ddr3->len != 0) {
        draft_add(folder, DDR3_STEM ".mem",
                  image_text("// 128-bit bursts\n", scene->ddr3, ddr3, BLOCK_BYTES));
    }
    for (uint32_t page = 0; page < WF16_DDR3_SIZE / WF16_WINDOW_SIZE; page++) {
        GBytes *load = load_of_ddr3_page(scene->ddr3, ddr3, page);
        if (load != NULL) {
            add_load(folder, ddr3_page_name(page, ".hex").text, ddr3_page_name(page, ".pgz").text, load);
        }
    }
}

bool vector_write(stimulus *scene, const char *path, GError **error) {
    g_auto(capture) captured = {0};
    if (!capture_scene(&captured, scene, error)) {
        return false;
    }
    g_autoptr(draft) folder = draft_open(path, scene, error);
    g_autoptr(footprint) read = footprint_new();
    writer self = {folder, &captured, -1};
    if (folder == NULL || !expect_frames(scene, read, add_frame, &self, error)) {
        return false;
    }
    if (self.wrong_frame >= 0) {
        return input_error(
            error, (input_place){scene->path, 0},
            "frame %u cannot be drawn without a CPU: the scene rewrites memory that it has shown, "
            "or writes MODE or ARM in mid-frame. Give each picture its own memory, or use fewer "
            "--frames",
            (unsigned)self.wrong_frame);
    }
    add_memories(folder, scene, read);
    return draft_commit(folder, error);
}
