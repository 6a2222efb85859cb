// hunt SEED FIRST COUNT [SCENE...]: runs the scenes against the mutants whose numbers are on the standard
// input, and prints each kill: the mutant, the scene and the kind of fault.
//
// Most scenes kill nothing new, so a scene meets all the living mutants at once, and the set is halved only
// when it fails. A kill always comes from a run with that one mutant on, of a scene that passes with none.
//
// A mutant that keeps the core from resting in the first scene would slow every run. It is printed as
// "restless" and put aside, and counts as a survivor.
#include <stdio.h>
#include <stdlib.h>

#include "signoff/suite.h"

engine *engine_new_k2_mutants(uint32_t seed);
uint8_t wf16_mutant_is_on(int number);

static GArray *living;
static guint on_from, on_to;  // the part of `living` that is switched on
static uint64_t most_clocks;  // that a run may simulate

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

// What is wrong with a run, or NULL.
static const char *try_mutants(const stimulus *scene, guint from, guint to) {
    verdict result;
    on_from = from;
    on_to = to;
    if (!cosim_run(scene, &with_mutants, &result)) {
        return fault_name(result.first.kind);
    }
    if (from == to) {
        most_clocks = 2 * result.totals.clocks_simulated;
    }
    return result.totals.clocks_simulated > most_clocks ? "restless" : NULL;
}

// Returns whether the set failed. One that is `suspect` is halved without a run, since the rest of a failed
// set passed.
static bool kill_among(const stimulus *scene, guint from, guint to, bool suspect, GString *kills) {
    const char *wrong = suspect && to - from > 1 ? "" : try_mutants(scene, from, to);
    if (wrong == NULL) {
        return false;
    }
    if (to - from == 1) {
        g_string_append_printf(kills, "%d\t%s\t%s\n", g_array_index(living, int, from), scene->name, wrong);
        g_array_remove_index(living, from);
        return true;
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
    if (most_clocks == 0) {
        try_mutants(scene, 0, 0);
    }
    g_autoptr(GString) kills = g_string_new(NULL);
    kill_among(scene, 0, living->len, false, kills);
    most_clocks = UINT64_MAX;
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
