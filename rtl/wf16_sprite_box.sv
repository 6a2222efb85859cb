// Places a sprite against the row, from its first quarter: its box after one clock, its span after two.
// Both hold until the next load.
module wf16_sprite_box
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input  logic        clk_i,
    input  logic        enable_i,
    input  layer_t      layer_i,
    input  view_t       view_i,
    input  logic        load_i,
    input  logic [63:0] quarter_i,
    output box_t        box_o,
    output span_t       span_o
);
  logic loaded_q;

  // A layer column as a canvas column, held to 0..1023.
  function automatic logic [9:0] on_canvas(logic [16:0] column);
    logic [16:0] scaled;
    scaled = view_i.lowres ? {column[15:0], 1'b0} : column;
    return column[16] ? '0 : scaled[16:10] != '0 ? '1 : scaled[9:0];
  endfunction

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      if (loaded_q) begin
        logic [9:0] from, to;
        from = on_canvas({box_o.left[15], box_o.left});
        to   = on_canvas({box_o.left[15], box_o.left} + 17'(box_o.w));
        span_o <= '{
            on_row: box_o.enable && box_o.j < 16'(box_o.h),
            from: from > view_i.left ? from : view_i.left,
            to: to < view_i.right ? to : view_i.right
        };
      end

      loaded_q <= load_i;
      if (load_i) begin
        sprite_shape_t shape;
        sprite_height_t height;
        logic [10:0] size;
        logic zoomed;
        shape = sprite_word(quarter_i, SpriteShape);
        height = sprite_word(quarter_i, SpriteHeight);
        size = 11'd8 << shape.size;
        zoomed = shape.zoom != ZoomNone;
        box_o <= '{
            left: sprite_word(quarter_i, SpriteX) - layer_i.scroll_x,
            j: layer_i.scroll_y + 16'(view_i.y) - sprite_word(quarter_i, SpriteY),
            w: zoomed ? {shape.width == '0, shape.width} : size,
            h: zoomed ? 12'({height.pixels[9:0] == '0, height.pixels[9:0]}) : height.pixels == '0 ? 12'(size) : height.pixels,
            size_code: shape.size,
            zoom: shape.zoom,
            enable: shape.enable
        };
      end
    end
  end
endmodule
