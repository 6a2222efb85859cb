// The register map as read from registers.yaml, and the writers of each generated file.
#ifndef WF16_REGMAP_H
#define WF16_REGMAP_H

#include <glib.h>
#include <stdint.h>

enum { REGISTER_BITS = 16 };

typedef struct {
    const char *name;
    const char *doc;
    uint32_t value;
} map_constant;

typedef struct {
    const char *name;
    GPtrArray *values;  // of names; each one's value is its index
    uint32_t width;     // of the widest field that uses it
} map_enum;

typedef struct {
    const char *name;
    const char *doc;
    uint32_t low;
    uint32_t width;
    const map_enum *choices;  // or NULL
} map_field;

// A register, or a word in memory, which has neither offset nor access.
typedef struct {
    const char *name;
    const char *full_name;  // with the block's name in front
    const char *doc;
    const char *access;
    uint32_t offset;
    GPtrArray *fields;  // of map_field, from the low bit up
} map_word;

typedef struct {
    const char *name;
    const char *doc;
    uint32_t base;
    uint32_t count;
    uint32_t span;
    GPtrArray *registers;  // of map_word
} map_block;

typedef struct {
    GPtrArray *constants;  // of map_constant
    GPtrArray *enums;      // of map_enum
    GPtrArray *blocks;     // of map_block
    GPtrArray *words;      // of map_word
} register_map;

#define FOR_EACH(type, item, list)                                                                   \
    for (const type **item##_at = (const type **)(list)->pdata, *item = NULL;                        \
         item##_at && item##_at < (const type **)(list)->pdata + (list)->len && (item = *item##_at); \
         item##_at++)

// Reads and checks the map, which lives as long as the process. A mistake in it ends the process with
// status 2.
const register_map *load_map(const char *path);

void write_c_header(GString *out, const register_map *map);
void write_sv_package(GString *out, const register_map *map);
void write_64tass_include(GString *out, const register_map *map);
void write_ca65_include(GString *out, const register_map *map);
void write_reference(GString *out, const register_map *map);

#define GENERATED_NOTICE "Generated from regmap/registers.yaml by `make regmap`. Do not edit."

static inline uint32_t field_mask(const map_field *field) {
    return (1U << field->width) - 1;
}

#endif
