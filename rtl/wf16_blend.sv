// The alpha state machine: blends ink in behind what a pixel already holds. Two clocks, whatever the state.
// Empty ink has an opacity of 0, which changes nothing, so every pixel takes the same path.
module wf16_blend
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input  logic       clk_i,
    input  logic       enable_i,
    input  logic [2:0] mode_i,
    input  logic       lowres_i,
    input  logic       valid_i,
    input  pixel_t     pixel_i,
    input  ink_t       ink_i,
    output pixel_t     pixel_o
);
  logic valid_q;
  pixel_t pixel_q;
  rgb_t rgb_q;
  logic [2:0][9:0] weight_q;

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      pixel_t pixel;
      logic [2:0][9:0] weight, light;

      // No channel can overflow, so the three are added and subtracted as one number.
      if (valid_q) begin
        pixel = pixel_q;
        for (int c = 0; c < 3; c++) light[c] = scale(weight_q[c], {2{rgb_q[c]}});
        unique case (mode_i)
          BlendBrighten: pixel.transmittance -= light;
          BlendGel:      pixel.transmittance -= weight_q - light;
          default:       pixel.transmittance -= weight_q;
        endcase
        if (!(mode_i inside {BlendDim, BlendGel})) pixel.color += light;
        pixel_o <= pixel;
      end

      valid_q <= valid_i;
      if (valid_i) begin
        pixel = pixel_i;
        for (int c = 0; c < 3; c++) weight[c] = scale(pixel.transmittance[c], {4{ink_i.opacity}});
        if (pixel.alpha == Uninitialized) pixel.lowres = lowres_i && ink_i.draws;
        pixel.alpha = alpha_e'(pixel.alpha | {ink_i.opaque, ink_i.draws});
        pixel_q <= pixel;
        weight_q <= weight;
        rgb_q <= ink_i.rgb;
      end
    end
  end
endmodule
