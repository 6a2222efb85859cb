// A ray caster that writes a scene: a walk through a maze, with billboards that the walls hide.
//
// For each frame it gives the core what a game would: a texture column and a height for each screen column,
// one row of depths, and a place and size for each billboard.
#include <stdlib.h>

#include "examples.h"

enum { FRAMES = 48, TEXTURE = 64, LARGEST = 1023 };

// A wall one cell away is this many pixels high.
static const double FOCUS = 240;

// '0' is stone and '1' is brick.
static const char *const MAP[] = {
    "000001111111", "0...0......1", "0......1.1.1", "0..........1",
    "00.00..1.1.1", "0...0......1", "000001111111",
};

typedef struct {
    point at;
    int picture;
} thing;

static const thing THINGS[] = {{{3.6, 3.65}, 1}, {{4.4, 2.9}, 0}, {{5.7, 1.9}, 1}, {{6.2, 3.3}, 0},
                               {{8.4, 3.95}, 2}, {{8.5, 2.6}, 1}, {{6.4, 4.5}, 2}};
enum { THING_COUNT = G_N_ELEMENTS(THINGS) };

typedef struct {
    point at;
    point ahead;  // of length 1
} camera;

// Distances are along the camera's axis.
typedef struct {
    double distance;
    int texture_column;
} wall;

typedef struct {
    double distance;
    double middle;  // its screen column
    int picture;
} billboard;

static camera camera_at(int frame) {
    const double heading = 0.3 - 0.5 * frame / FRAMES;
    return (camera){{1.6 + 0.05 * frame, 2.6 + 0.015 * frame}, {cos(heading), sin(heading)}};
}

// Steps from one grid line to the next until it enters a wall.
static wall cast(camera eye, int column) {
    const double aside = (column + 0.5 - WIDTH / 2.0) / FOCUS;
    const double origin[2] = {eye.at.x, eye.at.y};
    const double ray[2] = {eye.ahead.x - aside * eye.ahead.y, eye.ahead.y + aside * eye.ahead.x};
    int cell[2] = {(int)origin[0], (int)origin[1]};
    for (;;) {
        double reach[2];
        for (int axis = 0; axis < 2; axis++) {
            reach[axis] =
                ray[axis] == 0 ? INFINITY : (cell[axis] + (ray[axis] > 0) - origin[axis]) / ray[axis];
        }
        const int axis = reach[1] < reach[0];
        cell[axis] += ray[axis] > 0 ? 1 : -1;
        const char kind = MAP[cell[1]][cell[0]];
        if (kind != '.') {
            const double along = fmod(origin[1 - axis] + reach[axis] * ray[1 - axis], 1);
            return (wall){reach[axis], (kind - '0' + 2 * axis) * TEXTURE + (int)(along * TEXTURE)};
        }
    }
}

static int nearest_first(const void *a, const void *b) {
    const double difference = ((const billboard *)a)->distance - ((const billboard *)b)->distance;
    return (difference > 0) - (difference < 0);
}

static void project(camera eye, billboard seen[THING_COUNT]) {
    for (int i = 0; i < THING_COUNT; i++) {
        const point to = {THINGS[i].at.x - eye.at.x, THINGS[i].at.y - eye.at.y};
        const double distance = to.x * eye.ahead.x + to.y * eye.ahead.y;
        const double aside = to.y * eye.ahead.x - to.x * eye.ahead.y;
        seen[i] = (billboard){distance, WIDTH / 2.0 + FOCUS * aside / distance, THINGS[i].picture};
    }
    qsort(seen, THING_COUNT, sizeof *seen, nearest_first);
}

// Sixteen depths are too few for distances, but enough for ranks. A billboard's z is the number of billboards
// behind it, and a wall's depth is the number behind that wall, so the comparison is exact.
static void write_depths(GString *text) {
    g_string_append(text,
                    "  - name: depths\n    type: bitmap\n    depth: true\n    wrap: true\n    images:\n");
    for (int frame = 0; frame < FRAMES; frame++) {
        billboard seen[THING_COUNT];
        project(camera_at(frame), seen);
        g_string_append(text, "      - {rows: [\"");
        for (int column = 0; column < WIDTH; column++) {
            const wall hit = cast(camera_at(frame), column);
            unsigned behind = 0;
            for (int i = 0; i < THING_COUNT; i++) {
                behind += seen[i].distance > hit.distance;
            }
            g_string_append_printf(text, "%x", behind);
        }
        g_string_append(text, "\"]}\n");
    }
}

// Sprite n always shows the nth nearest billboard.
static void write_billboards(GString *text) {
    g_string_append(text,
                    "  - name: billboards\n    type: sprites\n    image: art/billboards.png\n"
                    "    cell_size: 64\n    sprites:\n");
    for (int rank = 0; rank < THING_COUNT; rank++) {
        g_string_append_printf(text, "      - cells: [0, 1, 2]\n        z: %d\n        motion:\n",
                               THING_COUNT - 1 - rank);
        for (int frame = 0; frame < FRAMES; frame++) {
            billboard seen[THING_COUNT];
            project(camera_at(frame), seen);
            const double size = FOCUS / seen[rank].distance;
            if (size < 1 || size > LARGEST) {
                g_string_append(text, "          - {hidden: true}\n");
                continue;
            }
            g_string_append_printf(
                text, "          - {hidden: false, show: %d, x: %.2f, y: %.2f, size: %.2f}\n",
                seen[rank].picture, seen[rank].middle - size / 2, (HEIGHT - size) / 2, size);
        }
    }
}

static void write_walls(GString *text) {
    g_string_append(text, "  - name: walls\n    type: columns\n    image: art/walls.png\n    tables:\n");
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int column = 0; column < WIDTH; column++) {
            const wall hit = cast(camera_at(frame), column);
            g_string_append_printf(text, "%s[%d,%ld]", column == 0 ? "      - [" : ",", hit.texture_column,
                                   lround(MIN(FOCUS / hit.distance, LARGEST)));
        }
        g_string_append(text, "]\n");
    }
}

void write_maze(const char *folder) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(
        text,
        "# A walk through a textured maze, with billboards that walls hide. Written by examples/maze.c.\n"
        "canvas: half\nframes: %d\nlayers:\n",
        FRAMES);
    write_depths(text);
    write_billboards(text);
    write_walls(text);
    g_string_append(text, "  - {name: floor, type: bitmap, image: art/floor.png, wrap: true}\n");
    save_scene(folder, "maze", text);
}
