// The mouse pointer. Two clocks after a pixel's step, says whether the pointer covers it, and in what colour.
module wf16_mouse
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input logic       clk_i,
    input logic       launch_i,
    input logic       clear_i,
    input write_t     write_i,
    input globals_t   globals_i,
    input logic [9:0] y_i,
    input logic       step_i,

    output logic        covers_o,
    output logic [11:0] color_o
);
  logic [15:0] image[256];
  logic [11:0] own_colors[16];
  logic [11:0] clut_colors[2048];

  logic on_row_q, inside_q;
  logic [4:0] v_q;
  logic [15:0] u_q, word_q;
  logic [1:0] nibble_q;
  logic [11:0] own_color_q, clut_color_q;

  assign color_o = globals_i.mouse.own ? own_color_q : clut_color_q;

  always_ff @(posedge clk_i) begin
    if (on_row_q) begin : point
      logic [3:0] texel;

      // The leftmost texel is in the high nibble of the low byte.
      texel = word_q[{nibble_q[1], !nibble_q[0], 2'd0}+:4];
      own_color_q <= own_colors[texel];
      clut_color_q <= clut_colors[{globals_i.mouse.clut, globals_i.mouse.bank, texel}];
      covers_o <= inside_q && texel != '0;

      inside_q <= u_q < 16'd32;
      word_q <= image[{v_q, u_q[4:2]}];
      nibble_q <= u_q[1:0];
      u_q <= u_q + 16'(step_i);
    end

    if (launch_i) begin : aim
      logic [15:0] v;
      v = 16'(y_i) - globals_i.mouse_y + 16'(globals_i.mouse_hot.y);
      v_q <= v[4:0];
      u_q <= 16'(globals_i.mouse_hot.x) - globals_i.mouse_x;
      on_row_q <= globals_i.mouse.enable && v < 16'd32;
    end
    if (clear_i) {on_row_q, inside_q, covers_o} <= '0;

    if (write_i.valid) begin
      if (in_block(write_i.offset, MouseImageBase, 32'(MouseImageSpan))) image[write_i.offset[8:1]] <= write_i.data;
      if (in_block(write_i.offset, MouseColorsBase, 32'(MouseColorsSpan))) begin
        own_colors[write_i.offset[4:1]] <= write_i.data[11:0];
      end
      if (is_clut(write_i.offset)) clut_colors[write_i.offset[11:1]] <= write_i.data[11:0];
    end
  end
endmodule
