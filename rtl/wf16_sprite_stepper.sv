// Steps through a pass a pixel a clock, and fetches the texels that no sprite in front has covered.
//
// Whether a pixel is covered may hang on a texel that is still in flight. The scoreboard makes the stepper wait
// for it, so the requests do not depend on timing. The stepper notes a toggle for each pixel that it fetches,
// and the painter echoes it with the result. A window closes when all its texels have been blended.
module wf16_sprite_stepper
  import wf16_slot_pkg::*;
(
    input logic       clk_i,
    input logic       enable_i,
    input logic       clear_i,
    input logic [1:0] group_i,
    input logic       lowres_i,

    // The bus of passes, for every group. One waits here while the one before is stepped.
    input  logic              valid_i,
    input  pass_t             pass_i,
    input  sweep_t            sweep_i,
    input  logic [28:0]       first_i,
    input  paint_t            paint_i,
    output logic [Groups-1:0] begun_o,

    input  logic [9:0] limit_i,
    output logic [7:0] probe_o,
    input  cover_t     cover_i,

    input  logic        room_i,
    output logic        valid_o,
    output logic [28:0] texel_o,
    output paint_t      paint_o,
    output target_t     target_o,

    input  logic        marked_i,
    input  logic [4:0]  mark_x_i,
    input  mark_t       mark_i,
    input  logic        stored_i,
    input  logic [9:0]  taken_i,  // pixels that the painter has moved on
    output logic [4:0]  window_o,
    output logic [31:0] touched_o
);
  typedef struct packed {
    logic       toggle;
    logic [5:0] next;    // the number of the sprite after the one that asked
  } question_t;

  logic waiting_q;
  pass_t next_pass_q;
  sweep_t next_sweep_q;
  logic [28:0] next_first_q;
  paint_t next_paint_q;

  logic busy_q;
  pass_t pass_q;
  logic [4:0] x_q;
  logic [31:0] position_q, step_q;
  logic [28:0] first_q;

  logic [31:0] asked_q;  // pixels of this window whose question and mark are meaningful
  question_t questions[32];
  mark_t marks[32];
  logic [7:0] fetched_q, stored_q;

  assign probe_o = {window_o[2:0], x_q};

  // Its outputs are low if the pixel has to wait.
  task automatic step(logic [4:0] x, logic [31:0] asked, output logic fetch, output logic moves, output logic ends);
    logic [5:0] along;
    logic wanted, again;
    question_t question;
    mark_t mark;
    cover_t front;

    front = cover_i;
    along = (position_q[30:25] ^ {6{pass_q.flip}}) >> ~pass_q.size_code;
    wanted = !position_q[31] && 8'(along) >= pass_q.margin_low &&
        {2'd0, along ^ 6'h3F >> ~pass_q.size_code} >= pass_q.margin_high && front.open && front.depth <= pass_q.z;
    again = asked[x];
    question = questions[x];
    mark = marks[x];
    {fetch, moves, ends} = '0;

    texel_o  <= first_q | (pass_q.turn ? {17'd0, {3'd0, along, 3'd0} << pass_q.size_code} : 29'(along));
    target_o <= '{again: again, toggle: !mark.toggle, cutout: pass_q.cutout, x: x};
    if (!(wanted && again && question.toggle != mark.toggle)) begin
      fetch = wanted && !(again && (mark.opaque || mark.masks && question.next == pass_q.visit.number));
      moves = x[0] || !lowres_i;
      ends = x == pass_q.last_x;
      busy_q <= !ends;
      x_q <= x + 5'd1;
    end
  endtask

  task automatic run();
    logic [31:0] asked, position;
    logic [32:0] sum;
    logic [4:0] window;
    logic busy, waiting, drained, fetch, moves, ends;

    busy = busy_q;
    waiting = waiting_q;
    window = window_o;
    asked = asked_q;
    position = position_q;
    drained = !valid_o && fetched_q == stored_q;
    if (valid_o) begin
      asked_q   <= asked | 32'd1 << target_o.x;
      fetched_q <= fetched_q + 8'd1;
    end
    if (stored_i) stored_q <= stored_q + 8'd1;
    {fetch, moves, ends} = '0;
    begun_o <= '0;

    if (busy) begin
      if (window == pass_q.visit.window) begin
        if (!pass_q.visit.ends && room_i && {window, x_q} < limit_i) step(x_q, asked, fetch, moves, ends);
      end else if (taken_i == {window, 5'd0}) begin
        if (drained) begin
          touched_o <= asked;
          asked_q   <= '0;
          window_o  <= window + 5'd1;
        end
      end
    end else if (waiting) begin
      // The last texel of the pass before leaves paint_o at this edge at the latest.
      busy_q <= 1'b1;
      waiting_q <= 1'b0;
      begun_o <= Groups'(1) << group_i;
      x_q <= next_pass_q.x;
      pass_q <= next_pass_q;
      moves = 1'b1;
      first_q <= next_first_q;
      paint_o <= next_paint_q;
    end

    // The position is 0 between passes, so the one adder loads it too.
    if (ends || clear_i) begin
      position_q <= '0;
    end else if (moves) begin
      sum = 33'(position) + {1'b0, busy ? step_q : next_sweep_q.position};
      position_q <= {sum[32:31] != '0, sum[30:0]};
    end
    if (!busy) step_q <= next_sweep_q.step;

    if (valid_i) begin
      if (pass_i.group == group_i) begin
        assert (clear_i || !waiting);
        waiting_q <= 1'b1;
        next_pass_q <= pass_i;
        next_sweep_q <= sweep_i;
        next_first_q <= first_i;
        next_paint_q <= paint_i;
      end
    end

    valid_o <= fetch;

    if (clear_i) begin
      waiting_q <= 1'b0;
      begun_o <= '0;
      busy_q <= 1'b0;
      valid_o <= 1'b0;
      window_o <= '0;
      asked_q <= '0;
      fetched_q <= '0;
      stored_q <= '0;
    end
  endtask

  always_ff @(posedge clk_i) begin
    // The question is noted a clock after its fetch, before the same pixel can come round again.
    if (enable_i) begin
      if (valid_o) questions[target_o.x] <= '{toggle: target_o.toggle, next: pass_q.visit.number + 6'd1};
      if (marked_i) marks[mark_x_i] <= mark_i;
      run();
    end
  end
endmodule
