// Looks up what tile and column layers keep in tables: the header, meta-tile numbers and entries.
//
// Every pixel goes through the table requester, so that it meets its entry in order on the other side.
// Entries stay in flight together. A header or a meta-tile number decides the next address, so it is waited for.
module wf16_map
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input logic   clk_i,
    input logic   enable_i,
    input logic   start_i,
    input layer_t layer_i,

    output logic    shaped_o,  // the shape is known
    output header_t shape_o,

    input  logic [26:0] row_i,
    input  logic [5:0]  place_y_i,
    input  logic        valid_i,
    input  step_t       step_i,
    output logic        take_o,

    input  logic        room_i,
    output logic        push_o,
    output pointer_t    pointer_o,
    output table_note_t note_o,
    input  logic        answer_i,   // the word that is waited for has come
    input  logic [15:0] word_i
);
  typedef enum logic [1:0] {
    AskHeader,
    AwaitHeader,
    Run,
    AwaitNumber
  } state_e;

  typedef enum logic [2:0] {
    Nothing,
    Pixel,
    Number,
    FirstWord,
    LastWord
  } action_e;

  state_e state_q;
  logic have_entry_q, have_number_q;  // for the tile and the cell of the pixel before
  logic got_number_q, got_first_q;  // for this pixel
  logic wide_q;
  logic [1:0] side_bits_q;  // log2 of the tiles across a cell
  logic [15:0] number_q;

  function automatic action_e action();
    if (state_q != Run || !valid_i || !room_i) return Nothing;
    if (have_entry_q && !step_i.new_tile || !step_i.visible || !(step_i.open || layer_i.table_[31])) return Pixel;
    if (side_bits_q != '0 && !got_number_q && (step_i.new_cell || !have_number_q)) return Number;
    return wide_q && !got_first_q ? FirstWord : LastWord;
  endfunction

  // The entry's number in its row of the map, or among the meta-tiles.
  function automatic logic [19:0] entry_number();
    logic [1:0] i, j;
    i = shape_o.large_ ? step_i.place[5:4] : step_i.place[4:3];
    j = shape_o.large_ ? place_y_i[5:4] : place_y_i[4:3];
    if (side_bits_q == 2'd0) return 20'(step_i.cell_x);
    return side_bits_q == 2'd1 ? 20'({number_q, j[0], i[0]}) : {number_q, j, i};
  endfunction

  assign shaped_o = state_q == Run;
  assign take_o   = action() inside {Pixel, LastWord};

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      action_e now;
      logic tiles;
      logic [26:0] base, bytes;

      now = action();
      push_o <= now != Nothing;
      note_o <= '{
          word: now == Pixel ? WordNone : now == LastWord ? WordLast : now == FirstWord ? WordFirst : WordOther,
          wanted: step_i.visible && step_i.open,
          u: step_i.place[3:0]
      };

      if (now == Pixel) begin
        have_entry_q  <= have_entry_q && !step_i.new_tile;
        have_number_q <= have_number_q && !step_i.new_cell;
      end else if (now != Nothing) begin
        if (now == Number) bytes = 27'({step_i.cell_x, 1'b0});
        else if (wide_q) bytes = 27'({entry_number(), got_first_q, 1'b0});
        else bytes = 27'({entry_number(), 1'b0});
        base = now == Number || side_bits_q == '0 ? row_i : layer_i.meta[26:0];
        pointer_o <= '{ddr3: layer_i.table_[31], address: base + bytes};

        if (now == Number) state_q <= AwaitNumber;
        got_number_q <= now != LastWord;
        got_first_q <= now == FirstWord;
        have_entry_q <= now == LastWord;
        have_number_q <= 1'b1;
      end else if (state_q == AskHeader) begin
        push_o <= 1'b1;
        pointer_o <= pointer_of(layer_i.texels);
        state_q <= AwaitHeader;
      end else if (answer_i) begin
        if (state_q == AwaitHeader) shape_o <= word_i;
        number_q <= word_i;
        state_q  <= Run;
      end

      if (start_i) begin
        tiles = layer_i.ctrl.type_ == TypeTiles;
        state_q <= tiles && layer_i.tile.header ? AskHeader : Run;
        shape_o <= '{format: layer_i.ctrl.format[1:0], large_: layer_i.tile.large_, sheet: layer_i.tile.sheet, default: '0};
        wide_q <= !tiles || layer_i.tile.wide;
        side_bits_q <= tiles ? meta_side_bits(layer_i.tile.meta) : '0;
        push_o <= 1'b0;
        have_entry_q <= 1'b0;
        have_number_q <= 1'b0;
        got_number_q <= 1'b0;
        got_first_q <= 1'b0;
      end
    end
  end
endmodule
