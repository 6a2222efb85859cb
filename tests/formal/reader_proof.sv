// The three queues of wf16_reader: pushes, requests and replies. A push may come up to 6 clocks after room_o was
// last high, and the arbiter, the memory and the taker may each stall for any time. Which word a hit in the cache
// gives is left to simulation.
module reader_proof
  import wf16_pkg::*;
#(
    parameter int unsigned HasDdr3 = 1,
    parameter bit          Cached  = 1'b1,
    parameter int unsigned Depth   = 64
) (
    input logic        clk_i,
    input logic [2:0]  whims_i,
    input logic        push_i,
    input logic        lookup_i,
    input pointer_t    pointer_i,
    input logic [1:0]  note_i,
    input logic        take_i,
    input logic        grant_i,
    input logic        reply_i,
    input logic [15:0] reply_word_i,
    input logic [2:0]  choose_i
);
  localparam int unsigned Grace = 6;
  localparam int unsigned TokenBits = $clog2(Depth);
  localparam int unsigned Copies = HasDdr3 != 0 ? 8 : 1;

  logic clear, known, hoards, room, push, valid, take, want, granted, replied;
  logic [2:0] stale_q;  // clocks since room_o was high, less one
  logic [4:0] grants_q, replies_q, misses;
  logic [15:0] word;
  logic [1:0] note;
  wants_t lines;
  unit_t unit;

  assign want = lines != '0;
  // A reader with 32 tokens relies on each miss having one. That is given here, and asserted in simulation.
  assign push = push_i && (room || stale_q < 3'(Grace)) && (Depth > 32 || misses != '1);
  assign take = take_i && !hoards;
  assign granted = grant_i && want;
  assign replied = reply_i && replies_q != grants_q;

  first_reset u_reset (.clk_i, .whims_i, .rst_o(clear), .known_o(known), .hoards_o(hoards));
  wf16_reader #(.HasDdr3(HasDdr3), .Cached(Cached), .Depth(Depth), .NoteBits(2)) dut (
      .clk_i, .enable_i(1'b1), .clear_i(clear), .mine_i(18'd8),
      .push_i(push), .lookup_i, .pointer_i, .note_i, .room_o(room),
      .valid_o(valid), .word_o(word), .note_o(note), .take_i(take),
      .want_o(lines), .unit_o(unit), .granted_i({Requesters{granted}}), .replied_i({Requesters{replied}}),
      .sram_word_i(reply_word_i), .ddr3_burst_i({8{reply_word_i}})
  );

  // ---- Pushes come back in order

  logic [TokenBits-1:0] tokens, token_place;
  logic [1:0] pushed_note;
  logic token_is_front;

  assign tokens = dut.pushed_q - dut.popped_q;

  queue_watch #(.PlaceBits(TokenBits), .Bits(2)) u_tokens (
      .clk_i, .clear_i(clear), .known_i(known),
      .push_i(push), .item_i(note_i), .choose_i(choose_i[0]), .pop_i(valid && take),
      .level_o(), .front_o(token_is_front), .item_o(pushed_note),
      .write_i(dut.pushed_q), .read_i(dut.popped_q), .held_i(2'(valid)), .place_o(token_place),
      .stored_i(valid && token_is_front ? note : dut.tokens[token_place].note)
  );

  // ---- Each miss is asked for once, in order. It is seen a clock after its look-up.

  logic [4:0] request_place, asked_before_q;
  unit_t looked_up_q, missed_unit;
  logic looked_q, missed, request_is_front;

  assign missed = dut.asked_q != asked_before_q;

  queue_watch #(.PlaceBits(5), .Bits($bits(unit_t))) u_requests (
      .clk_i, .clear_i(clear), .known_i(known),
      .push_i(missed), .item_i(looked_up_q), .choose_i(choose_i[1]), .pop_i(granted),
      .level_o(), .front_o(request_is_front), .item_o(missed_unit),
      .write_i(asked_before_q), .read_i(dut.sent_q), .held_i(2'(want)), .place_o(request_place),
      .stored_i(want && request_is_front ? unit : dut.requests[request_place])
  );

  // ---- Each reply is used once, in order

  logic [4:0] reply_place, used_before_q;
  logic [16*Copies-1:0] reply;
  logic fresh, reply_is_front;  // fresh: a reply has just been used
  logic has_word_q;  // by a look-up, so word_o is part of it

  assign fresh = dut.used_q != used_before_q;

  queue_watch #(.PlaceBits(5), .Bits(16 * Copies)) u_replies (
      .clk_i, .clear_i(clear), .known_i(known),
      .push_i(replied), .item_i({Copies{reply_word_i}}), .choose_i(choose_i[2]), .pop_i(fresh),
      .level_o(), .front_o(reply_is_front), .item_o(reply),
      .write_i(dut.answered_q), .read_i(dut.used_q), .held_i(2'(fresh)), .place_o(reply_place),
      .stored_i(fresh && reply_is_front ? reply : dut.replies[reply_place])
  );

  logic [2:0] overshoot;  // pushes that may have come since the queues were last seen to have room
  logic held_q;
  logic [17:0] held_output_q;

  assign misses = dut.asked_q - dut.used_q;
  assign overshoot = room ? '0 : stale_q < 3'(Grace) ? stale_q + 3'd1 : 3'(Grace + 1);

  always_ff @(posedge clk_i) begin
    stale_q <= room ? '0 : stale_q + 3'(stale_q < 3'(Grace));
    grants_q <= clear ? '0 : grants_q + 5'(granted);
    replies_q <= clear ? '0 : replies_q + 5'(replied);
    asked_before_q <= clear ? '0 : dut.asked_q;
    looked_q <= push && lookup_i;
    looked_up_q <= HasDdr3 != 0 && pointer_i.ddr3 ? pointer_i.address[26:4] : unit_t'(pointer_i.address[20:1]);
    has_word_q <= dut.tokens[dut.popped_q].lookup && dut.tokens[dut.popped_q].word < Copies;
    used_before_q <= clear ? '0 : dut.used_q;
    held_q <= !clear && valid && !take;
    held_output_q <= {note, word};
  end

  always_comb begin
    if (known) begin
      notes_in_order : assert (!(valid && token_is_front) || note == pushed_note);
      only_look_ups_miss : assert (!missed || looked_q && dut.asked_q == asked_before_q + 5'd1);
      requests_in_order : assert (!(want && request_is_front) || unit == missed_unit);
      replies_in_order : assert (!(fresh && reply_is_front && has_word_q) || valid && word == reply[15:0]);
      held_until_taken : assert (!held_q || valid && {note, word} == held_output_q);

      // For the induction.
      assert (int'(tokens) <= Depth - 8 + overshoot);
      assert (Depth <= 32 || int'(misses) <= 32 - 8 + overshoot);
      assert (replies_q == dut.answered_q && grants_q + 5'(want) == dut.sent_q);
      assert (replies_q - dut.used_q <= grants_q - dut.used_q && 6'(5'(grants_q - dut.used_q)) + want <= 6'(misses));
      assert ((!fresh || valid) && (!missed || dut.requests[asked_before_q] == looked_up_q));
      if (u_replies.following_q) assert (reply == {Copies{reply[15:0]}});

      room_runs_out : cover (!room && push && tokens > 8);
      look_up_hits : cover (looked_q && !missed && tokens != '0);
    end
  end
endmodule
