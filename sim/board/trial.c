#include "board/trial.h"

#include <string.h>

#include "vectors/compare.h"
#include "vectors/load.h"
#include "vectors/read.h"
#include "wf16_regs.h"

enum { CONTROL = WF16_REGISTERS + WF16_CONTROL_BASE, POLL_MS = 10, MAP_VERSION = 1, JR2_SLOTS = 4 };

// The registers up to SLACK.
typedef struct {
    uint16_t words[WF16_CONTROL_SLACK / 2 + 1];
} control_block;

#define CONTROL_WORD(block, name) ((block).words[WF16_CONTROL_##name / 2])

bool trial_identify(debug_port *port, board_kind *board, GError **error) {
    uint16_t id = 0;
    if (!port_read(port, CONTROL + WF16_CONTROL_ID, &id, sizeof id, error)) {
        return false;
    }
    const uint32_t slots = WF16_GET(id, WF16_CONTROL_ID_SLOTS);
    *board = WF16_GET(id, WF16_CONTROL_ID_DDR3) != 0 && slots == WF16_MAX_SLOTS ? BOARD_K2 : BOARD_JR2;
    return (WF16_GET(id, WF16_CONTROL_ID_VERSION) == MAP_VERSION && slots >= JR2_SLOTS) ||
           input_error(error, (input_place){port->path, 0},
                       "the ID register reads $%04X, which is no WF16 core", id);
}

// ---- Loads

typedef struct {
    const trial *plan;
    run_judge judge;
    GPtrArray *loads;  // GBytes: the memories', and last that of the frame under way
} session;

typedef bool piece_action(session *self, load_record piece, void *data, GError **error);

// Cuts the loads from `first` on into packets.
static bool for_each_piece(session *self, guint first, const char *doing, piece_action *act, void *data,
                           GError **error) {
    uint64_t total = 0;
    uint64_t done = 0;
    for (guint i = first; i < self->loads->len; i++) {
        total += g_bytes_get_size(self->loads->pdata[i]);
    }
    for (guint i = first; i < self->loads->len; i++) {
        size_t offset = 0;
        for (load_record record; load_next(self->loads->pdata[i], &offset, &record);) {
            for (uint32_t at = 0; at < record.size; at += PACKET_MAX_DATA) {
                g_autofree char *text =
                    g_strdup_printf("frame %d of %u, %s %u%%", self->judge.frame + 1, self->plan->frames,
                                    doing, (unsigned)(100 * done / MAX(total, 1)));
                self->plan->progress(self->plan->name, text);
                const load_record piece = {record.address + at, MIN(record.size - at, PACKET_MAX_DATA),
                                           record.bytes + at};
                if (!act(self, piece, data, error)) {
                    return false;
                }
                done += piece.size;
            }
        }
    }
    return true;
}

static bool write_piece(session *self, load_record piece, void *data G_GNUC_UNUSED, GError **error) {
    return port_write(self->plan->port, piece.address, piece.bytes, piece.size, error);
}

static bool add_load(session *self, const char *name, GError **error) {
    if (!folder_has(self->plan->folder, name)) {
        return true;
    }
    GBytes *load = vector_read_load(self->plan->folder, name, error);
    if (load != NULL) {
        g_ptr_array_add(self->loads, load);
    }
    return load != NULL;
}

// The core is reset first, so that the last picture does not compete for the memories.
static bool load_memories(session *self, GError **error) {
    bool good = add_load(self, SRAM_STEM ".pgz", error);
    for (uint32_t page = 0; good && page < WF16_DDR3_SIZE / WF16_WINDOW_SIZE; page++) {
        good = add_load(self, ddr3_page_name(page, ".pgz").text, error);
    }
    return good && port_write(self->plan->port, RESET_ADDRESS, "", 1, error) &&
           for_each_piece(self, 0, "loading memory", write_piece, NULL, error);
}

// ---- Reading back what was loaded, to tell a fault of the memories from one of the core

typedef struct {
    uint32_t page;
    uint32_t wrong;  // bytes
    uint32_t bits;   // of a 16-bit word, that were wrong in any
    char first[64];
} read_back;

static void note_wrong_byte(read_back *seen, uint32_t address, uint8_t written, uint8_t read) {
    const bool ddr3 = address - WF16_WINDOW < WF16_WINDOW_SIZE;
    seen->bits |= (uint32_t)(written ^ read) << 8 * (address % 2);
    if (seen->wrong++ == 0) {
        g_snprintf(seen->first, sizeof seen->first, "%s $%06X reads $%02X, not $%02X",
                   ddr3                       ? "DDR3"
                   : address < WF16_SRAM_SIZE ? "SRAM"
                                              : "register",
                   ddr3 ? seen->page * WF16_WINDOW_SIZE + address - WF16_WINDOW : address, read, written);
    }
}

static bool check_piece(session *self, load_record piece, void *data, GError **error) {
    read_back *seen = data;
    if (piece.address == CONTROL + WF16_CONTROL_PAGE) {
        seen->page = piece.bytes[0];
        return write_piece(self, piece, NULL, error);
    }
    uint8_t bytes[PACKET_MAX_DATA];
    if (!port_read(self->plan->port, piece.address, bytes, piece.size, error)) {
        return false;
    }
    for (uint32_t i = 0; i < piece.size; i++) {
        if (bytes[i] != piece.bytes[i]) {
            note_wrong_byte(seen, (piece.address + i) & ADDRESS_MASK, piece.bytes[i], bytes[i]);
        }
    }
    return true;
}

static bool diagnose(session *self, GError **error) {
    read_back seen = {0};
    if (!for_each_piece(self, 0, "reading back", check_piece, &seen, error)) {
        return false;
    }
    g_autofree char *finding =
        seen.wrong == 0
            ? g_strdup(".\n  All that was loaded reads back right")
            : g_strdup_printf(".\n  Of the bytes loaded, %u read back wrong, in data bits $%04X; first, %s",
                              seen.wrong, seen.bits, seen.first);
    char *message = self->judge.result->first.message;
    g_strlcat(message, finding, FAULT_MESSAGE_BYTES);
    if ((self->plan->port->status & DEBUG_DDR3_OFFLINE) != 0) {
        g_strlcat(message, ". The DDR3 controller is not calibrated", FAULT_MESSAGE_BYTES);
    }
    return true;
}

// ---- Measurement

// A simulated board is slow, so time is told by its beam. Polls can only miss frames, or tear ROW now and
// then.
static bool await_measurement(session *self, uint32_t arm, control_block *control, GError **error) {
    debug_port *port = self->plan->port;
    gint64 moved_at = g_get_monotonic_time();
    uint32_t frames = 0;
    for (uint16_t row = 0; port_read(port, CONTROL, control, sizeof *control, error);
         row = CONTROL_WORD(*control, ROW)) {
        if (WF16_GET(CONTROL_WORD(*control, MEASURED), WF16_CONTROL_MEASURED_DONE) != 0) {
            return port_read(port, CONTROL, control, sizeof *control,
                             error);  // the results as they are after DONE
        }
        frames += CONTROL_WORD(*control, ROW) < row;
        moved_at = CONTROL_WORD(*control, ROW) != row ? g_get_monotonic_time() : moved_at;
        if (g_get_monotonic_time() - moved_at > port->timeout * G_TIME_SPAN_SECOND) {
            judge_fail(&self->judge, FAULT_HANG,
                       "the beam has stood at row %u for %u s; is the pixel clock running?", row,
                       port->timeout);
            return true;
        }
        if (frames > 2 * arm + 4) {
            judge_fail(&self->judge, FAULT_HANG, "MEASURED.DONE is still 0 after %u frames, with ARM at %u",
                       frames, arm);
            return true;
        }
        g_autofree char *text = g_strdup_printf("frame %d of %u, drawing %u of %u", self->judge.frame + 1,
                                                self->plan->frames, MIN(frames + 1, arm), arm);
        self->plan->progress(self->plan->name, text);
        g_usleep(POLL_MS * G_TIME_SPAN_MILLISECOND);
    }
    return false;
}

static bool read_result(debug_port *port, const control_block *control, frame_result *result,
                        GError **error) {
    uint32_t meters[WF16_METER_COUNT][WF16_METER_SPAN / sizeof(uint32_t)] = {{0}};
    const bool good = port_read(port, WF16_REGISTERS + WF16_METER_BASE, meters, sizeof meters, error) &&
                      port_read(port, WF16_REGISTERS + WF16_SIGNATURE_BASE, result->signatures,
                                sizeof result->signatures, error);
    for (size_t slot = 0; slot < WF16_MAX_SLOTS; slot++) {
        result->requests[slot] = meters[slot][0];
    }
    result->crc = CONTROL_WORD(*control, CRC_LO) | (uint32_t)CONTROL_WORD(*control, CRC_HI) << 16;
    return good;
}

static void report_overrun(run_judge *judge, const control_block *control) {
    const uint32_t slots = CONTROL_WORD(*control, OVERRUN_SLOTS);
    fault *found =
        judge_fail(judge, FAULT_OVERRUN,
                   "the board cut a row, so its CRC and signatures are void; OVERRUN_SLOTS is $%02X", slots);
    found->row = CONTROL_WORD(*control, OVERRUN_ROW);
    found->slot = slots % 256 != 0 ? g_bit_nth_lsf(slots, -1) : NOWHERE;
}

static bool judge_frame(session *self, const frame_result *stored, GError **error) {
    control_block control;
    frame_result actual = {0};
    if (!await_measurement(self, stored->arm, &control, error) ||
        !read_result(self->plan->port, &control, &actual, error)) {
        return false;
    }
    if (!self->judge.stopped && WF16_GET(CONTROL_WORD(control, MEASURED), WF16_CONTROL_MEASURED_VOID) != 0) {
        report_overrun(&self->judge, &control);
    } else {
        vector_compare_results(&self->judge, "the board", stored, &actual);
    }
    run_totals *totals = &self->judge.result->totals;
    if (totals->frames++ == 0 || CONTROL_WORD(control, SLACK) < totals->least_slack.value) {
        totals->least_slack.value = CONTROL_WORD(control, SLACK);
    }
    return true;
}

bool trial_run(const trial *self, verdict *result, GError **error) {
    *result = (verdict){0};
    g_autoptr(GPtrArray) loads = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    session run = {self, {.result = result, .line = NOWHERE, .row = NOWHERE}, loads};
    if (!load_memories(&run, error)) {
        return false;
    }
    const guint memories = loads->len;
    for (uint32_t frame = 0; frame < self->frames && result->first.kind == FAULT_NONE; frame++) {
        stored_results stored;
        run.judge.frame = (int32_t)frame;
        g_ptr_array_set_size(loads, (gint)memories);
        if (!vector_read_results(self->folder, frame, &stored, error) ||
            !add_load(&run, frame_file_name(FILE_PGZ, frame).text, error) ||
            !for_each_piece(&run, memories, "loading registers", write_piece, NULL, error) ||
            !judge_frame(&run, &stored.result, error)) {
            return false;
        }
        result->totals.pixels += (uint64_t)stored.width * stored.lines;
    }
    return result->first.kind == FAULT_NONE || diagnose(&run, error);
}
