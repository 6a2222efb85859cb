// Places a sprite against the row, from its first quarter: its box after one clock, its span after two.
// Both hold until the next load.
module wf16_sprite_box
  import wf16_regs_pkg::*;
  import wf16_slot_pkg::*;
(
    input  logic        clk_i,
    input  logic        enable_i,
    input  stage_t      stage_i,
    input  logic        clipped_i,  // a constant: the span is held to the clip window
    input  logic        load_i,
    input  logic [63:0] quarter_i,
    output box_t        box_o,
    output span_t       span_o
);
  logic loaded_q;

  // A layer column as a canvas column, held to 0..1023.
  function automatic logic [9:0] on_canvas(logic [16:0] column, logic lowres);
    logic [16:0] scaled;
    scaled = lowres ? {column[15:0], 1'b0} : column;
    return column[16] ? '0 : scaled[16:10] != '0 ? '1 : scaled[9:0];
  endfunction

  always_ff @(posedge clk_i) begin
    if (enable_i) begin : place
      sprite_shape_t shape;
      sprite_height_t height;
      logic [11:0] size;
      logic [9:0] from, to;
      logic zoomed;

      if (loaded_q) begin
        from = on_canvas({box_o.left[15], box_o.left}, stage_i.view.lowres);
        to   = on_canvas({box_o.left[15], box_o.left} + 17'(box_o.w), stage_i.view.lowres);
        span_o <= '{
            on_row: box_o.enable && box_o.j < 16'(box_o.h),
            from: !clipped_i || from > stage_i.view.left ? from : stage_i.view.left,
            to: !clipped_i || to < stage_i.view.right ? to : stage_i.view.right
        };
      end

      loaded_q <= load_i;
      if (load_i) begin
        shape  = sprite_word(quarter_i, SpriteShape);
        height = sprite_word(quarter_i, SpriteHeight);
        size   = 12'd8 << shape.size;
        zoomed = shape.zoom != ZoomNone;
        box_o <= '{
            enable: shape.enable,
            size_code: shape.size,
            zoom: shape.zoom,
            w: zoomed ? {shape.width == '0, shape.width} : size[10:0],
            h: zoomed ? 12'({height.pixels[9:0] == '0, height.pixels[9:0]}) :
                height.pixels == '0 ? size : height.pixels,
            left: sprite_word(quarter_i, SpriteX) - stage_i.scroll_x,
            j: stage_i.line - sprite_word(quarter_i, SpriteY)
        };
      end
    end
  end
endmodule
