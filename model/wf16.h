// The golden model of the WF16 video core, as a library: C11 and libc, no I/O, no globals, no allocation.
// The caller owns every struct. None holds a pointer into another, so assignment copies any of them.
// Any register and memory contents are safe, and take bounded time.
//
// An emulator calls wf16_write and wf16_read for its CPU, and wf16_run_line once a line. A checker takes
// the same steps one by one, at each edge:
//
//     wf16_events events = wf16_edge(&core);
//     if (events.row_starts >= 0) wf16_draw_row(&core, &memory, &rows[events.row_starts % 3], &requests);
//     if (the row that was due is late) wf16_cut_row(&core, &rows[events.row_due % 3], finished);
//     if (events.active) wf16_scan_line(&core, core.line, rows, pixels);
#ifndef WF16_H
#define WF16_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    WF16_MAX_SLOTS = 8,
    WF16_MAX_WIDTH = 960,
    WF16_MAX_HEIGHT = 540,
    WF16_REGISTER_BYTES = 0x4000,
    WF16_QUEUE_WORDS = 1000,
    WF16_RESET_LINES = 32,  // blank lines between reset and frame 0
    WF16_ROW_BUFFERS = 3,   // row r lives in buffer r % 3: two are shown while the third is drawn
};

// Slot s is requesters WF16_REQUESTER_TABLE + 2s and WF16_REQUESTER_TEXELS + 2s.
enum {
    WF16_REQUESTER_CPU,
    WF16_REQUESTER_RASTER,
    WF16_REQUESTER_TABLE,
    WF16_REQUESTER_TEXELS,
    WF16_REQUESTERS = 2 + 2 * WF16_MAX_SLOTS,
};

typedef enum { WF16_K2, WF16_JR2 } wf16_build;

// 2 MiB of SRAM and 128 MiB of DDR3. jr2 never reads `ddr3`.
typedef struct {
    const uint8_t *sram;
    const uint8_t *ddr3;
} wf16_memory;

// ---- Video timing

// In pixels across, or lines down, in this order from the edge.
typedef struct {
    uint16_t sync, back, active, front, total;
} wf16_axis;

typedef struct {
    uint32_t pixel_hz;
    wf16_axis h, v;
    bool hsync_positive;      // vertical sync is always negative
    bool full;                // the canvas is `full`
    uint16_t columns, rows;   // of the canvas
    uint16_t bar, picture;    // output pixels in each side bar, and between them
    uint16_t line_allowance;  // core clocks that SLACK counts for a line
} wf16_mode;

// What a value of the MODE register means.
wf16_mode wf16_mode_of(uint16_t mode_register);

// The line at whose edge a row starts, and is due.
int wf16_row_start_line(const wf16_mode *mode, int row);
int wf16_row_due_line(const wf16_mode *mode, int row);

// The newest row that is due at an active line.
int wf16_newest_row(const wf16_mode *mode, int line);

// What happens at the edge of a line.
typedef struct {
    bool frame_begins;
    bool boundary;   // queued writes are committed
    bool active;     // the line has active pixels
    int row_due;     // or -1
    int row_starts;  // or -1
} wf16_events;

// `line` runs from -(sync + back) to active + front - 1.
wf16_events wf16_events_at(const wf16_mode *mode, int line);

// ---- The core's state

typedef struct {
    uint16_t offset, value;
} wf16_queued_write;

typedef struct {
    bool running;      // the list is enabled for this frame
    uint32_t pointer;  // to the next entry
    uint16_t row;      // of the next entry
} wf16_raster;

typedef struct {
    uint8_t count, step;
} wf16_animation;

typedef enum { WF16_IDLE, WF16_ARMED, WF16_COUNTING, WF16_MEASURING, WF16_MEASURED } wf16_phase;

typedef struct {
    wf16_phase phase;
    uint16_t frames_left;
    bool cut;              // a row of the measured frame was cut
    bool without_streams;  // one was drawn with no wf16_requests, so signatures and counts are unknown
    uint32_t crc;          // of the lines so far
    uint32_t signatures[WF16_REQUESTERS][2];  // SRAM, DDR3
    uint32_t requests[WF16_MAX_SLOTS];
} wf16_measurement;

// About 37 KB. Read any field; change them only through the functions below.
typedef struct {
    wf16_build build;
    int slots;
    wf16_mode mode;  // of the frame under way
    int32_t frame;   // -1 in the blank lines after reset
    int line;        // whose edge came last; from -32 to -1 in those blank lines
    int row;         // that started last

    uint16_t page, irq_enable, irq_status, irq_line, overruns, overrun_row;
    uint16_t color[4];  // the colour unit: B, G, R, T
    bool ever_cut;
    wf16_raster raster;
    wf16_animation animation[WF16_MAX_SLOTS];
    wf16_measurement measurement;

    uint16_t queued;
    wf16_queued_write queue[WF16_QUEUE_WORDS];
    uint8_t shadow[WF16_REGISTER_BYTES];          // the bytes that the CPU wrote last
    uint16_t committed[WF16_REGISTER_BYTES / 2];  // what rows are drawn from, by offset / 2
} wf16_core;

// The state after reset, before the first edge.
void wf16_reset(wf16_core *core, wf16_build build);

// Moves to the next edge: mode, animation, commit, interrupts and measurement. Writes made before this
// call are committed by it if it is a boundary. If a row starts, call wf16_draw_row once before the next.
wf16_events wf16_edge(wf16_core *core);

// ---- CPU

typedef enum { WF16_TO_NOTHING, WF16_TO_SRAM, WF16_TO_DDR3, WF16_TO_REGISTERS } wf16_target;

typedef struct {
    wf16_target target;
    uint32_t offset;  // in bytes, in that memory or in the registers
} wf16_place;

// Where a 24-bit CPU address leads. The caller reads and writes the memories itself.
wf16_place wf16_decode(const wf16_core *core, uint32_t address);

// Writes a register byte. Returns false, with nothing changed, if the queue is full: RDY holds that write
// until the next boundary.
bool wf16_write(wf16_core *core, uint32_t offset, uint8_t value);

// Writes the low byte and then the high byte.
bool wf16_write_word(wf16_core *core, uint32_t offset, uint16_t value);

// `known` has a bit for each bit of `value` that the model can predict. It cannot predict what depends on
// timing (SLACK, METER.WAITS, OVERRUN_SLOTS after a cut) or results that are undefined or void.
typedef struct {
    uint8_t value, known;
} wf16_byte;

wf16_byte wf16_read(const wf16_core *core, uint32_t offset);

// The interrupt pin.
bool wf16_irq(const wf16_core *core);

// ---- Rows

// A pixel is 0xRRGGBB. In a row, but not in an output line, it may also have this flag.
#define WF16_PIXEL_LOWRES UINT32_C(0x1000000)

typedef struct {
    int number;
    int columns;
    bool crt;           // EFFECT.CRT, as the row started
    uint32_t backdrop;  // what a cut leaves, with its flag
    uint32_t pixels[WF16_MAX_WIDTH];
} wf16_row;

// Set in a pointer or a request that is for DDR3. The rest of a request is the unit's number, which is the
// address at the memory's port.
#define WF16_IN_DDR3 UINT32_C(0x80000000)

// No row has time for this many requests from one requester: the longest has 9,534 clocks.
enum { WF16_STREAM_LIMIT = 10240 };

typedef struct {
    uint32_t count;  // WF16_STREAM_LIMIT means that many or more
    uint32_t units[WF16_STREAM_LIMIT + 1];
} wf16_stream;

// One row's requests by requester number; the CPU's stream is empty. It is 740 KB, but only what is used
// gets touched, and it needs no clearing.
typedef struct {
    wf16_stream streams[WF16_REQUESTERS];
} wf16_requests;

// Runs the raster list for the row that has just started, draws the row and adds it to a measurement.
// `requests` may be NULL, which is faster. To replay a row, keep a copy of the core from before this call.
void wf16_draw_row(wf16_core *core, const wf16_memory *memory, wf16_row *row, wf16_requests *requests);

// In place of wf16_draw_row for a frame that is neither shown nor measured: it only runs the raster list.
void wf16_skip_row(wf16_core *core, const wf16_memory *memory);

// Cuts a row after its first `finished` pixels, and sets the overrun status.
void wf16_cut_row(wf16_core *core, wf16_row *row, int finished);

// Makes the mode.h.active pixels of an active line from the rows that are due, and adds them to a
// measurement. Call it once for each line, in order, after any cut and before the frame's line H + 1.
void wf16_scan_line(wf16_core *core, int line, const wf16_row rows[WF16_ROW_BUFFERS], uint32_t *pixels);

// One whole line with no cut: the edge, the row that starts there if any, and the pixels if it is active.
// Those go to `frame`, which holds WF16_MAX_WIDTH * WF16_MAX_HEIGHT, in lines of mode.h.active.
wf16_events wf16_run_line(wf16_core *core, const wf16_memory *memory, wf16_row rows[WF16_ROW_BUFFERS],
                          wf16_requests *requests, uint32_t *frame);

// ---- Arbiters

// After reset it is {.cpu_first = true} for the SRAM and {0} for DDR3.
typedef struct {
    bool cpu_first;
    uint8_t last;
} wf16_arbiter;

// The grant for a clock in which the port is free, or -1. `want` has a bit for each requester.
int wf16_arbitrate(wf16_arbiter *arbiter, uint32_t want);

// ---- Looking into a row
// These calls redraw the row that wf16_draw_row drew last, so they come before the next wf16_edge.

typedef struct {
    uint32_t lookups;           // words looked up; less `requests`, those are the hits
    uint32_t requests;          // without the limit of a stream
    uint32_t requests_in_full;  // if nothing were covered, hidden by depth or masked
    uint32_t bytes, bytes_in_full;
} wf16_traffic;

typedef struct {
    wf16_traffic traffic[WF16_REQUESTERS];  // of the slots' requesters; 0 for the first two
    uint8_t layers[WF16_MAX_WIDTH];         // how many slots in use found each pixel open
    uint32_t sprite_pixels;            // canvas pixels inside the boxes of sprites, summed over the sprites
    uint32_t unclipped_sprite_pixels;  // the same, as if no layer had a clip window
} wf16_statistics;

void wf16_row_statistics(const wf16_core *core, const wf16_memory *memory, wf16_statistics *statistics);

// Calls `visit` for each texel that is looked up. `bit` counts from the start of its memory.
typedef void wf16_texel_visitor(void *data, int slot, uint32_t bit, uint32_t bits);
void wf16_visit_texels(const wf16_core *core, const wf16_memory *memory, wf16_texel_visitor *visit,
                       void *data);

typedef enum { WF16_UNINITIALIZED, WF16_TRANSPARENT, WF16_OPAQUE } wf16_pixel_state;

typedef enum {
    WF16_COVERED,       // never asked: the pixel was opaque already
    WF16_CLIPPED,       // outside the clip window
    WF16_NO_TEXEL,      // outside the source, a column's height or a sprite's margins; or no sprite is here
    WF16_GROUP_TAKEN,   // a slot in front shows this sprite group
    WF16_BEHIND_DEPTH,  // the sprite's z is below the depth
    WF16_MASKED,        // by the cut-out before this sprite
    WF16_LEFT_OUT,      // by tile priority
    WF16_EMPTY,         // the texel draws nothing
    WF16_CUT_OUT,       // the texel masks the next sprite
    WF16_GAVE_DEPTH,
    WF16_DRAWN,
} wf16_outcome;

// What one slot, or one sprite of it, did at a pixel. A number that does not apply is -1.
typedef struct {
    int slot;
    int type;  // WF16_TYPE_...
    wf16_outcome outcome;
    int sprite;              // 0 to 255
    int z;                   // that sprite's
    int source_x, source_y;  // the place in the source
    int tile;                // as drawn; or a sprite's image, or a texture column
    int64_t entry_pointer;   // to the map entry, column entry or RLE tag
    int64_t texel_pointer;   // to the byte or word that holds the texel
    int texel_bits;
    int texel;
    int clut, clut_entry;
    int color;  // 0xRRGGBB
    int transparency;
    int blend;  // WF16_BLEND_...

    // The pixel after this step. C and T are red, green and blue, in quarter levels.
    wf16_pixel_state state;
    int depth;
    uint16_t c[3], t[3];
} wf16_step;

typedef struct {
    int count;
    wf16_step steps[WF16_MAX_SLOTS + 256];  // front to back; slots of type `none` have none
    int mouse_texel;                        // 0 where the pointer does not show
    uint32_t backdrop;
    uint32_t pixel;  // as in a row
} wf16_trace;

// `x` is a canvas column.
void wf16_trace_pixel(const wf16_core *core, const wf16_memory *memory, int x, wf16_trace *trace);

#ifdef __cplusplus
}
#endif

#endif
