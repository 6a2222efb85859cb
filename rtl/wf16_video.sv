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
  logic sync_ends, showing;
  line_t line;
  logic [9:0] read_x;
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

  // Scan-out reads the newest row and the one before it: one is even and one is odd.
  wf16_line_buffer u_even (
      .clk_i,
      .write_i    (write_i && !row_i.y[0]),
      .row_i,
      .write_x_i  (x_i),
      .pixel_i,
      .pix_clk_i,
      .read_i     (showing),
      .full_i     (line.full),
      .row_bit_1_i(line.row[1]),
      .read_x_i   (read_x),
      .pixel_o    (even)
  );

  wf16_line_buffer u_odd (
      .clk_i,
      .write_i    (write_i && row_i.y[0]),
      .row_i,
      .write_x_i  (x_i),
      .pixel_i,
      .pix_clk_i,
      .read_i     (showing),
      .full_i     (line.full),
      .row_bit_1_i(line.row[1] == line.row[0]),
      .read_x_i   (read_x),
      .pixel_o    (odd)
  );

  wf16_scanout u_scanout (
      .pix_clk_i,
      .pix_rst_i,
      .sync_ends_i(sync_ends),
      .showing_i  (showing),
      .line_i     (line),
      .summary_i,
      .x_o        (read_x),
      .even_i     (even),
      .odd_i      (odd),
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
