// A vector folder on disk: its names, its manifest and the checked reading of its files.
#ifndef WF16_VECTORS_FOLDER_H
#define WF16_VECTORS_FOLDER_H

#include "report/record.h"
#include "support/error.h"
#include "vectors/vector.h"

#define MANIFEST_NAME "manifest.json"
#define SRAM_STEM "memory-sram"
#define DDR3_STEM "memory-ddr3"

enum { FOLDER_VERSION = 1, FOLDER_MAX_FILE_BYTES = 1 << 29 };

// results-NNNN.mem is a frame_result, the width and the number of lines, and from RESULT_LINES_AT the CRC of
// each.
enum { RESULT_WORDS = sizeof(frame_result) / sizeof(uint32_t), RESULT_LINES_AT = 32 };

typedef enum {
    FILE_REGISTERS,
    FILE_HEX,
    FILE_PGZ,
    FILE_RESULTS,
    FILE_REQUESTS,
    FILE_PICTURE,
    FRAME_FILES
} frame_file;

short_text frame_file_name(frame_file kind, uint32_t frame);
short_text ddr3_page_name(uint32_t page, const char *extension);

// Whether the format has a file of this name. No such name leads out of the folder.
bool folder_allows_name(const char *name);

// Whether a path is a vector folder, or what is left of one.
bool is_vector_folder(const char *path);

// `files` maps each name to its checksum.
GBytes *manifest_encode(const stimulus *scene, json_t *files);
json_t *checksum_of(GBytes *contents);

// The manifest of a folder that wf16 wrote, of any version, with nothing else checked.
json_t *manifest_read(const char *folder, GError **error);

typedef struct {
    char *path;
    json_t *manifest;
    board_kind board;
    uint32_t frames;
} vector_folder;

// Checks the manifest. Each file is checked as it is read, and all of them by folder_verify().
vector_folder *folder_open(const char *path, GError **error);
void folder_free(vector_folder *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(vector_folder, folder_free)

bool folder_verify(const vector_folder *self, GError **error);
bool folder_has(const vector_folder *self, const char *name);
char *folder_file(const vector_folder *self, const char *name);
void folder_list_files(const vector_folder *self, GPtrArray *paths);
GBytes *folder_read(const vector_folder *self, const char *name, GError **error);

// The layer's name, or NULL.
const char *folder_layer(const vector_folder *self, size_t slot);

// Gives a stimulus the board's conditions, the layers' names and the list of inputs.
bool folder_describe(const vector_folder *self, stimulus *scene, GError **error);

#endif
