#include "model/rig.h"

#include <stdlib.h>

model_rig *rig;

void rig_reset(wf16_build build) {
    wf16_reset(&rig->core, build);
    set(WF16_GLOBAL_BACKDROP, 0xF00);
    for (int entry = 0; entry < 256; entry++) {
        set(WF16_CLUT_BASE + 2 * entry, entry);
    }
}

static void set_up(void) {
    rig = g_new0(model_rig, 1);
    rig->sram = g_malloc0(WF16_SRAM_SIZE);
    rig->ddr3 = g_malloc0(WF16_DDR3_SIZE);
    rig->memory = (wf16_memory){rig->sram, rig->ddr3};
    rig_reset(WF16_K2);
}

static void tear_down(void) {
    g_free(rig->ddr3);
    g_free(rig->sram);
    g_free(rig);
}

TCase *rig_case(Suite *suite) {
    TCase *tests = tcase_create("model");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, 120);
    suite_add_tcase(suite, tests);
    return tests;
}

void set(int offset, int value) {
    while (!wf16_write_word(&rig->core, (uint32_t)offset, (uint16_t)value)) {
        wf16_edge(&rig->core);
    }
}

void set_long(int offset, uint32_t value) {
    set(offset, (int)(value & 0xFFFFU));
    set(offset + 2, (int)(value >> 16));
}

int get(int offset) {
    wf16_byte low = wf16_read(&rig->core, (uint32_t)offset);
    wf16_byte high = wf16_read(&rig->core, (uint32_t)offset + 1);
    ck_assert_msg((low.known & high.known) == 0xFF, "register $%04X is unknown", offset);
    return low.value | high.value << 8;
}

void set_layer(int slot, int ctrl, uint32_t texels, int width, int height, int pitch) {
    set(LAYER(slot, CTRL), ctrl);
    set_long(LAYER(slot, TEXELS_LO), texels);
    set(LAYER(slot, WIDTH), width);
    set(LAYER(slot, HEIGHT), height);
    set(LAYER(slot, PITCH), pitch);
}

uint8_t *byte_at(uint32_t pointer) {
    return pointer >= WF16_IN_DDR3 ? rig->ddr3 + pointer % WF16_DDR3_SIZE
                                   : rig->sram + pointer % WF16_SRAM_SIZE;
}

void poke(uint32_t pointer, const char *hex) {
    for (char *end = NULL; *hex != '\0'; hex = end) {
        *byte_at(pointer++) = (uint8_t)strtoul(hex, &end, 16);
    }
}

void poke_word(uint32_t pointer, int word) {
    *byte_at(pointer) = (uint8_t)word;
    *byte_at(pointer + 1) = (uint8_t)(word >> 8);
}

void poke_texel(uint32_t pointer, int number, int bits, int value) {
    for (int i = 0; i < bits; i++) {
        int bit = number * bits + i;
        uint8_t *byte = byte_at(pointer + (uint32_t)bit / 8);
        int mask = 0x80 >> bit % 8;
        *byte = (uint8_t)((value >> (bits - 1 - i) & 1) != 0 ? *byte | mask : *byte & ~mask);
    }
}

void poke_noise(uint32_t pointer, int size) {
    for (uint32_t i = 0; i < (uint32_t)size; i++) {
        *byte_at(pointer + i) = (uint8_t)dice_roll(&rig->dice);
    }
}

const uint32_t *draw(int row) {
    while (wf16_edge(&rig->core).row_starts != row) {
    }
    wf16_row *drawn = &rig->rows[row % WF16_ROW_BUFFERS];
    wf16_draw_row(&rig->core, &rig->memory, drawn, &rig->requests);
    return drawn->pixels;
}

void run_to(int line) {
    do {
        wf16_run_line(&rig->core, &rig->memory, rig->rows, &rig->requests, rig->frame);
    } while (rig->core.frame < 0 || rig->core.line != line);
}

int entry_of(uint32_t pixel) {
    return (pixel & 0xFFFFFFU) == 0xFF0000 ? BACKDROP : (int)((pixel >> 8 & 0xF0U) | (pixel & 15U));
}

uint32_t widen(int color) {
    return (uint32_t)((color >> 8 & 15) * 0x110000 + (color >> 4 & 15) * 0x1100 + (color & 15) * 0x11);
}

void check_entries(const uint32_t *pixels, const int *expected, size_t count, int line) {
    for (size_t i = 0; i < count; i++) {
        ck_assert_msg(entry_of(pixels[i]) == expected[i], "line %d: pixel %zu shows entry %d, not %d", line,
                      i, entry_of(pixels[i]), expected[i]);
    }
}

uint32_t requests_of(int requester) {
    return rig->requests.streams[requester].count;
}

void check_stream(int requester, const uint32_t *expected, size_t count, int line) {
    const uint32_t *units = rig->requests.streams[requester].units;
    for (size_t i = 0; i < MIN(count, requests_of(requester)); i++) {
        ck_assert_msg(units[i] == expected[i], "line %d: request %zu is $%X, not $%X", line, i, units[i],
                      expected[i]);
    }
    ck_assert_msg(requests_of(requester) == count, "line %d: %u requests, not %zu", line,
                  requests_of(requester), count);
}

int color_distance(uint32_t a, uint32_t b) {
    int distance = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        distance = MAX(distance, abs((int)(a >> shift & 255U) - (int)(b >> shift & 255U)));
    }
    return distance;
}
