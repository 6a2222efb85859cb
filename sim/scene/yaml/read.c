#include "scene/yaml/read.h"

#include "scene/yaml/parts.h"
#include "wf16.h"

#define SCENE_KEYS                                                                                           \
    "layers mode refresh canvas crt backdrop frames allow_overrun cpu_mhz board mouse raster raster_memory " \
    "registers cpu memory sram_ns ddr3_ns ddr3_map seed clock_phase_ps rows reset_clock allow_late"

enum { SLOWEST_DDR3_NS = 100000, LONGEST_PHASE_PS = 1000000, POINTER_SIDE = 32 };

static void read_video(reader *self, const node *root) {
    scene_script *script = self->into->script;
    script->mode =
        WF16_PUT(as_choice(self, get(root, "mode"), "640x480 640x400 960x540", 0), WF16_GLOBAL_MODE_OUTPUT);
    script->mode |= WF16_PUT(as_choice(self, get(root, "refresh"), "60 50", 0), WF16_GLOBAL_MODE_HZ50);
    script->mode |= WF16_PUT(as_choice(self, get(root, "canvas"), "full half 320x200 256x200", 0),
                             WF16_GLOBAL_MODE_CANVAS);
    script->effect = WF16_PUT(as_bool(self, get(root, "crt"), false), WF16_GLOBAL_EFFECT_CRT);
    const field backdrop = get(root, "backdrop");
    script->backdrop = backdrop.at != NULL ? as_color(self, backdrop) : 0;
    if (backdrop.at != NULL && WF16_GET(script->backdrop, WF16_COLOR_T) != 0) {
        fail(self, backdrop.at, "the backdrop must be opaque; write it as \"#rrggbb\"");
    }
}

static void read_board(reader *self, const node *root, const scene_options *options) {
    const board_kind board = (board_kind)as_choice(self, get(root, "board"), "k2 jr2", BOARD_K2);
    scene_set_board(self->into, options->has_board ? options->board : board);
    scene_add_input(self->into, self->path);
    stimulus *target = self->into->target;
    target->frames = as_count(self, get(root, "frames"), 1, MOST_FRAMES, 1);
    target->allow_overrun = as_bool(self, get(root, "allow_overrun"), false);
    target->allow_late = as_bool(self, get(root, "allow_late"), false);
    target->cpu = (cpu_load)as_choice(self, get(root, "cpu_mhz"), "0 6.29 12.59", (int32_t)target->cpu);
    target->sram_ns = 10 + 10 * (uint32_t)as_choice(self, get(root, "sram_ns"), "10 20", 0);
    target->ddr3_map =
        (ddr3_mapping)as_choice(self, get(root, "ddr3_map"), "bank-row-column row-bank-column", 0);
    const field latency = get(root, "ddr3_ns");
    if (latency.at != NULL &&
        (latency.at->kind == NODE_TEXT || is_tuple(self, latency, 2, "[least, most]"))) {
        target->ddr3_min_ns = as_count(self, item(latency, 0), 0, SLOWEST_DDR3_NS, 0);
        target->ddr3_max_ns = as_count(self, item(latency, 1), target->ddr3_min_ns, SLOWEST_DDR3_NS, 0);
    }
    target->seed = as_count(self, get(root, "seed"), 0, UINT32_MAX, target->seed);
    target->clock_phase_ps = as_count(self, get(root, "clock_phase_ps"), 0, LONGEST_PHASE_PS, 0);
    target->rows = as_count(self, get(root, "rows"), 0, WF16_MAX_HEIGHT, 0);
    target->reset_clock = as_count(self, get(root, "reset_clock"), 0, INT32_MAX, 0);
}

static void read_mouse(reader *self, const node *map) {
    if (map == NULL || !check_keys(self, map, "\"mouse\"",
                                   PICTURE_KEYS " " MOUSE_POSE_KEYS " " MOTION_KEYS " hot clut hard_edges")) {
        return;
    }
    scene_mouse *mouse = &self->into->script->mouse;
    g_autoptr(GArray) pictures = g_array_new(FALSE, FALSE, sizeof(scene_picture));
    need(self, map, "image");
    if (read_pictures(self, map, NULL, pictures) > 0) {
        mouse->picture = g_array_index(pictures, scene_picture, 0);
    }
    mouse->place = place_of(self, map);
    mouse->clut = (int32_t)as_integer(self, get(map, "clut"), 0, WF16_CLUT_COUNT - 1, SCENE_UNSET);
    mouse->hard_edges = as_bool(self, get(map, "hard_edges"), false);
    const field hot = get(map, "hot");
    if (is_tuple(self, hot, 2, "[x, y]")) {
        mouse->hot_x = as_count(self, item(hot, 0), 0, POINTER_SIDE - 1, 0);
        mouse->hot_y = as_count(self, item(hot, 1), 0, POINTER_SIDE - 1, 0);
    }
    read_motion(self, map, MOUSE_POSE_KEYS, (pose_choices){NULL, 0, 1}, &mouse->motion);
}

static void read_each(reader *self, field list, void (*read_one)(reader *, const node *)) {
    for (uint32_t i = 0; i < count_of(self, list); i++) {
        read_one(self, item(list, i).at);
    }
}

static void read_scene(reader *self, const node *root, const scene_options *options) {
    if (!check_keys(self, root, "a scene", SCENE_KEYS)) {
        return;
    }
    read_video(self, root);
    read_board(self, root, options);
    const field layers = need(self, root, "layers");
    if (count_of(self, layers) > WF16_LAYER_COUNT) {
        fail(self, item(layers, WF16_LAYER_COUNT).at,
             "this is layer %d of %u, and the hardware has at most %d layer slots; merge or leave out some "
             "layers",
             WF16_LAYER_COUNT + 1, layers.at->count, WF16_LAYER_COUNT);
    }
    read_each(self, layers, read_layer);
    read_mouse(self, get(root, "mouse").at);
    read_each(self, get(root, "memory"), read_memory);
    read_each(self, get(root, "raster"), read_raster_effect);
    self->into->script->raster_memory = as_memory(self, get(root, "raster_memory"));
    read_writes(self, get(root, "registers"), NULL, self->into->script->registers);
    read_cpu_steps(self, get(root, "cpu"), MAX(self->into->target->frames, options->frames));
}

bool scene_read_yaml(scene *into, const scene_options *options, GError **error) {
    g_autoptr(document) file = document_read(into->target->path, error);
    if (file == NULL) {
        return false;
    }
    g_autoptr(GHashTable) drawn = g_hash_table_new(NULL, NULL);
    reader self = {.into = into, .path = into->target->path, .drawn = drawn};
    read_scene(&self, file->root, options);
    if (failed(&self)) {
        g_propagate_error(error, self.error);
        return false;
    }
    return true;
}
