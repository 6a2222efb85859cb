// The data waits in a file with no name, which vanishes with the process. Committing copies it beside the
// target and renames it, with signals held back for that moment.
#include "support/output.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/error.h"

enum { MARK_WITHIN = 128 };

struct output {
    char *path;
    FILE *spool;
};

static bool refuse(const char *path, int failure, GError **error) {
    return input_error(error, (input_place){path, 0}, "cannot write it: %s", g_strerror(failure));
}

static bool is_among(const struct stat *target, const GPtrArray *paths) {
    for (guint i = 0; paths != NULL && i < paths->len; i++) {
        struct stat other;
        if (stat(paths->pdata[i], &other) == 0 && other.st_dev == target->st_dev &&
            other.st_ino == target->st_ino) {
            return true;
        }
    }
    return false;
}

bool output_check(const char *path, const GPtrArray *inputs, GError **error) {
    struct stat target;
    if (stat(path, &target) != 0) {
        if (errno != ENOENT) {
            return refuse(path, errno, error);
        }
        g_autofree char *folder = g_path_get_dirname(path);
        return access(folder, W_OK) == 0 || refuse(path, errno, error);
    }
    if (S_ISDIR(target.st_mode)) {
        return refuse(path, EISDIR, error);
    }
    if (is_among(&target, inputs)) {
        return input_error(error, (input_place){path, 0},
                           "this is one of the inputs; give the output another name");
    }
    return access(path, W_OK) == 0 || refuse(path, errno, error);
}

bool output_check_ours(const char *path, GError **error) {
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return true;
    }
    FILE *stream = fopen(path, "rb");
    if (stream == NULL) {
        return refuse(path, errno, error);
    }
    char head[MARK_WITHIN];
    const size_t length = fread(head, 1, sizeof head, stream);
    const bool empty = length == 0 && feof(stream);
    (void)fclose(stream);
    return empty || memmem(head, length, OUTPUT_MARK, strlen(OUTPUT_MARK)) != NULL ||
           input_error(
               error, (input_place){path, 0},
               "wf16 did not write this file, and a scene may read it; remove it, or write elsewhere");
}

output *output_open(const char *path, GError **error) {
    if (!output_check(path, NULL, error)) {
        return NULL;
    }
    FILE *spool = tmpfile();
    if (spool == NULL) {
        refuse(path, errno, error);
        return NULL;
    }
    output *self = g_new(output, 1);
    *self = (output){g_strdup(path), spool};
    return self;
}

FILE *output_stream(const output *self) {
    return self->spool;
}

// Closes `target`. This and the next return an errno value, or 0.
static int copy_to(FILE *spool, FILE *target) {
    if (target == NULL) {
        return errno;
    }
    char block[1 << 16];
    size_t length;
    do {
        length = fread(block, 1, sizeof block, spool);
    } while (length > 0 && fwrite(block, 1, length, target) == length);
    const int failure = ferror(spool) || ferror(target) ? errno : 0;
    return fclose(target) == 0 ? failure : errno;
}

static int replace(FILE *spool, const char *path) {
    g_autofree char *draft = g_strconcat(path, ".XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(draft, O_WRONLY, 0666);
    if (descriptor < 0) {
        return errno;
    }
    int failure = copy_to(spool, fdopen(descriptor, "wb"));
    if (failure == 0 && rename(draft, path) != 0) {
        failure = errno;
    }
    if (failure != 0) {
        (void)unlink(draft);
    }
    return failure;
}

static int publish(FILE *spool, const char *path) {
    struct stat target;
    if (stat(path, &target) == 0 && !S_ISREG(target.st_mode)) {
        return copy_to(spool, fopen(path, "wb"));  // a pipe or a device must stay what it is
    }
    char *linked = realpath(path, NULL);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    const int failure = replace(spool, linked != NULL ? linked : path);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    free(linked);
    return failure;
}

bool output_commit(output *self, GError **error) {
    if (fseek(self->spool, 0, SEEK_SET) != 0) {
        return refuse(self->path, errno, error);
    }
    const int failure = ferror(self->spool) ? ENOSPC : publish(self->spool, self->path);
    return failure == 0 || refuse(self->path, failure, error);
}

void output_free(output *self) {
    if (self != NULL) {
        (void)fclose(self->spool);
        g_free(self->path);
        g_free(self);
    }
}

bool output_write(const char *path, const void *data, size_t size, GError **error) {
    g_autoptr(output) file = output_open(path, error);
    if (file == NULL) {
        return false;
    }
    if (size > 0) {
        (void)fwrite(data, 1, size, file->spool);
    }
    return output_commit(file, error);
}
