#include "html/markup.h"

#include <stdarg.h>

#include "report/text.h"

const char *const memory_names[MEMORIES] = {"SRAM", "DDR3"};

uint32_t user_color(int user) {
    static const uint32_t colors[USERS] = {0x2F7ED8, 0xF28F2B, 0x18A999, 0xB65FCF, 0xE2C12B,
                                           0xEE6C9B, 0x7CB342, 0x5BC5F2, 0x9C6B4E, 0x8B93A3};
    return colors[user];
}

void put(const page *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(self->html, text);
}

void put_image(const page *self, const image *picture, const char *class, const char *description) {
    g_autoptr(GBytes) png = image_encode_png(picture);
    g_autofree char *encoded = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    put(self, "<img class='%s' alt='%s' src='data:image/png;base64,%s'>", class, description, encoded);
}

void put_key(const page *self, uint32_t color, const char *label) {
    put(self, "<span class='key'><i style='background:#%06x'></i><bdi>%s</bdi></span>", color, label);
}

short_text count_text(uint64_t count) {
    g_autoptr(GString) digits = g_string_new(NULL);
    append_number(digits, (int64_t)count);
    short_text result;
    g_strlcpy(result.text, digits->str, sizeof result.text);
    return result;
}

short_text share_text(uint64_t part, uint64_t whole) {
    short_text result = {"–"};
    if (whole != 0) {
        g_snprintf(result.text, sizeof result.text, "%u%%", (unsigned)((200 * part + whole) / (2 * whole)));
    }
    return result;
}

void put_count_cell(const page *self, uint64_t count) {
    put(self, "<td>%s</td>", count_text(count).text);
}

void put_share_cell(const page *self, uint64_t part, uint64_t whole) {
    put(self, "<td>%s</td>", share_text(part, whole).text);
}

uint32_t axis_step(uint32_t length) {
    uint32_t decade = 1;
    while (50 * decade < length) {
        decade *= 10;
    }
    return decade * (length <= 10 * decade ? 1 : length <= 20 * decade ? 2 : 5);
}
