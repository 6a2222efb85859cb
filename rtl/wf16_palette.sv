// Unpacks a texel from its word, colours it, and decides whether it is empty, transparent or opaque. Two clocks.
// Each slot has its own copy of the CLUTs, so slots never wait for one another here.
module wf16_palette
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
(
    input logic         clk_i,
    input logic         enable_i,
    input write_t       write_i,
    input layer_blend_t blend_i,
    input logic         sprites_i,
    input logic         depth_layer_i,

    input logic        valid_i,  // without it, the pixel is empty
    input logic [15:0] word_i,
    input job_t        job_i,

    output ink_t       ink_o,
    output logic [3:0] depth_o
);
  // Between the two clocks, beside the CLUT's colour.
  typedef struct packed {
    logic        present;
    logic        cutout;
    logic        direct;
    logic        five;
    logic        overridden;
    logic [3:0]  transparency;
    logic [3:0]  depth;
    logic [15:0] word;
  } found_t;

  color_t colors[2048];
  color_t entry_q;
  found_t found_q;
  logic valid_q;

  function automatic logic [7:0] widen5(logic [4:0] value);
    return {value, value[4:2]};
  endfunction

  always_ff @(posedge clk_i) begin
    if (enable_i) begin : color_in
      color_t color;
      color5_t color5;
      paint_t paint;
      logic [7:0] index;
      logic [3:0] t;
      logic draws, threshold, hidden;

      if (valid_q) begin
        color = found_q.direct ? found_q.word : entry_q;
        color5 = found_q.word;
        if (found_q.overridden) t = found_q.transparency;
        else if (blend_i.override) t = blend_i.transparency;
        else t = blend_i.palette && !found_q.five ? color.t : '0;
        threshold = blend_i.mode == BlendThreshold;
        draws = found_q.present && !found_q.cutout && !depth_layer_i && t <= (threshold ? blend_i.level : 4'd14);
        if (threshold) t = '0;
        ink_o <= '{
            masks: found_q.present && found_q.cutout,
            opaque: draws && t == '0 && !(blend_i.mode inside {BlendBrighten, BlendGel}),
            draws: draws,
            opacity: ~t & {4{draws}},
            rgb: found_q.five ? {widen5(color5.r), widen5(color5.g), widen5(color5.b)} : widen(color[11:0])
        };
        depth_o <= found_q.depth;
      end else begin
        {ink_o.masks, ink_o.opaque, ink_o.draws, ink_o.opacity} <= '0;
        depth_o <= '0;
      end

      valid_q <= valid_i;
      if (valid_i) begin
        // The leftmost texel is in the highest bits of its byte.
        paint = job_i.paint;
        index = 8'(word_i >> {job_i.first_bit[3], 3'd0}) << job_i.first_bit[2:0];
        index >>= 3'd0 - (3'd1 << paint.format[1:0]);
        entry_q <= colors[{paint.clut, index+(paint.low_only&&index[7:4]!='0?8'd0 : paint.offset)}];

        if (paint.format[2]) hidden = paint.hidden[0] && (paint.format[0] ? word_i[15] : word_i[15:12] == 4'd15);
        else hidden = index[7:4] != '0 ? paint.hide_high : paint.hidden[index[3:0]];
        found_q <= '{
            present: !hidden,
            cutout: sprites_i && job_i.target.cutout,
            direct: paint.format[2],
            five: paint.format[2] && paint.format[0],
            overridden: paint.overridden,
            transparency: paint.transparency,
            depth: paint.format[2] ? word_i[3:0] : index[3:0] & {4{!hidden}},
            word: word_i
        };
      end
    end

    if (write_i.valid) begin
      if (is_clut(write_i.offset)) colors[write_i.offset[11:1]] <= write_i.data;
    end
  end
endmodule
