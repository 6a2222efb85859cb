// RLE layers: decodes a byte a clock, and gives each pixel its texel, with no fetch.
//
// Read-ahead runs on credit, not on spare time: a pass starts with a fixed number of look-ups, and earns one
// more for each further word that it begins. A pass ends by spending what is left and dropping the replies.
module wf16_rle
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
(
    input logic clk_i,
    input logic enable_i,
    input logic clear_i,
    input logic ddr3_i,
    input logic place_i,
    input logic inside_y_i,  // with place_i

    input  logic  valid_i,
    input  step_t step_i,
    output logic  take_o,

    input  logic        table_room_i,
    output logic        ask_o,
    output logic        tags_o,        // what is asked for is not the row's offset, but the word below
    output logic [15:0] word_o,        // counted from TABLE
    input  logic        word_valid_i,
    input  logic [15:0] word_i,
    output logic        take_word_o,

    input  logic       room_i,
    output logic       valid_o,
    output logic       wanted_o,
    output logic [7:0] texel_o,
    output logic       reading_o   // requests may be outstanding that no pixel waits for
);
  localparam logic [4:0] SramAhead = 5'd4;
  localparam logic [4:0] Ddr3Ahead = 5'd24;

  typedef enum logic [1:0] {
    Between,  // no pass is under way
    AwaitOffset,
    Decode,
    Drain
  } state_e;

  state_e state_q;
  logic [15:0] offset_q;
  logic [4:0] credit_q, in_flight_q;
  logic high_byte_q, begun_q, literal_q;
  logic [7:0] left_q;  // of the current tag: 0 if a tag comes next, else its length
  logic [16:0] spare_q;  // signed: cells beyond this step's that texel_o also holds
  logic stepping, take_byte;

  assign stepping = enable_i && valid_i && room_i;
  assign take_byte = stepping && state_q == Decode && step_i.visible && spare_q[16] && word_valid_i;
  assign take_o = stepping && (state_q == Decode ? !step_i.visible || !spare_q[16] || take_byte && left_q != '0 && spare_q == '1 :
      state_q == Between && !step_i.visible);
  assign take_word_o = state_q == Decode ? take_byte && high_byte_q : 1'b1;
  assign reading_o = state_q != Between;

  always_ff @(posedge clk_i) begin
    if (enable_i) begin : decode
      state_e state;
      logic [4:0] credit, in_flight;
      logic [15:0] word;
      logic [16:0] spare;
      logic [7:0] data, left, length;
      logic take, high_byte, begun, ask;

      state = state_q;
      take = take_o;
      left = left_q;
      high_byte = high_byte_q;
      begun = begun_q;
      ask = credit_q != '0 && table_room_i;
      credit = credit_q - 5'(ask);
      in_flight = in_flight_q + 5'(ask) - 5'(word_valid_i && take_word_o);
      word = word_o + 16'(ask_o);

      length = '0;
      if (take_byte) begin
        data = high_byte ? word_i[15:8] : word_i[7:0];
        if (left == '0) begin
          left = {data[6:0] == '0, data[6:0]};
        end else begin
          length = literal_q ? 8'd1 : left;
          left -= length;
          texel_o <= data;
        end
        if (length == '0) literal_q <= data[7];
        credit += 5'(begun && !high_byte);
        high_byte = !high_byte;
        begun = 1'b1;
      end
      spare = spare_q + 17'(length) - 17'(take && step_i.visible && step_i.advances);

      unique case (state)
        Between: begin
          if (place_i && inside_y_i) begin
            credit = 5'd1;
            state  = AwaitOffset;
          end else if (valid_i && step_i.visible) begin
            {word, high_byte} = 17'(offset_q);
            credit = 5'd1 + (ddr3_i ? Ddr3Ahead : SramAhead);
            begun = 1'b0;
            left = '0;
            spare = ~17'(step_i.cell_x);
            state = Decode;
          end
        end
        AwaitOffset: begin
          offset_q <= word_i;
          if (word_valid_i) state = Between;
        end
        Decode:  if (take && step_i.breaks) state = Drain;
        default: if (credit_q == '0 && in_flight_q == '0) state = Between;
      endcase

      tags_o <= !clear_i && state_q inside {Decode, Drain};
      state_q <= clear_i ? Between : state;
      credit_q <= clear_i ? '0 : credit;
      in_flight_q <= clear_i ? '0 : in_flight;
      ask_o <= ask && !clear_i;
      valid_o <= take && !clear_i;
      wanted_o <= step_i.note.wanted;
      word_o <= word;
      spare_q <= spare;
      left_q <= left;
      high_byte_q <= high_byte;
      begun_q <= begun;
    end
  end
endmodule
