// The chain of slots, front to back, and the sprite groups that they share.
// Slots behind the last one that works are left out of the row; slot 0 always runs.
module wf16_layers
  import wf16_pkg::*;
#(
    parameter int unsigned Slots       = 8,
    parameter int unsigned HasDdr3     = 1,
    parameter int unsigned QueueDepth  = 64,
    parameter int unsigned ExtraStages = 0
) (
    input logic   clk_i,
    input write_t write_i,
    input logic   animate_i,
    input logic   rewind_i,
    input cue_t   cue_i,
    input logic   start_i,
    input row_t   row_i,

    output logic [Slots-1:0] busy_o,
    output logic             valid_o,  // meaningful from the clock after start_i
    output pixel_t           pixel_o,

    // Two requesters for each slot.
    output logic [2*Slots-1:0] want_o,
    output logic [2*Slots-1:0] ddr3_o,
    output unit_t              units_o     [2*Slots],
    input  logic [2*Slots-1:0] granted_i,
    input  logic [2*Slots-1:0] replied_i,
    input  logic [15:0]        sram_word_i,
    input  logic [127:0]       ddr3_burst_i
);
  localparam int unsigned Groups = 4;
  localparam int unsigned SlotBits = $clog2(Slots);

  logic [Slots-1:0] works;
  logic [Slots-1:0][Groups-1:0] claims;
  logic [2*Slots-1:0] asking, wanting, asking_q;
  logic [SlotBits-1:0] last_q;
  logic [Groups-1:0] owned_q;
  logic [Groups-1:0][SlotBits-1:0] owner_q;
  sprite_address_t sprite_addresses[Slots];
  logic [63:0] sprite_quarters[Groups];
  logic valids[Slots];
  pixel_t pixels[Slots];
  logic [3:0] depths[Slots];
  logic [9:0] taken[Slots];

  function automatic logic [Groups-1:0] claimed_before(int unsigned slot);
    logic [Groups-1:0] claimed;
    claimed = '0;
    for (int unsigned s = 0; s < Slots; s++) if (s < slot) claimed |= claims[s];
    return claimed;
  endfunction

  always_ff @(posedge clk_i) begin
    if (cue_i.stop) begin
      asking_q <= '0;
      owned_q  <= '0;
    end else if (start_i) begin
      asking_q <= asking;
    end else if (cue_i.launch) begin
      last_q  <= '0;
      owned_q <= claimed_before(Slots);
      for (int s = 0; s < Slots; s++) if (works[s]) last_q <= SlotBits'(s);
      for (int g = 0; g < Groups; g++) begin
        for (int s = Slots - 1; s >= 0; s--) if (claims[s][g]) owner_q[g] <= SlotBits'(s);
      end
    end
  end

  assign want_o  = wanting & asking_q;
  assign valid_o = valids[last_q];
  assign pixel_o = pixels[last_q];

  for (genvar g = 0; g < Groups; g++) begin : g_group
    wf16_sprite_store u_store (
        .clk_i,
        .group_i  (2'(g)),
        .write_i,
        .read_i   (owned_q[g]),
        .address_i(sprite_addresses[owner_q[g]]),
        .quarter_o(sprite_quarters[g])
    );
  end

  for (genvar s = 0; s < Slots; s++) begin : g_slot
    localparam int unsigned Front = s == 0 ? 0 : s - 1;
    localparam int unsigned Behind = s == Slots - 1 ? s : s + 1;

    wf16_slot #(
        .First      (s == 0),
        .HasDdr3    (HasDdr3),
        .QueueDepth (QueueDepth),
        .ExtraStages(ExtraStages)
    ) u_slot (
        .clk_i,
        .slot_i           (3'(s)),
        .write_i,
        .animate_i,
        .rewind_i,
        .cue_i,
        .start_i,
        .row_i,
        .works_o          (works[s]),
        .claims_o         (claims[s]),
        .needed_i         (s == 0 || works >> s != '0),
        .claimed_i        (claimed_before(s)),
        .busy_o           (busy_o[s]),
        .sprite_address_o (sprite_addresses[s]),
        .sprite_quarters_i(sprite_quarters),
        .valid_i          (valids[Front]),
        .pixel_i          (pixels[Front]),
        .depth_i          (depths[Front]),
        .taken_o          (taken[s]),
        .valid_o          (valids[s]),
        .pixel_o          (pixels[s]),
        .depth_o          (depths[s]),
        .last_i           (last_q == SlotBits'(s)),
        .next_taken_i     (taken[Behind]),
        .asking_o         (asking[2*s+:2]),
        .want_o           (wanting[2*s+:2]),
        .ddr3_o           (ddr3_o[2*s+:2]),
        .table_unit_o     (units_o[2*s]),
        .texel_unit_o     (units_o[2*s+1]),
        .granted_i        (granted_i[2*s+:2]),
        .replied_i        (replied_i[2*s+:2]),
        .sram_word_i,
        .ddr3_burst_i
    );
  end
endmodule
