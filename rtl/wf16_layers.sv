// The chain of slots, front to back, with the placer and the sprite groups that they share.
// Slots behind the last one that has a type are left out of the row; slot 0 always runs.
module wf16_layers
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
#(
    parameter int unsigned Slots       = 8,
    parameter int unsigned HasDdr3     = 1,
    parameter int unsigned QueueDepth  = 64,
    parameter int unsigned ExtraStages = 0
) (
    input logic   clk_i,
    input logic   rst_i,
    input logic   launch_i,   // a pulse: begin the row
    input logic   clear_i,    // a pulse: it is finished or cut. High in reset, and for a clock after
    input logic   cut_i,      // with clear_i
    input write_t write_i,
    input logic   animate_i,
    input logic   rewind_i,
    input row_t   row_i,

    output logic             running_o,     // from launch_i up to and including clear_i
    output logic             reading_o,     // requests may be outstanding that no pixel waits for
    output logic [Slots-1:0] late_o,        // slots that had not finished the row that was cut last
    output logic             valid_o,
    output pixel_t           pixel_o,

    // Two requesters for each slot.
    output wants_t               want_o,
    output offer_t [2*Slots-1:0] units_o,
    input  requesters_t          granted_i,
    input  requesters_t          replied_i,
    input  logic [15:0]        sram_word_i,
    input  logic [127:0]       ddr3_burst_i
);
  localparam int unsigned SlotBits = $clog2(Slots);

  logic [Slots-1:0] typed, reading, running_q;
  logic [SlotBits-1:0] last_q;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      running_q <= rst_i ? '1 : '0;
    end else if (launch_i) begin : launch
      logic [Slots-1:0] with_type;
      logic [SlotBits-1:0] last;
      with_type = typed;
      last = '0;
      for (int s = 1; s < Slots; s++) if (with_type[s]) last = SlotBits'(s);
      last_q <= last;
      running_q <= ~({Slots{1'b1}} << last << 1);
    end
  end

  assign running_o = running_q[0];
  assign reading_o = reading != '0;

  logic [Slots-1:0] open, place;
  logic [Slots-1:0][2:0] cell_bits, animations;
  logic [2:0] kind;
  view_t view;
  cursor_t cursor;
  logic [26:0] address;
  logic [15:0] line;
  logic [Groups-1:0] show;
  stage_t stage;

  wf16_placer #(
      .Slots  (Slots),
      .HasDdr3(HasDdr3)
  ) u_placer (
      .clk_i,
      .launch_i,
      .clear_i,
      .write_i,
      .row_i,
      .running_i  (running_q),
      .cell_bits_i(cell_bits),
      .steps_i    (animations),
      .open_o     (open),
      .type_o     (kind),
      .view_o     (view),
      .place_o    (place),
      .cursor_o   (cursor),
      .address_o  (address),
      .line_o     (line),
      .show_o     (show),
      .stage_o    (stage)
  );

  logic pass_valid;
  pass_t pass;
  sweep_t sweep;
  logic [28:0] first;
  paint_t pass_paint;

  wf16_sprites #(
      .Setups(Slots > 4 ? 2 : 1)
  ) u_sprites (
      .clk_i,
      .clear_i,
      .write_i,
      .windows_i(row_i.width[9:5]),
      .show_i   (show),
      .stage_i  (stage),
      .valid_o  (pass_valid),
      .pass_o   (pass),
      .sweep_o  (sweep),
      .first_o  (first),
      .paint_o  (pass_paint),
      .begun_i  (g_slot[Slots-1].begun_so_far)
  );

  assign want_o = g_slot[Slots-1].want_so_far;
  assign valid_o = g_slot[Slots-1].last_valid;
  assign pixel_o = g_slot[Slots-1].last_pixel;

  for (genvar s = 0; s < Slots; s++) begin : g_slot
    // The chain is wired as a circle, so that all slots are alike. The first and the last ignore that link.
    localparam int unsigned Front = (s + Slots - 1) % Slots;
    localparam int unsigned Behind = (s + 1) % Slots;

    logic valid, last_valid;
    pixel_t pixel, last_pixel;
    logic [3:0] depth;
    logic [9:0] taken;
    wants_t want, want_so_far;
    unit_t table_unit, texel_unit;
    logic [Groups-1:0] begun, begun_so_far;

    // These gather, from the front, the last running slot's output, and any slot's pulses and request lines.
    if (s == 0) begin : g_first
      assign last_valid = valid;
      assign last_pixel = pixel;
      assign begun_so_far = begun;
      assign want_so_far = want;
    end else begin : g_later
      assign last_valid = last_q == SlotBits'(s) ? valid : g_slot[Front].last_valid;
      assign last_pixel = last_q == SlotBits'(s) ? pixel : g_slot[Front].last_pixel;
      assign begun_so_far = begun | g_slot[Front].begun_so_far;
      assign want_so_far = want | g_slot[Front].want_so_far;
    end

    assign units_o[2*s+:2] = {offer_t'(texel_unit), offer_t'(table_unit)};

    wf16_slot #(
        .HasDdr3    (HasDdr3),
        .QueueDepth (QueueDepth),
        .ExtraStages(ExtraStages)
    ) u_slot (
        .clk_i,
        .rst_i,
        .enable_i    (running_q[s]),
        .clear_i,
        .cut_i,
        .slot_i      (3'(s)),
        .write_i,
        .animate_i,
        .rewind_i,
        .width_i     (row_i.width),
        .typed_o     (typed[s]),
        .reading_o   (reading[s]),
        .late_o      (late_o[s]),
        .animation_o (animations[s]),
        .open_i      (open[s]),
        .type_i      (kind),
        .view_i      (view),
        .cell_bits_o (cell_bits[s]),
        .place_i     (place[s]),
        .cursor_i    (cursor),
        .address_i   (address),
        .line_i      (line),
        .pass_valid_i(pass_valid),
        .pass_i      (pass),
        .sweep_i     (sweep),
        .first_i     (first),
        .pass_paint_i(pass_paint),
        .begun_o     (begun),
        .valid_i     (g_slot[Front].valid),
        .pixel_i     (g_slot[Front].pixel),
        .depth_i     (g_slot[Front].depth),
        .taken_o     (taken),
        .valid_o     (valid),
        .pixel_o     (pixel),
        .depth_o     (depth),
        .last_i      (last_q == SlotBits'(s)),
        .next_taken_i(g_slot[Behind].taken),
        .want_o      (want),
        .table_unit_o(table_unit),
        .texel_unit_o(texel_unit),
        .granted_i,
        .replied_i,
        .sram_word_i,
        .ddr3_burst_i
    );
  end
endmodule
