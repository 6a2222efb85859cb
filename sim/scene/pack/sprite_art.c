// Stores the images and colours of a group of sprites.
#include <string.h>

#include "scene/motion.h"
#include "scene/pack/cycle.h"
#include "scene/pack/sprite_look.h"

enum {
    SMALLEST = 8,
    LARGEST = 64,
    MOST_APART = 1 << WF16_SPRITE_STYLE_APART_MASK,
    CUTOUT_COLOR = 0x0FFF,
};

typedef struct {
    packer *owner;
    slot_plan *plan;
    bool may_turn;
    cycle_plan cycle;
    GByteArray *texels;
    GHashTable *offsets;  // from an image's bytes to 1 + their place in `texels`
} group_job;

// One look on its way into memory.
typedef struct {
    const scene_sprite *sprite;
    const scene_picture *picture;
    sprite_look *look;
    uint32_t copied_flips;  // made by storing the picture that way
    uint32_t steps;
    uint32_t squares;  // that each step takes
    uint16_t *words;
    uint32_t left, right, top, bottom;  // what is fetched
    clut_window window;
    uint32_t clut;
} look_job;

static size_t step_words(const look_job *job) {
    return (size_t)job->squares * job->look->size * job->look->size;
}

static uint32_t power_from(uint32_t least, uint32_t needed) {
    while (least < needed) {
        least *= 2;
    }
    return least;
}

static bool is_zoomed(const scene_layer *layer, const scene_sprite *sprite) {
    uint32_t count = 0;
    const scene_pose *keys = motion_keys(&sprite->motion, &count);
    for (uint32_t i = 0; i < count; i++) {
        const scene_picture *picture = scene_layer_picture(layer, keys[i].picture);
        const bool turn = (keys[i].flips & SCENE_TURN) != 0;
        if (keys[i].width != 0 && (keys[i].width != (turn ? picture->height : picture->width) ||
                                   keys[i].height != (turn ? picture->width : picture->height))) {
            return true;
        }
    }
    return false;
}

// The hardware orients the picture where it can. It cannot turn an image that is tall or in DDR3, and a
// zoomed image cannot start with padding; those are stored as they show.
static bool choose_shape(const group_job *group, look_job *job, uint32_t flips, GError **error) {
    sprite_look *look = job->look;
    const bool turn = (flips & SCENE_TURN) != 0;
    look->width = turn ? job->picture->height : job->picture->width;
    look->height = turn ? job->picture->width : job->picture->height;
    const uint32_t most_rows = look->zoomed ? WF16_SPRITE_ROWS_COUNT_MASK : WF16_SPRITE_HEIGHT_PIXELS_MASK;
    if (look->width > LARGEST || look->height > most_rows) {
        return input_error(
            error, job->sprite->place,
            "the sprite's art is %ux%u%s, and the most is %dx%u; cut it into several sprites, or use "
            "a bitmap layer",
            look->width, look->height, turn ? " when turned" : "", LARGEST, most_rows);
    }
    const uint32_t size = power_from(SMALLEST, turn ? MAX(look->width, look->height) : look->width);
    const bool padded = look->width != size || (turn && look->height != size);
    const bool direct = !(turn && (!group->may_turn || size > LARGEST)) && !(look->zoomed && padded);
    look->flips = direct ? flips : 0;
    look->size = direct ? size : power_from(SMALLEST, look->width);
    look->rows = direct && turn ? size : look->height;
    job->copied_flips = direct ? 0 : flips;
    job->steps = cycle_steps(&group->cycle, job->picture);
    job->squares = (look->rows + look->size - 1) / look->size;
    if (job->steps > 1 && job->squares > MOST_APART) {
        job->steps = 1;
        scene_note(group->owner->source, job->sprite->place,
                   "the sprite shows only its first frame: the hardware animates none over %u pixels high at "
                   "this width",
                   MOST_APART * look->size);
    }
    job->squares = job->steps > 1 ? power_from(1, job->squares) : job->squares;
    return true;
}

static uint16_t recolor(const scene_sprite *sprite, uint16_t word) {
    for (guint i = 0; sprite->recolors != NULL && i < sprite->recolors->len; i++) {
        const scene_recolor change = g_array_index(sprite->recolors, scene_recolor, i);
        if (word != COLOR_EMPTY && (word & CUTOUT_COLOR) == (change.from & CUTOUT_COLOR)) {
            const double transparency =
                combine_transparency(WF16_GET(word, WF16_COLOR_T), WF16_GET(change.to, WF16_COLOR_T));
            word =
                (change.to & CUTOUT_COLOR) | WF16_PUT(color_nearest_transparency(transparency), WF16_COLOR_T);
            break;
        }
    }
    return word >= COLOR_EMPTY ? COLOR_EMPTY : sprite->cutout ? CUTOUT_COLOR : word;
}

// Returns whether some pixel is partly clear.
static bool read_words(const group_job *group, look_job *job, double transparency) {
    const color_rule rule =
        transparency > 0 ? color_rule_for(&group->plan->layer->style, transparency) : group->plan->rule;
    const size_t count = job->steps * step_words(job);
    for (size_t i = 0; i < count; i++) {
        job->words[i] = COLOR_EMPTY;
    }
    for (uint32_t step = 0; step < job->steps; step++) {
        picture_read(cycle_picture(&group->cycle, job->picture, step), job->copied_flips, &rule,
                     &job->words[step * step_words(job)], job->look->size);
    }
    bool soft = false;
    for (size_t i = 0; i < count; i++) {
        job->words[i] = recolor(job->sprite, job->words[i]);
        soft |= job->words[i] > CUTOUT_COLOR && job->words[i] != COLOR_EMPTY;
    }
    return soft;
}

// An override would replace the transparency of soft art, so there it is multiplied into the colours.
static bool read_art(const group_job *group, look_job *job, GError **error) {
    const scene_motion *own = &job->sprite->motion;
    const scene_motion *layer = &group->plan->layer->motion;
    job->look->baked = read_words(group, job, 0);
    if (!job->look->baked) {
        return true;
    }
    if (motion_fades(own) || motion_fades(layer)) {
        return input_error(error, job->sprite->place,
                           "the hardware cannot fade art that has partly clear pixels; give its layer "
                           "\"hard_edges: true\"");
    }
    group->plan->baked = true;
    REGISTER(group->plan->registers, WF16_LAYER_BLEND) |= WF16_PUT(1, WF16_LAYER_BLEND_PALETTE);
    read_words(group, job,
               combine_transparency(motion_pose(own, 0).transparency, motion_pose(layer, 0).transparency));
    return true;
}

static void find_extents(const group_job *group, look_job *job) {
    const uint32_t size = job->look->size;
    const uint32_t rows = job->look->rows;
    job->left = size;
    job->top = rows;
    for (size_t i = 0; i < job->steps * step_words(job); i++) {
        if (job->words[i] != COLOR_EMPTY) {
            const uint32_t x = (uint32_t)(i % size);
            const uint32_t y = (uint32_t)(i % step_words(job) / size);
            job->left = MIN(job->left, x);
            job->right = MAX(job->right, x + 1);
            job->top = MIN(job->top, y);
            job->bottom = MAX(job->bottom, y + 1);
        }
    }
    job->look->blank = job->right == 0;
    if (job->look->blank || group->plan->layer->style.whole_images) {
        job->left = job->top = 0;
        job->right = size;
        job->bottom = rows;
    }
    job->top = MIN(job->top, WF16_SPRITE_MARGIN_Y_TOP_MASK);
    job->bottom = rows - MIN(rows - job->bottom, WF16_SPRITE_MARGIN_Y_BOTTOM_MASK);
}

// Tries the layer's CLUT and then, unless the user chose that, every other that no layer still needs.
static bool find_window(const group_job *group, look_job *job, const color_set *set) {
    const packer *owner = group->owner;
    const uint32_t own = group->plan->clut;
    const bool stay = owner->cluts[own].closed || group->plan->layer->style.clut != SCENE_UNSET;
    const clut_window shape = job->window;
    int32_t best = -1;
    for (uint32_t i = 0; i < (stay ? 1 : WF16_CLUT_COUNT) && best != 0; i++) {
        const uint32_t number = (own + WF16_CLUT_COUNT - i) % WF16_CLUT_COUNT;
        if (i > 0 && (owner->unpacked[number] != 0 || owner->cluts[number].closed)) {
            continue;
        }
        clut_window window = shape;
        const int32_t cost = clut_find(&owner->cluts[number], &window, CLUT_ENTRIES, set);
        if (cost >= 0 && (best < 0 || cost < best)) {
            best = cost;
            job->window = window;
            job->clut = number;
        }
        if (i == 0 && best >= 0) {
            break;
        }
    }
    return best >= 0;
}

static bool choose_colors(const group_job *group, look_job *job, GError **error) {
    packer *owner = group->owner;
    const scene_layer *layer = group->plan->layer;
    for (size_t step = 0; step < job->steps; step++) {
        for (size_t y = job->top; y < job->bottom; y++) {
            census_add(&owner->census, &job->words[step * step_words(job) + y * job->look->size + job->left],
                       job->right - job->left);
        }
    }
    color_set set;
    census_finish(&owner->census, &set);
    if (job->sprite->cutout) {
        owner->texel_of[CUTOUT_COLOR] = 1;
        owner->texel_of[COLOR_EMPTY] = 0;
        job->clut = group->plan->clut;
        return true;
    }
    for (uint32_t format = first_format(layer); format <= last_format(layer); format++) {
        for (uint32_t solid = 0; solid <= 1; solid++) {
            job->window = (clut_window){.format = format, .solid = solid != 0};
            if (find_window(group, job, &set)) {
                clut_take(&owner->cluts[job->clut], job->window, &set);
                clut_texels(&owner->cluts[job->clut], job->window, owner->texel_of);
                return true;
            }
        }
    }
    return colors_error(owner, group->plan, job->sprite->place, &set, error);
}

// Returns the image number.
static size_t store_texels(const group_job *group, const look_job *job) {
    const uint32_t bits = format_bits(job->window.format);
    const size_t square = (size_t)job->look->size * job->look->size * bits / 8;
    const size_t size = square * job->squares * job->steps;
    uint8_t *texels = g_malloc(size);
    texels_pack(texels, job->words, job->steps * step_words(job), bits, group->owner->texel_of);
    g_autoptr(GBytes) key = g_bytes_new_take(texels, size);
    const size_t found = GPOINTER_TO_SIZE(g_hash_table_lookup(group->offsets, key));
    if (found != 0 && (found - 1) % square == 0) {
        return (found - 1) / square;
    }
    const size_t end = group->texels->len;
    const size_t number = (end + square - 1) / square;
    g_byte_array_set_size(group->texels, (guint)(number * square + size));
    memset(&group->texels->data[end], 0, number * square - end);
    memcpy(&group->texels->data[number * square], texels, size);
    g_hash_table_insert(group->offsets, g_bytes_ref(key), GSIZE_TO_POINTER(number * square + 1));
    return number;
}

static void set_registers(const group_job *group, const look_job *job, uint16_t number) {
    sprite_look *look = job->look;
    uint16_t *registers = look->registers;
    const bool own_clut = job->clut != group->plan->clut;
    REGISTER(registers, WF16_SPRITE_SHAPE) =
        WF16_PUT(g_bit_nth_lsf(look->size / SMALLEST, -1), WF16_SPRITE_SHAPE_SIZE);
    REGISTER(registers, WF16_SPRITE_IMAGE) = number;
    REGISTER(registers, WF16_SPRITE_STYLE) =
        WF16_PUT(job->window.format, WF16_SPRITE_STYLE_FORMAT) | style_flips(look->flips) |
        WF16_PUT(cycle_field(job->steps), WF16_SPRITE_STYLE_CYCLE) |
        WF16_PUT(job->steps > 1 ? g_bit_nth_lsf(job->squares, -1) : 0, WF16_SPRITE_STYLE_APART);
    REGISTER(registers, WF16_SPRITE_COLOR) =
        WF16_PUT(job->window.offset + (job->window.format == WF16_FORMAT_1BPP), WF16_SPRITE_COLOR_INDEX) |
        WF16_PUT(own_clut ? job->clut : 0, WF16_SPRITE_COLOR_CLUT) |
        WF16_PUT(own_clut, WF16_SPRITE_COLOR_OWN_CLUT);
    REGISTER(registers, WF16_SPRITE_CLEAR) = job->window.solid;
    REGISTER(registers, look->zoomed ? WF16_SPRITE_ROWS : WF16_SPRITE_HEIGHT) =
        (uint16_t)(look->rows == look->size ? 0 : look->rows);
    REGISTER(registers, WF16_SPRITE_MARGIN_X) = WF16_PUT(job->left, WF16_SPRITE_MARGIN_X_LEFT) |
                                                WF16_PUT(look->size - job->right, WF16_SPRITE_MARGIN_X_RIGHT);
    REGISTER(registers, WF16_SPRITE_MARGIN_Y) =
        WF16_PUT(job->top, WF16_SPRITE_MARGIN_Y_TOP) |
        WF16_PUT(look->rows - job->bottom, WF16_SPRITE_MARGIN_Y_BOTTOM);
}

static bool store_look(const group_job *group, const scene_sprite *sprite, const scene_pose *pose,
                       sprite_look *look, GError **error) {
    look_job job = {
        .sprite = sprite, .picture = scene_layer_picture(group->plan->layer, pose->picture), .look = look};
    if (!choose_shape(group, &job, pose->flips, error)) {
        return false;
    }
    g_autofree uint16_t *words = g_new(uint16_t, job.steps * step_words(&job));
    job.words = words;
    if (!read_art(group, &job, error)) {
        return false;
    }
    find_extents(group, &job);
    if (!choose_colors(group, &job, error)) {
        return false;
    }
    const size_t number = store_texels(group, &job);
    if (number + (size_t)job.steps * job.squares > UINT16_MAX + 1 || group->texels->len > WF16_DDR3_SIZE) {
        return input_error(error, sprite->place,
                           "the images before this sprite's put it beyond a 16-bit image number; move it to "
                           "another layer");
    }
    set_registers(group, &job, (uint16_t)number);
    return true;
}

static bool check_size(const scene_sprite *sprite, const scene_pose *pose, GError **error) {
    enum { WIDEST = WF16_SPRITE_SHAPE_WIDTH_MASK + 1 };
    return pose->width == 0 ||
           (MIN(pose->width, pose->height) >= 1 && MAX(pose->width, pose->height) <= WIDEST) ||
           input_error(error, sprite->place,
                       "the sprite is zoomed to %gx%g; the range is 1 to %d pixels each way", pose->width,
                       pose->height, WIDEST);
}

static bool store_sprite(const group_job *group, const scene_sprite *sprite, GError **error) {
    GHashTable *looks = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_ptr_array_add(group->plan->looks, looks);
    const bool zoomed = is_zoomed(group->plan->layer, sprite);
    uint32_t count = 0;
    const scene_pose *keys = motion_keys(&sprite->motion, &count);
    for (uint32_t key = 0; key < count; key++) {
        scene_pose pose = keys[key];
        if (zoomed && !check_size(sprite, &pose, error)) {
            return false;
        }
        for (uint32_t turn = 0; turn < MAX(sprite->motion.cycle, 1); turn++, pose.picture++) {
            if (g_hash_table_contains(looks, look_key(&pose))) {
                break;
            }
            sprite_look *look = g_new0(sprite_look, 1);
            look->zoomed = zoomed;
            g_hash_table_insert(looks, look_key(&pose), look);
            if (!store_look(group, sprite, &pose, look, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool store_group(group_job *group, memory_choice memory, GError **error) {
    group->may_turn = memory != MEMORY_DDR3;
    g_byte_array_set_size(group->texels, 0);
    g_hash_table_remove_all(group->offsets);
    g_ptr_array_set_size(group->plan->looks, 0);
    for (uint32_t i = 0; i < group->plan->sprite_count; i++) {
        if (!store_sprite(group, plan_sprite(group->plan, i), error)) {
            return false;
        }
    }
    return true;
}

static cycle_plan choose_cycle(scene *source, const slot_plan *plan) {
    g_autofree bool *used = g_new0(bool, plan->layer->pictures->len + 1);
    for (uint32_t i = 0; i < plan->sprite_count; i++) {
        uint32_t count = 0;
        const scene_pose *keys = motion_keys(&plan_sprite(plan, i)->motion, &count);
        for (uint32_t key = 0; key < count; key++) {
            used[keys[key].picture] = true;
        }
    }
    return cycle_choose(source, plan->layer, used);
}

bool pack_sprites(packer *self, slot_plan *plan, GError **error) {
    g_autoptr(GByteArray) texels = g_byte_array_new();
    g_autoptr(GHashTable) offsets =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    group_job group = {self, plan, true, choose_cycle(self->source, plan), texels, offsets};
    plan->looks = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    plan->rule = color_rule_for(&plan->layer->style, 0);
    layout_request request = texels_request(plan, "the sprites");
    if (!store_group(&group, request.memory, error)) {
        return false;
    }
    if (request.memory == MEMORY_AUTO) {
        request.memory = layout_choose_for(&self->memory, MEMORY_AUTO, texels->data, texels->len);
        if (request.memory == MEMORY_DDR3 && !store_group(&group, MEMORY_DDR3, error)) {
            return false;
        }
    }
    uint32_t pointer = 0;
    const bool stored = layout_store(&self->memory, request, texels->data, texels->len, &pointer, error);
    put_pair(plan->registers, WF16_LAYER_TEXELS_LO, pointer);
    if (group.cycle.hold != 0) {
        REGISTER(plan->registers, WF16_LAYER_ANIMATE) =
            WF16_PUT(group.cycle.hold - 1, WF16_LAYER_ANIMATE_DELAY);
    }
    return stored;
}
