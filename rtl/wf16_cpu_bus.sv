// The CPU's port: decodes each access, and holds RDY low until it has ended.
//
// A shadow of the whole register space answers reads with what was last written, and supplies the low byte
// when a high byte completes a word.
module wf16_cpu_bus
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
#(
    parameter int unsigned HasDdr3 = 1
) (
    input logic clk_i,
    input logic rst_i,

    input  logic        strobe_i,
    input  logic        write_i,
    input  logic [23:0] address_i,
    input  logic [7:0]  wdata_i,
    output logic        ready_o,
    output logic [7:0]  rdata_o,

    output access_t access_o,  // steady until the next strobe

    input  logic        sweeping_i,
    input  logic [12:0] sweep_word_i,
    input  logic        queue_full_i,
    output logic        queue_o,    // a pulse: word_o is for the write queue
    output logic        control_o,  // a pulse: it is for a CONTROL register
    output write_t      word_o,
    output logic        reads_o,
    input  logic        live_i,     // a clock later: the core, not the shadow, answers a read of access_o
    input  logic [15:0] live_word_i,

    output wants_t       want_o,
    input  logic         granted_i,
    input  logic         replied_i,
    input  logic [15:0]  sram_word_i,
    input  logic [127:0] ddr3_burst_i
);
  typedef enum logic [2:0] {
    Idle,
    Nowhere,
    Shadow,
    Register,
    Ask,
    Await
  } state_e;

  state_e state_q;
  logic [15:0] shadow[8192];
  logic [15:0] shadow_word_q;
  logic ddr3_q;

  function automatic logic [7:0] byte_of(logic [15:0] word);
    return access_o.address[0] ? word[15:8] : word[7:0];
  endfunction

  assign ready_o = state_q == Idle;
  assign want_o = state_q != Ask || sweeping_i ? '0 : '{ddr3: requesters_t'(ddr3_q), sram: requesters_t'(!ddr3_q)};
  assign reads_o = state_q == Shadow;
  assign word_o = {1'b1, access_o.address[13:1], 1'b0, access_o.data, shadow_word_q[7:0]};

  always_ff @(posedge clk_i) begin
    if (sweeping_i || state_q == Shadow) begin
      logic [12:0] word;
      word = sweeping_i ? sweep_word_i : access_o.address[13:1];
      shadow_word_q <= shadow[word];
      if (sweeping_i || access_o.write && !access_o.address[0]) shadow[word][7:0] <= sweeping_i ? '0 : access_o.data;
      if (sweeping_i || access_o.write && access_o.address[0]) shadow[word][15:8] <= sweeping_i ? '0 : access_o.data;
    end
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      state_q <= Idle;
      rdata_o <= '0;
      ddr3_q <= 1'b0;
      queue_o <= 1'b0;
      control_o <= 1'b0;
    end else if (state_q == Idle) begin
      if (strobe_i) begin
        logic in_window;
        in_window = HasDdr3 != 0 && (address_i & ~24'(WindowSize - 1)) == 24'(Window);
        access_o <= '{write: write_i, address: address_i[21:0], data: wdata_i};
        ddr3_q   <= in_window;
        if (address_i < 24'(SramSize) || in_window) state_q <= Ask;
        else state_q <= (address_i & ~24'(RegistersSize - 1)) == 24'(Registers) ? Shadow : Nowhere;
      end
    end else if (!sweeping_i) begin
      unique case (state_q)
        Shadow: begin
          logic completes, control;
          completes = access_o.write && access_o.address[0];
          control = in_block(access_o.address[13:0], ControlBase, 32'(ControlSpan));
          if (!(queue_full_i && completes && !control)) begin
            queue_o <= completes && !control;
            control_o <= completes && control;
            state_q <= Register;
          end
        end
        Register: begin
          rdata_o <= byte_of(live_i ? live_word_i : shadow_word_q);
          queue_o <= 1'b0;
          control_o <= 1'b0;
          state_q <= Idle;
        end
        Ask: if (granted_i) state_q <= Await;
        Await: begin
          if (replied_i) begin
            rdata_o <= byte_of(ddr3_q ? ddr3_burst_i[16*access_o.address[3:1]+:16] : sram_word_i);
            state_q <= Idle;
          end
        end
        default: begin
          rdata_o <= '0;
          state_q <= Idle;
        end
      endcase
    end
  end
endmodule
