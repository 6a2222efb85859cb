// Registers and fields by name, from the generated register map.
#include <string.h>

#include "scene/yaml/parts.h"
#include "wf16.h"

typedef struct {
    const char *name;
    uint32_t base, count, span;
} block_name;

// A register has no `part`.
typedef struct {
    const char *block, *name, *part;
    uint16_t offset, mask;
} register_name;

typedef struct {
    const char *kind, *name;
    uint32_t value;
} value_name;

#define BLOCK(b) {#b, WF16_##b##_BASE, WF16_##b##_COUNT, WF16_##b##_SPAN},
#define VALUE(e, v) {#e, #v, WF16_##e##_##v},

static const block_name BLOCKS[] = {WF16_EACH_BLOCK(BLOCK)};
// Some registers and fields are called X, so the lists must be given a macro of that name.
static const register_name REGISTERS[] = {
#define X(b, r, access) {#b, #r, NULL, WF16_##b##_##r, UINT16_MAX},
    WF16_EACH_REGISTER(X)
#undef X
#define X(b, r, f) {#b, #r, #f, WF16_##b##_##r, WF16_##b##_##r##_##f##_MASK << WF16_##b##_##r##_##f##_SHIFT},
        WF16_EACH_FIELD(X)
#undef X
};
static const value_name VALUES[] = {WF16_EACH_ENUM_VALUE(VALUE)};

static const block_name *find_block(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(BLOCKS); i++) {
        if (same_word(name, BLOCKS[i].name)) {
            return &BLOCKS[i];
        }
    }
    return NULL;
}

static const register_name *find_register(const block_name *block, const char *name, const char *part) {
    for (size_t i = 0; i < G_N_ELEMENTS(REGISTERS); i++) {
        const register_name *known = &REGISTERS[i];
        if (same_word(name, known->name) && strcmp(known->block, block->name) == 0 &&
            (part == NULL ? known->part == NULL : known->part != NULL && same_word(part, known->part))) {
            return known;
        }
    }
    return NULL;
}

// The registers of a block, or with `name` the fields of one.
static void list_names(GString *words, const block_name *block, const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(REGISTERS); i++) {
        const register_name *known = &REGISTERS[i];
        if (strcmp(known->block, block->name) == 0 &&
            (name == NULL ? known->part == NULL : known->part != NULL && same_word(name, known->name))) {
            g_string_append_printf(words, "%s ", name == NULL ? known->name : known->part);
        }
    }
}

static void unknown(reader *self, field name, const char *kind, const char *typed, const GString *words) {
    g_autofree char *nearest = nearest_word(words->str, typed);
    if (words->len == 0) {
        fail(self, name.at, "unknown %s \"%.40s\" in \"%.60s\"; that register has none", kind, typed,
             name.at->text);
    }
    fail(self, name.at, "unknown %s \"%.40s\" in \"%.60s\"; the nearest known one is \"%s\"", kind, typed,
         name.at->text, nearest);
}

// `rest` is REGISTER, REGISTER.FIELD, a pair less its _LO and _HI, or a word's number in a block of no
// registers.
static void read_in_block(reader *self, field name, const block_name *block, char *rest,
                          scene_target *target) {
    char *part = strchr(rest, '.');
    if (part != NULL) {
        *part++ = '\0';
    }
    const register_name *found = find_register(block, rest, part);
    if (found == NULL && part == NULL) {
        g_autofree char *low = g_strconcat(rest, *rest != '\0' ? "_" : "", "lo", NULL);
        found = find_register(block, low, NULL);
        target->pair = found != NULL;
    }
    if (found != NULL) {
        target->offset += found->offset;
        target->mask = found->mask;
        target->color = strcmp(found->name, "BACKDROP") == 0 || strcmp(found->name, "COLOR_WORD") == 0;
        return;
    }
    g_autoptr(GString) words = g_string_new(NULL);
    list_names(words, block, NULL);
    if (words->len == 0 && part == NULL) {
        const node number = {.line = name.at->line, .text = *rest != '\0' ? rest : "missing"};
        target->offset +=
            (uint16_t)(2 * as_count(self, (field){&number, "the word's number"}, 0, block->span / 2 - 1, 0));
        target->color = block->base != WF16_MOUSE_IMAGE_BASE;
    } else if (part == NULL || find_register(block, rest, NULL) == NULL) {
        unknown(self, name, "register", rest, words);
    } else {
        g_string_truncate(words, 0);
        list_names(words, block, rest);
        unknown(self, name, "field", part, words);
    }
}

static const scene_layer *find_layer(reader *self, field name, const char *typed) {
    const scene_layer *found = NULL;
    for (guint i = 0; i < self->into->layers->len; i++) {
        const scene_layer *layer = self->into->layers->pdata[i];
        if (layer->name == NULL || g_ascii_strcasecmp(layer->name, typed) != 0) {
            continue;
        }
        if (found != NULL || layer->sprites->len > SCENE_GROUP_SPRITES) {
            fail(self, name.at, "\"%s\" names several slots; reach each by its number, as in \"layer0\"",
                 typed);
        }
        found = layer;
    }
    return found;
}

// The block, of those that come only once, that has this register or pair.
static const block_name *find_unnamed_block(const char *word) {
    g_autofree char *low = g_strconcat(word, "_lo", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(BLOCKS); i++) {
        if (BLOCKS[i].count == 1 &&
            (find_register(&BLOCKS[i], word, NULL) != NULL || find_register(&BLOCKS[i], low, NULL) != NULL)) {
            return &BLOCKS[i];
        }
    }
    return NULL;
}

static void unknown_start(reader *self, field name, const char *typed) {
    g_autoptr(GString) words = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(BLOCKS); i++) {
        g_string_append_printf(words, "%s%s ", BLOCKS[i].name, BLOCKS[i].count > 1 ? "0" : "");
        if (BLOCKS[i].count == 1) {
            list_names(words, &BLOCKS[i], NULL);
        }
    }
    for (guint i = 0; i < self->into->layers->len; i++) {
        const scene_layer *layer = self->into->layers->pdata[i];
        g_string_append_printf(words, "%s ", layer->name != NULL ? layer->name : "layer0");
    }
    unknown(self, name, "register, block or layer", typed, words);
}

// The name starts with a block and its number, a register of a block that needs no naming, or a layer's name.
static void read_full_name(reader *self, field name, char *text, scene_target *target) {
    const size_t length = strcspn(text, ".");
    char *rest = text + length + (text[length] == '.');
    g_autofree char *first = g_strndup(text, length);
    g_autofree char *letters = g_strndup(first, strcspn(first, "0123456789"));
    const block_name *block = find_block(letters);
    int64_t number = 0;
    if (block != NULL &&
        (block->count == 1 ? strcmp(letters, first) == 0 : parse_integer(first + strlen(letters), &number))) {
        if (number >= block->count) {
            fail(self, name.at, "there is no \"%.40s\"; the range is 0 to %u", first, block->count - 1);
        }
        target->offset = (uint16_t)(block->base + number % block->count * block->span);
        read_in_block(self, name, block, rest, target);
        return;
    }
    block = find_unnamed_block(first);
    if (block == NULL || (*rest != '\0' && find_register(block, first, rest) == NULL)) {
        target->layer = find_layer(self, name, first);
    }
    if (target->layer != NULL) {
        read_in_block(self, name, find_block("layer"), rest, target);
    } else if (block != NULL) {
        target->offset = (uint16_t)block->base;
        read_in_block(self, name, block, text, target);
    } else {
        unknown_start(self, name, first);
    }
}

scene_target read_target(reader *self, field name, const char *block) {
    scene_target target = {.mask = UINT16_MAX};
    g_autofree char *text = g_strdup(as_text(self, name));
    int64_t offset = 0;
    if (text == NULL) {
        return target;
    }
    if (block != NULL) {
        read_in_block(self, name, find_block(block), text, &target);
    } else if (!parse_integer(text, &offset)) {
        read_full_name(self, name, text, &target);
    } else if (offset >= 0 && offset < WF16_REGISTERS_SIZE && offset % 2 == 0) {
        target.offset = (uint16_t)offset;
    } else {
        fail(self, name.at, "the register offset %.40s must be even, in the range 0 to $%X", text,
             WF16_REGISTERS_SIZE - 2);
    }
    return target;
}

// A field's values are those of the enum of its own name, or else of its register's.
static bool find_value(const char *name, const char *text, GString *words, int64_t *value) {
    g_auto(GStrv) parts = g_strsplit(name, ".", -1);
    const guint count = g_strv_length(parts);
    for (size_t i = 0; i < G_N_ELEMENTS(VALUES) && count >= 2; i++) {
        if (same_word(parts[count - (same_word(parts[count - 1], "mode") ? 2 : 1)], VALUES[i].kind)) {
            g_string_append_printf(words, "%s ", VALUES[i].name);
            if (same_word(text, VALUES[i].name)) {
                *value = VALUES[i].value;
                return true;
            }
        }
    }
    return false;
}

int64_t read_target_value(reader *self, field name, scene_target target, field value) {
    value.name = name.at->text;
    const char *text = as_text(self, value);
    int64_t number = 0;
    if (text == NULL) {
        return 0;
    }
    if (target.pair) {
        const bool ddr3 = g_ascii_strncasecmp(text, "ddr3:", strlen("ddr3:")) == 0;
        const node address = {.line = value.at->line, .text = ddr3 ? text + strlen("ddr3:") : text};
        return ddr3 ? WF16_IN_DDR3 + as_integer(self, (field){&address, value.name}, 0, WF16_DDR3_SIZE - 1, 0)
                    : as_integer(self, value, INT32_MIN, UINT32_MAX, 0);
    }
    if (target.mask == UINT16_MAX) {
        const bool color = text[0] == '#' || (target.color && !parse_integer(text, &number));
        return color ? as_color(self, value) : as_integer(self, value, INT16_MIN, UINT16_MAX, 0);
    }
    const uint32_t most = (uint32_t)target.mask >> scene_target_shift(target);
    g_autoptr(GString) words = g_string_new(NULL);
    if (find_value(name.at->text, text, words, &number)) {
        return number;
    }
    if (words->len > 0 && !parse_integer(text, &number)) {
        return as_choice(self, value, g_string_ascii_down(words)->str, 0);
    }
    return most == 1 && !g_ascii_isdigit(text[0]) && !parse_integer(text, &number)
               ? as_bool(self, value, false)
               : as_integer(self, value, 0, most, 0);
}

// A mapping of fields makes one write.
static scene_write read_fields(reader *self, field name, const node *fields, const char *block) {
    scene_write write = {.target = read_target(self, name, block)};
    uint32_t mask = 0;
    for (uint32_t i = 0; i < fields->count && !failed(self); i++) {
        g_autofree char *text = g_strconcat(name.at->text, ".", node_key(fields, i)->text, NULL);
        const node full = {.line = node_key(fields, i)->line, .text = text};
        const field part = {&full, name.name};
        const scene_target target = read_target(self, part, block);
        const int64_t value = read_target_value(self, part, target, (field){node_value(fields, i), NULL});
        if (target.mask == UINT16_MAX) {
            fail(self, &full, "\"%.60s\" is not a field", text);
        }
        mask |= target.mask;
        write.value |= (uint32_t)value << scene_target_shift(target);
    }
    if (mask == 0) {
        fail(self, fields, "no field is given");
    } else {
        write.target.mask = (uint16_t)mask;
        write.value >>= scene_target_shift(write.target);
    }
    return write;
}

void read_writes(reader *self, field map, const char *block, GArray *writes) {
    if (map.at != NULL && map.at->kind != NODE_MAP) {
        fail(self, map.at, "\"%s\" takes a mapping from register names to values", map.name);
    }
    for (uint32_t i = 0; map.at != NULL && i < map.at->count && !failed(self); i++) {
        const field name = {node_key(map.at, i), map.name};
        const node *value = node_value(map.at, i);
        scene_write write = {0};
        if (value->kind == NODE_MAP) {
            write = read_fields(self, name, value, block);
        } else {
            write.target = read_target(self, name, block);
            write.value = (uint32_t)read_target_value(self, name, write.target, (field){value, NULL});
        }
        g_array_append_val(writes, write);
    }
}

GArray *read_settings(reader *self, field map, const char *block) {
    if (map.at == NULL) {
        return NULL;
    }
    g_autoptr(GArray) writes = g_array_new(FALSE, FALSE, sizeof(scene_write));
    read_writes(self, map, block, writes);
    GArray *settings = g_array_new(FALSE, FALSE, sizeof(scene_setting));
    for (guint i = 0; i < writes->len; i++) {
        const scene_write write = g_array_index(writes, scene_write, i);
        const uint32_t value = write.value << scene_target_shift(write.target);
        for (uint32_t half = 0; half <= write.target.pair; half++) {
            const scene_setting setting = {(uint16_t)(write.target.offset + 2 * half), write.target.mask,
                                           (uint16_t)(value >> 16 * half)};
            g_array_append_val(settings, setting);
        }
    }
    return settings;
}

bool target_is_immediate(scene_target target) {
    const uint32_t page = target.offset / WF16_CONTROL_SPAN * WF16_CONTROL_SPAN;
    return target.layer == NULL && (page == WF16_CONTROL_BASE || page == WF16_METER_BASE);
}
