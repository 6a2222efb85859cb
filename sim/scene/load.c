#include "scene/load.h"

#include <string.h>

#include "scene/motion.h"
#include "scene/pack/pack.h"
#include "scene/yaml/read.h"
#include "support/file.h"
#include "tiled/tiled.h"
#include "vectors/read.h"

typedef bool (*scene_reader)(scene *into, const scene_options *options, GError **error);

static bool read_png(scene *into, G_GNUC_UNUSED const scene_options *options, GError **error) {
    const char *path = into->target->path;
    const image *picture = scene_read_image(into, path, NAMED_BY_USER, error);
    if (picture != NULL) {
        scene_add_picture(scene_add_layer(into, SCENE_BITMAP, NULL, (input_place){path, 0}),
                          scene_whole_image(picture));
    }
    return picture != NULL;
}

static bool read_map(scene *into, G_GNUC_UNUSED const scene_options *options, GError **error) {
    return tiled_import(into, into->target->path, NULL, NAMED_BY_USER, error);
}

static scene_reader reader_for(const char *path) {
    static const struct {
        const char *extension;
        scene_reader read;
    } READERS[] = {{".yaml", scene_read_yaml}, {".yml", scene_read_yaml}, {".png", read_png},
                   {".tmx", read_map},         {".tmj", read_map},        {".json", read_map}};
    for (size_t i = 0; i < G_N_ELEMENTS(READERS); i++) {
        if (path_has_extension(path, READERS[i].extension)) {
            return READERS[i].read;
        }
    }
    return NULL;
}

bool scene_is_loadable(const char *path) {
    return reader_for(path) != NULL;
}

static void apply_options(scene *self, const scene_options *options) {
    if (options->frames != 0) {
        self->target->frames = options->frames;
    }
    for (guint i = 0; i < self->layers->len; i++) {
        scene_layer *layer = self->layers->pdata[i];
        const scene_pose shift = {.x = options->scroll_x * layer->parallax_x,
                                  .y = options->scroll_y * layer->parallax_y};
        motion_map(&layer->motion, 1, 1, &shift);
        if (layer->style.memory == MEMORY_AUTO) {
            layer->style.memory = options->memory;
        }
    }
}

stimulus *scene_load(const char *path, const scene_options *options, GError **error) {
    static const scene_options NO_OPTIONS;
    options = options != NULL ? options : &NO_OPTIONS;
    if (is_vector_folder(path)) {
        return vector_load(path, options, error);
    }
    const scene_reader read = reader_for(path);
    if (read == NULL) {
        input_error(error, (input_place){path, 0},
                    "a scene is a .yaml file, a Tiled map (.tmx, .tmj or .json) or a .png");
        return NULL;
    }
    g_autofree char *name = g_path_get_basename(path);
    *strrchr(name, '.') = '\0';
    g_autoptr(scene) self = scene_new(stimulus_new(name, options->has_board ? options->board : BOARD_K2));
    self->target->path = g_strdup(path);
    if (!read(self, options, error)) {
        return NULL;
    }
    apply_options(self, options);
    return scene_pack(self, error) ? g_steal_pointer(&self->target) : NULL;
}
