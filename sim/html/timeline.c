// A timeline is a picture with a column for each clock and a lane for each requester of each memory.
#include "html/charts.h"

enum { LANE_HEIGHT = 18, COLOR_LANE = 0xF4F5F8, COLOR_PAPER = 0xFFFFFF };

// The stripes of a lane, by the pixel at which each ends.
enum { SERVED_END = 11, GAP_END = 12, WAITING_END = 15 };

typedef struct {
    const row_timeline *timeline;
    GArray *pixels;  // uint32_t
} lanes;

// `colors` has one for each clock.
static void add_stripe(const lanes *self, const uint32_t *colors, int height) {
    for (int y = 0; y < height; y++) {
        g_array_append_vals(self->pixels, colors, self->timeline->clocks);
    }
}

static void add_plain_stripe(const lanes *self, uint32_t color, int height) {
    uint32_t colors[TIMELINE_CLOCKS];
    for (uint32_t clock = 0; clock < self->timeline->clocks; clock++) {
        colors[clock] = color;
    }
    add_stripe(self, colors, height);
}

static void add_lane(const lanes *self, const uint32_t *upper, const uint32_t *lower) {
    add_stripe(self, upper, SERVED_END);
    add_plain_stripe(self, COLOR_LANE, GAP_END - SERVED_END);
    add_stripe(self, lower, WAITING_END - GAP_END);
    add_plain_stripe(self, COLOR_PAPER, LANE_HEIGHT - WAITING_END);
}

static void put_requester_lane(const page *out, const lanes *self, int memory, int requester) {
    const int user = user_of(requester);
    uint32_t served[TIMELINE_CLOCKS];
    uint32_t waiting[TIMELINE_CLOCKS];
    uint32_t seen = 0;
    for (uint32_t clock = 0; clock < self->timeline->clocks; clock++) {
        const clock_sample *sample = &self->timeline->samples[clock];
        served[clock] = sample->served[memory] >> requester & 1 ? user_color(user) : COLOR_LANE;
        waiting[clock] = sample->waiting[memory] >> requester & 1 ? COLOR_WAIT : COLOR_LANE;
        seen |= sample->served[memory] | sample->waiting[memory];
    }
    if ((seen >> requester & 1) != 0) {
        const char *part = user >= WF16_MAX_SLOTS                      ? ""
                           : requester % 2 == WF16_REQUESTER_TABLE % 2 ? " table"
                                                                       : " texels";
        g_autofree char *label = g_strdup_printf("%s%s · %s", memory_names[memory], part, out->names[user]);
        put_key(out, user_color(user), label);
        add_lane(self, served, waiting);
    }
}

static void put_chip_lane(const page *out, const lanes *self) {
    uint32_t reads[TIMELINE_CLOCKS];
    uint32_t misses[TIMELINE_CLOCKS];
    for (uint32_t clock = 0; clock < self->timeline->clocks; clock++) {
        const clock_sample *sample = &self->timeline->samples[clock];
        reads[clock] =
            sample->in_flight != 0 ? user_color(user_of(__builtin_ctz(sample->in_flight))) : COLOR_LANE;
        misses[clock] = sample->row_miss ? COLOR_BAD : COLOR_LANE;
    }
    put_key(out, COLOR_BAD, "DDR3 oldest read in flight; row misses");
    add_lane(self, reads, misses);
}

static void put_axis(const page *self, const row_profile *row, uint32_t clocks) {
    const uint32_t step = axis_step(clocks);
    for (uint32_t clock = 0; clock < clocks - clocks / 8; clock += step) {
        put(self, "<span style='left:calc(%u*100%%/%u)'>%s</span>", clock, clocks, count_text(clock).text);
    }
    const bool cut = row->cut_pixels >= 0;
    put(self, "<span class='end' style='color:#%06x'>%s</span>", cut ? COLOR_BAD : COLOR_GOOD,
        cut ? "cut" : "finished");
}

static void put_timeline(const page *self, const row_timeline *timeline, const char *rank) {
    const row_profile *row = &self->frame->rows[timeline->row];
    put(self, "<h3>Row %d <small>%s; %s of %s clocks used, %s with a layer waiting</small></h3>", row->number,
        rank, count_text(row->used).text, count_text(row->allowance).text, count_text(row->waits).text);
    g_autoptr(GArray) pixels = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    const lanes all = {timeline, pixels};
    put(self, "<div class='timeline'><div>");
    for (int memory = 0; memory < MEMORIES; memory++) {
        for (int requester = 0; requester < WF16_REQUESTERS; requester++) {
            put_requester_lane(self, &all, memory, requester);
        }
    }
    if (row->row_hits + row->row_misses != 0) {
        put_chip_lane(self, &all);
    }
    const uint32_t height = pixels->len / timeline->clocks;
    if (height == 0) {
        put(self, "No requests</div></div>\n");
        return;
    }
    g_autoptr(image) picture = image_from_rgb(&g_array_index(pixels, uint32_t, 0), timeline->clocks, height);
    put(self, "</div><div class='lanes' style='--clocks:%u;--height:%upx'><div>", timeline->clocks, height);
    put_image(self, picture, "grants", "Grants and waits");
    put_axis(self, row, timeline->clocks);
    put(self, "</div></div></div>\n");
}

void put_timelines(const page *self) {
    static const char *const ranks[SLOWEST_TIMELINES] = {"the worst", "the second worst", "the third worst"};
    const frame_profile *frame = self->frame;
    put(self,
        "<section id='timelines'><h2>Grants and waits</h2><p class='hint'>Clocks from the row's start to its "
        "end. Colour is a grant, and the dark line under it is a wait.</p>"
        "<input type='checkbox' id='zoom'> <label for='zoom'>Zoom to single clocks</label>");
    if (frame->faulty.clocks != 0) {
        put_timeline(self, &frame->faulty, "where the check failed");
    }
    bool contention_shown = frame->rows[frame->most_contended.row].waits == 0;
    for (int i = 0; i < SLOWEST_TIMELINES && frame->slowest[i].clocks != 0; i++) {
        put_timeline(self, &frame->slowest[i], ranks[i]);
        contention_shown |= frame->slowest[i].row == frame->most_contended.row;
    }
    if (!contention_shown) {
        put_timeline(self, &frame->most_contended, "the most contended");
    }
    put(self, "</section>\n");
}
