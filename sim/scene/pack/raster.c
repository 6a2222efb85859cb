// From raster effects to the list that the core reads.
#include <math.h>
#include <string.h>

#include "scene/pack/packer.h"

enum { MOST_WRITES = 32, END_OF_LIST = 0xFFFF, RASTER_BANK = 7, CHANNEL_BITS = 4 };

// Events of one row are made in the order of `rank`: those that end an effect, and then the others as listed.
typedef struct {
    uint32_t row, rank;
    const scene_effect *effect;
    uint32_t value;
} event;

typedef struct {
    const packer *owner;
    const uint16_t *start;  // the registers as the frame begins
    uint16_t wanted[REGISTER_WORDS];
    uint16_t made[REGISTER_WORDS];
    bool reset[REGISTER_WORDS];  // row 0 writes it
    GByteArray *list;
} raster_job;

static uint32_t starting_value(const raster_job *job, scene_target target) {
    const uint16_t *words = &REGISTER(job->start, target_offset(job->owner, target));
    return target.pair ? words[0] | (uint32_t)words[1] << 16
                       : (uint32_t)(words[0] & target.mask) >> scene_target_shift(target);
}

static int64_t mix(int64_t from, int64_t to, double share) {
    return from + llround((double)(to - from) * share);
}

static int64_t ramp(const scene_effect *effect, uint32_t row) {
    const int64_t from = g_array_index(effect->values, int64_t, 0);
    const int64_t to = g_array_index(effect->values, int64_t, 1);
    const double share = (double)(row - effect->first) / MAX(effect->last - effect->first, 1);
    if (!effect->target.color) {
        return mix(from, to, share);
    }
    int64_t word = 0;
    for (uint32_t shift = 0; shift < 16; shift += CHANNEL_BITS) {
        word |= mix(from >> shift & 15, to >> shift & 15, share) << shift;
    }
    return word;
}

static int64_t effect_value(const scene_effect *effect, uint32_t row, uint32_t frame) {
    const double along = row - effect->first + effect->speed * frame;
    if (effect->values == NULL) {
        return llround(effect->amplitude * sin(2 * G_PI * fmod(along, effect->period) / effect->period));
    }
    if (effect->ramp) {
        return ramp(effect, row);
    }
    const int64_t count = effect->values->len;
    return g_array_index(effect->values, int64_t,
                         ((int64_t)floor(along / effect->every) % count + count) % count);
}

static int compare_events(const void *first, const void *second) {
    const event *a = first;
    const event *b = second;
    return a->row != b->row ? (int)a->row - (int)b->row : (int)a->rank - (int)b->rank;
}

// Row 0 first undoes whatever the frame before left.
static GArray *list_events(const raster_job *job, uint32_t frame) {
    const GArray *effects = job->owner->source->script->effects;
    GArray *events = g_array_new(FALSE, FALSE, sizeof(event));
    for (guint i = 0; i < effects->len; i++) {
        const scene_effect *effect = &g_array_index(effects, scene_effect, i);
        const uint32_t own = starting_value(job, effect->target);
        g_array_append_val(events, ((event){0, 0, effect, own}));
        for (uint32_t row = effect->first; row <= effect->last; row += effect->every) {
            const uint32_t value = (uint32_t)effect_value(effect, row, frame) + (effect->relative ? own : 0);
            g_array_append_val(events, ((event){row, i + 1, effect, value}));
        }
        if (effect->restore && effect->last + 1 < job->owner->mode.rows) {
            g_array_append_val(events, ((event){effect->last + 1, 0, effect, own}));
        }
    }
    g_array_sort(events, compare_events);
    return events;
}

static void append_word(GByteArray *list, uint32_t word) {
    uint8_t bytes[2];
    put_word(bytes, word);
    g_byte_array_append(list, bytes, sizeof bytes);
}

static bool add_row(raster_job *job, const event *events, size_t count, GError **error) {
    const uint32_t row = events[0].row;
    for (size_t i = 0; i < count; i++) {
        apply_write(job->owner, job->wanted, events[i].effect->target, events[i].value);
    }
    uint32_t writes = 0;
    for (size_t i = 0; i < count; i++) {
        const scene_target target = events[i].effect->target;
        const uint32_t first = target_offset(job->owner, target) / 2;
        for (uint32_t word = first; word <= first + target.pair; word++) {
            if (job->reset[word] && job->made[word] == job->wanted[word]) {
                continue;
            }
            if (++writes > MOST_WRITES) {
                return input_error(
                    error, events[i].effect->place,
                    "row %u needs over %d raster writes%s; change fewer registers, or use \"cpu\"", row,
                    MOST_WRITES, row == 0 ? ", since it resets every register that the list changes" : "");
            }
            job->reset[word] = true;
            job->made[word] = job->wanted[word];
            append_word(job->list, row);
            append_word(job->list, 2 * word);
            append_word(job->list, job->wanted[word]);
        }
    }
    return true;
}

bool pack_raster(packer *self, uint32_t frame, uint16_t *registers, GError **error) {
    const GArray *effects = self->source->script->effects;
    if (effects->len == 0) {
        return true;
    }
    g_autoptr(GByteArray) list = g_byte_array_new();
    g_autofree raster_job *job = g_new0(raster_job, 1);
    job->owner = self;
    job->start = registers;
    job->list = list;
    memcpy(job->wanted, registers, sizeof job->wanted);
    g_autoptr(GArray) events = list_events(job, frame);
    const event *all = &g_array_index(events, event, 0);
    for (size_t first = 0, end = 0; first < events->len; first = end) {
        while (end < events->len && all[end].row == all[first].row) {
            end++;
        }
        if (!add_row(job, &all[first], end - first, error)) {
            return false;
        }
    }
    append_word(list, END_OF_LIST);
    g_autofree char *what = g_strdup_printf("the raster list of frame %u", frame);
    const layout_request request = {self->source->script->raster_memory, RASTER_BANK,
                                    g_array_index(effects, scene_effect, 0).place, what};
    uint32_t pointer = 0;
    const bool stored = layout_store(&self->memory, request, list->data, list->len, &pointer, error);
    put_pair(registers, WF16_GLOBAL_RASTER_LO, pointer);
    REGISTER(registers, WF16_GLOBAL_RASTER) = WF16_PUT(1, WF16_GLOBAL_RASTER_ENABLE);
    return stored;
}
