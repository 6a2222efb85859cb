// The Verilated board top, without the core. Each member is the port of board_harness.sv with that name.
#ifndef WF16_BOARD_SHELL_H
#define WF16_BOARD_SHELL_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// clang-format off
#define SHELL_PINS(X) \
    X(8, clk) X(8, slow_clk) X(8, fast_clk) X(8, ui_tick) X(8, reset_n) X(8, pix_clk) X(32, video) \
    X(8, rx) X(8, tx) X(8, in_packet) \
    X(8, phi2) X(8, res_n) X(8, irq_n) X(8, cpu_driven) X(8, vda) X(8, vpa) X(8, rwb) X(8, cpu_drives) \
    X(16, cpu_address) X(8, cpu_out) X(8, cpu_data) \
    X(8, sram_slow) X(8, sram_drives) X(16, sram_out) X(32, sram_address) X(8, sram_lanes_n) X(8, sram_ce_n) \
    X(8, sram_oe_n) X(8, sram_we_n) X(8, sram_driven) X(16, sram_data) \
    X(8, calibrated) X(8, app_rdy) X(8, app_wdf_rdy) X(8, app_rd_valid) X(8, app_rd_end) X(64, app_rd_data) \
    X(8, app_en) X(8, app_wdf_wren) X(8, app_wdf_end) X(8, app_cmd) X(32, app_addr) X(64, app_wdf_data) \
    X(8, app_wdf_mask) \
    X(32, from_video) X(64, from_sram) X(64, from_ddr3) X(8, from_status) X(8, from_ddr3_valid) \
    X(8, from_ddr3_wdata) X(8, from_cpu_rdata) \
    X(8, to_reset) X(8, to_pix_reset) X(8, to_strobe) X(8, to_write) X(8, to_sram_slow) X(8, to_ddr3_ready) \
    X(8, to_ddr3_rvalid) X(32, to_address) X(8, to_wdata) X(16, to_sram_rdata)
// clang-format on

#define SHELL_MEMBER(bits, name) uint##bits##_t *name;

typedef struct shell shell;
struct shell {
    SHELL_PINS(SHELL_MEMBER)
    const uint32_t *to_ddr3_rdata;  // four words
    void (*evaluate)(shell *self);
    void (*free)(shell *self);
};

// `seed` chooses what registers hold before reset. NULL in a build with no cores.
shell *shell_new(uint32_t seed) __attribute__((weak));

#ifdef __cplusplus
}
#endif

#endif
