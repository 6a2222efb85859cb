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

    input logic        step_valid_i,
    input logic        step_wanted_i,
    input logic [15:0] cell_i,

    input header_t     shape_i,
    input logic        tile_valid_i,
    input logic        tile_wanted_i,
    input logic        tile_fetch_i,
    input logic [15:0] tile_i,
    input logic [7:0]  tile_place_i,
    input paint_t      tile_paint_i,

    input logic        column_valid_i,
    input logic        column_fetch_i,
    input logic [21:0] column_texel_i,

    input logic       rle_valid_i,
    input logic       rle_wanted_i,
    input logic [7:0] rle_texel_i,

    input logic        sprite_valid_i,
    input logic [28:0] sprite_texel_i,
    input paint_t      sprite_paint_i,
    input target_t     sprite_target_i,

    output logic     valid_o,
    output logic     fetch_o,
    output pointer_t pointer_o,
    output job_t     job_o
);
  task automatic address();
    logic wanted, fetch;
    logic [26:0] base;
    logic [29:0] bits;
    logic [7:0] place;
    logic [3:0] shift, u, v;
    paint_t paint;

    base = layer_i.texels.address;
    v = '0;
    if (on_i.tiles) begin
      wanted = tile_wanted_i;
      fetch = wanted && tile_fetch_i;
      place = tile_place_i;
      {v, u} = place;
      if (shape_i.sheet) bits = shape_i.large_ ? 30'({tile_i, u}) : 30'({tile_i, u[2:0]});
      else bits = shape_i.large_ ? 30'({tile_i, v, u}) : 30'({tile_i, v[2:0], u[2:0]});
      paint = tile_paint_i;
    end else if (on_i.sprites) begin
      wanted = 1'b1;
      fetch = 1'b1;
      bits = 30'(sprite_texel_i);
      paint = sprite_paint_i;
    end else begin
      // RLE fetches nothing: texel 0, with the real one as its offset, selects the same colour.
      wanted = on_i.bitmap ? step_wanted_i : on_i.rle ? rle_wanted_i : column_fetch_i;
      fetch = wanted && !on_i.rle;
      bits = on_i.bitmap ? 30'(cell_i) << layer_i.ctrl.format[2] : 30'(column_texel_i);
      paint = layer_paint(
          layer_i.ctrl,
          {on_i.bitmap && layer_i.ctrl.format[2], layer_i.ctrl.format[1:0]},
          on_i.rle ? rle_texel_i : '0,
          17'(!layer_i.ctrl.last && !(on_i.rle && rle_texel_i != '0)),
          1'b0
      );
      if (on_i.bitmap) base = row_i;
    end

    // A direct colour counts as two texels of 8 bits.
    bits <<= paint.format[2] ? 2'd3 : paint.format[1:0];
    if (on_i.tiles && shape_i.sheet) begin
      bits = shape_i.large_ ? 30'({bits[22:11], v, bits[10:0]}) : 30'({bits[22:11], v[2:0], bits[10:0]});
    end
    base += bits[29:3];

    // The leftmost texel is in the highest bits of its byte.
    shift = {base[0], ~bits[2:0] & 3'd7 << paint.format[1:0]};
    paint.transparency = sprite_paint_i.transparency;  // read only if overridden, so it needs no multiplexer
    fetch_o <= fetch;
    pointer_o <= '{ddr3: layer_i.texels.ddr3, unused: '0, address: base};
    job_o <= '{paint: paint, target: sprite_target_i, absent: !wanted, shift: shift};
  endtask

  always_ff @(posedge clk_i) begin
    if (on_i.texels) begin : take
      logic valid;
      valid = on_i.tiles ? tile_valid_i : on_i.sprites ? sprite_valid_i : on_i.bitmap ? step_valid_i :
          on_i.rle ? rle_valid_i : column_valid_i;
      if (valid) address();
      valid_o <= valid;
      if (clear_i) valid_o <= 1'b0;
    end
  end
endmodule
