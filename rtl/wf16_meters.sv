// The METER and SIGNATURE registers: what each slot and requester did in the measured frame.
module wf16_meters
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
#(
    parameter int unsigned Slots = 8
) (
    input logic clk_i,
    input logic clear_i,
    input logic measuring_i,

    input wants_t      want_i,
    input requesters_t granted_i,

    input logic       sram_start_i,
    input logic [4:0] sram_requester_i,
    input unit_t      sram_unit_i,
    input logic       ddr3_start_i,
    input logic [4:0] ddr3_requester_i,
    input unit_t      ddr3_unit_i,

    input  logic        read_i,
    input  logic [13:0] offset_i,  // even
    output logic        live_o,    // a clock later: this module answers it
    output logic [15:0] word_o
);
  localparam int unsigned SlotBits = $clog2(Slots);
  localparam int unsigned CountBits = 22;  // two requests in each clock of a frame

  logic [31:0] sram_signature, ddr3_signature;
  logic [FirstSlotRequester+2*Slots-1:FirstSlotRequester] wanting;

  assign wanting = measuring_i ? $bits(wanting)'((want_i.sram | want_i.ddr3) >> FirstSlotRequester) : '0;

  wf16_signatures u_sram (
      .clk_i,
      .clear_i,
      .enable_i   (measuring_i),
      .valid_i    (sram_start_i),
      .requester_i(sram_requester_i),
      .unit_i     (sram_unit_i),
      .read_i     (offset_i[6:2]),
      .signature_o(sram_signature)
  );

  wf16_signatures u_ddr3 (
      .clk_i,
      .clear_i,
      .enable_i   (measuring_i),
      .valid_i    (ddr3_start_i),
      .requester_i(ddr3_requester_i),
      .unit_i     (ddr3_unit_i),
      .read_i     (offset_i[6:2]),
      .signature_o(ddr3_signature)
  );

  for (genvar s = 0; s < Slots; s++) begin : g_slot
    localparam int unsigned First = FirstSlotRequester + 2 * s;

    logic [CountBits-1:0] requests_q, waits_q, chosen, chosen_so_far;

    always_ff @(posedge clk_i) begin
      if (wanting[First+:2] != '0) begin
        requests_q <= requests_q + CountBits'(granted_i[First]) + CountBits'(granted_i[First+1]);
        waits_q <= waits_q + CountBits'(wanting[First+:2] != granted_i[First+:2]);
      end
      if (clear_i) begin
        requests_q <= '0;
        waits_q <= '0;
      end
    end

    assign chosen = offset_i[2] ? waits_q : requests_q;
    if (s == 0) begin : g_first
      assign chosen_so_far = chosen;
    end else begin : g_later
      assign chosen_so_far = offset_i[4+:SlotBits] == SlotBits'(s) ? chosen : g_slot[s-1].chosen_so_far;
    end
  end

  always_ff @(posedge clk_i) begin
    if (read_i) begin : read
      logic [31:0] value;
      live_o <= in_block(offset_i, MeterBase, 256);
      if (offset_i[7] == SignatureBase[7]) value = measuring_i ? '0 : sram_signature ^ ddr3_signature;
      else if (offset_i[3] || 4'(offset_i[6:4]) >= 4'(Slots)) value = '0;
      else value = 32'(g_slot[Slots-1].chosen_so_far);
      word_o <= offset_i[1] ? value[31:16] : value[15:0];
    end
  end
endmodule
