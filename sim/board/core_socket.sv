// Stands where the core stands in wf16_board, and brings its ports out to board_harness. There the Verilated
// core that `wf16 run` uses is plugged in, so the board costs no second build of it. For simulation only.
module wf16_core #(
    parameter int unsigned Slots = 8,
    parameter int unsigned HasDdr3 = 1,
    parameter int unsigned QueueDepth = 64
) (
    input logic clk_i, rst_i, pix_clk_i, pix_rst_i,
    output logic pix_fast_o, rest_o, hsync_o, vsync_o, active_o,
    output logic [23:0] rgb_o,

    input logic cpu_strobe_i, cpu_write_i,
    input logic [23:0] cpu_address_i,
    input logic [7:0] cpu_wdata_i,
    output logic cpu_ready_o, irq_o,
    output logic [7:0] cpu_rdata_o,

    input logic sram_slow_i,
    output logic [17:0] sram_want_o, ddr3_want_o,
    output logic sram_start_o, ddr3_start_o, sram_write_o, ddr3_write_o,
    output logic [4:0] sram_requester_o, ddr3_requester_o,
    output logic [19:0] sram_address_o,
    output logic [1:0] sram_lanes_o,
    output logic [15:0] sram_wdata_o, ddr3_lanes_o,
    input logic [15:0] sram_rdata_i,

    output logic ddr3_valid_o,
    input logic ddr3_ready_i, ddr3_rvalid_i,
    output logic [22:0] ddr3_address_o,
    output logic [7:0] ddr3_wdata_o,
    input logic [127:0] ddr3_rdata_i,

    output logic drawing_o, cut_o,
    output logic [9:0] cut_pixels_o
);
  logic unused;

  // The words of engine.h.
  assign {pix_fast_o, active_o, vsync_o, hsync_o, rgb_o} = board_harness.from_video;
  assign {cut_o, drawing_o, irq_o, cpu_ready_o} = board_harness.from_status;
  assign {sram_wdata_o, sram_lanes_o, sram_write_o, unused, sram_address_o, sram_requester_o, sram_start_o,
          sram_want_o} = board_harness.from_sram;
  assign {ddr3_lanes_o, ddr3_write_o, ddr3_address_o, ddr3_requester_o, ddr3_start_o, ddr3_want_o} =
      board_harness.from_ddr3;
  assign ddr3_valid_o = board_harness.from_ddr3_valid;
  assign ddr3_wdata_o = board_harness.from_ddr3_wdata;
  assign cpu_rdata_o = board_harness.from_cpu_rdata;
  assign {rest_o, cut_pixels_o} = '0;

  // What the core would sample at this edge.
  logic [33:0] cpu_q;
  logic [15:0] sram_rdata_q;
  logic [127:0] ddr3_rdata_q;
  logic rst_q, pix_rst_q, sram_slow_q, ddr3_ready_q, ddr3_rvalid_q;

  always_ff @(posedge clk_i) begin
    {rst_q, sram_slow_q, ddr3_ready_q, ddr3_rvalid_q} <= {rst_i, sram_slow_i, ddr3_ready_i, ddr3_rvalid_i};
    cpu_q <= {cpu_strobe_i, cpu_write_i, cpu_address_i, cpu_wdata_i};
    sram_rdata_q <= sram_rdata_i;
    if (ddr3_rvalid_i) ddr3_rdata_q <= ddr3_rdata_i;
  end

  always_ff @(posedge pix_clk_i) pix_rst_q <= pix_rst_i;
endmodule
