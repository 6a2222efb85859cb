// 8N1 in both directions. A phase accumulator times the bits, so the clock need not be a multiple of the rate.
module wf16_uart #(
    parameter longint unsigned ClockHz = 100_000_000,
    parameter longint unsigned Baud = 6_000_000
) (
    input logic clk_i,
    input logic rst_i,

    input  logic       rx_i,
    output logic       received_o,  // for one clock
    output logic       broken_o,    // instead, if the stop bit was missing
    output logic [7:0] byte_o,

    input  logic       send_i,  // taken when ready
    input  logic [7:0] byte_i,
    output logic       ready_o,
    output logic       tx_o
);
  localparam logic [16:0] Step = 17'(((Baud << 16) + ClockHz / 2) / ClockHz);
  localparam logic [3:0] FrameBits = 4'd10;

  logic rx, rx_was_q;
  logic [16:0] rx_phase_q, tx_phase_q;  // the top bit is the carry
  logic [3:0] rx_left_q, tx_left_q;
  logic [8:0] tx_bits_q;

  wf16_sync #(
      .Start(1'b1)
  ) u_rx (
      .clk_i,
      .value_i(rx_i),
      .value_o(rx)
  );

  // The first carry comes in the middle of the start bit.
  always_ff @(posedge clk_i) begin
    rx_was_q   <= rx;
    rx_phase_q <= 17'(rx_phase_q[15:0]) + Step;
    received_o <= 1'b0;
    broken_o   <= 1'b0;
    if (rst_i) begin
      rx_left_q <= '0;
    end else if (rx_left_q == '0) begin
      rx_phase_q <= 17'h8000 + Step;
      if (rx_was_q && !rx) rx_left_q <= FrameBits;
    end else if (rx_phase_q[16]) begin
      rx_left_q <= rx_left_q == FrameBits && rx ? '0 : rx_left_q - 1'b1;
      if (rx_left_q != 4'd1) byte_o <= {rx, byte_o[7:1]};
      received_o <= rx_left_q == 4'd1 && rx;
      broken_o   <= rx_left_q == 4'd1 && !rx;
    end
  end

  assign ready_o = tx_left_q == '0;
  assign tx_o = tx_bits_q[0];

  always_ff @(posedge clk_i) begin
    tx_phase_q <= 17'(tx_phase_q[15:0]) + Step;
    if (rst_i) begin
      tx_left_q <= '0;
      tx_bits_q <= '1;
    end else if (ready_o) begin
      tx_phase_q <= Step;
      if (send_i) begin
        tx_left_q <= FrameBits;
        tx_bits_q <= {byte_i, 1'b0};
      end
    end else if (tx_phase_q[16]) begin
      tx_left_q <= tx_left_q - 1'b1;
      tx_bits_q <= {1'b1, tx_bits_q[8:1]};
    end
  end
endmodule
