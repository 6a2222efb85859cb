// The C header and the assembler includes: the same names, each file in its own syntax.
#include "regmap.h"

typedef struct {
    GString *out;
    const char *comment;  // what starts one
    const char *declare;  // what goes before a name
    const char *assign;   // and between it and its hexadecimal value
} symbol_file;

static void heading(const symbol_file *file, const char *name, const char *doc) {
    g_string_append_printf(file->out, "\n%s %s: %s\n", file->comment, name, doc);
}

// Takes ownership of `name`.
static void define(const symbol_file *file, char *name, uint32_t value) {
    g_string_append_printf(file->out, "%sWF16_%s%s%X\n", file->declare, name, file->assign, value);
    g_free(name);
}

static void define_fields(const symbol_file *file, const map_word *word) {
    FOR_EACH(map_field, field, word->fields) {
        define(file, g_strdup_printf("%s_%s_SHIFT", word->full_name, field->name), field->low);
        define(file, g_strdup_printf("%s_%s_MASK", word->full_name, field->name), field_mask(field));
    }
}

static void define_block(const symbol_file *file, const map_block *block) {
    heading(file, block->name, block->doc);
    define(file, g_strconcat(block->name, "_BASE", NULL), block->base);
    define(file, g_strconcat(block->name, "_COUNT", NULL), block->count);
    define(file, g_strconcat(block->name, "_SPAN", NULL), block->span);
    FOR_EACH(map_word, reg, block->registers) {
        heading(file, reg->full_name, reg->doc);
        define(file, g_strdup(reg->full_name), reg->offset);
        define_fields(file, reg);
    }
}

static void define_all(const symbol_file *file, const register_map *map) {
    g_string_append_printf(
        file->out,
        "\n%s A register lies at WF16_REGISTERS + its block's BASE + n * SPAN + its own offset.\n"
        "%s A field is (value >> SHIFT) & MASK.\n",
        file->comment, file->comment);
    FOR_EACH(map_constant, constant, map->constants) {
        heading(file, constant->name, constant->doc);
        define(file, g_strdup(constant->name), constant->value);
    }
    FOR_EACH(map_enum, choices, map->enums) {
        heading(file, choices->name, "field values");
        for (guint i = 0; i < choices->values->len; i++) {
            define(file, g_strconcat(choices->name, "_", choices->values->pdata[i], NULL), i);
        }
    }
    FOR_EACH(map_block, block, map->blocks) {
        define_block(file, block);
    }
    FOR_EACH(map_word, word, map->words) {
        heading(file, word->name, word->doc);
        define_fields(file, word);
    }
}

static void list_fields(GString *out, const map_block *block) {
    FOR_EACH(map_word, reg, block->registers) {
        FOR_EACH(map_field, field, reg->fields) {
            g_string_append_printf(out, " \\\n    visit(%s, %s, %s)", block->name, reg->name, field->name);
        }
    }
}

// Macros from which C code builds its own tables of names.
static void list_names(GString *out, const register_map *map) {
    g_string_append(out, "\n// visit(block)\n#define WF16_EACH_BLOCK(visit)");
    FOR_EACH(map_block, block, map->blocks) {
        g_string_append_printf(out, " \\\n    visit(%s)", block->name);
    }
    g_string_append(out, "\n\n// visit(block, register, access)\n#define WF16_EACH_REGISTER(visit)");
    FOR_EACH(map_block, block, map->blocks) {
        FOR_EACH(map_word, reg, block->registers) {
            g_string_append_printf(out, " \\\n    visit(%s, %s, \"%s\")", block->name, reg->name,
                                   reg->access);
        }
    }
    g_string_append(out, "\n\n// visit(block, register, field)\n#define WF16_EACH_FIELD(visit)");
    FOR_EACH(map_block, block, map->blocks) {
        list_fields(out, block);
    }
    g_string_append(out, "\n\n// visit(enum, value)\n#define WF16_EACH_ENUM_VALUE(visit)");
    FOR_EACH(map_enum, choices, map->enums) {
        FOR_EACH(char, value, choices->values) {
            g_string_append_printf(out, " \\\n    visit(%s, %s)", choices->name, value);
        }
    }
    g_string_append(out, "\n");
}

void write_c_header(GString *out, const register_map *map) {
    g_string_append(
        out, "// " GENERATED_NOTICE
             "\n// clang-format off\n#ifndef WF16_REGS_H\n#define WF16_REGS_H\n\n#include <stdint.h>\n\n"
             "#define WF16_GET(word, field) (((uint32_t)(word) >> field##_SHIFT) & field##_MASK)\n"
             "#define WF16_PUT(value, field) ((uint16_t)(((uint32_t)(value) & field##_MASK) << "
             "field##_SHIFT))\n");
    define_all(&(symbol_file){out, "//", "#define ", " 0x"}, map);
    list_names(out, map);
    g_string_append(out, "\n#endif\n");
}

void write_64tass_include(GString *out, const register_map *map) {
    g_string_append(out, "; " GENERATED_NOTICE "\n");
    define_all(&(symbol_file){out, ";", "", " = $"}, map);
}

void write_ca65_include(GString *out, const register_map *map) {
    g_string_append(out, "; " GENERATED_NOTICE "\n.ifndef WF16_REGISTERS\n");
    define_all(&(symbol_file){out, ";", "", " = $"}, map);
    g_string_append(out, "\n.endif\n");
}
