// The alpha state machine: blends a colour in behind what a pixel already holds. Two clocks, whatever the state.
// An empty pixel has an opacity of 0, which changes nothing, so every texel takes the same path.
module wf16_blend
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input logic       clk_i,
    input logic       enable_i,
    input logic [2:0] mode_i,
    input logic       lowres_i,

    input pixel_t     pixel_i,
    input logic       inked_i,  // without it the pixel passes through
    input alpha_e     alpha_i,
    input logic [3:0] opacity_i,
    input rgb_t       rgb_i,    // for gel, its complement

    output pixel_t pixel_o
);
  logic inked_q;
  alpha_e alpha_q;
  pixel_t pixel_q;
  rgb_t rgb_q;
  levels_t weight_q;

  task automatic weigh();
    logic [15:0] opacity;
    opacity = {2{opacity_i, opacity_i}};
    weight_q <= {
      scale(pixel_i.transmittance[2], opacity),
      scale(pixel_i.transmittance[1], opacity),
      scale(pixel_i.transmittance[0], opacity)
    };
    rgb_q   <= rgb_i;
    alpha_q <= alpha_i;
  endtask

  // No channel can overflow, so the three are added and subtracted as one number.
  task automatic accumulate();
    levels_t light, gain, loss;
    alpha_e alpha;
    logic lowres;

    gain   = '0;
    loss   = '0;
    alpha  = pixel_q.alpha;
    lowres = pixel_q.lowres;
    if (inked_q) begin
      light = tint(weight_q, rgb_q);
      if (!(mode_i inside {BlendDim, BlendGel})) gain = light;
      loss = mode_i inside {BlendBrighten, BlendGel} ? light : weight_q;
      if (lowres_i) lowres |= alpha == Uninitialized && alpha_q != Uninitialized;
      alpha = alpha_e'(alpha | alpha_q);
    end
    pixel_o <= '{
        alpha: alpha,
        lowres: lowres,
        transmittance: pixel_q.transmittance - loss,
        color: pixel_q.color + gain
    };
  endtask

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      accumulate();
      if (inked_i) weigh();
      pixel_q <= pixel_i;
      inked_q <= inked_i;
    end
  end
endmodule
