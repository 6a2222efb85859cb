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
    input logic clk_i,
    input logic enable_i,
    input logic clear_i,   // forget everything

    input  logic                push_i,
    input  logic                lookup_i,
    input  pointer_t            pointer_i,
    input  logic [NoteBits-1:0] note_i,
    output logic                room_o,     // for the pushes that are already on their way

    output logic                valid_o,  // held until it is taken
    output logic [15:0]         word_o,
    output logic [NoteBits-1:0] note_o,
    input  logic                take_i,

    output logic         want_o,
    output logic         ddr3_o,
    output unit_t        unit_o,
    input  logic         granted_i,
    input  logic         replied_i,
    input  logic [15:0]  sram_word_i,
    input  logic [127:0] ddr3_burst_i
);
  localparam int unsigned Slack = 8;
  localparam int unsigned Misses = 32;
  localparam int unsigned Lines = Cached ? 32 : 1;
  localparam int unsigned LineBits = Cached ? 5 : 1;
  localparam int unsigned UnitBits = HasDdr3 != 0 ? 128 : 16;
  localparam int unsigned PairBits = HasDdr3 != 0 ? 32 : 16;
  localparam int unsigned TokenBits = $clog2(Depth);

  typedef struct packed {
    logic [NoteBits-1:0] note;
    logic                lookup;
    logic                miss;
    logic [2:0]          word;
    logic [4:0]          line;
  } token_t;

  logic [23:0] tags[Lines];
  logic [UnitBits-1:0] lines[Lines];
  logic [Lines-1:0] held_q;

  token_t tokens[Depth];
  logic [TokenBits-1:0] pushed_q, popped_q;

  // A miss is asked, sent, answered and used, in that order.
  unit_t requests[Misses];
  logic [UnitBits-1:0] replies[Misses];
  logic [4:0] asked_q, sent_q, answered_q, used_q;

  task automatic pop(token_t token, logic [TokenBits-1:0] popped, logic [4:0] used);
    logic [PairBits-1:0] pair;
    logic [1:0] pair_at;
    logic [LineBits-1:0] line;

    line = Cached ? LineBits'(token.line) : '0;
    pair_at = HasDdr3 != 0 ? token.word[2:1] : '0;
    if (token.miss) begin
      pair = replies[used][PairBits*pair_at+:PairBits];
      lines[line] <= replies[used];
      used_q <= used + 5'd1;
    end else begin
      pair = lines[line][PairBits*pair_at+:PairBits];
    end
    word_o   <= 16'(pair >> 16 * token.word[0]) & {16{token.lookup}};
    note_o   <= token.note;
    valid_o  <= 1'b1;
    popped_q <= popped + 1'b1;
  endtask

  task automatic push(logic [TokenBits-1:0] pushed, logic [4:0] asked);
    logic ddr3, miss;
    logic [2:0] word;
    logic [LineBits-1:0] line;
    unit_t n;

    ddr3 = HasDdr3 != 0 && pointer_i.ddr3;
    if (ddr3) begin
      n = pointer_i.address[26:4];
      word = pointer_i.address[3:1];
      line = LineBits'(2'(n ^ n >> 2 ^ n >> 4 ^ n >> 6 ^ n >> 8 ^ n >> 10));
    end else begin
      n = unit_t'(pointer_i.address[20:1]);
      word = '0;
      line = LineBits'(n ^ n >> 5 ^ n >> 10 ^ n >> 15);
    end
    if (!Cached) line = '0;

    miss = lookup_i && !(held_q[line] && tags[line] == {ddr3, n});
    if (miss) begin
      held_q <= held_q | Lines'(1) << line;
      tags[line] <= {ddr3, n};
      requests[asked] <= n;
      asked_q <= asked + 5'd1;
      ddr3_o <= ddr3;
    end
    tokens[pushed] <= '{note: note_i, lookup: lookup_i, miss: miss, word: word, line: 5'(line)};
    pushed_q <= pushed + 1'b1;
  endtask

  task automatic read();
    token_t token;
    logic [TokenBits-1:0] pushed, popped, queued;
    logic [4:0] asked, answered, used, missing;
    logic free;

    pushed = pushed_q;
    popped = popped_q;
    asked = asked_q;
    answered = answered_q;
    used = used_q;
    queued = pushed - popped;
    missing = asked - used;
    free = valid_o ? take_i : 1'b1;

    if (queued < TokenBits'(Depth - Slack) && missing < 5'(Misses - Slack)) begin
      room_o <= 1'b1;
    end else begin
      room_o <= 1'b0;
      assert (clear_i || !push_i || queued != '1 && missing != '1);
    end

    if (free) begin
      valid_o <= 1'b0;
      if (queued != '0) begin
        token = tokens[popped];
        if (!token.miss || used != answered) pop(token, popped, used);
      end
    end

    if (replied_i) begin
      replies[answered] <= UnitBits'({ddr3_burst_i[127:16], ddr3_o ? ddr3_burst_i[15:0] : sram_word_i});
      answered_q <= answered + 5'd1;
    end

    if (!want_o || granted_i) begin
      want_o <= sent_q != asked;
      if (sent_q != asked) begin
        unit_o <= requests[sent_q];
        sent_q <= sent_q + 5'd1;
      end
    end

    if (push_i) push(pushed, asked);

    if (clear_i) begin
      valid_o <= 1'b0;
      want_o <= 1'b0;
      held_q <= '0;
      pushed_q <= '0;
      popped_q <= '0;
      asked_q <= '0;
      sent_q <= '0;
      answered_q <= '0;
      used_q <= '0;
    end
  endtask

  always_ff @(posedge clk_i) begin
    if (enable_i) read();
  end
endmodule
