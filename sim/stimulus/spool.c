#include "stimulus/spool.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

enum { BLOCK_ACCESSES = 1024, BLOCKS = 2 };

struct access_spool {
    FILE *file;
    guint held[BLOCKS];  // each block's number plus 1, or 0
    bus_access blocks[BLOCKS][BLOCK_ACCESSES];
};

access_spool *spool_new(void) {
    FILE *file = tmpfile();
    if (file == NULL) {
        return NULL;
    }
    access_spool *self = g_new0(access_spool, 1);
    self->file = file;
    return self;
}

void spool_free(access_spool *self) {
    (void)fclose(self->file);
    g_free(self);
}

bool spool_append(access_spool *self, const GArray *accesses) {
    return fwrite(accesses->data, sizeof(bus_access), accesses->len, self->file) == accesses->len &&
           fflush(self->file) == 0;
}

const bus_access *spool_at(access_spool *self, guint index) {
    const guint number = index / BLOCK_ACCESSES;
    bus_access *block = self->blocks[number % BLOCKS];
    if (self->held[number % BLOCKS] != number + 1) {
        const size_t size = sizeof self->blocks[0];
        if (pread(fileno(self->file), block, size, (off_t)(number * size)) <= 0) {
            g_error("the temporary file of CPU accesses cannot be read: %s", g_strerror(errno));
        }
        self->held[number % BLOCKS] = number + 1;
    }
    return &block[index % BLOCK_ACCESSES];
}
