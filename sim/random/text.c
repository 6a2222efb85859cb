// Writes a stimulus as a scene file of raw keys, with registers by name.
#include "random/blocks.h"
#include "random/builder.h"
#include "random/random.h"

enum { BYTES_PER_LINE = 32 };

typedef struct {
    const char *block, *name;
    uint32_t base, count, span, offset;
} register_name;

typedef struct {
    const char *block, *reg, *name;
    uint32_t shift, mask;
} field_name;

#define X(block, reg, access) \
    {#block, #reg, WF16_##block##_BASE, WF16_##block##_COUNT, WF16_##block##_SPAN, WF16_##block##_##reg},
static const register_name registers[] = {WF16_EACH_REGISTER(X)};
#undef X

#define X(block, reg, field) \
    {#block, #reg, #field, WF16_##block##_##reg##_##field##_SHIFT, WF16_##block##_##reg##_##field##_MASK},
static const field_name fields[] = {WF16_EACH_FIELD(X)};
#undef X

static const register_name *find_register(uint32_t offset) {
    for (size_t i = 0; i < G_N_ELEMENTS(registers); i++) {
        const register_name *reg = &registers[i];
        if (offset - reg->base < reg->count * reg->span && (offset - reg->base) % reg->span == reg->offset) {
            return reg;
        }
    }
    return NULL;
}

static void append_name(GString *text, uint32_t offset) {
    const register_name *reg = find_register(offset);
    uint32_t in_cluts = offset - WF16_CLUT_BASE;
    if (in_cluts < WF16_CLUT_COUNT * WF16_CLUT_SPAN) {
        g_string_append_printf(text, "clut%u.%u", in_cluts / WF16_CLUT_SPAN, in_cluts % WF16_CLUT_SPAN / 2);
    } else if (reg == NULL) {
        g_string_append_printf(text, "$%04x", offset);
    } else if (reg->count == 1) {
        g_string_append_printf(text, "%s.%s", reg->block, reg->name);
    } else {
        g_string_append_printf(text, "%s%u.%s", reg->block, (offset - reg->base) / reg->span, reg->name);
    }
}

// The fields that are not 0, as a comment.
static void append_fields(GString *text, uint32_t offset, uint32_t value) {
    const register_name *reg = find_register(offset);
    const char *separator = "  # ";
    for (size_t i = 0; reg != NULL && i < G_N_ELEMENTS(fields); i++) {
        uint32_t field = value >> fields[i].shift & fields[i].mask;
        if (field != 0 && g_str_equal(fields[i].block, reg->block) && g_str_equal(fields[i].reg, reg->name)) {
            g_string_append_printf(text, "%s%s %u", separator, fields[i].name, field);
            separator = ", ";
        }
    }
}

static void append_time(GString *text, const bus_access *access) {
    if (access->frame != 0) {
        g_string_append_printf(text, "frame: %u, ", access->frame);
    }
    if (access->timing != ACCESS_BEFORE_FRAME) {
        g_string_append_printf(text, "row: %u, ", access->row);
    }
    if (access->timing == ACCESS_AT_CLOCK) {
        g_string_append_printf(text, "clock: %d, ", access->clock);
    }
}

static void append_accesses(GString *text, const GArray *accesses) {
    g_string_append(text, accesses->len != 0 ? "cpu:\n" : "");
    for (guint i = 0; i < accesses->len; i++) {
        const bus_access *access = &g_array_index(accesses, bus_access, i);
        g_string_append(text, "  - {");
        append_time(text, access);
        if (blocks_is_word_write(accesses, i)) {
            uint32_t value = access[0].value | (uint32_t)access[1].value << 8;
            g_string_append(text, "set: {");
            append_name(text, access->address - WF16_REGISTERS);
            g_string_append_printf(text, ": $%04x}}", value);
            append_fields(text, access->address - WF16_REGISTERS, value);
            i++;
        } else if (access->write) {
            g_string_append_printf(text, "address: $%06x, write: [$%02x]}", access->address, access->value);
        } else {
            g_string_append_printf(text, "address: $%06x, read: 1}", access->address);
        }
        g_string_append_c(text, '\n');
    }
}

static void append_memory(GString *text, const stimulus *scene) {
    g_autoptr(GArray) blocks = blocks_in_use(scene);
    g_string_append(text, blocks->len != 0 ? "memory:\n" : "");
    for (guint i = 0; i < blocks->len; i++) {
        uint32_t pointer = g_array_index(blocks, uint32_t, i);
        uint32_t end = pointer + BLOCK_BYTES;
        for (; end - pointer < BYTES_PER_LINE && i + 1 < blocks->len &&
               g_array_index(blocks, uint32_t, i + 1) == end;
             i++) {
            end += BLOCK_BYTES;
        }
        while (*art_byte(scene, pointer) == 0) {
            pointer++;
        }
        while (*art_byte(scene, end - 1) == 0) {
            end--;
        }
        g_string_append_printf(text, "  - {in: %s, at: $%06x, hex: \"",
                               pointer >= WF16_IN_DDR3 ? "ddr3" : "sram", pointer & ~WF16_IN_DDR3);
        for (; pointer < end; pointer++) {
            g_string_append_printf(text, "%02x", *art_byte(scene, pointer));
        }
        g_string_append(text, "\"}\n");
    }
}

static void append_number(GString *text, const char *key, uint32_t value, uint32_t plain) {
    if (value != plain) {
        g_string_append_printf(text, "%s: %u\n", key, value);
    }
}

static void append_settings(GString *text, const stimulus *scene) {
    static const char *const megahertz[] = {"0", "6.29", "12.59"};
    g_autoptr(stimulus) plain = stimulus_new("", BOARD_JR2);
    g_string_append_printf(text, "board: %s\n", scene->board == BOARD_K2 ? "k2" : "jr2");
    append_number(text, "frames", scene->frames, plain->frames);
    append_number(text, "rows", scene->rows, plain->rows);
    append_number(text, "seed", scene->seed, plain->seed);
    append_number(text, "clock_phase_ps", scene->clock_phase_ps, plain->clock_phase_ps);
    append_number(text, "reset_clock", scene->reset_clock, plain->reset_clock);
    append_number(text, "sram_ns", scene->sram_ns, plain->sram_ns);
    g_string_append(text, scene->allow_overrun ? "allow_overrun: true\n" : "");
    g_string_append(text, scene->allow_late ? "allow_late: true\n" : "");
    g_string_append(text, scene->ddr3_map != plain->ddr3_map ? "ddr3_map: row-bank-column\n" : "");
    if (scene->ddr3_min_ns != plain->ddr3_min_ns || scene->ddr3_max_ns != plain->ddr3_max_ns) {
        g_string_append_printf(text, "ddr3_ns: [%u, %u]\n", scene->ddr3_min_ns, scene->ddr3_max_ns);
    }
    if (scene->cpu != plain->cpu) {
        g_string_append_printf(text, "cpu_mhz: %s\n", megahertz[scene->cpu]);
    }
}

char *random_scene_text(const stimulus *scene, const char *comment) {
    g_autoptr(GString) body = g_string_new(NULL);
    append_settings(body, scene);
    g_string_append(body, "layers: []\n");
    append_accesses(body, scene->accesses);
    append_memory(body, scene);
    g_autofree char *lower_case = g_ascii_strdown(body->str, -1);

    GString *text = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit_set(comment, "\r\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        if (**line != '\0') {
            g_string_append_printf(text, "# %s\n", *line);
        }
    }
    return g_string_free(g_string_append(text, lower_case), FALSE);
}
