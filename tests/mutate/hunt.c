// hunt SEED FIRST COUNT [SCENE...]: runs the scenes against the mutants whose numbers are on the standard
// input, and prints each kill: the mutant, the scene and the kind of fault.
//
// Most scenes kill nothing new, so a scene meets all the living mutants at once, and the set is halved only
// when it fails. A kill always comes from a run with that one mutant on, of a scene that passes with none.
#include <stdio.h>
#include <stdlib.h>

#include "signoff/suite.h"

engine *engine_new_k2_mutants(uint32_t seed);
uint8_t wf16_mutant_is_on(int number);

static GArray *living;
static guint on_from, on_to;  // the part of `living` that is switched on

uint8_t wf16_mutant_is_on(int number) {
    for (guint i = on_from; i < on_to; i++) {
        if (g_array_index(living, int, i) == number) {
            return 1;
        }
    }
    return 0;
}

static engine *new_engine(const stimulus *scene) {
    return engine_new_k2_mutants(scene->seed);
}

static const cosim_options with_mutants = {.new_engine = new_engine};

// Returns whether the set failed. One that is `suspect` is halved without a run, since the rest of a failed
// set passed.
static bool kill_among(const stimulus *scene, guint from, guint to, bool suspect, GString *kills) {
    verdict result;
    on_from = from;
    on_to = to;
    if (to - from == 1) {
        if (cosim_run(scene, &with_mutants, &result)) {
            return false;
        }
        g_string_append_printf(kills, "%d\t%s\t%s\n", g_array_index(living, int, from), scene->name,
                               fault_name(result.first.kind));
        g_array_remove_index(living, from);
        return true;
    }
    if (!suspect && cosim_run(scene, &with_mutants, &result)) {
        return false;
    }
    // The upper half goes first, since a kill moves those above it.
    const guint middle = from + (to - from) / 2;
    kill_among(scene, from, middle, !kill_among(scene, middle, to, false, kills), kills);
    return true;
}

static bool hunt(const stimulus *scene) {
    if (living->len == 0) {
        return false;
    }
    g_autoptr(GString) kills = g_string_new(NULL);
    kill_among(scene, 0, living->len, false, kills);
    if (kills->len != 0) {
        on_to = on_from;
        suite_must_pass(scene, &with_mutants);
        fputs(kills->str, stdout);
        fflush(stdout);
    }
    return true;
}

int main(int argc G_GNUC_UNUSED, char **argv) {
    living = g_array_new(FALSE, FALSE, sizeof(int));
    for (char line[32]; fgets(line, sizeof line, stdin) != NULL;) {
        const int number = (int)strtol(line, NULL, 10);
        g_array_append_val(living, number);
    }
    suite_visit(argv + 1, hunt);
    return EXIT_SUCCESS;
}
