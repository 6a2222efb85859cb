#include "waves/fst.h"

#include <glib/gstdio.h>
#include <inttypes.h>
#include <string.h>

#include "memory/clocks.h"
#include "support/error.h"
#include "support/output.h"

enum { LEAD_IN_PS = 20 * CORE_CLOCK_PS, SET_UP_PS = CORE_CLOCK_PS / 2 };
enum { VERSION_AT = 74 };  // of the header's text that names the writer

typedef enum { INPUTS_CHANGE, CLOCK_RISES, CLOCK_FALLS } change_kind;

typedef struct {
    uint64_t ps;
    change_kind kind;
    const taped_clock *clock;
} change;

static gint by_time(gconstpointer first, gconstpointer second) {
    const uint64_t a = ((const change *)first)->ps;
    const uint64_t b = ((const change *)second)->ps;
    return (a > b) - (a < b);
}

// GLib's sort is stable, so edges of one moment keep their order.
static GArray *changes_of(const tape *recorded) {
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(change));
    for (guint i = 0; i < recorded->clocks->len; i++) {
        const taped_clock *clock = &g_array_index(recorded->clocks, taped_clock, i);
        const uint32_t period =
            clock->pixel ? pixel_clock_ps((clock->outputs.video & VIDEO_FAST) != 0) : CORE_CLOCK_PS;
        const change own[] = {
            {clock->ps, CLOCK_RISES, clock},
            {clock->ps + period / 2, CLOCK_FALLS, clock},
            {clock->ps - SET_UP_PS, INPUTS_CHANGE, clock},
        };
        g_array_append_vals(changes, own, clock->pixel ? 2 : 3);
    }
    g_array_sort(changes, by_time);
    return changes;
}

// Returns the time at which the copy went its own way, or 0.
static uint64_t play(const tape *recorded, const char *path, annotator *notes) {
    g_autoptr(GArray) changes = changes_of(recorded);
    tracer *copy = recorded->copy;
    bool levels[2] = {false, false};
    bool opened = false;
    uint64_t now = 0;
    for (guint i = 0; i < changes->len; i++) {
        const change *next = &g_array_index(changes, change, i);
        if (!opened && next->ps + LEAD_IN_PS >= notes->found.start) {
            copy->open(copy, path);
            opened = true;
        }
        if (next->kind == INPUTS_CHANGE) {
            drive_inputs(&copy->pins, &next->clock->inputs);
        } else {
            levels[next->clock->pixel] = next->kind == CLOCK_RISES;
        }
        if (next->kind == CLOCK_RISES) {
            annotator_follow(notes, next->clock);
        } else if (i + 1 < changes->len && next[1].ps == next->ps && next[1].kind != CLOCK_RISES) {
            continue;
        }
        now = MAX(now + 1, next->ps);
        copy->step(copy, now, levels[0], levels[1], &notes->notes);
        const core_outputs outputs = outputs_on(&copy->pins);
        if (next->kind == CLOCK_RISES && memcmp(&outputs, &next->clock->outputs, sizeof outputs) != 0) {
            return now;
        }
    }
    return 0;
}

// Verilator writes by name, and not whole or not at all, so it gets a folder of its own.
bool fst_write(tape *recorded, const char *path, landmarks *found, GError **error) {
    const input_place place = {path, 0};
    if (recorded->clocks->len == 0) {
        return input_error(error, place, "the run did not reach that line");
    }
    g_autofree char *folder = g_dir_make_tmp("wf16-waves-XXXXXX", error);
    if (folder == NULL) {
        return false;
    }
    g_autofree char *draft = g_build_filename(folder, "draft.fst", NULL);
    annotator notes;
    annotator_init(&notes, recorded);
    const uint64_t parted = play(recorded, draft, &notes);
    *found = notes.found;
    recorded->copy->free(recorded->copy);
    recorded->copy = NULL;

    g_autofree char *bytes = NULL;
    gsize size = 0;
    const bool read = g_file_get_contents(draft, &bytes, &size, parted == 0 ? error : NULL);
    g_remove(draft);
    g_rmdir(folder);
    if (parted != 0) {
        return input_error(error, place, "the traced core differed from the fast one at clock %" PRIu64,
                           parted / CORE_CLOCK_PS);
    }
    if (size >= VERSION_AT + sizeof OUTPUT_MARK) {
        memcpy(bytes + VERSION_AT, OUTPUT_MARK, sizeof OUTPUT_MARK);
    }
    return read && output_write(path, bytes, size, error);
}
