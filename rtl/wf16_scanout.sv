// Reads rows from the line buffers, scales them to the output by area, and applies the CRT effect.
// A pixel reaches the pins five pixel clocks after showing_i.
//
// summary_i comes from the core clock. It changes just after an edge, and is sampled when the sync pulse ends.
module wf16_scanout
  import wf16_pkg::*;
(
    input logic     pix_clk_i,
    input logic     pix_rst_i,
    input logic     sync_ends_i,
    input logic     showing_i,
    input line_t    line_i,
    input summary_t summary_i,

    output logic       read_o,
    output logic [9:0] even_address_o,
    output logic [9:0] odd_address_o,
    input  shown_t     even_i,
    input  shown_t     odd_i,

    output logic active_o,
    output rgb_t rgb_o
);
  localparam logic [5:0] ColumnStride = 6'd16;
  localparam logic [9:0] BarWidth = 10'd120;
  localparam logic [9:0] PictureWidth = 10'd720;

  // An output pixel's way through the pipeline.
  typedef struct packed {
    logic       active;
    logic       picture;  // not a bar
    logic       fresh;
    logic [3:0] share;
  } track_t;

  summary_t newer_q, older_q;
  logic [9:0] pixel_q, x_q;
  logic [5:0] phase_q;
  track_t [3:0] tracks_q;
  logic newer_cut_q, older_cut_q;
  shown_t upper_q, lower_q;
  rgb_t left_q, right_q, mixed_q;
  logic lowres_q, dim_q;

  function automatic rgb_t mix(rgb_t first, rgb_t second, logic [7:0] weight);
    rgb_t mixed;
    logic signed [17:0] difference;
    for (int c = 0; c < 3; c++) begin
      difference = 18'(9'($signed({1'b0, second[c]}) - $signed({1'b0, first[c]})));
      mixed[c] = 8'((difference * $signed(18'(weight)) + $signed(18'({first[c], 8'd128}))) >> 8);
    end
    return mixed;
  endfunction

  function automatic shown_t row_pixel(logic odd, logic cut, logic [11:0] backdrop);
    return cut ? '{lowres: 1'b0, rgb: widen(backdrop)} : odd ? odd_i : even_i;
  endfunction

  // Of the newest row and the one before it, one is even and one is odd.
  assign read_o = showing_i;
  assign even_address_o = buffer_address(line_i.full, line_i.row[1], x_q);
  assign odd_address_o = buffer_address(line_i.full, line_i.row[1] == line_i.row[0], x_q);

  always_ff @(posedge pix_clk_i) begin
    if (pix_rst_i) begin
      tracks_q <= '0;
      active_o <= 1'b0;
      rgb_o <= '0;
    end else if (showing_i || active_o) begin
      track_t track;
      stride_t stride;

      active_o <= tracks_q[3].active;
      if (!tracks_q[3].picture) rgb_o <= '0;
      else rgb_o <= dim_q ? mixed_q - (mixed_q >> 2 & {3{8'h3F}}) : mixed_q;

      if (tracks_q[2].share != '0) mixed_q <= mix(left_q, right_q, {tracks_q[2].share, 4'd0});
      else mixed_q <= right_q;
      dim_q <= newer_q.crt && line_i.odd && (lowres_q || !line_i.full);

      if (tracks_q[1].fresh) begin
        left_q <= right_q;
        if (line_i.weight != '0) right_q <= mix(upper_q.rgb, lower_q.rgb, line_i.weight);
        else right_q <= lower_q.rgb;
        lowres_q <= lower_q.lowres;
      end

      lower_q <= row_pixel(line_i.row[0], newer_cut_q, newer_q.backdrop);
      if (line_i.weight != '0) upper_q <= row_pixel(!line_i.row[0], older_cut_q, older_q.backdrop);

      track = '0;
      track.active = showing_i;
      if (showing_i && (!line_i.bars || pixel_q - BarWidth < PictureWidth)) begin
        stride = take_stride(phase_q, ColumnStride, line_i.span);
        track.picture = 1'b1;
        track.fresh = stride.fresh;
        track.share = stride.share;
        phase_q <= stride.phase;
      end
      newer_cut_q <= x_q >= newer_q.finished;
      older_cut_q <= x_q >= older_q.finished;
      x_q <= x_q + 10'(track.fresh);
      pixel_q <= pixel_q + 10'd1;
      tracks_q <= {tracks_q[2:0], track};
    end else if (sync_ends_i) begin
      if (line_i.due) begin
        older_q <= newer_q;
        newer_q <= summary_i;
      end
      pixel_q <= '0;
      x_q <= '0;
      phase_q <= '0;
    end
  end
endmodule
