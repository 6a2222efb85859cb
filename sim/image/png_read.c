#include <png.h>
#include <string.h>

#include "image/image.h"
#include "support/file.h"

enum { SIGNATURE_BYTES = 8 };

typedef struct {
    input_place place;
    const uint8_t *next;
    size_t left;
    image *picture;
    GError **error;
} png_source;

static void take_bytes(png_structp png, png_bytep data, size_t size) {
    png_source *source = png_get_io_ptr(png);
    if (size > source->left) {
        png_error(png, "it is cut short");
    }
    memcpy(data, source->next, size);
    source->next += size;
    source->left -= size;
}

static void report_damage(png_structp png, png_const_charp cause) {
    const png_source *source = png_get_error_ptr(png);
    input_error(source->error, source->place, "this PNG is damaged: %s", cause);
    png_longjmp(png, 1);
}

// libpng warns about colour profiles and text, neither of which we use.
static void ignore_warning(png_structp png G_GNUC_UNUSED, png_const_charp text G_GNUC_UNUSED) {}

static bool decode(png_structp png, png_infop info, png_source *source) {
    png_set_read_fn(png, source, take_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);  // all but the pixels' own chunks
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);     // a damaged tRNS changes the picture
    png_read_info(png, info);

    const uint32_t width = png_get_image_width(png, info);
    const uint32_t height = png_get_image_height(png, info);
    if (width > IMAGE_MAX_SIDE || height > IMAGE_MAX_SIDE || (uint64_t)width * height > IMAGE_MAX_PIXELS) {
        return input_error(source->error, source->place,
                           "the image is %ux%u, and the limits are %d pixels a side and %d in all; crop it",
                           width, height, IMAGE_MAX_SIDE, IMAGE_MAX_PIXELS);
    }

    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);

    source->picture = image_new(width, height);
    for (int pass = 0; pass < passes; pass++) {
        for (uint32_t y = 0; y < height; y++) {
            png_read_row(png, (png_bytep)image_at(source->picture, 0, y), NULL);
        }
    }
    png_read_end(png, NULL);
    return true;
}

static bool try_decode(png_structp png, png_infop info, png_source *source) {
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    return decode(png, info, source);
}

image *image_read_png(const char *path, input_place named_at, GError **error) {
    g_autoptr(GBytes) bytes = file_read(path, IMAGE_MAX_FILE_BYTES, named_at, error);
    if (bytes == NULL) {
        return NULL;
    }
    png_source source = {.place = {path, 0}, .error = error};
    source.next = g_bytes_get_data(bytes, &source.left);
    if (source.left < SIGNATURE_BYTES || png_sig_cmp(source.next, 0, SIGNATURE_BYTES) != 0) {
        input_error(error, source.place, "this is not a PNG file; save the image as PNG");
        return NULL;
    }

    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &source, report_damage, ignore_warning);
    png_infop info = png_create_info_struct(png);
    if (!try_decode(png, info, &source)) {
        g_clear_pointer(&source.picture, image_free);
    }
    png_destroy_read_struct(&png, &info, NULL);
    return source.picture;
}
