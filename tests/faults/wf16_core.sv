// The core with faults at its rim. Inside is the real one, with those of the .svh files.
module wf16_core
  import wf16_faults_pkg::*;
#(
    parameter int unsigned Slots       = 8,
    parameter int unsigned HasDdr3     = 1,
    parameter int unsigned QueueDepth  = 64,
    parameter int unsigned ExtraStages = 0
) (
    `include "ports.svh"
);
  bit short_sync = planted("short-sync");
  bit long_vsync = planted("long-vsync");
  bit lit_blanking = planted("lit-blanking");
  bit lost_sync = planted("lost-sync");
  bit silence = planted("silence");
  bit no_reset = planted("no-reset");
  bit false_rest = planted("false-rest");
  bit hidden_cut = planted("hidden-cut");
  bit lost_write = planted("lost-write");
  bit wrong_lane = planted("wrong-lane");
  bit wrong_read = planted("wrong-read");
  bit slow_ready = planted("slow-ready");
  bit hasty_ready = planted("hasty-ready");
  bit late_irq = planted("late-irq");
  bit wrong_crc = planted("wrong-crc");
  bit wrong_waits = planted("wrong-waits");
  bit hasty_sram = planted("hasty-sram");
  bit restless_ddr3 = planted("restless-ddr3");

  logic hsync, vsync, rest, cut, ready, irq;
  logic [23:0] rgb;
  logic [7:0] rdata;
  logic [1:0] lanes;
  logic [22:0] burst;

  // Edges from reset: line 3 of frame 0 follows the 71st.
  int edges_q, pixels_q;
  logic hsync_q;
  logic forgotten_q;  // nothing resets it
  wire in_line_3 = edges_q == 71;
  always_ff @(posedge pix_clk_i) begin
    hsync_q <= hsync;
    pixels_q <= hsync_q && !hsync ? 1 : pixels_q + 1;
    edges_q <= pix_rst_i ? 0 : edges_q + int'(hsync_q && !hsync);
    if (in_line_3 && pixels_q == 700) forgotten_q <= 1'b0;
  end

  logic [23:0] address_q;
  logic [15:0] readies_q, irqs_q;
  logic [3:0] strobes_q;
  always_ff @(posedge clk_i) begin
    if (cpu_strobe_i) address_q <= cpu_address_i;
    strobes_q <= {strobes_q[2:0], cpu_strobe_i};
    readies_q <= {readies_q[14:0], ready};
    irqs_q <= rst_i ? '0 : {irqs_q[14:0], irq};
  end

  assign hsync_o = hsync || in_line_3 && (lost_sync && pixels_q > 95 || short_sync && pixels_q == 95);
  assign vsync_o = vsync && !(long_vsync && (edges_q == 34 || edges_q == 35 && pixels_q < 800));
  assign rgb_o = rgb ^ 24'(in_line_3 && (lit_blanking && pixels_q == 784 || no_reset && forgotten_q && pixels_q == 150));
  assign rest_o = rest && !late_irq || false_rest && in_line_3;
  assign cut_o = cut && !hidden_cut;
  assign cpu_ready_o = ready && !(slow_ready && address_q == 24'h000123 && readies_q[5:0] != '1) ||
      hasty_ready && address_q == 24'hF00005 && strobes_q == '0;
  assign cpu_rdata_o = rdata ^ 8'(wrong_read && address_q == 24'h000123 || wrong_crc && address_q == 24'hF00124 ||
      wrong_waits && address_q == 24'hF00414);
  assign ddr3_address_o = burst ^ 23'(restless_ddr3 && !ddr3_start_o);
  assign irq_o = late_irq ? irqs_q[15] : irq;
  assign sram_lanes_o = lanes | {2{wrong_lane && address_q == 24'h000123}};

  wf16_sound_core #(
      .Slots(Slots),
      .HasDdr3(HasDdr3),
      .QueueDepth(QueueDepth),
      .ExtraStages(ExtraStages)
  ) u_sound (
      .*,
      .pix_rst_i   (pix_rst_i || silence && in_line_3 && pixels_q > 100),
      .cpu_write_i (cpu_write_i && !(lost_write && cpu_address_i == 24'hF00211)),
      .sram_slow_i (sram_slow_i && !hasty_sram),
      .ddr3_address_o(burst),
      .hsync_o     (hsync),
      .vsync_o     (vsync),
      .rgb_o       (rgb),
      .rest_o      (rest),
      .cut_o       (cut),
      .cpu_ready_o (ready),
      .cpu_rdata_o (rdata),
      .irq_o       (irq),
      .sram_lanes_o(lanes)
  );
endmodule
