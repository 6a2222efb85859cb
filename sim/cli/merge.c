// wf16 merge: one verdict from the JSON of every shard.
#include "cli/batch.h"
#include "cli/commands.h"
#include "support/error.h"
#include "support/file.h"

enum { MAX_RESULT_BYTES = 1 << 28 };

static json_t *read_results(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = file_read(path, MAX_RESULT_BYTES, NAMED_BY_USER, error);
    if (bytes == NULL) {
        return NULL;
    }
    json_error_t problem;
    g_autoptr(json_t) root = json_loadb(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 0, &problem);
    if (root == NULL) {
        input_error(error, (input_place){path, (uint32_t)MAX(problem.line, 0)}, "%s", problem.text);
        return NULL;
    }
    const int64_t shard = member_number(root, "shard");
    const json_t *scenes = json_object_get(root, "scenes");
    const int64_t counted =
        member_number(root, "passed") + member_number(root, "failed") + member_number(root, "errors");
    if (!json_is_array(scenes) || counted != (int64_t)json_array_size(scenes) || shard < 1 ||
        shard > member_number(root, "shards")) {
        input_error(error, (input_place){path, 0}, "this is not a whole file from --json");
        return NULL;
    }
    return g_steal_pointer(&root);
}

typedef struct {
    int64_t shards;
    GHashTable *paths;  // by shard
} shard_set;

static bool add_shard(shard_set *set, const json_t *root, const char *path, GError **error) {
    const input_place place = {path, 0};
    const int64_t shards = member_number(root, "shards");
    gpointer shard = GUINT_TO_POINTER((guint)member_number(root, "shard"));
    if (set->shards != 0 && set->shards != shards) {
        return input_error(error, place, "this is one of %u shards, and the files before it of %u",
                           (unsigned)shards, (unsigned)set->shards);
    }
    if (g_hash_table_contains(set->paths, shard)) {
        return input_error(error, place, "%s holds shard %u already",
                           (const char *)g_hash_table_lookup(set->paths, shard), GPOINTER_TO_UINT(shard));
    }
    set->shards = shards;
    g_hash_table_insert(set->paths, shard, (gpointer)path);
    return true;
}

static bool gather(results *all, const GPtrArray *paths, GError **error) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    shard_set set = {.paths = seen};
    for (guint i = 0; i < paths->len; i++) {
        const char *path = g_ptr_array_index(paths, i);
        g_autoptr(json_t) root = read_results(path, error);
        if (root == NULL || !add_shard(&set, root, path, error)) {
            return false;
        }
        all->not_run += (uint32_t)member_number(root, "not_run");
        const json_t *scenes = json_object_get(root, "scenes");
        for (size_t at = 0; at < json_array_size(scenes); at++) {
            const json_t *record = json_array_get(scenes, at);
            if (!json_is_object(record)) {
                return input_error(error, (input_place){path, 0}, "scene %zu is not an object", at + 1);
            }
            if (record_status(record) != SCENE_PASSED) {
                print_record(record);
            }
            results_add(all, record);
        }
    }
    for (guint shard = 1; shard <= set.shards; shard++) {
        if (!g_hash_table_contains(seen, GUINT_TO_POINTER(shard))) {
            return usage_error(error, "the results of shard %u/%u are missing", shard, (unsigned)set.shards);
        }
    }
    return all->entries->len + all->not_run != 0 || usage_error(error, "there are no results to merge");
}

int command_merge(const options *given, GError **error) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (char **operand = given->operands; *operand != NULL; operand++) {
        g_ptr_array_add(paths, *operand);
    }
    g_auto(results) all;
    results_init(&all, 1, 1);
    if (!batch_check_outputs(given, paths, error) || !gather(&all, paths, error)) {
        return EXIT_BAD_INPUT;
    }
    g_autofree char *summary = results_summary(&all);
    puts(summary);
    return batch_conclude(&all, given, error);
}
