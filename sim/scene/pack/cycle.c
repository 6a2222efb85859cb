#include "scene/pack/cycle.h"

#include <math.h>

#include "wf16_regs.h"

enum { LONGEST_HOLD = WF16_LAYER_ANIMATE_DELAY_MASK + 1 };

static const double TOLERANCE = 0.01;

static double frames_of(const scene_picture *picture, uint32_t rate) {
    return picture->milliseconds * rate / 1000;
}

static uint32_t whole_frames(const scene_picture *picture, uint32_t rate) {
    return (uint32_t)CLAMP(round(frames_of(picture, rate)), 1, CYCLE_LONG * LONGEST_HOLD + 1);
}

// The steps of `hold` frames in one round of an animation, or 0 if the hardware cannot repeat that.
static uint32_t round_steps(const scene_picture *first, uint32_t rate, uint32_t hold) {
    uint32_t steps = 0;
    for (uint32_t i = 0; i < first->steps && steps <= CYCLE_LONG; i++) {
        const uint32_t frames = whole_frames(&first[i], rate);
        if (hold == 0 || frames % hold != 0 || first[i].width != first->width ||
            first[i].height != first->height) {
            return 0;
        }
        steps += frames / hold;
    }
    return steps != 0 && CYCLE_LONG % steps == 0 ? steps : 0;
}

uint32_t cycle_steps(const cycle_plan *self, const scene_picture *first) {
    const uint32_t steps = first->steps > 1 ? round_steps(first, self->rate, self->hold) : 0;
    return steps == 0 ? 1 : MAX(steps, CYCLE_SHORT);
}

const scene_picture *cycle_picture(const cycle_plan *self, const scene_picture *first, uint32_t step) {
    const uint32_t steps = first->steps > 1 ? round_steps(first, self->rate, self->hold) : 0;
    if (steps == 0) {
        return first;
    }
    uint32_t frame = step % steps * self->hold;
    const scene_picture *picture = first;
    for (; frame >= whole_frames(picture, self->rate); picture++) {
        frame -= whole_frames(picture, self->rate);
    }
    return picture;
}

uint32_t cycle_field(uint32_t steps) {
    return steps == CYCLE_LONG ? WF16_CYCLE_EIGHT : steps == CYCLE_SHORT ? WF16_CYCLE_FOUR : WF16_CYCLE_NONE;
}

static uint32_t best_hold(const GPtrArray *animations, uint32_t rate) {
    uint32_t best = 0;
    uint32_t most = 0;
    for (uint32_t hold = LONGEST_HOLD; hold > 0; hold--) {
        uint32_t fitting = 0;
        for (guint i = 0; i < animations->len; i++) {
            fitting += round_steps(animations->pdata[i], rate, hold) != 0;
        }
        if (fitting > most) {
            most = fitting;
            best = hold;
        }
    }
    return best;
}

static void note_rounding(scene *source, const scene_layer *layer, const scene_picture *first,
                          uint32_t rate) {
    for (uint32_t i = 0; i < first->steps; i++) {
        const uint32_t frames = whole_frames(&first[i], rate);
        if (fabs(frames - frames_of(&first[i], rate)) > TOLERANCE * frames) {
            scene_note(source, layer->place,
                       "an animation step of %g ms is shown for %u frames, which is %.0f ms",
                       first[i].milliseconds, frames, 1000.0 * frames / rate);
        }
    }
}

cycle_plan cycle_choose(scene *source, const scene_layer *layer, const bool *used) {
    g_autoptr(GPtrArray) animations = g_ptr_array_new();
    for (guint i = 0; i < layer->pictures->len; i++) {
        if (used[i] && scene_layer_picture(layer, i)->steps > 1) {
            g_ptr_array_add(animations, &g_array_index(layer->pictures, scene_picture, i));
        }
    }
    cycle_plan plan = {.rate = scene_frame_rate(source), .steps = 1};
    plan.hold = best_hold(animations, plan.rate);
    uint32_t still = 0;
    uint32_t example = 0;
    for (guint i = 0; i < animations->len; i++) {
        const scene_picture *first = animations->pdata[i];
        const uint32_t steps = cycle_steps(&plan, first);
        plan.steps = MAX(plan.steps, steps);
        if (steps > 1) {
            note_rounding(source, layer, first, plan.rate);
        } else if (still++ == 0) {
            example = first->number;
        }
    }
    if (still > 0) {
        scene_note(
            source, layer->place,
            "%u of this layer's %u animations, such as tile %u, show only their first frame: the hardware "
            "animates in cycles of 2, 4 or 8 equal steps, at one rate for a layer",
            still, animations->len, example);
    }
    return plan;
}
