#include "html/charts.h"

static uint32_t use_of(const user_profile *user, int memory) {
    return memory == SRAM ? user->sram_clocks : user->requests[DDR3];
}

static void begin_plot(const page *self, uint32_t width, int height) {
    put(self, "<svg viewBox='0 0 %u %d' preserveAspectRatio='none' shape-rendering='crispEdges'>", width,
        height);
}

static void put_bar(const page *self, int row, uint32_t from, uint32_t length) {
    if (length != 0) {
        g_string_append_printf(self->html, "M%u %dh%uv1H%uz", from, row, length, from);
    }
}

// Marks the worst row.
static void end_plot(const page *self, uint32_t width, const char *left, const char *right) {
    put(self, "<path class='mark' d='M0 %d.5h%u'/></svg></div>", self->frame->slowest[0].row, width);
    put(self, "<small class='axis'><span>%s</span><span>%s</span></small>\n", left, right);
}

// What shows while the pointer is on a row: its use of a memory, or its slack for MEMORIES.
static void put_tips(const page *self, uint32_t width, int memory) {
    for (const row_profile *row = self->frame->rows; row < self->frame->rows + self->frame->row_count;
         row++) {
        put(self, "<rect class='tip' y='%d' width='%u' height='1'><title>Row %d", row->number, width,
            row->number);
        if (memory == MEMORIES && row->cut_pixels >= 0) {
            put(self, ": cut after %d pixels", row->cut_pixels);
        } else if (memory == MEMORIES) {
            put(self, ": %u clocks to spare", row->allowance - row->used);
        }
        for (int user = 0; memory != MEMORIES && user < USERS; user++) {
            if (use_of(&row->users[user], memory) != 0) {
                put(self, "\n%s: %u", self->names[user], use_of(&row->users[user], memory));
            }
        }
        put(self, "</title></rect>");
    }
}

static void put_memory_chart(const page *self, int memory, uint32_t width) {
    const frame_profile *frame = self->frame;
    put(self, "<b>%s %s</b><div class='plot'>", memory_names[memory], memory == SRAM ? "clocks" : "requests");
    begin_plot(self, width, frame->mode.rows);
    uint32_t stacked[WF16_MAX_HEIGHT] = {0};
    for (int user = 0; user < USERS; user++) {
        put(self, "<path fill='#%06x' d='", user_color(user));
        for (int row = 0; row < frame->row_count; row++) {
            const uint32_t use = use_of(&frame->rows[row].users[user], memory);
            put_bar(self, row, stacked[row], use);
            stacked[row] += use;
        }
        put(self, "'/>");
    }
    put_tips(self, width, memory);
    end_plot(self, width, "0", count_text(width).text);
}

static void put_slack_chart(const page *self, uint32_t width) {
    const frame_profile *frame = self->frame;
    put(self, "<b>Slack, in clocks</b><div class='plot'>");
    begin_plot(self, width, frame->mode.rows);
    for (int cut = 0; cut <= 1; cut++) {
        put(self, "<path fill='#%06x' d='", cut ? COLOR_BAD : COLOR_GOOD);
        for (const row_profile *row = frame->rows; row < frame->rows + frame->row_count; row++) {
            if ((row->cut_pixels >= 0) == cut) {
                put_bar(self, row->number, 0, cut ? width : row->allowance - row->used);
            }
        }
        put(self, "'/>");
    }
    put_tips(self, width, MEMORIES);
    end_plot(self, width, "0", count_text(width).text);
}

static void put_frame(const page *self) {
    const frame_profile *frame = self->frame;
    g_autoptr(image) picture = frame->picture.width != 0
                                   ? recording_image(&frame->picture)
                                   : image_new(frame->mode.h.active, frame->mode.v.active);
    put(self, "<b>Frame %d, at the RTL's pins</b><div class='plot'>", frame->number);
    put_image(self, picture, "frame", "The frame");
    begin_plot(self, 1, frame->mode.rows);
    end_plot(self, 1, "The dashed line is the worst row. Point at a chart for a row's figures.", "");
}

void put_row_charts(const page *self) {
    uint32_t allowance = 0;
    uint32_t most[MEMORIES] = {0};
    for (const row_profile *row = self->frame->rows; row < self->frame->rows + self->frame->row_count;
         row++) {
        allowance = MAX(allowance, row->allowance);
        const user_profile all = row_total(row);
        for (int memory = 0; memory < MEMORIES; memory++) {
            most[memory] = MAX(most[memory], use_of(&all, memory));
        }
    }
    put(self, "<section id='rows'><h2>Row by row</h2><div class='beside'>");
    put_frame(self);
    for (int memory = 0; memory < MEMORIES; memory++) {
        const uint32_t step = axis_step(most[memory]);
        if (most[memory] != 0) {
            put_memory_chart(self, memory, MIN((most[memory] / step + 1) * step, allowance));
        }
    }
    put_slack_chart(self, allowance);
    put(self, "</div><p>");
    for (int user = 0; user < USERS; user++) {
        if (self->shown[user]) {
            put_key(self, user_color(user), self->names[user]);
        }
    }
    put_key(self, COLOR_GOOD, "slack");
    put_key(self, COLOR_BAD, "cut row");
    put(self, "</p></section>\n");
}

void put_layer_map(const page *self, const frame_usage *usage) {
    static const uint32_t heat[WF16_MAX_SLOTS + 1] = {0x0B0A1F, 0x2C1A6B, 0x5D2A9C, 0x9A2F96, 0xCF4275,
                                                      0xF1694F, 0xFB9B3A, 0xF9CD4B, 0xFBF6B4};
    const size_t columns = self->frame->mode.columns;
    const size_t pixels = columns * (size_t)self->frame->row_count;
    g_autofree uint32_t *colors = g_new(uint32_t, pixels);
    uint64_t counts[WF16_MAX_SLOTS + 1] = {0};
    for (size_t i = 0; i < pixels; i++) {
        const uint8_t layers = usage->layers[i / columns][i % columns];
        colors[i] = heat[layers];
        counts[layers]++;
    }
    g_autoptr(image) map = image_from_rgb(colors, (uint32_t)columns, (uint32_t)self->frame->row_count);
    put(self,
        "<section id='map'><h2>Layers that each pixel needed</h2><p class='hint'>Layers are asked from the "
        "front, until one is opaque. Bright areas cost the most.</p><div class='map'>");
    put_image(self, map, "layers", "The number of layers at each pixel");
    put(self, "<table><tr><th>Layers</th><th>Pixels</th><th>Share</th></tr>");
    for (int layers = 0; layers <= WF16_MAX_SLOTS; layers++) {
        if (counts[layers] != 0) {
            put(self, "<tr><td>");
            put_key(self, heat[layers], count_text((uint64_t)layers).text);
            put(self, "</td>");
            put_count_cell(self, counts[layers]);
            put_share_cell(self, counts[layers], pixels);
            put(self, "</tr>");
        }
    }
    put(self, "</table></div></section>\n");
}

void put_frame_slacks(const page *self, const GArray *slacks) {
    int32_t most = 1;
    for (guint i = 0; i < slacks->len; i++) {
        most = MAX(most, g_array_index(slacks, int32_t, i));
    }
    put(self,
        "<section id='frames'><h2>Least slack in each frame</h2><p class='hint'>The top is %s clocks. Red "
        "frames "
        "have a cut row, and the dashed line is the frame of this report.</p>"
        "<div class='plot' style='height:90px'>",
        count_text((uint64_t)most).text);
    begin_plot(self, slacks->len, most);
    for (int cut = 0; cut <= 1; cut++) {
        put(self, "<path fill='#%06x' d='", cut ? COLOR_BAD : COLOR_GOOD);
        for (guint i = 0; i < slacks->len; i++) {
            const int32_t slack = g_array_index(slacks, int32_t, i);
            if ((slack < 0) == cut) {
                g_string_append_printf(self->html, "M%u %dh1V%dh-1z", i, most, cut ? 0 : most - slack);
            }
        }
        put(self, "'/>");
    }
    put(self,
        "<path class='mark' d='M%d.5 0v%d'/></svg></div>"
        "<small class='axis'><span>frame 0</span><span>frame %u</span></small></section>\n",
        self->frame->number, most, slacks->len - 1);
}
