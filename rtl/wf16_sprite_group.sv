// One group of 64 sprites. Lists those that are on the row, a sprite a clock, and then names them window by
// window, by rising number. It offers one visit at a time, and the next when the slot has room for its pass.
module wf16_sprite_group
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
(
    input logic       clk_i,
    input logic       clear_i,
    input logic [1:0] group_i,
    input write_t     write_i,
    input logic [4:0] windows_i,  // in the row

    input  logic   show_i,  // a slot shows the group on this row
    input  stage_t stage_i,
    output stage_t stage_o,

    output logic   valid_o,
    output visit_t visit_o,
    input  logic   taken_i,  // in the clock before
    input  logic   spent_i,  // its pass has been dropped, or the slot has begun on it

    input  sprite_address_t address_i,
    output logic [63:0]     quarter_o  // a clock later
);
  localparam int unsigned GroupSpan = 64 * SpriteSpan;
  localparam logic [6:0] SpanDelay = 7'd3;

  typedef struct packed {
    logic [5:0] number;
    logic [4:0] first;   // window
    logic [5:0] past;    // the window in which it ends, and whether it has pixels there
  } listed_t;

  logic [3:0][15:0] quarters[256];
  listed_t list[64];
  logic shown_q, scanning_q, found_q, waits_q, owed_q, ended_q;
  logic [6:0] clock_q, count_q;
  logic [5:0] spanned_q, at_q;  // the sprite whose span is there, and the place in the list
  logic [4:0] window_q;
  box_t unused_box;
  span_t span;

  wf16_sprite_box u_box (
      .clk_i,
      .enable_i (scanning_q),
      .stage_i  (stage_o),
      .clipped_i(1'b0),
      .load_i   (1'b1),
      .quarter_i(quarter_o),
      .box_o    (unused_box),
      .span_o   (span)
  );

  assign valid_o = found_q && !owed_q;

  always_ff @(posedge clk_i) begin
    if (shown_q) quarter_o <= quarters[scanning_q ? {clock_q[5:0], 2'd0} : address_i];
    if (write_i.valid) begin
      if (in_block(write_i.offset, SpriteBase + 14'(GroupSpan * group_i), GroupSpan)) begin
        quarters[write_i.offset[10:3]][write_i.offset[2:1]] <= write_i.data;
      end
    end
  end

  // Looks at one entry of the list. A hit waits there while the visit before it is still on offer.
  task automatic offer(logic taken);
    listed_t entry;
    logic found, ends, hit, wraps;

    found = found_q && !taken;
    if (!(ended_q || waits_q && found)) begin
      entry = list[at_q];
      ends  = window_q == windows_i || count_q == '0;
      hit   = ends || entry.first <= window_q && {window_q, 1'b0} < entry.past;
      wraps = 7'(at_q) + 7'd1 == count_q;
      waits_q <= hit && found;
      if (!(hit && found)) begin
        if (hit) visit_o <= '{ends: ends, window: ends ? windows_i : window_q, number: entry.number};
        found |= hit;
        ended_q <= ends;
        at_q <= wraps ? '0 : at_q + 6'd1;
        window_q <= window_q + 5'(wraps);
      end
    end
    found_q <= found;
    owed_q  <= (owed_q || taken) && !spent_i;
  endtask

  always_ff @(posedge clk_i) begin
    if (shown_q) begin
      if (scanning_q) begin
        if (clock_q >= SpanDelay && span.on_row && span.to != '0) begin
          list[count_q[5:0]] <= '{number: spanned_q, first: span.from[9:5], past: {span.to[9:5], span.to[4:0] != '0}};
          count_q <= count_q + 7'd1;
        end
        if (clock_q >= SpanDelay) spanned_q <= spanned_q + 6'd1;
        scanning_q <= clock_q != 7'd63 + SpanDelay;
        clock_q <= clock_q + 7'd1;
      end else begin
        offer(taken_i);
      end
    end

    if (show_i) begin
      shown_q <= 1'b1;
      scanning_q <= 1'b1;
      stage_o <= stage_i;
    end
    if (clear_i) begin
      shown_q <= 1'b0;
      scanning_q <= 1'b0;
      found_q <= 1'b0;
      waits_q <= 1'b0;
      owed_q <= 1'b0;
      ended_q <= 1'b0;
      clock_q <= '0;
      count_q <= '0;
      spanned_q <= '0;
      at_q <= '0;
      window_q <= '0;
    end
  end
endmodule
