#include "explain/explain.h"

#include <glib.h>

#include "wf16_regs.h"

static const char *const type_names[] = {"none", "bitmap", "tiles", "sprites", "rle", "columns"};
static const char *const blend_names[] = {"average", "brighten", "dim", "gel", "threshold"};

// Starts a line of a step's details.
static void label(GString *text, const char *name) {
    g_string_append_printf(text, "    %-8s", name);
}

static void append_pointer(GString *text, int64_t pointer) {
    bool ddr3 = pointer >= WF16_IN_DDR3;
    g_string_append_printf(text, "%s $%06X", ddr3 ? "DDR3" : "SRAM", (uint32_t)pointer & ~WF16_IN_DDR3);
}

static void append_source(GString *text, const wf16_step *step) {
    label(text, "source");
    if (step->type == WF16_TYPE_SPRITES) {
        g_string_append_printf(text, "image %d, texel %d,%d before any flip or turn, z %d", step->tile,
                               step->source_x, step->source_y, step->z);
    } else if (step->type == WF16_TYPE_COLUMNS) {
        g_string_append_printf(text, "column %d shows texture column %d", step->source_x, step->tile);
        if (step->source_y >= 0) {
            g_string_append_printf(text, ", row %d", step->source_y);
        }
    } else {
        g_string_append_printf(text, "pixel %d,%d", step->source_x, step->source_y);
    }
    if (step->type == WF16_TYPE_TILES) {
        g_string_append_printf(text, ", in tile %d", step->tile);
    }
    if (step->entry_pointer >= 0) {
        g_string_append(text, step->type == WF16_TYPE_RLE ? ", by the tag at " : ", by the entry at ");
        append_pointer(text, step->entry_pointer);
    }
    g_string_append_c(text, '\n');
}

static void append_texel(GString *text, const wf16_step *step) {
    label(text, "texel");
    if (step->texel_bits > 8) {
        g_string_append_printf(text, "$%04X, direct colour", (unsigned)step->texel);
    } else {
        g_string_append_printf(text, "%d, at %d bpp", step->texel, step->texel_bits);
    }
    if (step->texel_pointer >= 0) {
        g_string_append(text, ", from ");
        append_pointer(text, step->texel_pointer);
    } else {
        g_string_append(text, ", not fetched: tile 0 is skipped");
    }
    g_string_append_c(text, '\n');
}

static void append_color(GString *text, const wf16_step *step) {
    label(text, "colour");
    g_string_append_printf(text, "#%06x", (unsigned)step->color);
    if (step->clut >= 0) {
        g_string_append_printf(text, ", entry %d of CLUT %d", step->clut_entry, step->clut);
    }
    g_string_append_printf(text, ", transparency %d, %s\n", step->transparency, blend_names[step->blend]);
}

static const char *no_texel_reason(const wf16_step *step) {
    if (step->type == WF16_TYPE_SPRITES) {
        return step->sprite < 0 ? "no sprite is here" : "in an empty margin, or past the end of the image";
    }
    return step->source_x >= 0 ? "above or below the column" : "outside the source";
}

static char *outcome_of(const wf16_step *step, const char *closed_by) {
    switch (step->outcome) {
        case WF16_COVERED:
            return g_strdup_printf("never asked: %s made the pixel opaque", closed_by);
        case WF16_CLIPPED:
            return g_strdup("outside the clip window");
        case WF16_NO_TEXEL:
            return g_strdup(no_texel_reason(step));
        case WF16_GROUP_TAKEN:
            return g_strdup("empty: a slot in front shows the same sprite group");
        case WF16_BEHIND_DEPTH:
            return g_strdup_printf("hidden and not fetched: z %d is below depth %d", step->z, step->depth);
        case WF16_MASKED:
            return g_strdup_printf("masked and not fetched: sprite %d is a cut-out here", step->sprite - 1);
        case WF16_LEFT_OUT:
            return g_strdup("left out by tile priority");
        case WF16_EMPTY:
            return g_strdup(step->color >= 0 ? "empty: too transparent to draw" : "empty: a clear texel");
        case WF16_CUT_OUT:
            return g_strdup("a cut-out: draws nothing and masks the next sprite");
        case WF16_GAVE_DEPTH:
            return g_strdup_printf("gives depth %d", step->depth);
        default:
            return g_strdup(step->state == WF16_OPAQUE ? "drawn: the pixel is now opaque"
                                                       : "drawn: the pixel is transparent so far");
    }
}

static void append_step(GString *text, const wf16_step *step, const char *closed_by) {
    g_autofree char *outcome = outcome_of(step, closed_by);
    g_string_append_printf(text, ": %s\n", outcome);
    if (step->outcome == WF16_COVERED) {
        return;
    }
    if (step->source_x >= 0) {
        append_source(text, step);
    }
    if (step->texel >= 0) {
        append_texel(text, step);
    }
    if (step->color >= 0) {
        append_color(text, step);
    }
    if (step->outcome == WF16_DRAWN && (step->t[0] | step->t[1] | step->t[2]) != 0) {
        label(text, "so far");
        g_string_append_printf(text, "colour %u,%u,%u and transmittance %u,%u,%u, out of 1020\n", step->c[0],
                               step->c[1], step->c[2], step->t[0], step->t[1], step->t[2]);
    }
}

static char *name_of(const wf16_step *step, char *const *slot_names) {
    GString *name = g_string_new(NULL);
    g_string_printf(name, "slot %d (%s", step->slot, type_names[step->type]);
    if (slot_names != NULL && slot_names[step->slot] != NULL) {
        g_string_append_printf(name, " \"%s\"", slot_names[step->slot]);
    }
    g_string_append_c(name, ')');
    if (step->sprite >= 0) {
        g_string_append_printf(name, " sprite %d", step->sprite);
    }
    return g_string_free(name, FALSE);
}

char *explain_pixel(const wf16_core *core, const wf16_memory *memory, int x, char *const *slot_names) {
    g_autofree wf16_trace *trace = g_new(wf16_trace, 1);
    wf16_trace_pixel(core, memory, x, trace);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "Canvas pixel %d,%d is #%06x%s\n", x, core->row, trace->pixel & ~WF16_PIXEL_LOWRES,
                    (trace->pixel & WF16_PIXEL_LOWRES) != 0 ? ", low resolution" : "");
    if (trace->mouse_texel != 0) {
        g_string_append_printf(text, "  mouse pointer: texel %d covers all that follows\n",
                               trace->mouse_texel);
    }
    g_autofree char *closed_by = NULL;
    for (int i = 0; i < trace->count; i++) {
        g_autofree char *name = name_of(&trace->steps[i], slot_names);
        g_string_append_printf(text, "  %s", name);
        append_step(text, &trace->steps[i], closed_by);
        if (closed_by == NULL && trace->steps[i].state == WF16_OPAQUE) {
            closed_by = g_steal_pointer(&name);
        }
    }
    g_string_append_printf(text, "  backdrop #%06x: %s\n", trace->backdrop,
                           closed_by != NULL ? "covered" : "shows");
    return g_string_free(text, FALSE);
}
