// The committed registers that one slot uses in every clock.
module wf16_layer_regs
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
#(
    parameter int unsigned HasDdr3 = 1
) (
    input  logic       clk_i,
    input  logic [2:0] slot_i,
    input  write_t     write_i,
    output layer_t     layer_o
);
  localparam logic [15:0] HighMask = {HasDdr3 != 0, 15'h7FFF};

  always_ff @(posedge clk_i) begin
    if (write_i.valid) begin
      if (in_block(write_i.offset, LayerBase + LayerSpan * 14'(slot_i), 32'(LayerSpan))) begin
        case (write_i.offset % LayerSpan)
          LayerCtrl:         layer_o.ctrl <= write_i.data;
          LayerBlend:        layer_o.blend <= write_i.data;
          LayerTexelsLo:     layer_o.texels[15:0] <= write_i.data;
          LayerTexelsHi:     layer_o.texels[31:16] <= write_i.data & HighMask;
          LayerTableLo:      layer_o.table_[15:0] <= write_i.data;
          LayerTableHi:      layer_o.table_[31:16] <= write_i.data & HighMask;
          LayerMetaLo:       layer_o.meta[15:0] <= write_i.data;
          LayerMetaHi:       layer_o.meta[31:16] <= write_i.data;
          LayerWidth:        layer_o.width <= write_i.data;
          LayerTile:         layer_o.tile <= write_i.data;
          LayerLift:         layer_o.lift <= write_i.data;
          LayerAnimate:      layer_o.animate <= write_i.data;
          LayerAnimateFirst: layer_o.animate_first <= write_i.data;
          LayerStart:        layer_o.start <= write_i.data;
          default:           ;
        endcase
      end
    end
  end
endmodule
