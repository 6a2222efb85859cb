#include "tiled/node.h"

#include <math.h>
#include <string.h>

#include "support/file.h"

node *node_new(node *parent, const char *name, input_place place) {
    node *self = g_new(node, 1);
    *self = (node){.name = g_strdup(name),
                   .place = place,
                   .attributes = g_ptr_array_new_with_free_func(g_free),
                   .children = g_ptr_array_new_with_free_func((GDestroyNotify)node_free)};
    if (parent != NULL) {
        g_ptr_array_add(parent->children, self);
    }
    return self;
}

void node_free(node *self) {
    if (self == NULL) {
        return;
    }
    if (self->text != NULL) {
        g_string_free(self->text, TRUE);
    }
    g_ptr_array_unref(self->attributes);
    g_ptr_array_unref(self->children);
    g_free(self->name);
    g_free(self);
}

void node_set(node *self, const char *key, const char *value) {
    g_ptr_array_add(self->attributes, g_strdup(key));
    g_ptr_array_add(self->attributes, g_strdup(value));
}

bool node_within_limits(input_place place, unsigned depth, unsigned count, GError **error) {
    if (depth > NODE_MAX_DEPTH) {
        return input_error(error, place, "nested more than %d deep; use fewer groups", NODE_MAX_DEPTH);
    }
    return count <= NODE_MAX_COUNT ||
           input_error(error, place, "more than %d elements; split the map", NODE_MAX_COUNT);
}

node *node_read(const char *path, const char *root, input_place named_at, GError **error) {
    g_autoptr(GBytes) bytes = file_read(path, NODE_MAX_XML_BYTES, named_at, error);
    if (bytes == NULL) {
        return NULL;
    }
    size_t size;
    const char *text = g_bytes_get_data(bytes, &size);
    if (g_str_has_prefix(text, "\x1F\x8B")) {
        input_error(error, (input_place){path, 0}, "this file is compressed; unpack it with gunzip");
        return NULL;
    }
    const size_t mark = g_str_has_prefix(text, "\xEF\xBB\xBF") ? 3 : 0;
    const char first = text[mark + strspn(text + mark, " \t\r\n")];
    // Tiled's own JSON extensions are .tmj, .tsj and .tj.
    const bool json = first == '{' ||
                      (first != '<' && (path_has_extension(path, "j") || path_has_extension(path, ".json")));
    g_autoptr(node) tree = json ? node_from_json(path, root, text + mark, size - mark, error)
                                : node_from_xml(path, text, size, error);
    if (tree != NULL && !node_is(tree, root)) {
        input_error(error, tree->place, "expected a Tiled %s, but this file holds a \"%s\"", root,
                    tree->name);
        return NULL;
    }
    return g_steal_pointer(&tree);
}

bool node_is(const node *self, const char *name) {
    return strcmp(self->name, name) == 0;
}

const node *node_child(const node *self, const char *name) {
    for (guint i = 0; i < self->children->len; i++) {
        if (node_is(self->children->pdata[i], name)) {
            return self->children->pdata[i];
        }
    }
    return NULL;
}

const char *node_string(const node *self, const char *key, const char *absent) {
    for (guint i = 0; i < self->attributes->len; i += 2) {
        if (strcmp(self->attributes->pdata[i], key) == 0) {
            const char *value = self->attributes->pdata[i + 1];
            return value[0] != '\0' ? value : absent;
        }
    }
    return absent;
}

static void refuse_value(const node *self, const char *key, const char *expected, GError **error) {
    const char *value = node_string(self, key, NULL);
    if (*error != NULL) {
        return;
    }
    if (value == NULL) {
        input_error(error, self->place, "the %s has no \"%s\"; it must be %s", self->name, key, expected);
    } else {
        input_error(error, self->place, "the %s's \"%s\" is \"%s\"; it must be %s", self->name, key, value,
                    expected);
    }
}

static double read_number(const node *self, const char *key, double absent, double low, double high,
                          bool whole, GError **error) {
    const char *text = node_string(self, key, NULL);
    char *end = "";
    const double value = text != NULL ? g_ascii_strtod(text, &end) : absent;
    if (end != text && end[strspn(end, " ")] == '\0' && value >= low && value <= high &&
        (!whole || value == floor(value))) {
        return value;
    }
    g_autofree char *range =
        g_strdup_printf("a %snumber from %.0f to %.0f", whole ? "whole " : "", low, high);
    refuse_value(self, key, range, error);
    return CLAMP(0, low, high);
}

double node_real(const node *self, const char *key, double absent, double low, double high, GError **error) {
    return read_number(self, key, absent, low, high, false, error);
}

int64_t node_whole(const node *self, const char *key, int64_t absent, int64_t low, int64_t high,
                   GError **error) {
    return (int64_t)read_number(self, key, (double)absent, (double)low, (double)high, true, error);
}

bool node_flag(const node *self, const char *key, bool absent, GError **error) {
    return node_whole(self, key, absent, 0, 1, error) != 0;
}

rgba node_color(const node *self, const char *key, rgba absent, GError **error) {
    const char *text = node_string(self, key, NULL);
    if (text == NULL) {
        return absent;
    }
    text += text[0] == '#';
    const size_t digits = strlen(text);
    guint64 value;
    if ((digits != 6 && digits != 8) || !g_ascii_string_to_unsigned(text, 16, 0, UINT32_MAX, &value, NULL)) {
        refuse_value(self, key, "#RRGGBB or #AARRGGBB", error);
        return absent;
    }
    return (rgba){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value,
                  digits == 8 ? (uint8_t)(value >> 24) : 255};
}

unsigned node_choice(const node *self, const char *key, const char *const *choices, GError **error) {
    const char *value = node_string(self, key, choices[0]);
    for (unsigned i = 0; choices[i] != NULL; i++) {
        if (g_ascii_strcasecmp(value, choices[i]) == 0) {
            return i;
        }
    }
    g_autofree char *list = g_strjoinv(", ", (char **)choices);
    g_autofree char *expected = g_strconcat("one of: ", list, NULL);
    refuse_value(self, key, expected, error);
    return 0;
}
