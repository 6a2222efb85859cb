// Optional pipeline registers between a slot's texel requester and its palette.
module wf16_delay
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
#(
    parameter int unsigned Stages = 0
) (
    input  logic        clk_i,
    input  logic        enable_i,
    input  logic        clear_i,
    input  logic        valid_i,
    input  logic [15:0] word_i,
    input  job_t        job_i,
    output logic        valid_o,
    output logic [15:0] word_o,
    output job_t        job_o
);
  if (Stages == 0) begin : g_wires
    logic unused;
    assign unused  = ^{clk_i, enable_i, clear_i};
    assign valid_o = valid_i;
    assign word_o  = word_i;
    assign job_o   = job_i;
  end else begin : g_registers
    logic [Stages-1:0] valid_q;
    logic [Stages-1:0][15:0] word_q;
    job_t [Stages-1:0] job_q;

    always_ff @(posedge clk_i) begin
      if (enable_i) begin
        valid_q <= clear_i ? '0 : Stages'({valid_q, valid_i});
        word_q  <= $bits(word_q)'({word_q, word_i});
        job_q   <= $bits(job_q)'({job_q, job_i});
      end
    end

    assign valid_o = valid_q[Stages-1];
    assign word_o  = word_q[Stages-1];
    assign job_o   = job_q[Stages-1];
  end
endmodule
