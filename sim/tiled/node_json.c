// Tiled's JSON files, rearranged into the elements of its XML ones.
#include <jansson.h>
#include <string.h>

#include "tiled/node.h"

// Jansson keeps no lines, but it keeps order: the nth object that we visit began at the nth brace.
typedef struct {
    const char *next;
    input_place place;
    unsigned count;
    GError **error;
} json_reader;

static input_place next_object_place(json_reader *reader) {
    for (bool quoted = false; quoted || *reader->next != '{'; reader->next++) {
        reader->place.line += *reader->next == '\n';
        quoted ^= *reader->next == '"';
        reader->next += *reader->next == '\\';
    }
    reader->next++;
    return reader->place;
}

static void append_scalar(GString *text, const json_t *value) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (json_is_string(value)) {
        g_string_append(text, json_string_value(value));
    } else if (json_is_integer(value)) {
        g_snprintf(digits, sizeof digits, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
        g_string_append(text, digits);
    } else if (json_is_real(value)) {
        g_string_append(text, g_ascii_formatd(digits, sizeof digits, "%.15g", json_real_value(value)));
    } else if (json_is_boolean(value)) {
        g_string_append_c(text, json_is_true(value) ? '1' : '0');
    }
}

static void set_scalar(node *element, const char *key, const json_t *value) {
    g_autoptr(GString) text = g_string_new(NULL);
    append_scalar(text, value);
    node_set(element, key, text->str);
}

static GString *cells_as_text(const json_t *data) {
    GString *text = g_string_new(NULL);
    append_scalar(text, data);
    for (size_t i = 0; i < json_array_size(data); i++) {
        append_scalar(text, json_array_get(data, i));
        g_string_append_c(text, ',');
    }
    return text;
}

// What XML calls `object`, which is the value of `key` or an item in it.
static const char *element_name(const char *key, const json_t *object) {
    static const char *const names[][2] = {{"tilesets", "tileset"}, {"tiles", "tile"},
                                           {"objects", "object"},   {"chunks", "chunk"},
                                           {"animation", "frame"},  {"tilelayer", "layer"}};
    const char *type = json_string_value(json_object_get(object, "type"));
    const char *name = type != NULL && strcmp(key, "layers") == 0 ? type : key;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (strcmp(name, names[i][0]) == 0) {
            return names[i][1];
        }
    }
    return name;
}

static bool add_members(json_reader *reader, node *element, json_t *object, unsigned depth);

static bool add_children(json_reader *reader, node *parent, const char *key, json_t *value, unsigned depth) {
    if (json_is_object(value)) {
        node *child = node_new(parent, element_name(key, value), next_object_place(reader));
        return add_members(reader, child, value, depth + 1);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (!add_children(reader, parent, key, json_array_get(value, i), depth)) {
            return false;
        }
    }
    return true;
}

// Before Tiled 1.2 a tileset's tiles were an object with their IDs as keys.
static bool add_tiles_by_id(json_reader *reader, node *set, json_t *tiles, unsigned depth) {
    next_object_place(reader);
    const char *id;
    json_t *tile;
    json_object_foreach(tiles, id, tile) {
        const guint first = set->children->len;
        if (!add_children(reader, set, "tile", tile, depth)) {
            return false;
        }
        if (set->children->len > first) {
            node_set(set->children->pdata[first], "id", id);
        }
    }
    return true;
}

static bool add_members(json_reader *reader, node *element, json_t *object, unsigned depth) {
    if (!node_within_limits(element->place, depth, ++reader->count, reader->error)) {
        return false;
    }
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value) {
        node *parent = element;
        if (strcmp(key, "data") == 0) {
            element->text = cells_as_text(value);
        } else if (strcmp(key, "image") == 0) {
            node *picture = node_new(element, "image", element->place);
            set_scalar(picture, "source", value);
            set_scalar(picture, "trans", json_object_get(object, "transparentcolor"));
        } else if (strcmp(key, "animation") == 0) {
            parent = node_new(element, "animation", element->place);
        } else if (strcmp(key, "tiles") == 0 && json_is_object(value)) {
            if (!add_tiles_by_id(reader, element, value, depth)) {
                return false;
            }
            continue;
        } else {
            set_scalar(element, key, value);
        }
        if (!add_children(reader, parent, key, value, depth)) {
            return false;
        }
    }
    return true;
}

node *node_from_json(const char *path, const char *root, const char *text, size_t size, GError **error) {
    if (size > NODE_MAX_JSON_BYTES) {
        input_error(error, (input_place){path, 0},
                    "it has %zu bytes, and the limit for JSON is %d; choose a compressed layer format", size,
                    NODE_MAX_JSON_BYTES);
        return NULL;
    }
    json_error_t failure;
    json_t *object = json_loadb(text, size, JSON_REJECT_DUPLICATES, &failure);
    if (object == NULL) {
        input_error(error, (input_place){path, (uint32_t)failure.line}, "this is not valid JSON: %s",
                    failure.text);
        return NULL;
    }
    json_reader reader = {.next = text, .place = {path, 1}, .error = error};
    const char *type = json_string_value(json_object_get(object, "type"));
    node *tree = node_new(NULL, type != NULL ? type : root, next_object_place(&reader));
    if (!add_members(&reader, tree, object, 1)) {
        g_clear_pointer(&tree, node_free);
    }
    json_decref(object);
    return tree;
}
