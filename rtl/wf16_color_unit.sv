// The colour unit's four signed channels. A write to COLOR_WORD splits into them.
module wf16_color_unit
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input  logic             clk_i,
    input  logic             rst_i,
    input  logic             write_valid_i,
    input  write_t           write_i,
    output logic [3:0][15:0] channels_o  // blue first
);
  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      channels_o <= '0;
    end else if (write_valid_i) begin
      for (int c = 0; c < 4; c++) begin
        if (write_i.offset == ControlBase + ControlColorB + 14'(2 * c)) channels_o[c] <= write_i.data;
        if (write_i.offset == ControlBase + ControlColorWord) channels_o[c] <= 16'(write_i.data[4*c+:4]);
      end
    end
  end
endmodule
