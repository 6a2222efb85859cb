// Everything that one run feeds to the core: memory images, timed CPU accesses and the board around it.
#ifndef WF16_STIMULUS_STIMULUS_H
#define WF16_STIMULUS_STIMULUS_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { STIMULUS_MAX_SLOTS = 8 };

typedef enum { BOARD_K2, BOARD_JR2 } board_kind;
typedef enum { CPU_LOAD_NONE, CPU_LOAD_6MHZ, CPU_LOAD_12MHZ } cpu_load;
typedef enum { DDR3_BANK_ROW_COLUMN, DDR3_ROW_BANK_COLUMN } ddr3_mapping;

// When an access is made. Accesses are made in the order of the list, one to a 12.59 MHz bus cycle.
typedef enum {
    ACCESS_BEFORE_FRAME,  // after reset, or from line H of the frame before; in time for row 0
    ACCESS_BEFORE_ROW,    // after the boundary before `row` starts; in time for that row
    ACCESS_AT_CLOCK,      // `clock` core clocks after the edge at which `row` starts; may be negative
} access_timing;

// One byte on the CPU bus.
typedef struct {
    access_timing timing;
    uint32_t frame;
    uint16_t row;
    int16_t clock;
    uint32_t address;
    bool write;     // a read is compared with the model's value
    uint8_t value;  // of a write
    uint32_t line;  // in the scene file, for messages; 0 if none
} bus_access;

typedef struct access_spool access_spool;

typedef struct {
    char *name;
    char *path;  // the file it came from
    board_kind board;
    uint32_t frames;
    bool allow_overrun;

    cpu_load cpu;
    uint32_t sram_ns;      // 10 or 20
    uint32_t ddr3_min_ns;  // read latency, drawn evenly from this range
    uint32_t ddr3_max_ns;
    ddr3_mapping ddr3_map;

    uint32_t seed;            // of start values, DDR3 latency and the CPU's load
    uint32_t clock_phase_ps;  // how far the pixel clock starts behind the core clock
    uint32_t rows;            // if not 0, the last frame stops after this many rows
    uint32_t reset_clock;     // if not 0, reset this many clocks after row 0 first starts, and begin again
    bool allow_late;          // an access that misses its row or frame just reaches a later one

    uint8_t *sram;     // the whole memory as a loader left it
    uint8_t *ddr3;     // the same; untouched pages cost nothing. NULL on jr2
    GArray *accesses;  // bus_access, in time order; in a long run, those after the spooled ones

    access_spool *spool;  // or NULL
    guint spooled;

    char *slot_names[STIMULUS_MAX_SLOTS];  // what the user calls each slot's layer, or NULL
    GPtrArray *notes;                      // char *: what the run must tell the user about the import
    GPtrArray *inputs;                     // char *: every file that was read
} stimulus;

// One frame, empty memories, no accesses and the default board.
stimulus *stimulus_new(const char *name, board_kind board);
void stimulus_free(stimulus *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(stimulus, stimulus_free)

// Appends the two byte writes of a 16-bit register, at the time that `when` gives.
void stimulus_write_register(stimulus *self, bus_access when, uint32_t offset, uint16_t value);

// Moves the accesses to a temporary file if they are many. stimulus_access() still finds them.
bool stimulus_spool_accesses(stimulus *self, GError **error);

void stimulus_drop_accesses(stimulus *self);

#endif
