#include "scene/yaml/value.h"

#include <math.h>
#include <string.h>

#include "scene/pack/color.h"
#include "support/file.h"

enum { MOST_MADE_BYTES = 1 << 29, LONGEST_WORD = 40 };

input_place place_of(const reader *self, const node *at) {
    return (input_place){self->path, at->line};
}

bool fail(reader *self, const node *at, const char *format, ...) {
    if (failed(self)) {
        return false;
    }
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *valid = g_utf8_make_valid(cause, -1);
    return input_error(&self->error, place_of(self, at), "%s", valid);
}

bool may_make(reader *self, const node *at, uint64_t bytes) {
    self->made_bytes += bytes;
    return !failed(self) &&
           (self->made_bytes <= MOST_MADE_BYTES ||
            fail(self, at, "the file's art, grids and memory come to over %d MiB", MOST_MADE_BYTES >> 20));
}

static int fold(char letter) {
    if (letter == '-' || letter == ' ') {
        return '_';
    }
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

// `known` ends at a space too.
bool same_word(const char *typed, const char *known) {
    for (const char *start = known; *known != '\0' && *known != ' '; typed++, known++) {
        if (fold(*typed) == 'u' && known - start >= 4 && g_ascii_strncasecmp(known - 4, "color", 5) == 0) {
            typed++;
        }
        if (fold(*typed) != fold(*known)) {
            return false;
        }
    }
    return *typed == '\0';
}

static const char *next_word(const char *words) {
    words += strcspn(words, " ");
    return words + strspn(words, " ");
}

int32_t find_word(const char *words, const char *typed) {
    for (int32_t i = 0; *words != '\0'; words = next_word(words), i++) {
        if (same_word(typed, words)) {
            return i;
        }
    }
    return -1;
}

// Edits, with an exchange of neighbours as one, in halves: a letter left off the end is the smallest slip.
static size_t distance(const char *typed, const char *known) {
    const size_t rows = MIN(strlen(typed), LONGEST_WORD);
    const size_t columns = MIN(strcspn(known, " "), LONGEST_WORD);
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = 2 * (i + j);
                continue;
            }
            size_t best = cost[i - 1][j - 1] + (fold(typed[i - 1]) == fold(known[j - 1]) ? 0 : 2);
            best = MIN(best, cost[i - 1][j] + (j == columns && j > 2 ? 1 : 2));
            best = MIN(best, cost[i][j - 1] + (i == rows ? 1 : 2));
            if (i > 1 && j > 1 && fold(typed[i - 1]) == fold(known[j - 2]) &&
                fold(typed[i - 2]) == fold(known[j - 1])) {
                best = MIN(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

char *nearest_word(const char *words, const char *typed) {
    const char *best = words;
    for (; *words != '\0'; words = next_word(words)) {
        best = distance(typed, words) < distance(typed, best) ? words : best;
    }
    return g_ascii_strdown(best, (gssize)strcspn(best, " "));
}

bool check_keys(reader *self, const node *map, const char *what, const char *keys) {
    if (map->kind != NODE_MAP) {
        return fail(self, map, "%s must be a mapping of \"key: value\", with a space after each colon", what);
    }
    uint64_t seen[2] = {0};
    for (uint32_t i = 0; i < map->count && !failed(self); i++) {
        const node *key = node_key(map, i);
        const int32_t found = find_word(keys, key->text);
        if (found < 0) {
            g_autofree char *nearest = nearest_word(keys, key->text);
            return fail(self, key, "unknown key \"%.60s\" in %s; the nearest known key is \"%s\"", key->text,
                        what, nearest);
        }
        if ((seen[found / 64] >> found % 64 & 1) != 0) {
            return fail(self, key, "\"%s\" is given twice in %s", key->text, what);
        }
        seen[found / 64] |= UINT64_C(1) << found % 64;
    }
    return !failed(self);
}

// "a b c" as "a, b or c".
static char *spell_out(const char *words) {
    GString *text = g_string_new(NULL);
    for (; *words != '\0'; words = next_word(words)) {
        g_string_append(text, text->len == 0 ? "" : *next_word(words) == '\0' ? " or " : ", ");
        g_string_append_len(text, words, (gssize)strcspn(words, " "));
    }
    return g_string_free(text, FALSE);
}

int32_t one_of(reader *self, const node *map, const char *keys, bool required) {
    const node *chosen = NULL;
    for (uint32_t i = 0; i < map->count; i++) {
        const node *key = node_key(map, i);
        if (find_word(keys, key->text) < 0) {
            continue;
        }
        if (chosen != NULL) {
            fail(self, key, "give \"%s\" or \"%s\", not both", chosen->text, key->text);
        }
        chosen = key;
    }
    if (chosen == NULL && required) {
        g_autofree char *names = spell_out(keys);
        fail(self, map, "a key is missing here: %s", names);
    }
    return chosen != NULL && !failed(self) ? find_word(keys, chosen->text) : -1;
}

void forbid(reader *self, const node *map, const char *keys, const char *when) {
    for (uint32_t i = 0; i < map->count; i++) {
        if (find_word(keys, node_key(map, i)->text) >= 0) {
            fail(self, node_key(map, i), "\"%s\" has no meaning %s", node_key(map, i)->text, when);
        }
    }
}

field get(const node *map, const char *key) {
    for (uint32_t i = 0; map != NULL && map->kind == NODE_MAP && i < map->count; i++) {
        if (same_word(node_key(map, i)->text, key)) {
            return (field){node_value(map, i), key};
        }
    }
    return (field){NULL, key};
}

field need(reader *self, const node *map, const char *key) {
    const field found = get(map, key);
    if (found.at == NULL) {
        fail(self, map, "the key \"%s\" is missing here", key);
    }
    return found;
}

uint32_t count_of(reader *self, field list) {
    if (list.at == NULL || failed(self)) {
        return 0;
    }
    if (list.at->kind == NODE_TEXT && list.at->text[0] == '\0') {
        fail(self, list.at, "\"%s\" has no value; an empty list is written []", list.name);
        return 0;
    }
    return list.at->kind == NODE_LIST ? list.at->count : 1;
}

field item(field list, uint32_t index) {
    return (field){list.at->kind == NODE_LIST ? list.at->items[index] : list.at, list.name};
}

const char *as_text(reader *self, field value) {
    if (value.at == NULL || failed(self)) {
        return NULL;
    }
    if (value.at->kind != NODE_TEXT) {
        fail(self, value.at, "\"%s\" takes a single value here, not a %s", value.name,
             value.at->kind == NODE_LIST ? "list" : "mapping");
    } else if (value.at->text[0] == '\0') {
        fail(self, value.at,
             "\"%s\" has no value; if it is a colour, quote it, as in \"#102030\", since YAML takes # for a "
             "comment",
             value.name);
    }
    return failed(self) ? NULL : value.at->text;
}

bool parse_integer(const char *text, int64_t *value) {
    const bool negative = *text == '-';
    text += negative || *text == '+';
    int base = 10;
    if (*text == '$' || *text == '%') {
        base = *text++ == '$' ? 16 : 2;
    } else if (text[0] == '0' && (fold(text[1]) == 'x' || fold(text[1]) == 'b')) {
        base = fold(text[1]) == 'x' ? 16 : 2;
        text += 2;
    }
    int64_t magnitude = 0;
    for (const char *letter = text; *letter != '\0'; letter++) {
        const int digit = g_ascii_xdigit_value(*letter);
        if (*letter == '_' && letter != text) {
            continue;
        }
        if (digit < 0 || digit >= base) {
            return false;
        }
        magnitude = MIN(magnitude * base + digit, INT64_MAX / 32);
    }
    *value = negative ? -magnitude : magnitude;
    return *text != '\0';
}

static bool parse_number(const char *text, double *value) {
    int64_t whole = 0;
    if (parse_integer(text, &whole)) {
        *value = (double)whole;
        return true;
    }
    char *end = NULL;
    *value = g_ascii_strtod(text, &end);
    return *end == '\0' && isfinite(*value);
}

static double number_in(reader *self, field value, double least, double most, double fallback, bool whole) {
    const char *text = as_text(self, value);
    double number = 0;
    if (text == NULL) {
        return fallback;
    }
    if (!parse_number(text, &number) || number < least || number > most ||
        (whole && number != floor(number))) {
        fail(self, value.at, "\"%s\" is %.40s; it must be a %snumber in the range %.10g to %.10g", value.name,
             text, whole ? "whole " : "", least, most);
        return fallback;
    }
    return number;
}

int64_t as_integer(reader *self, field value, int64_t least, int64_t most, int64_t fallback) {
    return (int64_t)number_in(self, value, (double)least, (double)most, (double)fallback, true);
}

uint32_t as_count(reader *self, field value, uint32_t least, uint32_t most, uint32_t fallback) {
    return (uint32_t)as_integer(self, value, least, most, fallback);
}

double as_number(reader *self, field value, double least, double most, double fallback) {
    return number_in(self, value, least, most, fallback, false);
}

// A number that is among the choices may be written in any base.
int32_t as_choice(reader *self, field value, const char *choices, int32_t fallback) {
    const char *text = as_text(self, value);
    if (text == NULL) {
        return fallback;
    }
    double number = 0;
    char plain[G_ASCII_DTOSTR_BUF_SIZE];
    const int32_t found = find_word(
        choices, parse_number(text, &number) ? g_ascii_formatd(plain, sizeof plain, "%g", number) : text);
    if (found < 0) {
        g_autofree char *names = spell_out(choices);
        fail(self, value.at, "\"%s\" is %.40s; it must be %s", value.name, text, names);
    }
    return found >= 0 ? found : fallback;
}

bool as_bool(reader *self, field value, bool fallback) {
    const char *text = as_text(self, value);
    const int32_t found = text != NULL ? find_word("no yes off on 0 1", text) : -1;
    return (found >= 0 ? found : as_choice(self, value, "false true", fallback)) % 2 != 0;
}

memory_choice as_memory(reader *self, field value) {
    return (memory_choice)(MEMORY_SRAM + as_choice(self, value, "sram ddr3", -1));
}

rgba as_rgba(reader *self, field value) {
    const char *text = as_text(self, value);
    if (text == NULL || same_word(text, "clear")) {
        return (rgba){0};
    }
    const size_t prefix = text[0] == '#' || text[0] == '$'          ? 1
                          : g_ascii_strncasecmp(text, "0x", 2) == 0 ? 2
                                                                    : 0;
    const char *digits = text + prefix;
    const size_t count = strspn(digits, "0123456789abcdefABCDEF");
    const bool css = text[0] == '#';
    if (prefix == 0 || digits[count] != '\0' ||
        !(count == 3 || count == 4 || count == 6 || (css && count == 8))) {
        fail(self, value.at,
             "\"%s\" has %.40s, which is no colour; write \"#rgb\", \"#rrggbb\", \"#rrggbbaa\" or clear",
             value.name, text);
        return (rgba){0};
    }
    const size_t each = count > 4 ? 2 : 1;
    uint8_t parts[4] = {[3] = UINT8_MAX};
    for (size_t i = 0; i < count / each; i++) {
        parts[i] = (uint8_t)(16 * g_ascii_xdigit_value(digits[i * each]) +
                             g_ascii_xdigit_value(digits[i * each + each - 1]));
    }
    const bool clut_word = !css && count == 4;
    return clut_word ? (rgba){parts[1], parts[2], parts[3], (uint8_t)~parts[0]}
                     : (rgba){parts[0], parts[1], parts[2], parts[3]};
}

uint16_t as_color(reader *self, field value) {
    return color_of(as_rgba(self, value));
}

bool is_tuple(reader *self, field value, uint32_t count, const char *shape) {
    return value.at != NULL && !failed(self) &&
           ((value.at->kind == NODE_LIST && value.at->count == count) ||
            fail(self, value.at, "\"%s\" takes %s", value.name, shape));
}

void as_size(reader *self, field value, uint32_t most, uint32_t *width, uint32_t *height) {
    if (value.at != NULL && (value.at->kind == NODE_TEXT || is_tuple(self, value, 2, "[width, height]"))) {
        *width = as_count(self, item(value, 0), 1, most, 1);
        *height = as_count(self, item(value, 1), 1, most, 1);
    }
}

void as_point(reader *self, field value, double *x, double *y) {
    if (is_tuple(self, value, 2, "[x, y]")) {
        *x = as_number(self, item(value, 0), -FARTHEST, FARTHEST, 0);
        *y = as_number(self, item(value, 1), -FARTHEST, FARTHEST, 0);
    }
}

char *as_path(reader *self, field value) {
    const char *name = as_text(self, value);
    return name != NULL ? path_beside(self->path, name) : NULL;
}

GBytes *as_file(reader *self, field value, size_t limit) {
    g_autofree char *path = as_path(self, value);
    GBytes *bytes = path != NULL ? file_read(path, limit, place_of(self, value.at), &self->error) : NULL;
    if (bytes != NULL) {
        scene_add_input(self->into, path);
        may_make(self, value.at, g_bytes_get_size(bytes));
    }
    return bytes;
}
