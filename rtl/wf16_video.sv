// Everything on the pixel clock, and the line buffers that feed it.
module wf16_video
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    // The core clock
    input logic         clk_i,
    input logic         write_i,
    input row_t         row_i,
    input logic [9:0]   x_i,
    input shown_t       pixel_i,
    input global_mode_t mode_i,
    input summary_t     summary_i,
    input logic         measuring_i,

    // The pixel clock
    input  logic        pix_clk_i,
    input  logic        pix_rst_i,
    output logic        toggle_o,
    output edge_t       edge_o,
    output logic [31:0] crc_o,
    output logic        hsync_o,
    output logic        vsync_o,
    output logic        active_o,
    output rgb_t        rgb_o
);
  logic sync_ends, showing, read;
  line_t line;
  logic [9:0] even_address, odd_address;
  shown_t even, odd;

  wf16_beam #(
      .Lead(5)
  ) u_beam (
      .pix_clk_i,
      .pix_rst_i,
      .mode_i,
      .hsync_o,
      .vsync_o,
      .toggle_o,
      .edge_o,
      .sync_ends_o(sync_ends),
      .showing_o  (showing),
      .line_o     (line)
  );

  wf16_line_buffer u_even (
      .clk_i,
      .write_i        (write_i && !row_i.y[0]),
      .write_address_i(buffer_address(row_i.full, row_i.y[1], x_i)),
      .pixel_i,
      .pix_clk_i,
      .read_i         (read),
      .read_address_i (even_address),
      .pixel_o        (even)
  );

  wf16_line_buffer u_odd (
      .clk_i,
      .write_i        (write_i && row_i.y[0]),
      .write_address_i(buffer_address(row_i.full, row_i.y[1], x_i)),
      .pixel_i,
      .pix_clk_i,
      .read_i         (read),
      .read_address_i (odd_address),
      .pixel_o        (odd)
  );

  wf16_scanout u_scanout (
      .pix_clk_i,
      .pix_rst_i,
      .sync_ends_i   (sync_ends),
      .showing_i     (showing),
      .line_i        (line),
      .summary_i,
      .read_o        (read),
      .even_address_o(even_address),
      .odd_address_o (odd_address),
      .even_i        (even),
      .odd_i         (odd),
      .active_o,
      .rgb_o
  );

  wf16_frame_crc u_crc (
      .pix_clk_i,
      .sync_ends_i (sync_ends),
      .first_line_i(edge_o.first),
      .measuring_i,
      .active_i    (active_o),
      .rgb_i       (rgb_o),
      .crc_o
  );
endmodule
