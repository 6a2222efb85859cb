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

    input logic [2*Slots-1:0] want_i,
    input logic [2*Slots-1:0] granted_i,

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
  localparam int unsigned CountBits = 22;  // two requests in each clock of a frame

  logic [CountBits-1:0] requests[Slots], waits[Slots];
  logic [31:0] sram_signature, ddr3_signature;

  wf16_signatures u_sram (
      .clk_i,
      .clear_i,
      .valid_i    (measuring_i && sram_start_i),
      .requester_i(sram_requester_i),
      .unit_i     (sram_unit_i),
      .read_i     (offset_i[6:2]),
      .signature_o(sram_signature)
  );

  wf16_signatures u_ddr3 (
      .clk_i,
      .clear_i,
      .valid_i    (measuring_i && ddr3_start_i),
      .requester_i(ddr3_requester_i),
      .unit_i     (ddr3_unit_i),
      .read_i     (offset_i[6:2]),
      .signature_o(ddr3_signature)
  );

  for (genvar s = 0; s < Slots; s++) begin : g_slot
    logic [CountBits-1:0] requests_q, waits_q;

    always_ff @(posedge clk_i) begin
      if (measuring_i && want_i[2*s+:2] != '0) begin
        requests_q <= requests_q + CountBits'(granted_i[2*s]) + CountBits'(granted_i[2*s+1]);
        waits_q <= waits_q + CountBits'((want_i[2*s+:2] & ~granted_i[2*s+:2]) != '0);
      end
      if (clear_i) begin
        requests_q <= '0;
        waits_q <= '0;
      end
    end

    assign requests[s] = requests_q;
    assign waits[s] = waits_q;
  end

  function automatic logic [15:0] read();
    logic [31:0] value;
    logic [13:0] register;
    logic [$clog2(Slots)-1:0] slot;
    slot = offset_i[4+:$bits(slot)];
    register = offset_i % MeterSpan & ~14'd2;
    if (offset_i[7] == SignatureBase[7]) value = sram_signature ^ ddr3_signature;
    else if (4'(offset_i[6:4]) >= 4'(Slots)) value = '0;
    else value = register == MeterRequestsLo ? 32'(requests[slot]) : register == MeterWaitsLo ? 32'(waits[slot]) : '0;
    return offset_i[1] ? value[31:16] : value[15:0];
  endfunction

  always_ff @(posedge clk_i) begin
    if (read_i) begin
      live_o <= in_block(offset_i, MeterBase, 256);
      word_o <= read();
    end
  end
endmodule
