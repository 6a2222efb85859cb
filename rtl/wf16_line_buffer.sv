// Carries pixels from the core clock to the pixel clock. Even and odd rows have a buffer each. On the low
// canvases a buffer holds two rows, so scan-out can mix two rows while a third is drawn.
module wf16_line_buffer
  import wf16_pkg::*;
(
    input logic       clk_i,
    input logic       write_i,
    input logic [9:0] write_address_i,
    input shown_t     pixel_i,

    input  logic       pix_clk_i,
    input  logic       read_i,
    input  logic [9:0] read_address_i,
    output shown_t     pixel_o
);
  shown_t pixels[1024];

  always_ff @(posedge clk_i) begin
    if (write_i) pixels[write_address_i] <= pixel_i;
  end

  always_ff @(posedge pix_clk_i) begin
    if (read_i) pixel_o <= pixels[read_address_i];
  end
endmodule
