// Any scene file gives a stimulus or a message.
#include <stdio.h>
#include <string.h>

#include "scene/load.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    // With no separator, a path stays in the scratch folder.
    if (size == 0 || memchr(data, '/', size) != NULL || memchr(data, '\\', size) != NULL) {
        return -1;
    }
    FILE *file = fopen("scene.yaml", "wb");
    g_assert(file != NULL);
    fwrite(data, 1, size, file);
    fclose(file);

    // Setting up DDR3 is slow under the sanitizer, so most inputs go without.
    const scene_options options = {.has_board = size % 16 != 0, .board = BOARD_JR2, .frames = 3};
    g_autoptr(GError) error = NULL;
    g_autoptr(stimulus) board = scene_load("scene.yaml", &options, &error);
    g_assert((board == NULL) == (error != NULL));
    return 0;
}
