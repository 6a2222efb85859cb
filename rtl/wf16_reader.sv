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
  localparam int unsigned TokenBits = $clog2(Depth);

  typedef struct packed {
    logic [NoteBits-1:0] note;
    logic                lookup;
    logic                miss;
    logic [2:0]          word;
    logic [LineBits-1:0] line;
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

  function automatic logic [LineBits-1:0] line_of(logic ddr3, unit_t n);
    logic [1:0] folded;
    if (!Cached) return '0;
    folded = n[1:0] ^ n[3:2] ^ n[5:4] ^ n[7:6] ^ n[9:8] ^ n[11:10];
    return ddr3 ? LineBits'(folded) : LineBits'(n[4:0] ^ n[9:5] ^ n[14:10] ^ n[19:15]);
  endfunction

  always_ff @(posedge clk_i) begin
    if (enable_i) begin : read
      token_t token;
      logic [UnitBits-1:0] data;
      logic [LineBits-1:0] line;
      logic ddr3, miss, pop;
      unit_t unit;

      room_o <= pushed_q - popped_q < TokenBits'(Depth - Slack) && asked_q - used_q < 5'(Misses - Slack);

      if (!valid_o || take_i) begin
        token = tokens[popped_q];
        pop   = popped_q != pushed_q && !(token.miss && used_q == answered_q);
        if (pop) begin
          data = token.miss ? replies[used_q] : lines[token.line];
          if (token.miss) begin
            lines[token.line] <= data;
            used_q <= used_q + 5'd1;
          end
          word_o   <= token.lookup ? data[16*token.word+:16] : '0;
          note_o   <= token.note;
          popped_q <= popped_q + 1'b1;
        end
        valid_o <= pop;
      end

      if (replied_i) begin
        replies[answered_q] <= UnitBits'({ddr3_burst_i[127:16], ddr3_o ? ddr3_burst_i[15:0] : sram_word_i});
        answered_q <= answered_q + 5'd1;
      end

      if (!want_o || granted_i) begin
        want_o <= sent_q != asked_q;
        if (sent_q != asked_q) begin
          unit_o <= requests[sent_q];
          sent_q <= sent_q + 5'd1;
        end
      end

      if (push_i) begin
        assert (clear_i || pushed_q + 1'b1 != popped_q && asked_q + 5'd1 != used_q);
        ddr3 = HasDdr3 != 0 && pointer_i.ddr3;
        unit = ddr3 ? pointer_i.address[26:4] : unit_t'(pointer_i.address[20:1]);
        line = line_of(ddr3, unit);
        miss = lookup_i && !(held_q[line] && tags[line] == {ddr3, unit});
        if (miss) begin
          held_q <= held_q | Lines'(1) << line;
          tags[line] <= {ddr3, unit};
          requests[asked_q] <= unit;
          asked_q <= asked_q + 5'd1;
          ddr3_o <= ddr3;
        end
        tokens[pushed_q] <= '{note: note_i, lookup: lookup_i, miss: miss, word: ddr3 ? pointer_i.address[3:1] : '0, line: line};
        pushed_q <= pushed_q + 1'b1;
      end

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
    end
  end
endmodule
