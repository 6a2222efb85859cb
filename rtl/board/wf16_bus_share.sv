// Shares the core's CPU port between the debug port, which comes first, and the 65816.
// An access that a reset of the core interrupts is made again.
module wf16_bus_share
  import wf16_board_pkg::*;
(
    input logic clk_i,
    input logic rst_i,

    input  bus_request_t debug_i,
    output logic         debug_done_o,
    input  bus_request_t cpu_i,
    output logic         cpu_done_o,

    output bus_request_t strobe_o,  // `valid` is the strobe
    input  logic         ready_i
);
  localparam logic [2:0] Spacing = 3'd7;

  logic debug_q, cpu_q, ended;
  logic [2:0] wait_q;

  assign ended = !strobe_o.valid && ready_i && !rst_i;
  assign debug_done_o = debug_q && ended;
  assign cpu_done_o = cpu_q && ended;

  always_ff @(posedge clk_i) begin
    strobe_o.valid <= 1'b0;
    wait_q <= wait_q - 3'(wait_q != '0);
    if (rst_i) begin
      {debug_q, cpu_q} <= '0;
      wait_q <= '0;
    end else if (debug_q || cpu_q) begin
      if (ended) {debug_q, cpu_q} <= '0;
    end else if (wait_q == '0 && (debug_i.valid || cpu_i.valid)) begin
      strobe_o <= debug_i.valid ? debug_i : cpu_i;
      {debug_q, cpu_q} <= {debug_i.valid, !debug_i.valid};
      wait_q <= Spacing - 1'b1;
    end
  end
endmodule
