// The back half of a slot, the same for every layer type: colours texels, blends them into their pixels,
// and hands finished pixels to the next slot in x order. Four clocks, with no stalls.
//
// A walked layer brings one texel for each pixel, in order. Sprites bring any number, in any order within
// a window, so their pixels wait in a small work memory. Those, and the pixels of a slot with nothing to
// draw, are moved on in clocks that no texel uses.
module wf16_painter
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
(
    input logic   clk_i,
    input logic   enable_i,
    input parts_t on_i,
    input logic   clear_i,
    input write_t write_i,
    input layer_t layer_i,
    input logic   lowres_i,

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
    logic       inked;   // a texel is blended into it
    logic       toggle;
    logic [5:0] x;
  } route_t;

  route_t [3:0] routes_q;
  pixel_t work[64];
  pixel_t pixel_q;
  logic [1:0][3:0] depths_q;
  logic [3:0] layer_depth;
  ink_t ink;

  wf16_palette u_palette (
      .clk_i,
      .enable_i,
      .write_i,
      .blend_i      (layer_i.blend),
      .sprites_i    (on_i.sprites),
      .depth_layer_i(layer_i.ctrl.depth && (on_i.bitmap || on_i.tiles)),
      .valid_i,
      .word_i,
      .job_i,
      .ink_o        (ink),
      .depth_o      (layer_depth)
  );

  wf16_blend u_blend (
      .clk_i,
      .enable_i,
      .mode_i (layer_i.blend.mode),
      .lowres_i,
      .inked_i(routes_q[1].inked),
      .pixel_i(pixel_q),
      .ink_i  (ink),
      .pixel_o
  );

  assign read_o = on_i.sprites && valid_i ? {window_i[2:0], job_i.target.x} : taken_o[7:0];
  assign valid_o = routes_q[3].emit;
  assign stored_o = routes_q[3].store;
  assign answer_o = '{
          valid: routes_q[1].store,
          x: routes_q[1].x[4:0],
          mark: '{toggle: routes_q[1].toggle, masks: ink.masks, opaque: ink.opaque}
      };

  always_ff @(posedge clk_i) begin
    if (enable_i) begin : route_pixels
      route_t route;
      logic depth_layer;

      // No overdraw: ink never meets a pixel that is already opaque.
      assert (clear_i || !(routes_q[1].inked && ink.draws && pixel_q.alpha == Opaque));

      if (routes_q[3].store) work[routes_q[3].x] <= pixel_o;
      pixel_q <= routes_q[0].reload ? work[routes_q[0].x] : ring_pixel_i;

      // A depth layer also clears the depths on rows outside its window, where no part of the slot is on.
      depth_layer = layer_i.ctrl.depth && layer_i.ctrl.type_ inside {TypeBitmap, TypeTiles};
      depth_o  <= depths_q[1];
      depths_q <= {depth_layer ? layer_depth : depths_q[0], ring_depth_i};

      route = '0;
      if (valid_i) begin
        route.inked = 1'b1;
        route.emit  = !on_i.sprites;
        if (on_i.sprites) begin
          route.store = 1'b1;
          route.reload = job_i.target.again;
          route.toggle = job_i.target.toggle;
          route.x = {window_i[0], job_i.target.x};
        end
      end else if (on_i.moves) begin
        route.emit = taken_o < limit_i && !(on_i.sprites && taken_o[9:5] == window_i);
        route.reload = on_i.sprites && touched_i[taken_o[4:0]];
        route.x = taken_o[5:0];
      end
      routes_q <= clear_i ? '0 : {routes_q[2:0], route};
      taken_o  <= clear_i ? '0 : taken_o + 10'(route.emit);
    end
  end
endmodule
