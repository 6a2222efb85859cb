// Holds the pixels that the slot in front has finished until this slot has added to them.
//
// The slot may begin on pixels below limit_o: they have arrived, and the next slot's ring has room for them.
// So nothing after that point ever has to stall.
module wf16_ring
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
(
    input logic       clk_i,
    input logic       enable_i,
    input logic       clear_i,
    input logic       first_i,  // a constant: nothing is in front, so every pixel is there, and blank
    input logic [9:0] width_i,

    input logic       valid_i,
    input pixel_t     pixel_i,
    input logic [3:0] depth_i,

    input  logic       last_i,        // no ring follows
    input  logic [9:0] next_taken_i,  // pixels that have left the next ring
    output logic [9:0] limit_o,

    input  logic [7:0] walker_x_i,
    output logic       open_o,   // at once
    input  logic [7:0] sprite_x_i,
    output cover_t     cover_o,  // likewise

    input  logic [7:0] read_i,
    output pixel_t     pixel_o,  // a clock later
    output logic [3:0] depth_o
);
  localparam int unsigned Size = 256;

  // The depth is kept twice, since it fits in the block RAM and would cost `covers` a second read port.
  logic [$bits(pixel_t)+3:0] pixels[Size];
  logic opens[Size];
  cover_t covers[Size];
  logic [$bits(pixel_t)+3:0] held_q;
  logic [9:0] filled_q;

  assign {depth_o, pixel_o} = held_q;
  assign open_o = first_i ? 1'b1 : opens[walker_x_i];
  assign cover_o = first_i ? '{open: 1'b1, depth: '0} : covers[sprite_x_i];

  always_ff @(posedge clk_i) begin
    if (enable_i) begin : hold
      logic [9:0] filled;

      if (first_i) begin
        filled = width_i;
        held_q <= {4'd0, Blank};
      end else begin
        filled = filled_q;
        held_q <= pixels[read_i];
        if (valid_i) begin
          pixels[filled[7:0]] <= {depth_i, pixel_i};
          opens[filled[7:0]] <= pixel_i.alpha != Opaque;
          covers[filled[7:0]] <= '{open: pixel_i.alpha != Opaque, depth: depth_i};
          filled_q <= filled + 10'd1;
        end
      end
      // Room is counted in whole windows of 32 pixels.
      limit_o <= last_i || filled[9:5] - next_taken_i[9:5] < 5'(Size / 32) ? filled :
          {next_taken_i[9:5] + 5'(Size / 32), 5'd0};

      if (clear_i) begin
        filled_q <= '0;
        limit_o  <= '0;
      end
    end
  end
endmodule
