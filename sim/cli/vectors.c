// wf16 vectors: scenes as vector folders.
#include "cli/commands.h"
#include "cli/scene_list.h"
#include "report/text.h"
#include "vectors/write.h"

static bool write_one(const options *given, const char *path, const char *folder, GError **error) {
    g_autoptr(stimulus) scene = scene_load(path, &given->scene, error);
    if (scene == NULL || !vector_write(scene, folder, error)) {
        return false;
    }
    g_autoptr(GString) frames = g_string_new(NULL);
    append_count(frames, scene->frames, "frame");
    printf("wrote %s: %s for %s\n", folder, frames->str, scene->board == BOARD_K2 ? "k2" : "jr2 or k2");
    for (guint i = 0; i < scene->notes->len; i++) {
        printf("  note      %s\n", (const char *)g_ptr_array_index(scene->notes, i));
    }
    if (scene->allow_overrun) {
        puts("  note      the scene allows overruns, but a board that cuts a row fails the vector");
    }
    return true;
}

int command_vectors(const options *given, GError **error) {
    g_auto(scene_list) scenes = {0};
    if (!scene_list_find(&scenes, given->operands, error)) {
        return EXIT_BAD_INPUT;
    }
    if (given->out == NULL) {
        usage_error(error, "wf16 vectors needs --out DIR, the folder to write");
        return EXIT_BAD_INPUT;
    }
    const bool alone = scenes.paths->len == 1 && g_str_equal(scenes.paths->pdata[0], given->operands[0]);
    for (guint i = 0; i < scenes.paths->len; i++) {
        g_autofree char *name = g_strdelimit(g_strdup(scenes.names->pdata[i]), "/", '_');
        g_autofree char *folder = alone ? g_strdup(given->out) : g_build_filename(given->out, name, NULL);
        if (!write_one(given, scenes.paths->pdata[i], folder, error)) {
            return EXIT_BAD_INPUT;
        }
    }
    return EXIT_MATCHED;
}
