// From a scene to the registers of each frame, by watching what the model draws each row from.
//
// On a board a frame repeats until it is measured, so its raster list must undo at row 0 all that it does
// further down. A scene's own list is kept if it does. Otherwise, or if the CPU writes in mid-frame, a new
// list is made from the changes between rows.
#include <string.h>

#include "engine/cosim.h"
#include "support/error.h"
#include "vectors/expect.h"
#include "wf16_regs.h"

enum { END_OF_LIST = 0xFFFF, ANIMATION_STEPS = 8, PROGRAM_BYTES = 0x10000, STRETCH_WORDS = 256 };

typedef struct {
    uint16_t row, offset, value;
} list_entry;

typedef struct {
    capture *result;
    const stimulus *scene;
    GError *error;
    wf16_requests *requests;
    footprint *read;
    GArray *lists;     // list_entry: those of all frames, end to end
    GArray *relisted;  // guint: the frames whose raster pointer is, so far, an offset in `lists`
    guint next_access;

    // The frame under way.
    wf16_animation animation[WF16_MAX_SLOTS];
    register_image now;
    register_image ever;  // each bit that was set in any row
    bool changed[VECTOR_WORDS];
    GArray *changes;  // list_entry
} watcher;

static input_place place_of(const stimulus *scene) {
    return (input_place){scene->path != NULL ? scene->path : scene->name, 0};
}

static captured_frame *newest_frame(const watcher *self) {
    return &g_array_index(self->result->frames, captured_frame, self->result->frames->len - 1);
}

static void begin_frame(watcher *self, const wf16_core *core) {
    g_array_set_size(self->result->frames, self->result->frames->len + 1);
    memcpy(self->now.words, core->committed, sizeof self->now);
    for (uint32_t word = 0; word < VECTOR_WORDS; word++) {
        newest_frame(self)->registers.words[word] = register_draws(word) ? core->committed[word] : 0;
    }
    self->ever = self->now;
    memcpy(self->animation, core->animation, sizeof self->animation);
    memset(self->changed, 0, sizeof self->changed);
    g_array_set_size(self->changes, 0);
}

static bool is_sampled_once_a_frame(uint32_t offset) {
    return offset == WF16_GLOBAL_MODE || (offset >= WF16_GLOBAL_RASTER && offset <= WF16_GLOBAL_RASTER_HI);
}

static void note_word(watcher *self, const wf16_core *core, uint32_t word) {
    const uint16_t value = core->committed[word];
    if (value == self->now.words[word]) {
        return;
    }
    self->now.words[word] = value;
    self->ever.words[word] |= value;
    self->changed[word] = register_draws(word);
    if (register_draws(word) && !is_sampled_once_a_frame(2 * word)) {
        g_array_append_val(self->changes, ((list_entry){(uint16_t)core->row, (uint16_t)(2 * word), value}));
    }
}

// The model stops recording such a stream, so the memory behind it would be left out.
static void refuse_endless_stream(watcher *self, const wf16_core *core) {
    for (int requester = 0; requester < WF16_REQUESTERS && self->error == NULL; requester++) {
        if (self->requests->streams[requester].count >= WF16_STREAM_LIMIT) {
            input_error(
                &self->error, place_of(self->scene),
                "in row %d of frame %d, %s makes more requests than a row has clocks; see wf16 report",
                core->row, core->frame, requester_name(requester).text);
        }
    }
}

static void see_row(void *data, const wf16_core *core, const wf16_memory *memory G_GNUC_UNUSED) {
    watcher *self = data;
    refuse_endless_stream(self, core);
    footprint_add_row(self->read, self->requests);
    if (core->row == 0) {
        begin_frame(self, core);
    }
    for (uint32_t first = 0; first < VECTOR_WORDS; first += STRETCH_WORDS) {
        if (memcmp(&self->now.words[first], &core->committed[first], STRETCH_WORDS * sizeof(uint16_t)) != 0) {
            for (uint32_t word = first; word < first + STRETCH_WORDS; word++) {
                note_word(self, core, word);
            }
        }
    }
}

// ---- Animation

static uint16_t layer_word(const register_image *registers, uint32_t slot, uint32_t offset) {
    return registers->words[(WF16_LAYER_BASE + slot * WF16_LAYER_SPAN + offset) / 2];
}

static bool may_animate(const register_image *ever, uint32_t slot) {
    const uint32_t type = WF16_GET(layer_word(ever, slot, WF16_LAYER_CTRL), WF16_LAYER_CTRL_TYPE);
    uint32_t cycles = WF16_GET(layer_word(ever, slot, WF16_LAYER_ANIMATE), WF16_LAYER_ANIMATE_CYCLE);
    for (uint32_t i = 0; (type & WF16_TYPE_SPRITES) == WF16_TYPE_SPRITES && i < WF16_SPRITE_COUNT; i++) {
        const uint32_t offset = WF16_SPRITE_BASE + i * WF16_SPRITE_SPAN + WF16_SPRITE_STYLE;
        cycles |= WF16_GET(ever->words[offset / 2], WF16_SPRITE_STYLE_CYCLE);
    }
    return cycles != 0;
}

// The least value of ARM after which the frame, repeated, has the steps that it has in the scene. 0 if none.
static uint32_t find_arm(const watcher *self) {
    uint32_t periods[WF16_MAX_SLOTS];
    for (uint32_t slot = 0; slot < WF16_MAX_SLOTS; slot++) {
        const uint32_t delay =
            WF16_GET(layer_word(&self->now, slot, WF16_LAYER_ANIMATE), WF16_LAYER_ANIMATE_DELAY);
        periods[slot] = may_animate(&self->ever, slot) ? delay + 1 : 0;
    }
    for (uint32_t frames = 0; frames < UINT16_MAX; frames++) {
        bool agree = true;
        for (uint32_t slot = 0; slot < WF16_MAX_SLOTS; slot++) {
            agree &=
                periods[slot] == 0 || frames / periods[slot] % ANIMATION_STEPS == self->animation[slot].step;
        }
        if (agree) {
            return frames + 1;
        }
    }
    return 0;
}

// ---- Raster lists

static bool cpu_writes_in_frame(watcher *self, uint32_t frame) {
    bool writes = false;
    for (const bus_access *access = NULL;
         (access = stimulus_access(self->scene, self->next_access)) != NULL && access->frame <= frame;
         self->next_access++) {
        const uint32_t offset = access->address - WF16_REGISTERS;
        writes |= access->write && (access->timing != ACCESS_BEFORE_FRAME || self->scene->allow_late) &&
                  offset < WF16_REGISTER_BYTES && register_draws(offset / 2);
    }
    return writes;
}

static bool own_list_undoes_itself(const watcher *self) {
    bool undone[VECTOR_WORDS] = {false};
    raster_list_writes(self->scene, &newest_frame(self)->registers, RASTER_WRITES_IN_ROW, 0, undone);
    bool all = true;
    for (uint32_t word = 0; word < VECTOR_WORDS; word++) {
        all &= is_sampled_once_a_frame(2 * word) ? !undone[word] && !self->changed[word]
                                                 : undone[word] || !self->changed[word];
    }
    return all;
}

static void set_list(register_image *registers, bool enabled, uint32_t pointer) {
    registers->words[WF16_GLOBAL_RASTER / 2] = (uint16_t)WF16_PUT(enabled, WF16_GLOBAL_RASTER_ENABLE);
    registers->words[WF16_GLOBAL_RASTER_LO / 2] = (uint16_t)pointer;
    registers->words[WF16_GLOBAL_RASTER_HI / 2] = (uint16_t)(pointer >> 16);
}

static bool make_list(watcher *self, guint frame) {
    register_image *registers = &newest_frame(self)->registers;
    const guint first = self->lists->len;
    set_list(registers, self->changes->len != 0, self->changes->len != 0 ? first * RASTER_ENTRY_BYTES : 0);
    if (self->changes->len == 0) {
        return true;
    }
    for (uint32_t word = 0; word < VECTOR_WORDS; word++) {
        if (self->changed[word] && !is_sampled_once_a_frame(2 * word)) {
            g_array_append_val(self->lists, ((list_entry){0, (uint16_t)(2 * word), registers->words[word]}));
        }
    }
    g_array_append_vals(self->lists, self->changes->data, self->changes->len);
    const list_entry *entries = &g_array_index(self->lists, list_entry, 0);
    for (guint i = first + RASTER_WRITES_IN_ROW; i < self->lists->len; i++) {
        if (entries[i].row == entries[i - RASTER_WRITES_IN_ROW].row) {
            return input_error(
                &self->error, place_of(self->scene),
                "row %u of frame %u needs over %d raster writes%s; a vector has no CPU to make "
                "them, so change fewer registers in mid-frame",
                entries[i].row, frame, RASTER_WRITES_IN_ROW,
                entries[i].row == 0 ? " to reset what later rows change" : "");
        }
    }
    g_array_append_val(self->lists, ((list_entry){END_OF_LIST, 0, 0}));
    g_array_append_val(self->relisted, frame);
    return true;
}

static bool end_frame(watcher *self, guint frame) {
    newest_frame(self)->arm = find_arm(self);
    if (newest_frame(self)->arm == 0) {
        return input_error(&self->error, place_of(self->scene),
                           "no value of ARM gives the animation steps of frame %u; keep each layer's rate "
                           "steady, or use --frames %u",
                           frame, frame);
    }
    return (!cpu_writes_in_frame(self, frame) && own_list_undoes_itself(self)) || make_list(self, frame);
}

static bool see_line(void *data, const beam *at, const uint32_t *pixels,
                     const uint32_t *actual G_GNUC_UNUSED) {
    watcher *self = data;
    captured_frame *frame = newest_frame(self);
    frame->crc = crc_append_line(frame->crc, line_crc(pixels, at->mode.h.active), at->mode.h.active);
    return self->error == NULL && (at->line + 1 < at->mode.v.active || end_frame(self, (guint)at->frame));
}

// Puts the new lists in the highest stretch of SRAM that no frame reads.
static bool place_lists(const watcher *self, stimulus *scene, GError **error) {
    const uint32_t size = self->lists->len * RASTER_ENTRY_BYTES;
    g_autoptr(GArray) spans = footprint_spans(self->read, false);
    uint32_t end = WF16_SRAM_SIZE;
    for (guint i = spans->len; i > 0; i--) {
        const span below = g_array_index(spans, span, i - 1);
        if (end - (below.address + below.size) >= size) {
            break;
        }
        end = below.address;
    }
    if (size != 0 && end < PROGRAM_BYTES + size) {
        return input_error(error, place_of(scene),
                           "the SRAM has no room for %u bytes of raster lists; use fewer --frames", size);
    }
    const uint32_t address = end - size;
    for (uint32_t i = 0; i < size; i++) {
        scene->sram[address + i] = (uint8_t)(((const uint16_t *)self->lists->data)[i / 2] >> 8 * (i % 2));
    }
    for (guint i = 0; i < self->relisted->len; i++) {
        register_image *registers =
            &g_array_index(self->result->frames, captured_frame, g_array_index(self->relisted, guint, i))
                 .registers;
        set_list(registers, true, address + raster_list_pointer(registers));
    }
    return true;
}

// ---- The whole scene

// Leaves the memories as the CPU would, and then takes the CPU away.
static void apply_memory_writes(stimulus *scene) {
    g_autofree wf16_core *core = g_new(wf16_core, 1);
    wf16_reset(core, stimulus_build(scene));
    const bus_access *access = NULL;
    for (guint i = 0; (access = stimulus_access(scene, i)) != NULL; i++) {
        const wf16_place place = access->write ? wf16_decode(core, access->address) : (wf16_place){0};
        if (place.target == WF16_TO_SRAM || place.target == WF16_TO_DDR3) {
            (place.target == WF16_TO_SRAM ? scene->sram : scene->ddr3)[place.offset] = access->value;
        } else if (place.target == WF16_TO_REGISTERS && !register_draws(place.offset / 2)) {
            wf16_write(core, place.offset, access->value);
        }
    }
    stimulus_drop_accesses(scene);
}

static bool watch(watcher *self, stimulus *scene, GError **error) {
    if (!model_run_with_requests(scene, &(run_observer){.row = see_row, .line = see_line, .data = self},
                                 self->requests, error)) {
        return false;
    }
    if (self->error != NULL) {
        g_propagate_error(error, self->error);
        return false;
    }
    apply_memory_writes(scene);
    return place_lists(self, scene, error);
}

bool capture_scene(capture *self, stimulus *scene, GError **error) {
    *self = (capture){scene, g_array_new(FALSE, TRUE, sizeof(captured_frame))};
    if (scene->frames > VECTOR_MAX_FRAMES) {
        return input_error(error, place_of(scene), "a vector holds 1 to %d frames, not %u; use --frames",
                           VECTOR_MAX_FRAMES, scene->frames);
    }
    scene->rows = scene->reset_clock = 0;
    g_autofree wf16_requests *requests = g_new(wf16_requests, 1);
    g_autoptr(footprint) read = footprint_new();
    g_autoptr(GArray) lists = g_array_new(FALSE, FALSE, sizeof(list_entry));
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(list_entry));
    g_autoptr(GArray) relisted = g_array_new(FALSE, FALSE, sizeof(guint));
    watcher watching = {self, scene, NULL, requests, read, lists, relisted, .changes = changes};
    if (!watch(&watching, scene, error)) {
        return false;
    }
    scene->allow_late = false;
    const captured_frame *frames = &g_array_index(self->frames, captured_frame, 0);
    for (guint i = 0; i < self->frames->len; i++) {
        vector_add_frame(scene, i, i != 0 ? &frames[i - 1].registers : NULL, &frames[i].registers);
    }
    return true;
}

void capture_clear(capture *self) {
    g_clear_pointer(&self->frames, g_array_unref);
}
