// Follows one item, any item, through a queue, and so shows that none is lost, invented, changed or overtaken.
// The bench compares what leaves with item_o. For the induction it also says where the design keeps things.
module queue_watch #(
    parameter int unsigned PlaceBits = 1,
    parameter int unsigned Bits = 1
) (
    input logic clk_i,
    input logic clear_i,
    input logic known_i,

    input logic            push_i,
    input logic [Bits-1:0] item_i,
    input logic            choose_i,  // follow this one, unless one is being followed
    input logic            pop_i,

    output logic [PlaceBits:0] level_o,
    output logic               front_o,  // the next to leave is item_o
    output logic [Bits-1:0]    item_o,

    input  logic [PlaceBits-1:0] write_i,  // the design's pointers
    input  logic [PlaceBits-1:0] read_i,
    input  logic [1:0]           held_i,   // items that have been read into its registers
    output logic [PlaceBits-1:0] place_o,
    input  logic [Bits-1:0]      stored_i  // item_o, from that place or from one of those registers
);
  typedef logic [PlaceBits:0] count_t;

  count_t pushes_q, pops_q, number_q, reads;
  logic following_q;

  assign level_o = pushes_q - pops_q;
  assign reads   = pops_q + count_t'(held_i);
  assign front_o = following_q && number_q == pops_q;
  assign place_o = number_q[PlaceBits-1:0];

  always_ff @(posedge clk_i) begin
    pushes_q <= clear_i ? '0 : pushes_q + count_t'(push_i);
    pops_q <= clear_i ? '0 : pops_q + count_t'(pop_i);
    following_q <= !clear_i && (following_q ? !(pop_i && front_o) : push_i && choose_i);
    if (!following_q) {number_q, item_o} <= {pushes_q, item_i};
  end

  always_comb begin
    if (known_i) begin
      no_overflow : assert (count_t'(pushes_q - reads) < 2 ** PlaceBits);
      no_underflow : assert (level_o >= count_t'(held_i) && !(pop_i && level_o == '0));
      pointers_agree : assert (write_i == pushes_q[PlaceBits-1:0] && read_i == reads[PlaceBits-1:0]);
      item_is_kept : assert (!following_q || number_q - pops_q < level_o && stored_i == item_o);
      item_leaves_with_more_behind : cover (front_o && pop_i && level_o > 1);
    end
  end
endmodule
