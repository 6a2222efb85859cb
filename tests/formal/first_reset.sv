// Every proof begins with a reset, from any state, and may have more at any time.
module first_reset (
    input  logic clk_i,
    input  logic again_i,
    output logic rst_o,
    output logic known_o   // there has been one
);
  logic known_q = 1'b0;

  always_ff @(posedge clk_i) known_q <= 1'b1;

  assign known_o = known_q;
  assign rst_o   = again_i || !known_q;
endmodule
