#include "scene/yaml/document.h"

#include <string.h>
#include <yaml.h>

#include "support/file.h"

enum { BLOCK_BYTES = 1 << 16, TEXT_PER_VALUE = 16, LINES_BACK = 3 };

typedef struct {
    const char *path;
    const GString *source;
    document *result;
    yaml_parser_t parser;
    GHashTable *anchors;
    GPtrArray *open;  // the items of the lists and maps being read
    uint64_t values;
    char *room;
    size_t room_left;
    GError **error;
} builder;

// Whether a backslash begins an escape that a YAML or JSON writer makes, rather than a folder's name.
static bool is_escape(const char *after) {
    const size_t digits = *after == 'u' ? 4 : *after == 'x' ? 2 : 0;
    return digits != 0 ? strspn(after + 1, "0123456789abcdefABCDEF") >= digits
                       : strchr("\" \r\n", *after) != NULL;
}

static bool is_binary_number(const char *percent) {
    const size_t digits = strspn(percent + 1, "01_");
    return strchr(" \t[{,", percent[-1]) != NULL && digits > 0 &&
           strchr(" \t\r\n,]}", percent[1 + digits]) != NULL;
}

// Assembler programmers write %1010 and Windows users "art\tiles.png". YAML would refuse or misread both.
static GString *respell(const char *text, size_t size) {
    GString *result = g_string_sized_new(size);
    const bool utf16 = memchr(text, '\0', size) != NULL;
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '%' && i > 0 && !utf16 && is_binary_number(&text[i])) {
            g_string_append(result, "0b");
        } else if (text[i] == '\\' && text[i + 1] == '\\') {
            g_string_append_len(result, &text[i++], 2);
        } else if (text[i] == '\\' && !is_escape(&text[i + 1])) {
            g_string_append_c(result, '/');
        } else {
            g_string_append_c(result, text[i]);
        }
    }
    return result;
}

static bool line_matches(const builder *self, size_t line, const char *pattern) {
    const char *start = self->source->str;
    for (; line > 0 && start != NULL; line--) {
        start = strchr(start, '\n');
        start = start != NULL ? start + 1 : NULL;
    }
    g_autofree char *text = start != NULL ? g_strndup(start, strcspn(start, "\n")) : NULL;
    return text != NULL && g_regex_match_simple(pattern, text, G_REGEX_RAW, 0);
}

static bool syntax_error(const builder *self) {
    const yaml_parser_t *parser = &self->parser;
    input_place place = {self->path, (uint32_t)parser->problem_mark.line + 1};
    if (parser->error == YAML_READER_ERROR) {
        for (size_t i = 0; i < MIN(parser->problem_offset, self->source->len); i++) {
            place.line += self->source->str[i] == '\n';
        }
        return input_error(self->error, place, "%s; save the file as UTF-8 text", parser->problem);
    }
    static const struct {
        const char *pattern, *cause;
    } SLIPS[] = {
        {"[\\[{,:] *#[[:xdigit:]]{3,8} *[,\\]}]",
         "YAML takes # for a comment; quote the colour, as in \"#102030\""},
        {"^ *\t", "YAML does not allow tabs in indentation; use spaces"},
        {"(^[ -]*|:)\xC2\xA0", "this line has a no-break space; use an ordinary one"},
        {"^```", "this line is a Markdown fence; remove it"},
    };
    const size_t last = parser->problem_mark.line;
    for (size_t line = last - MIN(last, LINES_BACK); line <= last; line++) {
        for (size_t i = 0; i < G_N_ELEMENTS(SLIPS); i++) {
            if (line_matches(self, line, SLIPS[i].pattern)) {
                return input_error(self->error, (input_place){self->path, (uint32_t)line + 1}, "%s",
                                   SLIPS[i].cause);
            }
        }
    }
    return parser->context == NULL
               ? input_error(self->error, place, "not valid YAML: %s", parser->problem)
               : input_error(self->error, place, "not valid YAML: %s %s that starts on line %zu",
                             parser->problem, parser->context, parser->context_mark.line + 1);
}

static void *allocate(builder *self, size_t size) {
    if (size > self->room_left || self->room == NULL) {
        self->room_left = MAX(size, BLOCK_BYTES);
        self->room = g_malloc0(self->room_left);
        g_ptr_array_add(self->result->blocks, self->room);
    }
    self->room_left -= size;
    self->room += size;
    return self->room - size;
}

static bool count_values(builder *self, input_place place, uint64_t count) {
    self->values += count;
    return self->values <= DOCUMENT_MAX_VALUES ||
           input_error(self->error, place, "the file holds over %d values, with each alias counted in full",
                       DOCUMENT_MAX_VALUES);
}

static bool has_key(const builder *self, guint first, const char *text) {
    for (guint i = first; i < self->open->len; i += 2) {
        if (g_ascii_strcasecmp(((const node *)self->open->pdata[i])->text, text) == 0) {
            return true;
        }
    }
    return false;
}

// Adds the pairs of a map, or of a list of maps, whose keys the open map lacks.
static bool merge(builder *self, guint first, const node *from, input_place place) {
    if (from->kind == NODE_TEXT) {
        return input_error(self->error, place, "<< takes an alias of a mapping");
    }
    for (uint32_t i = 0; i < from->count; i++) {
        if (from->kind == NODE_LIST) {
            if (!merge(self, first, from->items[i], place)) {
                return false;
            }
        } else if (!count_values(self, place, (self->open->len - first) / TEXT_PER_VALUE)) {
            return false;
        } else if (!has_key(self, first, node_key(from, i)->text)) {
            g_ptr_array_add(self->open, (void *)node_key(from, i));
            g_ptr_array_add(self->open, (void *)node_value(from, i));
        }
    }
    return true;
}

static bool finish_map(builder *self, guint first) {
    guint merge_at = G_MAXUINT;
    for (guint i = first; i < self->open->len; i += 2) {
        const node *key = self->open->pdata[i];
        if (key->kind != NODE_TEXT) {
            return input_error(self->error, (input_place){self->path, key->line}, "a key must be plain text");
        }
        merge_at = strcmp(key->text, "<<") == 0 ? i : merge_at;
    }
    if (merge_at == G_MAXUINT) {
        return true;
    }
    const node *key = g_ptr_array_remove_index(self->open, merge_at);
    const node *from = g_ptr_array_remove_index(self->open, merge_at);
    return merge(self, first, from, (input_place){self->path, key->line});
}

static bool read_node(builder *self, uint32_t depth, const node **result);

static bool read_items(builder *self, node *parent, uint32_t depth) {
    if (depth == DOCUMENT_MAX_DEPTH) {
        return input_error(self->error, (input_place){self->path, parent->line},
                           "lists and mappings are nested over %d deep", DOCUMENT_MAX_DEPTH);
    }
    const guint first = self->open->len;
    for (;;) {
        const node *item = NULL;
        if (!read_node(self, depth + 1, &item)) {
            return false;
        }
        if (item == NULL) {
            break;
        }
        g_ptr_array_add(self->open, (void *)item);
    }
    if (parent->kind == NODE_MAP && !finish_map(self, first)) {
        return false;
    }
    const guint count = self->open->len - first;
    parent->count = parent->kind == NODE_MAP ? count / 2 : count;
    parent->items = allocate(self, count * sizeof *parent->items);
    for (guint i = 0; i < count; i++) {
        parent->items[i] = self->open->pdata[first + i];
    }
    g_ptr_array_set_size(self->open, (gint)first);
    return true;
}

static bool build(builder *self, const yaml_event_t *event, uint32_t depth, const node **result) {
    const input_place place = {self->path, (uint32_t)event->start_mark.line + 1};
    if (event->type == YAML_ALIAS_EVENT) {
        *result = g_hash_table_lookup(self->anchors, event->data.alias.anchor);
        return *result != NULL ? count_values(self, place, (*result)->weight)
                               : input_error(self->error, place, "*%s names no anchor that ends before it",
                                             (const char *)event->data.alias.anchor);
    }
    const uint64_t before = self->values;
    node *made = allocate(self, sizeof *made);
    *made = (node){.line = place.line, .text = ""};
    const yaml_char_t *anchor = NULL;
    size_t length = 0;
    if (event->type == YAML_SCALAR_EVENT) {
        anchor = event->data.scalar.anchor;
        length = event->data.scalar.length;
        made->text = g_string_chunk_insert(self->result->texts, (const char *)event->data.scalar.value);
    } else {
        made->kind = event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
        anchor =
            made->kind == NODE_MAP ? event->data.mapping_start.anchor : event->data.sequence_start.anchor;
    }
    if (!count_values(self, place, 1 + length / TEXT_PER_VALUE) ||
        (made->kind != NODE_TEXT && !read_items(self, made, depth))) {
        return false;
    }
    made->weight = (uint32_t)(self->values - before);
    if (anchor != NULL) {
        g_hash_table_insert(self->anchors, g_strdup((const char *)anchor), made);
    }
    *result = made;
    return true;
}

// Leaves `result` NULL at the end of a list, a map or the file.
static bool read_node(builder *self, uint32_t depth, const node **result) {
    for (;;) {
        yaml_event_t event;
        if (yaml_parser_parse(&self->parser, &event) == 0) {
            return syntax_error(self);
        }
        const yaml_event_type_t type = event.type;
        const bool begins = type == YAML_SCALAR_EVENT || type == YAML_ALIAS_EVENT ||
                            type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT;
        const bool good = !begins || build(self, &event, depth, result);
        yaml_event_delete(&event);
        if (type != YAML_STREAM_START_EVENT && type != YAML_DOCUMENT_START_EVENT &&
            type != YAML_DOCUMENT_END_EVENT) {
            return good;
        }
    }
}

static bool read_root(builder *self) {
    const node *second = NULL;
    if (!read_node(self, 0, &self->result->root) || !read_node(self, 0, &second)) {
        return false;
    }
    if (self->result->root == NULL) {
        return input_error(self->error, (input_place){self->path, 1},
                           "the file is empty; a scene needs \"layers\"");
    }
    return second == NULL || (second->kind == NODE_TEXT && second->text[0] == '\0') ||
           input_error(self->error, (input_place){self->path, second->line},
                       "a second document starts here; put each scene in a file of its own");
}

document *document_read(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = file_read(path, DOCUMENT_MAX_BYTES, NAMED_BY_USER, error);
    if (bytes == NULL) {
        return NULL;
    }
    g_autoptr(GString) source = respell(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    g_autoptr(document) result = g_new0(document, 1);
    result->texts = g_string_chunk_new(BLOCK_BYTES);
    result->blocks = g_ptr_array_new_with_free_func(g_free);
    builder self = {
        .path = path, .source = source, .result = result, .anchors = anchors, .open = open, .error = error};
    yaml_parser_initialize(&self.parser);
    yaml_parser_set_input_string(&self.parser, (const unsigned char *)source->str, source->len);
    const bool good = read_root(&self);
    yaml_parser_delete(&self.parser);
    return good ? g_steal_pointer(&result) : NULL;
}

void document_free(document *self) {
    g_string_chunk_free(self->texts);
    g_ptr_array_unref(self->blocks);
    g_free(self);
}
