// The four sprite groups, and the set-up units that they share. Passes go to the slots on one bus.
//
//   group: which sprite is next in the window -> set-up: where its texels lie -> the slot's stepper
module wf16_sprites
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
#(
    parameter int unsigned Setups = 2  // 1, 2 or 4
) (
    input logic       clk_i,
    input logic       rst_i,
    input logic       clear_i,
    input write_t     write_i,
    input logic [4:0] windows_i,

    input logic [Groups-1:0] show_i,
    input stage_t            stage_i,

    output logic              valid_o,  // a pulse
    output pass_t             pass_o,
    output sweep_t            sweep_o,
    output logic [27:0]       first_o,
    output paint_t            paint_o,
    input  logic [Groups-1:0] begun_i   // a pulse: the group's slot has room for another pass
);
  logic [Groups-1:0] on;
  logic valids[Groups];
  visit_t visits[Groups];
  stage_t stages[Groups];
  logic [63:0] quarters[Groups];

  logic [Setups-1:0] offers;
  logic [1:0] served[Setups];
  logic taken[Setups], dropped[Setups];
  sprite_address_t addresses[Setups];
  pass_t passes[Setups];
  sweep_t sweeps[Setups];
  logic [27:0] firsts[Setups];
  paint_t paints[Setups];

  for (genvar g = 0; g < Groups; g++) begin : g_group
    localparam int unsigned Setup = g % Setups;

    wf16_sprite_group u_group (
        .clk_i,
        .rst_i,
        .clear_i,
        .group_i  (2'(g)),
        .write_i,
        .windows_i,
        .show_i   (show_i[g]),
        .stage_i,
        .on_o     (on[g]),
        .stage_o  (stages[g]),
        .valid_o  (valids[g]),
        .visit_o  (visits[g]),
        .taken_i  (taken[Setup] && served[Setup] == 2'(g)),
        .spent_i  (begun_i[g] || dropped[Setup] && served[Setup] == 2'(g)),
        .address_i(addresses[Setup]),
        .quarter_o(quarters[g])
    );
  end

  for (genvar e = 0; e < Setups; e++) begin : g_setup
    wf16_sprite_setup #(
        .Setups(Setups),
        .Index (e)
    ) u_setup (
        .clk_i,
        .enable_i (on != '0 || clear_i),
        .clear_i,
        .group_o  (served[e]),
        .valid_i  (valids[served[e]]),
        .visit_i  (visits[served[e]]),
        .stage_i  (stages[served[e]]),
        .taken_o  (taken[e]),
        .dropped_o(dropped[e]),
        .address_o(addresses[e]),
        .quarter_i(quarters[served[e]]),
        .valid_o  (offers[e]),
        .pass_o   (passes[e]),
        .sweep_o  (sweeps[e]),
        .first_o  (firsts[e]),
        .paint_o  (paints[e]),
        .take_i   ((offers & Setups'((1 << e) - 1)) == '0)
    );
  end

  always_ff @(posedge clk_i) begin
    valid_o <= offers != '0 && !clear_i;
    for (int e = Setups - 1; e >= 0; e--) begin
      if (offers[e]) begin
        pass_o  <= passes[e];
        sweep_o <= sweeps[e];
        first_o <= firsts[e];
        paint_o <= paints[e];
      end
    end
  end
endmodule
