#include "vectors/memh.h"

#include <string.h>

static char *put_byte(char *at, uint8_t byte) {
    static const char digits[] = "0123456789ABCDEF";
    at[0] = digits[byte >> 4];
    at[1] = digits[byte & 15];
    return at + 2;
}

static char *extend(GString *text, size_t size) {
    g_string_set_size(text, text->len + size);
    return text->str + text->len - size;
}

void append_hex_bytes(GString *text, const uint8_t *bytes, size_t count) {
    char *at = extend(text, 2 * count);
    for (size_t i = 0; i < count; i++) {
        at = put_byte(at, bytes[i]);
    }
}

void memh_append(GString *text, const void *words, size_t count, size_t width, size_t in_line) {
    char *at = extend(text, count * (2 * width + 1));
    const uint8_t *word = words;
    for (size_t left = in_line; count > 0; count--, word += width) {
        for (size_t byte = width; byte > 0; byte--) {
            at = put_byte(at, word[byte - 1]);
        }
        left = left == 1 ? in_line : left - 1;
        *at++ = left == in_line || count == 1 ? '\n' : ' ';
    }
}

void memh_append_address(GString *text, uint32_t word) {
    g_string_append_printf(text, "@%X\n", word);
}

static const char *skip_digits(const char *at, const char *end) {
    while (at < end && g_ascii_isxdigit(*at)) {
        at++;
    }
    return at;
}

static uint8_t digit_value(char digit) {
    return (uint8_t)((digit & 15) + (digit >> 6) * 9);
}

static void store(memh_target *into, size_t word, const char *digits_end) {
    uint8_t *bytes = (uint8_t *)into->words + word * into->width;
    for (size_t byte = 0; byte < into->width; byte++, digits_end -= 2) {
        bytes[byte] = (uint8_t)(digit_value(digits_end[-2]) << 4 | digit_value(digits_end[-1]));
    }
    into->end = MAX(into->end, word + 1);
}

bool memh_parse(GBytes *text, const char *path, memh_target *into, GError **error) {
    enum { ADDRESS_DIGITS = 7 };
    gsize size = 0;
    const char *at = g_bytes_get_data(text, &size);
    const char *end = size != 0 ? at + size : at;
    input_place place = {path, 1};
    for (size_t word = 0; at != end;) {
        const char *after = skip_digits(at + (*at == '@'), end);
        const size_t length = (size_t)(after - at);
        if (*at == ' ' || *at == '\n') {
            place.line += *at == '\n';
            after++;
        } else if (end - at >= 2 && at[0] == '/' && at[1] == '/') {
            after = memchr(at, '\n', (size_t)(end - at));
        } else if (*at == '@' && length > 1 && length <= ADDRESS_DIGITS + 1) {
            for (word = 0; ++at < after;) {
                word = word << 4 | digit_value(*at);
            }
        } else if (*at == '@' || length != 2 * into->width) {
            return input_error(error, place, "expected an address or a word of %zu hexadecimal digits",
                               2 * into->width);
        } else if (word >= into->capacity) {
            return input_error(error, place, "word $%zX is out of range: there are $%zX", word,
                               into->capacity);
        } else {
            store(into, word++, after);
        }
        at = after != NULL ? after : end;
    }
    return true;
}
