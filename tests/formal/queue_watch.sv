// Follows one item, any item, through a queue, and so shows that none is lost, invented, changed or overtaken.
// The bench compares what leaves with item_o. For the induction it also says where the design keeps things.
module queue_watch #(
    parameter int unsigned Most = 1,  // items that the queue has room for
    parameter int unsigned Bits = 1,
    localparam int unsigned LevelBits = $clog2(Most + 2)
) (
    input logic clk_i,
    input logic clear_i,
    input logic known_i,

    input logic            push_i,
    input logic [Bits-1:0] item_i,
    input logic            choose_i,  // follow this one, unless one is being followed
    input logic            pop_i,

    output logic [LevelBits-1:0] level_o,
    output logic                 front_o,  // the next to leave is item_o
    output logic [Bits-1:0]      item_o,

    input  logic [LevelBits-1:0] level_i,  // by the design's pointers
    output logic [LevelBits-1:0] ahead_o,  // items before item_o
    input  logic [Bits-1:0]      stored_i  // what the design has in that place
);
  logic following_q;

  assign front_o = following_q && ahead_o == '0;

  always_ff @(posedge clk_i) begin
    level_o <= clear_i ? '0 : level_o + LevelBits'(push_i) - LevelBits'(pop_i);
    if (following_q) begin
      following_q <= !clear_i && !(pop_i && front_o);
      ahead_o <= ahead_o - LevelBits'(pop_i);
    end else begin
      following_q <= !clear_i && push_i && choose_i;
      ahead_o <= level_o - LevelBits'(pop_i);
      item_o <= item_i;
    end
  end

  always_comb begin
    if (known_i) begin
      no_overflow : assert (level_o <= LevelBits'(Most));
      no_underflow : assert (!pop_i || level_o != '0);
      level_agrees : assert (level_i == level_o);
      item_is_kept : assert (!following_q || ahead_o < level_o && stored_i == item_o);
      item_leaves_with_more_behind : cover (front_o && pop_i && level_o > 1);
    end
  end
endmodule
