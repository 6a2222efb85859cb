// A slot's animation step.
module wf16_animation (
    input  logic       clk_i,
    input  logic       frame_i,   // once a frame
    input  logic       rewind_i,  // with frame_i: back to step 0
    input  logic [7:0] delay_i,
    output logic [2:0] step_o
);
  logic [7:0] frames_q;

  always_ff @(posedge clk_i) begin
    if (frame_i) begin
      logic steps;
      steps = frames_q >= delay_i;
      step_o   <= rewind_i ? '0 : step_o + 3'(steps);
      frames_q <= rewind_i || steps ? '0 : frames_q + 8'd1;
    end
  end
endmodule
