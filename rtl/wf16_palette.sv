// Unpacks a texel from its word, colours it, and decides whether it is empty, transparent or opaque. Two clocks.
// Each slot has its own copy of the CLUTs, so slots never wait for one another here.
module wf16_palette
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input logic         clk_i,
    input logic         enable_i,
    input write_t       write_i,
    input layer_blend_t blend_i,
    input logic         depth_layer_i,

    input logic        valid_i,  // without it, the pixel is empty
    input logic [15:0] word_i,
    input job_t        job_i,

    output ink_t       ink_o,
    output logic       masks_o,  // a cut-out's texel is there
    output logic [3:0] depth_o
);
  color_t entry;
  logic [10:0] entry_number;
  logic present_q, cutout_q, override_q;
  logic [2:0] format_q;
  logic [3:0] transparency_q, depth_q;
  logic [15:0] word_q;

  // The leftmost texel is in the highest bits of its byte.
  function automatic logic [7:0] texel_of();
    logic [7:0] from_left;
    from_left = (job_i.first_bit[3] ? word_i[15:8] : word_i[7:0]) << job_i.first_bit[2:0];
    return from_left >> (3'd0 - (3'd1 << job_i.paint.format[1:0]));
  endfunction

  function automatic logic [10:0] entry_of(logic [7:0] index);
    return {job_i.paint.clut, index + (job_i.paint.low_only && index[7:4] != '0 ? '0 : job_i.paint.offset)};
  endfunction

  function automatic logic [7:0] widen5(logic [4:0] value);
    return {value, value[4:2]};
  endfunction

  assign entry_number = entry_of(texel_of());

  wf16_clut u_clut (
      .clk_i,
      .write_i,
      .read_i  (enable_i),
      .number_i(entry_number),
      .color_o (entry)
  );

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      color_t color;
      color5_t color5;
      logic [7:0] texel;
      logic [3:0] t;
      logic five, draws, threshold, hidden;

      color = format_q[2] ? word_q : entry;
      color5 = word_q;
      five = format_q[2] && format_q[0];
      if (override_q) t = transparency_q;
      else if (blend_i.override) t = blend_i.transparency;
      else t = blend_i.palette && !five ? color.t : '0;
      threshold = blend_i.mode == BlendThreshold;
      draws = present_q && !cutout_q && !depth_layer_i && (threshold ? t <= blend_i.level : t != 4'd15);
      if (threshold) t = '0;
      ink_o <= '{
          draws: draws,
          opaque: draws && t == '0 && !(blend_i.mode inside {BlendBrighten, BlendGel}),
          opacity: draws ? ~t : '0,
          rgb: five ? {widen5(color5.r), widen5(color5.g), widen5(color5.b)} : widen(color[11:0])
      };
      masks_o <= present_q && cutout_q;
      depth_o <= depth_q;

      if (job_i.paint.format[2]) begin
        hidden = job_i.paint.hidden[0] && (job_i.paint.format[0] ? word_i[15] : word_i[15:12] == 4'd15);
        depth_q <= valid_i ? word_i[3:0] : '0;
      end else begin
        texel  = texel_of();
        hidden = texel[7:4] != '0 ? job_i.paint.hide_high : job_i.paint.hidden[texel[3:0]];
        depth_q <= valid_i && !hidden ? texel[3:0] : '0;
      end
      present_q <= valid_i && !hidden;
      cutout_q <= job_i.target.cutout;
      override_q <= job_i.paint.overridden;
      transparency_q <= job_i.paint.transparency;
      format_q <= job_i.paint.format;
      word_q <= word_i;
    end
  end
endmodule
