// Turns a texel's place in an image into the address of its word, for every layer type. Two clocks.
module wf16_texel_address
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input logic     clk_i,
    input logic     enable_i,
    input logic     start_i,
    input pointer_t base_i,
    input logic     sheet_i,

    input logic    valid_i,
    input texel_t  texel_i,
    input paint_t  paint_i,
    input target_t target_i,

    output logic     valid_o,
    output logic     fetch_o,
    output pointer_t pointer_o,
    output job_t     job_o
);
  logic valid_q, fetch_q, large_q;
  logic [28:0] number_q;
  logic [3:0] v_q;
  paint_t paint_q;
  target_t target_q;

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      logic [29:0] bits;
      logic [22:0] row;
      pointer_t pointer;

      valid_o <= valid_q && !start_i;
      if (valid_q) begin
        bits = 30'(number_q) << (paint_q.format[2] ? Format4444 : paint_q.format);
        if (sheet_i) bits = large_q ? {bits[25:11], v_q, bits[10:0]} : {bits[26:11], v_q[2:0], bits[10:0]};
        pointer = advance(base_i, bits[29:3]);
        fetch_o <= fetch_q;
        pointer_o <= pointer;
        job_o <= '{paint: paint_q, target: target_q, first_bit: {pointer.address[0], bits[2:0]}};
      end

      valid_q <= valid_i && !start_i;
      if (valid_i) begin
        texel_t texel;
        texel = texel_i;
        row = sheet_i ? 23'(texel.image) : (23'({texel.image, 3'd0}) << texel.size_code) + 23'(texel.v);
        number_q <= 29'({row, 3'd0}) << texel.size_code | 29'(texel.u);
        v_q <= texel.v[3:0];
        large_q <= texel.size_code[0];
        fetch_q <= texel.fetch;
        paint_q <= paint_i;
        target_q <= target_i;
      end
    end
  end
endmodule
