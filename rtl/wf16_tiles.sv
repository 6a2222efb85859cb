// Tile layers: keeps the current map entry, and finds each pixel's texel and paint in it. Two clocks.
module wf16_tiles
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input logic       clk_i,
    input logic       enable_i,
    input logic       start_i,
    input layer_t     layer_i,
    input header_t    shape_i,
    input logic [3:0] place_y_i,

    input logic        valid_i,
    input table_note_t note_i,
    input logic [15:0] word_i,

    output logic   valid_o,
    output texel_t texel_o,
    output paint_t paint_o
);
  logic valid_q, wanted_q;
  logic [3:0] u_q;

  // The entry, decoded once for all its pixels.
  logic [15:0] first_word_q, tile_q;
  logic fetch_q, turn_q;
  logic [3:0] flip_u_q, v_q;
  paint_t paint_q;

  function automatic logic [15:0] animated(logic [15:0] tile);
    logic [2:0] mask;
    mask = tile >= layer_i.animate_first ? cycle_mask(layer_i.animate.cycle) : '0;
    return {tile[15:3], tile[2:0] & ~mask | (tile[2:0] + layer_i.step[2:0]) & mask};
  endfunction

  function automatic paint_t entry_paint(logic lifts, logic [7:0] offset);
    paint_t paint;
    paint = layer_paint(layer_i.ctrl, shape_i.format, layer_i.tile.priority_ != PriorityLifted);
    paint.offset = offset;
    if (lifts && layer_i.tile.priority_ != PriorityAll) begin
      {paint.hidden[15:1], paint.hide_high} = layer_i.tile.priority_ == PriorityLifted ? ~layer_i.lift : layer_i.lift;
    end
    return paint;
  endfunction

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      entry_t entry;
      wide_entry_t wide;
      logic [15:0] tile;
      logic [3:0] last, u;

      last = {shape_i.large_, 3'd7};

      valid_o <= valid_q && !start_i;
      if (valid_q) begin
        u = (u_q ^ flip_u_q) & last;
        texel_o <= '{
            fetch: wanted_q && fetch_q,
            size_code: {1'b0, shape_i.large_},
            image: tile_q,
            v: {8'd0, turn_q ? u : v_q},
            u: {2'd0, turn_q ? v_q : u}
        };
        paint_o <= wanted_q ? paint_q : layer_paint(layer_i.ctrl, shape_i.format, 1'b0);
      end

      valid_q <= valid_i && !start_i && note_i.word inside {WordNone, WordLast};
      if (valid_i) begin
        wanted_q <= note_i.wanted;
        u_q <= note_i.u;
        if (note_i.word == WordLast) begin
          // Both kinds of entry keep their flips and priority in the same bits of their last word.
          entry = word_i;
          wide = word_i;
          tile = layer_i.tile.wide ? first_word_q : 16'(entry.tile);
          tile_q <= animated(tile);
          fetch_q <= !(tile == '0 && (layer_i.tile.skip_zero || layer_i.tile.header)) &&
              (entry.priority_ || layer_i.tile.priority_ != PriorityLifted);
          flip_u_q <= {4{entry.flip_h}};
          v_q <= (place_y_i ^ {4{entry.flip_v}}) & last;
          turn_q <= entry.turn && !layer_i.texels[31];
          paint_q <= entry_paint(
              entry.priority_, layer_i.tile.wide ? wide.offset : 8'(entry.palette) << (4'd1 << shape_i.format)
          );
        end else if (note_i.word == WordFirst) begin
          first_word_q <= word_i;
        end
      end
    end
  end
endmodule
