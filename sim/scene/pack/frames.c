// The CPU's part: for each frame, the registers that changed, and then what the scene file asks for.
#include <math.h>
#include <string.h>

#include "scene/motion.h"
#include "scene/pack/packer.h"

enum { SCROLL_RANGE = 1 << 16, MOST_ACCESSES = 1 << 24 };

// The next time at which a step is made, within its frame.
typedef struct {
    int32_t row;  // the one under way, or -1
    uint32_t step;
} appointment;

typedef struct {
    packer *owner;
    uint16_t wanted[REGISTER_WORDS];
    uint16_t earlier[REGISTER_WORDS];  // `wanted` for the frame before
    uint16_t written[REGISTER_WORDS];  // by the CPU for any reason, so that a field can be set alone
} frame_job;

// A scroll register holds 16 bits, so a source that is not meant to repeat comes round again in the end.
static bool scroll_register(const slot_plan *plan, double scroll, int64_t size, int64_t view, bool wraps,
                            uint16_t *value) {
    int64_t pixels = (int64_t)floor(scroll + 0.5);
    if (wraps && size > 0 && (pixels < INT16_MIN || pixels > INT16_MAX)) {
        pixels = (pixels % size + size) % size;
        pixels -= pixels > INT16_MAX ? size : 0;
    }
    *value = (uint16_t)pixels;
    const bool alike = pixels >= size - SCROLL_RANGE && pixels + view <= SCROLL_RANGE;
    return wraps || size == 0 || alike || plan->layer->type == SCENE_SPRITES;
}

static uint16_t clip_edge(double edge) {
    return (uint16_t)CLAMP(round(edge), 0, WF16_LAYER_CLIP_LEFT_AT_MASK);
}

static bool place_layer(const packer *self, const slot_plan *plan, uint32_t frame, uint16_t *all,
                        GError **error) {
    const scene_layer *layer = plan->layer;
    scene_pose pose = motion_pose(&layer->motion, frame);
    uint16_t *registers = &REGISTER(all, WF16_LAYER_BASE + plan->slot * WF16_LAYER_SPAN);
    memcpy(registers, plan->registers, sizeof plan->registers);
    const bool wraps = layer->style.wrap;
    if (!scroll_register(plan, pose.x, plan->width, self->mode.columns, wraps,
                         &REGISTER(registers, WF16_LAYER_SCROLL_X)) ||
        !scroll_register(plan, pose.y, plan->height, self->mode.rows, wraps,
                         &REGISTER(registers, WF16_LAYER_SCROLL_Y))) {
        return layer_error(
            error, layer,
            "in frame %u it is scrolled to %.0f, %.0f, where 16-bit scrolling would bring it round "
            "again; keep it nearer, or wrap it",
            frame, pose.x, pose.y);
    }
    if (pose.hidden) {
        REGISTER(registers, WF16_LAYER_CTRL) &= (uint16_t)~WF16_PUT(UINT16_MAX, WF16_LAYER_CTRL_TYPE);
    }
    const uint32_t transparency = plan->baked ? 0 : color_nearest_transparency(pose.transparency);
    REGISTER(registers, WF16_LAYER_BLEND) |= WF16_PUT(transparency, WF16_LAYER_BLEND_TRANSPARENCY) |
                                             WF16_PUT(transparency != 0, WF16_LAYER_BLEND_OVERRIDE);
    if (layer->style.clipped) {
        REGISTER(registers, WF16_LAYER_CLIP_LEFT) = clip_edge(pose.clip[0]);
        REGISTER(registers, WF16_LAYER_CLIP_TOP) = clip_edge(pose.clip[1]);
        REGISTER(registers, WF16_LAYER_CLIP_RIGHT) = clip_edge(pose.clip[0] + pose.clip[2]);
        REGISTER(registers, WF16_LAYER_CLIP_BOTTOM) = clip_edge(pose.clip[1] + pose.clip[3]);
    }
    if (layer->type == SCENE_COLUMNS) {
        REGISTER(registers, WF16_LAYER_HORIZON) = (uint16_t)lround(pose.horizon);
        REGISTER(registers, WF16_LAYER_START) = (uint16_t)layer->style.start;
    }
    if (plan->pointers->len > 0) {
        put_pair(registers, plan->pointer_offset, g_array_index(plan->pointers, uint32_t, pose.picture));
    }
    apply_settings(registers, layer->style.settings);
    place_sprites(plan, &pose, frame, all);
    return true;
}

static bool work_out_registers(frame_job *job, uint32_t frame, GError **error) {
    packer *owner = job->owner;
    memcpy(job->wanted, owner->registers, sizeof job->wanted);
    for (uint32_t slot = 0; slot < owner->slot_count; slot++) {
        if (!place_layer(owner, &owner->slots[slot], frame, job->wanted, error)) {
            return false;
        }
    }
    place_mouse(owner, frame, job->wanted);
    const GArray *writes = owner->source->script->registers;
    for (guint i = 0; i < writes->len; i++) {
        const scene_write *write = &g_array_index(writes, scene_write, i);
        apply_write(owner, job->wanted, write->target, write->value);
    }
    return pack_raster(owner, frame, job->wanted, error);
}

// MODE has the lowest offset, so it goes first, as it must.
static void write_changes(frame_job *job, uint32_t frame) {
    const bus_access when = {.timing = ACCESS_BEFORE_FRAME, .frame = frame};
    if (memcmp(job->wanted, job->earlier, sizeof job->wanted) == 0) {
        return;
    }
    for (uint32_t word = 0; word < REGISTER_WORDS; word++) {
        if (job->wanted[word] != job->earlier[word]) {
            job->written[word] = job->earlier[word] = job->wanted[word];
            stimulus_write_register(job->owner->source->target, when, 2 * word, job->wanted[word]);
        }
    }
}

static void make_step(frame_job *job, const scene_step *step, uint32_t frame) {
    stimulus *target = job->owner->source->target;
    bus_access access = step->access;
    access.frame = frame;
    if (step->kind == STEP_BYTE) {
        const uint32_t offset = access.address - WF16_REGISTERS;
        if (access.write && offset < WF16_REGISTERS_SIZE) {
            const uint32_t shift = offset % 2 * 8;
            uint16_t *word = &REGISTER(job->written, offset);
            *word = (uint16_t)((*word & ~(0xFFU << shift)) | (uint32_t)access.value << shift);
        }
        g_array_append_val(target->accesses, access);
        return;
    }
    const uint32_t first = target_offset(job->owner, step->target);
    if (step->kind == STEP_SET) {
        // What is written to IRQ_STATUS is a command, which a later write must not repeat.
        REGISTER(job->written, WF16_CONTROL_BASE + WF16_CONTROL_IRQ_STATUS) = 0;
        apply_write(job->owner, job->written, step->target, step->value);
    }
    for (uint32_t offset = first; offset < first + (step->target.pair ? 4 : 2); offset++) {
        access.address = WF16_REGISTERS + offset;
        access.write = step->kind == STEP_SET;
        access.value = (uint8_t)(access.write ? REGISTER(job->written, offset) >> offset % 2 * 8 : 0);
        g_array_append_val(target->accesses, access);
    }
}

// Steps that fall in one row keep the order of the file.
static int compare_appointments(const void *first, const void *second) {
    const appointment *a = first;
    const appointment *b = second;
    return a->row != b->row ? a->row - b->row : (int)a->step - (int)b->step;
}

// `diary` maps each frame to its appointments.
static void book(GHashTable *diary, uint32_t frame, appointment next) {
    GArray *day = g_hash_table_lookup(diary, GUINT_TO_POINTER(frame));
    if (day == NULL) {
        day = g_array_new(FALSE, FALSE, sizeof(appointment));
        g_hash_table_insert(diary, GUINT_TO_POINTER(frame), day);
    }
    g_array_append_val(day, next);
}

static GHashTable *new_diary(const GArray *steps) {
    GHashTable *diary = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    for (guint i = 0; i < steps->len; i++) {
        const bus_access *access = &g_array_index(steps, scene_step, i).access;
        const bool in_row = access->timing == ACCESS_AT_CLOCK && access->clock >= 0;
        book(diary, access->frame, (appointment){access->row - (in_row ? 0 : 1), i});
    }
    return diary;
}

static void make_steps(frame_job *job, GHashTable *diary, uint32_t frame) {
    GArray *day = g_hash_table_lookup(diary, GUINT_TO_POINTER(frame));
    if (day == NULL) {
        return;
    }
    g_array_sort(day, compare_appointments);
    for (guint i = 0; i < day->len; i++) {
        const appointment now = g_array_index(day, appointment, i);
        const scene_step *step = &g_array_index(job->owner->source->script->steps, scene_step, now.step);
        make_step(job, step, frame);
        if (step->every != 0) {
            book(diary, frame + step->every, now);
        }
    }
    g_hash_table_remove(diary, GUINT_TO_POINTER(frame));
}

bool pack_frames(packer *self, GError **error) {
    stimulus *target = self->source->target;
    g_autofree frame_job *job = g_new0(frame_job, 1);
    g_autoptr(GHashTable) diary = new_diary(self->source->script->steps);
    job->owner = self;
    for (uint32_t frame = 0; frame < target->frames; frame++) {
        if (!stimulus_spool_accesses(target, error) || !work_out_registers(job, frame, error)) {
            return false;
        }
        write_changes(job, frame);
        make_steps(job, diary, frame);
        if (target->spooled + target->accesses->len > MOST_ACCESSES) {
            return input_error(error, (input_place){target->path, 0},
                               "the scene needs over %d CPU accesses; run at most %u frames", MOST_ACCESSES,
                               frame);
        }
    }
    return true;
}
