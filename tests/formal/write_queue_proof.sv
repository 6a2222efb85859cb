// wf16_write_queue. The CPU's port queues a word a clock after it saw room, and not in two clocks running.
module write_queue_proof
  import wf16_pkg::*;
(
    input logic       clk_i,
    input logic [2:0] whims_i,
    input write_t     queue_i,
    input logic       boundary_i,
    input write_t     direct_i,
    input logic       choose_i
);
  logic rst, known, hoards, full, committing, sweeping, may_queue_q, direct_q, boundary, commits, is_front;
  write_t queue, direct, write;
  logic [9:0] place, waiting_q, stored;  // waiting_q: words since the last boundary
  logic [10:0] level;
  logic [28:0] word;

  assign boundary = boundary_i && (full || !hoards);
  assign queue = {queue_i.valid && may_queue_q, queue_i.offset, queue_i.data};
  assign direct = committing ? '0 : direct_i;
  assign commits = write.valid && !sweeping && !direct_q;

  first_reset u_reset (.clk_i, .whims_i, .rst_o(rst), .known_o(known), .hoards_o(hoards));
  wf16_write_queue dut (
      .clk_i, .rst_i(rst), .queue_i(queue.valid), .word_i(queue), .full_o(full), .boundary_i(boundary), .committing_o(committing),
      .direct_i(direct), .sweeping_o(sweeping), .write_o(write)
  );

  // The sweep's last write is still on the bus in the clock after it.
  always_ff @(posedge clk_i) begin
    may_queue_q <= !rst && !sweeping && !full && !queue.valid;
    direct_q <= sweeping || direct.valid;
    waiting_q <= rst ? '0 : (boundary ? '0 : waiting_q) + 10'(queue.valid);
  end

  assign stored = dut.queued_q - dut.committed_q;

  queue_watch #(.PlaceBits(10), .Bits(29)) u_words (
      .clk_i, .clear_i(rst), .known_i(known),
      .push_i(queue.valid), .item_i({queue.offset[13:1], queue.data}), .choose_i, .pop_i(commits),
      .level_o(level), .front_o(is_front), .item_o(word),
      .write_i(dut.queued_q), .read_i(dut.committed_q), .held_i(2'(dut.read_q) + commits), .place_o(place),
      .stored_i(commits && is_front ? {write.offset[13:1], write.data} :
                dut.read_q && place + 10'd1 == dut.committed_q ? dut.word_q : dut.words[place])
  );

  always_comb begin
    if (known) begin
      in_order : assert (!(commits && is_front) || write == {1'b1, word[28:16], 1'b0, word[15:0]});
      not_before_a_boundary : assert (!commits || level > waiting_q);
      all_up_to_the_boundary : assert (committing || level == waiting_q + 11'(commits));
      full_at_a_thousand : assert (waiting_q <= 10'd1000 && full == (waiting_q == 10'd1000));

      // For the induction.
      assert (waiting_q == dut.queued_q - dut.bounded_q && waiting_q <= stored && stored <= 10'd1001);
      assert (!(may_queue_q && (full || sweeping)) && (!sweeping || level == '0) && !(direct_q && dut.read_q));
      assert (committing || !sweeping && !dut.read_q);

      queue_is_full : cover (full);
      queued_while_committing : cover (queue.valid && commits);
    end
  end
endmodule
