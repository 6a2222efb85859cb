// Errors in what the user gave us. Each ends the command with exit status 2.
#ifndef WF16_SUPPORT_ERROR_H
#define WF16_SUPPORT_ERROR_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

// A place in an input file. The line counts from 1, and is 0 where there are no lines.
typedef struct {
    const char *file;
    uint32_t line;
} input_place;

// Sets `error` to "FILE:LINE: cause" and returns false.
bool input_error(GError **error, input_place place, const char *format, ...) G_GNUC_PRINTF(3, 4);

#endif
