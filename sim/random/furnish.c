// Fills the memory that a planned scene reads, and judges how heavy its rows are.
#include "random/builder.h"
#include "random/rehearse.h"

// A header leads to a meta-tile, to an entry, to texels, and those uncover others.
enum { ART_PASSES = 6 };

typedef struct {
    builder *builder;
    bool filled;           // a page, in this pass
    int rows, heavy_rows;  // that made requests, and that are likely to be cut
    GArray *pointers;      // some of what was read
} survey;

static uint32_t type_of(const wf16_core *core, int slot) {
    return WF16_GET(core->committed[ctrl_offset(slot) / 2], WF16_LAYER_CTRL_TYPE);
}

static art_kind art_for(const wf16_core *core, int requester) {
    if (requester < WF16_REQUESTER_TABLE || requester % 2 != 0) {
        return ART_TEXELS;
    }
    uint32_t type = type_of(core, (requester - WF16_REQUESTER_TABLE) / 2);
    return type == WF16_TYPE_RLE ? ART_RLE : type == WF16_TYPE_COLUMNS ? ART_COLUMNS : ART_MAP;
}

// A sprite's fetches wait for the replies to the sprite in front, so about every 16 texels cost a round trip.
static uint32_t sprite_clocks(const stimulus *scene, const wf16_core *core) {
    wf16_statistics statistics;
    wf16_row_statistics(core, &(wf16_memory){scene->sram, scene->ddr3}, &statistics);
    uint32_t clocks = 0;
    for (int slot = 0; slot < core->slots; slot++) {
        const wf16_traffic *traffic = &statistics.traffic[WF16_REQUESTER_TEXELS + 2 * slot];
        bool in_ddr3 = traffic->bytes > 2 * traffic->requests;
        if (type_of(core, slot) == WF16_TYPE_SPRITES) {
            clocks += traffic->lookups / 16 * (30 + (in_ddr3 ? scene->ddr3_max_ns / 10 : 0));
        }
    }
    return clocks;
}

// A rough guess, which decides only how often a scene is replaced by a lighter one.
static bool is_heavy(const stimulus *scene, const wf16_core *core, const uint32_t requests[2]) {
    int lines = wf16_row_due_line(&core->mode, core->row) - wf16_row_start_line(&core->mode, core->row);
    uint32_t sram_clocks = requests[0] * scene->sram_ns / 10 * (4 + (uint32_t)scene->cpu) / 4;
    uint32_t ddr3_clocks = requests[1] * MAX(5, scene->ddr3_max_ns / 100);
    uint32_t clocks = MAX(sram_clocks, ddr3_clocks) + sprite_clocks(scene, core) / 2;
    return clocks > (uint32_t)(lines * core->mode.line_allowance) * 3 / 4;
}

static void survey_row(const wf16_core *core, const wf16_row *row G_GNUC_UNUSED,
                       const wf16_requests *requests, void *context) {
    survey *self = context;
    uint32_t counts[2] = {0, 0};
    for (int requester = 0; requester < WF16_REQUESTERS; requester++) {
        const wf16_stream *stream = &requests->streams[requester];
        uint32_t page = UINT32_MAX;
        for (uint32_t i = 0; i < stream->count; i++) {
            uint32_t pointer = rehearsal_pointer(stream->units[i]);
            counts[pointer >= WF16_IN_DDR3]++;
            if (pointer / ART_PAGE != page) {
                page = pointer / ART_PAGE;
                self->filled |= art_fill(self->builder, pointer, art_for(core, requester));
                g_array_append_val(self->pointers, pointer);
            }
        }
    }
    if (counts[0] + counts[1] != 0) {
        self->rows++;
        self->heavy_rows += is_heavy(self->builder->scene, core, counts);
    }
}

bool random_furnish(builder *self) {
    g_autoptr(GArray) pointers = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    survey found = {0};
    bool settled = false;
    // It is settled when neither timing of the writes near a boundary reads a page that has no art.
    for (int pass = 0; pass < 2 * ART_PASSES && !settled; pass++) {
        bool quiet_before = pass > 0 && !found.filled;
        found = (survey){.builder = self, .pointers = g_array_set_size(pointers, 0)};
        rehearse(self->scene, pass % 2 == 0, survey_row, &found);
        settled = quiet_before && !found.filled;
    }
    if (settled && dice_chance(&self->dice, 40)) {
        random_memory_traffic(self, pointers);
    }
    return 4 * found.heavy_rows <= found.rows;
}
