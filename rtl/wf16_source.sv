// The front half of a slot: says which texel lies at each open pixel. This is all that a layer's type decides.
// It holds the slot's table requester.
module wf16_source
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
#(
    parameter int unsigned HasDdr3    = 1,
    parameter int unsigned QueueDepth = 64
) (
    input logic       clk_i,
    input parts_t     on_i,
    input logic       start_i,
    input layer_t     layer_i,
    input view_t      view_i,
    input logic [9:0] width_i,

    output sprite_address_t sprite_address_o,
    input  logic [63:0]     sprite_quarter_i,

    input  logic [9:0] limit_i,
    output logic [7:0] probe_o,
    input  cover_t     cover_i,

    input  logic    room_i,
    output logic    valid_o,
    output texel_t  texel_o,
    output paint_t  paint_o,
    output target_t target_o,
    output logic    sheet_o,
    output logic    reading_o,  // requests may be outstanding that no pixel waits for

    input  answer_t     answer_i,
    input  logic        stored_i,
    input  logic [9:0]  taken_i,
    output logic [4:0]  window_o,
    output logic [31:0] touched_o,

    output logic         want_o,
    output logic         ddr3_o,
    output unit_t        unit_o,
    input  logic         granted_i,
    input  logic         replied_i,
    input  logic [15:0]  sram_word_i,
    input  logic [127:0] ddr3_burst_i
);
  // ---- The walk along the row

  logic shaped, placed, inside_y, step_valid, map_takes_step, rle_takes_step;
  header_t shape;
  logic [5:0] place_y;
  logic [26:0] row;
  logic [9:0] x;
  logic [7:0] sprite_probe;
  step_t step;

  assign probe_o = on_i.sprites ? sprite_probe : x[7:0];
  assign sheet_o = on_i.tiles && shape.sheet;

  wf16_grid u_grid (
      .clk_i,
      .enable_i   (on_i.grid),
      .start_i,
      .layer_i,
      .view_i,
      .shaped_i   (shaped || !on_i.tiles),
      .cell_bits_i(on_i.tiles ? 3'd3 + 3'(shape.large_) + 3'(meta_side_bits(layer_i.tile.meta)) : '0),
      .large_i    (shape.large_),
      .placed_o   (placed),
      .inside_y_o (inside_y),
      .place_y_o  (place_y),
      .row_o      (row),
      .limit_i,
      .x_o        (x),
      .cover_i,
      .valid_o    (step_valid),
      .step_o     (step),
      .take_i     (on_i.entries ? map_takes_step : on_i.rle ? rle_takes_step : room_i)
  );

  // ---- Tables

  logic table_room, map_push, rle_push, word_valid, rle_takes_word;
  pointer_t map_pointer, rle_pointer;
  table_note_t map_note, note;
  logic [15:0] word;

  wf16_map u_map (
      .clk_i,
      .enable_i (on_i.entries),
      .start_i,
      .layer_i,
      .shaped_o (shaped),
      .shape_o  (shape),
      .row_i    (row),
      .place_y_i(place_y),
      .valid_i  (step_valid),
      .step_i   (step),
      .take_o   (map_takes_step),
      .room_i   (table_room),
      .push_o   (map_push),
      .pointer_o(map_pointer),
      .note_o   (map_note),
      .answer_i (word_valid && room_i && note.word == WordOther),
      .word_i   (word)
  );

  wf16_reader #(
      .HasDdr3 (HasDdr3),
      .Cached  (1'b0),
      .Depth   (QueueDepth),
      .NoteBits($bits(table_note_t))
  ) u_table (
      .clk_i,
      .enable_i (on_i.tables),
      .start_i,
      .push_i   (on_i.rle ? rle_push : map_push),
      .lookup_i (on_i.rle || map_note.word != WordNone),
      .pointer_i(on_i.rle ? rle_pointer : map_pointer),
      .note_i   (map_note),
      .room_o   (table_room),
      .valid_o  (word_valid),
      .word_o   (word),
      .note_o   (note),
      .take_i   (on_i.rle ? rle_takes_word : room_i),
      .want_o,
      .ddr3_o,
      .unit_o,
      .granted_i,
      .replied_i,
      .sram_word_i,
      .ddr3_burst_i
  );

  logic [9:0] column_height, sprite_divisor;
  logic [30:0] reciprocal;

  wf16_reciprocal u_reciprocal (
      .clk_i,
      .enable_i    (on_i.sprites || on_i.columns),
      .n_i         (on_i.sprites ? sprite_divisor : column_height),
      .reciprocal_o(reciprocal)
  );

  // ---- The types

  logic tile_valid, column_valid, rle_valid, sprite_valid, rle_done;
  texel_t bitmap_texel, tile_texel, column_texel, sprite_texel;
  paint_t bitmap_paint, tile_paint, column_paint, rle_paint, sprite_paint;
  target_t sprite_target;

  wf16_bitmap u_bitmap (
      .layer_i,
      .step_i (step),
      .texel_o(bitmap_texel),
      .paint_o(bitmap_paint)
  );

  wf16_tiles u_tiles (
      .clk_i,
      .enable_i (on_i.tiles),
      .start_i,
      .layer_i,
      .shape_i  (shape),
      .place_y_i(place_y[3:0]),
      .valid_i  (word_valid && room_i),
      .note_i   (note),
      .word_i   (word),
      .valid_o  (tile_valid),
      .texel_o  (tile_texel),
      .paint_o  (tile_paint)
  );

  wf16_columns u_columns (
      .clk_i,
      .enable_i    (on_i.columns),
      .start_i,
      .layer_i,
      .view_i,
      .valid_i     (word_valid && room_i),
      .note_i      (note),
      .word_i      (word),
      .height_o    (column_height),
      .reciprocal_i(reciprocal),
      .valid_o     (column_valid),
      .texel_o     (column_texel),
      .paint_o     (column_paint)
  );

  wf16_rle u_rle (
      .clk_i,
      .enable_i    (on_i.rle),
      .start_i,
      .layer_i,
      .placed_i    (placed),
      .inside_y_i  (inside_y),
      .row_i       (row),
      .valid_i     (step_valid),
      .step_i      (step),
      .take_o      (rle_takes_step),
      .walked_i    (x == width_i && !step_valid),
      .table_room_i(table_room),
      .push_o      (rle_push),
      .pointer_o   (rle_pointer),
      .word_valid_i(word_valid),
      .word_i      (word),
      .take_word_o (rle_takes_word),
      .room_i,
      .valid_o     (rle_valid),
      .paint_o     (rle_paint),
      .done_o      (rle_done)
  );

  wf16_sprites u_sprites (
      .clk_i,
      .enable_i    (on_i.sprites),
      .start_i,
      .layer_i,
      .view_i,
      .width_i,
      .address_o   (sprite_address_o),
      .quarter_i   (sprite_quarter_i),
      .divisor_o   (sprite_divisor),
      .reciprocal_i(reciprocal),
      .limit_i,
      .probe_o     (sprite_probe),
      .cover_i,
      .room_i,
      .valid_o     (sprite_valid),
      .texel_o     (sprite_texel),
      .paint_o     (sprite_paint),
      .target_o    (sprite_target),
      .answer_i,
      .stored_i,
      .taken_i,
      .window_o,
      .touched_o
  );

  assign valid_o = on_i.tiles ? tile_valid : on_i.sprites ? sprite_valid : on_i.columns ? column_valid :
      on_i.rle ? rle_valid : step_valid && room_i;
  assign texel_o = on_i.tiles ? tile_texel : on_i.sprites ? sprite_texel : on_i.columns ? column_texel :
      on_i.rle ? '0 : bitmap_texel;
  assign paint_o = on_i.tiles ? tile_paint : on_i.sprites ? sprite_paint : on_i.columns ? column_paint :
      on_i.rle ? rle_paint : bitmap_paint;
  assign target_o = on_i.sprites ? sprite_target : '0;
  assign reading_o = on_i.rle && !rle_done;
endmodule
