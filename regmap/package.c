// The SystemVerilog package: a packed struct for each word with fields, and the offsets and enum values.
#include "regmap.h"

// The SystemVerilog keywords that would make plausible field names.
static const char *const keywords[] = {
    "alias",  "always", "assign",   "begin",  "bit",     "buf",     "byte",  "case",   "cell",
    "class",  "config", "cover",    "cross",  "default", "disable", "edge",  "end",    "event",
    "final",  "force",  "global",   "inside", "input",   "large",   "local", "medium", "new",
    "output", "packed", "priority", "repeat", "signed",  "small",   "soft",  "static", "table",
    "time",   "type",   "use",      "void",   "wait",    "weak",    NULL,
};

// LAYER and TEXELS_LO give LayerTexelsLo.
static void append_camel_case(GString *out, const char *name) {
    for (const char *c = name; *c; c++) {
        if (*c != '_') {
            g_string_append_c(out, c == name || c[-1] == '_' ? *c : g_ascii_tolower(*c));
        }
    }
}

static void begin_parameter(GString *out, const char *type, const char *name, const char *suffix) {
    g_string_append_printf(out, "  localparam %s ", type);
    append_camel_case(out, name);
    append_camel_case(out, suffix);
}

static void write_count(GString *out, const char *name, const char *suffix, uint32_t value) {
    begin_parameter(out, "int unsigned", name, suffix);
    g_string_append_printf(out, " = 'h%X;\n", value);
}

static void write_offset(GString *out, const char *name, const char *suffix, uint32_t value) {
    begin_parameter(out, "logic [13:0]", name, suffix);
    g_string_append_printf(out, " = 14'h%04X;\n", value);
}

static void write_enum(GString *out, const map_enum *choices) {
    g_autofree char *type = g_strdup_printf("logic [%u:0]", choices->width - 1);
    g_string_append(out, "\n");
    for (guint i = 0; i < choices->values->len; i++) {
        begin_parameter(out, type, choices->name, choices->values->pdata[i]);
        g_string_append_printf(out, " = %u'd%u;\n", choices->width, i);
    }
}

static void begin_member(GString *out, uint32_t width) {
    g_string_append(out, "    logic ");
    if (width > 1) {
        g_string_append_printf(out, "[%u:0] ", width - 1);
    }
}

static void write_gap(GString *out, uint32_t low, uint32_t end) {
    if (low < end) {
        begin_member(out, end - low);
        g_string_append_printf(out, "unused%u;\n", low);
    }
}

static void write_struct(GString *out, const map_word *word) {
    if (word->fields->len == 0) {
        return;
    }
    g_string_append_printf(out, "\n  // %s\n  typedef struct packed {\n", word->doc);
    uint32_t end = REGISTER_BITS;
    for (guint i = word->fields->len; i-- > 0;) {
        const map_field *field = word->fields->pdata[i];
        g_autofree char *name = g_ascii_strdown(field->name, -1);
        write_gap(out, field->low + field->width, end);
        begin_member(out, field->width);
        g_string_append_printf(out, "%s%s;  // %s\n", name, g_strv_contains(keywords, name) ? "_" : "",
                               field->doc);
        end = field->low;
    }
    write_gap(out, 0, end);
    g_autofree char *name = g_ascii_strdown(word->full_name, -1);
    g_string_append_printf(out, "  } %s_t;\n", name);
}

static void write_block(GString *out, const map_block *block) {
    g_string_append_printf(out, "\n  // %s: %s\n", block->name, block->doc);
    write_offset(out, block->name, "BASE", block->base);
    write_offset(out, block->name, "SPAN", block->span);
    write_count(out, block->name, "COUNT", block->count);
    FOR_EACH(map_word, reg, block->registers) {
        write_offset(out, block->name, reg->name, reg->offset);
    }
    FOR_EACH(map_word, reg, block->registers) {
        write_struct(out, reg);
    }
}

void write_sv_package(GString *out, const register_map *map) {
    g_string_append(out, "// " GENERATED_NOTICE
                         "\npackage wf16_regs_pkg;\n  // verilator lint_off UNUSEDPARAM\n"
                         "  // verilator lint_off SYMRSVDWORD\n\n");
    FOR_EACH(map_constant, constant, map->constants) {
        write_count(out, constant->name, "", constant->value);
    }
    FOR_EACH(map_enum, choices, map->enums) {
        write_enum(out, choices);
    }
    FOR_EACH(map_block, block, map->blocks) {
        write_block(out, block);
    }
    FOR_EACH(map_word, word, map->words) {
        write_struct(out, word);
    }
    g_string_append(out,
                    "\n  // verilator lint_on SYMRSVDWORD\n"
                    "  // verilator lint_on UNUSEDPARAM\nendpackage\n");
}
