// Column layers: scales each screen column's 64 texels to its height, around the horizon. Three clocks.
module wf16_columns
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
(
    input logic        clk_i,
    input logic        enable_i,
    input logic        clear_i,
    input logic [15:0] start_i,
    input logic        place_i,
    input logic [15:0] distance_i,  // from the horizon, signed; with place_i

    input logic        valid_i,
    input note_t       note_i,
    input logic [15:0] word_i,

    output logic        valid_o,
    output logic        fetch_o,
    output logic [21:0] texel_o
);
  logic [1:0] valid_q, fetch_q;
  logic [15:0] distance_q, first_word_q, column_q, later_column_q;
  logic [9:0] height_q, i_q;
  logic [21:0] step;

  wf16_reciprocal #(
      .Bits     (22),
      .Numerator(63 * 65536)
  ) u_steps (
      .clk_i,
      .enable_i,
      .n_i       (height_q),
      .quotient_o(step)
  );

  always_ff @(posedge clk_i) begin
    if (enable_i) begin : scale_down
      logic [16:0] i;
      logic valid;

      valid = valid_i;
      valid_o <= valid_q[1] && !clear_i;
      fetch_o <= fetch_q[1];
      texel_o <= {later_column_q, 6'((22'(start_i) + 22'(i_q) * step) >> 16)};

      i = {distance_q[15], distance_q} + 17'(height_q[9:1]);
      i_q <= i[9:0];
      later_column_q <= column_q;
      fetch_q <= {fetch_q[0] && height_q != '0 && i <= 17'({height_q[9:1], 1'b0}), note_i.run[0]};
      valid_q <= clear_i ? '0 : {valid_q[0], valid && note_i.word != WordFirst};

      if (valid && note_i.word == WordLast) begin
        column_q <= first_word_q;
        height_q <= word_i[9:0];
      end
      if (valid && note_i.word == WordFirst) first_word_q <= word_i;
      if (place_i) distance_q <= distance_i;
    end
  end
endmodule
