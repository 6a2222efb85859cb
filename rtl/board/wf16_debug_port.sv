// The Foenix debug protocol, as a master on the core's CPU bus. docs/board.md has the packets.
//
// Hosts disagree on the request's check byte, so it is ignored. The reply's first status byte is the XOR of
// what arrived before it, and lets a host check for itself. A FIFO holds a whole packet while the bus is slow.
module wf16_debug_port
  import wf16_board_pkg::*;
#(
    parameter int unsigned PatienceBits = 22  // a request that pauses for 2**this clocks is dropped
) (
    input  logic clk_i,
    input  logic rst_i,
    input  logic rx_i,
    output logic tx_o,

    output bus_request_t request_o,
    input  logic         done_i,
    input  logic [7:0]   data_i,

    input  logic ddr3_offline_i,
    output logic reset_core_o,
    output logic restart_cpu_o,
    output logic halt_cpu_o
);
  localparam logic [7:0] RequestMark = 8'h55, ReplyMark = 8'hAA, Revision = 8'h16;
  localparam logic [7:0] Read = 8'h00, Write = 8'h01, Stop = 8'h20, Start = 8'h21;
  localparam logic [7:0] Enter = 8'h80, Leave = 8'h81, AskRevision = 8'hFE;
  localparam logic [23:0] ResetAddress = 24'hEF_FFFF;
  localparam logic [2:0] HeaderBytes = 3'd6;

  typedef enum logic [3:0] {
    Idle,
    Header,
    Body,  // data, and then the check byte
    Store,
    SendMark,
    SendEcho,
    SendStatus,
    Fetch,
    SendData,
    SendCheck
  } state_e;

  state_e state_q;
  logic [7:0] command_q, data_q, sum_q;
  logic [23:0] address_q;
  logic [15:0] length_q;
  logic [2:0] header_left_q;
  logic [PatienceBits:0] silence_q;
  logic lost_q;

  logic received, broken, full, has_byte, listening, sending, sent, ready, known, resets;
  logic [7:0] received_byte, next_byte, reply_byte;

  wf16_uart u_uart (
      .clk_i,
      .rst_i,
      .rx_i,
      .received_o(received),
      .broken_o  (broken),
      .byte_o    (received_byte),
      .send_i    (sending),
      .byte_i    (reply_byte),
      .ready_o   (ready),
      .tx_o
  );

  wf16_crossing_fifo #(
      .AddressBits(11)
  ) u_bytes (
      .in_clk_i   (clk_i),
      .in_rst_i   (rst_i),
      .in_valid_i (received),
      .in_data_i  (received_byte),
      .in_full_o  (full),
      .out_clk_i  (clk_i),
      .out_rst_i  (rst_i),
      .out_valid_o(has_byte),
      .out_data_o (next_byte),
      .out_ready_i(listening)
  );

  assign listening = state_q inside {Idle, Header, Body};
  assign sending = state_q inside {SendMark, SendEcho, SendStatus, SendData, SendCheck};
  assign sent = sending && ready;
  assign known = command_q inside {Read, Write, Stop, Start, Enter, Leave};
  assign resets = state_q == Store && address_q == ResetAddress;
  assign request_o = '{
          valid: state_q inside {Store, Fetch} && !resets,
          write: state_q == Store,
          address: address_q,
          data: data_q
      };

  always_comb begin
    unique case (state_q)
      SendMark: reply_byte = ReplyMark;
      SendStatus: reply_byte = command_q == AskRevision ? Revision : {5'd0, ddr3_offline_i, lost_q, !known};
      SendCheck: reply_byte = sum_q;
      default: reply_byte = data_q;
    endcase
  end

  always_ff @(posedge clk_i) begin
    reset_core_o <= resets;
    restart_cpu_o <= 1'b0;
    silence_q <= state_q inside {Header, Body} && !has_byte ? silence_q + 1'b1 : '0;
    if (listening && has_byte) sum_q <= state_q == Idle ? next_byte : sum_q ^ next_byte;
    if (sent) sum_q <= state_q == SendMark ? reply_byte : sum_q ^ reply_byte;
    if (done_i || resets) begin
      address_q <= address_q + 1'b1;
      length_q  <= length_q - 1'b1;
      data_q    <= data_i;
    end

    unique case (state_q)
      Idle: begin
        header_left_q <= HeaderBytes;
        if (has_byte && next_byte == RequestMark) state_q <= Header;
      end
      Header:
      if (has_byte) begin
        {command_q, address_q, length_q} <= {address_q, length_q, next_byte};
        header_left_q <= header_left_q - 1'b1;
        if (header_left_q == 3'd1) state_q <= Body;
      end
      Body:
      if (has_byte && command_q == Write && length_q != '0) begin
        data_q  <= next_byte;
        state_q <= Store;
      end else if (has_byte) begin
        data_q <= sum_q;
        if (command_q inside {Stop, Enter}) halt_cpu_o <= 1'b1;
        if (command_q inside {Start, Leave}) halt_cpu_o <= 1'b0;
        restart_cpu_o <= command_q == Leave;
        state_q <= SendMark;
      end
      Store: if (done_i || resets) state_q <= Body;
      SendMark: if (sent) state_q <= SendEcho;
      SendEcho: if (sent) state_q <= SendStatus;
      SendStatus, SendData: if (sent) state_q <= command_q == Read && length_q != '0 ? Fetch : SendCheck;
      Fetch: if (done_i) state_q <= SendData;
      default: if (sent) state_q <= Idle;
    endcase

    if (sent && state_q == SendStatus) lost_q <= 1'b0;
    if (broken || received && full) lost_q <= 1'b1;
    if (silence_q[PatienceBits]) state_q <= Idle;
    if (rst_i) begin
      state_q <= Idle;
      lost_q <= 1'b0;
      halt_cpu_o <= 1'b1;  // the SRAM holds no program yet
    end
  end
endmodule
