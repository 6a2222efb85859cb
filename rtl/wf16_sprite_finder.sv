// Lists the group's sprites that are on the row, then names them window by window, by rising number.
// The list is searched four entries a clock, so a window takes at most 16 clocks besides its visits.
module wf16_sprite_finder
  import wf16_pkg::*;
(
    input logic       clk_i,
    input logic       enable_i,
    input logic       start_i,
    input logic [9:0] width_i,

    output logic       scanning_o,  // the sprite store is being read for the list
    output logic [5:0] number_o,
    input  span_t      span_i,      // of number_o, three clocks later

    output logic   valid_o,  // held until it is taken
    output visit_t visit_o,
    input  logic   take_i
);
  localparam logic [6:0] SpanDelay = 7'd3;

  typedef struct packed {
    logic [5:0] number;
    logic [4:0] first;   // windows
    logic [4:0] last;
  } listed_t;

  logic [63:0] list[16];
  logic [6:0] clock_q, count_q;
  logic [4:0] window_q;
  logic [3:0] row_q;
  logic [3:0] named_q;  // entries of this row of the list that have been named
  logic ended_q;

  assign number_o = clock_q[5:0];

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      listed_t entry;
      listed_t [3:0] entries;
      logic [3:0] hits;
      logic [1:0] first;

      if (start_i) begin
        scanning_o <= 1'b1;
        clock_q <= '0;
        count_q <= '0;
        window_q <= '0;
        row_q <= '0;
        named_q <= '0;
        ended_q <= 1'b0;
        valid_o <= 1'b0;
      end else if (scanning_o) begin
        if (clock_q >= SpanDelay && span_i.on_row && span_i.from < span_i.to) begin
          entry = '{number: 6'(clock_q - SpanDelay), first: span_i.from[9:5], last: 5'((span_i.to - 10'd1) >> 5)};
          for (int lane = 0; lane < 4; lane++) begin
            if (count_q[1:0] == 2'(lane)) list[count_q[5:2]][16*lane+:16] <= entry;
          end
          count_q <= count_q + 7'd1;
        end
        scanning_o <= clock_q != 7'd63 + SpanDelay;
        clock_q <= clock_q + 7'd1;
      end else if (!valid_o || take_i) begin
        if (window_q == width_i[9:5] || count_q == '0) begin
          valid_o <= !ended_q;
          visit_o <= '{ends: 1'b1, window: width_i[9:5], number: '0};
          ended_q <= 1'b1;
        end else begin
          entries = list[row_q];
          for (int lane = 0; lane < 4; lane++) begin
            hits[lane] = 7'({row_q, 2'(lane)}) < count_q && entries[lane].first <= window_q && window_q <= entries[lane].last;
          end
          hits &= ~named_q;
          first = hits[0] ? 2'd0 : hits[1] ? 2'd1 : hits[2] ? 2'd2 : 2'd3;
          valid_o <= hits != '0;
          visit_o <= '{ends: 1'b0, window: window_q, number: entries[first].number};
          if ((hits & hits - 4'd1) != '0) begin
            named_q <= named_q | 4'd1 << first;
          end else begin
            named_q <= '0;
            if (7'({row_q, 2'd3}) + 7'd1 < count_q) begin
              row_q <= row_q + 4'd1;
            end else begin
              row_q <= '0;
              window_q <= window_q + 5'd1;
            end
          end
        end
      end
    end
  end
endmodule
