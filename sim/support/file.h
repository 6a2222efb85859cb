// Input files and their names.
#ifndef WF16_SUPPORT_FILE_H
#define WF16_SUPPORT_FILE_H

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>

#include "support/error.h"

// For a file that the command line named.
#define NAMED_BY_USER ((input_place){NULL, 0})

// Reads a regular file of at most `limit` bytes. A 0 byte follows the data. If the file cannot be read,
// the message points at `named_at`: the place that gave its name, or NAMED_BY_USER.
GBytes *file_read(const char *path, size_t limit, input_place named_at, GError **error);

// The path that `name` means when it is written in `file`. Backslashes separate folders too.
char *path_beside(const char *file, const char *name);

// Whether `path` ends in `extension`, such as ".png", in any letter case.
bool path_has_extension(const char *path, const char *extension);

#endif
