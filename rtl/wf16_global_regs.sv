// The committed registers that belong to the whole picture.
module wf16_global_regs
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input  logic     clk_i,
    input  write_t   write_i,
    output globals_t globals_o
);
  always_ff @(posedge clk_i) begin
    if (write_i.valid) begin
      unique case (write_i.offset)
        GlobalBase + GlobalMode:     globals_o.mode <= write_i.data;
        GlobalBase + GlobalEffect:   globals_o.effect <= write_i.data;
        GlobalBase + GlobalBackdrop: globals_o.backdrop <= write_i.data;
        GlobalBase + GlobalRaster:   globals_o.raster <= write_i.data;
        GlobalBase + GlobalRasterLo: globals_o.raster_list[15:0] <= write_i.data;
        GlobalBase + GlobalRasterHi: globals_o.raster_list[31:16] <= write_i.data;
        GlobalBase + GlobalMouse:    globals_o.mouse <= write_i.data;
        GlobalBase + GlobalMouseHot: globals_o.mouse_hot <= write_i.data;
        GlobalBase + GlobalMouseX:   globals_o.mouse_x <= write_i.data;
        GlobalBase + GlobalMouseY:   globals_o.mouse_y <= write_i.data;
        default:                     ;
      endcase
    end
  end
endmodule
