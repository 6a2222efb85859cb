// wf16_blend against the table of states in docs/layers.md, for any pixel and any ink that the palette can make.
module blend_proof
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input logic       clk_i,
    input logic [2:0] mode_i,
    input logic       lowres_i,
    input logic       inked_i,
    input pixel_t     pixel_i,
    input logic       draws_i,
    input logic [3:0] opacity_i,
    input rgb_t       rgb_i
);
  typedef struct packed {logic draws, opaque;} ink_t;

  logic [1:0] filled_q = '0;
  logic [1:0][2:0] modes_q;
  pixel_t [1:0] pixels_q;
  ink_t [1:0] inks_q;
  ink_t offered, ink;
  pixel_t was, now;
  logic steady;

  assign offered.draws = draws_i && inked_i;
  assign offered.opaque = offered.draws && opacity_i == '1 && !(mode_i inside {BlendBrighten, BlendGel});

  wf16_blend dut (
      .clk_i, .enable_i(1'b1), .mode_i, .lowres_i, .pixel_i, .inked_i, .rgb_i, .pixel_o(now),
      .alpha_i(offered.opaque ? Opaque : draws_i ? Transparent : Uninitialized), .opacity_i(draws_i ? opacity_i : '0)
  );

  always_ff @(posedge clk_i) begin
    filled_q <= {filled_q[0], 1'b1};
    modes_q  <= {modes_q[0], mode_i};
    pixels_q <= {pixels_q[0], pixel_i};
    inks_q   <= {inks_q[0], offered};
  end

  assign was = pixels_q[1];
  assign ink = inks_q[1];
  assign steady = filled_q[1] && modes_q[0] == modes_q[1];  // a layer's mode holds for a row

  always_comb begin
    if (steady && was.alpha inside {Uninitialized, Transparent, Opaque}) begin
      empty_ink_changes_nothing : assert (ink.draws || now == was);
      if (was.alpha == Opaque) begin
        opaque_is_final : assert (now.alpha == Opaque && (was.transmittance != '0 || now == was));
      end else if (ink.draws) begin
        follows_the_table : assert (now.alpha == (ink.opaque ? Opaque : Transparent));
        opaque_lets_nothing_through : assert (!ink.opaque || now.transmittance == '0);
      end

      uninitialized_stays : cover (was.alpha == Uninitialized && now.alpha == Uninitialized);
      set_to_transparent : cover (was.alpha == Uninitialized && now.alpha == Transparent);
      set_to_opaque : cover (was.alpha == Uninitialized && now.alpha == Opaque);
      transparent_stays : cover (was.alpha == Transparent && !ink.draws);
      blend_to_transparent : cover (was.alpha == Transparent && now.alpha == Transparent && now != was);
      blend_to_opaque : cover (was.alpha == Transparent && now.alpha == Opaque);
      ink_meets_opaque : cover (was.alpha == Opaque && was.transmittance == '0 && ink.draws);
    end
  end
endmodule
