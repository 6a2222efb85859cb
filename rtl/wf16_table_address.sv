// Works out the addresses that a slot's table requester looks up, and keeps the two words that are waited for:
// the tiles' header and the meta-tile number.
//
// Every run of a tile or column layer goes through the requester, so that it meets its entry on the other side.
module wf16_table_address
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
(
    input logic        clk_i,
    input parts_t      on_i,
    input logic        clear_i,
    input layer_t      layer_i,
    input logic [26:0] row_i,
    input logic [5:3]  tile_y_i,  // the row's place in its cell, in eights

    input logic        valid_i,
    input logic [15:0] cell_i,
    input logic [5:3]  tile_x_i,
    input word_e       kind_i,
    input run_t        run_i,

    input logic        rle_ask_i,
    input logic        rle_tags_i,  // not the row's offset, but the word below
    input logic [15:0] rle_word_i,  // counted from TABLE

    output logic     push_o,
    output logic     lookup_o,
    output pointer_t pointer_o,
    output note_t    note_o,

    input  logic        answer_i,    // a word that is waited for has come
    output logic        answered_o,  // a clock later
    input  logic [15:0] word_i,
    output header_t     shape_o,
    output logic [2:0]  cell_bits_o  // of a tile layer: log2 of a cell's size, or 0 until it is known
);
  logic begun_q, shaped_q;
  logic [15:0] number_q;

  task automatic look_up(logic header);
    logic meta;
    logic [1:0] i, j;
    logic [19:0] entry;
    logic [20:0] words;
    pointer_t base;

    meta = on_i.tiles && layer_i.tile.meta != MetaNone && kind_i != WordOther;
    i = shape_o.large_ ? tile_x_i[5:4] : tile_x_i[4:3];
    j = shape_o.large_ ? tile_y_i[5:4] : tile_y_i[4:3];
    if (!meta) entry = 20'(cell_i);
    else entry = layer_i.tile.meta == Meta2x2 ? 20'({number_q, j[0], i[0]}) : {number_q, j, i};

    if (header || on_i.rle) words = rle_tags_i ? 21'(rle_word_i) : '0;
    else if (kind_i != WordOther && (on_i.columns || layer_i.tile.wide)) words = {entry, kind_i == WordLast};
    else words = 21'(entry);

    base = layer_i.table_;
    if (header) base = layer_i.texels;
    else if (!rle_tags_i) base.address = meta ? layer_i.meta.address : row_i;

    pointer_o <= advance(base, 27'({words, 1'b0}));
    lookup_o <= header || on_i.rle || kind_i != WordNone;
    note_o <= '{word: header ? WordOther : kind_i, run: run_i};
    push_o <= 1'b1;
  endtask

  always_ff @(posedge clk_i) begin
    if (on_i.tables) begin : address
      logic shaped, header, answer;
      header_t shape;

      shaped = shaped_q;
      header = 1'b0;
      if (!shaped) header = !begun_q && on_i.tiles && layer_i.tile.header;

      push_o <= 1'b0;
      if (header || (on_i.rle ? rle_ask_i : valid_i)) look_up(header);

      answer = answer_i;
      answered_o <= answer;
      if (answer) number_q <= word_i;
      if (!shaped) begin
        shape = '{
            format: layer_i.ctrl.format[1:0],
            large_: layer_i.tile.large_,
            sheet: layer_i.tile.sheet,
            default: '0
        };
        if (layer_i.tile.header) shape = word_i;
        shape_o <= shape;
        begun_q <= 1'b1;
        shaped_q <= !on_i.tiles || !layer_i.tile.header || answer;
        if (on_i.tiles && (!layer_i.tile.header || answer)) begin
          cell_bits_o <= 3'd3 + 3'(shape.large_) + {1'b0, layer_i.tile.meta > Meta4x4 ? Meta4x4 : layer_i.tile.meta};
        end
      end

      if (clear_i) begin
        push_o <= 1'b0;
        begun_q <= 1'b0;
        shaped_q <= 1'b0;
        cell_bits_o <= '0;
      end
    end
  end
endmodule
