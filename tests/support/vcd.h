// An FST file, read back through GTKWave's fst2vcd.
#ifndef WF16_TESTS_VCD_H
#define WF16_TESTS_VCD_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct vcd vcd;

vcd *vcd_read(const char *fst_path);
void vcd_free(vcd *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(vcd, vcd_free)

// Names are those of a save file, such as "TOP.line_i[15:0]".
bool vcd_has(const vcd *self, const char *name);

// The first time at which a signal has this value, or 0 if it never does.
uint64_t vcd_first_time(const vcd *self, const char *name, uint64_t value);

// Named marker number `index` of a save file, or -1.
int64_t save_file_marker(const char *path, int index);

#endif
