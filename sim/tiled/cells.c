#include "tiled/cells.h"

#include <string.h>
#include <zlib.h>
#include <zstd.h>

enum { BLOCK = 16, MAX_COORDINATE = 1 << 19 };

typedef enum { ENCODING_CSV, ENCODING_BASE64 } encoding;
typedef enum { COMPRESSION_NONE, COMPRESSION_GZIP, COMPRESSION_ZLIB, COMPRESSION_ZSTD } compression;

typedef struct {
    encoding text;
    compression bytes;
} data_format;

rectangle rectangle_union(rectangle a, rectangle b) {
    if (a.width == 0 || b.width == 0) {
        return a.width == 0 ? b : a;
    }
    const int32_t x = MIN(a.x, b.x);
    const int32_t y = MIN(a.y, b.y);
    return (rectangle){x, y, MAX(a.x + a.width, b.x + b.width) - x, MAX(a.y + a.height, b.y + b.height) - y};
}

static bool decode_csv(const node *data, const char *text, uint32_t *gids, size_t count, GError **error) {
    input_place place = data->place;
    size_t found = 0;
    bool separated = true;
    for (const char *next = text; *next != '\0';) {
        if (g_ascii_isspace(*next) || (*next == ',' && !separated)) {
            separated |= *next == ',';
            place.line += *next++ == '\n';
            continue;
        }
        const char *start = next;
        uint64_t gid = 0;
        while (g_ascii_isdigit(*next) && gid <= UINT32_MAX) {
            gid = gid * 10 + (uint64_t)(*next++ - '0');
        }
        if (next == start || gid > UINT32_MAX || !separated) {
            return input_error(error, place,
                               "expected tile numbers with a comma between them, but found \"%.*s\"",
                               (int)MIN(strcspn(start, "\r\n"), 20), start);
        }
        if (found < count) {
            gids[found] = (uint32_t)gid;
        }
        found++;
        separated = false;
    }
    return found == count ||
           input_error(error, data->place, "the layer data has %zu cells, but its width and height need %zu",
                       found, count);
}

// Fills exactly `size` bytes, so a stream that would unpack to more costs nothing.
static bool unpack(compression method, uint8_t *packed, size_t packed_size, void *target, size_t size) {
    if (method == COMPRESSION_NONE) {
        memcpy(target, packed, MIN(size, packed_size));
        return packed_size == size;
    }
    if (method == COMPRESSION_ZSTD) {
        return ZSTD_decompress(target, size, packed, packed_size) == size;
    }
    enum { GZIP_OR_ZLIB = MAX_WBITS + 32 };
    z_stream stream = {
        .next_in = packed, .avail_in = (uInt)packed_size, .next_out = target, .avail_out = (uInt)size};
    const bool whole = inflateInit2(&stream, GZIP_OR_ZLIB) == Z_OK &&
                       inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

static bool decode(const node *data, data_format format, uint32_t *gids, size_t count, GError **error) {
    const char *text = data->text != NULL ? data->text->str : "";
    if (format.text == ENCODING_CSV) {
        return decode_csv(data, text, gids, count, error);
    }
    gsize size;
    g_autofree uint8_t *packed = g_base64_decode(text, &size);
    if (!unpack(format.bytes, packed, size, gids, count * sizeof *gids)) {
        return input_error(
            error, data->place,
            "the layer data is damaged, or is not the %zu cells that its width and height need", count);
    }
    for (size_t i = 0; i < count; i++) {
        gids[i] = GUINT32_FROM_LE(gids[i]);
    }
    return true;
}

static rectangle read_area(const node *part, GError **error) {
    rectangle area;
    area.x = (int32_t)node_whole(part, "x", 0, -MAX_COORDINATE, MAX_COORDINATE, error);
    area.y = (int32_t)node_whole(part, "y", 0, -MAX_COORDINATE, MAX_COORDINATE, error);
    area.width = (int32_t)node_whole(part, "width", 0, 1, CELLS_MAX_SIDE, error);
    area.height = (int32_t)node_whole(part, "height", 0, 1, CELLS_MAX_SIDE, error);
    return area;
}

static bool read_chunk(const node *chunk, data_format format, cell_grid *grid, GError **error) {
    const rectangle area = read_area(chunk, error);
    g_autofree uint32_t *gids = g_new0(uint32_t, rectangle_area(area));
    if (!decode(chunk, format, gids, rectangle_area(area), error)) {
        return false;
    }
    for (int32_t y = 0; y < area.height; y++) {
        const int32_t at = (area.y + y - grid->area.y) * grid->area.width + area.x - grid->area.x;
        memcpy(&grid->gids[at], &gids[(ptrdiff_t)y * area.width], (size_t)area.width * sizeof *gids);
    }
    return true;
}

bool cells_read(const node *layer, cell_grid *grid, GError **error) {
    static const char *const encodings[] = {"csv", "base64", NULL};
    static const char *const compressions[] = {"none", "gzip", "zlib", "zstd", NULL};
    const node *data = node_child(layer, "data");
    data = data != NULL ? data : layer;  // JSON has no element between a layer and its cells
    data_format format;
    format.text = (encoding)node_choice(data, "encoding", encodings, error);
    format.bytes = (compression)node_choice(data, "compression", compressions, error);

    *grid = (cell_grid){0};
    size_t in_chunks = 0;
    for (guint i = 0; i < data->children->len; i++) {
        if (node_is(data->children->pdata[i], "chunk")) {
            const rectangle area = read_area(data->children->pdata[i], error);
            grid->area = rectangle_union(grid->area, area);
            in_chunks += rectangle_area(area);
        }
    }
    // An empty layer of an infinite map has neither chunks nor text.
    const bool has_text = data->text != NULL && data->text->str[strspn(data->text->str, " \t\r\n")] != '\0';
    if (in_chunks == 0 && has_text) {
        grid->area = read_area(layer, error);
    }
    if (*error != NULL || grid->area.width == 0) {
        return *error == NULL;
    }
    if (MAX(rectangle_area(grid->area), in_chunks) > CELLS_MAX) {
        return input_error(error, layer->place,
                           "the layer spans %dx%d cells, and the limit is %d; split the map",
                           grid->area.width, grid->area.height, CELLS_MAX);
    }

    grid->gids = g_new0(uint32_t, rectangle_area(grid->area));
    if (in_chunks == 0) {
        return decode(data, format, grid->gids, rectangle_area(grid->area), error);
    }
    for (guint i = 0; i < data->children->len; i++) {
        const node *chunk = data->children->pdata[i];
        if (node_is(chunk, "chunk") && !read_chunk(chunk, format, grid, error)) {
            return false;
        }
    }
    return true;
}

rectangle cells_used_blocks(const cell_grid *grid) {
    rectangle used = {0};
    const uint32_t *gid = grid->gids;
    for (int32_t y = grid->area.y; y < grid->area.y + grid->area.height; y++) {
        for (int32_t x = grid->area.x; x < grid->area.x + grid->area.width; x++) {
            if ((*gid++ & GID_NUMBER) != 0) {
                used = rectangle_union(used, (rectangle){x & -BLOCK, y & -BLOCK, BLOCK, BLOCK});
            }
        }
    }
    return used;
}
