// Lays the last slot's pixels over the backdrop and adds the mouse pointer, for the line buffer. Two clocks.
module wf16_finisher
  import wf16_pkg::*;
(
    input logic       clk_i,
    input logic       enable_i,
    input logic       launch_i,
    input logic       clear_i,
    input write_t     write_i,
    input globals_t   globals_i,
    input logic [9:0] y_i,

    input logic   valid_i,
    input pixel_t pixel_i,

    output logic       valid_o,
    output logic [9:0] x_o,  // also the number of pixels written
    output shown_t     pixel_o
);
  logic valid_q, mouse_covers;
  logic [11:0] mouse_color;
  pixel_t pixel_q;
  shown_t shown_q;
  rgb_t backdrop_q;

  wf16_mouse u_mouse (
      .clk_i,
      .launch_i,
      .clear_i,
      .write_i,
      .globals_i,
      .y_i,
      .step_i  (valid_i),
      .covers_o(mouse_covers),
      .color_o (mouse_color)
  );

  assign pixel_o = mouse_covers ? {1'b0, widen(mouse_color)} : shown_q;

  always_ff @(posedge clk_i) begin
    if (enable_i) begin : finish
      levels_t sum;

      x_o <= x_o + 10'(valid_o);
      valid_o <= valid_q;
      if (valid_q) begin
        // No channel can overflow, so the three are added as one number.
        sum = pixel_q.color + tint(pixel_q.transmittance, backdrop_q);
        shown_q <= '{lowres: pixel_q.lowres, rgb: {sum[2][9:2], sum[1][9:2], sum[0][9:2]}};
      end

      valid_q <= valid_i;
      pixel_q <= pixel_i;
      if (clear_i) {x_o, valid_o, valid_q} <= '0;
    end
    if (launch_i) backdrop_q <= widen(globals_i.backdrop[11:0]);
  end
endmodule
