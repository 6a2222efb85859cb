// One slot's committed registers, and its animation step.
module wf16_layer_regs
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
#(
    parameter int unsigned HasDdr3 = 1
) (
    input  logic       clk_i,
    input  logic [2:0] slot_i,
    input  write_t     write_i,
    input  logic       animate_i,  // once a frame
    input  logic       rewind_i,   // with animate_i: back to step 0
    output layer_t     layer_o
);
  logic [7:0] frames_q;

  function automatic logic [15:0] high_half(logic [15:0] data);
    return {data[15] && HasDdr3 != 0, data[14:0]};
  endfunction

  always_ff @(posedge clk_i) begin
    if (animate_i) begin
      if (rewind_i || frames_q >= layer_o.animate.delay) begin
        frames_q <= '0;
        layer_o.step <= rewind_i ? '0 : {13'd0, layer_o.step[2:0] + 3'd1};
      end else begin
        frames_q <= frames_q + 8'd1;
      end
    end
    if (write_i.valid && in_block(write_i.offset, LayerBase + LayerSpan * 14'(slot_i), 32'(LayerSpan))) begin
      unique case (write_i.offset % LayerSpan)
        LayerCtrl:         layer_o.ctrl <= write_i.data;
        LayerBlend:        layer_o.blend <= write_i.data;
        LayerTexelsLo:     layer_o.texels[15:0] <= write_i.data;
        LayerTexelsHi:     layer_o.texels[31:16] <= high_half(write_i.data);
        LayerTableLo:      layer_o.table_[15:0] <= write_i.data;
        LayerTableHi:      layer_o.table_[31:16] <= high_half(write_i.data);
        LayerMetaLo:       layer_o.meta[15:0] <= write_i.data;
        LayerMetaHi:       layer_o.meta[31:16] <= write_i.data;
        LayerScrollX:      layer_o.scroll_x <= write_i.data;
        LayerScrollY:      layer_o.scroll_y <= write_i.data;
        LayerWidth:        layer_o.width <= write_i.data;
        LayerHeight:       layer_o.height <= write_i.data;
        LayerPitch:        layer_o.pitch <= write_i.data;
        LayerClipLeft:     layer_o.clip_left <= write_i.data;
        LayerClipRight:    layer_o.clip_right <= write_i.data;
        LayerClipTop:      layer_o.clip_top <= write_i.data;
        LayerClipBottom:   layer_o.clip_bottom <= write_i.data;
        LayerTile:         layer_o.tile <= write_i.data;
        LayerLift:         layer_o.lift <= write_i.data;
        LayerAnimate:      layer_o.animate <= write_i.data;
        LayerAnimateFirst: layer_o.animate_first <= write_i.data;
        LayerHorizon:      layer_o.horizon <= write_i.data;
        LayerStart:        layer_o.start <= write_i.data;
        default:           ;
      endcase
    end
  end
endmodule
