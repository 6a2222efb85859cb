// wf16 explain: how one pixel of the last frame came to be, by the model.
#include "explain/explain.h"

#include "cli/commands.h"
#include "engine/cosim.h"

typedef struct {
    const stimulus *board;
    int x, y;  // in the output

    wf16_mode mode;  // of the last frame
    int lines;       // of it that were shown
    uint32_t pixel;
    int sources;  // canvas pixels
    GString *text;
} question;

static bool is_last_frame(const question *self, int32_t frame) {
    return (int64_t)frame + 1 == self->board->frames;
}

// Whether any of output pixel `at`, of `to`, lies on canvas pixel `source`, of `from`.
static bool overlaps(int at, int to, int source, int from) {
    return at * from < (source + 1) * to && source * to < (at + 1) * from;
}

static void explain_row(void *data, const wf16_core *core, const wf16_memory *memory) {
    question *self = data;
    const wf16_mode *mode = &core->mode;
    if (!is_last_frame(self, core->frame) || !overlaps(self->y, mode->v.active, core->row, mode->rows)) {
        return;
    }
    for (int column = 0; column < mode->columns; column++) {
        if (overlaps(self->x - mode->bar, mode->picture, column, mode->columns)) {
            g_autofree char *text = explain_pixel(core, memory, column, self->board->slot_names);
            g_string_append(self->text, text);
            self->sources++;
        }
    }
}

static bool note_line(void *data, const beam *at, const uint32_t *expected,
                      const uint32_t *actual G_GNUC_UNUSED) {
    question *self = data;
    if (is_last_frame(self, at->frame)) {
        self->mode = at->mode;
        self->lines = at->line + 1;
        if (at->line == self->y && self->x < at->mode.h.active) {
            self->pixel = expected[self->x] & 0xFFFFFFU;
        }
    }
    return true;
}

static void print_answer(const question *self) {
    printf("Pixel %d,%d of frame %u is #%06x", self->x, self->y, self->board->frames - 1, self->pixel);
    if (self->sources == 0) {
        fputs(": it lies in a side bar", stdout);
    } else if (self->sources > 1) {
        printf(", mixed by area from %d canvas pixels", self->sources);
    }
    printf("\n%s", self->text->str);
}

bool print_explanation(const stimulus *board, int x, int y, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    question asked = {.board = board, .x = x, .y = y, .text = text};
    if (!model_run(board,
                   &(run_observer){.row = explain_row,
                                   .line = note_line,
                                   .data = &asked,
                                   .first_frame = (int32_t)board->frames - 1},
                   error)) {
        return false;
    }
    if (x >= asked.mode.h.active || y >= asked.lines) {
        return usage_error(error, "pixel %d,%d is out of range: the last frame runs from 0,0 to %d,%d", x, y,
                           asked.mode.h.active - 1, asked.lines - 1);
    }
    print_answer(&asked);
    return true;
}

static bool parse_coordinate(char *text, int *value) {
    guint64 parsed = 0;
    bool good = g_ascii_string_to_unsigned(g_strstrip(text), 10, 0, UINT16_MAX, &parsed, NULL);
    *value = (int)parsed;
    return good;
}

static bool parse_pixel(const char *text, int *x, int *y) {
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    return g_strv_length(parts) == 2 && parse_coordinate(parts[0], x) && parse_coordinate(parts[1], y);
}

int command_explain(const options *given, GError **error) {
    int x = 0;
    int y = 0;
    if (g_strv_length(given->operands) != 2) {
        usage_error(error, "wf16 explain takes a scene and a pixel, such as: level.tmx 100,40");
        return EXIT_BAD_INPUT;
    }
    if (!parse_pixel(given->operands[1], &x, &y)) {
        usage_error(error, "\"%s\" is not a pixel: give X,Y, each a whole number from 0", given->operands[1]);
        return EXIT_BAD_INPUT;
    }
    g_autoptr(stimulus) board = scene_load(given->operands[0], &given->scene, error);
    return board != NULL && print_explanation(board, x, y, error) ? EXIT_MATCHED : EXIT_BAD_INPUT;
}
