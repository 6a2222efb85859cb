// The control pins of an asynchronous SRAM. A read is the core's address with OE low. A write takes the
// access and the clock of turn-around after it. In ns from its start:
//
//            address   OE high   WE low   data driven
//     fast   0 to 20   0 to 20   5 to 15   5 to 20
//     slow   0 to 30   0 to 30   5 to 25  10 to 30
module wf16_sram_pins (
    input logic clk_i,
    input logic rst_i,
    input logic slow_i,

    input logic        start_i,
    input logic        write_i,
    input logic [19:0] address_i,
    input logic [1:0]  lanes_i,
    input logic [15:0] data_i,

    output logic [19:0] address_o,
    output logic [1:0]  lanes_no,
    output logic        oe_no,
    output logic        we_no,
    output logic [15:0] data_o,
    output logic        drive_o
);
  logic begins, second_q;
  logic holds_q = 1'b0, pulse_q = 1'b0;
  logic [37:0] held_q;

  assign begins = start_i && write_i && !rst_i;
  assign {address_o, lanes_no, data_o} = holds_q ? held_q : {address_i, ~lanes_i, data_i};
  assign oe_no = begins || holds_q;
  assign we_no = !pulse_q;
  assign drive_o = holds_q || pulse_q && !slow_i;

  always_ff @(posedge clk_i) begin
    second_q <= begins && slow_i;
    holds_q  <= begins || second_q && !rst_i;
    if (begins) held_q <= {address_i, ~lanes_i, data_i};
  end

  always_ff @(negedge clk_i) pulse_q <= begins || second_q && !rst_i;
endmodule
