// Brings each line's edge to the core clock. edge_o holds the news for one clock, and is 0 otherwise.
// It is acted on at the fourth core clock after the edge, or the fifth if the synchroniser settles late.
module wf16_edge_sync
  import wf16_pkg::*;
(
    input  logic  clk_i,
    input  logic  rst_i,
    input  logic  toggle_i,  // on the pixel clock
    input  edge_t edge_i,    // steady since the toggle flipped
    output logic  valid_o,
    output edge_t edge_o,
    output logic  pending_o  // an edge is on its way. Not synchronised
);
  (* async_reg = "true" *) logic [1:0] sync_q;
  logic seen_q;

  assign pending_o = toggle_i != seen_q;

  always_ff @(posedge clk_i) begin
    valid_o <= sync_q[1] != seen_q;
    edge_o  <= sync_q[1] != seen_q ? edge_i : '0;
    seen_q  <= sync_q[1];
    sync_q  <= {sync_q[0], toggle_i};
    if (rst_i) {valid_o, edge_o, seen_q, sync_q} <= '0;
  end
endmodule
