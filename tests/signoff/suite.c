#include "signoff/suite.h"

#include <stdlib.h>

#include "cli/options.h"
#include "cli/scene_list.h"
#include "random/random.h"

enum { SHORT_ROWS = 40 };

G_NORETURN static void refuse(const char *message) {
    g_printerr("%s\n", message);
    exit(EXIT_BAD_INPUT);
}

static uint32_t number_of(const char *text) {
    guint64 number = 0;
    if (text == NULL || !g_ascii_string_to_unsigned(text, 10, 0, UINT32_MAX, &number, NULL)) {
        refuse("The arguments are SEED FIRST COUNT [SCENE...]");
    }
    return (uint32_t)number;
}

static stimulus *load(const char *path) {
    const scene_options on_k2 = {.has_board = true, .board = BOARD_K2};
    GError *error = NULL;
    stimulus *scene = scene_load(path, &on_k2, &error);
    if (scene == NULL) {
        refuse(error->message);
    }
    return scene;
}

void suite_visit(char *const *arguments, suite_visitor *visit) {
    const uint32_t seed = number_of(arguments[0]);
    const uint32_t first = number_of(arguments[1]);
    const uint32_t count = number_of(arguments[2]);
    g_auto(scene_list) list = {0};
    GError *error = NULL;
    if (arguments[3] != NULL && !scene_list_find(&list, arguments + 3, &error)) {
        refuse(error->message);
    }
    const uint32_t files = list.paths != NULL ? list.paths->len : 0;

    for (int long_ones = 0; long_ones <= 1; long_ones++) {
        for (uint32_t i = 0; i < files + count; i++) {
            g_autoptr(stimulus) scene = i < files ? load(g_ptr_array_index(list.paths, i))
                                                  : random_scene(seed, first + i - files, BOARD_K2);
            const bool is_long = scene->frames > 1 || scene->rows == 0 || scene->rows > SHORT_ROWS;
            if (is_long == long_ones && !visit(scene)) {
                return;
            }
        }
    }
}

void suite_must_pass(const stimulus *scene, const cosim_options *how) {
    verdict result;
    if (!cosim_run(scene, how, &result)) {
        g_printerr("%s fails with %s: %s\n", scene->name, fault_name(result.first.kind),
                   result.first.message);
        exit(EXIT_MISMATCH);
    }
}
