#include "scene/scene.h"

#include "scene/script.h"
#include "wf16_regs.h"

enum { DEFAULT_LEVEL = 7, HALF_TEXEL = 0x8000 };

static void free_array(GArray *array) {
    if (array != NULL) {
        g_array_unref(array);
    }
}

static void clear_sprite(void *data) {
    scene_sprite *sprite = data;
    free_array(sprite->motion.keys);
    free_array(sprite->recolors);
    free_array(sprite->settings);
}

static void free_layer(void *data) {
    scene_layer *layer = data;
    g_free(layer->name);
    g_free(layer->cells);
    free_array(layer->pictures);
    free_array(layer->sprites);
    free_array(layer->motion.keys);
    free_array(layer->style.palette);
    free_array(layer->style.lift);
    free_array(layer->style.lifted);
    free_array(layer->style.settings);
    g_bytes_unref(layer->style.raw_texels);
    g_bytes_unref(layer->style.raw_table);
    g_bytes_unref(layer->style.raw_meta);
    g_free(layer);
}

static void free_image(void *data) {
    image_free(data);
}

static void clear_effect(void *data) {
    free_array(((scene_effect *)data)->values);
}

static void clear_block(void *data) {
    g_bytes_unref(((scene_block *)data)->bytes);
}

static GArray *new_array(guint element_size, GDestroyNotify clear) {
    GArray *array = g_array_new(FALSE, TRUE, element_size);
    g_array_set_clear_func(array, clear);
    return array;
}

scene *scene_new(stimulus *target) {
    scene *self = g_new0(scene, 1);
    self->target = target;
    self->layers = g_ptr_array_new_with_free_func(free_layer);
    self->images = g_ptr_array_new_with_free_func(free_image);
    self->image_paths = g_hash_table_new(g_str_hash, g_str_equal);
    self->strings = g_string_chunk_new(256);
    self->script = g_new0(scene_script, 1);
    self->script->registers = new_array(sizeof(scene_write), NULL);
    self->script->effects = new_array(sizeof(scene_effect), clear_effect);
    self->script->steps = new_array(sizeof(scene_step), NULL);
    self->script->blocks = new_array(sizeof(scene_block), clear_block);
    return self;
}

void scene_free(scene *self) {
    if (self == NULL) {
        return;
    }
    g_clear_pointer(&self->target, stimulus_free);
    g_ptr_array_unref(self->layers);
    g_ptr_array_unref(self->images);
    g_hash_table_unref(self->image_paths);
    g_string_chunk_free(self->strings);
    free_array(self->script->mouse.motion.keys);
    free_array(self->script->registers);
    free_array(self->script->effects);
    free_array(self->script->steps);
    free_array(self->script->blocks);
    g_free(self->script);
    g_free(self);
}

static input_place keep_place(scene *self, input_place place) {
    if (place.file != NULL) {
        place.file = g_string_chunk_insert_const(self->strings, place.file);
    }
    return place;
}

scene_layer *scene_add_layer(scene *self, scene_layer_type type, const char *name, input_place place) {
    scene_layer *layer = g_new0(scene_layer, 1);
    layer->type = type;
    layer->name = g_strdup(name);
    layer->place = keep_place(self, place);
    layer->pictures = new_array(sizeof(scene_picture), NULL);
    layer->sprites = new_array(sizeof(scene_sprite), clear_sprite);
    layer->parallax_x = 1;
    layer->parallax_y = 1;
    layer->style = (scene_style){.format = SCENE_UNSET,
                                 .clut = SCENE_UNSET,
                                 .meta = SCENE_UNSET,
                                 .wide = SCENE_UNSET,
                                 .level = DEFAULT_LEVEL,
                                 .start = HALF_TEXEL};
    g_ptr_array_add(self->layers, layer);
    return layer;
}

uint32_t scene_add_picture(scene_layer *layer, scene_picture picture) {
    g_array_append_val(layer->pictures, picture);
    return layer->pictures->len - 1;
}

scene_sprite *scene_add_sprite(scene *self, scene_layer *layer, input_place place) {
    const scene_sprite sprite = {.place = keep_place(self, place)};
    g_array_append_val(layer->sprites, sprite);
    return &g_array_index(layer->sprites, scene_sprite, layer->sprites->len - 1);
}

const image *scene_read_image(scene *self, const char *path, input_place named_at, GError **error) {
    image *found = g_hash_table_lookup(self->image_paths, path);
    if (found != NULL) {
        return found;
    }
    found = image_read_png(path, named_at, error);
    if (found == NULL) {
        return NULL;
    }
    g_hash_table_insert(self->image_paths, g_string_chunk_insert(self->strings, path), found);
    scene_add_input(self, path);
    scene_keep_image(self, found);
    const input_place place = named_at.file != NULL ? named_at : (input_place){path, 0};
    return scene_count_pixels(self, (uint64_t)found->width * found->height, place, error) ? found : NULL;
}

bool scene_count_pixels(scene *self, uint64_t pixels, input_place place, GError **error) {
    self->pixels += pixels;
    return self->pixels <= SCENE_MAX_PIXELS ||
           input_error(error, place, "the images come to more than %d pixels; crop them, or split the map",
                       SCENE_MAX_PIXELS);
}

const image *scene_keep_image(scene *self, image *made) {
    g_ptr_array_add(self->images, made);
    return made;
}

void scene_add_input(scene *self, const char *path) {
    if (!g_ptr_array_find_with_equal_func(self->target->inputs, path, g_str_equal, NULL)) {
        g_ptr_array_add(self->target->inputs, g_strdup(path));
    }
}

void scene_note(scene *self, input_place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(GError) placed = NULL;
    input_error(&placed, place, "%s", text);
    if (!g_ptr_array_find_with_equal_func(self->target->notes, placed->message, g_str_equal, NULL)) {
        g_ptr_array_add(self->target->notes, g_strdup(placed->message));
    }
}

uint32_t scene_frame_rate(const scene *self) {
    return WF16_GET(self->script->mode, WF16_GLOBAL_MODE_HZ50) != 0 ? 50 : 60;
}

void scene_set_board(scene *self, board_kind board) {
    if (board != self->target->board) {
        g_autoptr(stimulus) old = self->target;
        self->target = stimulus_new(old->name, board);
        self->target->path = g_steal_pointer(&old->path);
    }
}
