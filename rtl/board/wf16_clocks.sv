// Chooses the pixel clock, and makes the resets. It relies on the start values that configuration gives.
module wf16_clocks (
    input logic clk_i,
    input logic slow_clk_i,
    input logic fast_clk_i,
    input logic locked_i,
    input logic reset_ni,

    input  logic pix_fast_i,    // pixel domain
    input  logic reset_core_i,  // one clock is enough
    output logic board_rst_o,
    output logic core_rst_o,
    output logic pix_clk_o,
    output logic pix_rst_o
);
  logic fast, slow_open, fast_open, running;
  logic [7:0] board_hold_q = '1, core_hold_q = '1;  // time for a switch and 8 pixel clocks
  logic board_rst_q = 1'b1, core_rst_q = 1'b1;

  assign fast = pix_fast_i && !pix_rst_o;
  assign pix_clk_o = slow_clk_i && slow_open || fast_clk_i && fast_open;
  assign board_rst_o = board_rst_q;
  assign core_rst_o = core_rst_q;

  wf16_clock_gate u_slow (
      .clk_i   (slow_clk_i),
      .wanted_i(!fast && !fast_open),
      .open_o  (slow_open)
  );

  wf16_clock_gate u_fast (
      .clk_i   (fast_clk_i),
      .wanted_i(fast && !slow_open),
      .open_o  (fast_open)
  );

  wf16_sync u_running (
      .clk_i,
      .value_i(locked_i && reset_ni),
      .value_o(running)
  );

  wf16_sync #(
      .Start(1'b1)
  ) u_pix_rst (
      .clk_i  (pix_clk_o),
      .value_i(core_rst_q),
      .value_o(pix_rst_o)
  );

  always_ff @(posedge clk_i) begin
    board_hold_q <= !running ? '1 : board_hold_q - 8'(board_hold_q != '0);
    core_hold_q  <= board_rst_q || reset_core_i ? '1 : core_hold_q - 8'(core_hold_q != '0);
    board_rst_q  <= board_hold_q != '0;
    core_rst_q   <= core_hold_q != '0;
  end
endmodule
