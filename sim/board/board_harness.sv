// wf16_board as the simulated board drives it, with the pins that shell.h describes. For simulation only.
module board_harness (
    input logic clk, slow_clk, fast_clk, ui_tick, reset_n,
    output logic pix_clk,
    output logic [26:0] video,
    input logic rx,
    output logic tx, in_packet,

    output logic phi2, res_n, irq_n, cpu_driven,
    input logic vda, vpa, rwb, cpu_drives,
    input logic [15:0] cpu_address,
    input logic [7:0] cpu_out,
    output logic [7:0] cpu_data,

    input logic sram_slow, sram_drives,
    input logic [15:0] sram_out,
    output logic [19:0] sram_address,
    output logic [1:0] sram_lanes_n,
    output logic sram_ce_n, sram_oe_n, sram_we_n, sram_driven,
    output logic [15:0] sram_data,

    input logic calibrated, app_rdy, app_wdf_rdy, app_rd_valid, app_rd_end,
    input logic [63:0] app_rd_data,
    output logic app_en, app_wdf_wren, app_wdf_end,
    output logic [2:0] app_cmd,
    output logic [26:0] app_addr,
    output logic [63:0] app_wdf_data,
    output logic [7:0] app_wdf_mask,

    input logic [27:0] from_video,
    input logic [63:0] from_sram, from_ddr3,
    input logic [3:0] from_status,
    input logic from_ddr3_valid,
    input logic [7:0] from_ddr3_wdata, from_cpu_rdata,

    output logic to_reset, to_pix_reset, to_strobe, to_write, to_sram_slow, to_ddr3_ready, to_ddr3_rvalid,
    output logic [23:0] to_address,
    output logic [7:0] to_wdata,
    output logic [15:0] to_sram_rdata,
    output logic [127:0] to_ddr3_rdata
);
  // Toggling the tick gives a whole cycle in one evaluation.
  logic ui_ack_q = 1'b0;
  wire ui_clk = ui_tick ^ ui_ack_q;
  always_ff @(posedge ui_clk) ui_ack_q <= ~ui_ack_q;

  wire [7:0] cpu_bus = cpu_drives ? cpu_out : 'z;
  wire [15:0] sram_bus = sram_drives ? sram_out : 'z;

  assign {cpu_data, sram_data} = {cpu_bus, sram_bus};
  assign {cpu_driven, sram_driven} = {u_board.cpu_drive, u_board.sram_drive};
  assign in_packet = u_board.u_debug.state_q != '0;

  assign {to_reset, to_pix_reset} = {u_board.u_core.rst_q, u_board.u_core.pix_rst_q};
  assign {to_strobe, to_write, to_address, to_wdata} = u_board.u_core.cpu_q;
  assign {to_sram_slow, to_sram_rdata} = {u_board.u_core.sram_slow_q, u_board.u_core.sram_rdata_q};
  assign {to_ddr3_ready, to_ddr3_rvalid} = {u_board.u_core.ddr3_ready_q, u_board.u_core.ddr3_rvalid_q};
  assign to_ddr3_rdata = u_board.u_core.ddr3_rdata_q;

  wf16_board u_board (
      .clk_i         (clk),
      .pix_slow_clk_i(slow_clk),
      .pix_fast_clk_i(fast_clk),
      .locked_i      (1'b1),
      .reset_ni      (reset_n),

      .pix_clk_o(pix_clk),
      .rgb_o    (video[23:0]),
      .hsync_o  (video[24]),
      .vsync_o  (video[25]),
      .active_o (video[26]),

      .debug_rx_i(rx),
      .debug_tx_o(tx),

      .cpu_phi2_o   (phi2),
      .cpu_res_no   (res_n),
      .cpu_irq_no   (irq_n),
      .cpu_vda_i    (vda),
      .cpu_vpa_i    (vpa),
      .cpu_rwb_i    (rwb),
      .cpu_address_i(cpu_address),
      .cpu_data_io  (cpu_bus),

      .sram_slow_i   (sram_slow),
      .sram_address_o(sram_address),
      .sram_lanes_no (sram_lanes_n),
      .sram_ce_no    (sram_ce_n),
      .sram_oe_no    (sram_oe_n),
      .sram_we_no    (sram_we_n),
      .sram_data_io  (sram_bus),

      .ui_clk_i           (ui_clk),
      .ui_rst_i           (1'b0),
      .calibrated_i       (calibrated),
      .app_en_o           (app_en),
      .app_rdy_i          (app_rdy),
      .app_cmd_o          (app_cmd),
      .app_addr_o         (app_addr),
      .app_wdf_wren_o     (app_wdf_wren),
      .app_wdf_rdy_i      (app_wdf_rdy),
      .app_wdf_end_o      (app_wdf_end),
      .app_wdf_data_o     (app_wdf_data),
      .app_wdf_mask_o     (app_wdf_mask),
      .app_rd_data_valid_i(app_rd_valid),
      .app_rd_data_end_i  (app_rd_end),
      .app_rd_data_i      (app_rd_data)
  );
endmodule
