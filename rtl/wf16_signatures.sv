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
    output logic [31:0] signature_o  // of read_i, when it is not enabled
);
  logic [31:0] signatures[32];
  logic [31:0] begun_q;  // clearing this clears them all at once
  logic [4:0] at;

  assign at = enable_i ? requester_i : read_i;
  assign signature_o = begun_q[at] ? signatures[at] : '0;

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      if (valid_i && requester_i != 5'(CpuRequester)) begin
        signatures[at] <= {signature_o[26:0], signature_o[31:27]} - ~32'(unit_i);  // + unit + 1
        begun_q <= (begun_q | 32'd1 << requester_i) & 32'({Requesters{1'b1}});
      end
    end
    if (clear_i) begun_q <= '0;
  end
endmodule
