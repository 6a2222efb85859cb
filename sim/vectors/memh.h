// The text that Verilog's $readmemh reads. In memory a word is little-endian bytes.
#ifndef WF16_VECTORS_MEMH_H
#define WF16_VECTORS_MEMH_H

#include "support/error.h"

// Appends `count` words of `width` bytes, `in_line` to a line.
void memh_append(GString *text, const void *words, size_t count, size_t width, size_t in_line);

// Appends the line that says which word comes next.
void memh_append_address(GString *text, uint32_t word);

// Appends two hexadecimal digits for each byte, in the order given.
void append_hex_bytes(GString *text, const uint8_t *bytes, size_t count);

typedef struct {
    void *words;
    size_t width;     // in bytes
    size_t capacity;  // in words
    size_t end;       // one past the last word that was stored
} memh_target;

// Reads what the functions above write, and // comments. Every word has all its digits.
bool memh_parse(GBytes *text, const char *path, memh_target *into, GError **error);

#endif
