// Round robin. While the port is free, grants the lowest requester above the one granted last, or else the
// lowest of all, in the same clock. So a requester that keeps its line up waits for at most one grant to each other.
// With CpuFirst, requester 0 comes before all the others and does not move the turn.
module wf16_arbiter
  import wf16_pkg::*;
#(
    parameter bit CpuFirst = 1'b0
) (
    input  logic        clk_i,
    input  logic        rst_i,
    input  logic        free_i,
    input  requesters_t want_i,
    output requesters_t grant_o  // one-hot, or 0
);
  requesters_t above_q;  // the requesters above the one granted last
  requesters_t in_turn, pool;

  // Negating keeps the lowest set bit and inverts all those above it.
  assign in_turn = want_i & (above_q | requesters_t'(CpuFirst));
  assign pool = in_turn != '0 ? in_turn : want_i;
  assign grant_o = free_i ? pool & -pool : '0;

  always_ff @(posedge clk_i) begin
    if (rst_i) above_q <= ~requesters_t'(1);
    else if (free_i && want_i != '0 && !(CpuFirst && want_i[CpuRequester])) above_q <= pool ^ -pool;
  end
endmodule
