// PNG files of every type, damaged ones, and the files that we write.
#include <png.h>
#include <zlib.h>

#include "support/file.h"
#include "support/output.h"
#include "workbench.h"

enum { WIDTH = 13, HEIGHT = 11, CLEAR_ENTRIES = 2 };

typedef struct {
    int type, depth, channels;
} png_kind;

static const png_kind KINDS[] = {
    {PNG_COLOR_TYPE_GRAY, 1, 1},        {PNG_COLOR_TYPE_GRAY, 2, 1},    {PNG_COLOR_TYPE_GRAY, 4, 1},
    {PNG_COLOR_TYPE_GRAY, 8, 1},        {PNG_COLOR_TYPE_GRAY, 16, 1},   {PNG_COLOR_TYPE_PALETTE, 1, 1},
    {PNG_COLOR_TYPE_PALETTE, 2, 1},     {PNG_COLOR_TYPE_PALETTE, 4, 1}, {PNG_COLOR_TYPE_PALETTE, 8, 1},
    {PNG_COLOR_TYPE_RGB, 8, 3},         {PNG_COLOR_TYPE_RGB, 16, 3},    {PNG_COLOR_TYPE_GRAY_ALPHA, 8, 2},
    {PNG_COLOR_TYPE_GRAY_ALPHA, 16, 2}, {PNG_COLOR_TYPE_RGBA, 8, 4},    {PNG_COLOR_TYPE_RGBA, 16, 4},
};

static uint16_t sample(png_kind kind, uint32_t pixel, int channel) {
    return (uint16_t)((pixel * 4 + (uint32_t)channel + 1) * 2654435761U >> (32 - kind.depth));
}

static png_color palette_entry(uint32_t index) {
    return (png_color){(png_byte)(index * 7), (png_byte)(255 - index), (png_byte)(index * 90)};
}

// With `keyed`, the first pixel's colour, or the first palette entries, are in a tRNS chunk.
static const char *write_kind(png_kind kind, bool interlaced, bool keyed) {
    FILE *file = fopen("kind.png", "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, WIDTH, HEIGHT, kind.depth, kind.type, interlaced, 0, 0);
    png_set_gAMA(png, info, 0.3);
    png_color palette[256];
    for (uint32_t i = 0; i < 256; i++) {
        palette[i] = palette_entry(i);
    }
    if (kind.type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, palette, 1 << kind.depth);
    }
    png_color_16 key = {0, sample(kind, 0, 0), sample(kind, 0, 1), sample(kind, 0, 2), sample(kind, 0, 0)};
    if (keyed) {
        png_set_tRNS(png, info, (png_byte[]){0, 100}, CLEAR_ENTRIES,
                     kind.type == PNG_COLOR_TYPE_PALETTE ? NULL : &key);
    }
    png_byte bytes[HEIGHT][WIDTH * 8];
    png_bytep rows[HEIGHT];
    for (uint32_t y = 0; y < HEIGHT; y++) {
        png_bytep next = rows[y] = bytes[y];
        for (int i = 0; i < WIDTH * kind.channels; i++) {
            const uint16_t value = sample(kind, y * WIDTH + (uint32_t)(i / kind.channels), i % kind.channels);
            if (kind.depth == 16) {
                *next++ = (png_byte)(value >> 8);
            }
            *next++ = (png_byte)value;
        }
    }
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
    return "kind.png";
}

static rgba expected_pixel(png_kind kind, uint32_t pixel, bool keyed) {
    if (kind.type == PNG_COLOR_TYPE_PALETTE) {
        const uint16_t index = sample(kind, pixel, 0);
        const png_color color = palette_entry(index);
        return (rgba){color.red, color.green, color.blue,
                      (uint8_t)(keyed && index < CLEAR_ENTRIES ? index * 100 : 255)};
    }
    const int top = (1 << kind.depth) - 1;
    uint8_t level[4] = {0};
    for (int channel = 0; channel < kind.channels; channel++) {
        level[channel] = (uint8_t)((sample(kind, pixel, channel) * 255 + top / 2) / top);
        keyed = keyed && sample(kind, pixel, channel) == sample(kind, 0, channel);
    }
    const uint8_t opacity = (kind.type & PNG_COLOR_MASK_ALPHA) != 0 ? level[kind.channels - 1]
                            : keyed                                 ? 0
                                                                    : 255;
    return kind.channels >= 3 ? (rgba){level[0], level[1], level[2], opacity}
                              : (rgba){level[0], level[0], level[0], opacity};
}

START_TEST(every_type_keeps_its_stored_values) {
    const png_kind kind = KINDS[_i];
    for (int variant = 0; variant < ((kind.type & PNG_COLOR_MASK_ALPHA) != 0 ? 2 : 4); variant++) {
        const bool keyed = variant >= 2;
        g_autoptr(image) read = workbench_read(write_kind(kind, variant % 2 == 1, keyed));
        ck_assert(read->width == WIDTH && read->height == HEIGHT);
        for (uint32_t i = 0; i < WIDTH * HEIGHT; i++) {
            const rgba expected = expected_pixel(kind, i, keyed);
            ck_assert_mem_eq(&read->pixels[i], &expected, sizeof expected);
        }
    }
}
END_TEST

static GByteArray *file_bytes(const char *path) {
    return g_bytes_unref_to_array(file_read(path, 1 << 20, NAMED_BY_USER, NULL));
}

static void assert_refused(const uint8_t *bytes, size_t size, const char *cause) {
    const char *path = "bad.png";
    ck_assert(output_write(path, bytes, size, NULL));
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(image_read_png(path, NAMED_BY_USER, &error));
    ck_assert_msg(g_str_has_prefix(error->message, path) && strstr(error->message, cause), "%s",
                  error->message);
}

START_TEST(a_file_cut_or_changed_anywhere_is_refused) {
    g_autoptr(GByteArray) file = file_bytes(write_kind(KINDS[6], true, true));
    for (guint at = 0; at < file->len; at++) {
        assert_refused(file->data, at, at < 8 ? "not a PNG" : "cut short");
        file->data[at] ^= 0x10;
        assert_refused(file->data, file->len, at < 8 ? "not a PNG" : "damaged");
        file->data[at] ^= 0x10;
    }
}
END_TEST

START_TEST(a_huge_image_is_refused_by_its_header) {
    g_autoptr(GByteArray) file = file_bytes(write_kind(KINDS[0], false, false));
    png_save_uint_32(file->data + 16, 20000);
    png_save_uint_32(file->data + 20, 20000);
    png_save_uint_32(file->data + 29, (uint32_t)crc32(0, file->data + 12, 17));
    assert_refused(file->data, file->len, "20000x20000");
}
END_TEST

START_TEST(what_is_written_reads_back) {
    g_autoptr(image) written = workbench_read(write_kind(KINDS[_i == 0 ? 9 : 13], false, false));
    ck_assert(image_write_png(written, "copy.png", NULL));
    g_autoptr(image) read = workbench_read("copy.png");
    ck_assert_mem_eq(read->pixels, written->pixels, sizeof(rgba) * WIDTH * HEIGHT);
}
END_TEST

START_TEST(a_crop_is_clear_outside_its_source) {
    g_autoptr(image) source = image_from_rgb((const uint32_t[]){0x010203, 0x040506}, 2, 1);
    g_autoptr(image) part = image_crop(source, 1, -1, 2, 2);
    ck_assert_mem_eq(part->pixels, ((const rgba[]){{0}, {0}, {4, 5, 6, 255}, {0}}), 4 * sizeof(rgba));
}
END_TEST

// Plays an APNG of RGB frames by the specification, and checks each frame as its data ends.
static void assert_plays(const GByteArray *file, image *const *frames, uint32_t count) {
    g_autoptr(image) canvas = image_new(WIDTH, HEIGHT);
    uint32_t sequence = 0;
    uint32_t shown = 0;
    uint32_t announced = 0;
    uint32_t top = 0;
    for (const uint8_t *chunk = file->data + 8; chunk < file->data + file->len;
         chunk += 12 + png_get_uint_32(chunk)) {
        const uint32_t size = png_get_uint_32(chunk);
        const uint8_t *data = chunk + 8;
        ck_assert_uint_eq(png_get_uint_32(data + size), crc32(0, chunk + 4, size + 4));
        const uint32_t numbered = chunk[4] == 'f' ? 4 : 0;
        ck_assert(numbered == 0 || png_get_uint_32(data) == sequence++);
        announced = memcmp(chunk + 4, "acTL", 4) == 0 ? png_get_uint_32(data) : announced;
        top = memcmp(chunk + 4, "fcTL", 4) == 0 ? png_get_uint_32(data + 16) : top;
        if (memcmp(chunk + 6, "AT", 2) == 0) {
            uint8_t rows[HEIGHT][1 + 3 * WIDTH];
            uLongf length = sizeof rows;
            ck_assert_int_eq(uncompress(rows[0], &length, data + numbered, size - numbered), Z_OK);
            for (uint32_t i = 0; i < length / sizeof rows[0] * WIDTH; i++) {
                const uint8_t *rgb = &rows[i / WIDTH][1 + 3 * (i % WIDTH)];
                canvas->pixels[top * WIDTH + i] = (rgba){rgb[0], rgb[1], rgb[2], 255};
            }
            ck_assert_uint_lt(shown, count);
            ck_assert_mem_eq(canvas->pixels, frames[shown++]->pixels, sizeof(rgba) * WIDTH * HEIGHT);
        }
    }
    ck_assert(shown == count && announced == count);
}

START_TEST(an_animation_plays_its_frames) {
    g_autoptr(image) first = workbench_read(write_kind(KINDS[9], false, false));
    g_autoptr(image) changed = image_crop(first, 0, 0, WIDTH, HEIGHT);
    image_at(changed, 2, 3)->r ^= 1;
    image_at(changed, 12, 7)->b ^= 1;
    g_autoptr(image) other = workbench_read(write_kind(KINDS[3], false, false));
    image *const frames[] = {first, changed, changed, other};

    const char *path = "moving.png";
    g_autoptr(animation) film = animation_open(path, 60, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(frames); i++) {
        ck_assert(animation_add(film, frames[i], NULL));
    }
    g_autoptr(image) smaller = image_crop(first, 0, 0, 2, 2);
    ck_assert(!animation_add(film, smaller, NULL));
    ck_assert(!g_file_test(path, G_FILE_TEST_EXISTS));
    ck_assert(animation_commit(film, NULL));

    g_autoptr(GByteArray) file = file_bytes(path);
    assert_plays(file, frames, G_N_ELEMENTS(frames));
    g_autoptr(image) still = workbench_read(path);
    ck_assert_mem_eq(still->pixels, first->pixels, sizeof(rgba) * WIDTH * HEIGHT);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("png");
    TCase *tests = scratch_case(suite, "png");
    tcase_add_loop_test(tests, every_type_keeps_its_stored_values, 0, G_N_ELEMENTS(KINDS));
    tcase_add_test(tests, a_file_cut_or_changed_anywhere_is_refused);
    tcase_add_test(tests, a_huge_image_is_refused_by_its_header);
    tcase_add_loop_test(tests, what_is_written_reads_back, 0, 2);
    tcase_add_test(tests, a_crop_is_clear_outside_its_source);
    tcase_add_test(tests, an_animation_plays_its_frames);
    return suite;
}
