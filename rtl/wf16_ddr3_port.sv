// The DDR3's arbiter and command port. Reads come back in order, so a queue of requester numbers routes them.
// The CPU's write gets its reply when the memory has taken it.
module wf16_ddr3_port
  import wf16_pkg::*;
(
    input logic clk_i,
    input logic rst_i,
    input logic abandon_i,  // drop the replies to all video reads granted so far, this clock included

    input  requesters_t             want_i,
    input  offer_t [Requesters-1:0] units_i,
    input  access_t                 cpu_i,
    input  logic [4:0]              page_i,
    output requesters_t             grant_o,
    output requesters_t             replied_o,
    output logic [127:0]            burst_o,
    output logic                    idle_o,

    output logic         start_o,
    output logic         valid_o,
    input  logic         ready_i,
    output logic [4:0]   requester_o,
    output unit_t        address_o,
    output logic         write_o,
    output logic [15:0]  lanes_o,
    output logic [7:0]   wdata_o,
    input  logic         rvalid_i,
    input  logic [127:0] rdata_i
);
  logic [4:0] readers[32];
  logic [4:0] granted_q, answered_q, abandoned_q;
  logic abandon_q, dropping_q;

  wf16_arbiter u_arbiter (
      .clk_i,
      .rst_i,
      .free_i(!valid_o || ready_i),
      .want_i,
      .grant_o
  );

  assign idle_o = !valid_o && granted_q == answered_q;

  always_ff @(posedge clk_i) begin
    logic cpu, dropping;
    logic [4:0] reader, number;
    requesters_t replied;

    replied  = requesters_t'(valid_o && ready_i && write_o) << CpuRequester;
    dropping = dropping_q && answered_q != abandoned_q;
    if (rvalid_i) begin
      assert (rst_i || granted_q != answered_q);
      reader = readers[answered_q];
      if (reader == 5'(CpuRequester) || !(dropping || abandon_q)) replied |= requesters_t'(1) << reader;
      burst_o <= rdata_i;
      answered_q <= answered_q + 5'd1;
    end
    replied_o <= replied;

    dropping_q <= dropping || abandon_q;
    if (abandon_q) abandoned_q <= granted_q;
    abandon_q <= abandon_i;

    start_o <= grant_o != '0;
    if (grant_o != '0) begin
      cpu = grant_o[CpuRequester];
      number = number_of(grant_o);
      valid_o <= 1'b1;
      requester_o <= number;
      address_o <= cpu ? {page_i, cpu_i.address[21:4]} : units_i[number][22:0];
      write_o <= cpu && cpu_i.write;
      lanes_o <= cpu && cpu_i.write ? 16'd1 << cpu_i.address[3:0] : '1;
      wdata_o <= cpu_i.data;
      if (!(cpu && cpu_i.write)) begin
        readers[granted_q] <= number;
        granted_q <= granted_q + 5'd1;
      end
    end else if (ready_i) begin
      valid_o <= 1'b0;
    end

    if (rst_i) begin
      start_o <= 1'b0;
      valid_o <= 1'b0;
      granted_q <= '0;
      answered_q <= '0;
      dropping_q <= 1'b0;
      replied_o <= '0;
    end
  end
endmodule
