// Writes a scene with all 256 sprites on the same rows.
#include "examples.h"

void write_crowd(const char *folder) {
    g_autoptr(GString) text = g_string_new(
        "# 4,096 sprite pixels on one line: 256 different, mostly clear, 16-pixel sprites of 4 bpp over a "
        "tile\n"
        "# layer, with the CPU running. Written by examples/crowd.c.\n"
        "layers:\n"
        "  - name: sparks\n"
        "    type: sprites\n"
        "    format: 4bpp\n"
        "    extents: false  # so that the clear pixels are fetched too\n"
        "    image: {noise: 1, size: [256, 256], colors: 15, clear: 0.9}\n"
        "    cell_size: 16\n"
        "    sprites:\n");
    for (int i = 0; i < 256; i++) {
        // Each group of 64 spans the screen, and the four are interleaved.
        g_string_append_printf(text, "      - {cell: %d, x: %d, y: 232}\n", i,
                               (i % 64 * 4 + i / 64) * 624 / 255);
    }
    g_string_append(text, "  - {name: wall, type: tiles, image: art/walls.png, tile_size: 8, wrap: true}\n");
    save_scene(folder, "crowd", text);
}
