// Bitmap layers: a pixel's texel is its cell, counted from the start of the row.
module wf16_bitmap
  import wf16_pkg::*;
(
    input  layer_t layer_i,
    input  step_t  step_i,
    output texel_t texel_o,
    output paint_t paint_o
);
  function automatic paint_t paint_of(logic fetch);
    paint_t paint;
    paint = layer_paint(layer_i.ctrl, layer_i.ctrl.format[1:0], fetch);
    paint.format[2] = fetch && layer_i.ctrl.format[2];
    return paint;
  endfunction

  assign texel_o = '{
          fetch: step_i.visible && step_i.open,
          size_code: 2'd3,
          image: '0,
          v: 12'(step_i.cell_x[15:6]),
          u: step_i.cell_x[5:0]
      };
  assign paint_o = paint_of(step_i.visible && step_i.open);
endmodule
