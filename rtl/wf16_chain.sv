// The slots, front to back. Each hands its pixels to the one behind, and all listen to the same buses.
module wf16_chain
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
#(
    parameter int unsigned Slots       = 8,
    parameter int unsigned HasDdr3     = 1,
    parameter int unsigned QueueDepth  = 64,
    parameter int unsigned ExtraStages = 0
) (
    input logic       clk_i,
    input logic       rst_i,
    input logic       start_i,  // a pulse: the slots up to last_i begin the row
    input logic [2:0] last_i,
    input logic       clear_i,
    input write_t     write_i,
    input logic       animate_i,
    input logic       rewind_i,
    input logic [9:0] width_i,

    output logic [Slots-1:0]      typed_o,
    output logic [Slots-1:0]      unfinished_o,
    output logic                  reading_o,
    output logic [Slots-1:0][2:0] animations_o,
    output logic                  valid_o,  // of the last slot
    output pixel_t                pixel_o,

    // From the placer.
    input  logic [7:0]            open_i,
    input  logic [2:0]            type_i,
    input  view_t                 view_i,
    output logic [Slots-1:0][2:0] cell_bits_o,
    input  logic [Slots-1:0]      place_i,
    input  cursor_t               cursor_i,
    input  logic [26:0]           address_i,
    input  logic [15:0]           line_i,

    // From the sprite groups.
    input  logic              pass_valid_i,
    input  pass_t             pass_i,
    input  sweep_t            sweep_i,
    input  logic [28:0]       first_i,
    input  paint_t            pass_paint_i,
    output logic [Groups-1:0] begun_o,

    // Two requesters for each slot.
    output wants_t               want_o,
    output offer_t [2*Slots-1:0] units_o,
    input  requesters_t          granted_i,
    input  requesters_t          replied_i,
    input  logic [15:0]          sram_word_i,
    input  logic [127:0]         ddr3_burst_i
);
  assign valid_o = g_slot[Slots-1].last_valid;
  assign pixel_o = g_slot[Slots-1].last_pixel;
  assign begun_o = g_slot[Slots-1].begun_so_far;
  assign want_o = g_slot[Slots-1].want_so_far;
  assign reading_o = g_slot[Slots-1].reading_so_far;

  for (genvar s = 0; s < Slots; s++) begin : g_slot
    // The chain is wired as a circle, so that all slots are alike. The first and the last ignore that link.
    localparam int unsigned Front = (s + Slots - 1) % Slots;
    localparam int unsigned Behind = (s + 1) % Slots;

    logic valid, last_valid, reading, reading_so_far;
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
      assign reading_so_far = reading;
    end else begin : g_later
      assign last_valid = last_i == 3'(s) ? valid : g_slot[Front].last_valid;
      assign last_pixel = last_i == 3'(s) ? pixel : g_slot[Front].last_pixel;
      assign begun_so_far = begun | g_slot[Front].begun_so_far;
      assign want_so_far = want | g_slot[Front].want_so_far;
      assign reading_so_far = reading | g_slot[Front].reading_so_far;
    end

    assign units_o[2*s+:2] = {offer_t'(texel_unit), offer_t'(table_unit)};

    wf16_slot #(
        .HasDdr3    (HasDdr3),
        .QueueDepth (QueueDepth),
        .ExtraStages(ExtraStages)
    ) u_slot (
        .clk_i,
        .rst_i,
        .start_i,
        .last_i,
        .clear_i,
        .slot_i      (3'(s)),
        .write_i,
        .animate_i,
        .rewind_i,
        .width_i,
        .typed_o     (typed_o[s]),
        .reading_o   (reading),
        .unfinished_o(unfinished_o[s]),
        .animation_o (animations_o[s]),
        .open_i,
        .type_i,
        .view_i,
        .cell_bits_o (cell_bits_o[s]),
        .place_i     (place_i[s]),
        .cursor_i,
        .address_i,
        .line_i,
        .pass_valid_i,
        .pass_i,
        .sweep_i,
        .first_i,
        .pass_paint_i,
        .begun_o     (begun),
        .valid_i     (g_slot[Front].valid),
        .pixel_i     (g_slot[Front].pixel),
        .depth_i     (g_slot[Front].depth),
        .taken_o     (taken),
        .valid_o     (valid),
        .pixel_o     (pixel),
        .depth_o     (depth),
        .next_taken_i(g_slot[Behind].taken),
        .table_bit_i (requesters_t'(1) << FirstSlotRequester + 2 * s),
        .texel_bit_i (requesters_t'(2) << FirstSlotRequester + 2 * s),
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
