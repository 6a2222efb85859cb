// The four sprite groups, and the set-up units that they share. Passes go to the slots on one bus.
//
//   group: which sprite is next in the window -> set-up: where its texels lie -> the slot's stepper
module wf16_sprites
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
#(
    parameter int unsigned Setups = 2  // 1, or 2: one for the even groups and one for the odd
) (
    input logic       clk_i,
    input logic       clear_i,
    input write_t     write_i,
    input logic [4:0] windows_i,

    input logic [Groups-1:0] show_i,
    input stage_t            stage_i,

    output logic              valid_o,  // a pulse
    output pass_t             pass_o,
    output sweep_t            sweep_o,
    output logic [28:0]       first_o,
    output paint_t            paint_o,
    input  logic [Groups-1:0] begun_i   // a pulse: the group's slot has room for another pass
);
  logic shown_q;

  for (genvar g = 0; g < Groups; g++) begin : g_group
    localparam int unsigned Setup = g % Setups;

    logic valid;
    visit_t visit;
    stage_t stage;
    logic [63:0] quarter;

    wf16_sprite_group u_group (
        .clk_i,
        .clear_i,
        .group_i  (2'(g)),
        .write_i,
        .windows_i,
        .show_i   (show_i[g]),
        .stage_i,
        .stage_o  (stage),
        .valid_o  (valid),
        .visit_o  (visit),
        .taken_i  (g_setup[Setup].taken && g_setup[Setup].group == 2'(g)),
        .spent_i  (begun_i[g] || g_setup[Setup].dropped && g_setup[Setup].group == 2'(g)),
        .address_i(g_setup[Setup].address),
        .quarter_o(quarter)
    );
  end

  for (genvar e = 0; e < Setups; e++) begin : g_setup
    logic [1:0] group;
    logic odd, taken, dropped, offers;
    sprite_address_t address;
    pass_t pass;
    sweep_t sweep;
    logic [28:0] first;
    paint_t paint;

    assign odd = Setups == 1 ? group[0] : e == 1;

    wf16_sprite_setup #(
        .Setups(Setups),
        .Index (e)
    ) u_setup (
        .clk_i,
        .enable_i(shown_q),
        .clear_i,
        .group_o(group),
        .valid_i(group[1] ? (odd ? g_group[3].valid : g_group[2].valid) : (odd ? g_group[1].valid : g_group[0].valid)),
        .visit_i(group[1] ? (odd ? g_group[3].visit : g_group[2].visit) : (odd ? g_group[1].visit : g_group[0].visit)),
        .stage_i(group[1] ? (odd ? g_group[3].stage : g_group[2].stage) : (odd ? g_group[1].stage : g_group[0].stage)),
        .quarter_i(group[1] ? (odd ? g_group[3].quarter : g_group[2].quarter) :
                              (odd ? g_group[1].quarter : g_group[0].quarter)),
        .taken_o(taken),
        .dropped_o(dropped),
        .address_o(address),
        .valid_o(offers),
        .pass_o(pass),
        .sweep_o(sweep),
        .first_o(first),
        .paint_o(paint),
        .take_i(e == 0 || !g_setup[0].offers)
    );
  end

  always_ff @(posedge clk_i) begin
    valid_o <= 1'b0;
    if (g_setup[0].offers) begin
      valid_o <= 1'b1;
      pass_o  <= g_setup[0].pass;
      sweep_o <= g_setup[0].sweep;
      first_o <= g_setup[0].first;
      paint_o <= g_setup[0].paint;
    end else if (g_setup[Setups-1].offers) begin
      valid_o <= 1'b1;
      pass_o  <= g_setup[Setups-1].pass;
      sweep_o <= g_setup[Setups-1].sweep;
      first_o <= g_setup[Setups-1].first;
      paint_o <= g_setup[Setups-1].paint;
    end
    if (show_i != '0) shown_q <= 1'b1;
    if (clear_i) {valid_o, shown_q} <= '0;
  end
endmodule
