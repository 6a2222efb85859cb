// The SRAM's arbiter and pins. A reply follows its grant by two clocks, or three on a slow part; a write gets one too.
module wf16_sram_port
  import wf16_pkg::*;
(
    input logic clk_i,
    input logic rst_i,

    input  requesters_t             want_i,
    input  offer_t [Requesters-1:0] units_i,
    input  access_t                 cpu_i,
    output requesters_t             grant_o,
    output requesters_t             replied_o,
    output logic [15:0]             word_o,
    output logic                    idle_o,

    input  logic        slow_i,
    output logic        start_o,
    output logic [4:0]  requester_o,
    output logic [19:0] address_o,
    output logic        write_o,
    output logic [1:0]  lanes_o,
    output logic [15:0] wdata_o,
    input  logic [15:0] rdata_i
);
  logic [1:0] busy_q;  // clocks until the port is free
  logic [1:0] sample_q;  // shifts down to the clock in which the data is sampled

  wf16_arbiter #(
      .CpuFirst(1'b1)
  ) u_arbiter (
      .clk_i,
      .rst_i,
      .free_i(busy_q == '0),
      .want_i,
      .grant_o
  );

  assign idle_o = busy_q == '0 && sample_q == '0;

  always_ff @(posedge clk_i) begin
    logic cpu;
    logic [4:0] number;

    replied_o <= requesters_t'(sample_q[0]) << requester_o;
    word_o <= rdata_i;

    start_o <= grant_o != '0;
    if (grant_o != '0) begin
      cpu = grant_o[CpuRequester];
      number = number_of(grant_o);
      requester_o <= number;
      address_o <= cpu ? cpu_i.address[20:1] : units_i[number][19:0];
      write_o <= cpu && cpu_i.write;
      lanes_o <= cpu ? 2'b01 << cpu_i.address[0] : 2'b11;
      wdata_o <= {2{cpu_i.data}};
      busy_q <= 2'(slow_i) + 2'(cpu);
      sample_q <= 2'b01 << slow_i;
    end else begin
      busy_q   <= busy_q >> 1;
      sample_q <= sample_q >> 1;
    end

    if (rst_i) begin
      start_o <= 1'b0;
      write_o <= 1'b0;
      busy_q <= '0;
      sample_q <= '0;
      replied_o <= '0;
    end
  end
endmodule
