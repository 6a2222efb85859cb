// The back half of a slot, the same for every layer type: colours texels, blends them into their pixels,
// and hands finished pixels to the next slot in x order. Four clocks, with no stalls.
//
// A walked layer brings one texel for each pixel, in order. Sprites bring any number, in any order within
// a window, so their pixels wait in a small work memory. Those, and the pixels of a slot with nothing to
// draw, are moved on in clocks that no texel uses.
module wf16_painter
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input logic   clk_i,
    input logic   enable_i,
    input logic   start_i,
    input write_t write_i,
    input layer_blend_t blend_i,
    input logic   lowres_i,
    input logic   walked_i,       // the layer brings a texel for each pixel
    input logic   sprites_i,
    input logic   depth_layer_i,

    input logic        valid_i,
    input logic [15:0] word_i,
    input job_t        job_i,

    input  logic [4:0]  window_i,   // that sprites are drawn in; those before it are closed
    input  logic [31:0] touched_i,  // pixels of the last closed window that are in the work memory
    output answer_t     answer_o,
    output logic        stored_o,   // a sprite's pixel has reached the work memory

    input  logic [9:0] limit_i,
    output logic [7:0] read_o,
    input  pixel_t     ring_pixel_i,
    input  logic [3:0] ring_depth_i,
    output logic [9:0] taken_o,

    output logic       valid_o,
    output pixel_t     pixel_o,
    output logic [3:0] depth_o
);
  typedef struct packed {
    logic       emit;    // the pixel goes to the next slot
    logic       store;   // it goes to the work memory
    logic       reload;  // it comes from there
    logic       toggle;
    logic [5:0] x;
  } route_t;

  route_t route_1_q, route_2_q, route_3_q, route_4_q;
  pixel_t work[64];
  pixel_t pixel_2_q;
  logic [3:0] depth_2_q, depth_3_q, layer_depth;
  ink_t ink;
  logic masks;

  wf16_palette u_palette (
      .clk_i,
      .enable_i,
      .write_i,
      .blend_i,
      .depth_layer_i,
      .valid_i,
      .word_i,
      .job_i,
      .ink_o  (ink),
      .masks_o(masks),
      .depth_o(layer_depth)
  );

  wf16_blend u_blend (
      .clk_i,
      .enable_i,
      .mode_i  (blend_i.mode),
      .lowres_i,
      .valid_i (route_2_q.emit || route_2_q.store),
      .pixel_i (pixel_2_q),
      .ink_i   (ink),
      .pixel_o
  );

  assign read_o = sprites_i && valid_i ? {window_i[2:0], job_i.target.x} : taken_o[7:0];
  assign valid_o = route_4_q.emit;
  assign stored_o = route_4_q.store;
  assign answer_o = '{
          valid: route_2_q.store,
          x: route_2_q.x[4:0],
          mark: '{toggle: route_2_q.toggle, opaque: ink.opaque, masks: masks}
      };

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      route_t route;

      if (route_4_q.store) work[route_4_q.x] <= pixel_o;
      route_4_q <= route_3_q;
      depth_o <= depth_3_q;

      route_3_q <= route_2_q;
      depth_3_q <= depth_layer_i ? layer_depth : depth_2_q;
      assert (start_i || !((route_2_q.emit || route_2_q.store) && ink.draws && pixel_2_q.alpha == Opaque));

      route_2_q <= route_1_q;
      pixel_2_q <= route_1_q.reload ? work[route_1_q.x] : ring_pixel_i;
      depth_2_q <= ring_depth_i;

      route = '0;
      if (walked_i) begin
        route.emit = valid_i;
      end else if (valid_i) begin
        route.store = 1'b1;
        route.reload = job_i.target.again;
        route.toggle = job_i.target.toggle;
        route.x = {window_i[0], job_i.target.x};
      end else begin
        route.emit = taken_o < limit_i && !(sprites_i && taken_o[9:5] == window_i);
        route.reload = sprites_i && touched_i[taken_o[4:0]];
        route.x = taken_o[5:0];
      end
      route_1_q <= route;
      taken_o   <= taken_o + 10'(route.emit);

      if (start_i) begin
        route_1_q <= '0;
        route_2_q <= '0;
        route_3_q <= '0;
        route_4_q <= '0;
        taken_o   <= '0;
      end
    end
  end
endmodule
