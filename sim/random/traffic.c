// What changes while a frame is drawn: the raster list, and the CPU's writes and reads.
#include "random/builder.h"

typedef struct {
    int offset, value;
} change;

// The stimulus is built around MODE and the raster list. They may change only once no frame will take them
// again, which shows that they are taken just once.
static bool is_reserved(const builder *self, int offset) {
    bool taken_for_good = self->scene->frames == 1 && self->when.row > 0;
    bool per_frame =
        offset == WF16_GLOBAL_MODE || (offset >= WF16_GLOBAL_RASTER && offset <= WF16_GLOBAL_RASTER_HI);
    return per_frame && !taken_for_good;
}

static int choose_offset(builder *self) {
    dice *d = &self->dice;
    switch (dice_below(d, 10)) {
        case 0:
            return 2 * dice_below(d, dice_chance(d, 50) ? WF16_REGISTER_BYTES / 2 : WF16_CLUT_BASE / 4);
        case 1:
            return DICE_PICK(d, WF16_GLOBAL_BACKDROP, WF16_GLOBAL_EFFECT, WF16_GLOBAL_MODE,
                             WF16_GLOBAL_RASTER, WF16_GLOBAL_RASTER_LO);
        case 2: {
            int clut = WF16_CLUT_BASE + builder_clut(self) * WF16_CLUT_SPAN;
            return clut + 2 * dice_scaled(d, 8);
        }
        default:
            return g_array_index(self->live, uint16_t, dice_below(d, (int)self->live->len));
    }
}

static change choose_change(builder *self) {
    dice *d = &self->dice;
    int offset = choose_offset(self);
    if (is_reserved(self, offset)) {
        offset = WF16_GLOBAL_BACKDROP;
    }
    int value = self->written[offset / 2];
    switch (dice_below(d, 4)) {
        case 0:
            return (change){offset, dice_word(d)};
        case 1:
            return (change){offset, value ^ 1 << dice_below(d, 16)};
        default:
            return (change){offset, value + dice_between(d, -9, 9)};
    }
}

static void append_word(builder *self, uint32_t list, uint32_t *length, int word) {
    uint32_t pointer = art_resolve(self->scene, list, *length) & ~1U;
    art_fill(self, pointer, ART_TEXELS);
    art_byte(self->scene, pointer)[0] = (uint8_t)word;
    art_byte(self->scene, pointer)[1] = (uint8_t)(word >> 8);
    *length += 2;
}

void random_raster_list(builder *self) {
    dice *d = &self->dice;
    const uint32_t list = builder_pointer(self);
    uint32_t length = 0;
    for (int row = self->first_row; row < self->first_row + self->band_rows; row++) {
        int entries = dice_chance(d, 12) ? dice_near(d, DICE_PICK(d, 32, 33, 64), 2) : dice_below(d, 4);
        for (; entries > 0; entries--) {
            change write = choose_change(self);
            if (dice_chance(d, 3)) {
                write.offset =
                    WF16_CONTROL_BASE + DICE_PICK(d, WF16_CONTROL_IRQ_ENABLE, WF16_CONTROL_COLOR_B);
            }
            append_word(self, list, &length, dice_chance(d, 90) ? row : dice_below(d, row + 1));
            append_word(self, list, &length, write.offset | (dice_chance(d, 85) ? 0 : dice_word(d) & 0xC001));
            append_word(self, list, &length, write.value);
        }
    }
    append_word(self, list, &length, dice_chance(d, 70) ? 0xFFFF : 1 << dice_between(d, 10, 15));
    builder_write(self, WF16_GLOBAL_RASTER_LO, (int)(list & 0xFFFFU));
    builder_write(self, WF16_GLOBAL_RASTER_HI, (int)(list >> 16));
    builder_write(self, WF16_GLOBAL_RASTER, 1);
}

static void read_register(builder *self, int offset) {
    builder_access(self, (uint32_t)(WF16_REGISTERS + offset), false, 0);
    builder_access(self, (uint32_t)(WF16_REGISTERS + offset + 1), false, 0);
}

static void use_control(builder *self) {
    dice *d = &self->dice;
    if (dice_chance(d, 50)) {
        int color = WF16_CONTROL_BASE + WF16_CONTROL_COLOR_B;
        int channel = dice_below(d, 5);
        builder_write(self, color + 2 * channel, dice_chance(d, 50) ? dice_between(d, -2, 17) : dice_word(d));
        read_register(self, color + 2 * (dice_chance(d, 60) ? 4 : dice_below(d, 4)));
        return;
    }
    int offset = DICE_PICK(d, WF16_CONTROL_IRQ_ENABLE, WF16_CONTROL_IRQ_STATUS, WF16_CONTROL_IRQ_STATUS,
                           WF16_CONTROL_IRQ_LINE, WF16_CONTROL_OVERRUNS, WF16_CONTROL_ROW, WF16_CONTROL_ID);
    builder_write(self, WF16_CONTROL_BASE + offset,
                  offset == WF16_CONTROL_IRQ_LINE && dice_chance(d, 80) ? builder_row(self) : dice_word(d));
    read_register(self, WF16_CONTROL_BASE + 2 * dice_below(d, dice_chance(d, 80) ? 9 : 24));
}

static void use_measurement(builder *self) {
    dice *d = &self->dice;
    if (dice_chance(d, 30)) {
        builder_write(self, WF16_CONTROL_BASE + WF16_CONTROL_ARM, DICE_PICK(d, 0, 1, 1, 2, 3, 0x101));
    }
    read_register(self, WF16_CONTROL_BASE + WF16_CONTROL_ARM + 2 * dice_below(d, 5));
    read_register(self, WF16_METER_BASE + 2 * dice_below(d, 0x80));
}

static void use_any_address(builder *self) {
    dice *d = &self->dice;
    // The ends of what is mapped, and what a careless decoder would take for a register.
    int border = DICE_PICK(d, WF16_SRAM_SIZE, WF16_WINDOW, WF16_WINDOW + WF16_WINDOW_SIZE, WF16_REGISTERS,
                           WF16_REGISTERS + WF16_REGISTERS_SIZE, WF16_REGISTERS + WF16_METER_BASE + 0x100);
    builder_access(self, (uint32_t)(dice_chance(d, 50) ? border - dice_below(d, 2) : dice_below(d, 1 << 24)),
                   false, 0);
    uint32_t nowhere = (uint32_t)DICE_PICK(d, 0x200000, 0x700000, 0xD00000, 0xE00000, 0xF04000, 0xF80000);
    builder_access(self, nowhere + WF16_GLOBAL_BACKDROP + 1, true, (uint8_t)dice_roll(d));
}

static void one_action(builder *self) {
    dice *d = &self->dice;
    change write = choose_change(self);
    switch (dice_below(d, 12)) {
        case 0:
        case 1:
            use_control(self);
            break;
        case 2:
            read_register(self, write.offset);
            break;
        case 3:
            use_measurement(self);
            break;
        case 4:
            use_any_address(self);
            break;
        case 5:  // half of a register
            builder_access(self, (uint32_t)(WF16_REGISTERS + write.offset + dice_below(d, 2)), true,
                           (uint8_t)write.value);
            break;
        default:
            builder_write(self, write.offset, write.value);
    }
}

// Mostly within a few clocks of the edge at which the row starts, and otherwise of the edge a line before.
static void access_near_edge(builder *self, int offset, bool write, uint8_t value) {
    dice *d = &self->dice;
    const bus_access before = self->when;
    self->when.timing = ACCESS_AT_CLOCK;
    self->when.clock = (int16_t)dice_between(d, -3, 9);
    if (!self->mode.full && dice_chance(d, 20)) {
        self->when.clock = (int16_t)(self->when.clock - self->mode.line_allowance);
    }
    builder_access(self, (uint32_t)(WF16_REGISTERS + offset), write, value);
    self->when = before;
}

static void act_near_edge(builder *self) {
    dice *d = &self->dice;
    if (dice_chance(d, 15)) {
        int status = DICE_PICK(d, WF16_CONTROL_IRQ_STATUS, WF16_CONTROL_ROW, WF16_CONTROL_OVERRUNS);
        access_near_edge(self, WF16_CONTROL_BASE + status, false, 0);
        return;
    }
    change write = choose_change(self);
    if (dice_chance(d, 15)) {
        write = (change){WF16_CONTROL_BASE + DICE_PICK(d, WF16_CONTROL_IRQ_STATUS, WF16_CONTROL_OVERRUNS), 7};
    }
    builder_access(self, (uint32_t)(WF16_REGISTERS + write.offset), true, (uint8_t)write.value);
    access_near_edge(self, write.offset + 1, true, (uint8_t)(write.value >> 8));
}

void random_traffic(builder *self) {
    dice *d = &self->dice;
    for (int actions = dice_chance(d, 5) ? 70 : dice_below(d, 5); actions > 0; actions--) {
        one_action(self);
    }
    if (self->when.timing == ACCESS_BEFORE_ROW && dice_chance(d, 30)) {
        act_near_edge(self);
    }
}

// High bytes alone, as fast as the bus goes: more than the queue holds, where a row lasts three lines.
void random_flood(builder *self) {
    dice *d = &self->dice;
    for (int i = 0; i < 3 * WF16_QUEUE_WORDS; i++) {
        int clut = WF16_CLUT_BASE + builder_clut(self) * WF16_CLUT_SPAN;
        uint32_t address = (uint32_t)(WF16_REGISTERS + clut + 2 * dice_below(d, 256) + 1);
        builder_access(self, address, true, (uint8_t)dice_roll(d));
    }
}

// Reaches a byte of either memory. Returns its CPU address.
static uint32_t turn_page(builder *self, uint32_t pointer) {
    if ((pointer & WF16_IN_DDR3) == 0) {
        return pointer;
    }
    builder_write(self, WF16_CONTROL_BASE + WF16_CONTROL_PAGE,
                  (int)((pointer ^ WF16_IN_DDR3) / WF16_WINDOW_SIZE));
    return WF16_WINDOW + pointer % WF16_WINDOW_SIZE;
}

static void use_memory(builder *self, const GArray *read_pointers) {
    dice *d = &self->dice;
    uint32_t pointer = art_resolve(self->scene, builder_pointer(self), 0);
    if (read_pointers->len != 0 && dice_chance(d, 50)) {
        pointer = g_array_index(read_pointers, uint32_t, dice_below(d, (int)read_pointers->len));
        pointer += (uint32_t)dice_below(d, (pointer & WF16_IN_DDR3) != 0 ? 16 : 2);
    }
    uint32_t address = turn_page(self, pointer);
    if (!art_has(self, pointer)) {
        builder_access(self, address, true, (uint8_t)dice_roll(d));
    } else if (self->when.timing == ACCESS_BEFORE_FRAME && self->when.frame == 0) {
        // The loader leaves a wrong byte in the art, and the CPU puts it right before any row reads it.
        uint8_t *byte = art_byte(self->scene, pointer);
        builder_access(self, address, true, *byte);
        *byte = (uint8_t) ~*byte;
    }
    builder_access(self, address, false, 0);
    builder_access(self, address ^ 1U, false, 0);
}

// Follows the last access of some rows with a few to memory. None writes what a row is reading.
void random_memory_traffic(builder *self, const GArray *read_pointers) {
    g_autoptr(GArray) before = self->scene->accesses;
    self->scene->accesses = g_array_new(FALSE, FALSE, sizeof(bus_access));
    for (guint i = 0; i < before->len; i++) {
        const bus_access *access = &g_array_index(before, bus_access, i);
        g_array_append_vals(self->scene->accesses, access, 1);
        bool last =
            i + 1 == before->len || access[1].timing != access->timing || access[1].row != access->row;
        bool before_boundary = i + 1 < before->len && access[1].timing == ACCESS_AT_CLOCK;
        if (!last || before_boundary || access->timing == ACCESS_AT_CLOCK) {
            continue;
        }
        self->when = *access;
        // Once before the frame, since a second choice of the same byte would put back the wrong one.
        int uses = access->timing == ACCESS_BEFORE_FRAME ? 1 : dice_below(&self->dice, 3);
        for (; uses > 0; uses--) {
            use_memory(self, read_pointers);
        }
    }
}
