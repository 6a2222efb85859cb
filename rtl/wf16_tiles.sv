// Tile layers: decodes each map entry once, and finds the texel of each pixel in its runs, a pixel a clock.
module wf16_tiles
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
(
    input logic       clk_i,
    input logic       enable_i,
    input logic       clear_i,
    input layer_t     layer_i,
    input logic       lowres_i,
    input header_t    shape_i,
    input logic [2:0] step_i,     // of the animation
    input logic       place_i,
    input logic [3:0] place_x_i,  // with place_i
    input logic [3:0] place_y_i,

    input  logic        valid_i,
    input  note_t       note_i,
    input  logic [15:0] word_i,
    output logic        ready_o,  // with room_i, the word is taken

    input  logic        room_i,
    output logic        valid_o,
    output logic        wanted_o,
    output logic        fetch_o,  // if it is wanted
    output logic [15:0] tile_o,
    output logic [7:0]  place_o,  // v and u
    output paint_t      paint_o
);
  run_t run_q;
  logic odd_q, turn_q;
  logic [3:0] column_q, flip_q, row_q;
  logic [15:0] first_word_q;

  assign valid_o = run_q != NoRun;
  assign ready_o = run_q[8:2] == '0;
  assign wanted_o = run_q[0];
  assign place_o = turn_q ? {column_q, row_q} ^ {flip_q, 4'd0} : {row_q, column_q} ^ {4'd0, flip_q};

  // Both kinds of entry keep their flips and priority in the same bits of their last word.
  task automatic decode(entry_t entry);
    wide_entry_t wide;
    logic [15:0] tile, lift;
    logic [7:0] offset;
    logic [2:0] cycle;
    logic lifted_only;

    wide = entry;
    tile = layer_i.tile.wide ? first_word_q : 16'(entry.tile);
    offset = layer_i.tile.wide ? wide.offset : 8'(entry.palette) << (4'd1 << shape_i.format);
    cycle = tile >= layer_i.animate_first ? cycle_mask(layer_i.animate.cycle) : '0;
    lifted_only = layer_i.tile.priority_ == PriorityLifted;
    lift = layer_i.tile.priority_ != PriorityAll && entry.priority_ ? layer_i.lift : '0;

    tile_o <= {tile[15:3], tile[2:0] & ~cycle | (tile[2:0] + step_i) & cycle};
    fetch_o <= !(tile == '0 && (layer_i.tile.skip_zero || layer_i.tile.header)) && (entry.priority_ || !lifted_only);
    turn_q <= entry.turn && !layer_i.texels.ddr3;
    flip_q <= {4{entry.flip_h}};
    row_q <= place_y_i ^ {4{entry.flip_v}};
    paint_o <= layer_paint(
        layer_i.ctrl, 3'(shape_i.format), offset, {lift[0], lift[15:1], !layer_i.ctrl.last && !lifted_only}, lifted_only
    );
  endtask

  always_ff @(posedge clk_i) begin
    if (enable_i) begin : expand
      run_t run;

      if (room_i) begin
        run = run_q;
        if (run != NoRun) begin
          column_q <= column_q + {3'd0, odd_q || !lowres_i};
          odd_q <= !odd_q;
          run >>= 1;
        end
        if (run == NoRun && valid_i) begin
          if (note_i.word inside {WordNone, WordLast}) run = note_i.run;
          if (note_i.word == WordLast) decode(word_i);
          first_word_q <= word_i;
        end
        run_q <= run;
      end

      if (place_i) begin
        column_q <= place_x_i;
        odd_q <= 1'b0;
      end
      if (clear_i) run_q <= NoRun;
    end
  end
endmodule
