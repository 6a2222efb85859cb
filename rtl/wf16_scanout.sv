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

    output logic [9:0] x_o,  // of both rows, whose pixels follow a clock later
    input  shown_t     even_i,
    input  shown_t     odd_i,

    output logic active_o,
    output rgb_t rgb_o
);
  localparam logic [5:0] ColumnStride = 6'd16;
  localparam logic [9:0] BarWidth = 10'd120;
  localparam logic [9:0] PictureWidth = 10'd720;

  summary_t newer_q, older_q;
  logic [9:0] pixel_q;
  logic [5:0] phase_q;
  // An output pixel's way through the pipeline, a bit or a nibble for each stage.
  logic [3:0] actives_q, pictures_q;  // a picture pixel is an active one that is not in a bar
  logic [1:0] fresh_q;
  logic [2:0][3:0] shares_q;
  logic newer_cut_q, older_cut_q;
  shown_t upper_q, lower_q;
  rgb_t left_q, right_q, mixed_q;
  logic lowres_q, dims_q;
  logic [1:0] dim_q;  // on this line: full-resolution pixels, and low-resolution ones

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
    if (cut) return '{lowres: 1'b0, rgb: widen(backdrop)};
    return odd ? odd_i : even_i;
  endfunction

  task automatic show();
    stride_t stride;
    logic picture;

    active_o <= actives_q[3];
    if (!pictures_q[3]) rgb_o <= '0;
    else rgb_o <= dims_q ? mixed_q - (mixed_q >> 2 & {3{8'h3F}}) : mixed_q;

    if (shares_q[2] != '0) mixed_q <= mix(left_q, right_q, {shares_q[2], 4'd0});
    else mixed_q <= right_q;
    dims_q <= lowres_q ? dim_q[0] : dim_q[1];

    if (fresh_q[1]) begin
      left_q <= right_q;
      if (line_i.weight != '0) right_q <= mix(upper_q.rgb, lower_q.rgb, line_i.weight);
      else right_q <= lower_q.rgb;
      lowres_q <= lower_q.lowres;
    end

    lower_q <= row_pixel(line_i.row[0], newer_cut_q, newer_q.backdrop);
    newer_cut_q <= x_o >= newer_q.finished;
    if (line_i.weight != '0) begin
      upper_q <= row_pixel(!line_i.row[0], older_cut_q, older_q.backdrop);
      older_cut_q <= x_o >= older_q.finished;
    end

    picture = showing_i;
    if (line_i.bars) begin
      picture &= pixel_q - BarWidth < PictureWidth;
      pixel_q <= pixel_q + 10'd1;
    end
    stride = '0;
    if (picture) begin
      stride = take_stride(phase_q, ColumnStride, line_i.span);
      phase_q <= stride.phase;
      x_o <= x_o + 10'(stride.fresh);
    end
    actives_q <= {actives_q[2:0], showing_i};
    pictures_q <= {pictures_q[2:0], picture};
    fresh_q <= {fresh_q[0], stride.fresh};
    shares_q <= {shares_q[1:0], stride.share};
  endtask

  always_ff @(posedge pix_clk_i) begin
    if (showing_i || active_o) begin
      show();
    end else if (sync_ends_i) begin : begin_line
      summary_t newest;
      newest = line_i.due ? summary_i : newer_q;
      if (line_i.due) older_q <= newer_q;
      newer_q <= newest;
      dim_q <= {!line_i.full, 1'b1} & {2{newest.crt && line_i.odd}};
      pixel_q <= '0;
      x_o <= '0;
      phase_q <= '0;
    end
    if (pix_rst_i) {actives_q, pictures_q, active_o, rgb_o} <= '0;
  end
endmodule
