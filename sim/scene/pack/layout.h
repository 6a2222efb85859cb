// Sharing out the two memories.
#ifndef WF16_SCENE_PACK_LAYOUT_H
#define WF16_SCENE_PACK_LAYOUT_H

#include "scene/scene.h"

typedef struct {
    stimulus *target;
    GArray *used[2];        // rising ranges of SRAM and of DDR3
    GHashTable *stored[2];  // from contents to pointer
} layout;

typedef struct {
    memory_choice memory;
    uint32_t bank;  // of DDR3, where the search starts
    input_place place;
    const char *what;  // for messages
} layout_request;

// The SRAM's first 64 KiB is left to the program.
void layout_init(layout *self, stimulus *target);
void layout_clear(layout *self);

// Puts bytes at a place of the user's choice, which is then not given out.
void layout_put(layout *self, memory_choice memory, uint32_t address, GBytes *bytes);

// The memory that a request would get. On `jr2` that is the SRAM, fit or not.
memory_choice layout_choose(const layout *self, memory_choice memory, uint64_t size);

// Returns zeroed bytes to fill in, or NULL.
uint8_t *layout_reserve(layout *self, layout_request request, uint64_t size, uint32_t *pointer,
                        GError **error);

// Copies bytes in, unless the same were stored before.
bool layout_store(layout *self, layout_request request, const void *bytes, size_t size, uint32_t *pointer,
                  GError **error);

// Gives back the memory of an earlier layout_store() that would serve, or else as layout_choose().
memory_choice layout_choose_for(const layout *self, memory_choice memory, const void *bytes, size_t size);

memory_choice pointer_memory(uint32_t pointer);

#endif
