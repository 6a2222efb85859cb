// Two flip-flops into another clock domain. Of several bits, only one may change at a time.
module wf16_sync #(
    parameter int unsigned Width = 1,
    parameter logic Start = 1'b0  // what configuration leaves in each
) (
    input  logic             clk_i,
    input  logic [Width-1:0] value_i,
    output logic [Width-1:0] value_o
);
  (* async_reg = "true" *) logic [Width-1:0] first_q = {Width{Start}};
  (* async_reg = "true" *) logic [Width-1:0] second_q = {Width{Start}};

  assign value_o = second_q;

  always_ff @(posedge clk_i) begin
    first_q  <= value_i;
    second_q <= first_q;
  end
endmodule
