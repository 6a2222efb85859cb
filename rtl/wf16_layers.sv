// The chain of slots, with the placer and the sprite groups that they share.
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
    input logic   launch_i,  // a pulse: begin the row
    input logic   clear_i,   // a pulse: it is finished or cut. High in reset, and for a clock after
    input logic   cut_i,     // with clear_i
    input write_t write_i,
    input logic   animate_i,
    input logic   rewind_i,
    input row_t   row_i,

    output logic             running_o,  // from launch_i up to and including clear_i
    output logic             reading_o,  // requests may be outstanding that no pixel waits for
    output logic [Slots-1:0] late_o,     // slots that had not finished the row that was cut last
    output logic             valid_o,
    output pixel_t           pixel_o,

    // Two requesters for each slot.
    output wants_t               want_o,
    output offer_t [2*Slots-1:0] units_o,
    input  requesters_t          granted_i,
    input  requesters_t          replied_i,
    input  logic [15:0]          sram_word_i,
    input  logic [127:0]         ddr3_burst_i
);
  logic [Slots-1:0] typed, unfinished;
  logic [2:0] last_q;
  logic start_q;

  always_ff @(posedge clk_i) begin
    start_q <= 1'b0;
    if (clear_i) begin
      running_o <= rst_i;
      if (cut_i) late_o <= unfinished;
      if (rst_i) late_o <= '0;
    end else if (launch_i) begin : launch
      logic [Slots-1:0] with_type;
      logic [2:0] last;
      with_type = typed;
      last = '0;
      for (int s = 1; s < Slots; s++) if (with_type[s]) last = 3'(s);
      last_q <= last;
      start_q <= 1'b1;
      running_o <= 1'b1;
    end
  end

  logic [7:0] open;
  logic [Slots-1:0] place;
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
      .last_i     (last_q),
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
  logic [Groups-1:0] begun;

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
      .begun_i  (begun)
  );

  wf16_chain #(
      .Slots      (Slots),
      .HasDdr3    (HasDdr3),
      .QueueDepth (QueueDepth),
      .ExtraStages(ExtraStages)
  ) u_chain (
      .clk_i,
      .rst_i,
      .start_i     (start_q),
      .last_i      (last_q),
      .clear_i,
      .write_i,
      .animate_i,
      .rewind_i,
      .width_i     (row_i.width),
      .typed_o     (typed),
      .unfinished_o(unfinished),
      .reading_o,
      .animations_o(animations),
      .valid_o,
      .pixel_o,
      .open_i      (open),
      .type_i      (kind),
      .view_i      (view),
      .cell_bits_o (cell_bits),
      .place_i     (place),
      .cursor_i    (cursor),
      .address_i   (address),
      .line_i      (line),
      .pass_valid_i(pass_valid),
      .pass_i      (pass),
      .sweep_i     (sweep),
      .first_i     (first),
      .pass_paint_i(pass_paint),
      .begun_o     (begun),
      .want_o,
      .units_o,
      .granted_i,
      .replied_i,
      .sram_word_i,
      .ddr3_burst_i
  );
endmodule
