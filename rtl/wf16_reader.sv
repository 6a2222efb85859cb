// One requester: turns look-ups of words into memory requests, and hands the words back in order.
//
// Tags are updated when a word is looked up, and the data when its turn comes to be handed back. So a
// look-up that hits a unit still in flight costs no request, and the requests never depend on timing.
// A push without a look-up carries its note through in order, with a word of 0.
// Look-ups may change memory only when nothing is in flight.
module wf16_reader
  import wf16_pkg::*;
#(
    parameter int unsigned HasDdr3  = 1,
    parameter bit          Cached   = 1'b1,  // 64 bytes, direct-mapped; otherwise one unit
    parameter int unsigned Depth    = 32,    // pushes in flight
    parameter int unsigned NoteBits = 1
) (
    input logic        clk_i,
    input logic        enable_i,
    input logic        clear_i,  // forget everything
    input requesters_t mine_i,   // a constant: this requester's bit

    input  logic                push_i,
    input  logic                lookup_i,
    input  pointer_t            pointer_i,
    input  logic [NoteBits-1:0] note_i,
    output logic                room_o,  // for the pushes that are already on their way

    output logic                valid_o,  // held until it is taken
    output logic [15:0]         word_o,
    output logic [NoteBits-1:0] note_o,
    input  logic                take_i,

    output wants_t       want_o,
    output unit_t        unit_o,
    input  requesters_t  granted_i,
    input  requesters_t  replied_i,
    input  logic [15:0]  sram_word_i,
    input  logic [127:0] ddr3_burst_i
);
  localparam int unsigned Slack = 8;
  localparam int unsigned Misses = Depth < 32 ? Depth : 32;
  localparam int unsigned MissBits = $clog2(Misses);
  localparam int unsigned UnitBits = HasDdr3 != 0 ? 128 : 16;
  localparam int unsigned PairBits = HasDdr3 != 0 ? 32 : 16;
  localparam int unsigned TokenBits = $clog2(Depth);
  // A unit's lowest bits follow from its line and its other bits, so the tag leaves them out.
  localparam int unsigned LineBits = !Cached ? 0 : HasDdr3 != 0 ? 2 : 5;

  typedef logic [23:LineBits] tag_t;

  typedef struct packed {
    logic [NoteBits-1:0] note;
    logic                lookup;
    logic                miss;
    logic [2:0]          word;
    logic [4:0]          line;
  } token_t;

  // Only one of each pair is used: the memory if there is a cache, otherwise the register.
  tag_t tags[32], tag_q;
  logic [UnitBits-1:0] lines[32], line_q;
  logic [31:0] held_q;
  logic ddr3_q;

  token_t tokens[Depth];
  logic [TokenBits-1:0] pushed_q, popped_q;

  // A miss is asked, sent, answered and used, in that order.
  unit_t requests[Misses];
  logic [UnitBits-1:0] replies[Misses];
  logic [MissBits-1:0] asked_q, sent_q, answered_q, used_q;

  function automatic logic [4:0] line_of(logic ddr3, unit_t n);
    if (!Cached) return '0;
    if (ddr3) return {3'd0, 2'(n ^ n >> 2 ^ n >> 4 ^ n >> 6 ^ n >> 8 ^ n >> 10)};
    return 5'(n ^ n >> 5 ^ n >> 10 ^ n >> 15);
  endfunction

  always_ff @(posedge clk_i) begin : read
    token_t token;
    logic [TokenBits-1:0] queued;
    logic [PairBits-1:0] pair;
    logic [MissBits-1:0] missing;
    logic [4:0] line;
    logic [1:0] pair_at;
    logic ddr3, miss;
    unit_t unit;
    tag_t tag;

    {token, queued, pair, missing, line, pair_at, ddr3, miss, unit, tag} = '0;
    if (enable_i) begin
      queued  = pushed_q - popped_q;
      missing = asked_q - used_q;
      if (int'(queued) < int'(Depth - Slack) && (Depth <= Misses || int'(missing) < int'(Misses - Slack))) begin
        room_o <= 1'b1;
      end else begin
        room_o <= 1'b0;
        assert (clear_i || !push_i || queued != '1 && missing != '1);
      end

      if (valid_o ? take_i : 1'b1) begin
        valid_o <= 1'b0;
        if (queued != '0) begin
          token = tokens[popped_q];
          if (!token.miss || used_q != answered_q) begin
            pair_at = HasDdr3 != 0 ? token.word[2:1] : '0;
            if (!token.miss) begin
              pair = Cached ? lines[token.line][PairBits*pair_at+:PairBits] : line_q[PairBits*pair_at+:PairBits];
            end else begin
              pair = replies[used_q][PairBits*pair_at+:PairBits];
              if (Cached) lines[token.line] <= replies[used_q];
              else line_q <= replies[used_q];
              used_q <= used_q + 1'b1;
            end
            word_o   <= 16'(pair >> 16 * token.word[0]) & {16{token.lookup}};
            note_o   <= token.note;
            valid_o  <= 1'b1;
            popped_q <= popped_q + 1'b1;
          end
        end
      end

      if ((replied_i & mine_i) != '0) begin
        replies[answered_q] <= UnitBits'(
            {ddr3_burst_i[127:16], HasDdr3 != 0 && ddr3_q ? ddr3_burst_i[15:0] : sram_word_i});
        answered_q <= answered_q + 1'b1;
      end

      if (sent_q != asked_q) begin
        if (want_o == '0 || (granted_i & mine_i) != '0) begin
          want_o <= HasDdr3 != 0 && ddr3_q ? '{ddr3: mine_i, sram: '0} : '{ddr3: '0, sram: mine_i};
          unit_o <= requests[sent_q];
          sent_q <= sent_q + 1'b1;
        end
      end else if ((granted_i & mine_i) != '0) begin
        want_o <= '0;
      end

      if (push_i) begin
        ddr3 = HasDdr3 != 0 && pointer_i.ddr3;
        unit = ddr3 ? pointer_i.address[26:4] : unit_t'(pointer_i.address[20:1]);
        line = line_of(ddr3, unit);
        tag = {ddr3, unit[22:LineBits]};
        miss = lookup_i && !(held_q[line] && (Cached ? tags[line] : tag_q) == tag);
        if (miss) begin
          held_q <= held_q | 32'd1 << line;
          if (Cached) tags[line] <= tag;
          else tag_q <= tag;
          requests[asked_q] <= unit;
          asked_q <= asked_q + 1'b1;
          ddr3_q <= ddr3;
        end
        tokens[pushed_q] <= {note_i, lookup_i, miss, ddr3 ? pointer_i.address[3:1] : 3'd0, line};
        pushed_q <= pushed_q + 1'b1;
      end

      if (clear_i) begin
        valid_o <= 1'b0;
        want_o <= '0;
        held_q <= '0;
        pushed_q <= '0;
        popped_q <= '0;
        asked_q <= '0;
        sent_q <= '0;
        answered_q <= '0;
        used_q <= '0;
      end
    end
  end
endmodule
