// What reaches the hardware directly: memory bytes, CPU accesses and raster writes.
#include <string.h>

#include "scene/yaml/parts.h"
#include "wf16.h"

enum { CPU_SPACE = 1 << 24, MOST_STEPS = 1 << 22, MOST_EFFECTS = 32 * WF16_MAX_HEIGHT };

static void append_numbers(reader *self, field list, uint32_t size, GByteArray *bytes) {
    const int64_t most = (INT64_C(1) << 8 * size) - 1;
    for (uint32_t i = 0; i < count_of(self, list); i++) {
        const field value = item(list, i);
        const uint32_t number = size == 2 && value.at->text[0] == '#'
                                    ? as_color(self, value)
                                    : (uint32_t)as_integer(self, value, -(most + 1) / 2, most, 0);
        const uint8_t parts[] = {(uint8_t)number, (uint8_t)(number >> 8)};
        g_byte_array_append(bytes, parts, size);
    }
}

static void append_hex(reader *self, field list, GByteArray *bytes) {
    for (uint32_t i = 0; i < count_of(self, list); i++) {
        const char *text = as_text(self, item(list, i));
        while (text != NULL && *(text += strspn(text, " \t\r\n")) != '\0') {
            if (!g_ascii_isxdigit(text[0]) || !g_ascii_isxdigit(text[1])) {
                fail(self, item(list, i).at, "\"hex\" takes pairs of hexadecimal digits, and has \"%.8s\"",
                     text);
                return;
            }
            const uint8_t byte =
                (uint8_t)(g_ascii_xdigit_value(text[0]) << 4 | g_ascii_xdigit_value(text[1]));
            g_byte_array_append(bytes, &byte, 1);
            text += 2;
        }
    }
}

static GBytes *make_bytes(reader *self, const node *map, uint32_t limit) {
    const uint32_t size = as_count(self, need(self, map, "size"), 1, limit, 1);
    const int fill = (int)as_count(self, get(map, "fill"), 0, UINT8_MAX, 0);
    g_autoptr(GRand) random = g_rand_new_with_seed(as_count(self, get(map, "noise"), 0, UINT32_MAX, 0));
    if (!may_make(self, map, size)) {
        return NULL;
    }
    uint8_t *bytes = memset(g_malloc(size), fill, size);
    const bool noise = get(map, "noise").at != NULL;
    for (uint32_t i = 0, bits = 0; noise && i < size; i++, bits >>= 8) {
        bits = i % 4 == 0 ? g_rand_int(random) : bits;
        bytes[i] = (uint8_t)bits;
    }
    return g_bytes_new_take(bytes, size);
}

static GBytes *read_contents(reader *self, const node *map, uint32_t limit) {
    enum { FILL, NOISE, FROM_FILE };
    const int32_t kind = one_of(self, map, "fill noise file bytes words hex", true);
    if (kind == FILL || kind == NOISE) {
        return make_bytes(self, map, limit);
    }
    forbid(self, map, "size", "without \"fill\" or \"noise\"");
    if (kind == FROM_FILE) {
        return as_file(self, get(map, "file"), WF16_DDR3_SIZE);
    }
    GByteArray *bytes = g_byte_array_new();
    append_numbers(self, get(map, "bytes"), 1, bytes);
    append_numbers(self, get(map, "words"), 2, bytes);
    append_hex(self, get(map, "hex"), bytes);
    return g_byte_array_free_to_bytes(bytes);
}

void read_memory(reader *self, const node *map) {
    if (!check_keys(self, map, "a block of memory", "in at bytes words hex file fill noise size")) {
        return;
    }
    scene_block block = {.memory = MAX(as_memory(self, get(map, "in")), MEMORY_SRAM)};
    const bool ddr3 = block.memory == MEMORY_DDR3;
    const uint32_t end = ddr3 ? WF16_DDR3_SIZE : WF16_SRAM_SIZE;
    if (ddr3 && self->into->target->board == BOARD_JR2) {
        fail(self, map, "the jr2 board has no DDR3; use \"in: sram\" or the k2 board");
    }
    block.address = as_count(self, need(self, map, "at"), 0, end - 1, 0);
    block.bytes = read_contents(self, map, end - block.address);
    if (block.bytes != NULL && g_bytes_get_size(block.bytes) > end - block.address) {
        fail(self, map, "%zu bytes from $%X run past the end of %s at $%X", g_bytes_get_size(block.bytes),
             block.address, ddr3 ? "DDR3" : "SRAM", end);
    }
    g_array_append_val(self->into->script->blocks, block);
}

static void add_bytes(reader *self, const node *map, scene_step step) {
    GArray *steps = self->into->script->steps;
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    append_numbers(self, get(map, "write"), 1, bytes);
    step.kind = STEP_BYTE;
    step.access.write = get(map, "write").at != NULL;
    step.access.address = as_count(self, need(self, map, "address"), 0, CPU_SPACE - 1, 0);
    const uint32_t count =
        step.access.write ? bytes->len : as_count(self, get(map, "read"), 1, UINT16_MAX + 1, 0);
    if (step.access.address + count > CPU_SPACE) {
        fail(self, map, "%u bytes from $%X run past the CPU's last address", count, step.access.address);
    }
    for (uint32_t i = 0; i < count; i++, step.access.address++) {
        step.access.value = step.access.write ? bytes->data[i] : 0;
        g_array_append_val(steps, step);
    }
}

static void add_named(reader *self, const node *map, scene_step step) {
    GArray *steps = self->into->script->steps;
    forbid(self, map, "address", "with \"set\" or \"get\"");
    g_autoptr(GArray) writes = g_array_new(FALSE, FALSE, sizeof(scene_write));
    read_writes(self, get(map, "set"), NULL, writes);
    for (guint i = 0; i < writes->len; i++) {
        step.kind = STEP_SET;
        step.target = g_array_index(writes, scene_write, i).target;
        step.value = g_array_index(writes, scene_write, i).value;
        g_array_append_val(steps, step);
    }
    for (uint32_t i = 0; i < count_of(self, get(map, "get")); i++) {
        step.kind = STEP_GET;
        step.target = read_target(self, item(get(map, "get"), i), NULL);
        g_array_append_val(steps, step);
    }
}

static bool sets_mode(scene_target target) {
    return target.layer == NULL && target.offset == WF16_GLOBAL_MODE;
}

// The canvas may be any, if the file writes MODE itself.
static uint32_t most_rows(const scene_script *script) {
    bool changes = false;
    for (guint i = 0; i < script->registers->len; i++) {
        changes |= sets_mode(g_array_index(script->registers, scene_write, i).target);
    }
    for (guint i = 0; i < script->effects->len; i++) {
        changes |= sets_mode(g_array_index(script->effects, scene_effect, i).target);
    }
    for (guint i = 0; i < script->steps->len; i++) {
        const scene_step *step = &g_array_index(script->steps, scene_step, i);
        changes |= step->kind == STEP_SET
                       ? sets_mode(step->target)
                       : step->access.write && step->access.address == WF16_REGISTERS + WF16_GLOBAL_MODE;
    }
    return changes ? WF16_MAX_HEIGHT : wf16_mode_of(script->mode).rows;
}

static void read_cpu_step(reader *self, const node *map, uint32_t frames) {
    enum { SET, GET };
    if (!check_keys(self, map, "a step of \"cpu\"", "frame every row clock set get address write read")) {
        return;
    }
    const field row = get(map, "row");
    const field clock = get(map, "clock");
    if (row.at == NULL) {
        forbid(self, map, "clock", "without \"row\"");
    }
    scene_step step = {.every = as_count(self, get(map, "every"), 1, MOST_FRAMES, 0)};
    step.access.timing = clock.at != NULL ? ACCESS_AT_CLOCK
                         : row.at != NULL ? ACCESS_BEFORE_ROW
                                          : ACCESS_BEFORE_FRAME;
    step.access.frame = as_count(self, get(map, "frame"), 0, frames - 1, 0);
    step.access.row = (uint16_t)as_count(self, row, 0, WF16_MAX_HEIGHT - 1, 0);
    step.access.clock = (int16_t)as_integer(self, clock, INT16_MIN, INT16_MAX, 0);
    step.access.line = map->line;
    (one_of(self, map, "set get write read", true) > GET ? add_bytes : add_named)(self, map, step);
    if (self->into->script->steps->len > MOST_STEPS) {
        fail(self, map, "\"cpu\" has over %d accesses; use \"memory\" for large data", MOST_STEPS);
    }
}

void read_cpu_steps(reader *self, field list, uint32_t frames) {
    for (uint32_t i = 0; i < count_of(self, list); i++) {
        read_cpu_step(self, item(list, i).at, frames);
    }
    const uint32_t rows = most_rows(self->into->script);
    for (uint32_t i = 0; i < count_of(self, list); i++) {
        as_count(self, get(item(list, i).at, "row"), 0, rows - 1, 0);
    }
}

static GArray *one_value(int64_t value) {
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof value), &value, 1);
}

static void add_effect(reader *self, const node *map, scene_effect effect) {
    GArray *effects = self->into->script->effects;
    if (target_is_immediate(effect.target)) {
        fail(self, map, "a raster list cannot write CONTROL, METER or SIGNATURE registers; use \"cpu\"");
    }
    if (effects->len >= MOST_EFFECTS) {
        fail(self, map, "there are more raster writes than a frame has room for");
    }
    g_array_append_val(effects, effect);
}

static void read_varying(reader *self, const node *map, scene_effect effect) {
    enum { VALUES, RAMP, WAVE };
    const field name = get(map, "register");
    effect.target = read_target(self, name, NULL);
    const int32_t kind = one_of(self, map, "values from amplitude", true);
    if (kind < 0) {
        return;
    }
    forbid(self, map,
           kind == VALUES ? "to period"
           : kind == RAMP ? "period speed"
                          : "to",
           "with this kind of effect");
    effect.speed = as_number(self, get(map, "speed"), -FARTHEST, FARTHEST, 0);
    effect.relative = as_bool(self, get(map, "add"), kind == WAVE);
    effect.ramp = kind == RAMP;
    if (kind == WAVE) {
        effect.amplitude = as_number(self, get(map, "amplitude"), INT16_MIN, INT16_MAX, 0);
        effect.period = as_number(self, need(self, map, "period"), 1, FARTHEST, 1);
    } else if (kind == RAMP) {
        effect.values = one_value(read_target_value(self, name, effect.target, get(map, "from")));
        const int64_t last = read_target_value(self, name, effect.target, need(self, map, "to"));
        g_array_append_val(effect.values, last);
    } else {
        const field values = get(map, "values");
        effect.values = g_array_new(FALSE, FALSE, sizeof(int64_t));
        for (uint32_t i = 0; i < count_of(self, values); i++) {
            const int64_t value = read_target_value(self, name, effect.target, item(values, i));
            g_array_append_val(effect.values, value);
        }
        if (effect.values->len == 0) {
            fail(self, values.at, "\"values\" is empty");
        }
    }
    add_effect(self, map, effect);
}

void read_raster_effect(reader *self, const node *map) {
    if (!check_keys(self, map, "a raster effect",
                    "row rows set register values from to amplitude period speed every add")) {
        return;
    }
    const uint32_t last_row = wf16_mode_of(self->into->script->mode).rows - 1U;
    const bool varies = one_of(self, map, "set register", true) == 1;
    scene_effect effect = {.place = place_of(self, map), .last = last_row};
    effect.restore = one_of(self, map, "row rows", !varies) == 1;
    effect.first = as_count(self, get(map, "row"), 0, last_row, 0);
    if (is_tuple(self, get(map, "rows"), 2, "[first, last]")) {
        effect.first = as_count(self, item(get(map, "rows"), 0), 0, last_row, 0);
        effect.last = as_count(self, item(get(map, "rows"), 1), effect.first, last_row, last_row);
    }
    effect.every = as_count(self, get(map, "every"), 1, WF16_MAX_HEIGHT, varies ? 1 : WF16_MAX_HEIGHT);
    if (varies) {
        read_varying(self, map, effect);
        return;
    }
    forbid(self, map, "values from to amplitude period speed every add", "with \"set\"; use \"register\"");
    g_autoptr(GArray) writes = g_array_new(FALSE, FALSE, sizeof(scene_write));
    read_writes(self, get(map, "set"), NULL, writes);
    for (guint i = 0; i < writes->len; i++) {
        effect.target = g_array_index(writes, scene_write, i).target;
        effect.values = one_value(g_array_index(writes, scene_write, i).value);
        add_effect(self, map, effect);
    }
}
