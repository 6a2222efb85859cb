// Holds the CPU's writes until a boundary, then commits them in order, a word a clock. Its output is the one bus
// that all committed state listens to, so the raster list and the sweep that clears that state after reset use it too.
module wf16_write_queue
  import wf16_pkg::*;
(
    input logic clk_i,
    input logic rst_i,

    input  logic   queue_i,
    input  write_t word_i,
    output logic   full_o,
    input  logic   boundary_i,
    output logic   committing_o,  // from a boundary until its last word is on write_o

    input  write_t direct_i,    // never while committing
    output logic   sweeping_o,  // with write_o at each offset in turn
    output write_t write_o
);
  localparam logic [9:0] Capacity = 10'd1000;

  logic [28:0] words[1024];
  logic [28:0] word_q;
  logic [9:0] queued_q, bounded_q, committed_q;
  logic read_q;

  assign full_o = queued_q - bounded_q >= Capacity;

  always_ff @(posedge clk_i) begin : commit
    logic [9:0] queued;
    logic more;

    queued = queued_q;
    if (committing_o) begin
      more = committed_q != bounded_q;
      if (sweeping_o) begin
        sweeping_o <= write_o.offset[13:1] != '1;
        write_o.offset <= write_o.offset + 14'd2;
      end else begin
        write_o <= {read_q, word_q[28:16], 1'b0, word_q[15:0]};
        committing_o <= more;
      end
      read_q <= more;
      word_q <= words[committed_q];
      committed_q <= committed_q + 10'(more);
    end else begin
      write_o <= direct_i;
    end

    if (boundary_i) begin
      bounded_q <= queued;
      committing_o <= 1'b1;
    end
    if (queue_i) begin
      words[queued] <= {word_i.offset[13:1], word_i.data};
      queued_q <= queued + 10'd1;
    end

    if (rst_i) begin
      committing_o <= 1'b1;
      sweeping_o <= 1'b1;
      write_o <= '{valid: 1'b1, default: '0};
      queued_q <= '0;
      bounded_q <= '0;
      committed_q <= '0;
      read_q <= 1'b0;
    end
  end
endmodule
