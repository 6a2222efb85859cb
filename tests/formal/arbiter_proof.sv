// wf16_arbiter against "Arbiters" in docs/hardware.md, for any request lines.
module arbiter_proof
  import wf16_pkg::*;
#(
    parameter bit CpuFirst = 1'b0
) (
    input logic        clk_i,
    input logic [2:0]  whims_i,
    input logic        free_i,
    input requesters_t want_i,
    input logic [4:0]  watch_i
);
  localparam int unsigned MostWaits = Requesters - 1 - CpuFirst;

  logic rst, known;
  requesters_t grant;

  first_reset u_reset (.clk_i, .whims_i, .rst_o(rst), .known_o(known), .hoards_o());
  wf16_arbiter #(.CpuFirst(CpuFirst)) dut (.clk_i, .rst_i(rst), .free_i, .want_i, .grant_o(grant));

  logic [4:0] watched_q, last_q, waits_q, next;
  logic counts;

  assign counts = grant != '0 && !(CpuFirst && grant[CpuRequester]);

  always_comb begin
    next = '0;
    for (int r = Requesters - 1; r >= 0; r--) if (want_i[r]) next = 5'(r);
    for (int r = Requesters - 1; r >= 0; r--) if (want_i[r] && 5'(r) > last_q) next = 5'(r);
    if (CpuFirst && want_i[CpuRequester]) next = 5'(CpuRequester);
  end

  always_ff @(posedge clk_i) begin
    if (rst) watched_q <= watch_i < 5'(Requesters) ? watch_i : '0;
    last_q  <= rst ? '0 : counts ? next : last_q;
    waits_q <= rst || !want_i[watched_q] || grant[watched_q] ? '0 : waits_q + 5'(counts);
  end

  always_comb begin
    if (known) begin
      one_grant : assert ((grant & grant - 1'b1) == '0);
      only_to_a_requester : assert ((grant & ~want_i) == '0);
      whenever_it_can : assert ((grant != '0) == (free_i && want_i != '0));
      in_turn : assert (grant == '0 || grant[next]);
      wait_is_bounded : assert (waits_q <= 5'(MostWaits));

      bound_is_reached : cover (waits_q == 5'(MostWaits));
      all_contend : cover (want_i == '1 && grant != '0);
    end
  end
endmodule
