#include "check/monitor.h"

#include "memory/clocks.h"

enum { FIRST_EDGE_WITHIN = 16 };

void monitor_init(monitor *self, run_judge *judge, model_oracle *oracle, uint32_t word) {
    *self = (monitor){.judge = judge, .oracle = oracle, .control = word & VIDEO_CONTROL};
    if (self->control != (VIDEO_HSYNC | VIDEO_VSYNC)) {
        judge_fail(judge, FAULT_SYNC, "in reset both syncs must be high, and active_o and pix_fast_o low");
    }
}

static int level(uint32_t word, uint32_t pin) {
    return (word & pin) != 0;
}

// Horizontal sync may change its polarity with a frame's first edge, and then it does not move.
static bool is_edge(const monitor *self, uint32_t word) {
    const uint32_t changed = word ^ self->control;
    return (changed & self->control & VIDEO_VSYNC) != 0 ||
           ((changed & VIDEO_HSYNC) != 0 && level(word, VIDEO_HSYNC) == self->timing.hsync_level);
}

bool monitor_change(monitor *self, uint32_t word) {
    if (self->count == MONITOR_LONGEST_LINE) {
        judge_fail(self->judge, FAULT_HANG, "no horizontal sync came for %d pixel clocks", self->count);
        self->count = 0;
    }
    if (is_edge(self, word)) {
        return true;
    }
    const uint32_t changed = word ^ self->control;
    line_timing *timing = &self->timing;
    if ((changed & VIDEO_HSYNC) != 0) {
        timing->sync = self->count;
    }
    if ((changed & word & VIDEO_ACTIVE) != 0) {
        timing->stray_changes += timing->active != 0;
        timing->active_start = self->count;
    } else if ((changed & VIDEO_ACTIVE) != 0) {
        timing->active = self->count - timing->active_start;
    }
    timing->stray_changes += (changed & (VIDEO_VSYNC | VIDEO_FAST)) != 0;
    self->control = word & VIDEO_CONTROL;
    self->words[self->count++] = word;
    return false;
}

void monitor_begin_line(monitor *self, uint32_t word) {
    self->locked = true;
    self->control = word & VIDEO_CONTROL;
    self->timing = (line_timing){
        .hsync_level = level(word, VIDEO_HSYNC),
        .vsync_level = level(word, VIDEO_VSYNC),
        .fast = level(word, VIDEO_FAST),
        .stray_changes = level(word, VIDEO_ACTIVE),
    };
    self->words[0] = word;
    self->count = 1;
}

typedef struct {
    const char *what;  // NULL if the timing is right
    int expected;
    int actual;
} timing_difference;

static timing_difference compare_timing(const history *model, const line_timing *seen) {
    const wf16_mode *mode = &model->core.mode;
    const bool active = model->events.active;
    const timing_difference measures[] = {
        {"the level of the horizontal sync pulse", mode->hsync_positive, seen->hsync_level},
        {"the length of the horizontal sync pulse", mode->h.sync, seen->sync},
        {"the length of the line", mode->h.total, seen->length},
        {"the level of vertical sync", model->core.frame < 0 || model->core.line >= -mode->v.back,
         seen->vsync_level},
        {"the level of pix_fast_o", is_fast_pixel_clock(mode->pixel_hz), seen->fast},
        {"the number of active pixels", active ? mode->h.active : 0, seen->active},
        {"the start of the active pixels", active ? mode->h.sync + mode->h.back : 0, seen->active_start},
        {"the number of stray changes of vsync_o, active_o or pix_fast_o", 0, seen->stray_changes},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(measures); i++) {
        if (measures[i].expected != measures[i].actual) {
            return measures[i];
        }
    }
    return (timing_difference){0};
}

static bool has_timing(const history *model, const void *seen) {
    return compare_timing(model, seen).what == NULL;
}

static bool check_timing(monitor *self) {
    self->timing.length = self->count;
    if (oracle_confirm(self->oracle, has_timing, &self->timing)) {
        return true;
    }
    const timing_difference wrong = compare_timing(oracle_any(self->oracle), &self->timing);
    fault_set_values(
        judge_fail(self->judge, FAULT_SYNC, "%s is %d, not %d", wrong.what, wrong.actual, wrong.expected),
        wrong.expected, wrong.actual);
    return false;
}

// Moves a fault from the end of the line back to the pixel clock that showed it.
static void place_at(const monitor *self, int index, fault *found) {
    const wf16_axis *across = &oracle_any(self->oracle)->core.mode.h;
    found->x = index - across->sync - across->back;
    found->clock -= (uint64_t)(self->count - index) * pixel_clock_ps(self->timing.fast) / CORE_CLOCK_PS;
}

static void check_black(const monitor *self, int from, int end) {
    uint32_t lit = 0;
    for (int i = from; i < end; i++) {
        lit |= self->words[i];
    }
    if ((lit & VIDEO_RGB) == 0) {
        return;
    }
    while ((self->words[from] & VIDEO_RGB) == 0) {
        from++;
    }
    const uint32_t color = self->words[from] & VIDEO_RGB;
    fault *found =
        judge_fail(self->judge, FAULT_BLANKING, "the pins show #%06x outside the active area", color);
    place_at(self, from, found);
    fault_set_values(found, 0, color);
}

static bool has_pixels(const history *model, const void *seen) {
    const uint32_t *words = seen;
    uint32_t difference = 0;
    for (int x = 0; x < model->core.mode.h.active; x++) {
        difference |= words[x] ^ model->line[x];
    }
    return (difference & VIDEO_RGB) == 0;
}

static void report_pixels(const monitor *self, const uint32_t *words) {
    const history *model = oracle_any(self->oracle);
    int first = 0;
    int wrong = 0;
    for (int x = model->core.mode.h.active - 1; x >= 0; x--) {
        if ((words[x] & VIDEO_RGB) != model->line[x]) {
            first = x;
            wrong++;
        }
    }
    const uint32_t actual = words[first] & VIDEO_RGB;
    fault *found =
        judge_fail(self->judge, FAULT_PIXEL, "the pixel is #%06x, not #%06x (%d wrong in this line)", actual,
                   model->line[first], wrong);
    place_at(self, self->timing.active_start + first, found);
    found->row = model->core.line * model->core.mode.rows / model->core.mode.v.active;
    fault_set_values(found, model->line[first], actual);
}

const uint32_t *monitor_check_line(monitor *self) {
    if (!self->locked) {
        if (self->count >= FIRST_EDGE_WITHIN) {
            judge_fail(self->judge, FAULT_SYNC,
                       "the first edge came %d pixel clocks after reset, not within %d", self->count + 1,
                       FIRST_EDGE_WITHIN);
        }
        return NULL;
    }
    if (!check_timing(self)) {
        return NULL;
    }
    const line_timing *timing = &self->timing;
    check_black(self, 0, timing->active_start);
    check_black(self, timing->active_start + timing->active, timing->length);
    if (timing->active == 0) {
        return NULL;
    }
    const uint32_t *words = self->words + timing->active_start;
    oracle_scan_line(self->oracle);
    if (!oracle_confirm(self->oracle, has_pixels, words)) {
        report_pixels(self, words);
    }
    self->judge->result->totals.pixels += (uint64_t)timing->active;
    return words;
}
