// One of Tiled's files as a tree of XML elements. Its JSON files are read into the same shape.
#ifndef WF16_TILED_NODE_H
#define WF16_TILED_NODE_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "image/image.h"
#include "support/error.h"

enum {
    NODE_MAX_XML_BYTES = 64 << 20,
    NODE_MAX_JSON_BYTES = 32 << 20,
    NODE_MAX_DEPTH = 64,
    NODE_MAX_COUNT = 500000,
};

typedef struct node {
    char *name;
    input_place place;
    GPtrArray *attributes;  // char *: a name, its value, the next name...
    GPtrArray *children;    // node *
    GString *text;          // tile numbers, in whatever form they were saved; otherwise NULL
} node;

// Reads a file whose root must be called `root`. The tree points to `path`, which must outlive it.
node *node_read(const char *path, const char *root, input_place named_at, GError **error);
void node_free(node *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(node, node_free)

bool node_is(const node *self, const char *name);

// The first child of that name, or NULL.
const node *node_child(const node *self, const char *name);

// These give an attribute's value, or `absent`. After a bad value they give a harmless one and set `error`,
// unless it is already set, so that a caller can read many and check once.
const char *node_string(const node *self, const char *key, const char *absent);
double node_real(const node *self, const char *key, double absent, double low, double high, GError **error);
int64_t node_whole(const node *self, const char *key, int64_t absent, int64_t low, int64_t high,
                   GError **error);
bool node_flag(const node *self, const char *key, bool absent, GError **error);
rgba node_color(const node *self, const char *key, rgba absent, GError **error);
// The value's index in `choices`, which ends in NULL. The first is the default.
unsigned node_choice(const node *self, const char *key, const char *const *choices, GError **error);

// For the two readers. `parent` may be NULL.
node *node_new(node *parent, const char *name, input_place place);
void node_set(node *self, const char *key, const char *value);
bool node_within_limits(input_place place, unsigned depth, unsigned count, GError **error);
node *node_from_xml(const char *path, const char *text, size_t size, GError **error);
node *node_from_json(const char *path, const char *root, const char *text, size_t size, GError **error);

#endif
