// A YAML file as a tree of text, with lines, within limits of size, nesting and aliases.
#ifndef WF16_SCENE_YAML_DOCUMENT_H
#define WF16_SCENE_YAML_DOCUMENT_H

#include "support/error.h"

enum {
    DOCUMENT_MAX_BYTES = 16 << 20,
    DOCUMENT_MAX_DEPTH = 32,
    DOCUMENT_MAX_VALUES = 1 << 22,  // with every alias counted in full
};

typedef enum { NODE_TEXT, NODE_LIST, NODE_MAP } node_kind;

// An alias is the node that it names. Merge keys (<<) are already expanded.
typedef struct node node;
struct node {
    node_kind kind;
    uint32_t line;
    uint32_t count;   // of a list's items, or a map's pairs
    uint32_t weight;  // values in it, itself included
    const char *text;
    const node **items;  // for a map, each key and then its value
};

typedef struct {
    const node *root;
    GStringChunk *texts;
    GPtrArray *blocks;
} document;

document *document_read(const char *path, GError **error);
void document_free(document *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(document, document_free)

static inline const node *node_key(const node *map, size_t pair) {
    return map->items[2 * pair];
}

static inline const node *node_value(const node *map, size_t pair) {
    return map->items[2 * pair + 1];
}

#endif
