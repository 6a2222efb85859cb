// Clocks a 65816, and turns each of its valid cycles into one access.
//
// The CPU is static, so it is held by stretching PHI2 and its RDY pin is left high. A read stretches the high
// half until its byte has been on the pins for two clocks. A write is posted, and stretches the next low half
// only if it is still under way. The bank is on the data pins while PHI2 is low.
module wf16_65816_bus
  import wf16_board_pkg::*;
#(
    parameter int unsigned HalfCycle = 8  // in clocks, 4 to 16: 8 gives 6.25 MHz and 4 gives 12.5
) (
    input logic clk_i,
    input logic rst_i,
    input logic halt_i,
    input logic restart_i,

    output logic        phi2_o,
    output logic        res_no,
    input  logic        vda_i,
    input  logic        vpa_i,
    input  logic        rwb_i,
    input  logic [15:0] address_i,
    input  logic [7:0]  data_i,
    output logic [7:0]  data_o,
    output logic        drive_o,

    output bus_request_t request_o,
    input  logic         done_i,
    input  logic [7:0]   read_i
);
  localparam logic [3:0] Last = 4'(HalfCycle - 1);
  localparam logic [3:0] WriteDataAt = 4'd3;  // 40 ns after PHI2 rises

  logic [3:0] clock_q, reset_left_q;
  logic wants_data_q;  // this cycle is a write whose byte has not come yet
  logic reading_q, set_up_q;

  always_ff @(posedge clk_i) begin
    clock_q  <= clock_q + 4'(clock_q != Last);
    res_no   <= reset_left_q == '0;
    set_up_q <= drive_o;
    if (!phi2_o) drive_o <= 1'b0;

    if (done_i) begin
      request_o.valid <= 1'b0;
      data_o <= read_i;
      drive_o <= reading_q;
    end
    if (wants_data_q && clock_q == WriteDataAt) begin
      request_o.valid <= 1'b1;
      request_o.data <= data_i;
      wants_data_q <= 1'b0;
    end

    if (clock_q == Last && phi2_o && (!reading_q || set_up_q)) begin
      phi2_o <= 1'b0;
      clock_q <= '0;
      reading_q <= 1'b0;
      reset_left_q <= reset_left_q - 4'(reset_left_q != '0);
    end else if (clock_q == Last && !phi2_o && !request_o.valid && !halt_i) begin
      logic valid;
      valid = (vda_i || vpa_i) && res_no;
      phi2_o <= 1'b1;
      clock_q <= '0;
      request_o <= '{valid: valid && rwb_i, write: !rwb_i, address: {data_i, address_i}, data: '0};
      reading_q <= valid && rwb_i;
      wants_data_q <= valid && !rwb_i;
    end

    if (restart_i || rst_i) reset_left_q <= '1;
    if (rst_i) begin
      phi2_o <= 1'b0;
      drive_o <= 1'b0;
      clock_q <= '0;
      request_o.valid <= 1'b0;
      reading_q <= 1'b0;
      wants_data_q <= 1'b0;
    end
  end
endmodule
