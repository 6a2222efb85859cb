#include "waves/save_file.h"

#include <inttypes.h>
#include <math.h>

#include "memory/clocks.h"
#include "support/output.h"

const char *wave_file_ending(wave_file file) {
    static const char *const endings[WAVE_FILES] = {".gtkw",       ".fst",       ".requesters.txt",
                                                    ".states.txt", ".types.txt", ".alpha.txt"};
    return endings[file];
}

// GTKWave's flags for a line of the list.
enum {
    AS_HEX = 0x22,
    AS_DECIMAL = 0x24,
    AS_BITS = 0x28,
    AS_SIGNED = 0x424,
    AS_GRAPH = 0x8024,
    FILTERED = 0x2024,
    GROUP_BEGINS = 0x800200,
    GROUP_ENDS = 0x1000200,
};

// The only names here from inside the core. GTKWave leaves them out for RTL that has no such signals.
#define IN_SLOT "harness_top.u_core.u_layers.u_chain.g_slot[%d].u_slot."

typedef struct {
    GString *text;
    char *const *paths;
    const stimulus *board;
    uint32_t requesters;
} layout;

static void G_GNUC_PRINTF(4, 5)
    add_signal(layout *self, unsigned style, const char *label, const char *name, ...) {
    va_list arguments;
    va_start(arguments, name);
    g_autofree char *signal = g_strdup_vprintf(name, arguments);
    va_end(arguments);
    if (style < WAVE_FILES) {
        g_autofree char *filter = g_canonicalize_filename(self->paths[style], NULL);
        g_string_append_printf(self->text, "@%x\n^%u %s\n", FILTERED, style, filter);
    } else {
        g_string_append_printf(self->text, "@%x\n", style);
    }
    g_string_append_printf(self->text, "+{%s} TOP.%s\n", label, signal);
}

static void add_heading(layout *self, unsigned flags, const char *title) {
    g_string_append_printf(self->text, "@%x\n-%s\n", flags, title);
}

static void add_beam(layout *self) {
    add_heading(self, GROUP_BEGINS, "Beam");
    add_signal(self, AS_SIGNED, "line", "line_i[15:0]");
    add_signal(self, AS_SIGNED, "row being drawn", "row_i[15:0]");
    add_signal(self, AS_BITS, "hsync", "harness_top.hsync");
    add_signal(self, AS_BITS, "drawing", "harness_top.drawing");
    add_signal(self, AS_BITS, "cut", "harness_top.cut");
    add_signal(self, AS_SIGNED, "x", "x_i[15:0]");
    add_signal(self, AS_HEX, "pixel", "harness_top.rgb[23:0]");
    add_signal(self, AS_HEX, "expected pixel", "expected_rgb_i[23:0]");
    add_signal(self, AS_BITS, "pixel is wrong", "pixel_wrong_i");
    add_signal(self, AS_BITS, "core clock", "core_tick_i");
    add_heading(self, GROUP_ENDS, "Beam");
}

static void add_requester(layout *self, int requester, const char *label) {
    if ((self->requesters >> requester & 1) != 0) {
        add_signal(self, WAVE_STATES, label, "states_i[%d][2:0]", requester);
        add_signal(self, AS_GRAPH, "clocks waited", "waited_i[%d][15:0]", requester);
    }
}

static void add_arbiter(layout *self, int memory) {
    const char *title = memory == 0 ? "SRAM arbiter" : "DDR3 arbiter";
    add_heading(self, GROUP_BEGINS, title);
    add_signal(self, WAVE_REQUESTERS, "grant", "grants_i[%d][4:0]", memory);
    add_signal(self, AS_HEX, "address", "addresses_i[%d][26:0]", memory);
    add_signal(self, AS_HEX, "expected address", "expected_addresses_i[%d][26:0]", memory);
    add_signal(self, AS_BITS, "request is wrong", "requests_wrong_i[%d]", memory);
    if (memory == 0) {
        add_requester(self, WF16_REQUESTER_CPU, "CPU");
        add_requester(self, WF16_REQUESTER_RASTER, "raster list");
    } else {
        add_signal(self, AS_BITS, "row miss", "ddr3_row_miss_i");
        add_signal(self, AS_BITS, "refresh", "ddr3_refresh_i");
        add_signal(self, AS_GRAPH, "reads in flight", "ddr3_reads_i[4:0]");
    }
    add_heading(self, GROUP_ENDS, title);
}

static bool is_active(const layout *self, int slot) {
    return (self->requesters >> (WF16_REQUESTER_TABLE + 2 * slot) & 3) != 0;
}

static void add_layer(layout *self, int slot) {
    const char *name = self->board->slot_names[slot];
    g_autofree char *title = g_strdup_printf("Slot %d %.40s", slot, name != NULL ? name : "");
    for (char *letter = title; *letter != '\0'; letter++) {
        *letter = g_ascii_isprint(*letter) ? *letter : '?';
    }
    add_heading(self, GROUP_BEGINS, title);
    add_signal(self, WAVE_TYPES, "type", "types_i[%d][2:0]", slot);
    add_requester(self, WF16_REQUESTER_TABLE + 2 * slot, "table");
    add_requester(self, WF16_REQUESTER_TEXELS + 2 * slot, "texels");
    add_heading(self, GROUP_ENDS, title);
}

static void add_alpha_stage(layout *self) {
    add_heading(self, GROUP_BEGINS, "Alpha stage");
    for (int slot = 0; slot < WF16_MAX_SLOTS; slot++) {
        if (is_active(self, slot)) {
            g_autofree char *done = g_strdup_printf("pixels done in slot %d", slot);
            g_autofree char *state = g_strdup_printf("state after slot %d", slot);
            add_signal(self, AS_DECIMAL, done, IN_SLOT "taken_o[9:0]", slot);
            add_signal(self, WAVE_ALPHA, state, IN_SLOT "pixel_o.alpha[1:0]", slot);
        }
    }
    add_heading(self, GROUP_ENDS, "Alpha stage");
}

static void add_view(layout *self, const landmarks *marks, uint64_t fault_ps) {
    enum {
        WIDTH = 1600,
        HEIGHT = 1000,
        NAMES_WIDTH = 300,
        MARKERS = 26,
        AROUND_FAULT_PS = 15 * CORE_CLOCK_PS
    };
    const uint64_t margin = 20 * (uint64_t)CORE_CLOCK_PS;
    const uint64_t from =
        fault_ps != 0 ? fault_ps - MIN(fault_ps, AROUND_FAULT_PS) : marks->start - MIN(marks->start, margin);
    const uint64_t to = fault_ps != 0 ? fault_ps + AROUND_FAULT_PS
                                      : (marks->deadline != 0 ? marks->deadline : marks->end) + 5 * margin;
    const uint64_t places[] = {marks->start, marks->longest_wait, marks->deadline, fault_ps};
    static const char *const names[] = {"line start", "longest wait", "deadline", "fault"};

    // At a zoom of z, GTKWave shows 2^-z ps in 200 pixels.
    char zoom[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(zoom, sizeof zoom, "%f", -log2((double)(to - from) * 200 / (WIDTH - NAMES_WIDTH - 60)));
    g_string_append_printf(self->text, "[timestart] %" PRIu64 "\n[size] %d %d\n[pos] 0 0\n*%s %" PRIu64, from,
                           WIDTH, HEIGHT, zoom,
                           fault_ps != 0 ? fault_ps : MAX(marks->longest_wait, marks->start));
    for (size_t i = 0; i < MARKERS; i++) {
        const bool placed = i < G_N_ELEMENTS(places) && places[i] != 0;
        g_string_append_printf(self->text, " %" PRId64, placed ? (int64_t)places[i] : -1);
    }
    g_string_append_c(self->text, '\n');
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_string_append_printf(self->text, "[markername] %c%s\n", (int)('A' + i), names[i]);
    }
    g_string_append_printf(self->text, "[signals_width] %d\n[sst_expanded] 0\n[sst_width] 1\n", NAMES_WIDTH);
}

static char *requester_filter(void) {
    static const char *const colours[WF16_MAX_SLOTS] = {"dark green", "medium blue", "dark magenta",
                                                        "dark cyan",  "sienna",      "olive drab",
                                                        "slate blue", "maroon"};
    GString *text = g_string_new("0 ?dark red?CPU\n1 ?dark orange?raster\n");
    for (int requester = WF16_REQUESTER_TABLE; requester < WF16_REQUESTERS; requester++) {
        g_string_append_printf(text, "%d ?%s?%s\n", requester,
                               colours[(requester - WF16_REQUESTER_TABLE) / 2],
                               requester_name(requester).text);
    }
    g_string_append_printf(text, "%d -\n", TRACE_NOBODY);
    return g_string_free(text, FALSE);
}

bool save_file_write(char *const paths[WAVE_FILES], const stimulus *board, const landmarks *marks,
                     uint64_t fault_ps, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    layout list = {text, paths, board, marks->requesters};
    g_autofree char *trace = g_canonicalize_filename(paths[WAVE_TRACE], NULL);
    g_autofree char *save = g_canonicalize_filename(paths[WAVE_SAVE], NULL);
    g_string_append_printf(text, "[dumpfile] \"%s\"\n[savefile] \"%s\"\n", trace, save);
    add_view(&list, marks, fault_ps);
    add_beam(&list);
    for (int memory = 0; memory < (board->board == BOARD_K2 ? 2 : 1); memory++) {
        add_arbiter(&list, memory);
    }
    for (int slot = 0; slot < WF16_MAX_SLOTS; slot++) {
        if (is_active(&list, slot)) {
            add_layer(&list, slot);
        }
    }
    add_alpha_stage(&list);

    g_autofree char *requesters = requester_filter();
    const char *const contents[WAVE_FILES] = {
        [WAVE_SAVE] = text->str,
        [WAVE_REQUESTERS] = requesters,
        [WAVE_STATES] =
            "0 -\n1 ?dark red?waits for SRAM\n2 ?dark red?waits for DDR3\n3 ?dark green?SRAM\n4 ?dark "
            "cyan?DDR3\n",
        [WAVE_TYPES] =
            "0 none\n1 ?medium blue?bitmap\n2 ?dark green?tiles\n3 ?dark magenta?sprites\n4 ?sienna?RLE\n"
            "5 ?dark cyan?columns\n6 none\n7 none\n",
        [WAVE_ALPHA] = "0 uninitialized\n1 ?slate blue?transparent\n3 ?dark green?opaque\n",
    };
    for (int file = WAVE_FILES - 1; file >= 0; file--) {
        if (contents[file] == NULL) {
            continue;
        }
        const char *comment = file == WAVE_SAVE ? "[*] " : "# ";
        g_autofree char *marked = g_strconcat(comment, OUTPUT_MARK "\n", contents[file], NULL);
        if (!output_write(paths[file], marked, strlen(marked), error)) {
            return false;
        }
    }
    return true;
}
