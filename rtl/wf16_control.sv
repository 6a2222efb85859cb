// The CONTROL registers, which act at once: interrupts, the overrun report, the DDR3 page and the colour unit.
module wf16_control
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
#(
    parameter int unsigned Slots   = 8,
    parameter int unsigned HasDdr3 = 1
) (
    input logic   clk_i,
    input logic   rst_i,
    input logic   write_valid_i,
    input write_t write_i,

    input edge_t            edge_i,
    input logic             drawing_i,
    input logic [9:0]       row_i,
    input logic [Slots-1:0] late_i,

    input control_measured_t measured_i,
    input logic [31:0]       crc_i,
    input logic [15:0]       slack_i,

    output logic [4:0] page_o,
    output logic       irq_o,

    input  logic        read_i,
    input  logic [13:0] offset_i,  // even
    output logic        live_o,    // a clock later: this module answers it
    output logic [15:0] word_o
);
  localparam control_id_t Id = '{version: 8'd1, ddr3: HasDdr3 != 0, slots: 4'(Slots), default: '0};

  control_irq_status_t status_q;
  logic [2:0] enable_q;
  logic [9:0] line_q, overrun_row_q;
  logic [15:0] overruns_q;
  logic [3:0][15:0] channels;

  wf16_color_unit u_color (
      .clk_i,
      .rst_i,
      .write_valid_i,
      .write_i,
      .channels_o(channels)
  );

  function automatic logic [3:0] clamp(logic [15:0] channel);
    return channel[15] ? '0 : channel[14:4] != '0 ? '1 : channel[3:0];
  endfunction

  function automatic logic [15:0] color_word();
    return {clamp(channels[3]), clamp(channels[2]), clamp(channels[1]), clamp(channels[0])};
  endfunction

  // The top bit says whether the offset is live.
  function automatic logic [16:0] read(logic [Slots-1:0] late);
    unique case (offset_i)
      ControlBase + ControlId:           return {1'b1, Id};
      ControlBase + ControlIrqStatus:    return {1'b1, status_q};
      ControlBase + ControlRow:          return {1'b1, 16'(row_i)};
      ControlBase + ControlOverruns:     return {1'b1, overruns_q};
      ControlBase + ControlOverrunRow:   return {1'b1, 16'(overrun_row_q)};
      ControlBase + ControlOverrunSlots: return {1'b1, 16'(late)};
      ControlBase + ControlMeasured:     return {1'b1, measured_i};
      ControlBase + ControlCrcLo:        return {1'b1, crc_i[15:0]};
      ControlBase + ControlCrcHi:        return {1'b1, crc_i[31:16]};
      ControlBase + ControlSlack:        return {1'b1, slack_i};
      ControlBase + ControlColorB:       return {1'b1, channels[0]};
      ControlBase + ControlColorG:       return {1'b1, channels[1]};
      ControlBase + ControlColorR:       return {1'b1, channels[2]};
      ControlBase + ControlColorT:       return {1'b1, channels[3]};
      ControlBase + ControlColorWord:    return {1'b1, color_word()};
      default:                           return '0;
    endcase
  endfunction

  always_ff @(posedge clk_i) begin
    if (read_i) {live_o, word_o} <= read(late_i);
    irq_o <= (status_q[2:0] & enable_q) != '0;

    if (write_valid_i || edge_i != '0) begin
      control_irq_status_t status;
      logic line_starts, cut, forget;

      status = status_q;
      cut = edge_i.due && drawing_i;
      forget = 1'b0;
      line_starts = edge_i.starts && edge_i.row == line_q;
      if (write_valid_i) begin
        unique case (write_i.offset)
          ControlBase + ControlPage:      page_o <= write_i.data[4:0];
          ControlBase + ControlIrqEnable: enable_q <= write_i.data[2:0];
          ControlBase + ControlIrqStatus: status &= ~write_i.data;
          ControlBase + ControlIrqLine:   line_q <= write_i.data[9:0];
          ControlBase + ControlOverruns:  forget = 1'b1;
          default:                        ;
        endcase
      end
      status.vblank |= edge_i.vblank;
      status.line |= line_starts;
      status.overrun |= cut;
      status_q <= status;
      if (cut) overrun_row_q <= row_i;
      if (cut && overruns_q != '1) overruns_q <= overruns_q + 16'd1;
      if (forget) overruns_q <= 16'(cut);
    end

    if (rst_i) begin
      irq_o <= 1'b0;
      status_q <= '0;
      enable_q <= '0;
      line_q <= '0;
      page_o <= '0;
      overruns_q <= '0;
      overrun_row_q <= '0;
    end
  end
endmodule
