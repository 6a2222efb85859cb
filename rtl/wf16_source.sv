// The front half of a slot: says which texel lies at each open pixel. This is all that a layer's type decides.
// It holds the slot's table requester.
//
//   walker -+-> table address -> table requester -+-> tiles, columns -+-> texel address
//           +-> RLE <-----------------------------+                   |
//           +-> bitmap                                 sprite stepper-+
module wf16_source
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
#(
    parameter int unsigned HasDdr3    = 1,
    parameter int unsigned QueueDepth = 64
) (
    input logic       clk_i,
    input parts_t     on_i,
    input logic       clear_i,
    input layer_t     layer_i,
    input view_t      view_i,
    input logic [2:0] animation_i,

    output logic [2:0]  cell_bits_o,
    input  logic        place_i,
    input  cursor_t     cursor_i,
    input  logic [26:0] address_i,
    input  logic [15:0] line_i,

    input  logic              pass_valid_i,
    input  pass_t             pass_i,
    input  sweep_t            sweep_i,
    input  logic [27:0]       first_i,
    input  paint_t            pass_paint_i,
    output logic [Groups-1:0] begun_o,

    input  logic [9:0] limit_i,
    output logic [7:0] walker_probe_o,
    output logic [7:0] sprite_probe_o,
    input  cover_t     cover_i,

    input  logic     room_i,
    output logic     valid_o,
    output logic     fetch_o,
    output pointer_t pointer_o,
    output job_t     job_o,
    output logic     reading_o,  // requests may be outstanding that no pixel waits for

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
  logic [26:0] row_q;

  always_ff @(posedge clk_i) begin
    if (place_i) row_q <= address_i;
  end

  logic step_valid, rle_takes_step, table_room, number_known;
  header_t shape;
  logic [5:0] place_y;
  logic [9:0] x;
  step_t step;

  assign walker_probe_o = x[7:0];

  wf16_walker u_walker (
      .clk_i,
      .on_i,
      .clear_i,
      .layer_i,
      .view_i,
      .large_i       (shape.large_),
      .place_i,
      .cursor_i,
      .place_y_o     (place_y),
      .limit_i,
      .x_o           (x),
      .cover_i,
      .number_known_i(number_known),
      .go_i          (on_i.entries ? table_room : room_i),
      .hold_i        (on_i.rle && step_valid && !rle_takes_step),
      .valid_o       (step_valid),
      .step_o        (step)
  );

  // ---- Tables

  logic rle_ask, rle_tags, push, lookup, word_valid, rle_takes_word;
  logic [15:0] rle_word, word;
  pointer_t table_pointer;
  note_t pushed_note, note;

  wf16_table_address u_table_address (
      .clk_i,
      .on_i,
      .clear_i,
      .layer_i,
      .row_i         (row_q),
      .place_y_i     (place_y),
      .valid_i       (step_valid),
      .step_i        (step),
      .rle_ask_i     (rle_ask),
      .rle_tags_i    (rle_tags),
      .rle_word_i    (rle_word),
      .push_o        (push),
      .lookup_o      (lookup),
      .pointer_o     (table_pointer),
      .note_o        (pushed_note),
      .answer_i      (word_valid && room_i && note.word == WordOther),
      .word_i        (word),
      .number_known_o(number_known),
      .shape_o       (shape),
      .cell_bits_o
  );

  wf16_reader #(
      .HasDdr3 (HasDdr3),
      .Cached  (1'b0),
      .Depth   (QueueDepth),
      .NoteBits($bits(note_t))
  ) u_table (
      .clk_i,
      .enable_i (on_i.tables),
      .clear_i,
      .push_i   (push),
      .lookup_i (lookup),
      .pointer_i(table_pointer),
      .note_i   (pushed_note),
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

  // ---- The types

  logic tile_valid, tile_fetch;
  logic [23:0] tile_texel;
  logic [3:0] tile_v;
  logic [7:0] tile_offset;
  logic [16:0] tile_hidden;

  wf16_tiles u_tiles (
      .clk_i,
      .enable_i (on_i.tiles),
      .clear_i,
      .layer_i,
      .shape_i  (shape),
      .step_i   (animation_i),
      .place_y_i(place_y[3:0]),
      .valid_i  (word_valid && room_i),
      .note_i   (note),
      .word_i   (word),
      .valid_o  (tile_valid),
      .fetch_o  (tile_fetch),
      .texel_o  (tile_texel),
      .v_o      (tile_v),
      .offset_o (tile_offset),
      .hidden_o (tile_hidden)
  );

  logic column_valid, column_fetch;
  logic [21:0] column_texel;

  wf16_columns u_columns (
      .clk_i,
      .enable_i  (on_i.columns),
      .clear_i,
      .start_i   (layer_i.start),
      .place_i,
      .distance_i(line_i),
      .valid_i   (word_valid && room_i),
      .note_i    (note),
      .word_i    (word),
      .valid_o   (column_valid),
      .fetch_o   (column_fetch),
      .texel_o   (column_texel)
  );

  logic rle_valid, rle_wanted;
  logic [7:0] rle_texel;

  wf16_rle u_rle (
      .clk_i,
      .enable_i    (on_i.rle),
      .clear_i,
      .ddr3_i      (layer_i.table_.ddr3),
      .place_i,
      .inside_y_i  (cursor_i.inside_y),
      .valid_i     (step_valid),
      .step_i      (step),
      .take_o      (rle_takes_step),
      .table_room_i(table_room),
      .ask_o       (rle_ask),
      .tags_o      (rle_tags),
      .word_o      (rle_word),
      .word_valid_i(word_valid),
      .word_i      (word),
      .take_word_o (rle_takes_word),
      .room_i,
      .valid_o     (rle_valid),
      .wanted_o    (rle_wanted),
      .texel_o     (rle_texel),
      .reading_o
  );

  logic sprite_valid;
  logic [27:0] sprite_texel;
  paint_t sprite_paint;
  target_t sprite_target;

  wf16_sprite_stepper u_stepper (
      .clk_i,
      .enable_i(on_i.sprites),
      .clear_i,
      .group_i (layer_i.ctrl.group),
      .lowres_i(view_i.lowres),
      .valid_i (pass_valid_i),
      .pass_i,
      .sweep_i,
      .first_i,
      .paint_i (pass_paint_i),
      .begun_o,
      .limit_i,
      .probe_o (sprite_probe_o),
      .cover_i,
      .room_i,
      .valid_o (sprite_valid),
      .texel_o (sprite_texel),
      .paint_o (sprite_paint),
      .target_o(sprite_target),
      .answer_i,
      .stored_i,
      .taken_i,
      .window_o,
      .touched_o
  );

  wf16_texel_address u_texel_address (
      .clk_i,
      .on_i,
      .clear_i,
      .layer_i,
      .row_i          (row_q),
      .step_valid_i   (step_valid),
      .step_i         (step),
      .shape_i        (shape),
      .tile_valid_i   (tile_valid),
      .tile_fetch_i   (tile_fetch),
      .tile_texel_i   (tile_texel),
      .tile_v_i       (tile_v),
      .tile_offset_i  (tile_offset),
      .tile_hidden_i  (tile_hidden),
      .column_valid_i (column_valid),
      .column_fetch_i (column_fetch),
      .column_texel_i (column_texel),
      .rle_valid_i    (rle_valid),
      .rle_wanted_i   (rle_wanted),
      .rle_texel_i    (rle_texel),
      .sprite_valid_i (sprite_valid),
      .sprite_texel_i (sprite_texel),
      .sprite_paint_i (sprite_paint),
      .sprite_target_i(sprite_target),
      .valid_o,
      .fetch_o,
      .pointer_o,
      .job_o
  );
endmodule
