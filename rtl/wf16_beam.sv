// Video timing and the schedule of rows, on the pixel clock.
//
// At each line's edge, edge_o says what the core must do and toggle_o flips. edge_o then holds for the whole
// line, so only the toggle needs a synchroniser. mode_i comes from the core clock, but is sampled only at a
// frame's first edge, long after the commit that could have changed it.
module wf16_beam
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
#(
    parameter int unsigned Lead = 5  // pixel clocks from showing_o to the active area
) (
    input logic         pix_clk_i,
    input logic         pix_rst_i,
    input global_mode_t mode_i,

    output logic hsync_o,
    output logic vsync_o,

    output logic  toggle_o,
    output edge_t edge_o,

    output logic  sync_ends_o,  // for one clock; by now the core has answered the edge
    output logic  showing_o,
    output line_t line_o
);
  localparam logic [9:0] WarmUpLines = 10'd32;
  localparam logic [5:0] RowStride = 6'd10;

  typedef enum logic [1:0] {
    Sync,
    BackPorch,
    Active,
    FrontPorch
  } phase_e;

  typedef struct packed {
    logic       fast;
    logic       full;
    logic       bars;
    logic [9:0] sync_lines;
    logic [9:0] first_active;  // lines, from the frame's first
    logic [9:0] first_blank;
    logic [9:0] lines;
    logic [9:0] width;         // of the canvas
    logic [9:0] rows;
    logic [5:0] row_span;      // where a line is RowStride
    logic [5:0] column_span;   // where a pixel is 16
  } timing_t;

  function automatic timing_t timing_of(global_mode_t mode);
    timing_t t;
    logic [9:0] active;
    t.fast = mode.output_ == Output960x540;
    t.full = mode.canvas == CanvasFull;
    active = t.fast ? 10'd540 : mode.output_ == Output640x400 ? 10'd400 : 10'd480;
    t.sync_lines = t.fast ? 10'd5 : 10'd2;
    t.first_active = t.fast ? 10'd13 : mode.output_ == Output640x400 ? 10'd75 : 10'd35;
    t.first_blank = t.first_active + active;
    t.lines = t.fast ? (mode.hz50 ? 10'd665 : 10'd556) : (mode.hz50 ? 10'd629 : 10'd525);
    if (mode.canvas inside {CanvasFull, CanvasHalf}) begin
      t.bars = 1'b0;
      t.width = (t.fast ? 10'd960 : 10'd640) >> !t.full;
      t.rows = active >> !t.full;
      t.row_span = RowStride << !t.full;
      t.column_span = 6'd16 << !t.full;
    end else begin
      t.bars = t.fast;
      t.width = mode.canvas == Canvas320x200 ? 10'd320 : 10'd256;
      t.rows = 10'd200;
      t.row_span = t.fast ? 6'd27 : mode.output_ == Output640x400 ? 6'd20 : 6'd24;
      t.column_span = mode.canvas == Canvas320x200 ? (t.fast ? 6'd36 : 6'd32) : (t.fast ? 6'd45 : 6'd40);
    end
    return t;
  endfunction

  // round(256 * share / RowStride)
  function automatic logic [7:0] weight_of(logic [3:0] share);
    localparam logic [15:0][7:0] Weights = 128'hE6_CD_B3_9A_80_66_4D_33_1A_00;
    return Weights[share];
  endfunction

  phase_e phase_q;
  logic [9:0] count_q;  // up to all ones, which is the phase's last pixel clock
  global_mode_t mode_q;
  logic [9:0] line_q;
  logic warm_q;  // the lines after reset have passed
  logic active_line_q, pending_q;
  logic [5:0] row_phase_q;

  always_ff @(posedge pix_clk_i) begin
    if (count_q != '1) begin
      count_q <= count_q + 10'd1;
      sync_ends_o <= 1'b0;
    end else begin
      timing_t t;
      stride_t stride;
      edge_t now;
      logic [9:0] line;
      logic warm, active;

      phase_q <= phase_e'(phase_q + 2'd1);
      unique case (phase_q)
        Sync: begin
          hsync_o <= !edge_o.fast;
          sync_ends_o <= 1'b1;
          count_q <= edge_o.fast ? -10'(80 - Lead) : -10'(48 - Lead);
        end

        BackPorch: begin
          showing_o <= active_line_q;
          count_q <= edge_o.fast ? -10'd960 : -10'd640;
        end

        Active: begin
          showing_o <= 1'b0;
          count_q <= edge_o.fast ? -10'(48 + Lead) : -10'(16 + Lead);
        end

        default: begin
          // No row is under way on a frame's first line, so of the new mode only its sync matters yet.
          t = timing_of(mode_q);
          now.first = line_q == (warm_q ? t.lines : WarmUpLines);
          warm = warm_q || now.first;
          line = now.first ? '0 : line_q;
          now.fast = now.first ? mode_i.output_ == Output960x540 : t.fast;
          if (now.first) mode_q <= mode_i;
          active = warm && line >= t.first_active && line < t.first_blank;
          stride = take_stride(row_phase_q, RowStride, t.row_span);

          now.vblank = warm && line == t.first_blank;
          now.settled = warm && line == t.first_blank + 10'd1;
          now.due = active && stride.fresh;
          now.starts = now.due ? edge_o.row + 10'd1 != t.rows :
              warm && line == t.first_active - (t.full ? 10'd1 : 10'd2);
          now.boundary = now.due || !pending_q;
          now.full = t.full;
          now.width = t.width;
          now.row = !now.starts ? edge_o.row : now.due ? edge_o.row + 10'd1 : '0;
          edge_o <= now;
          toggle_o <= !toggle_o;
          if (now.boundary) pending_q <= now.starts;

          line_o <= '{
              odd: line[0] ^ t.first_active[0],
              due: now.due,
              row: now.due ? edge_o.row[1:0] : line_o.row,
              weight: weight_of(stride.share),
              full: t.full,
              bars: t.bars,
              span: t.column_span
          };
          row_phase_q <= active ? stride.phase : '0;
          active_line_q <= active;

          hsync_o <= now.fast;
          vsync_o <= !(warm && line < t.sync_lines);
          count_q <= now.fast ? -10'd32 : -10'd96;
          line_q <= line + 10'd1;
          warm_q <= warm;
        end
      endcase
    end

    if (pix_rst_i) begin
      hsync_o <= 1'b1;
      vsync_o <= 1'b1;
      toggle_o <= 1'b0;
      edge_o <= '0;
      sync_ends_o <= 1'b0;
      showing_o <= 1'b0;
      phase_q <= FrontPorch;
      count_q <= -10'd8;
      mode_q <= '0;
      line_q <= '0;
      warm_q <= 1'b0;
      pending_q <= 1'b0;
    end
  end
endmodule
