// APNG over libpng's output: each frame is encoded as a PNG, and its IDAT chunks are renamed and numbered.
#include <png.h>
#include <string.h>
#include <zlib.h>

#include "image/image.h"
#include "support/output.h"

enum {
    WORD = 4,
    CHUNK_OVERHEAD = 3 * WORD,               // length, type and CRC
    HEADER_BYTES = 8 + CHUNK_OVERHEAD + 13,  // the signature and IHDR, which libpng writes first
};

struct animation {
    char *path;
    output *file;
    uint16_t frames_per_second;
    uint32_t frames;
    uint32_t sequence;  // of the next fcTL or fdAT chunk
    image *shown;
};

animation *animation_open(const char *path, uint32_t frames_per_second, GError **error) {
    output *file = output_open(path, error);
    if (file == NULL) {
        return NULL;
    }
    animation *self = g_new(animation, 1);
    *self =
        (animation){.path = g_strdup(path), .file = file, .frames_per_second = (uint16_t)frames_per_second};
    return self;
}

static void put(const animation *self, const void *data, size_t size) {
    (void)fwrite(data, 1, size, output_stream(self->file));
}

// A chunk of `count` big-endian words followed by `size` bytes.
static void put_chunk(const animation *self, const char *type, const uint32_t *words, uint32_t count,
                      const uint8_t *data, uint32_t size) {
    g_autoptr(GByteArray) chunk = g_byte_array_sized_new(CHUNK_OVERHEAD + count * WORD + size);
    uint8_t word[WORD];
    png_save_uint_32(word, count * WORD + size);
    g_byte_array_append(chunk, word, WORD);
    g_byte_array_append(chunk, (const uint8_t *)type, WORD);
    for (uint32_t i = 0; i < count; i++) {
        png_save_uint_32(word, words[i]);
        g_byte_array_append(chunk, word, WORD);
    }
    g_byte_array_append(chunk, data, size);
    png_save_uint_32(word, (uint32_t)crc32(0, chunk->data + WORD, chunk->len - WORD));
    g_byte_array_append(chunk, word, WORD);
    put(self, chunk->data, chunk->len);
}

static void put_frame_count(const animation *self) {
    const uint32_t count_and_plays[] = {self->frames, 0};
    put_chunk(self, "acTL", count_and_plays, G_N_ELEMENTS(count_and_plays), NULL, 0);
}

static void put_frame(animation *self, const image *band, uint32_t top) {
    g_autoptr(GBytes) bytes = image_encode_png(band);
    size_t size;
    const uint8_t *png = g_bytes_get_data(bytes, &size);
    if (self->frames == 0) {
        put(self, png, HEADER_BYTES);
        put_frame_count(self);
    }

    const uint32_t delay = 1U << 16 | self->frames_per_second;
    const uint32_t control[] = {self->sequence++, band->width, band->height, 0, top, delay};
    const uint8_t keep_and_replace[] = {0, 0};
    put_chunk(self, "fcTL", control, G_N_ELEMENTS(control), keep_and_replace, sizeof keep_and_replace);

    for (size_t at = HEADER_BYTES; at < size; at += CHUNK_OVERHEAD + png_get_uint_32(png + at)) {
        const uint32_t length = png_get_uint_32(png + at);
        if (memcmp(png + at + WORD, "IDAT", WORD) != 0) {
            continue;
        }
        if (self->frames == 0) {
            put(self, png + at, CHUNK_OVERHEAD + length);
        } else {
            const uint32_t sequence = self->sequence++;
            put_chunk(self, "fdAT", &sequence, 1, png + at + WORD + WORD, length);
        }
    }
    self->frames++;
}

static bool row_is_shown(const animation *self, const image *frame, uint32_t y) {
    return self->shown != NULL &&
           memcmp(image_at(self->shown, 0, y), image_at(frame, 0, y), frame->width * sizeof(rgba)) == 0;
}

bool animation_add(animation *self, const image *frame, GError **error) {
    if (self->shown != NULL && (frame->width != self->shown->width || frame->height != self->shown->height)) {
        return input_error(error, (input_place){self->path, 0},
                           "frame %u is %ux%u, but an animation keeps its first size, %ux%u", self->frames,
                           frame->width, frame->height, self->shown->width, self->shown->height);
    }
    // Only the band of rows that changed is stored, and a frame has at least one row.
    uint32_t top = 0;
    uint32_t bottom = frame->height;
    while (top + 1 < bottom && row_is_shown(self, frame, top)) {
        top++;
    }
    while (top + 1 < bottom && row_is_shown(self, frame, bottom - 1)) {
        bottom--;
    }
    put_frame(self, &(image){frame->width, bottom - top, image_at(frame, 0, top)}, top);
    image_free(self->shown);
    self->shown = image_crop(frame, 0, 0, frame->width, frame->height);
    return true;
}

bool animation_commit(animation *self, GError **error) {
    if (self->frames == 0) {
        return input_error(error, (input_place){self->path, 0}, "there is no frame to write");
    }
    put_chunk(self, "IEND", NULL, 0, NULL, 0);
    (void)fseek(output_stream(self->file), HEADER_BYTES, SEEK_SET);
    put_frame_count(self);
    return output_commit(self->file, error);
}

void animation_free(animation *self) {
    if (self != NULL) {
        output_free(self->file);
        image_free(self->shown);
        g_free(self->path);
        g_free(self);
    }
}
