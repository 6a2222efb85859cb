// One side of a glitch-free clock switch. The gate opens and closes only while its clock is low.
module wf16_clock_gate (
    input  logic clk_i,
    input  logic wanted_i,  // from any domain
    output logic open_o
);
  logic wanted;
  logic open_q = 1'b0;

  wf16_sync u_wanted (
      .clk_i,
      .value_i(wanted_i),
      .value_o(wanted)
  );

  assign open_o = open_q;
  always_ff @(negedge clk_i) open_q <= wanted;
endmodule
