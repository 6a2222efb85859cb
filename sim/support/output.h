// Output files that appear whole or not at all, whether the disk fills or the process is interrupted.
#ifndef WF16_SUPPORT_OUTPUT_H
#define WF16_SUPPORT_OUTPUT_H

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

typedef struct output output;

// Fails at once if `path` cannot be written. Nothing there changes before output_commit().
output *output_open(const char *path, GError **error);

// A seekable stream. Writes to it need no checks, since output_commit() reports any that failed.
FILE *output_stream(const output *self);

bool output_commit(output *self, GError **error);
void output_free(output *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(output, output_free)

// Opens, writes and commits.
bool output_write(const char *path, const void *data, size_t size, GError **error);

// Fails if `path` cannot be written or is, by any name, one of the paths in `inputs`, which may be NULL.
bool output_check(const char *path, const GPtrArray *inputs, GError **error);

// In the first bytes of the results, and of each file that is named after a scene.
#define OUTPUT_MARK "wf16 co-simulator"

// For when not every input is known. Fails if `path` is a file with something in it, but no mark.
bool output_check_ours(const char *path, GError **error);

#endif
