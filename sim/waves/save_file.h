// The GTKWave save file that lays out a waveform, and the files that name and colour its values.
#ifndef WF16_WAVES_SAVE_FILE_H
#define WF16_WAVES_SAVE_FILE_H

#include "waves/annotate.h"

typedef enum {
    WAVE_SAVE,
    WAVE_TRACE,
    WAVE_REQUESTERS,
    WAVE_STATES,
    WAVE_TYPES,
    WAVE_ALPHA,
    WAVE_FILES
} wave_file;

// Such as ".gtkw".
const char *wave_file_ending(wave_file file);

// Writes all the files but the trace. The view opens on `fault_ps` if that is not 0, and otherwise on the
// row's requests.
bool save_file_write(char *const paths[WAVE_FILES], const stimulus *board, const landmarks *marks,
                     uint64_t fault_ps, GError **error);

#endif
