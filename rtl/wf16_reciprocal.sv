// The table that stands in for a divider: ceil(2^31 / n) - 1, one clock later. An n of 0 means 1,024.
module wf16_reciprocal (
    input  logic        clk_i,
    input  logic        enable_i,
    input  logic [9:0]  n_i,
    output logic [30:0] reciprocal_o
);
  logic [30:0] reciprocals[1024];

  initial begin
    for (int unsigned n = 1; n <= 1024; n++) reciprocals[10'(n)] = 31'(32'h7FFF_FFFF / n);
  end

  always_ff @(posedge clk_i) begin
    if (enable_i) reciprocal_o <= reciprocals[n_i];
  end
endmodule
