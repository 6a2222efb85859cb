// Steps through a pass a pixel a clock, and fetches the texels that no sprite in front has covered.
//
// Whether a pixel is covered may hang on a texel that is still in flight. The scoreboard makes the stepper wait
// for it, so the requests do not depend on timing. The stepper notes a toggle for each pixel that it fetches,
// and the painter echoes it with the result. A window closes when all its texels have been blended.
module wf16_sprite_stepper
  import wf16_pkg::*;
(
    input logic  clk_i,
    input logic  enable_i,
    input logic  start_i,
    input view_t view_i,

    input  logic        valid_i,
    input  pass_t       pass_i,
    input  sweep_t      sweep_i,
    input  logic [15:0] image_i,
    input  logic [11:0] across_i,
    input  paint_t      paint_i,
    output logic        take_o,

    input  logic [9:0] limit_i,
    output logic [7:0] probe_o,
    input  cover_t     cover_i,

    input  logic    room_i,
    output logic    valid_o,
    output texel_t  texel_o,
    output paint_t  paint_o,
    output target_t target_o,

    input  answer_t     answer_i,
    input  logic        stored_i,
    input  logic [9:0]  taken_i,    // pixels that the painter has moved on
    output logic [4:0]  window_o,
    output logic [31:0] touched_o
);
  typedef struct packed {
    logic       toggle;
    logic [5:0] number;
  } question_t;

  logic busy_q;
  pass_t pass_q;
  logic [4:0] x_q;
  logic [31:0] position_q, step_q;
  logic [15:0] image_q;
  logic [11:0] across_q;

  logic [31:0] asked_q;  // pixels of this window whose question and mark are meaningful
  question_t questions[32];
  mark_t marks[32];
  logic [7:0] sent_q, stored_q;

  assign take_o  = !busy_q;
  assign probe_o = {window_o[2:0], x_q};

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      valid_o <= 1'b0;

      if (!busy_q) begin
        // The last texel of the pass before leaves paint_o at this edge at the latest.
        if (valid_i) begin
          busy_q <= 1'b1;
          pass_q <= pass_i;
          x_q <= pass_i.x;
          position_q <= sweep_i.position;
          step_q <= sweep_i.step;
          image_q <= image_i;
          across_q <= across_i;
          paint_o <= paint_i;
        end
      end else if (window_o != pass_q.visit.window) begin
        if (sent_q == stored_q && taken_i == {window_o, 5'd0}) begin
          touched_o <= asked_q;
          asked_q   <= '0;
          window_o  <= window_o + 5'd1;
        end
      end else if (!pass_q.visit.ends && room_i && {window_o, x_q} < limit_i) begin
        logic [5:0] last, along;
        logic [32:0] next;
        logic wanted, again, masked;
        question_t question;
        mark_t mark;

        last = 6'd63 >> ~pass_q.size_code;
        along = (position_q[30:25] ^ {6{pass_q.flip}}) >> ~pass_q.size_code;
        wanted = !position_q[31] && 8'(along) >= pass_q.margin_low && {2'd0, along ^ last} >= pass_q.margin_high &&
            cover_i.open && cover_i.depth <= pass_q.z;
        again = asked_q[x_q];
        question = questions[x_q];
        mark = marks[x_q];
        masked = mark.masks && question.number + 6'd1 == pass_q.visit.number;

        if (!(wanted && again && question.toggle != mark.toggle)) begin
          if (wanted && !(again && (mark.opaque || masked))) begin
            valid_o <= 1'b1;
            texel_o <= '{
                fetch: 1'b1,
                size_code: pass_q.size_code,
                image: image_q,
                v: pass_q.turn ? 12'(along) : across_q,
                u: pass_q.turn ? across_q[5:0] : along
            };
            target_o <= '{again: again, toggle: !mark.toggle, cutout: pass_q.cutout, x: x_q};
            questions[x_q] <= '{toggle: !mark.toggle, number: pass_q.visit.number};
            asked_q[x_q] <= 1'b1;
            sent_q <= sent_q + 8'd1;
          end
          if (x_q[0] || !view_i.lowres) begin
            next = 33'(position_q) + 33'(step_q);
            position_q <= {next[32:31] != '0, next[30:0]};
          end
          busy_q <= x_q != pass_q.last_x;
          x_q <= x_q + 5'd1;
        end
      end

      if (answer_i.valid) marks[answer_i.x] <= answer_i.mark;
      if (stored_i) stored_q <= stored_q + 8'd1;

      if (start_i) begin
        busy_q <= 1'b0;
        valid_o <= 1'b0;
        window_o <= '0;
        asked_q <= '0;
        sent_q <= '0;
        stored_q <= '0;
      end
    end
  end
endmodule
