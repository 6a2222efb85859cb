// Reads registers.yaml and refuses a map whose parts overlap or do not fit.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <yaml.h>

#include "regmap.h"

static const char *source_path;
static yaml_document_t document;  // owns the map's strings
static register_map loaded;

G_GNUC_PRINTF(2, 3) static _Noreturn void refuse(yaml_mark_t at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_printerr("%s:%zu: %s\n", source_path, at.line + 1, g_strdup_vprintf(format, arguments));
    va_end(arguments);
    _Exit(2);
}

static const yaml_node_t *node_at(int index) {
    return yaml_document_get_node(&document, index);
}

static const char *text(const yaml_node_t *node) {
    if (node->type != YAML_SCALAR_NODE) {
        refuse(node->start_mark, "expected a single value");
    }
    return (const char *)node->data.scalar.value;
}

static uint32_t number(const yaml_node_t *node) {
    const bool hex = g_str_has_prefix(text(node), "0x");
    guint64 value = 0;
    if (!g_ascii_string_to_unsigned(text(node) + (hex ? 2 : 0), hex ? 16 : 10, 0, INT32_MAX, &value, NULL)) {
        refuse(node->start_mark, "'%s' is not a number from 0 to %d", text(node), INT32_MAX);
    }
    return (uint32_t)value;
}

// An absent list or mapping counts as an empty one.
static ptrdiff_t item_count(const yaml_node_t *list) {
    if (list && list->type != YAML_SEQUENCE_NODE) {
        refuse(list->start_mark, "expected a list");
    }
    return list ? list->data.sequence.items.top - list->data.sequence.items.start : 0;
}

static ptrdiff_t pair_count(const yaml_node_t *mapping) {
    if (mapping && mapping->type != YAML_MAPPING_NODE) {
        refuse(mapping->start_mark, "expected keys and values");
    }
    return mapping ? mapping->data.mapping.pairs.top - mapping->data.mapping.pairs.start : 0;
}

static const yaml_node_t *item(const yaml_node_t *list, ptrdiff_t index) {
    if (index >= item_count(list)) {
        refuse(list->start_mark, "expected at least %td items", index + 1);
    }
    return node_at(list->data.sequence.items.start[index]);
}

static const char *key_at(const yaml_node_t *mapping, ptrdiff_t index) {
    return text(node_at(mapping->data.mapping.pairs.start[index].key));
}

static const yaml_node_t *value_at(const yaml_node_t *mapping, ptrdiff_t index) {
    return node_at(mapping->data.mapping.pairs.start[index].value);
}

static const yaml_node_t *optional(const yaml_node_t *mapping, const char *key) {
    for (ptrdiff_t i = 0; i < pair_count(mapping); i++) {
        if (g_str_equal(key_at(mapping, i), key)) {
            return value_at(mapping, i);
        }
    }
    return NULL;
}

static const yaml_node_t *required(const yaml_node_t *mapping, const char *key) {
    const yaml_node_t *value = optional(mapping, key);
    if (!value) {
        refuse(mapping->start_mark, "'%s' is missing", key);
    }
    return value;
}

#define ALLOW_KEYS(mapping, ...) allow_keys(mapping, (const char *const[]){__VA_ARGS__, NULL})

static void allow_keys(const yaml_node_t *mapping, const char *const *keys) {
    for (ptrdiff_t i = 0; i < pair_count(mapping); i++) {
        if (!g_strv_contains(keys, key_at(mapping, i))) {
            refuse(value_at(mapping, i)->start_mark, "unknown key '%s'", key_at(mapping, i));
        }
    }
}

static void *append(GPtrArray *list, size_t size) {
    void *entry = g_malloc0(size);
    g_ptr_array_add(list, entry);
    return entry;
}

static void load_constants(const yaml_node_t *constants) {
    for (ptrdiff_t i = 0; i < pair_count(constants); i++) {
        map_constant *constant = append(loaded.constants, sizeof *constant);
        constant->name = key_at(constants, i);
        constant->value = number(item(value_at(constants, i), 0));
        constant->doc = text(item(value_at(constants, i), 1));
    }
}

static void load_enums(const yaml_node_t *enums) {
    for (ptrdiff_t i = 0; i < pair_count(enums); i++) {
        map_enum *choices = append(loaded.enums, sizeof *choices);
        choices->name = key_at(enums, i);
        choices->values = g_ptr_array_new();
        for (ptrdiff_t value = 0; value < item_count(value_at(enums, i)); value++) {
            g_ptr_array_add(choices->values, (void *)text(item(value_at(enums, i), value)));
        }
        choices->width = g_bit_storage(choices->values->len - 1);
    }
}

static const map_enum *use_enum(const yaml_node_t *name, uint32_t width) {
    for (guint i = 0; i < loaded.enums->len; i++) {
        map_enum *choices = loaded.enums->pdata[i];
        if (g_str_equal(choices->name, text(name))) {
            if (choices->values->len > 1U << width) {
                refuse(name->start_mark, "the values of %s do not fit in %u bits", choices->name, width);
            }
            choices->width = MAX(choices->width, width);
            return choices;
        }
    }
    refuse(name->start_mark, "unknown enum '%s'", text(name));
}

static void load_word(map_word *word, const yaml_node_t *node) {
    word->name = word->full_name = text(required(node, "name"));
    word->doc = text(required(node, "doc"));
    word->fields = g_ptr_array_new();
    const yaml_node_t *fields = optional(node, "fields");
    uint32_t free_bit = 0;
    for (ptrdiff_t i = 0; i < pair_count(fields); i++) {
        const yaml_node_t *parts = value_at(fields, i);
        map_field *field = append(word->fields, sizeof *field);
        field->name = key_at(fields, i);
        field->low = number(item(parts, 0));
        field->width = number(item(parts, 1));
        field->doc = text(item(parts, 2));
        if (field->low < free_bit || field->width == 0 || field->low + field->width > REGISTER_BITS) {
            refuse(parts->start_mark, "field %s must lie in bits %u to 15", field->name, free_bit);
        }
        field->choices = item_count(parts) > 3 ? use_enum(item(parts, 3), field->width) : NULL;
        free_bit = field->low + field->width;
    }
}

static void load_registers(map_block *block, const yaml_node_t *registers) {
    block->registers = g_ptr_array_new();
    uint32_t free_offset = 0;
    for (ptrdiff_t i = 0; i < item_count(registers); i++) {
        const yaml_node_t *node = item(registers, i);
        ALLOW_KEYS(node, "name", "offset", "access", "doc", "fields");
        map_word *reg = append(block->registers, sizeof *reg);
        load_word(reg, node);
        reg->full_name = g_strconcat(block->name, "_", reg->name, NULL);
        reg->offset = number(required(node, "offset"));
        reg->access = optional(node, "access") ? text(required(node, "access")) : "rw";
        if (reg->offset < free_offset || reg->offset % 2 != 0 || reg->offset >= block->span) {
            refuse(node->start_mark, "register %s needs an even offset from 0x%X to 0x%X", reg->name,
                   free_offset, block->span - 2);
        }
        free_offset = reg->offset + 2;
    }
}

static void load_blocks(const yaml_node_t *blocks) {
    uint32_t free_base = 0;
    for (ptrdiff_t i = 0; i < item_count(blocks); i++) {
        const yaml_node_t *node = item(blocks, i);
        ALLOW_KEYS(node, "name", "base", "count", "span", "doc", "registers");
        map_block *block = append(loaded.blocks, sizeof *block);
        block->name = text(required(node, "name"));
        block->doc = text(required(node, "doc"));
        block->base = number(required(node, "base"));
        block->span = number(required(node, "span"));
        block->count = optional(node, "count") ? number(required(node, "count")) : 1;
        if (block->base < free_base) {
            refuse(node->start_mark, "block %s must start at 0x%X or above", block->name, free_base);
        }
        free_base = block->base + block->count * block->span;
        load_registers(block, optional(node, "registers"));
    }
}

static const yaml_node_t *parse(void) {
    FILE *file = fopen(source_path, "rb");
    yaml_parser_t parser;
    if (!file || !yaml_parser_initialize(&parser)) {
        refuse((yaml_mark_t){0}, "cannot be read");
    }
    yaml_parser_set_input_file(&parser, file);
    if (!yaml_parser_load(&parser, &document)) {
        refuse(parser.problem_mark, "%s", parser.problem);
    }
    yaml_parser_delete(&parser);
    (void)fclose(file);
    const yaml_node_t *root = yaml_document_get_root_node(&document);
    if (!root) {
        refuse((yaml_mark_t){0}, "is empty");
    }
    return root;
}

const register_map *load_map(const char *path) {
    source_path = path;
    const yaml_node_t *root = parse();
    loaded = (register_map){g_ptr_array_new(), g_ptr_array_new(), g_ptr_array_new(), g_ptr_array_new()};
    ALLOW_KEYS(root, "constants", "enums", "blocks", "words");
    load_constants(optional(root, "constants"));
    load_enums(optional(root, "enums"));
    load_blocks(required(root, "blocks"));
    const yaml_node_t *words = optional(root, "words");
    for (ptrdiff_t i = 0; i < item_count(words); i++) {
        ALLOW_KEYS(item(words, i), "name", "doc", "fields");
        load_word(append(loaded.words, sizeof(map_word)), item(words, i));
    }
    return &loaded;
}
