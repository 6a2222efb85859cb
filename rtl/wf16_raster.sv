// Runs the raster list at the start of each row. It reads one word at a time, since each decides what follows.
module wf16_raster
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
#(
    parameter int unsigned HasDdr3 = 1
) (
    input  logic       clk_i,
    input  logic       enable_i,
    input  logic       start_i,
    input  logic [9:0] y_i,
    input  globals_t   globals_i,
    output write_t     write_o,  // meaningful while enabled, after the start
    output logic       done_o,   // likewise

    output wants_t       want_o,
    output unit_t        unit_o,
    input  requesters_t  granted_i,
    input  requesters_t  replied_i,
    input  logic [15:0]  sram_word_i,
    input  logic [127:0] ddr3_burst_i
);
  localparam logic [5:0] WritesPerRow = 6'd32;
  localparam logic [15:0] EndOfList = 16'hFFFF;

  typedef enum logic [1:0] {
    Decide,
    Offset,
    Value,
    NextRow
  } state_e;

  state_e state_q;
  pointer_t pointer_q;
  logic [15:0] next_row_q, word;
  logic [5:0] writes_q;
  logic ask_q, word_valid, unused_room, unused_note;

  wf16_reader #(
      .HasDdr3(HasDdr3),
      .Cached (1'b0),
      .Depth  (2)
  ) u_reader (
      .clk_i,
      .enable_i,
      .clear_i  (start_i),
      .mine_i   (requesters_t'(1) << RasterRequester),
      .push_i   (ask_q),
      .lookup_i (1'b1),
      .pointer_i(pointer_q),
      .note_i   (1'b0),
      .room_o   (unused_room),
      .valid_o  (word_valid),
      .word_o   (word),
      .note_o   (unused_note),
      .take_i   (1'b1),
      .want_o,
      .unit_o,
      .granted_i,
      .replied_i,
      .sram_word_i,
      .ddr3_burst_i
  );

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      ask_q <= 1'b0;
      write_o.valid <= 1'b0;
      if (ask_q && !start_i) pointer_q <= advance(pointer_q, 27'd2);

      if (start_i) begin
        state_q  <= Decide;
        writes_q <= '0;
        done_o   <= 1'b0;
        if (y_i == '0) begin
          pointer_q <= globals_i.raster_list;
          next_row_q <= EndOfList;
          ask_q <= globals_i.raster.enable;
          if (globals_i.raster.enable) state_q <= NextRow;
        end
      end else if (state_q == Decide) begin
        if (next_row_q <= 16'(y_i) && writes_q != WritesPerRow) begin
          ask_q   <= 1'b1;
          state_q <= Offset;
        end else begin
          done_o <= 1'b1;
        end
      end else if (word_valid) begin
        unique case (state_q)
          Offset: write_o.offset <= {word[13:1], 1'b0};
          Value: begin
            write_o.valid <= 1'b1;
            write_o.data <= word;
            writes_q <= writes_q + 6'd1;
          end
          default: next_row_q <= word;
        endcase
        ask_q   <= state_q != NextRow;
        state_q <= state_e'(state_q + 2'd1);
      end
    end
  end
endmodule
