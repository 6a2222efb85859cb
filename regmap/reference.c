// The register reference, in Markdown.
#include "regmap.h"

static void write_field(GString *out, const map_field *field) {
    g_string_append(out, "| ");
    if (field->width > 1) {
        g_string_append_printf(out, "%u:", field->low + field->width - 1);
    }
    g_string_append_printf(out, "%u | `%s` | %s", field->low, field->name, field->doc);
    for (guint i = 0; field->choices && i < field->choices->values->len; i++) {
        const char *value = field->choices->values->pdata[i];
        g_string_append_printf(out, "%s %u `%s`", i == 0 ? ". Values:" : ",", i, value);
    }
    g_string_append(out, " |\n");
}

static void write_fields(GString *out, const map_word *word) {
    if (word->fields->len == 0) {
        return;
    }
    g_string_append_printf(out, "\n### %s\n\n%s\n\n| Bits | Field | Meaning |\n|---|---|---|\n",
                           word->full_name, word->doc);
    FOR_EACH(map_field, field, word->fields) {
        write_field(out, field);
    }
}

static void write_block(GString *out, const map_block *block) {
    if (block->registers->len == 0) {
        return;
    }
    g_string_append_printf(out, "\n## %s\n\n| Offset | Register | Access | Meaning |\n|---|---|---|---|\n",
                           block->name);
    FOR_EACH(map_word, reg, block->registers) {
        g_string_append_printf(out, "| `$%02X` | `%s` | %s | %s |\n", reg->offset, reg->name, reg->access,
                               reg->doc);
    }
    FOR_EACH(map_word, reg, block->registers) {
        write_fields(out, reg);
    }
}

void write_reference(GString *out, const register_map *map) {
    g_string_append(
        out, "<!-- " GENERATED_NOTICE
             " -->\n# Registers\n\n"
             "Every register is 16 bits wide. Copy n of a block starts at `REGISTERS` + base + n x span.\n"
             "[hardware.md](hardware.md) and [layers.md](layers.md) say what the registers do.\n\n"
             "Programs get these names, with `WF16_` in front, from `model/wf16_regs.h` (C),\n"
             "`asm/wf16_64tass.inc` and `asm/wf16_ca65.inc`.\n\n"
             "| Constant | Value | Meaning |\n|---|---|---|\n");
    FOR_EACH(map_constant, constant, map->constants) {
        g_string_append_printf(out, "| `%s` | `$%X` | %s |\n", constant->name, constant->value,
                               constant->doc);
    }
    g_string_append(out, "\n| Block | Base | Copies | Span | Holds |\n|---|---|---|---|---|\n");
    FOR_EACH(map_block, block, map->blocks) {
        g_string_append_printf(out, "| `%s` | `$%04X` | %u | `$%X` | %s |\n", block->name, block->base,
                               block->count, block->span, block->doc);
    }
    FOR_EACH(map_block, block, map->blocks) {
        write_block(out, block);
    }
    g_string_append(out, "\n## Words in memory\n");
    FOR_EACH(map_word, word, map->words) {
        write_fields(out, word);
    }
}
