#include <png.h>
#include <zlib.h>

#include "image/image.h"
#include "support/output.h"

static void append_bytes(png_structp png, png_bytep data, size_t size) {
    g_byte_array_append(png_get_io_ptr(png), data, (guint)size);
}

static void flush_nothing(png_structp png G_GNUC_UNUSED) {}

static bool is_opaque(const image *self) {
    uint8_t opacity = 255;
    for (size_t i = 0; i < (size_t)self->width * self->height; i++) {
        opacity &= self->pixels[i].a;
    }
    return opacity == 255;
}

// Writing to memory fails only when that runs out, and libpng then aborts, as GLib does.
static GBytes *encode(const image *self, bool marked) {
    GByteArray *bytes = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, bytes, append_bytes, flush_nothing);

    // Pixel art repeats exactly, so filters cost time and save nothing.
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(png, Z_BEST_SPEED);
    png_set_compression_buffer_size(png, 1 << 16);

    const bool opaque = is_opaque(self);
    png_set_IHDR(png, info, self->width, self->height, 8, opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (marked) {
        const png_text software = {
            .compression = PNG_TEXT_COMPRESSION_NONE, .key = "Software", .text = OUTPUT_MARK};
        png_set_text(png, info, &software, 1);
    }
    png_write_info(png, info);
    if (opaque) {
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    }
    for (uint32_t y = 0; y < self->height; y++) {
        png_write_row(png, (png_const_bytep)image_at(self, 0, y));
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return g_byte_array_free_to_bytes(bytes);
}

GBytes *image_encode_png(const image *self) {
    return encode(self, false);
}

static bool write_file(const image *self, bool marked, const char *path, GError **error) {
    g_autoptr(GBytes) bytes = encode(self, marked);
    return output_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

bool image_write_png(const image *self, const char *path, GError **error) {
    return write_file(self, false, path, error);
}

bool image_write_marked_png(const image *self, const char *path, GError **error) {
    return write_file(self, true, path, error);
}
