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
    input  logic raster_done_i,

    output row_t       row_o,
    output cue_t       cue_o,
    output logic       start_o,
    output logic       painting_o,  // from start_o until the slots stop
    input  logic       busy_i,      // a slot has not finished
    input  logic [9:0] finished_i,  // pixels in the line buffer

    input  globals_t globals_i,
    output summary_t summary_o,  // of the row that was due last
    output logic     drawing_o,
    output logic     cut_o
);
  // Counting on from Commit lets the last write settle, and keeps the first grant 8 clocks from the edge.
  typedef enum logic [2:0] {
    Idle,
    Commit,
    Settle,
    Raster,
    Load,
    Launch,
    Start,
    Draw
  } state_e;

  state_e state_q;

  assign drawing_o = state_q != Idle;
  assign start_o = state_q == Start;
  assign painting_o = state_q >= Start;
  assign raster_enable_o = state_q inside {Settle, Raster};
  assign raster_start_o = state_q == Settle;

  always_ff @(posedge clk_i) begin
    cue_o <= '0;
    cut_o <= 1'b0;

    unique case (state_q)
      Draw: begin
        if (finished_i == row_o.width && !busy_i) begin
          state_q <= Idle;
          cue_o.stop <= 1'b1;
        end
      end
      Idle:   ;
      Commit: if (!committing_i && !cue_o.stop) state_q <= Settle;
      Raster: begin
        if (raster_done_i) begin
          state_q <= Load;
          cue_o.load <= 1'b1;
        end
      end
      default: begin
        state_q <= state_e'(state_q + 3'd1);
        cue_o.launch <= state_q == Load;
      end
    endcase

    if (edge_i.due) begin
      summary_o <= '{
          crt: globals_i.effect.crt,
          backdrop: globals_i.backdrop[11:0],
          finished: state_q inside {Idle, Draw} ? finished_i : '0
      };
      cut_o <= drawing_o;
    end
    if (edge_i.due || edge_i.starts || rst_i) begin
      state_q <= edge_i.starts && !rst_i ? Commit : Idle;
      cue_o   <= '{stop: 1'b1, default: '0};
    end
    if (edge_i.starts) row_o <= '{full: edge_i.full, width: edge_i.width, y: edge_i.row};
    if (rst_i) begin
      row_o.y <= '0;
      cut_o   <= 1'b0;
    end
  end
endmodule
