// One layer slot. Pixels come from the slot in front and go to the slot behind, in x order, one a clock at most.
//
//   ring -> source -> texel address -> texel requester -> painter
//
// The source stops when the requester's queue is nearly full, and never begins a pixel for which the next
// ring has no room. Nothing else stalls.
module wf16_slot
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
#(
    parameter bit          First       = 1'b0,
    parameter int unsigned HasDdr3     = 1,
    parameter int unsigned QueueDepth  = 64,
    parameter int unsigned ExtraStages = 0
) (
    input logic       clk_i,
    input logic [2:0] slot_i,
    input write_t     write_i,
    input logic       animate_i,
    input logic       rewind_i,
    input cue_t       cue_i,
    input logic       start_i,    // the clock after `launch`
    input row_t       row_i,

    output logic       works_o,
    output logic [3:0] claims_o,
    input  logic       needed_i,
    input  logic [3:0] claimed_i,
    output logic       busy_o,     // it has not finished the row

    output sprite_address_t sprite_address_o,
    input  logic [63:0]     sprite_quarters_i[4],

    input  logic       valid_i,
    input  pixel_t     pixel_i,
    input  logic [3:0] depth_i,
    output logic [9:0] taken_o,

    output logic       valid_o,
    output pixel_t     pixel_o,
    output logic [3:0] depth_o,
    input  logic       last_i,
    input  logic [9:0] next_taken_i,

    // The table requester is bit 0, and the texel requester bit 1.
    output logic [1:0]   asking_o,       // the lines below are meaningful
    output logic [1:0]   want_o,
    output logic [1:0]   ddr3_o,
    output unit_t        table_unit_o,
    output unit_t        texel_unit_o,
    input  logic [1:0]   granted_i,
    input  logic [1:0]   replied_i,
    input  logic [15:0]  sram_word_i,
    input  logic [127:0] ddr3_burst_i
);
  layer_t layer;
  parts_t on;
  view_t view;
  logic depth_layer;

  wf16_layer_regs #(
      .HasDdr3(HasDdr3)
  ) u_regs (
      .clk_i,
      .slot_i,
      .write_i,
      .animate_i,
      .rewind_i,
      .layer_o(layer)
  );

  wf16_slot_control u_control (
      .clk_i,
      .cue_i,
      .row_i,
      .layer_i      (layer),
      .works_o,
      .claims_o,
      .needed_i,
      .claimed_i,
      .on_o         (on),
      .view_o       (view),
      .depth_layer_o(depth_layer)
  );

  logic [9:0] limit;
  logic [7:0] probe, read;
  cover_t covered;
  pixel_t ring_pixel;
  logic [3:0] ring_depth;

  wf16_ring #(
      .First(First)
  ) u_ring (
      .clk_i,
      .enable_i(on.slot),
      .start_i,
      .width_i (row_i.width),
      .valid_i,
      .pixel_i,
      .depth_i,
      .last_i,
      .next_taken_i,
      .limit_o (limit),
      .probe_i (probe),
      .cover_o (covered),
      .read_i  (read),
      .pixel_o (ring_pixel),
      .depth_o (ring_depth)
  );

  logic room, texel_valid, sheet, reading, stored;
  texel_t texel;
  paint_t paint;
  target_t target;
  answer_t answer;
  logic [4:0] window;
  logic [31:0] touched;

  wf16_source #(
      .HasDdr3   (HasDdr3),
      .QueueDepth(QueueDepth)
  ) u_source (
      .clk_i,
      .on_i            (on),
      .start_i,
      .layer_i         (layer),
      .view_i          (view),
      .width_i         (row_i.width),
      .sprite_address_o,
      .sprite_quarter_i(sprite_quarters_i[layer.ctrl.group]),
      .limit_i         (limit),
      .probe_o         (probe),
      .cover_i         (covered),
      .room_i          (room),
      .valid_o         (texel_valid),
      .texel_o         (texel),
      .paint_o         (paint),
      .target_o        (target),
      .sheet_o         (sheet),
      .reading_o       (reading),
      .answer_i        (answer),
      .stored_i        (stored),
      .taken_i         (taken_o),
      .window_o        (window),
      .touched_o       (touched),
      .want_o          (want_o[0]),
      .ddr3_o          (ddr3_o[0]),
      .unit_o          (table_unit_o),
      .granted_i       (granted_i[0]),
      .replied_i       (replied_i[0]),
      .sram_word_i,
      .ddr3_burst_i
  );

  logic push, fetch;
  pointer_t pointer;
  job_t job;

  wf16_texel_address u_address (
      .clk_i,
      .enable_i (on.texels),
      .start_i,
      .base_i   (pointer_of(layer.texels)),
      .sheet_i  (sheet),
      .valid_i  (texel_valid),
      .texel_i  (texel),
      .paint_i  (paint),
      .target_i (target),
      .valid_o  (push),
      .fetch_o  (fetch),
      .pointer_o(pointer),
      .job_o    (job)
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
      .enable_i (on.texels),
      .start_i,
      .push_i   (push),
      .lookup_i (fetch),
      .pointer_i(pointer),
      .note_i   (job),
      .room_o   (room),
      .valid_o  (read_valid),
      .word_o   (read_word),
      .note_o   (read_job),
      .take_i   (1'b1),
      .want_o   (want_o[1]),
      .ddr3_o   (ddr3_o[1]),
      .unit_o   (texel_unit_o),
      .granted_i(granted_i[1]),
      .replied_i(replied_i[1]),
      .sram_word_i,
      .ddr3_burst_i
  );

  wf16_delay #(
      .Stages(ExtraStages)
  ) u_delay (
      .clk_i,
      .enable_i(on.texels),
      .start_i,
      .valid_i (read_valid),
      .word_i  (read_word),
      .job_i   (read_job),
      .valid_o (late_valid),
      .word_o  (late_word),
      .job_o   (late_job)
  );

  wf16_painter u_painter (
      .clk_i,
      .enable_i     (on.slot),
      .start_i,
      .write_i,
      .blend_i      (layer.blend),
      .lowres_i     (view.lowres),
      .walked_i     (on.grid),
      .sprites_i    (on.sprites),
      .depth_layer_i(depth_layer),
      .valid_i      (late_valid && on.texels),
      .word_i       (late_word),
      .job_i        (late_job),
      .window_i     (window),
      .touched_i    (touched),
      .answer_o     (answer),
      .stored_o     (stored),
      .limit_i      (limit),
      .read_o       (read),
      .ring_pixel_i (ring_pixel),
      .ring_depth_i (ring_depth),
      .taken_o,
      .valid_o,
      .pixel_o,
      .depth_o
  );

  assign asking_o = {on.texels, on.tables};
  assign busy_o   = on.slot && (taken_o != row_i.width || reading);
endmodule
