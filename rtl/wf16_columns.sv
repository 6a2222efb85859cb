// Column layers: scales each screen column's 64 texels to its height, around the horizon. Four clocks.
module wf16_columns
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input logic   clk_i,
    input logic   enable_i,
    input logic   start_i,
    input layer_t layer_i,
    input view_t  view_i,

    input logic        valid_i,
    input table_note_t note_i,
    input logic [15:0] word_i,

    output logic [9:0]  height_o,
    input  logic [30:0] reciprocal_i,  // of height_o, one clock later

    output logic   valid_o,
    output texel_t texel_o,
    output paint_t paint_o
);
  logic [3:0] valid_q;
  logic [2:0] fetch_q;
  logic [15:0] distance_q;  // from the horizon, signed
  logic [15:0] first_word_q, column_q, column_1_q, column_2_q;
  logic [9:0] height_q, i_q;
  logic [21:0] step_q, position_q;

  // The word is the height of a new entry, and is 0 for a pixel that shares the entry before.
  assign height_o = note_i.word == WordLast ? word_i[9:0] : height_q;
  assign valid_o  = valid_q[3];

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      logic [16:0] i;

      texel_o <= '{
          fetch: fetch_q[2],
          size_code: 2'd3,
          image: 16'(column_2_q[15:6]),
          v: 12'(column_2_q[5:0]),
          u: position_q[21:16]
      };
      paint_o <= layer_paint(layer_i.ctrl, layer_i.ctrl.format[1:0], fetch_q[2]);

      position_q <= 22'(layer_i.start) + 22'(i_q) * step_q;
      column_2_q <= column_1_q;

      // For every height from 1 to 1,023 this is ceil(63 * 65536 / height).
      step_q <= 22'(({reciprocal_i, 6'd0} - 37'(reciprocal_i)) >> 15) + 22'd1;
      i = {distance_q[15], distance_q} + 17'(height_q[9:1]);
      i_q <= i[9:0];
      column_1_q <= column_q;
      fetch_q <= {fetch_q[1], fetch_q[0] && height_q != '0 && i <= 17'({height_q[9:1], 1'b0}), note_i.wanted};

      valid_q <= {valid_q[2:0], valid_i && note_i.word != WordFirst};
      if (valid_i) begin
        height_q <= height_o;
        if (note_i.word == WordLast) column_q <= first_word_q;
        if (note_i.word == WordFirst) first_word_q <= word_i;
      end

      if (start_i) begin
        valid_q <= '0;
        distance_q <= layer_i.scroll_y + 16'(view_i.y) - layer_i.horizon;
      end
    end
  end
endmodule
