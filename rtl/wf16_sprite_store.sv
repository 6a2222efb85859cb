// The committed words of one group of 64 sprites. A quarter of a sprite follows its address by a clock.
module wf16_sprite_store
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input  logic            clk_i,
    input  logic [1:0]      group_i,
    input  write_t          write_i,
    input  logic            read_i,
    input  sprite_address_t address_i,
    output logic [63:0]     quarter_o
);
  localparam int unsigned GroupSpan = 64 * SpriteSpan;

  logic [63:0] quarters[256];

  always_ff @(posedge clk_i) begin
    if (read_i) quarter_o <= quarters[address_i];
    if (write_i.valid && in_block(write_i.offset, SpriteBase + 14'(GroupSpan * group_i), GroupSpan)) begin
      for (int lane = 0; lane < 4; lane++) begin
        if (write_i.offset[2:1] == 2'(lane)) quarters[write_i.offset[10:3]][16*lane+:16] <= write_i.data;
      end
    end
  end
endmodule
