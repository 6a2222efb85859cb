// The table that stands in for a divider: ceil(Numerator / n), one clock later. An n of 0 means 1,024.
module wf16_reciprocal #(
    parameter int unsigned Bits      = 32,
    parameter int unsigned Numerator = 1
) (
    input  logic            clk_i,
    input  logic            enable_i,
    input  logic [9:0]      n_i,
    output logic [Bits-1:0] quotient_o
);
  logic [Bits-1:0] quotients[1024];

  initial begin
    for (int unsigned n = 1; n <= 1024; n++) quotients[10'(n)] = Bits'((Numerator + n - 1) / n);
  end

  always_ff @(posedge clk_i) begin
    if (enable_i) quotient_o <= quotients[n_i];
  end
endmodule
