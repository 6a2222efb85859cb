#include "html/report.h"

#include "html/charts.h"
#include "report/text.h"
#include "support/output.h"

static char *user_name(const stimulus *board, int user) {
    if (user >= WF16_MAX_SLOTS) {
        return g_strdup(user == USER_CPU ? "CPU" : "raster list");
    }
    if (board->slot_names[user] == NULL) {
        return g_strdup_printf("slot %d", user);
    }
    g_autofree char *valid = g_utf8_make_valid(board->slot_names[user], -1);
    return g_strdup_printf("%s (slot %d)", valid, user);
}

// ---- The worst row. Each of its clocks goes to the SRAM's holder, else to DDR3, else to the core.

static const row_profile *worst_row_of(const frame_profile *frame) {
    return &frame->rows[frame->slowest[0].row];
}

static uint32_t clocks_on(const user_profile *user, int memory) {
    return memory == SRAM ? user->sram_clocks : user->ddr3_clocks;
}

static uint32_t core_clocks(const row_profile *row) {
    const user_profile all = row_total(row);
    return row->used - MIN(row->used, all.sram_clocks + all.ddr3_clocks);
}

static void append_cause(GString *text, const stimulus *board, const row_profile *row) {
    const user_profile all = row_total(row);
    const int memory = all.sram_clocks >= all.ddr3_clocks ? SRAM : DDR3;
    const uint32_t clocks = MIN(clocks_on(&all, memory), row->used);
    if (core_clocks(row) >= clocks) {
        g_string_append_printf(text, "For %s of its time the core was at work with both memories idle.",
                               share_text(core_clocks(row), row->used).text);
        return;
    }
    int heaviest = 0;
    for (int user = 1; user < USER_CPU; user++) {
        heaviest =
            clocks_on(&row->users[user], memory) > clocks_on(&row->users[heaviest], memory) ? user : heaviest;
    }
    g_autofree char *name = user_name(board, heaviest);
    g_string_append_printf(text, "%s for %s of its time: %s took %s clocks, and the CPU %s.",
                           memory == SRAM ? "The SRAM was busy" : "Only DDR3 reads were under way",
                           share_text(clocks, row->used).text, name,
                           count_text(clocks_on(&row->users[heaviest], memory)).text,
                           count_text(clocks_on(&row->users[USER_CPU], memory)).text);
}

char *report_finding(const stimulus *board, const frame_profile *frame) {
    const row_profile *row = worst_row_of(frame);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "Row %d of frame %d ", row->number, frame->number);
    if (row->cut_pixels >= 0) {
        g_string_append_printf(text, "was cut after %d of its %d pixels.\n", row->cut_pixels,
                               frame->mode.columns);
    } else {
        g_string_append_printf(text, "took %s of its %s clocks.\n", count_text(row->used).text,
                               count_text(row->allowance).text);
    }
    append_cause(text, board, row);
    return g_string_free(text, FALSE);
}

static void put_segment(const page *self, const row_profile *row, uint32_t clocks, uint32_t color,
                        int memory) {
    if (clocks != 0) {
        put(self, "<i class='%s' style='width:calc(%u*100%%/%u);background:#%06x'></i>",
            memory == DDR3 ? "ddr3" : "", clocks, row->allowance, color);
    }
}

static void put_time_bar(const page *self, const row_profile *row) {
    put(self, "<div class='bar'>");
    for (int user = 0; user < USERS; user++) {
        for (int memory = 0; memory < MEMORIES; memory++) {
            put_segment(self, row, clocks_on(&row->users[user], memory), user_color(user), memory);
        }
    }
    put_segment(self, row, core_clocks(row), COLOR_IDLE, SRAM);
    put_segment(self, row, row->allowance - row->used, COLOR_GOOD, SRAM);
    put(self, "</div>");
}

static void begin_table_row(const page *self, uint32_t color, const char *label) {
    put(self, "\n<tr><td>");
    put_key(self, color, label);
    put(self, "</td>");
}

static void put_plain_time(const page *self, const row_profile *row, uint32_t color, const char *label,
                           uint32_t clocks) {
    begin_table_row(self, color, label);
    put_count_cell(self, clocks);
    put_share_cell(self, clocks, row->allowance);
}

static void put_worst_row(const page *self, const report_facts *facts) {
    const row_profile *row = worst_row_of(self->frame);
    g_autofree char *finding = report_finding(facts->board, self->frame);
    g_autofree char *command = g_utf8_make_valid(facts->waves, -1);
    put(self, "<section id='worst'><h2>The worst row</h2><p>%s</p>", finding);
    put_time_bar(self, row);
    put(self,
        "<table><tr><th>Used by</th><th>Clocks</th><th>Of the row</th><th>Holding the SRAM</th>"
        "<th>Only in DDR3</th><th>DDR3 requests</th><th>Waiting for a grant</th><th>Longest wait</th></tr>");
    for (int user = 0; user < USERS; user++) {
        const user_profile *own = &row->users[user];
        if (own->requests[SRAM] + own->requests[DDR3] + own->waits != 0) {
            put_plain_time(self, row, user_color(user), self->names[user],
                           own->sram_clocks + own->ddr3_clocks);
            const uint32_t cells[] = {own->sram_clocks, own->ddr3_clocks, own->requests[DDR3], own->waits,
                                      own->longest_wait};
            for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
                put_count_cell(self, cells[i]);
            }
            put(self, "</tr>");
        }
    }
    put_plain_time(self, row, COLOR_IDLE, "the core, with both memories idle", core_clocks(row));
    put(self, "<td colspan='5'></td></tr>");
    put_plain_time(self, row, COLOR_GOOD, "slack", row->allowance - row->used);
    put(self, "<td colspan='5'></td></tr></table><pre class='command'>%s</pre></section>\n", command);
}

// ---- Traffic

typedef struct {
    user_profile rtl;
    traffic_sum model;
    uint64_t bits_read;
    uint64_t bits_wasted;
} layer_traffic;

// Of the slots from `first` up to `end`.
static layer_traffic traffic_of(const page *self, const frame_usage *usage, int first, int end) {
    layer_traffic sum = {0};
    for (int slot = first; slot < end; slot++) {
        const uint64_t read = usage->texel_bits_read[slot];
        user_profile_add(&sum.rtl, &self->totals[slot]);
        traffic_sum_add(&sum.model, usage->traffic.slots[slot]);
        sum.bits_read += read;
        sum.bits_wasted += read - MIN(read, usage->texel_bits_used[slot]);
    }
    return sum;
}

static void put_traffic_cells(const page *self, layer_traffic own) {
    put_count_cell(self, own.rtl.requests[SRAM]);
    put_count_cell(self, own.rtl.requests[DDR3]);
    put_count_cell(self, own.rtl.waits);
    put_count_cell(self, own.model.lookups - own.model.requests);
    put_share_cell(self, own.model.lookups - own.model.requests, own.model.lookups);
    put_count_cell(self, own.bits_wasted);
    put_share_cell(self, own.bits_wasted, own.bits_read);
    put_count_cell(self, own.model.bytes);
    put_count_cell(self, own.model.bytes_in_full);
    put_share_cell(self, own.model.bytes, own.model.bytes_in_full);
    put(self, "</tr>");
}

static void put_traffic(const page *self, const frame_usage *usage) {
    put(self,
        "<section id='traffic'><h2>Traffic in this frame</h2><p class='hint'>Requests and waits are the "
        "RTL's. "
        "The rest is the model's, as if no row were cut. A wasted bit is one that was read for texels and "
        "that "
        "no pixel of the row took, or that the row had read before. In full is with nothing covered, masked "
        "or "
        "hidden by depth.</p>"
        "<table><tr><th>Layer</th><th>SRAM requests</th><th>DDR3 requests</th><th>Clocks waiting</th>"
        "<th>Cache hits</th><th>Of look-ups</th><th>Wasted bits</th><th>Of those read</th><th>Bytes read</th>"
        "<th>Bytes in full</th><th>Share read</th></tr>");
    for (int slot = 0; slot < WF16_MAX_SLOTS; slot++) {
        if (self->shown[slot]) {
            begin_table_row(self, user_color(slot), self->names[slot]);
            put_traffic_cells(self, traffic_of(self, usage, slot, slot + 1));
        }
    }
    put(self, "\n<tfoot><tr><td>All layers</td>");
    put_traffic_cells(self, traffic_of(self, usage, 0, WF16_MAX_SLOTS));
    put(self, "</tfoot></table></section>\n");
}

// ---- The page

static void put_figure(const page *self, short_text figure, const char *label) {
    put(self, "<div><b>%s</b><small>%s</small></div>", figure.text, label);
}

static void put_figures(const page *self, const frame_usage *usage) {
    uint64_t cut = 0;
    uint64_t hits = 0;
    uint64_t misses = 0;
    for (const row_profile *row = self->frame->rows; row < self->frame->rows + self->frame->row_count;
         row++) {
        cut += row->cut_pixels >= 0;
        hits += row->row_hits;
        misses += row->row_misses;
    }
    const row_profile *worst = worst_row_of(self->frame);
    const layer_traffic all = traffic_of(self, usage, 0, WF16_MAX_SLOTS);
    put(self, "<div class='figures'>");
    put_figure(self, count_text(cut != 0 ? cut : worst->allowance - worst->used),
               cut != 0 ? "rows cut in this frame" : "clocks to spare in the worst row");
    put_figure(self, share_text(all.model.bytes, all.model.bytes_in_full),
               "of the traffic of every layer in full");
    put_figure(self, share_text(all.model.lookups - all.model.requests, all.model.lookups), "cache hits");
    put_figure(self, share_text(all.bits_wasted, all.bits_read), "of texel bits wasted");
    g_autofree char *of =
        g_strdup_printf("DDR3 row hits: %s of %s", count_text(hits).text, count_text(hits + misses).text);
    put_figure(self, share_text(hits, hits + misses), of);
    put(self, "</div>\n");
}

static void put_head(const page *self, const report_facts *facts) {
    static const char *const loads[] = {"no CPU load", "CPU at 6.29 MHz", "CPU at 12.59 MHz"};
    const char *name = member_text(facts->record, "name");
    const bool passed = record_status(facts->record) == SCENE_PASSED;
    const stimulus *board = facts->board;
    put(self,
        "<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'>"
        "<meta name='generator' content='" OUTPUT_MARK
        "'>"
        "<meta http-equiv='Content-Security-Policy' "
        "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">"
        "<meta name='viewport' content='width=device-width'><title>%s: WF16 report</title><style>",
        name);
    g_string_append(self->html, page_style);
    put(self,
        "</style></head>\n<body><h1><bdi>%s</bdi><span class='badge' style='background:#%06x'>%s</span></h1>",
        name, passed ? COLOR_GOOD : COLOR_BAD, passed ? "pass" : "fail");
    put(self, "<p class='hint'>%s · %u ns SRAM · ", member_text(facts->record, "board"), board->sram_ns);
    if (board->ddr3 != NULL) {
        put(self, "DDR3 latency %u to %u ns · ", board->ddr3_min_ns, board->ddr3_max_ns);
    }
    put(self, "%s · seed %u", loads[board->cpu], board->seed);
    if (self->frame != NULL) {
        const wf16_mode *mode = &self->frame->mode;
        const bool failed_here = !passed && member_number(json_object_get(facts->record, "failure"),
                                                          "frame") == self->frame->number;
        put(self, " · %ux%u canvas on %ux%u · frame %d, %s", mode->columns, mode->rows, mode->h.active,
            mode->v.active, self->frame->number,
            failed_here ? "where the check failed" : "which has the run's worst row");
    }
    put(self, "</p>\n");
}

static void put_frame_sections(page *self, const report_facts *facts) {
    for (int user = 0; user < USERS; user++) {
        self->names[user] = user_name(facts->board, user);
        for (int row = 0; row < self->frame->row_count; row++) {
            user_profile_add(&self->totals[user], &self->frame->rows[row].users[user]);
        }
        self->shown[user] = self->totals[user].requests[SRAM] + self->totals[user].requests[DDR3] != 0 ||
                            (user < WF16_MAX_SLOTS && facts->board->slot_names[user] != NULL);
    }
    g_autofree frame_usage *usage = frame_usage_measure(facts->board, self->frame->number);
    put_figures(self, usage);
    put_row_charts(self);
    put_worst_row(self, facts);
    put_timelines(self);
    put_traffic(self, usage);
    put_layer_map(self, usage);
    if (facts->slacks->len > 1) {
        put_frame_slacks(self, facts->slacks);
    }
    for (int user = 0; user < USERS; user++) {
        g_free(self->names[user]);
    }
}

static void put_verdict(const page *self, const json_t *record) {
    g_autofree char *text = record_text(record);
    put(self, "<section id='verdict'><h2>Verdict</h2><pre>%s</pre></section>\n", text);
}

GString *report_html(const report_facts *facts) {
    page self = {.html = g_string_new(NULL), .frame = facts->frame};
    // A mismatch comes before all else. An overrun is what the rest of the page explains.
    const bool mismatch = is_mismatch(facts->fault);
    put_head(&self, facts);
    if (mismatch) {
        put_verdict(&self, facts->record);
    }
    if (self.frame != NULL) {
        put_frame_sections(&self, facts);
    }
    if (!mismatch) {
        put_verdict(&self, facts->record);
    }
    put(&self, "</body></html>\n");
    return self.html;
}
