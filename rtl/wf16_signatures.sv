// A signature of each requester's stream on one memory port.
module wf16_signatures
  import wf16_pkg::*;
(
    input logic       clk_i,
    input logic       clear_i,
    input logic       enable_i,
    input logic       valid_i,
    input logic [4:0] requester_i,
    input unit_t      unit_i,

    input  logic [4:0]  read_i,
    output logic [31:0] signature_o
);
  logic [31:0] signatures[32];
  logic [31:0] begun_q;  // clearing this clears them all at once

  assign signature_o = begun_q[read_i] ? signatures[read_i] : '0;

  always_ff @(posedge clk_i) begin
    if (enable_i) begin : sign
      logic [31:0] signature;
      if (valid_i && requester_i != 5'(CpuRequester)) begin
        signature = begun_q[requester_i] ? signatures[requester_i] : '0;
        signatures[requester_i] <= {signature[26:0], signature[31:27]} - ~32'(unit_i);  // + unit + 1
        begun_q <= (begun_q | 32'd1 << requester_i) & 32'({Requesters{1'b1}});
      end
    end
    if (clear_i) begun_q <= '0;
  end
endmodule
