// Typed values from a document. The first error sticks, and after it every call returns a harmless value,
// so a reader checks only where it would otherwise do needless work. A NULL node gives the fallback.
#ifndef WF16_SCENE_YAML_VALUE_H
#define WF16_SCENE_YAML_VALUE_H

#include "scene/script.h"
#include "scene/yaml/document.h"

enum { FARTHEST = 1 << 24 };  // a position, in pixels

typedef struct {
    scene *into;
    const char *path;
    GError *error;
    GHashTable *drawn;    // from a node to the image that it describes
    uint64_t made_bytes;  // of images, grids and memory that the file gives in brief
} reader;

// A node, with its key for messages.
typedef struct {
    const node *at;
    const char *name;
} field;

static inline bool failed(const reader *self) {
    return self->error != NULL;
}

input_place place_of(const reader *self, const node *at);

// Returns false.
bool fail(reader *self, const node *at, const char *format, ...) G_GNUC_PRINTF(3, 4);

// Counts memory that a few words of the file ask for against one limit.
bool may_make(reader *self, const node *at, uint64_t bytes);

// Equal but for letter case, '-' or ' ' for '_', and "colour" for "color".
bool same_word(const char *typed, const char *known);

// Lists of words are separated by spaces. These return a position in the list or -1, and a new string.
int32_t find_word(const char *words, const char *typed);
char *nearest_word(const char *words, const char *typed);

// Whether `map` is a mapping with only these keys, each once. `what` is such as "a sprite".
bool check_keys(reader *self, const node *map, const char *what, const char *keys);

// The position in `keys` of the only one that `map` has. It is -1 if there is none, which may be an error.
int32_t one_of(reader *self, const node *map, const char *keys, bool required);

// Fails if the map has one of `keys`, which have no meaning `when`, such as "without \"map\"".
void forbid(reader *self, const node *map, const char *keys, const char *when);

// A NULL map, or one that is no mapping, has no keys.
field get(const node *map, const char *key);
field need(reader *self, const node *map, const char *key);

// The items of a list. A single value counts as a list of one.
uint32_t count_of(reader *self, field list);
field item(field list, uint32_t index);

bool parse_integer(const char *text, int64_t *value);

const char *as_text(reader *self, field value);
bool as_bool(reader *self, field value, bool fallback);
int64_t as_integer(reader *self, field value, int64_t least, int64_t most, int64_t fallback);
uint32_t as_count(reader *self, field value, uint32_t least, uint32_t most, uint32_t fallback);
double as_number(reader *self, field value, double least, double most, double fallback);
int32_t as_choice(reader *self, field value, const char *choices, int32_t fallback);
memory_choice as_memory(reader *self, field value);
rgba as_rgba(reader *self, field value);
uint16_t as_color(reader *self, field value);

// Whether it is a list of exactly the parts that `shape` names, such as "[x, y]".
bool is_tuple(reader *self, field value, uint32_t count, const char *shape);

// [width, height], or one number for both. These leave the results alone if there is no value.
void as_size(reader *self, field value, uint32_t most, uint32_t *width, uint32_t *height);
void as_point(reader *self, field value, double *x, double *y);

// The path of a named file, which is a new string; and its bytes.
char *as_path(reader *self, field value);
GBytes *as_file(reader *self, field value, size_t limit);

#endif
