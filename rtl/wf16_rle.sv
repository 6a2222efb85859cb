// RLE layers: decodes a byte a clock, and gives each pixel its texel as a palette offset with no fetch.
//
// Read-ahead runs on credit, not on spare time: a pass starts with a fixed number of look-ups, and earns one
// more for each further word that it begins. A pass ends by spending what is left and dropping the replies.
module wf16_rle
  import wf16_pkg::*;
(
    input logic   clk_i,
    input logic   enable_i,
    input logic   start_i,
    input layer_t layer_i,

    input  logic        placed_i,
    input  logic        inside_y_i,
    input  logic [26:0] row_i,
    input  logic        valid_i,
    input  step_t       step_i,
    output logic        take_o,
    input  logic        walked_i,    // no more steps will come

    input  logic        table_room_i,
    output logic        push_o,
    output pointer_t    pointer_o,
    input  logic        word_valid_i,
    input  logic [15:0] word_i,
    output logic        take_word_o,

    input  logic   room_i,
    output logic   valid_o,
    output paint_t paint_o,
    output logic   done_o    // every request has been answered
);
  localparam logic [4:0] SramAhead = 5'd4;
  localparam logic [4:0] Ddr3Ahead = 5'd24;

  typedef enum logic [2:0] {
    AskOffset,
    AwaitOffset,
    Between,  // no pass is under way
    Decode,
    Drain
  } state_e;

  state_e state_q;
  logic [26:0] tags_q;
  logic [26:1] ahead_q;  // the next word to look up
  logic [4:0] credit_q, in_flight_q;
  logic high_byte_q, begun_q;
  logic [7:0] left_q;  // of the current tag: 0 if a tag comes next, else its length
  logic literal_q;
  logic [7:0] texel_q;
  logic [16:0] reach_q;  // texel_q holds up to this cell, exclusive
  logic [15:0] previous_q;

  typedef struct packed {
    logic emit;
    logic take_byte;
    logic restart;
  } move_t;

  function automatic logic [16:0] next_reach();
    return reach_q + (literal_q ? 17'd1 : 17'(left_q));
  endfunction

  function automatic move_t move();
    move_t now;
    now = '0;
    if (valid_i && room_i && state_q inside {Between, Decode}) begin
      if (!step_i.visible) begin
        now.emit = 1'b1;
      end else if (state_q == Between || step_i.cell_x < previous_q) begin
        now.restart = 1'b1;
      end else if (17'(step_i.cell_x) < reach_q) begin
        now.emit = 1'b1;
      end else if (word_valid_i) begin
        now.take_byte = 1'b1;
        now.emit = left_q != '0 && 17'(step_i.cell_x) < next_reach();
      end
    end
    return now;
  endfunction

  function automatic logic takes_step(move_t now);
    return now.emit;
  endfunction

  function automatic logic takes_word(move_t now);
    return state_q inside {AwaitOffset, Drain} || now.take_byte && high_byte_q;
  endfunction

  assign take_o = takes_step(move());
  assign take_word_o = takes_word(move());

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      move_t now;
      logic [7:0] data, texel;
      logic ask, earn;
      paint_t paint;

      now = move();
      data = high_byte_q ? word_i[15:8] : word_i[7:0];
      ask = credit_q != '0 && table_room_i;
      earn = now.take_byte && begun_q && !high_byte_q;

      valid_o <= now.emit;
      if (now.emit) begin
        texel = now.take_byte ? data : texel_q;
        paint = layer_paint(layer_i.ctrl, 2'd3, step_i.visible);
        paint.hidden[0] &= !step_i.visible || texel == '0;
        paint.offset = texel;
        paint_o <= paint;
        if (step_i.visible) previous_q <= step_i.cell_x;
      end

      if (now.take_byte) begin
        if (left_q == '0) begin
          literal_q <= data[7];
          left_q <= {data[6:0] == '0, data[6:0]};
        end else begin
          texel_q <= data;
          reach_q <= next_reach();
          left_q  <= literal_q ? left_q - 8'd1 : '0;
        end
        high_byte_q <= !high_byte_q;
        begun_q <= 1'b1;
      end

      push_o <= ask;
      if (ask) begin
        pointer_o <= '{ddr3: layer_i.table_[31], address: {ahead_q, 1'b0}};
        ahead_q   <= ahead_q + 26'd1;
      end
      credit_q <= credit_q + 5'(earn) - 5'(ask);
      in_flight_q <= in_flight_q + 5'(ask) - 5'(word_valid_i && takes_word(now));
      done_o <= state_q == Between && walked_i;

      unique case (state_q)
        AskOffset: begin
          if (placed_i) begin
            ahead_q  <= row_i[26:1];
            credit_q <= 5'(inside_y_i);
            state_q  <= inside_y_i ? AwaitOffset : Between;
          end
        end
        AwaitOffset: begin
          if (word_valid_i) begin
            tags_q  <= {layer_i.table_[26:1], 1'b0} + 27'(word_i);
            state_q <= Between;
          end
        end
        Between: begin
          if (now.restart) begin
            {ahead_q, high_byte_q} <= tags_q;
            credit_q <= 5'd1 + (layer_i.table_[31] ? Ddr3Ahead : SramAhead);
            begun_q <= 1'b0;
            left_q <= '0;
            reach_q <= '0;
            previous_q <= '0;
            state_q <= Decode;
          end
        end
        Decode:  if (now.restart || walked_i) state_q <= Drain;
        default: if (credit_q == '0 && in_flight_q == '0) state_q <= Between;
      endcase

      if (start_i) begin
        state_q <= AskOffset;
        credit_q <= '0;
        in_flight_q <= '0;
        push_o <= 1'b0;
        valid_o <= 1'b0;
        done_o <= 1'b0;
      end
    end
  end
endmodule
