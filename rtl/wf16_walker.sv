// Walks a bitmap, tile, RLE or column layer from left to right, a pixel a clock.
//
// Bitmaps and RLE get a step for each pixel. Tiles and columns get one for each run of pixels, which says what
// must be looked up in the map for it. A 32-bit entry takes one more step, and a meta-tile number, which decides
// the next address, is waited for.
module wf16_walker
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
(
    input logic       clk_i,
    input parts_t     on_i,
    input logic       clear_i,
    input layer_t     layer_i,
    input view_t      view_i,
    input logic [9:0] width_i,
    input logic       large_i,  // tiles are 16 pixels, not 8

    input logic    place_i,
    input cursor_t cursor_i,

    input  logic [9:0] limit_i,  // pixels from here on must wait
    output logic [9:0] x_o,
    input  logic       open_i,   // of x_o

    input logic room_i,
    input logic number_known_i,  // the meta-tile number has come

    output logic        valid_o,
    output logic [15:0] cell_o,
    output logic [5:3]  tile_o,  // the place in the cell, in eights
    output step_t       step_o,
    output word_e       word_o,
    output run_t        run_o
);
  typedef enum logic [2:0] {
    Walk,
    Unplaced,
    AwaitNumber,
    FirstWord,
    LastWord
  } state_e;

  state_e state_q;
  logic inside_y_q, meta_q, wide_q;
  logic [15:0] cell_q, last_cell_q;
  logic [5:0] place_q, last_place_q;
  logic need_number_q, need_entry_q;  // not yet looked up for this cell and tile
  logic [7:0] wanted_q, bit_q;  // the run so far, and this pixel's bit in it
  logic due_q;  // the run has a pixel that makes the entry due

  task automatic walk();
    logic [9:0] x;
    logic [15:0] cell_x;
    logic [7:0] wanted, this_bit;
    logic [5:0] place;
    logic open, visible, moves, cell_ends, last_cell, due, need_entry, need_number;

    x = x_o;
    open = open_i;
    cell_x = cell_q;
    place = place_q;
    visible = inside_y_q && cell_x < layer_i.width && x >= view_i.left && x < view_i.right;
    moves = view_i.lowres ? x[0] : 1'b1;
    cell_ends = moves && place == last_place_q;
    last_cell = cell_x == last_cell_q;

    if (on_i.entries) begin
      this_bit = bit_q;
      wanted = wanted_q | this_bit & {8{visible && open}};
      due = due_q || visible && (open || layer_i.table_.ddr3);
      if (this_bit[7] || !on_i.tiles || moves && place[2:0] == 3'd7 || x + 10'd1 == width_i) begin
        need_entry  = need_entry_q;
        need_number = need_number_q;
        if (!(need_entry && due)) begin
          word_o <= WordNone;
        end else begin
          word_o  <= need_number ? WordOther : wide_q ? WordFirst : WordLast;
          state_q <= need_number ? AwaitNumber : wide_q ? LastWord : Walk;
          need_entry  = 1'b0;
          need_number = 1'b0;
        end
        need_entry_q <= need_entry || cell_ends || moves && place[2:0] == 3'd7 && (place[3] || !large_i);
        need_number_q <= cell_ends ? meta_q : need_number;
        valid_o <= 1'b1;
        cell_o <= cell_x;
        tile_o <= place[5:3];
        run_o <= {this_bit, 1'b0} | run_t'(wanted);
        wanted_q <= '0;
        bit_q <= 8'd1;
        due_q <= 1'b0;
      end else begin
        wanted_q <= wanted;
        bit_q <= this_bit << 1;
        due_q <= due;
      end
    end else begin
      valid_o <= 1'b1;
      cell_o  <= cell_x;
      step_o <= '{
          breaks: moves && last_cell && last_cell_q != '0 || x + 10'd1 == view_i.right,
          advances: moves && !last_cell,
          visible: visible,
          wanted: visible && open
      };
    end

    if (cell_ends) begin
      place_q <= '0;
      cell_q  <= last_cell ? '0 : cell_x + 16'd1;
    end else begin
      place_q <= place + 6'(moves);
    end
    x_o <= x + 10'd1;
  endtask

  always_ff @(posedge clk_i) begin
    if (on_i.walker) begin : step
      state_e state;
      state = state_q;
      valid_o <= 1'b0;

      if (state == Walk) begin
        if (x_o < limit_i) if (room_i) walk();
      end else if (state == Unplaced) begin
        if (place_i) state_q <= Walk;
        inside_y_q <= cursor_i.inside_y;
        last_cell_q <= cursor_i.last_cell;
        last_place_q <= cursor_i.last_place;
        cell_q <= cursor_i.cell_x;
        place_q <= cursor_i.place_x;
        meta_q <= on_i.tiles && layer_i.tile.meta != MetaNone;
        need_number_q <= on_i.tiles && layer_i.tile.meta != MetaNone;
        wide_q <= on_i.columns || layer_i.tile.wide;
        need_entry_q <= 1'b1;
        wanted_q <= '0;
        bit_q <= 8'd1;
        due_q <= 1'b0;
        x_o <= '0;
      end else if (state == AwaitNumber) begin
        if (number_known_i) state_q <= layer_i.tile.wide ? FirstWord : LastWord;
      end else begin
        valid_o <= 1'b1;
        word_o  <= state == FirstWord ? WordFirst : WordLast;
        state_q <= state == FirstWord ? LastWord : Walk;
      end

      if (clear_i) begin
        state_q <= Unplaced;
        valid_o <= 1'b0;
      end
    end
  end
endmodule
