#include "support/vcd.h"

#include "support/command.h"

struct vcd {
    char *text;
    GHashTable *codes;  // by name
    const char *changes;
};

static void read_declaration(vcd *self, GString *scope, char **words) {
    if (g_strcmp0(words[0], "$scope") == 0) {
        g_string_append_printf(scope, "%s.", words[2]);
    } else if (g_strcmp0(words[0], "$upscope") == 0) {
        const char *dot = g_strrstr_len(scope->str, (gssize)scope->len - 1, ".");
        g_string_truncate(scope, dot == NULL ? 0 : (gsize)(dot + 1 - scope->str));
    } else if (g_strcmp0(words[0], "$var") == 0) {
        char *name = g_strconcat(scope->str, words[4], words[5][0] == '[' ? words[5] : "", NULL);
        g_hash_table_insert(self->codes, name, g_strdup(words[3]));
    }
}

vcd *vcd_read(const char *fst_path) {
    vcd *self = g_new(vcd, 1);
    expect_status(0, "fst2vcd '%s' > dump.vcd", fst_path);
    self->text = scratch_read("dump.vcd");
    self->codes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    self->changes = strstr(self->text, "$enddefinitions");
    ck_assert_ptr_nonnull(self->changes);

    g_autoptr(GString) scope = g_string_new(NULL);
    for (const char *line = self->text; line < self->changes;) {
        const char *end = memchr(line, '\n', (size_t)(self->changes - line));
        g_autofree char *alone = g_strndup(line, (gsize)(end - line));
        g_auto(GStrv) words = g_strsplit(alone, " ", -1);
        read_declaration(self, scope, words);
        line = end + 1;
    }
    return self;
}

void vcd_free(vcd *self) {
    g_hash_table_unref(self->codes);
    g_free(self->text);
    g_free(self);
}

bool vcd_has(const vcd *self, const char *name) {
    return g_hash_table_contains(self->codes, name);
}

uint64_t vcd_first_time(const vcd *self, const char *name, uint64_t value) {
    const char *code = g_hash_table_lookup(self->codes, name);
    ck_assert_msg(code != NULL, "there is no signal %s", name);
    const size_t length = strlen(code);
    uint64_t now = 0;
    for (const char *at = self->changes; *at != '\0'; at++) {
        const char *line = at;
        const char *last_word = line + 1;
        for (; *at != '\n'; at++) {
            last_word = *at == ' ' ? at + 1 : last_word;
        }
        if (*line == '#') {
            now = g_ascii_strtoull(line + 1, NULL, 10);
        } else if (last_word + length == at && memcmp(last_word, code, length) == 0 &&
                   (*line == 'b' ? g_ascii_strtoull(line + 1, NULL, 2) : (uint64_t)(*line - '0')) == value) {
            return now;
        }
    }
    return 0;
}

int64_t save_file_marker(const char *path, int index) {
    g_autofree char *text = scratch_read(path);
    const char *line = strstr(text, "\n*");
    ck_assert_ptr_nonnull(line);
    g_auto(GStrv) words = g_strsplit(line, " ", index + 4);
    return g_ascii_strtoll(words[index + 2], NULL, 10);
}
