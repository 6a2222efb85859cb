// Takes the next texel from whichever part serves the layer's type, and works out the address of its word.
// A bitmap needs no part of its own: its texel is the walker's cell, counted from the start of the row.
module wf16_texel_address
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
(
    input logic        clk_i,
    input parts_t      on_i,
    input logic        clear_i,
    input layer_t      layer_i,
    input logic [26:0] row_i,

    input logic  step_valid_i,
    input step_t step_i,

    input header_t     shape_i,
    input logic        tile_valid_i,
    input logic        tile_fetch_i,
    input logic [23:0] tile_texel_i,
    input logic [3:0]  tile_v_i,
    input logic [7:0]  tile_offset_i,
    input logic [16:0] tile_hidden_i,

    input logic        column_valid_i,
    input logic        column_fetch_i,
    input logic [21:0] column_texel_i,

    input logic       rle_valid_i,
    input logic       rle_wanted_i,
    input logic [7:0] rle_texel_i,

    input logic        sprite_valid_i,
    input logic [27:0] sprite_texel_i,
    input paint_t      sprite_paint_i,
    input target_t     sprite_target_i,

    output logic     valid_o,
    output logic     fetch_o,
    output pointer_t pointer_o,
    output job_t     job_o
);
  always_ff @(posedge clk_i) begin
    if (on_i.texels) begin : address
      logic valid, fetch;
      logic [29:0] bits;
      paint_t paint;
      pointer_t pointer;

      // A part that is not enabled holds its valid signal low.
      valid = tile_valid_i || sprite_valid_i || column_valid_i || rle_valid_i || on_i.bitmap && step_valid_i;
      valid_o <= valid && !clear_i;

      if (valid) begin
        pointer = layer_i.texels;
        paint = '0;
        paint.clut = layer_i.ctrl.clut;
        if (on_i.tiles) begin
          fetch = tile_fetch_i;
          bits = 30'(tile_texel_i);
          paint.format = 3'(shape_i.format);
          paint.offset = tile_offset_i;
          {paint.hide_high, paint.hidden} = tile_hidden_i;
        end else if (on_i.sprites) begin
          fetch = 1'b1;
          bits  = 30'(sprite_texel_i);
          paint = sprite_paint_i;
        end else if (on_i.rle) begin
          // Texel 0 with the real one as its offset selects the same colour.
          fetch = 1'b0;
          bits = 30'(step_i.cell_x);
          paint.offset = rle_texel_i;
          paint.hidden[0] = !rle_wanted_i || rle_texel_i == '0 && !layer_i.ctrl.last;
        end else begin
          fetch = on_i.bitmap ? step_i.note.wanted : column_fetch_i;
          bits = on_i.bitmap ? 30'(step_i.cell_x) : 30'(column_texel_i);
          paint.format = {on_i.bitmap && fetch && layer_i.ctrl.format[2], layer_i.ctrl.format[1:0]};
          paint.hidden[0] = !(fetch && layer_i.ctrl.last);
          if (on_i.bitmap) pointer.address = row_i;
        end

        bits = paint.format[2] ? 30'({bits[15:0], 4'd0}) : bits << paint.format[1:0];
        if (on_i.tiles && shape_i.sheet) begin
          bits = shape_i.large_ ? 30'({bits[22:11], tile_v_i, bits[10:0]}) : 30'({bits[22:11], tile_v_i[2:0], bits[10:0]});
        end
        pointer = advance(pointer, bits[29:3]);
        fetch_o <= fetch;
        pointer_o <= pointer;
        job_o <= '{target: sprite_target_i, first_bit: {pointer.address[0], bits[2:0]}, paint: paint};
      end
    end
  end
endmodule
