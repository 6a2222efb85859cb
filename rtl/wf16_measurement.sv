// Counts frames from a write to ARM, marks the measured one, and finds its worst row's slack.
// It also paces the slots' animation, which arming rewinds.
module wf16_measurement
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input logic   clk_i,
    input logic   rst_i,
    input logic   write_valid_i,
    input write_t write_i,
    input logic   edge_valid_i,
    input edge_t  edge_i,
    input logic   drawing_i,

    output logic animate_o,
    output logic rewind_o,

    output logic              measuring_o,
    output logic              clear_o,  // the measured frame begins
    output control_measured_t measured_o,
    output logic [15:0]       slack_o
);
  localparam logic [14:0] Allowance = 15'd3177;
  localparam logic [14:0] FastAllowance = 15'd3006;

  logic [15:0] wanted_q, frames_q;  // the measured frame's number, and the next frame's
  logic armed_q, fresh_q, void_q;
  logic [14:0] left_q;  // signed: the row's allowance so far, less its clocks

  always_ff @(posedge clk_i) begin
    logic [14:0] left;

    left = left_q - 15'(drawing_i);
    left_q <= left;
    {animate_o, rewind_o, clear_o} <= '0;

    if (edge_valid_i) begin
      logic [15:0] frames, slack;
      logic was_void;
      frames = frames_q;
      slack = slack_o;
      was_void = void_q;
      left_q <= (edge_i.boundary ? '0 : left) + (edge_i.fast ? FastAllowance : Allowance);
      animate_o <= edge_i.vblank;
      if (measuring_o && edge_i.due) begin
        if (left[14] || drawing_i) slack_o <= '0;
        else if (16'(left) < slack) slack_o <= 16'(left);
        void_q <= was_void || drawing_i;
      end
      if (measuring_o && edge_i.settled) begin
        measuring_o <= 1'b0;
        measured_o  <= '{done: 1'b1, void_: was_void, default: '0};
      end
      if (edge_i.first && armed_q) begin
        animate_o <= fresh_q;
        rewind_o <= fresh_q;
        fresh_q <= 1'b0;
        frames_q <= frames + 16'd1;
        measuring_o <= frames == wanted_q;
        armed_q <= frames != wanted_q;
        clear_o <= 1'b1;
        slack_o <= '1;
        void_q <= 1'b0;
      end
    end

    if (write_valid_i ? write_i.offset == ControlBase + ControlArm || rst_i : rst_i) begin
      armed_q <= !rst_i && write_i.data != '0;
      wanted_q <= write_i.data;
      frames_q <= 16'd1;
      fresh_q <= 1'b1;
      measuring_o <= 1'b0;
      measured_o <= '0;
    end
    if (rst_i) begin
      animate_o <= 1'b1;
      rewind_o <= 1'b1;
      clear_o <= 1'b1;
      slack_o <= '0;
    end
  end
endmodule
