// The reply queue and command port of wf16_ddr3_port, with any memory that keeps docs/ports.md.
module ddr3_port_proof
  import wf16_pkg::*;
(
    input logic        clk_i,
    input logic [2:0]  whims_i,
    input logic        abandon_i,
    input requesters_t want_i,
    input offer_t      unit_i,
    input access_t     cpu_i,
    input logic        ready_i,
    input logic        rvalid_i,
    input logic        choose_i
);
  localparam logic [5:0] MostOutstanding = 6'd30;

  logic rst, known, valid, write, ready, rvalid, reads, is_front;
  logic [5:0] outstanding_q, level;
  logic [5:0] abandoned_q;  // reads at the front of the queue
  logic [4:0] requester, reader, place;
  logic [15:0] lanes;
  logic [7:0] wdata;
  requesters_t grant, replied;
  unit_t address;

  assign ready  = ready_i && outstanding_q < MostOutstanding;
  assign rvalid = rvalid_i && outstanding_q != '0;
  assign reads  = grant != '0 && !(grant[CpuRequester] && cpu_i.write);

  first_reset u_reset (.clk_i, .whims_i, .rst_o(rst), .known_o(known), .hoards_o());
  wf16_ddr3_port dut (
      .clk_i, .rst_i(rst), .abandon_i,
      .want_i, .units_i({Requesters{unit_i}}), .cpu_i, .page_i(5'd0),
      .grant_o(grant), .replied_o(replied), .burst_o(), .idle_o(),
      .start_o(), .valid_o(valid), .ready_i(ready), .requester_o(requester), .address_o(address),
      .write_o(write), .lanes_o(lanes), .wdata_o(wdata), .rvalid_i(rvalid), .rdata_i(128'd0)
  );

  queue_watch #(.PlaceBits(5), .Bits(5)) u_readers (
      .clk_i, .clear_i(rst), .known_i(known),
      .push_i(reads), .item_i(number_of(grant)), .choose_i, .pop_i(rvalid),
      .level_o(level), .front_o(is_front), .item_o(reader),
      .write_i(dut.granted_q), .read_i(dut.answered_q), .held_i(2'd0), .place_o(place), .stored_i(dut.readers[place])
  );

  logic predicted_q, stalled_q;
  requesters_t expected_q;
  logic [52:0] command, command_q;

  assign command = {requester, address, write, lanes, wdata};

  always_ff @(posedge clk_i) begin
    outstanding_q <= rst ? '0 : outstanding_q + 6'(valid && ready && !write) - 6'(rvalid);
    if (rst) abandoned_q <= '0;
    else if (abandon_i) abandoned_q <= level + 6'(reads) - 6'(rvalid);
    else abandoned_q <= abandoned_q - 6'(rvalid && abandoned_q != '0);

    predicted_q <= !rst && (!rvalid || is_front);
    expected_q <= requesters_t'(rvalid && (abandoned_q == '0 || reader == 5'(CpuRequester))) << reader |
        requesters_t'(valid && ready && write) << CpuRequester;
    stalled_q <= !rst && valid && !ready;
    command_q <= command;
  end

  always_comb begin
    if (known) begin
      reply_goes_to_its_reader : assert (!predicted_q || replied == expected_q);
      command_is_held : assert (!stalled_q || valid && command == command_q);

      // For the induction.
      assert (outstanding_q <= MostOutstanding && level == outstanding_q + 6'(valid && !write));
      assert (abandoned_q <= level);
      assert (dut.abandon_q ? abandoned_q == level : abandoned_q == (dut.dropping_q ? {1'b0, dut.abandoned_q - dut.answered_q} : '0));

      queue_is_full : cover (level == 6'd31);
      reply_is_dropped : cover (rvalid && is_front && abandoned_q != '0 && reader != 5'(CpuRequester));
      cpu_outlives_a_cut : cover (rvalid && is_front && abandoned_q != '0 && reader == 5'(CpuRequester));
    end
  end
endmodule
