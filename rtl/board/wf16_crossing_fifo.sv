// A FIFO between two clocks, with Gray-coded counts. The resets must overlap by three clocks of each.
module wf16_crossing_fifo #(
    parameter int unsigned Width = 8,
    parameter int unsigned AddressBits = 4
) (
    input  logic             in_clk_i,
    input  logic             in_rst_i,
    input  logic             in_valid_i,  // ignored while full
    input  logic [Width-1:0] in_data_i,
    output logic             in_full_o,

    input  logic             out_clk_i,
    input  logic             out_rst_i,
    output logic             out_valid_o,
    output logic [Width-1:0] out_data_o,
    input  logic             out_ready_i
);
  typedef logic [AddressBits:0] count_t;

  logic [Width-1:0] words[2**AddressBits];
  count_t pushed_q, pushed_gray_q, pushed_seen, popped_q, popped_gray_q, popped_seen;
  logic push, pop;

  function automatic count_t gray(count_t count);
    return count ^ count >> 1;
  endfunction

  wf16_sync #(
      .Width(AddressBits + 1)
  ) u_pushed (
      .clk_i  (out_clk_i),
      .value_i(pushed_gray_q),
      .value_o(pushed_seen)
  );

  wf16_sync #(
      .Width(AddressBits + 1)
  ) u_popped (
      .clk_i  (in_clk_i),
      .value_i(popped_gray_q),
      .value_o(popped_seen)
  );

  assign in_full_o = (pushed_gray_q ^ popped_seen) == gray(count_t'(2 ** AddressBits));
  assign push = in_valid_i && !in_full_o;
  assign pop = popped_gray_q != pushed_seen && (!out_valid_o || out_ready_i);

  always_ff @(posedge in_clk_i) begin
    if (push) begin
      words[pushed_q[AddressBits-1:0]] <= in_data_i;
      pushed_q <= pushed_q + 1'b1;
      pushed_gray_q <= gray(pushed_q + 1'b1);
    end
    if (in_rst_i) begin
      pushed_q <= '0;
      pushed_gray_q <= '0;
    end
  end

  always_ff @(posedge out_clk_i) begin
    out_valid_o <= pop || out_valid_o && !out_ready_i;
    if (pop) begin
      out_data_o <= words[popped_q[AddressBits-1:0]];
      popped_q <= popped_q + 1'b1;
      popped_gray_q <= gray(popped_q + 1'b1);
    end
    if (out_rst_i) begin
      out_valid_o <= 1'b0;
      popped_q <= '0;
      popped_gray_q <= '0;
    end
  end
endmodule
