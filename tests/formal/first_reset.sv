// Every proof begins with a reset, from any state, and may have more at any time.
//
// A run may also take up habits, so that random simulation reaches the deep covers: to have no more resets, and to
// let a queue fill. The proofs include the runs with neither, in which the inputs are free.
module first_reset (
    input  logic       clk_i,
    input  logic [2:0] whims_i,
    output logic       rst_o,
    output logic       known_o,  // there has been a reset
    output logic       hoards_o
);
  logic known_q = 1'b0, only_once_q;

  always_ff @(posedge clk_i) begin
    known_q <= 1'b1;
    if (!known_q) {only_once_q, hoards_o} <= whims_i[2:1];
  end

  assign known_o = known_q;
  assign rst_o   = !known_q || whims_i[0] && !only_once_q;
endmodule
