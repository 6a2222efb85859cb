// Takes the core through a row: commit the queued writes, run the raster list, draw, and cut the row if it is late.
module wf16_sequencer
  import wf16_pkg::*;
(
    input logic  clk_i,
    input logic  rst_i,
    input edge_t edge_i,

    input  logic committing_i,
    output logic raster_start_o,
    output logic raster_enable_o,
    output logic raster_live_o,  // enabled, and past its start
    input  logic raster_done_i,

    output row_t       row_o,
    output logic       launch_o,    // a pulse: the slots begin
    output logic       clear_o,     // a pulse: they stop. High in reset, and for a clock after
    input  logic       reading_i,   // a slot still has requests outstanding
    input  logic [9:0] finished_i,  // pixels in the line buffer

    input  globals_t globals_i,
    output summary_t summary_o,  // of the row that was due last
    output logic     drawing_o,
    output logic     cut_o
);
  // Commit lasts two clocks or more. That keeps the first grant 8 clocks from the edge, and lets a cut row's
  // last SRAM reply go by.
  typedef enum logic [2:0] {
    Idle,
    Commit,
    StartRaster,
    Raster,
    Launch,
    Draw
  } state_e;

  state_e state_q;

  assign drawing_o = state_q != Idle;
  assign launch_o = state_q == Launch;
  assign raster_enable_o = state_q inside {StartRaster, Raster};
  assign raster_live_o = state_q == Raster;
  assign raster_start_o = state_q == StartRaster;

  always_ff @(posedge clk_i) begin : sequence_row
    state_e state;
    logic clear, cut;

    state = state_q;
    clear = 1'b0;
    if (state == Draw) begin
      if (finished_i == row_o.width) clear = !reading_i;
      if (clear) state = Idle;
    end else if (state == Commit ? !committing_i && !clear_o : state == Raster ? raster_done_i : state != Idle) begin
      state = state_e'(state + 3'd1);
    end

    cut = 1'b0;
    if (edge_i.due || edge_i.starts || rst_i) begin
      cut = edge_i.due && drawing_o && !rst_i;
      if (edge_i.due) begin
        summary_o <= '{
            crt: globals_i.effect.crt,
            backdrop: globals_i.backdrop[11:0],
            finished: drawing_o ? finished_i : row_o.width
        };
      end
      state = edge_i.starts && !rst_i ? Commit : Idle;
      clear = 1'b1;
      if (edge_i.starts) row_o <= '{full: edge_i.full, width: edge_i.width, y: edge_i.row};
      if (rst_i) row_o.y <= '0;
    end
    state_q <= state;
    clear_o <= clear;
    cut_o   <= cut;
  end
endmodule
