// One layer slot. Pixels come from the slot in front and go to the slot behind, in x order, one a clock at most.
//
//   ring -> source -> texel requester -> painter
//
// The source stops when the requester's queue is nearly full, and never begins a pixel for which the next
// ring has no room. Nothing else stalls. Only the parts that the layer's type needs get a clock enable. Each
// part clears itself in the last clock for which it has one, so it is quiet until a later row enables it again.
module wf16_slot
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
#(
    parameter int unsigned HasDdr3     = 1,
    parameter int unsigned QueueDepth  = 64,
    parameter int unsigned ExtraStages = 0
) (
    input logic       clk_i,
    input logic       rst_i,
    input logic       start_i,  // a pulse: the slots up to last_i begin the row
    input logic [2:0] last_i,
    input logic       clear_i,
    input logic [2:0] slot_i,   // a constant. As a port, it lets a simulator run every slot from the same code
    input write_t     write_i,
    input logic       animate_i,
    input logic       rewind_i,
    input logic [9:0] width_i,

    output logic       typed_o,    // its type is not none
    output logic       reading_o,  // requests may be outstanding that no pixel waits for
    output logic       unfinished_o,
    output logic [2:0] animation_o,

    // From the placer.
    input  logic [7:0]  open_i,  // a bit for each slot
    input  logic [2:0]  type_i,
    input  view_t       view_i,
    output logic [2:0]  cell_bits_o,
    input  logic        place_i,
    input  cursor_t     cursor_i,
    input  logic [26:0] address_i,
    input  logic [15:0] line_i,

    // From the sprite groups.
    input  logic              pass_valid_i,
    input  pass_t             pass_i,
    input  sweep_t            sweep_i,
    input  logic [28:0]       first_i,
    input  paint_t            pass_paint_i,
    output logic [Groups-1:0] begun_o,

    input  logic       valid_i,
    input  pixel_t     pixel_i,
    input  logic [3:0] depth_i,
    output logic [9:0] taken_o,

    output logic       valid_o,
    output pixel_t     pixel_o,
    output logic [3:0] depth_o,
    input  logic [9:0] next_taken_i,

    input  requesters_t  table_bit_i,  // constants: its two requesters
    input  requesters_t  texel_bit_i,
    output wants_t       want_o,
    output unit_t        table_unit_o,
    output unit_t        texel_unit_o,
    input  requesters_t  granted_i,
    input  requesters_t  replied_i,
    input  logic [15:0]  sram_word_i,
    input  logic [127:0] ddr3_burst_i
);
  wants_t table_want, texel_want;
  layer_t layer;
  parts_t on_q;
  view_t view_q;
  logic last_q;

  function automatic parts_t parts_of(logic [2:0] kind);
    parts_t on;
    on.runs = 1'b1;
    on.bitmap = kind == TypeBitmap;
    on.tiles = kind == TypeTiles;
    on.columns = kind == TypeColumns;
    on.rle = kind == TypeRle;
    on.sprites = kind == TypeSprites;
    on.entries = on.tiles || on.columns;
    on.tables = on.entries || on.rle;
    on.walker = on.tables || on.bitmap;
    on.texels = on.walker || on.sprites;
    on.moves = !on.texels;
    on.depths = layer.ctrl.depth && layer.ctrl.type_ inside {TypeBitmap, TypeTiles};
    return on;
  endfunction

  // Reset enables every part, so that the clear which goes with it reaches them all.
  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      on_q <= rst_i ? '1 : '0;
    end else if (start_i) begin
      on_q.runs <= slot_i <= last_i;
      last_q <= slot_i == last_i;
    end else if (open_i[slot_i]) begin
      on_q   <= parts_of(type_i);
      view_q <= view_i;
    end
  end

  assign want_o = table_want | texel_want;
  assign unfinished_o = on_q.runs && (taken_o != width_i || reading_o);
  assign typed_o = layer.ctrl.type_ != TypeNone;

  wf16_layer_regs #(
      .HasDdr3(HasDdr3)
  ) u_regs (
      .clk_i,
      .slot_i,
      .write_i,
      .layer_o(layer)
  );

  wf16_animation u_animation (
      .clk_i,
      .frame_i(animate_i),
      .rewind_i,
      .delay_i(layer.animate.delay),
      .step_o (animation_o)
  );

  logic [9:0] limit;
  logic [7:0] walker_probe, sprite_probe, read;
  logic walker_open;
  cover_t covered;
  pixel_t ring_pixel;
  logic [3:0] ring_depth;

  wf16_ring u_ring (
      .clk_i,
      .enable_i  (on_q.runs),
      .clear_i,
      .first_i   (slot_i == '0),
      .width_i,
      .valid_i,
      .pixel_i,
      .depth_i,
      .last_i    (last_q),
      .next_taken_i,
      .limit_o   (limit),
      .walker_x_i(walker_probe),
      .open_o    (walker_open),
      .sprite_x_i(sprite_probe),
      .cover_o   (covered),
      .read_i    (read),
      .pixel_o   (ring_pixel),
      .depth_o   (ring_depth)
  );

  logic room, push, looks_up, marked, stored;
  pointer_t pointer;
  job_t job;
  logic [4:0] mark_x;
  mark_t new_mark;
  logic [4:0] open_window;
  logic [31:0] touched;

  wf16_source #(
      .HasDdr3   (HasDdr3),
      .QueueDepth(QueueDepth)
  ) u_source (
      .clk_i,
      .on_i          (on_q),
      .clear_i,
      .mine_i        (table_bit_i),
      .layer_i       (layer),
      .view_i        (view_q),
      .width_i,
      .animation_i   (animation_o),
      .cell_bits_o,
      .place_i,
      .cursor_i,
      .address_i,
      .line_i,
      .pass_valid_i,
      .pass_i,
      .sweep_i,
      .first_i,
      .pass_paint_i,
      .begun_o,
      .limit_i       (limit),
      .walker_probe_o(walker_probe),
      .walker_open_i (walker_open),
      .sprite_probe_o(sprite_probe),
      .cover_i       (covered),
      .room_i        (room),
      .valid_o       (push),
      .fetch_o       (looks_up),
      .pointer_o     (pointer),
      .job_o         (job),
      .reading_o,
      .marked_i      (marked),
      .mark_x_i      (mark_x),
      .mark_i        (new_mark),
      .stored_i      (stored),
      .taken_i       (taken_o),
      .window_o      (open_window),
      .touched_o     (touched),
      .want_o        (table_want),
      .unit_o        (table_unit_o),
      .granted_i,
      .replied_i,
      .sram_word_i,
      .ddr3_burst_i
  );

  logic read_valid, late_valid;
  logic [15:0] read_word, late_word;
  job_t read_job, late_job;

  wf16_reader #(
      .HasDdr3 (HasDdr3),
      .Cached  (1'b1),
      .Depth   (QueueDepth),
      .NoteBits($bits(job_t))
  ) u_texels (
      .clk_i,
      .enable_i (on_q.texels),
      .clear_i,
      .mine_i   (texel_bit_i),
      .push_i   (push),
      .lookup_i (looks_up),
      .pointer_i(pointer),
      .note_i   (job),
      .room_o   (room),
      .valid_o  (read_valid),
      .word_o   (read_word),
      .note_o   (read_job),
      .take_i   (1'b1),
      .want_o   (texel_want),
      .unit_o   (texel_unit_o),
      .granted_i,
      .replied_i,
      .sram_word_i,
      .ddr3_burst_i
  );

  wf16_delay #(
      .Stages(ExtraStages)
  ) u_delay (
      .clk_i,
      .enable_i(on_q.texels),
      .clear_i,
      .valid_i (read_valid),
      .word_i  (read_word),
      .job_i   (read_job),
      .valid_o (late_valid),
      .word_o  (late_word),
      .job_o   (late_job)
  );

  wf16_painter u_painter (
      .clk_i,
      .on_i        (on_q),
      .clear_i,
      .write_i,
      .layer_i     (layer),
      .lowres_i    (view_q.lowres),
      .valid_i     (late_valid),
      .word_i      (late_word),
      .job_i       (late_job),
      .window_i    (open_window),
      .touched_i   (touched),
      .marked_o    (marked),
      .mark_x_o    (mark_x),
      .mark_o      (new_mark),
      .stored_o    (stored),
      .limit_i     (limit),
      .read_o      (read),
      .ring_pixel_i(ring_pixel),
      .ring_depth_i(ring_depth),
      .taken_o,
      .valid_o,
      .pixel_o,
      .depth_o
  );
endmodule
