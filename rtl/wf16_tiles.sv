// Tile layers: decodes each map entry once, and finds each pixel's texel in it a clock later.
module wf16_tiles
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
(
    input logic       clk_i,
    input logic       enable_i,
    input logic       clear_i,
    input layer_t     layer_i,
    input header_t    shape_i,
    input logic [2:0] step_i,     // of the animation
    input logic [3:0] place_y_i,

    input logic        valid_i,
    input note_t       note_i,
    input logic [15:0] word_i,

    output logic        valid_o,
    output logic        fetch_o,
    output logic [23:0] texel_o,
    output logic [3:0]  v_o,      // left out of texel_o in sheet mode
    output logic [7:0]  offset_o,
    output logic [16:0] hidden_o  // bit 16 stands for all texels from 16 up
);
  logic [15:0] first_word_q, tile_q;
  logic fetch_q, turn_q, flip_q;
  logic [3:0] row_q, u_q;

  assign texel_o = shape_i.sheet ? (shape_i.large_ ? 24'({tile_q, u_q}) : 24'({tile_q, u_q[2:0]})) :
      (shape_i.large_ ? {tile_q, v_o, u_q} : 24'({tile_q, v_o[2:0], u_q[2:0]}));

  always_ff @(posedge clk_i) begin
    if (enable_i) begin : decode
      entry_t entry;
      wide_entry_t wide;
      logic [15:0] tile, lift;
      logic [3:0] row, column;
      logic [2:0] cycle;
      logic fetch, turn, flip, lifted_only;

      fetch = fetch_q;
      turn = turn_q;
      flip = flip_q;
      row = row_q;
      lifted_only = layer_i.tile.priority_ == PriorityLifted;

      if (valid_i && note_i.word == WordLast) begin
        // Both kinds of entry keep their flips and priority in the same bits of their last word.
        entry = word_i;
        wide = word_i;
        tile = layer_i.tile.wide ? first_word_q : 16'(entry.tile);
        fetch = !(tile == '0 && (layer_i.tile.skip_zero || layer_i.tile.header)) && (entry.priority_ || !lifted_only);
        turn = entry.turn && !layer_i.texels.ddr3;
        flip = entry.flip_h;
        row = place_y_i ^ {4{entry.flip_v}};
        cycle = tile >= layer_i.animate_first ? cycle_mask(layer_i.animate.cycle) : '0;
        tile_q <= {tile[15:3], tile[2:0] & ~cycle | (tile[2:0] + step_i) & cycle};
        offset_o <= layer_i.tile.wide ? wide.offset : 8'(entry.palette) << (4'd1 << shape_i.format);
        lift = entry.priority_ && layer_i.tile.priority_ != PriorityAll ? layer_i.lift ^ {16{lifted_only}} : '0;
        hidden_o[16:1] <= {lift[0], lift[15:1]};
      end else if (valid_i && note_i.word == WordFirst) begin
        first_word_q <= word_i;
      end

      column = note_i.place[3:0] ^ {4{flip}};
      u_q <= turn ? row : column;
      v_o <= turn ? column : row;
      hidden_o[0] <= !(note_i.wanted && layer_i.ctrl.last && !lifted_only);
      fetch_o <= note_i.wanted && fetch;
      valid_o <= valid_i && !clear_i && note_i.word inside {WordNone, WordLast};
      fetch_q <= fetch;
      turn_q <= turn;
      flip_q <= flip;
      row_q <= row;
    end
  end
endmodule
