// The CRC-32 of the measured frame's pixels, on the pixel clock.
//
// measuring_i comes from the core clock. It changes just after an edge, or when a measurement is cancelled and
// its result is void anyway, and is sampled when the sync pulse ends. The core reads the result only
// after it has settled.
module wf16_frame_crc
  import wf16_pkg::*;
(
    input  logic        pix_clk_i,
    input  logic        sync_ends_i,
    input  logic        first_line_i,
    input  logic        measuring_i,
    input  logic        active_i,
    input  rgb_t        rgb_i,
    output logic [31:0] crc_o
);
  localparam logic [31:0] Polynomial = 32'hEDB8_8320;
  localparam int unsigned Nibbles = 6;

  typedef logic [Nibbles*16-1:0][31:0] terms_t;

  // The CRC is linear, so a pixel's 24 steps are the XOR of what each of its nibbles does alone.
  function automatic terms_t all_terms();
    terms_t terms;
    logic [31:0] crc;
    for (int n = 0; n < Nibbles * 16; n++) begin
      crc = 32'(n % 16) << 4 * (n / 16);
      for (int b = 0; b < 24; b++) crc = crc >> 1 ^ (crc[0] ? Polynomial : '0);
      terms[n] = crc;
    end
    return terms;
  endfunction

  localparam terms_t Terms = all_terms();

  logic measuring_q;
  logic [31:0] crc_q;

  assign crc_o = ~crc_q;

  always_ff @(posedge pix_clk_i) begin
    if (sync_ends_i) begin
      measuring_q <= measuring_i;
      if (first_line_i && measuring_i) crc_q <= '1;
    end else if (measuring_q && active_i) begin
      logic [23:0] bits;
      logic [31:0] crc;
      bits = crc_q[23:0] ^ {rgb_i[0], rgb_i[1], rgb_i[2]};
      crc  = crc_q >> 24;
      for (int n = 0; n < Nibbles; n++) crc ^= Terms[{3'(n), bits[4*n+:4]}];
      crc_q <= crc;
    end
  end
endmodule
