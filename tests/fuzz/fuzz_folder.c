// Vector folders. The first character chooses a file of a good folder, and the rest replaces it. The manifest
// gets the new checksum, so that the readers behind that check are reached.
#include <stdlib.h>
#include <string.h>

#include "support/file.h"
#include "vectors/compare.h"
#include "vectors/load.h"
#include "vectors/read.h"
#include "vectors/write.h"

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static char folder_name[] = "vector-XXXXXX";
static const char *const names[] = {MANIFEST_NAME,        "memory-sram.mem",  "memory-ddr3.mem",
                                    "registers-0000.mem", "results-0000.mem", "requests-0000.mem",
                                    "registers-0000.pgz"};
static GBytes *originals[G_N_ELEMENTS(names)];

static void put(size_t file, GBytes *contents) {
    g_autofree char *path = g_build_filename(folder_name, names[file], NULL);
    remove(path);
    if (!g_file_set_contents_full(path, g_bytes_get_data(contents, NULL), (gssize)g_bytes_get_size(contents),
                                  G_FILE_SET_CONTENTS_NONE, 0666, NULL)) {
        abort();
    }
}

int LLVMFuzzerInitialize(int *count G_GNUC_UNUSED, char ***arguments G_GNUC_UNUSED) {
    static const char text[] =
        "layers: [{type: tiles, image: {noise: 1, size: [16, 8]}, memory: ddr3, map_memory: sram}]\n";
    g_mkdtemp(folder_name);
    g_autoptr(stimulus) scene =
        g_file_set_contents("scene.yaml", text, -1, NULL) ? scene_load("scene.yaml", NULL, NULL) : NULL;
    if (scene == NULL || !vector_write(scene, folder_name, NULL)) {
        abort();
    }
    for (size_t file = 0; file < G_N_ELEMENTS(names); file++) {
        g_autofree char *path = g_build_filename(folder_name, names[file], NULL);
        originals[file] = file_read(path, FOLDER_MAX_FILE_BYTES, NAMED_BY_USER, NULL);
    }
    return 0;
}

static void put_checksum(size_t file, GBytes *contents) {
    g_autoptr(json_t) manifest = json_loads(g_bytes_get_data(originals[0], NULL), 0, NULL);
    json_object_set_new(json_object_get(manifest, "sha256"), names[file], checksum_of(contents));
    char *text = json_dumps(manifest, 0);
    g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(text, strlen(text), free, text);
    put(0, bytes);
}

static bool read_everything(bool replays, GError **error) {
    g_autoptr(stimulus) replay = vector_load(folder_name, &(scene_options){0}, error);
    g_autoptr(vector_folder) folder = replay != NULL ? folder_open(folder_name, error) : NULL;
    g_autoptr(GBytes) load = folder != NULL ? vector_read_load(folder, "registers-0000.pgz", error) : NULL;
    g_autoptr(GArray) requests = load != NULL ? vector_read_requests(folder, 0, error) : NULL;
    stored_results results;
    if (requests == NULL || !vector_read_results(folder, 0, &results, error)) {
        return false;
    }
    g_bytes_unref(load_as_intel_hex(load));
    fault found;
    return !replays || vector_compare_model(replay, &found, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    const size_t file = data[0] % 8U % G_N_ELEMENTS(names);
    g_autoptr(GBytes) contents = g_bytes_new_static(data + 1, size - 1);
    put_checksum(file, contents);
    put(file, contents);
    g_autoptr(GError) error = NULL;
    if (read_everything(size % 8 == 0, &error) != (error == NULL)) {  // a replay takes a frame's time
        abort();
    }
    put(file, originals[file]);
    return 0;
}
