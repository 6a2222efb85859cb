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
    output requesters_t grant_o   // one-hot, or 0
);
  requesters_t above_q;  // the requesters above the one granted last

  function automatic requesters_t choose();
    requesters_t pool;
    pool = want_i & (above_q | requesters_t'(CpuFirst));
    if (pool == '0) pool = want_i;
    return free_i ? pool & -pool : '0;
  endfunction

  assign grant_o = choose();

  always_ff @(posedge clk_i) begin
    if (rst_i) above_q <= ~requesters_t'(1);
    else if (grant_o != '0 && !(CpuFirst && grant_o[CpuRequester])) above_q <= -(grant_o << 1);
  end
endmodule
