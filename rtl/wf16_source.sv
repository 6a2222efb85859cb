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
    input logic        clk_i,
    input parts_t      on_i,
    input logic        clear_i,
    input requesters_t mine_i,
    input layer_t      layer_i,
    input view_t       view_i,
    input logic [9:0]  width_i,
    input logic [2:0]  animation_i,

    output logic [2:0]  cell_bits_o,
    input  logic        place_i,
    input  cursor_t     cursor_i,
    input  logic [26:0] address_i,
    input  logic [15:0] line_i,

    input  logic              pass_valid_i,
    input  pass_t             pass_i,
    input  sweep_t            sweep_i,
    input  logic [28:0]       first_i,
    input  paint_t            pass_paint_i,
    output logic [Groups-1:0] begun_o,

    input  logic [9:0] limit_i,
    output logic [7:0] walker_probe_o,
    input  logic       walker_open_i,
    output logic [7:0] sprite_probe_o,
    input  cover_t     cover_i,

    input  logic     room_i,
    output logic     valid_o,
    output logic     fetch_o,
    output pointer_t pointer_o,
    output job_t     job_o,
    output logic     reading_o,  // requests may be outstanding that no pixel waits for

    input  logic        marked_i,
    input  logic [4:0]  mark_x_i,
    input  mark_t       mark_i,
    input  logic        stored_i,
    input  logic [9:0]  taken_i,
    output logic [4:0]  window_o,
    output logic [31:0] touched_o,

    output wants_t       want_o,
    output unit_t        unit_o,
    input  requesters_t  granted_i,
    input  requesters_t  replied_i,
    input  logic [15:0]  sram_word_i,
    input  logic [127:0] ddr3_burst_i
);
  logic [26:0] row_q;
  logic [5:0] place_y_q;

  always_ff @(posedge clk_i) begin
    if (place_i) begin
      row_q <= address_i;
      place_y_q <= cursor_i.place_y;
    end
  end

  logic step_valid, table_room, rle_room, word_valid, table_answered;
  header_t shape;
  logic [9:0] walker_x;
  logic [15:0] walker_cell;
  logic [5:3] tile_x;
  step_t walker_step;
  word_e kind;
  run_t run;
  note_t note;

  assign walker_probe_o = walker_x[7:0];

  wf16_walker u_walker (
      .clk_i,
      .on_i,
      .clear_i,
      .layer_i,
      .view_i,
      .width_i,
      .large_i       (shape.large_),
      .place_i,
      .cursor_i,
      .limit_i,
      .x_o           (walker_x),
      .open_i        (walker_open_i),
      .room_i        (on_i.entries ? table_room : on_i.rle ? rle_room : room_i),
      .number_known_i(table_answered),
      .valid_o       (step_valid),
      .cell_o        (walker_cell),
      .tile_o        (tile_x),
      .step_o        (walker_step),
      .word_o        (kind),
      .run_o         (run)
  );

  // ---- Tables

  logic rle_ask, rle_tags, push, lookup, rle_takes_word, tiles_ready;
  logic [15:0] rle_word, table_word;
  pointer_t table_pointer;
  note_t pushed_note;

  wf16_table_address u_table_address (
      .clk_i,
      .on_i,
      .clear_i,
      .layer_i,
      .row_i     (row_q),
      .tile_y_i  (place_y_q[5:3]),
      .valid_i   (step_valid),
      .cell_i    (walker_cell),
      .tile_x_i  (tile_x),
      .kind_i    (kind),
      .run_i     (run),
      .rle_ask_i (rle_ask),
      .rle_tags_i(rle_tags),
      .rle_word_i(rle_word),
      .push_o    (push),
      .lookup_o  (lookup),
      .pointer_o (table_pointer),
      .note_o    (pushed_note),
      .answer_i  (word_valid && note.word == WordOther && room_i && tiles_ready),
      .answered_o(table_answered),
      .word_i    (table_word),
      .shape_o   (shape),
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
      .mine_i,
      .push_i   (push),
      .lookup_i (lookup),
      .pointer_i(table_pointer),
      .note_i   (pushed_note),
      .room_o   (table_room),
      .valid_o  (word_valid),
      .word_o   (table_word),
      .note_o   (note),
      .take_i   (on_i.rle ? rle_takes_word : room_i && (tiles_ready || !on_i.tiles)),
      .want_o,
      .unit_o,
      .granted_i,
      .replied_i,
      .sram_word_i,
      .ddr3_burst_i
  );

  // ---- The types

  logic tile_valid, tile_wanted, tile_fetch;
  logic [15:0] tile_number;
  logic [7:0] tile_place;
  paint_t tile_paint;

  wf16_tiles u_tiles (
      .clk_i,
      .enable_i (on_i.tiles),
      .clear_i,
      .layer_i,
      .lowres_i (view_i.lowres),
      .shape_i  (shape),
      .step_i   (animation_i),
      .place_i,
      .place_x_i(cursor_i.place_x[3:0]),
      .place_y_i(place_y_q[3:0]),
      .valid_i  (word_valid),
      .note_i   (note),
      .word_i   (table_word),
      .ready_o  (tiles_ready),
      .room_i,
      .valid_o  (tile_valid),
      .wanted_o (tile_wanted),
      .fetch_o  (tile_fetch),
      .tile_o   (tile_number),
      .place_o  (tile_place),
      .paint_o  (tile_paint)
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
      .word_i    (table_word),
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
      .cursor_i,
      .valid_i     (step_valid),
      .step_i      (walker_step),
      .room_o      (rle_room),
      .table_room_i(table_room),
      .ask_o       (rle_ask),
      .tags_o      (rle_tags),
      .word_o      (rle_word),
      .word_valid_i(word_valid),
      .word_i      (table_word),
      .take_word_o (rle_takes_word),
      .room_i,
      .valid_o     (rle_valid),
      .wanted_o    (rle_wanted),
      .texel_o     (rle_texel),
      .reading_o
  );

  logic sprite_valid;
  logic [28:0] sprite_texel;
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
      .marked_i,
      .mark_x_i,
      .mark_i,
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
      .step_wanted_i  (walker_step.wanted),
      .cell_i         (walker_cell),
      .shape_i        (shape),
      .tile_valid_i   (tile_valid && room_i),
      .tile_wanted_i  (tile_wanted),
      .tile_fetch_i   (tile_fetch),
      .tile_i         (tile_number),
      .tile_place_i   (tile_place),
      .tile_paint_i   (tile_paint),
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
