// wf16_core as the harness drives it. For simulation only.
//
// Toggling a tick gives one whole cycle of its clock in a single evaluation, and the outputs are
// gathered into the few words that engine.h describes. In the traced core the ticks are the
// clocks themselves, and there are inputs for the notes of tracer.h.
module harness_top #(
    parameter int Slots = 8,
    parameter int HasDdr3 = 1,
    parameter int QueueDepth = 64,
    parameter int ExtraStages = 0
) (
    input logic core_tick_i,
    input logic pixel_tick_i,
    input logic reset_i,

    input logic        cpu_strobe_i,
    input logic        cpu_write_i,
    input logic [23:0] cpu_address_i,
    input logic [ 7:0] cpu_wdata_i,

    input logic         sram_slow_i,
    input logic [ 15:0] sram_rdata_i,
    input logic         ddr3_ready_i,
    input logic         ddr3_rvalid_i,
    input logic [127:0] ddr3_rdata_i,

`ifdef TRACED
    input logic [15:0] line_i,
    input logic [15:0] row_i,
    input logic [15:0] x_i,
    input logic [23:0] expected_rgb_i,
    input logic        pixel_wrong_i,
    input logic [ 4:0] grants_i[2],
    input logic [26:0] addresses_i[2],
    input logic [26:0] expected_addresses_i[2],
    input logic        requests_wrong_i[2],
    input logic        ddr3_row_miss_i,
    input logic        ddr3_refresh_i,
    input logic [ 4:0] ddr3_reads_i,
    input logic [ 2:0] types_i[8],
    input logic [ 2:0] states_i[18],
    input logic [15:0] waited_i[18],
`endif

    output logic        rest_o,
    output logic [27:0] video_o,
    output logic [63:0] sram_o,
    output logic [63:0] ddr3_o,
    output logic [ 7:0] ddr3_wdata_o,
    output logic        ddr3_valid_o,
    output logic [ 3:0] status_o,
    output logic [ 7:0] cpu_rdata_o,
    output logic [ 9:0] cut_pixels_o
);
  logic clk, pix_clk;
`ifdef TRACED
  assign clk = core_tick_i;
  assign pix_clk = pixel_tick_i;
`else
  logic core_ack_q = 1'b0, pixel_ack_q = 1'b0;
  assign clk = core_tick_i ^ core_ack_q;
  assign pix_clk = pixel_tick_i ^ pixel_ack_q;
  always_ff @(posedge clk) core_ack_q <= ~core_ack_q;
  always_ff @(posedge pix_clk) pixel_ack_q <= ~pixel_ack_q;
`endif

  logic pix_fast, hsync, vsync, active, cpu_ready, irq, drawing, cut;
  logic [23:0] rgb;
  logic sram_start, sram_write, ddr3_start, ddr3_write;
  logic [17:0] sram_want, ddr3_want;
  logic [4:0] sram_requester, ddr3_requester;
  logic [19:0] sram_address;
  logic [22:0] ddr3_address;
  logic [1:0] sram_lanes;
  logic [15:0] sram_wdata, ddr3_lanes;

  assign video_o = {pix_fast, active, vsync, hsync, rgb};
  assign status_o = {cut, drawing, irq, cpu_ready};
  assign sram_o = {
    sram_wdata, sram_lanes, sram_write, 1'b0, sram_address, sram_requester, sram_start, sram_want
  };
  assign ddr3_o = {ddr3_lanes, ddr3_write, ddr3_address, ddr3_requester, ddr3_start, ddr3_want};

  wf16_core #(
      .Slots(Slots),
      .HasDdr3(HasDdr3),
      .QueueDepth(QueueDepth),
      .ExtraStages(ExtraStages)
  ) u_core (
      .clk_i(clk),
      .rst_i(reset_i),
      .pix_clk_i(pix_clk),
      .pix_rst_i(reset_i),
      .pix_fast_o(pix_fast),
      .rest_o,

      .hsync_o (hsync),
      .vsync_o (vsync),
      .active_o(active),
      .rgb_o   (rgb),

      .cpu_strobe_i,
      .cpu_write_i,
      .cpu_address_i,
      .cpu_wdata_i,
      .cpu_ready_o(cpu_ready),
      .cpu_rdata_o,
      .irq_o(irq),

      .sram_slow_i,
      .sram_want_o(sram_want),
      .sram_start_o(sram_start),
      .sram_requester_o(sram_requester),
      .sram_address_o(sram_address),
      .sram_write_o(sram_write),
      .sram_lanes_o(sram_lanes),
      .sram_wdata_o(sram_wdata),
      .sram_rdata_i,

      .ddr3_want_o(ddr3_want),
      .ddr3_start_o(ddr3_start),
      .ddr3_valid_o,
      .ddr3_ready_i,
      .ddr3_requester_o(ddr3_requester),
      .ddr3_address_o(ddr3_address),
      .ddr3_write_o(ddr3_write),
      .ddr3_lanes_o(ddr3_lanes),
      .ddr3_wdata_o,
      .ddr3_rvalid_i,
      .ddr3_rdata_i,

      .drawing_o(drawing),
      .cut_o(cut),
      .cut_pixels_o
  );
endmodule
