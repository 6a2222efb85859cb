// wf16_edge_sync, in core clocks. A line's edge may come at any time from 8 clocks after the one before. The first
// flip-flop may miss it once, as when it settles the wrong way, and the news reads as anything for two clocks.
module edge_sync_proof
  import wf16_pkg::*;
(
    input logic  clk_i,
    input logic [2:0] whims_i,
    input logic  flip_i,
    input logic  late_i,
    input edge_t news_i,
    input edge_t noise_i
);
  logic rst, known, toggle_q, late_q, valid, pending;
  logic [2:0] age_q;  // clocks since the edge, up to 7
  edge_t news_q, heard;

  first_reset u_reset (.clk_i, .whims_i, .rst_o(rst), .known_o(known), .hoards_o());
  wf16_edge_sync dut (
      .clk_i,
      .rst_i    (rst),
      .toggle_i (toggle_q ^ (late_q && age_q == '0)),
      .edge_i   (age_q < 3'd2 ? noise_i : news_q),
      .valid_o  (valid),
      .edge_o   (heard),
      .pending_o(pending)
  );

  always_ff @(posedge clk_i) begin
    if (rst) begin
      toggle_q <= 1'b0;
      age_q <= '1;
    end else if (age_q != '1) begin
      age_q <= age_q + 3'd1;
    end else if (flip_i) begin
      toggle_q <= !toggle_q;
      late_q <= late_i;
      news_q <= news_i;
      age_q <= '0;
    end
  end

  always_comb begin
    if (known) begin
      once_and_on_time : assert (valid == (age_q == 3'd3 + 3'(late_q)));
      news_is_whole : assert (heard == (valid ? news_q : '0));
      pending_until_then : assert (age_q == '0 || pending == (age_q < 3'd3 + 3'(late_q)));

      heard_at_once : cover (valid && !late_q && heard != '0);
      heard_late : cover (valid && late_q && heard != '0);
      heard_falling : cover (valid && !toggle_q);
    end
  end
endmodule
