// Splits a colour word into four signed channels, and combines them again with clamping.
module wf16_color_unit
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input  logic             clk_i,
    input  logic             rst_i,
    input  write_t           write_i,
    output logic [3:0][15:0] channels_o,  // blue first
    output logic [15:0]      word_o
);
  for (genvar c = 0; c < 4; c++) begin : g_clamp
    assign word_o[4*c+:4] = channels_o[c][15] ? '0 : channels_o[c][14:4] != '0 ? '1 : channels_o[c][3:0];
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      channels_o <= '0;
    end else if (write_i.valid) begin
      for (int c = 0; c < 4; c++) begin
        if (write_i.offset == ControlBase + ControlColorB + 14'(2 * c)) channels_o[c] <= write_i.data;
        if (write_i.offset == ControlBase + ControlColorWord) channels_o[c] <= 16'(write_i.data[4*c+:4]);
      end
    end
  end
endmodule
