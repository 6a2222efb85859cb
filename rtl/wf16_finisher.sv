// Lays the last slot's pixels over the backdrop, adds the mouse pointer, and writes them to the line buffer.
module wf16_finisher
  import wf16_pkg::*;
(
    input logic     clk_i,
    input logic     enable_i,
    input logic     start_i,
    input write_t   write_i,
    input globals_t globals_i,
    input row_t     row_i,

    input logic   valid_i,
    input pixel_t pixel_i,

    output logic       valid_o,  // meaningful while enabled, after the start
    output logic [9:0] x_o,      // also the number of pixels written
    output shown_t     pixel_o
);
  logic valid_q, mouse_covers;
  logic [11:0] mouse_color;
  pixel_t pixel_q;
  shown_t shown_q;

  wf16_mouse u_mouse (
      .clk_i,
      .enable_i,
      .start_i,
      .write_i,
      .globals_i,
      .y_i     (row_i.y),
      .step_i  (valid_i),
      .covers_o(mouse_covers),
      .color_o (mouse_color)
  );

  assign pixel_o = mouse_covers ? '{lowres: 1'b0, rgb: widen(mouse_color)} : shown_q;

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      rgb_t backdrop, rgb;

      x_o <= start_i ? '0 : x_o + 10'(valid_o);

      valid_o <= valid_q && !start_i;
      if (valid_q) begin
        backdrop = widen(globals_i.backdrop[11:0]);
        for (int c = 0; c < 3; c++) begin
          rgb[c] = 8'((pixel_q.color[c] + scale(pixel_q.transmittance[c], {2{backdrop[c]}}) + 10'd2) >> 2);
        end
        shown_q <= '{lowres: pixel_q.lowres, rgb: rgb};
      end

      valid_q <= valid_i && !start_i;
      pixel_q <= pixel_i;
    end
  end
endmodule
