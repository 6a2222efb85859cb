// Draws the example scenes' art and writes the scenes that are computed.
#include <stdio.h>
#include <stdlib.h>

#include "examples.h"
#include "support/output.h"

static void stop_at(const GError *error) {
    if (error != NULL) {
        fprintf(stderr, "%s\n", error->message);
        exit(2);
    }
}

void save_art(const char *folder, const char *name, image *picture) {
    g_autofree char *path = g_strdup_printf("%s/art/%s.png", folder, name);
    GError *error = NULL;
    image_write_png(picture, path, &error);
    image_free(picture);
    stop_at(error);
}

void save_scene(const char *folder, const char *name, const GString *text) {
    g_autofree char *path = g_strdup_printf("%s/%s.yaml", folder, name);
    GError *error = NULL;
    output_write(path, text->str, text->len, &error);
    stop_at(error);
}

int main(int count, char **arguments) {
    if (count != 2 || arguments[1][0] == '-') {
        fprintf(stderr, "usage: %s FOLDER\n", arguments[0]);
        return 2;
    }
    const char *folder = arguments[1];
    g_autofree char *art = g_build_filename(folder, "art", NULL);
    g_mkdir_with_parents(art, 0777);
    draw_seascape(folder);
    draw_sea_life(folder);
    draw_rle_art(folder);
    draw_depth_art(folder);
    draw_maze_art(folder);
    write_maze(folder);
    write_crowd(folder);
    return 0;
}
