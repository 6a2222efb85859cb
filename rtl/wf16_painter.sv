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
    output logic        marked_o,   // a sprite's texel has been coloured
    output logic [4:0]  mark_x_o,
    output mark_t       mark_o,
    output logic        stored_o,   // its pixel has reached the work memory

    input  logic [9:0] limit_i,
    output logic [7:0] read_o,
    input  pixel_t     ring_pixel_i,
    input  logic [3:0] ring_depth_i,
    output logic [9:0] taken_o,

    output logic       valid_o,
    output pixel_t     pixel_o,
    output logic [3:0] depth_o
);
  // A sprite layer's way through the work memory.
  typedef struct packed {
    logic       store;   // the pixel goes there
    logic       reload;  // it comes from there
    logic       toggle;
    logic       cutout;
    logic [5:0] x;
  } route_t;

  logic [3:0] emits_q;
  route_t read_q, inked_q, weighed_q, blended_q;
  pixel_t work[64];
  pixel_t pixel_q;
  logic [3:0] inked_depth_q, weighed_depth_q, texel_depth, texel_opacity;
  logic inked, present;
  alpha_e texel_alpha;
  rgb_t rgb;

  wf16_palette u_palette (
      .clk_i,
      .enable_i     (on_i.texels),
      .clear_i,
      .write_i,
      .blend_i      (layer_i.blend),
      .sprites_i    (on_i.sprites),
      .depth_layer_i(on_i.depths),
      .valid_i,
      .word_i,
      .job_i,
      .valid_o      (inked),
      .alpha_o      (texel_alpha),
      .opacity_o    (texel_opacity),
      .rgb_o        (rgb),
      .present_o    (present),
      .depth_o      (texel_depth)
  );

  wf16_blend u_blend (
      .clk_i,
      .enable_i (on_i.runs),
      .mode_i   (layer_i.blend.mode),
      .lowres_i,
      .pixel_i  (pixel_q),
      .inked_i  (inked),
      .alpha_i  (texel_alpha),
      .opacity_i(texel_opacity),
      .rgb_i    (rgb),
      .pixel_o
  );

  assign read_o = on_i.sprites && valid_i ? {window_i[2:0], job_i.target.x} : taken_o[7:0];
  assign valid_o = emits_q[3];
  assign marked_o = inked_q.store;
  assign mark_x_o = inked_q.x[4:0];
  assign mark_o = '{toggle: inked_q.toggle, masks: inked_q.cutout && present, opaque: texel_alpha == Opaque};
  assign stored_o = blended_q.store;

  task automatic paint();
    route_t route;
    logic emit, reload;

    // A depth layer also clears the depths on rows outside its window, where it has no texels.
    depth_o <= weighed_depth_q;
    weighed_depth_q <= !on_i.depths ? inked_depth_q : inked ? texel_depth : '0;
    inked_depth_q <= ring_depth_i;

    // No overdraw: nothing is drawn in a pixel that is already opaque.
    if (inked) assert (clear_i || {pixel_q.alpha, texel_alpha[0]} != {Opaque, 1'b1});

    reload = on_i.sprites && read_q.reload;
    pixel_q <= reload ? work[read_q.x] : ring_pixel_i;

    if (on_i.sprites) begin
      if (valid_i) begin
        emit = 1'b0;
        route = {1'b1, job_i.target.again, job_i.target.toggle, job_i.target.cutout, window_i[0], job_i.target.x};
      end else begin
        emit  = taken_o < limit_i && taken_o[9:5] != window_i;
        route = {1'b0, touched_i[taken_o[4:0]], 2'd0, taken_o[5:0]};
      end
      blended_q <= weighed_q;
      weighed_q <= inked_q;
      inked_q <= read_q;
      read_q <= route;
    end else begin
      emit = on_i.moves ? taken_o < limit_i : valid_i;
    end
    emits_q <= {emits_q[2:0], emit};
    taken_o <= taken_o + 10'(emit);

    if (clear_i) begin
      emits_q <= '0;
      taken_o <= '0;
      read_q.store <= 1'b0;
      inked_q.store <= 1'b0;
      weighed_q.store <= 1'b0;
      blended_q.store <= 1'b0;
    end
  endtask

  always_ff @(posedge clk_i) begin
    if (on_i.runs) begin
      if (blended_q.store) work[blended_q.x] <= pixel_o;
      paint();
    end
  end
endmodule
