#include "html/profile.h"

#include <string.h>

#include "check/checker.h"

struct profiler {
    frame_profile *current;
    frame_profile *worst;
    GArray *slacks;

    // The row under way.
    bool open;
    uint64_t edge;
    row_profile row;
    row_timeline timeline;
    uint32_t waiting_for[USERS];
    uint64_t rows_before;
    uint64_t drawing_clocks_before;

    // As the last clock left them.
    uint64_t words[MEMORIES];
    int sram_holder;
    ddr3_counts counts;
    uint32_t reads_taken;
    uint8_t readers[DDR3_REPLY_RING];
};

profiler *profiler_new(void) {
    profiler *self = g_new0(profiler, 1);
    self->current = g_new0(frame_profile, 1);
    self->worst = g_new0(frame_profile, 1);
    self->slacks = g_array_new(FALSE, FALSE, sizeof(int32_t));
    return self;
}

void profiler_free(profiler *self) {
    recording_clear(&self->current->picture);
    recording_clear(&self->worst->picture);
    g_free(self->current);
    g_free(self->worst);
    g_array_unref(self->slacks);
    g_free(self);
}

const GArray *profiler_slacks(const profiler *self) {
    return self->slacks;
}

void user_profile_add(user_profile *sum, const user_profile *more) {
    sum->requests[SRAM] += more->requests[SRAM];
    sum->requests[DDR3] += more->requests[DDR3];
    sum->sram_clocks += more->sram_clocks;
    sum->ddr3_clocks += more->ddr3_clocks;
    sum->waits += more->waits;
    sum->longest_wait = MAX(sum->longest_wait, more->longest_wait);
}

user_profile row_total(const row_profile *row) {
    user_profile sum = {0};
    for (int user = 0; user < USERS; user++) {
        user_profile_add(&sum, &row->users[user]);
    }
    return sum;
}

// ---- Frames and rows

// Lower is worse. A cut row is below every finished one, and the lower the less of it was drawn.
static int32_t margin_of(const row_profile *row) {
    return row->cut_pixels >= 0 ? row->cut_pixels - WF16_MAX_WIDTH - 1
                                : (int32_t)(row->allowance - row->used);
}

static int32_t frame_margin(const frame_profile *frame) {
    return frame->row_count == 0 ? INT32_MAX : margin_of(&frame->rows[frame->slowest[0].row]);
}

static void end_frame(profiler *self, bool keep) {
    frame_profile *ended = self->current;
    if (ended->row_count == 0) {
        return;
    }
    const int32_t slack = MAX(frame_margin(ended), -1);
    g_array_append_val(self->slacks, slack);
    if (keep || frame_margin(ended) < frame_margin(self->worst)) {
        self->current = self->worst;
        self->worst = ended;
    }
    self->current->row_count = 0;
    self->current->picture.width = 0;
    self->current->most_contended.clocks = 0;
    self->current->faulty.clocks = 0;
    for (int i = 0; i < SLOWEST_TIMELINES; i++) {
        self->current->slowest[i].clocks = 0;
    }
}

static void keep_timeline(frame_profile *frame, const row_profile *row, const row_timeline *timeline) {
    for (int i = 0; i < SLOWEST_TIMELINES; i++) {
        row_timeline *kept = &frame->slowest[i];
        if (kept->clocks == 0 || margin_of(row) < margin_of(&frame->rows[kept->row])) {
            memmove(kept + 1, kept, (size_t)(SLOWEST_TIMELINES - 1 - i) * sizeof *kept);
            *kept = *timeline;
            break;
        }
    }
    if (frame->most_contended.clocks == 0 || row->waits > frame->rows[frame->most_contended.row].waits) {
        frame->most_contended = *timeline;
    }
}

static void end_row(profiler *self, const checker *checks) {
    frame_profile *frame = self->current;
    self->row.used = (uint32_t)(checks->judge.result->totals.drawing_clocks - self->drawing_clocks_before);
    self->timeline.clocks = MIN(self->row.used + ROW_PINS_WITHIN, TIMELINE_CLOCKS);
    frame->rows[self->row.number] = self->row;
    frame->row_count = self->row.number + 1;
    keep_timeline(frame, &self->row, &self->timeline);
    const fault *found = &checks->judge.result->first;
    if (is_mismatch(found->kind) && found->frame == frame->number && found->row == self->row.number) {
        frame->faulty = self->timeline;
    }
}

static void begin_row(profiler *self, const checker *checks) {
    const wf16_core *model = &oracle_any(&checks->oracle)->core;
    if (model->row == 0) {
        end_frame(self, false);
        self->current->number = model->frame;
        self->current->mode = model->mode;
    }
    const int lines =
        wf16_row_due_line(&model->mode, model->row) - wf16_row_start_line(&model->mode, model->row);
    self->row = (row_profile){
        .number = model->row, .allowance = (uint32_t)lines * model->mode.line_allowance, .cut_pixels = -1};
    memset(self->timeline.samples, 0, sizeof self->timeline.samples);
    memset(self->waiting_for, 0, sizeof self->waiting_for);
    self->timeline.row = model->row;
    self->edge = checks->rows.last_edge_clock;
    self->rows_before = checks->judge.result->totals.rows;
    self->drawing_clocks_before = checks->judge.result->totals.drawing_clocks;
}

// ---- Clocks

static int requester_in(uint64_t word) {
    return (int)(word >> PORT_REQUESTER_SHIFT & 31);
}

static uint32_t granted_in(uint64_t word) {
    return (word & PORT_START) != 0 ? 1U << requester_in(word) & PORT_WANT : 0;
}

static void sample_ddr3(profiler *self, const ddr3 *chip, clock_sample *sample) {
    if (chip->reads_taken != self->reads_taken) {
        self->readers[self->reads_taken % DDR3_REPLY_RING] = (uint8_t)requester_in(self->words[DDR3]);
    }
    if (ddr3_has_reads(chip)) {
        sample->in_flight = 1U << self->readers[chip->reads_answered % DDR3_REPLY_RING];
    }
    sample->row_miss = chip->counts.row_misses != self->counts.row_misses;
    self->row.row_hits += (uint32_t)(chip->counts.row_hits - self->counts.row_hits);
    self->row.row_misses += sample->row_miss;
    self->counts = chip->counts;
    self->reads_taken = chip->reads_taken;
}

static clock_sample sample_ports(profiler *self, const memory_ports *ports, uint64_t clock) {
    clock_sample sample = {0};
    sample_ddr3(self, &ports->chip, &sample);
    const uint64_t words[MEMORIES] = {ports->sram_word, ports->ddr3_word};
    for (int memory = 0; memory < MEMORIES; memory++) {
        sample.served[memory] = granted_in(words[memory]);
        sample.waiting[memory] = (uint32_t)self->words[memory] & PORT_WANT & ~sample.served[memory];
        self->words[memory] = words[memory];
        if (sample.served[memory] != 0) {
            self->row.users[user_of(requester_in(words[memory]))].requests[memory]++;
        }
    }
    if (sample.served[SRAM] != 0) {
        self->sram_holder = requester_in(words[SRAM]);
    } else if (clock < ports->sram_free_at) {
        sample.served[SRAM] = 1U << self->sram_holder;
    }
    return sample;
}

static void count_waits(profiler *self, uint32_t requesters) {
    uint32_t users = 0;
    for (; requesters != 0; requesters &= requesters - 1) {
        users |= 1U << user_of(__builtin_ctz(requesters));
    }
    self->row.waits += users % (1U << WF16_MAX_SLOTS) != 0;
    for (int user = 0; user < USERS; user++) {
        const uint32_t waits = users >> user & 1;
        user_profile *own = &self->row.users[user];
        self->waiting_for[user] = (self->waiting_for[user] + 1) * waits;
        own->waits += waits;
        own->longest_wait = MAX(own->longest_wait, self->waiting_for[user]);
    }
}

static void count_sample(profiler *self, const clock_sample *sample, const checker *checks) {
    user_profile *users = self->row.users;
    if (checks->rows.drawing && sample->served[SRAM] != 0) {
        users[user_of(__builtin_ctz(sample->served[SRAM]))].sram_clocks++;
    } else if (checks->rows.drawing && sample->in_flight != 0) {
        users[user_of(__builtin_ctz(sample->in_flight))].ddr3_clocks++;
    }
    count_waits(self, sample->waiting[SRAM] | sample->waiting[DDR3]);
    self->row.cut_pixels = MAX(self->row.cut_pixels, checks->rows.cut_pixels);
    if (checks->judge.clock - self->edge < TIMELINE_CLOCKS) {
        self->timeline.samples[checks->judge.clock - self->edge] = *sample;
    }
}

void profiler_take_clock(profiler *self, const checker *checks) {
    if (checks->false_start) {
        return;
    }
    const clock_sample sample = sample_ports(self, &checks->ports, checks->judge.clock);
    if (self->open) {
        count_sample(self, &sample, checks);
    }
    // The log starts afresh at the clock at which a boundary settles.
    if (checks->log.began != checks->judge.clock) {
        return;
    }
    if (self->open && checks->judge.result->totals.rows != self->rows_before) {
        end_row(self, checks);
    }
    self->open = checks->rows.open;
    if (self->open) {
        begin_row(self, checks);
    }
}

void profiler_take_line(profiler *self, const beam *at, const uint32_t *pixels) {
    recording_add_line(&self->current->picture, at, pixels);
}

const frame_profile *profiler_finish(profiler *self, const fault *first) {
    end_frame(self, first->kind != FAULT_NONE && first->frame == self->current->number);
    return self->worst->row_count != 0 ? self->worst : NULL;
}
