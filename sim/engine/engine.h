// Something that behaves as wf16_core at its ports, one clock edge at a time.
#ifndef WF16_ENGINE_ENGINE_H
#define WF16_ENGINE_ENGINE_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// The video word holds rgb_o in its low 24 bits.
enum {
    VIDEO_RGB = 0xFFFFFF,
    VIDEO_HSYNC = 1 << 24,
    VIDEO_VSYNC = 1 << 25,
    VIDEO_ACTIVE = 1 << 26,
    VIDEO_FAST = 1 << 27,
};

enum { STATUS_READY = 1, STATUS_IRQ = 2, STATUS_DRAWING = 4, STATUS_CUT = 8 };

// Where the fields of a memory port's word begin. The low ones are the same for both memories.
enum {
    PORT_WANT = 0x3FFFF,
    PORT_START = 1 << 18,
    PORT_REQUESTER_SHIFT = 19,
    PORT_ADDRESS_SHIFT = 24,
    SRAM_WRITE_SHIFT = 45,
    SRAM_LANES_SHIFT = 46,
    SRAM_WDATA_SHIFT = 48,
    DDR3_WRITE_SHIFT = 47,
    DDR3_LANES_SHIFT = 48,
};

// The pins, in the engine's own storage. An input keeps its value until it is written again.
typedef struct {
    uint8_t *reset;  // of both domains
    uint8_t *cpu_strobe;
    uint8_t *cpu_write;
    uint32_t *cpu_address;
    uint8_t *cpu_wdata;
    uint8_t *sram_slow;
    uint16_t *sram_rdata;
    uint8_t *ddr3_ready;
    uint8_t *ddr3_rvalid;
    uint32_t *ddr3_rdata;  // four words, the lowest first

    const uint8_t *rest;
    const uint32_t *video;
    const uint64_t *sram;
    const uint64_t *ddr3;
    const uint8_t *ddr3_valid;
    const uint8_t *ddr3_wdata;
    const uint8_t *status;
    const uint8_t *cpu_rdata;
    const uint16_t *cut_pixels;
} engine_pins;

typedef struct engine engine;
struct engine {
    engine_pins pins;
    // Each gives one cycle of its clock, rising at `ps`. Time never runs backwards.
    void (*core_clock)(engine *self, uint64_t ps);
    void (*pixel_clock)(engine *self, uint64_t ps);
    // Assertions are off at first, since registers hold anything until they are reset.
    void (*enable_assertions)(engine *self, bool enabled);
    // The text of the first assertion that failed, or NULL.
    const char *(*failed_assertion)(const engine *self);
    void (*free)(engine *self);

    void *verilated;  // the fast Verilated core, if that is what this is
    void *tap;        // for whoever puts its own functions in place of the two clocks
};

// The Verilated builds. `seed` chooses what registers and RAMs hold before reset.
// The function is NULL for a build that was left out.
engine *engine_new_k2(uint32_t seed) __attribute__((weak));
engine *engine_new_jr2(uint32_t seed) __attribute__((weak));

#ifdef __cplusplus
}
#endif

#endif
