// RLE layers: decodes a byte a clock, and gives each pixel its texel, with no fetch.
//
// Read-ahead runs on credit, not on spare time: a pass starts with a fixed number of look-ups, and earns one
// more for each further word that it begins. A pass ends by spending what is left and dropping the replies.
module wf16_rle
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
(
    input logic    clk_i,
    input logic    enable_i,
    input logic    clear_i,
    input logic    ddr3_i,
    input logic    place_i,
    input cursor_t cursor_i,

    input  logic  valid_i,
    input  step_t step_i,
    output logic  room_o,  // for two more steps

    input  logic        table_room_i,
    output logic        ask_o,
    output logic        tags_o,       // what is asked for is not the row's offset, but the word below
    output logic [15:0] word_o,       // counted from TABLE
    input  logic        word_valid_i,
    input  logic [15:0] word_i,
    output logic        take_word_o,  // a clock after its low byte was used

    input  logic       room_i,
    output logic       valid_o,
    output logic       wanted_o,
    output logic [7:0] texel_o,
    output logic       reading_o  // requests may be outstanding that no pixel waits for
);
  localparam logic [4:0] SramAhead = 5'd4;
  localparam logic [4:0] Ddr3Ahead = 5'd24;

  typedef enum logic [2:0] {
    Between,  // no pass is under way
    AwaitOffset,
    SkipByte,  // the pass begins with a high byte
    Decode,
    Drain
  } state_e;

  // Everything but the outputs and the steps.
  typedef struct packed {
    logic [16:0] lag;        // signed: this step's cell, less the first cell that texel_o does not hold
    logic [7:0]  left;       // of the current tag: 0 if a tag comes next, else its length
    logic [4:0]  credit;
    logic [4:0]  in_flight;
    logic [2:0]  steps;
    logic        in_word;    // high_byte_q comes next
    logic        begun;
    logic        literal;
    state_e      state;
  } decoder_t;

  decoder_t decoder_q;
  step_t [3:0] steps_q;  // the newest is step 0
  logic [15:0] offset_q;
  logic [7:0] high_byte_q;

  assign room_o = decoder_q.steps < 3'd3;

  function automatic logic [4:0] up_or_down(logic up, logic down);
    return {{4{down && !up}}, up != down};
  endfunction

  task automatic decode();
    decoder_t now, next;
    step_t step;
    logic [15:0] word, offset;
    logic [7:0] data, length;
    logic ask, stepping, has_word, take_word, emit, earns;
    logic [4:0] granted;
    logic [8:0] change;

    now = decoder_q;
    next = now;
    step = steps_q[2'(now.steps-3'd1)];
    offset = offset_q;
    word = word_o + 16'(ask_o);
    ask = now.credit != '0 && table_room_i;
    stepping = now.steps != '0 && room_i;
    has_word = word_valid_i && !take_word_o;
    take_word = 1'b0;
    emit = 1'b0;
    earns = 1'b0;
    granted = '0;
    length = '0;

    case (now.state)
      Decode: begin
        emit = stepping && !(step.visible && !now.lag[16]);
        if (stepping && !emit && (now.in_word || has_word)) begin
          data = now.in_word ? high_byte_q : word_i[7:0];
          if (now.left == '0) begin
            next.literal = data[7];
            next.left = {data[6:0] == '0, data[6:0]};
          end else begin
            length = now.literal ? 8'd1 : now.left;
            next.left = now.left - length;
            emit = now.lag == '0;
            texel_o <= data;
          end
          take_word = !now.in_word;
          earns = now.begun && take_word;
          next.in_word = take_word;
          next.begun = 1'b1;
        end
        if (emit && step.breaks) next.state = Drain;
      end

      Between: begin
        emit = stepping && !step.visible;
        if (place_i && cursor_i.inside_y) begin
          granted = 5'd1;
          next.state = AwaitOffset;
        end else if (stepping && step.visible) begin
          {word, next.in_word} = 17'(offset);
          granted = 5'd1 + (ddr3_i ? Ddr3Ahead : SramAhead);
          next.begun = 1'b0;
          next.left = '0;
          next.state = offset[0] ? SkipByte : Decode;
        end
      end

      AwaitOffset: begin
        take_word = has_word;
        offset_q <= word_i;
        if (has_word) next.state = Between;
      end

      SkipByte: begin
        take_word = has_word;
        if (has_word) next.state = Decode;
      end

      default: begin
        take_word = has_word;
        if (now.credit == '0 && now.in_flight == '0) next.state = Between;
      end
    endcase

    // With no byte taken, the lag is the cell itself. After a break that is cell 0.
    change = {8'd0, emit && step.advances} - {1'b0, length};
    next.lag = now.lag + (place_i ? 17'(cursor_i.cell_x) : {{8{change[8]}}, change});
    if (clear_i || emit && step.breaks) next.lag = '0;
    next.credit = granted != '0 ? granted : now.credit + up_or_down(earns, ask);
    next.in_flight = now.in_flight + up_or_down(ask, take_word);
    next.steps = now.steps + 3'(up_or_down(valid_i, emit));
    if (take_word) high_byte_q <= word_i[15:8];
    if (clear_i) {next.state, next.credit, next.in_flight, next.steps} = '0;

    if (valid_i) steps_q <= {steps_q[2:0], step_i};
    tags_o <= !clear_i && now.state >= SkipByte;
    ask_o <= ask && !clear_i;
    take_word_o <= take_word && !clear_i;
    valid_o <= emit && !clear_i;
    wanted_o <= step.wanted;
    word_o <= word;
    reading_o <= next.state != Between;
    decoder_q <= next;
  endtask

  always_ff @(posedge clk_i) begin
    if (enable_i) decode();
  end
endmodule
