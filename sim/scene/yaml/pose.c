// Where things are, and how they move.
#include "scene/yaml/parts.h"

enum { LARGEST_SPRITE = WF16_SPRITE_SHAPE_WIDTH_MASK + 1, DEEPEST = 15, CLEAREST = 15 };

// A pose as the file builds it up; each key starts from the one before.
typedef struct {
    scene_pose pose;
    uint32_t flip;  // bit 0 for h, bit 1 for v
    uint32_t quarter_turns;
    double scale_x, scale_y;  // 0 once a size is given
    bool shows;               // some pose chooses its picture
} draft;

// Flips first, and then turns clockwise.
static uint32_t orientation(const draft *state) {
    bool h = (state->flip & 1) != 0;
    bool v = (state->flip & 2) != 0;
    for (uint32_t turn = 0; turn < state->quarter_turns; turn++) {
        const bool was_h = h;
        h = !v;
        v = was_h;
    }
    return (h ? SCENE_FLIP_H : 0) | (v ? SCENE_FLIP_V : 0) | (state->quarter_turns % 2 != 0 ? SCENE_TURN : 0);
}

static void read_pair(reader *self, field value, double least, double most, double *first, double *second) {
    if (value.at->kind == NODE_TEXT || is_tuple(self, value, 2, "[across, down]")) {
        *first = as_number(self, item(value, 0), least, most, 1);
        *second = as_number(self, item(value, 1), least, most, 1);
    }
}

static void read_sprite_shape(reader *self, const node *map, const scene_layer *layer, draft *state) {
    static const uint32_t FLIPS[] = {0, 1, 2, 3, 3};
    scene_pose *pose = &state->pose;
    state->flip = FLIPS[as_choice(self, get(map, "flip"), "none h v hv vh", (int32_t)state->flip)];
    state->quarter_turns = (uint32_t)as_choice(self, get(map, "rotate"), "0 90 180 270 360 -270 -180 -90",
                                               (int32_t)state->quarter_turns) %
                           4;
    pose->flips = orientation(state);
    pose->z = as_count(self, get(map, "z"), 0, DEEPEST, pose->z);
    const int32_t zoom = one_of(self, map, "size scale", false);
    if (zoom == 0) {
        read_pair(self, get(map, "size"), 1, LARGEST_SPRITE, &pose->width, &pose->height);
        state->scale_x = state->scale_y = 0;
    } else if (zoom == 1) {
        read_pair(self, get(map, "scale"), 1.0 / LARGEST_SPRITE, LARGEST_SPRITE, &state->scale_x,
                  &state->scale_y);
    }
    if (state->scale_x != 0 && pose->picture < layer->pictures->len) {
        const scene_picture *picture = scene_layer_picture(layer, pose->picture);
        const bool turn = (pose->flips & SCENE_TURN) != 0;
        pose->width = state->scale_x * (turn ? picture->height : picture->width);
        pose->height = state->scale_y * (turn ? picture->width : picture->height);
    }
}

static void read_pose(reader *self, const node *map, pose_choices choices, draft *state) {
    scene_pose *pose = &state->pose;
    pose->x = as_number(self, get(map, "x"), -FARTHEST, FARTHEST, pose->x);
    pose->y = as_number(self, get(map, "y"), -FARTHEST, FARTHEST, pose->y);
    as_point(self, get(map, "scroll"), &pose->x, &pose->y);
    pose->transparency = as_number(self, get(map, "transparency"), 0, CLEAREST, pose->transparency);
    pose->horizon = as_number(self, get(map, "horizon"), INT16_MIN, INT16_MAX, pose->horizon);
    pose->hidden = as_bool(self, get(map, "hidden"), pose->hidden);
    const field show = get(map, "show");
    if (show.at != NULL) {
        pose->picture = choices.first + as_count(self, show, 0, MAX(choices.count, 1) - 1, 0);
        state->shows = true;
    }
    const field clip = get(map, "clip");
    for (uint32_t i = 0; i < G_N_ELEMENTS(pose->clip) && is_tuple(self, clip, 4, "[x, y, width, height]");
         i++) {
        pose->clip[i] = as_number(self, item(clip, i), i < 2 ? INT16_MIN : 0, INT16_MAX, 0);
    }
    if (choices.layer != NULL) {
        read_sprite_shape(self, map, choices.layer, state);
    }
}

static void read_keys(reader *self, field list, const char *keys, pose_choices choices, draft *state,
                      GArray *poses) {
    g_autofree char *known = g_strconcat("frame ", keys, NULL);
    for (uint32_t i = 0;
         i < count_of(self, list) && check_keys(self, item(list, i).at, "a key of \"motion\"", known); i++) {
        const node *map = item(list, i).at;
        const uint32_t earliest = i == 0 ? 0 : state->pose.frame + 1;
        const uint32_t frame = as_count(self, get(map, "frame"), earliest, MOST_FRAMES, earliest);
        if (i == 0 && frame > 0) {
            g_array_append_val(poses, state->pose);
        }
        state->pose.frame = frame;
        read_pose(self, map, choices, state);
        g_array_append_val(poses, state->pose);
    }
}

void read_motion(reader *self, const node *map, const char *keys, pose_choices choices,
                 scene_motion *motion) {
    draft state = {.pose = motion->start, .scale_x = 1, .scale_y = 1};
    state.pose.picture = choices.first;
    read_pose(self, map, choices, &state);
    motion->start = state.pose;
    if (count_of(self, get(map, "motion")) > 0) {
        motion->keys = g_array_new(FALSE, FALSE, sizeof(scene_pose));
        read_keys(self, get(map, "motion"), keys, choices, &state, motion->keys);
    } else {
        forbid(self, map, "loop", "without \"motion\"");
    }
    motion->loop = as_bool(self, get(map, "loop"), false);
    as_point(self, get(map, "velocity"), &motion->velocity_x, &motion->velocity_y);
    if (state.shows || choices.count < 2) {
        forbid(self, map, "hold", state.shows ? "with \"show\"" : "with one picture");
    } else {
        motion->cycle = choices.count;
        motion->hold = as_count(self, get(map, "hold"), 1, MOST_FRAMES, 1);
    }
}
