// The core with what a K2 or Jr2 needs around it. It has never run on one. docs/board.md lists the ports.
//
// The clock generator and the DDR3 controller are the vendor's, and stay outside.
module wf16_board
  import wf16_board_pkg::*;
#(
    parameter int unsigned Slots        = 8,
    parameter int unsigned HasDdr3      = 1,
    parameter int unsigned QueueDepth   = 64,
    parameter int unsigned CpuHalfCycle = 8
) (
    input logic clk_i,           // 100 MHz
    input logic pix_slow_clk_i,  // 25.175 MHz
    input logic pix_fast_clk_i,  // 37.25 MHz
    input logic locked_i,
    input logic reset_ni,

    output logic        pix_clk_o,
    output logic        hsync_o,
    output logic        vsync_o,
    output logic        active_o,
    output logic [23:0] rgb_o,

    input  logic debug_rx_i,
    output logic debug_tx_o,

    output logic        cpu_phi2_o,
    output logic        cpu_res_no,
    output logic        cpu_irq_no,
    input  logic        cpu_vda_i,
    input  logic        cpu_vpa_i,
    input  logic        cpu_rwb_i,
    input  logic [15:0] cpu_address_i,
    inout  wire  [7:0]  cpu_data_io,

    input  logic        sram_slow_i,
    output logic [19:0] sram_address_o,
    output logic [1:0]  sram_lanes_no,
    output logic        sram_ce_no,
    output logic        sram_oe_no,
    output logic        sram_we_no,
    inout  wire  [15:0] sram_data_io,

    input  logic        ui_clk_i,
    input  logic        ui_rst_i,
    input  logic        calibrated_i,
    output logic        app_en_o,
    input  logic        app_rdy_i,
    output logic [2:0]  app_cmd_o,
    output logic [26:0] app_addr_o,
    output logic        app_wdf_wren_o,
    input  logic        app_wdf_rdy_i,
    output logic        app_wdf_end_o,
    output logic [63:0] app_wdf_data_o,
    output logic [7:0]  app_wdf_mask_o,
    input  logic        app_rd_data_valid_i,
    input  logic        app_rd_data_end_i,
    input  logic [63:0] app_rd_data_i
);
  logic board_rst, core_rst, pix_rst, pix_fast, reset_core;

  wf16_clocks u_clocks (
      .clk_i,
      .slow_clk_i  (pix_slow_clk_i),
      .fast_clk_i  (pix_fast_clk_i),
      .locked_i,
      .reset_ni,
      .pix_fast_i  (pix_fast),
      .reset_core_i(reset_core),
      .board_rst_o (board_rst),
      .core_rst_o  (core_rst),
      .pix_clk_o,
      .pix_rst_o   (pix_rst)
  );

  // ---- The two masters of the CPU port

  bus_request_t debug_request, cpu_request, strobe;
  logic debug_done, cpu_done, ready, irq, halt_cpu, restart_cpu, cpu_drive, ddr3_offline;
  logic [7:0] read_data, cpu_data;

  assign cpu_irq_no  = !irq;
  assign cpu_data_io = cpu_drive ? cpu_data : 'z;

  wf16_debug_port u_debug (
      .clk_i,
      .rst_i         (board_rst),
      .rx_i          (debug_rx_i),
      .tx_o          (debug_tx_o),
      .request_o     (debug_request),
      .done_i        (debug_done),
      .data_i        (read_data),
      .ddr3_offline_i(ddr3_offline),
      .reset_core_o  (reset_core),
      .restart_cpu_o (restart_cpu),
      .halt_cpu_o    (halt_cpu)
  );

  wf16_65816_bus #(
      .HalfCycle(CpuHalfCycle)
  ) u_cpu (
      .clk_i,
      .rst_i    (board_rst),
      .halt_i   (halt_cpu),
      .restart_i(restart_cpu),
      .phi2_o   (cpu_phi2_o),
      .res_no   (cpu_res_no),
      .vda_i    (cpu_vda_i),
      .vpa_i    (cpu_vpa_i),
      .rwb_i    (cpu_rwb_i),
      .address_i(cpu_address_i),
      .data_i   (cpu_data_io),
      .data_o   (cpu_data),
      .drive_o  (cpu_drive),
      .request_o(cpu_request),
      .done_i   (cpu_done),
      .read_i   (read_data)
  );

  wf16_bus_share u_share (
      .clk_i,
      .rst_i       (core_rst),
      .debug_i     (debug_request),
      .debug_done_o(debug_done),
      .cpu_i       (cpu_request),
      .cpu_done_o  (cpu_done),
      .strobe_o    (strobe),
      .ready_i     (ready)
  );

  // ---- Memories

  logic sram_start, sram_write, sram_drive;
  logic [19:0] sram_address;
  logic [1:0] sram_lanes;
  logic [15:0] sram_wdata, sram_data;

  assign sram_ce_no   = board_rst;
  assign sram_data_io = sram_drive ? sram_data : 'z;

  wf16_sram_pins u_sram (
      .clk_i,
      .rst_i    (board_rst),
      .slow_i   (sram_slow_i),
      .start_i  (sram_start),
      .write_i  (sram_write),
      .address_i(sram_address),
      .lanes_i  (sram_lanes),
      .data_i   (sram_wdata),
      .address_o(sram_address_o),
      .lanes_no (sram_lanes_no),
      .oe_no    (sram_oe_no),
      .we_no    (sram_we_no),
      .data_o   (sram_data),
      .drive_o  (sram_drive)
  );

  logic ddr3_valid, ddr3_ready, ddr3_write, ddr3_rvalid, mig_offline;
  logic [22:0] ddr3_address;
  logic [15:0] ddr3_lanes;
  logic [7:0] ddr3_wdata;
  logic [127:0] ddr3_rdata;

  // Without DDR3 the core never asks, and synthesis removes the adapter.
  assign ddr3_offline = HasDdr3 != 0 && mig_offline;

  wf16_mig_port u_mig (
      .clk_i,
      .rst_i    (core_rst),
      .offline_o(mig_offline),
      .valid_i  (ddr3_valid),
      .ready_o  (ddr3_ready),
      .write_i  (ddr3_write),
      .address_i(ddr3_address),
      .lanes_i  (ddr3_lanes),
      .wdata_i  (ddr3_wdata),
      .rvalid_o (ddr3_rvalid),
      .rdata_o  (ddr3_rdata),
      .*
  );

  // ---- The core. The ports that are left open serve simulators.

  /* verilator lint_off PINCONNECTEMPTY */
  wf16_core #(
      .Slots     (Slots),
      .HasDdr3   (HasDdr3),
      .QueueDepth(QueueDepth)
  ) u_core (
      .clk_i,
      .rst_i     (core_rst),
      .pix_clk_i (pix_clk_o),
      .pix_rst_i (pix_rst),
      .pix_fast_o(pix_fast),
      .rest_o    (),

      .hsync_o,
      .vsync_o,
      .active_o,
      .rgb_o,

      .cpu_strobe_i (strobe.valid),
      .cpu_write_i  (strobe.write),
      .cpu_address_i(strobe.address),
      .cpu_wdata_i  (strobe.data),
      .cpu_ready_o  (ready),
      .cpu_rdata_o  (read_data),
      .irq_o        (irq),

      .sram_slow_i,
      .sram_want_o     (),
      .sram_start_o    (sram_start),
      .sram_requester_o(),
      .sram_address_o  (sram_address),
      .sram_write_o    (sram_write),
      .sram_lanes_o    (sram_lanes),
      .sram_wdata_o    (sram_wdata),
      .sram_rdata_i    (sram_data_io),

      .ddr3_want_o     (),
      .ddr3_start_o    (),
      .ddr3_valid_o    (ddr3_valid),
      .ddr3_ready_i    (ddr3_ready),
      .ddr3_requester_o(),
      .ddr3_address_o  (ddr3_address),
      .ddr3_write_o    (ddr3_write),
      .ddr3_lanes_o    (ddr3_lanes),
      .ddr3_wdata_o    (ddr3_wdata),
      .ddr3_rvalid_i   (ddr3_rvalid),
      .ddr3_rdata_i    (ddr3_rdata),

      .drawing_o   (),
      .cut_o       (),
      .cut_pixels_o()
  );
  /* verilator lint_on PINCONNECTEMPTY */
endmodule
