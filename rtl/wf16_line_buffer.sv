// Carries pixels from the core clock to the pixel clock. Even and odd rows have a buffer each. On the low
// canvases a buffer holds two rows, so scan-out can mix two rows while a third is drawn.
module wf16_line_buffer
  import wf16_pkg::*;
(
    input logic       clk_i,
    input logic       write_i,
    input row_t       row_i,
    input logic [9:0] write_x_i,
    input shown_t     pixel_i,

    input  logic       pix_clk_i,
    input  logic       read_i,
    input  logic       full_i,
    input  logic       row_bit_1_i,
    input  logic [9:0] read_x_i,
    output shown_t     pixel_o
);
  shown_t pixels[1024];

  function automatic logic [9:0] address_of(logic full, logic row_bit_1, logic [9:0] x);
    return full ? x : {row_bit_1, x[8:0]};
  endfunction

  always_ff @(posedge clk_i) begin
    if (write_i) pixels[address_of(row_i.full, row_i.y[1], write_x_i)] <= pixel_i;
  end

  always_ff @(posedge pix_clk_i) begin
    if (read_i) pixel_o <= pixels[address_of(full_i, row_bit_1_i, read_x_i)];
  end
endmodule
