// Sprite layers. Three stages work at once: one finds the next sprite in the window, one sets its pass up,
// and one steps through the pass before.
module wf16_sprites
  import wf16_pkg::*;
(
    input logic       clk_i,
    input logic       enable_i,
    input logic       start_i,
    input layer_t     layer_i,
    input view_t      view_i,
    input logic [9:0] width_i,

    output sprite_address_t address_o,
    input  logic [63:0]     quarter_i,
    output logic [9:0]      divisor_o,
    input  logic [30:0]     reciprocal_i,

    input  logic [9:0] limit_i,
    output logic [7:0] probe_o,
    input  cover_t     cover_i,

    input  logic    room_i,
    output logic    valid_o,
    output texel_t  texel_o,
    output paint_t  paint_o,
    output target_t target_o,

    input  answer_t     answer_i,
    input  logic        stored_i,
    input  logic [9:0]  taken_i,
    output logic [4:0]  window_o,
    output logic [31:0] touched_o
);
  logic scanning, setup_load, visit_valid, visit_take, pass_valid, pass_take;
  logic [5:0] scan_number;
  sprite_address_t setup_address;
  box_t box;
  span_t span;
  visit_t visit;
  pass_t pass;
  sweep_t sweep;
  logic [15:0] image;
  logic [11:0] across;
  paint_t paint;

  assign address_o = scanning ? '{number: scan_number, quarter: '0} : setup_address;

  wf16_sprite_box u_box (
      .clk_i,
      .enable_i,
      .layer_i,
      .view_i,
      .load_i(scanning || setup_load),
      .quarter_i,
      .box_o (box),
      .span_o(span)
  );

  wf16_sprite_finder u_finder (
      .clk_i,
      .enable_i,
      .start_i,
      .width_i,
      .scanning_o(scanning),
      .number_o  (scan_number),
      .span_i    (span),
      .valid_o   (visit_valid),
      .visit_o   (visit),
      .take_i    (visit_take)
  );

  wf16_sprite_setup u_setup (
      .clk_i,
      .enable_i,
      .start_i,
      .layer_i,
      .view_i,
      .valid_i  (visit_valid),
      .visit_i  (visit),
      .take_o   (visit_take),
      .address_o(setup_address),
      .quarter_i,
      .load_o   (setup_load),
      .box_i    (box),
      .span_i   (span),
      .divisor_o,
      .reciprocal_i,
      .valid_o  (pass_valid),
      .pass_o   (pass),
      .sweep_o  (sweep),
      .image_o  (image),
      .across_o (across),
      .paint_o  (paint),
      .take_i   (pass_take)
  );

  wf16_sprite_stepper u_stepper (
      .clk_i,
      .enable_i,
      .start_i,
      .view_i,
      .valid_i (pass_valid),
      .pass_i  (pass),
      .sweep_i (sweep),
      .image_i (image),
      .across_i(across),
      .paint_i (paint),
      .take_o  (pass_take),
      .limit_i,
      .probe_o,
      .cover_i,
      .room_i,
      .valid_o,
      .texel_o,
      .paint_o,
      .target_o,
      .answer_i,
      .stored_i,
      .taken_i,
      .window_o,
      .touched_o
  );
endmodule
