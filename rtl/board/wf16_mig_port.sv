// From the core's DDR3 port to the user port of Xilinx's MIG at 2:1: 64 bits, two beats a burst.
//
// Neither side's read data can be stalled, so a read is taken only when the reply FIFO is sure to have room.
// Resetting the core does not reset the controller: reads in flight run their course and are dropped. Until
// the controller is calibrated, writes are lost and reads give 0, so that the bus never hangs on it.
module wf16_mig_port (
    input  logic         clk_i,
    input  logic         rst_i,
    output logic         offline_o,
    input  logic         valid_i,
    output logic         ready_o,
    input  logic         write_i,
    input  logic [22:0]  address_i,
    input  logic [15:0]  lanes_i,
    input  logic [7:0]   wdata_i,
    output logic         rvalid_o,
    output logic [127:0] rdata_o,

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
  localparam logic [4:0] MostReads = 5'd30;

  typedef struct packed {
    logic        write;
    logic [22:0] address;
    logic [15:0] lanes;
    logic [7:0]  data;
  } command_t;

  logic ui_offline_q = 1'b1;

  // ---- The core's clock

  logic full, takes, replied, dropping_q;
  logic [4:0] reads_q;
  logic [127:0] reply;

  wf16_sync #(
      .Start(1'b1)
  ) u_offline (
      .clk_i,
      .value_i(ui_offline_q),
      .value_o(offline_o)
  );

  assign ready_o = offline_o || !full && reads_q != MostReads && !dropping_q;
  assign takes = valid_i && ready_o && !rst_i;

  always_ff @(posedge clk_i) begin
    reads_q <= offline_o ? '0 : reads_q + 5'(takes && !write_i) - 5'(replied);
    dropping_q <= rst_i || dropping_q && reads_q != '0;
    rvalid_o <= offline_o ? takes && !write_i : replied && !dropping_q;
    if (offline_o || replied) rdata_o <= offline_o ? '0 : reply;
  end

  // ---- The controller's clock

  command_t command;
  logic has_command, unused_reply_full;
  logic [1:0] beats_q;  // of a write's data, which goes ahead of its command
  logic [63:0] first_beat_q;

  assign app_wdf_wren_o = has_command && command.write && !beats_q[1];
  assign app_wdf_end_o = beats_q[0];
  assign app_wdf_data_o = {8{command.data}};
  assign app_wdf_mask_o = ~command.lanes[8*beats_q[0]+:8];
  assign app_en_o = has_command && !app_wdf_wren_o;
  assign app_cmd_o = {2'b00, !command.write};
  assign app_addr_o = {1'b0, command.address, 3'b000};  // rank 0, in 16-bit words

  always_ff @(posedge ui_clk_i) begin
    ui_offline_q <= ui_rst_i || !calibrated_i;
    if (ui_offline_q || app_en_o && app_rdy_i) beats_q <= '0;
    else if (app_wdf_wren_o && app_wdf_rdy_i) beats_q <= beats_q + 1'b1;
    if (app_rd_data_valid_i) first_beat_q <= app_rd_data_i;
  end

  wf16_crossing_fifo #(
      .Width      ($bits(command_t)),
      .AddressBits(4)
  ) u_commands (
      .in_clk_i   (clk_i),
      .in_rst_i   (offline_o),
      .in_valid_i (takes),
      .in_data_i  ({write_i, address_i, lanes_i, wdata_i}),
      .in_full_o  (full),
      .out_clk_i  (ui_clk_i),
      .out_rst_i  (ui_offline_q),
      .out_valid_o(has_command),
      .out_data_o (command),
      .out_ready_i(app_en_o && app_rdy_i)
  );

  wf16_crossing_fifo #(
      .Width      (128),
      .AddressBits(5)
  ) u_replies (
      .in_clk_i   (ui_clk_i),
      .in_rst_i   (ui_offline_q),
      .in_valid_i (app_rd_data_valid_i && app_rd_data_end_i),
      .in_data_i  ({app_rd_data_i, first_beat_q}),
      .in_full_o  (unused_reply_full),
      .out_clk_i  (clk_i),
      .out_rst_i  (offline_o),
      .out_valid_o(replied),
      .out_data_o (reply),
      .out_ready_i(1'b1)
  );
endmodule
