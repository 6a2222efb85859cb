#include "vectors/folder.h"

#include <string.h>

#include "support/file.h"

#define FORMAT_NAME "wf16-vectors"

enum { MAX_MANIFEST_BYTES = 1 << 23, MAX_LATENCY_NS = 10000 };

static const char *const board_names[] = {[BOARD_K2] = "k2", [BOARD_JR2] = "jr2", NULL};
static const char *const cpu_names[] = {"0", "6.29", "12.59", NULL};
static const char *const map_names[] = {"bank-row-column", "row-bank-column", NULL};

// ---- Names

short_text frame_file_name(frame_file kind, uint32_t frame) {
    static const char *const parts[FRAME_FILES][2] = {
        {"registers", "mem"}, {"registers", "hex"}, {"registers", "pgz"},
        {"results", "mem"},   {"requests", "mem"},  {"frame", "png"},
    };
    short_text name;
    g_snprintf(name.text, sizeof name.text, "%s-%04u.%s", parts[kind][0], frame, parts[kind][1]);
    return name;
}

short_text ddr3_page_name(uint32_t page, const char *extension) {
    short_text name;
    g_snprintf(name.text, sizeof name.text, DDR3_STEM "-%02u%s", page, extension);
    return name;
}

bool folder_allows_name(const char *name) {
    const size_t stem = strspn(name, G_CSET_a_2_z G_CSET_DIGITS "-");
    return stem != 0 &&
           g_strv_contains((const char *const[]){".mem", ".hex", ".pgz", ".png", NULL}, name + stem);
}

static char *path_in(const char *folder, const char *name) {
    return g_build_filename(folder, name, NULL);
}

bool is_vector_folder(const char *path) {
    for (frame_file kind = 0; kind < FILE_PICTURE; kind++) {
        g_autofree char *file = path_in(path, frame_file_name(kind, 0).text);
        if (g_file_test(file, G_FILE_TEST_EXISTS)) {
            return true;
        }
    }
    g_autoptr(json_t) manifest = manifest_read(path, NULL);
    return manifest != NULL;
}

// ---- The manifest

json_t *checksum_of(GBytes *contents) {
    g_autofree char *digits = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents);
    return json_string(digits);
}

GBytes *manifest_encode(const stimulus *scene, json_t *files) {
    json_t *layers = json_array();
    for (size_t slot = 0; slot < STIMULUS_MAX_SLOTS; slot++) {
        const char *name = scene->slot_names[slot];
        json_array_append_new(layers, name != NULL ? text_json(name) : json_null());
    }
    g_autoptr(json_t) manifest = json_pack(
        "{ss si so ss si so s{ss si si si ss sI sb} sO}", "format", FORMAT_NAME, "version", FOLDER_VERSION,
        "name", text_json(scene->name), "board", board_names[scene->board], "frames", scene->frames, "layers",
        layers, "replay", "cpu_mhz", cpu_names[scene->cpu], "sram_ns", scene->sram_ns, "ddr3_min_ns",
        scene->ddr3_min_ns, "ddr3_max_ns", scene->ddr3_max_ns, "ddr3_map", map_names[scene->ddr3_map], "seed",
        (json_int_t)scene->seed, "allow_overrun", scene->allow_overrun, "sha256", files);
    char *text = json_dumps(manifest, JSON_INDENT(2));
    GString *lines = g_string_append_c(g_string_new(text), '\n');
    free(text);
    return g_string_free_to_bytes(lines);
}

static GBytes *read_plain_file(const char *path, size_t limit, GError **error) {
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
        input_error(error, (input_place){path, 0},
                    "this is a link, and a vector folder holds only its own files");
        return NULL;
    }
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        input_error(error, (input_place){path, 0},
                    "this file is missing, so the vector folder is incomplete");
        return NULL;
    }
    return file_read(path, limit, NAMED_BY_USER, error);
}

json_t *manifest_read(const char *folder, GError **error) {
    g_autofree char *path = path_in(folder, MANIFEST_NAME);
    g_autoptr(GBytes) text = read_plain_file(path, MAX_MANIFEST_BYTES, error);
    if (text == NULL) {
        return NULL;
    }
    json_error_t problem;
    g_autoptr(json_t) manifest =
        json_loadb(g_bytes_get_data(text, NULL), g_bytes_get_size(text), JSON_REJECT_DUPLICATES, &problem);
    if (manifest == NULL) {
        input_error(error, (input_place){path, (uint32_t)MAX(problem.line, 0)}, "the manifest is damaged: %s",
                    problem.text);
    } else if (!g_str_equal(member_text(manifest, "format"), FORMAT_NAME)) {
        input_error(error, (input_place){path, 0}, "its \"format\" is not \"" FORMAT_NAME "\"");
    } else {
        return g_steal_pointer(&manifest);
    }
    return NULL;
}

// The first error stays, and later calls do nothing.
typedef struct {
    const vector_folder *folder;
    const json_t *object;
    GError **error;
    bool good;
} manifest_reader;

G_GNUC_PRINTF(2, 3) static void reject(manifest_reader *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *path = folder_file(self->folder, MANIFEST_NAME);
    self->good = self->good && input_error(self->error, (input_place){path, 0}, "%s", cause);
}

static uint32_t take_number(manifest_reader *self, const char *key, uint32_t least, uint32_t most) {
    const json_t *value = json_object_get(self->object, key);
    if (!json_is_integer(value) || json_integer_value(value) < least || json_integer_value(value) > most) {
        reject(self, "\"%s\" must be a whole number from %u to %u", key, least, most);
        return least;
    }
    return (uint32_t)json_integer_value(value);
}

static uint32_t take_choice(manifest_reader *self, const char *key, const char *const *names) {
    for (uint32_t i = 0; names[i] != NULL; i++) {
        if (g_str_equal(names[i], member_text(self->object, key))) {
            return i;
        }
    }
    g_autofree char *choices = g_strjoinv(", ", (char **)names);
    reject(self, "\"%s\" must be one of %s", key, choices);
    return 0;
}

static json_t *files_of(const vector_folder *self) {
    return json_object_get(self->manifest, "sha256");
}

static void check_listing(manifest_reader *self) {
    const char *name = NULL;
    json_t *checksum = NULL;
    json_object_foreach(files_of(self->folder), name, checksum) {
        if (!folder_allows_name(name)) {
            g_autofree char *shown = g_strescape(name, NULL);
            reject(self, "\"%.80s\" is not the name of a file in a vector folder", shown);
            return;
        }
    }
    for (uint32_t frame = 0; frame <= self->folder->frames && self->good; frame++) {
        for (frame_file kind = 0; kind < FRAME_FILES; kind++) {
            const short_text file = frame_file_name(kind, frame);
            if (folder_has(self->folder, file.text) != (frame < self->folder->frames)) {
                reject(self, "\"frames\" is %u, but it %s %s", self->folder->frames,
                       frame < self->folder->frames ? "does not list" : "lists", file.text);
            }
        }
    }
}

vector_folder *folder_open(const char *path, GError **error) {
    g_autoptr(vector_folder) self = g_new0(vector_folder, 1);
    self->path = g_strdup(path);
    self->manifest = manifest_read(path, error);
    if (self->manifest == NULL) {
        return NULL;
    }
    manifest_reader reader = {self, self->manifest, error, true};
    const uint32_t version = take_number(&reader, "version", 1, INT32_MAX);
    if (version != FOLDER_VERSION) {
        reject(&reader, "the folder is of format version %u, and this wf16 reads version %d", version,
               FOLDER_VERSION);
    }
    self->board = (board_kind)take_choice(&reader, "board", board_names);
    self->frames = take_number(&reader, "frames", 1, VECTOR_MAX_FRAMES);
    check_listing(&reader);
    return reader.good ? g_steal_pointer(&self) : NULL;
}

void folder_free(vector_folder *self) {
    if (self != NULL) {
        json_decref(self->manifest);
        g_free(self->path);
        g_free(self);
    }
}

const char *folder_layer(const vector_folder *self, size_t slot) {
    return json_string_value(json_array_get(json_object_get(self->manifest, "layers"), slot));
}

bool folder_describe(const vector_folder *self, stimulus *scene, GError **error) {
    manifest_reader reader = {self, json_object_get(self->manifest, "replay"), error, true};
    scene->cpu = (cpu_load)take_choice(&reader, "cpu_mhz", cpu_names);
    scene->sram_ns = take_number(&reader, "sram_ns", 10, 20);
    scene->ddr3_min_ns = take_number(&reader, "ddr3_min_ns", 0, MAX_LATENCY_NS);
    scene->ddr3_max_ns = take_number(&reader, "ddr3_max_ns", scene->ddr3_min_ns, MAX_LATENCY_NS);
    scene->ddr3_map = (ddr3_mapping)take_choice(&reader, "ddr3_map", map_names);
    scene->seed = take_number(&reader, "seed", 0, UINT32_MAX);
    scene->allow_overrun = json_is_true(json_object_get(reader.object, "allow_overrun"));
    for (size_t slot = 0; slot < STIMULUS_MAX_SLOTS; slot++) {
        scene->slot_names[slot] = g_strdup(folder_layer(self, slot));
    }
    folder_list_files(self, scene->inputs);
    return reader.good;
}

// ---- The files

bool folder_has(const vector_folder *self, const char *name) {
    return json_object_get(files_of(self), name) != NULL;
}

char *folder_file(const vector_folder *self, const char *name) {
    return path_in(self->path, name);
}

void folder_list_files(const vector_folder *self, GPtrArray *paths) {
    g_ptr_array_add(paths, folder_file(self, MANIFEST_NAME));
    const char *name = NULL;
    json_t *checksum = NULL;
    json_object_foreach(files_of(self), name, checksum) {
        g_ptr_array_add(paths, folder_file(self, name));
    }
}

GBytes *folder_read(const vector_folder *self, const char *name, GError **error) {
    g_autofree char *path = folder_file(self, name);
    g_autoptr(GBytes) contents = read_plain_file(path, FOLDER_MAX_FILE_BYTES, error);
    if (contents == NULL) {
        return NULL;
    }
    g_autoptr(json_t) checksum = checksum_of(contents);
    if (json_equal(checksum, json_object_get(files_of(self), name))) {
        return g_steal_pointer(&contents);
    }
    const bool converted = (g_str_has_suffix(name, ".mem") || g_str_has_suffix(name, ".hex")) &&
                           strstr(g_bytes_get_data(contents, NULL), "\r\n") != NULL;
    input_error(error, (input_place){path, 0}, "this file is damaged: its checksum is not the manifest's%s",
                converted ? ". Something has changed its line endings to CRLF" : "");
    return NULL;
}

bool folder_verify(const vector_folder *self, GError **error) {
    const char *name = NULL;
    json_t *checksum = NULL;
    json_object_foreach(files_of(self), name, checksum) {
        g_autoptr(GBytes) contents = folder_read(self, name, error);
        if (contents == NULL) {
            return false;
        }
    }
    return true;
}
