// A wf16_ring between two slots. The one in front sends a pixel only below its own ring's limit, and the one behind
// looks only below this ring's. Then any pixel, the watched one, is there from its arrival until it is taken.
module ring_proof
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
(
    input logic       clk_i,
    input logic [2:0] whims_i,
    input logic [9:0] width_i,
    input logic [9:0] watch_i,
    input logic       send_i,
    input pixel_t     pixel_i,
    input logic [3:0] depth_i,
    input logic       take_i,
    input logic       last_i,
    input logic [9:0] next_taken_i
);
  logic clear, known, hoards, send, held, open, read_q;
  logic [9:0] width_q, watched_q, sent_q, taken_q, front_limit, limit;
  logic [3:0] depth, depth_q;
  pixel_t pixel, pixel_q;
  cover_t covered;

  assign send = send_i && sent_q < front_limit;
  assign held = taken_q <= watched_q && watched_q < sent_q;

  first_reset u_reset (.clk_i, .whims_i, .rst_o(clear), .known_o(known), .hoards_o(hoards));
  wf16_ring u_front (
      .first_i(1'b1),
      .clk_i, .enable_i(1'b1), .clear_i(clear), .width_i(width_q), .valid_i(1'b0), .pixel_i, .depth_i,
      .last_i(1'b0), .next_taken_i(taken_q), .limit_o(front_limit),
      .walker_x_i(8'd0), .open_o(), .sprite_x_i(8'd0), .cover_o(), .read_i(8'd0), .pixel_o(), .depth_o()
  );
  wf16_ring dut (
      .first_i(1'b0),
      .clk_i, .enable_i(1'b1), .clear_i(clear), .width_i(width_q), .valid_i(send), .pixel_i, .depth_i,
      .last_i, .next_taken_i(next_taken_i < sent_q ? next_taken_i : sent_q), .limit_o(limit),
      .walker_x_i(watched_q[7:0]), .open_o(open), .sprite_x_i(watched_q[7:0]),
      .cover_o(covered), .read_i(watched_q[7:0]), .pixel_o(pixel), .depth_o(depth)
  );

  always_ff @(posedge clk_i) begin
    if (clear) {width_q, watched_q} <= {width_i, watch_i};
    if (send && sent_q == watched_q) {pixel_q, depth_q} <= {pixel_i, depth_i};
    sent_q  <= clear ? '0 : sent_q + 10'(send);
    taken_q <= clear ? '0 : taken_q + 10'(take_i && taken_q < limit && !(hoards && sent_q < front_limit));
    read_q  <= !clear && held;
  end

  always_comb begin
    if (known) begin
      only_what_has_arrived : assert (limit <= sent_q && taken_q <= sent_q);
      no_overflow : assert (sent_q <= width_q && sent_q - taken_q <= 10'd256);
      cover_is_kept : assert (!held || {open, covered} == {{2{pixel_q.alpha != Opaque}}, depth_q});
      pixel_is_kept : assert (!read_q || {pixel, depth} == {pixel_q, depth_q});

      // For the induction.
      assert (dut.filled_q == sent_q && front_limit <= width_q && int'(front_limit) <= int'(taken_q) + 256);
      assert (!held || dut.pixels[watched_q[7:0]] == {depth_q, pixel_q});
      assert (!read_q || watched_q < sent_q);

      ring_is_full : cover (sent_q - taken_q == 10'd256);
      read_on_the_second_lap : cover (read_q && watched_q >= 10'd256);
    end
  end
endmodule
