#include "vectors/load.h"

#include "vectors/memh.h"
#include "wf16_regs.h"

// Stored words are the host's own.
G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN);

enum { PGZ_MARK = 'Z', FIELD_BYTES = 3, RECORD_HEADER = 2 * FIELD_BYTES };

static uint32_t field_at(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16;
}

bool load_next(GBytes *load, size_t *offset, load_record *record) {
    gsize size = 0;
    const uint8_t *bytes = g_bytes_get_data(load, &size);
    const size_t at = MAX(*offset, 1);
    if (size < at + RECORD_HEADER || bytes[0] != PGZ_MARK) {
        return false;
    }
    *record =
        (load_record){field_at(bytes + at), field_at(bytes + at + FIELD_BYTES), bytes + at + RECORD_HEADER};
    if (record->size == 0 || record->size > size - at - RECORD_HEADER) {
        return false;
    }
    *offset = at + RECORD_HEADER + record->size;
    return true;
}

bool load_is_whole(GBytes *load) {
    size_t offset = 0;
    for (load_record record; load_next(load, &offset, &record);) {
    }
    return offset != 0 && offset == g_bytes_get_size(load);
}

static GByteArray *new_load(void) {
    return g_byte_array_append(g_byte_array_new(), (const uint8_t[]){PGZ_MARK}, 1);
}

// Address 0 would end the file, so such a record starts a byte earlier, where there is nothing, and wraps.
static void add_record(GByteArray *load, uint32_t address, const void *bytes, uint32_t size) {
    const uint32_t padding = address == 0;
    const uint32_t fields[] = {(address - padding) & ADDRESS_MASK, size + padding, 0};
    g_byte_array_append(load, (const uint8_t *)&fields[0], FIELD_BYTES);
    g_byte_array_append(load, (const uint8_t *)&fields[1], FIELD_BYTES);
    g_byte_array_append(load, (const uint8_t *)&fields[2], padding);
    g_byte_array_append(load, bytes, size);
}

static void add_register(GByteArray *load, uint32_t offset, uint32_t value) {
    add_record(load, WF16_REGISTERS + offset, &value, sizeof(uint16_t));
}

GBytes *load_of_sram(const uint8_t *sram, const GArray *spans) {
    GByteArray *load = new_load();
    for (guint i = 0; i < spans->len; i++) {
        const span each = g_array_index(spans, span, i);
        add_record(load, each.address, sram + each.address, each.size);
    }
    return g_byte_array_free_to_bytes(load);
}

GBytes *load_of_ddr3_page(const uint8_t *ddr3, const GArray *spans, uint32_t page) {
    GByteArray *load = NULL;
    for (guint i = 0; i < spans->len; i++) {
        const span each = g_array_index(spans, span, i);
        const uint32_t first = MAX(each.address, page * WF16_WINDOW_SIZE);
        const uint32_t end = MIN(each.address + each.size, (page + 1) * WF16_WINDOW_SIZE);
        if (first >= end) {
            continue;
        }
        if (load == NULL) {
            load = new_load();
            add_register(load, WF16_CONTROL_BASE + WF16_CONTROL_PAGE, page);
        }
        add_record(load, WF16_WINDOW + first % WF16_WINDOW_SIZE, ddr3 + first, end - first);
    }
    return load != NULL ? g_byte_array_free_to_bytes(load) : NULL;
}

GArray *register_spans(const register_image *registers) {
    enum { LONGEST_GAP = 32 };  // in bytes; a record of its own costs a round trip
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(span));
    for (uint32_t offset = 0; offset < WF16_REGISTER_BYTES; offset += 2) {
        if (registers->words[offset / 2] == 0) {
            continue;
        }
        span *last = spans->len != 0 ? &g_array_index(spans, span, spans->len - 1) : NULL;
        if (last != NULL && offset <= last->address + last->size + LONGEST_GAP) {
            last->size = offset + 2 - last->address;
        } else {
            g_array_append_val(spans, ((span){offset, 2}));
        }
    }
    return spans;
}

// MODE must be committed before the frame that ARM waits for. The bytes that always follow it take over two
// lines at the port's speed. RASTER comes late, so that no list runs from half a pointer.
GBytes *load_of_registers(const register_image *registers, uint32_t arm) {
    enum { ALWAYS_END = WF16_GLOBAL_RASTER_LO + 64 };
    const uint8_t *bytes = (const uint8_t *)registers->words;
    GByteArray *load = new_load();
    add_record(load, RESET_ADDRESS, "", 1);
    add_record(load, WF16_REGISTERS, bytes, WF16_GLOBAL_RASTER);
    add_record(load, WF16_REGISTERS + WF16_GLOBAL_RASTER_LO, bytes + WF16_GLOBAL_RASTER_LO,
               ALWAYS_END - WF16_GLOBAL_RASTER_LO);
    g_autoptr(GArray) spans = register_spans(registers);
    for (guint i = 0; i < spans->len; i++) {
        const span each = g_array_index(spans, span, i);
        const uint32_t first = MAX(each.address, ALWAYS_END);
        if (first < each.address + each.size) {
            add_record(load, WF16_REGISTERS + first, bytes + first, each.address + each.size - first);
        }
    }
    if (registers->words[WF16_GLOBAL_RASTER / 2] != 0) {
        add_register(load, WF16_GLOBAL_RASTER, registers->words[WF16_GLOBAL_RASTER / 2]);
    }
    add_register(load, WF16_CONTROL_BASE + WF16_CONTROL_ARM, arm);
    return g_byte_array_free_to_bytes(load);
}

// ---- Intel HEX

enum { HEX_DATA = 0, HEX_END = 1, HEX_BANK = 4, HEX_RECORD_BYTES = 32, BANK_BYTES = 0x10000 };

static void add_hex_record(GString *text, uint8_t type, uint32_t address, const uint8_t *bytes,
                           uint32_t size) {
    const uint8_t header[] = {(uint8_t)size, (uint8_t)(address >> 8), (uint8_t)address, type};
    uint32_t sum = (uint32_t)header[0] + header[1] + header[2] + header[3];
    for (uint32_t i = 0; i < size; i++) {
        sum += bytes[i];
    }
    g_string_append_c(text, ':');
    append_hex_bytes(text, header, sizeof header);
    append_hex_bytes(text, bytes, size);
    append_hex_bytes(text, (const uint8_t[]){(uint8_t)-sum}, 1);
    g_string_append_c(text, '\n');
}

GBytes *load_as_intel_hex(GBytes *load) {
    GString *text = g_string_new(NULL);
    uint32_t bank = UINT32_MAX;
    size_t offset = 0;
    for (load_record record; load_next(load, &offset, &record);) {
        for (uint32_t done = record.address == ADDRESS_MASK; done < record.size;) {
            const uint32_t address = (record.address + done) & ADDRESS_MASK;
            const uint32_t size = MIN(record.size - done, HEX_RECORD_BYTES - address % HEX_RECORD_BYTES);
            if (address / BANK_BYTES != bank) {
                bank = address / BANK_BYTES;
                add_hex_record(text, HEX_BANK, 0, (const uint8_t[]){0, (uint8_t)bank}, 2);
            }
            add_hex_record(text, HEX_DATA, address, record.bytes + done, size);
            done += size;
        }
    }
    add_hex_record(text, HEX_END, 0, NULL, 0);
    return g_string_free_to_bytes(text);
}
