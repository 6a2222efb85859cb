// Unpacks a texel from its word, colours it, and decides whether it is empty, transparent or opaque. Two clocks.
// Each slot has its own copy of the CLUTs, so slots never wait for one another here.
module wf16_palette
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
(
    input logic         clk_i,
    input logic         enable_i,
    input logic         clear_i,
    input write_t       write_i,
    input layer_blend_t blend_i,
    input logic         sprites_i,
    input logic         depth_layer_i,

    input logic        valid_i,
    input logic [15:0] word_i,
    input job_t        job_i,

    output logic       valid_o,
    output alpha_e     alpha_o,    // Uninitialized for an empty pixel
    output logic [3:0] opacity_o,  // 15 - t, and 0 for an empty pixel
    output rgb_t       rgb_o,      // for gel, its complement: the light that it takes away
    output logic       present_o,  // the texel is there, even if nothing is drawn
    output logic [3:0] depth_o
);
  color_t colors[2048];
  color_t entry_q;
  logic valid_q, present_q;
  logic [15:0] texel_q;
  job_t job_q;

  task automatic unpack();
    logic [15:0] texel;
    logic [7:0] index, offset;
    logic hidden;

    texel = word_i;
    index = 8'(word_i >> job_i.shift) & ~(8'hFF << (4'd1 << job_i.paint.format[1:0]));
    offset = job_i.paint.offset;
    if (job_i.paint.format[2]) begin
      hidden = job_i.paint.hidden[0] && (job_i.paint.format[0] ? texel[15] : texel[15:12] == 4'd15);
    end else begin
      texel[3:0] = index[3:0];
      if (index[7:4] == '0) begin
        hidden = job_i.paint.hidden[5'(index[3:0])];
      end else begin
        hidden = job_i.paint.hidden[16];
        if (job_i.paint.low_only) offset = '0;
      end
    end
    entry_q <= colors[{job_i.paint.clut, index+offset}];
    present_q <= hidden == job_i.paint.inverted && !job_i.absent;
    texel_q <= texel;
    job_q <= job_i;
  endtask

  task automatic color_in();
    color_t color;
    color5_t color5;
    rgb_t rgb;
    logic [3:0] t;
    logic draws, solid;

    color = job_q.paint.format[2] ? texel_q : entry_q;
    color5 = texel_q;
    if (job_q.paint.format[2] && job_q.paint.format[0]) begin
      rgb = {color5.r, color5.r[4:2], color5.g, color5.g[4:2], color5.b, color5.b[4:2]};
      t = '0;
    end else begin
      rgb = widen(color[11:0]);
      t = blend_i.palette ? color.t : '0;
    end
    rgb_o <= blend_i.mode == BlendGel ? ~rgb : rgb;
    if (job_q.paint.overridden) t = job_q.paint.transparency;
    else if (blend_i.override) t = blend_i.transparency;

    if (blend_i.mode == BlendThreshold) begin
      draws = present_q && t <= blend_i.level;
      t = '0;
    end else begin
      draws = present_q && t != 4'd15;
    end
    if (depth_layer_i) begin
      // A direct colour's empty mark does not hide its depth.
      depth_o <= (job_q.paint.format[2] ? !job_q.absent : present_q) ? texel_q[3:0] : '0;
      draws = 1'b0;
    end
    if (sprites_i) begin
      present_o <= present_q;
      if (job_q.target.cutout) draws = 1'b0;
    end
    solid = t == '0 && !(blend_i.mode inside {BlendBrighten, BlendGel});
    alpha_o   <= alpha_e'({solid, 1'b1} & {2{draws}});
    opacity_o <= ~t & {4{draws}};
  endtask

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      if (valid_q) color_in();
      valid_o <= valid_q;
      if (valid_i) unpack();
      valid_q <= valid_i;
      if (clear_i) {valid_o, valid_q} <= '0;
    end

    if (write_i.valid) begin
      if (is_clut(write_i.offset)) colors[write_i.offset[11:1]] <= write_i.data;
    end
  end
endmodule
