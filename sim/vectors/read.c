#include "vectors/read.h"

#include "vectors/expect.h"
#include "vectors/load.h"
#include "vectors/memh.h"
#include "wf16_regs.h"

static bool is_malformed(const vector_folder *folder, const char *name, const char *cause, GError **error) {
    g_autofree char *path = folder_file(folder, name);
    return input_error(error, (input_place){path, 0}, "%s", cause);
}

static bool read_words(const vector_folder *folder, const char *name, memh_target *into, GError **error) {
    g_autofree char *path = folder_file(folder, name);
    g_autoptr(GBytes) text = folder_read(folder, name, error);
    return text != NULL && memh_parse(text, path, into, error);
}

static bool read_memory(const vector_folder *folder, const char *name, memh_target into, GError **error) {
    return !folder_has(folder, name) || read_words(folder, name, &into, error);
}

static bool read_frames(const vector_folder *folder, stimulus *replay, GError **error) {
    register_image images[2];
    for (uint32_t frame = 0; frame < replay->frames; frame++) {
        register_image *registers = &images[frame % 2];
        *registers = (register_image){0};
        if (!read_words(folder, frame_file_name(FILE_REGISTERS, frame).text,
                        &(memh_target){registers->words, sizeof(uint16_t), VECTOR_WORDS, 0}, error)) {
            return false;
        }
        vector_add_frame(replay, frame, frame != 0 ? &images[(frame - 1) % 2] : NULL, registers);
    }
    return true;
}

static bool check_options(const vector_folder *folder, const scene_options *options, GError **error) {
    const input_place place = {folder->path, 0};
    if (options->scroll_x != 0 || options->scroll_y != 0 || options->memory != MEMORY_AUTO) {
        return input_error(error, place,
                           "a vector folder is packed already; give --scroll and --memory to wf16 vectors");
    }
    return !options->has_board || options->board == BOARD_K2 || folder->board == BOARD_JR2 ||
           input_error(error, place, "this vector is for k2; write it again with --board jr2");
}

stimulus *vector_load(const char *path, const scene_options *options, GError **error) {
    g_autoptr(vector_folder) folder = folder_open(path, error);
    if (folder == NULL || !check_options(folder, options, error) || !folder_verify(folder, error)) {
        return NULL;
    }
    g_autoptr(stimulus) replay = stimulus_new(member_text(folder->manifest, "name"),
                                              options->has_board ? options->board : folder->board);
    replay->path = g_strdup(path);
    replay->frames = options->frames != 0 ? MIN(options->frames, folder->frames) : folder->frames;
    if (options->frames > folder->frames) {
        g_ptr_array_add(replay->notes, g_strdup_printf("the folder ends with frame %u", folder->frames - 1));
    }
    const size_t bursts = folder->board == BOARD_K2 ? WF16_DDR3_SIZE / BLOCK_BYTES : 0;
    const bool good =
        folder_describe(folder, replay, error) &&
        read_memory(folder, SRAM_STEM ".mem", (memh_target){replay->sram, 2, WF16_SRAM_SIZE / 2, 0}, error) &&
        read_memory(folder, DDR3_STEM ".mem", (memh_target){replay->ddr3, BLOCK_BYTES, bursts, 0}, error) &&
        read_frames(folder, replay, error);
    return good ? g_steal_pointer(&replay) : NULL;
}

bool vector_read_results(const vector_folder *folder, uint32_t frame, stored_results *results,
                         GError **error) {
    const short_text name = frame_file_name(FILE_RESULTS, frame);
    *results = (stored_results){0};
    memh_target into = {results, sizeof(uint32_t), sizeof *results / sizeof(uint32_t), 0};
    return read_words(folder, name.text, &into, error) &&
           ((results->result.arm - 1 < UINT16_MAX && into.end == (size_t)RESULT_LINES_AT + results->lines) ||
            is_malformed(folder, name.text, "this is not a whole set of results", error));
}

GArray *vector_read_requests(const vector_folder *folder, uint32_t frame, GError **error) {
    const short_text name = frame_file_name(FILE_REQUESTS, frame);
    g_autofree char *path = folder_file(folder, name.text);
    g_autoptr(GBytes) text = folder_read(folder, name.text, error);
    if (text == NULL) {
        return NULL;
    }
    const guint most = (guint)(g_bytes_get_size(text) / (2 * sizeof(uint32_t)));
    g_autoptr(GArray) words = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(uint32_t)), most);
    memh_target into = {words->data, sizeof(uint32_t), most, 0};
    if (!memh_parse(text, path, &into, error)) {
        return NULL;
    }
    if (into.end == 0 || g_array_index(words, uint32_t, into.end - 1) != REQUESTS_END) {
        is_malformed(folder, name.text, "the requests do not end with FFFFFFFF", error);
        return NULL;
    }
    return g_array_set_size(g_steal_pointer(&words), (guint)into.end);
}

GBytes *vector_read_load(const vector_folder *folder, const char *name, GError **error) {
    g_autoptr(GBytes) load = folder_read(folder, name, error);
    const bool good = load != NULL && (load_is_whole(load) ||
                                       is_malformed(folder, name, "this is not a whole PGZ file", error));
    return good ? g_steal_pointer(&load) : NULL;
}
