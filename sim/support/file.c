#include "support/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static GBytes *refuse(const char *path, input_place named_at, const char *cause, GError **error) {
    if (named_at.file == NULL) {
        input_error(error, (input_place){path, 0}, "cannot read it: %s", cause);
    } else {
        input_error(error, named_at, "cannot read %s: %s", path, cause);
    }
    return NULL;
}

GBytes *file_read(const char *path, size_t limit, input_place named_at, GError **error) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return refuse(path, named_at, g_strerror(errno), error);
    }
    if (!S_ISREG(status.st_mode)) {
        return refuse(path, named_at, S_ISDIR(status.st_mode) ? "it is a folder" : "it is not a regular file",
                      error);
    }
    const size_t size = (size_t)status.st_size;
    if (size > limit) {
        g_autofree char *cause = g_strdup_printf("it has %zu bytes, and the limit is %zu", size, limit);
        return refuse(path, named_at, cause, error);
    }

    FILE *stream = fopen(path, "rb");
    if (stream == NULL) {
        return refuse(path, named_at, g_strerror(errno), error);
    }
    g_autofree char *data = g_malloc(size + 1);
    const size_t length = fread(data, 1, size, stream);
    const int failure = ferror(stream) ? errno : 0;
    (void)fclose(stream);
    if (failure != 0) {
        return refuse(path, named_at, g_strerror(failure), error);
    }
    data[length] = '\0';
    return g_bytes_new_take(g_steal_pointer(&data), length);
}

char *path_beside(const char *file, const char *name) {
    g_autofree char *path = g_strdelimit(g_strdup(name), "\\", '/');
    g_autofree char *folder = g_path_get_dirname(file);
    if (g_path_is_absolute(path) || strcmp(folder, ".") == 0) {
        return g_steal_pointer(&path);
    }
    return g_build_filename(folder, path, NULL);
}

bool path_has_extension(const char *path, const char *extension) {
    const size_t length = strlen(path);
    const size_t tail = strlen(extension);
    return length >= tail && g_ascii_strcasecmp(path + length - tail, extension) == 0;
}
