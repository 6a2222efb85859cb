// A copy of the eight CLUTs, with one read port. The colour follows its number by a clock.
module wf16_clut
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input  logic        clk_i,
    input  write_t      write_i,
    input  logic        read_i,
    input  logic [10:0] number_i,
    output color_t      color_o
);
  logic [15:0] colors[2048];

  always_ff @(posedge clk_i) begin
    if (read_i) color_o <= colors[number_i];
    if (write_i.valid && in_block(write_i.offset, ClutBase, ClutCount * ClutSpan)) begin
      colors[write_i.offset[11:1]] <= write_i.data;
    end
  end
endmodule
