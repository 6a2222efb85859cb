// Tiled maps. A ~ ends the map, and what follows is the file "other": its tileset or template.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/file.h"
#include "tiled/tiled.h"

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(int *count G_GNUC_UNUSED, char ***arguments G_GNUC_UNUSED) {
    g_autoptr(image) art = image_new(32, 16);
    memset(art->pixels, 0xC8, sizeof(rgba) * 32 * 12);
    if (!image_write_png(art, "a.png", NULL)) {
        abort();
    }
    return 0;
}

// A new file each time, since replacing one makes some file systems wait for the disk.
static void put(const char *name, const uint8_t *data, size_t size) {
    remove(name);
    FILE *file = fopen(name, "wb");
    if (file == NULL || fwrite(data, 1, size, file) != size || fclose(file) != 0) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint8_t *end = memchr(data, '~', size);
    const size_t map_size = end != NULL ? (size_t)(end - data) : size;
    const size_t other = MIN(map_size + 1, size);
    put("map", data, map_size);
    put("other", data + other, size - other);
    g_autoptr(scene) into = scene_new(stimulus_new("fuzz", BOARD_JR2));
    g_autoptr(GError) error = NULL;
    if (tiled_import(into, "map", size % 8 == 0 ? "A" : NULL, NAMED_BY_USER, &error) != (error == NULL)) {
        abort();
    }
    return 0;
}
