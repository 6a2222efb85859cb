// The alpha state machine: blends ink in behind what a pixel already holds. Two clocks, whatever the state.
// Empty ink has an opacity of 0, which changes nothing, so every texel takes the same path.
module wf16_blend
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
(
    input  logic       clk_i,
    input  logic       enable_i,
    input  logic [2:0] mode_i,
    input  logic       lowres_i,
    input  logic       inked_i,   // without it the pixel passes through, and the ink must be empty
    input  pixel_t     pixel_i,
    input  ink_t       ink_i,
    output pixel_t     pixel_o
);
  logic inked_q;
  pixel_t pixel_q;
  rgb_t rgb_q;
  levels_t weight_q;

  always_ff @(posedge clk_i) begin
    if (enable_i) begin : blend
      pixel_t pixel;
      levels_t light, gain, loss;
      logic [15:0] opacity;

      // No channel can overflow, so the three are added and subtracted as one number.
      gain = '0;
      loss = '0;
      if (inked_q) begin
        light = tint(weight_q, rgb_q);
        if (!(mode_i inside {BlendDim, BlendGel})) gain = light;
        loss = mode_i inside {BlendBrighten, BlendGel} ? light : weight_q;
      end
      pixel = pixel_q;
      pixel.color += gain;
      pixel.transmittance -= loss;
      pixel_o <= pixel;

      pixel = pixel_i;
      if (inked_i) begin
        opacity = {4{ink_i.opacity}};
        weight_q <= {
          scale(pixel.transmittance[2], opacity),
          scale(pixel.transmittance[1], opacity),
          scale(pixel.transmittance[0], opacity)
        };
        rgb_q <= mode_i == BlendGel ? ~ink_i.rgb : ink_i.rgb;
        pixel.lowres |= pixel.alpha == Uninitialized && ink_i.draws && lowres_i;
        pixel.alpha = alpha_e'(pixel.alpha | {ink_i.opaque, ink_i.draws});
      end
      pixel_q <= pixel;
      inked_q <= inked_i;
    end
  end
endmodule
