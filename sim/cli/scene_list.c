#include "cli/scene_list.h"

#include <string.h>

#include "cli/options.h"
#include "report/record.h"
#include "support/error.h"
#include "support/file.h"
#include "tiled/node.h"
#include "vectors/folder.h"

static gint by_name(gconstpointer first, gconstpointer second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

// Such as a tileset, or results. A file that does not parse may be a damaged map, which must be reported.
static bool is_other_json(const char *path) {
    g_autoptr(GBytes) bytes =
        path_has_extension(path, ".json") ? file_read(path, NODE_MAX_JSON_BYTES, NAMED_BY_USER, NULL) : NULL;
    if (bytes == NULL) {
        return false;
    }
    g_autoptr(json_t) root = json_loadb(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 0, NULL);
    return root != NULL && json_object_get(root, "layers") == NULL &&
           g_strcmp0(json_string_value(json_object_get(root, "type")), "map") != 0;
}

static bool is_scene(const char *path, bool top) {
    return top ? scene_is_loadable(path) && !is_other_json(path)
               : path_has_extension(path, ".yaml") || path_has_extension(path, ".yml");
}

// Links to folders are not followed, so the search ends.
static bool search(GPtrArray *paths, const char *folder, bool top, GError **error) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    if (listing == NULL) {
        return false;
    }
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = NULL; (name = g_dir_read_name(listing)) != NULL;) {
        if (name[0] != '.') {
            g_ptr_array_add(entries, g_build_filename(folder, name, NULL));
        }
    }
    g_ptr_array_sort(entries, by_name);
    for (guint i = 0; i < entries->len; i++) {
        const char *path = g_ptr_array_index(entries, i);
        if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
            if (is_scene(path, top)) {
                g_ptr_array_add(paths, g_strdup(path));
            }
        } else if (is_vector_folder(path)) {
            g_ptr_array_add(paths, g_strdup(path));
        } else if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK) && !search(paths, path, false, error)) {
            return false;
        }
    }
    return true;
}

static char *stem_of(const char *path) {
    char *stem = g_path_get_basename(path);
    char *dot = strrchr(stem, '.');
    if (dot != NULL && dot != stem) {
        *dot = '\0';
    }
    return stem;
}

static guint count_use(GHashTable *uses, const char *name) {
    const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(uses, name)) + 1;
    g_hash_table_insert(uses, g_strdup(name), GUINT_TO_POINTER(count));
    return count;
}

static void give_names(scene_list *self) {
    g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < self->paths->len; i++) {
        g_autofree char *stem = stem_of(g_ptr_array_index(self->paths, i));
        count_use(stems, stem);
    }
    for (guint i = 0; i < self->paths->len; i++) {
        const char *path = g_ptr_array_index(self->paths, i);
        g_autofree char *stem = stem_of(path);
        const char *name = GPOINTER_TO_UINT(g_hash_table_lookup(stems, stem)) == 1 ? stem : path;
        const guint use = count_use(names, name);
        g_ptr_array_add(self->names, use == 1 ? g_strdup(name) : g_strdup_printf("%s (%u)", name, use));
    }
}

bool scene_list_find(scene_list *self, char *const *operands, GError **error) {
    *self = (scene_list){g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)};
    if (*operands == NULL) {
        return usage_error(error, "name a scene file, a Tiled map, a PNG or a folder of them");
    }
    for (; *operands != NULL; operands++) {
        const guint before = self->paths->len;
        if (!g_file_test(*operands, G_FILE_TEST_IS_DIR) || is_vector_folder(*operands)) {
            g_ptr_array_add(self->paths, g_strdup(*operands));
        } else if (!search(self->paths, *operands, true, error)) {
            return false;
        } else if (self->paths->len == before) {
            return input_error(error, (input_place){*operands, 0}, "this folder holds no scenes");
        }
    }
    give_names(self);
    return true;
}

void scene_list_clear(scene_list *self) {
    g_clear_pointer(&self->paths, g_ptr_array_unref);
    g_clear_pointer(&self->names, g_ptr_array_unref);
}
