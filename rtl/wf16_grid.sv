// Finds the row's place in a layer's grid of cells, then walks the row from left to right, a pixel a clock.
//
// Wrapping needs a modulo for each axis and the row's address needs a product. They happen once a row, so
// they are worked out a bit a clock, and a modulo is skipped when the value is already in range.
module wf16_grid
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input logic   clk_i,
    input logic   enable_i,
    input logic   start_i,
    input layer_t layer_i,
    input view_t  view_i,

    input logic       shaped_i,     // the two below are known
    input logic [2:0] cell_bits_i,  // log2 of a cell's size
    input logic       large_i,      // tiles are 16 pixels, not 8

    output logic        placed_o,    // the three below are known
    output logic        inside_y_o,
    output logic [5:0]  place_y_o,
    output logic [26:0] row_o,       // the address of the row of cells

    input  logic [9:0] limit_i,  // pixels from here on must wait
    output logic [9:0] x_o,
    input  cover_t     cover_i,  // of x_o

    output logic  valid_o,  // held until it is taken
    output step_t step_o,
    input  logic  take_i
);
  typedef enum logic [2:0] {
    Wait,
    Load,
    Check,
    Divide,
    Store,
    Multiply,
    Walk
  } state_e;

  state_e state_q;
  logic across_q;  // y comes first, then x
  logic [16:0] dividend_q;  // signed
  logic [3:0] bits_q;
  logic [15:0] size_q, cell_q, last_cell_q, cell_y_q;
  logic [5:0] place_q, last_place_q;
  logic [26:0] addend_q;
  logic new_tile_q, new_cell_q;

  assign placed_o = state_q == Walk;

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      logic [16:0] wide;
      logic [15:0] scroll;

      if (start_i) begin
        state_q <= Wait;
        across_q <= 1'b0;
        valid_o <= 1'b0;
        x_o <= '0;
        new_tile_q <= 1'b1;
        new_cell_q <= 1'b1;
      end else if (state_q == Walk) begin
        if (!valid_o || take_i) begin
          valid_o <= x_o < limit_i;
          if (x_o < limit_i) begin
            step_o <= '{
                visible: inside_y_o && cell_q < size_q && x_o >= view_i.left && x_o < view_i.right,
                open: cover_i.open,
                new_tile: new_tile_q,
                new_cell: new_cell_q,
                place: place_q,
                cell_x: cell_q
            };
            if (view_i.lowres && !x_o[0]) begin
              new_tile_q <= 1'b0;
              new_cell_q <= 1'b0;
            end else if (place_q == last_place_q) begin
              new_tile_q <= 1'b1;
              new_cell_q <= 1'b1;
              place_q <= '0;
              cell_q <= cell_q == last_cell_q ? '0 : cell_q + 16'd1;
            end else begin
              new_tile_q <= place_q[2:0] == 3'd7 && (place_q[3] || !large_i);
              new_cell_q <= 1'b0;
              place_q <= place_q + 6'd1;
            end
            x_o <= x_o + 10'd1;
          end
        end
      end else begin
        unique case (state_q)
          Wait: if (shaped_i) state_q <= Load;

          Load: begin
            scroll = across_q ? layer_i.scroll_x : layer_i.scroll_y;
            wide = {scroll[15], scroll} + (across_q ? '0 : 17'(view_i.y));
            wide[16] &= layer_i.ctrl.wrap;
            dividend_q <= $signed(wide) >>> cell_bits_i;
            place_q <= wide[5:0] & ~('1 << cell_bits_i);
            last_place_q <= ~('1 << cell_bits_i);
            size_q <= across_q ? layer_i.width : layer_i.height;
            state_q <= Check;
          end

          // A negative value starts from a remainder of -1, which is what its sign bits leave.
          Check: begin
            bits_q <= 4'd15;
            last_cell_q <= layer_i.ctrl.wrap ? size_q - 16'd1 : 16'hFFFF >> cell_bits_i;
            if (layer_i.ctrl.wrap && dividend_q >= 17'(size_q)) begin
              cell_q  <= dividend_q[16] ? size_q - 16'd1 : '0;
              state_q <= Divide;
            end else begin
              cell_q  <= dividend_q[15:0];
              state_q <= Store;
            end
          end

          Divide: begin
            wide = {cell_q, dividend_q[5'(bits_q)]};
            cell_q <= 16'(wide >= 17'(size_q) ? wide - 17'(size_q) : wide);
            bits_q <= bits_q - 4'd1;
            if (bits_q == '0) state_q <= Store;
          end

          Store: begin
            if (across_q) begin
              state_q <= Multiply;
            end else begin
              inside_y_o <= cell_q < size_q || layer_i.ctrl.type_ == TypeColumns;
              place_y_o <= place_q;
              cell_y_q <= layer_i.ctrl.type_ == TypeColumns ? '0 : cell_q;
              addend_q <= layer_i.ctrl.type_ == TypeRle ? 27'd2 : 27'(layer_i.pitch);
              row_o <= layer_i.ctrl.type_ == TypeBitmap ? layer_i.texels[26:0] : layer_i.table_[26:0];
              across_q <= 1'b1;
              state_q <= Load;
            end
          end

          default: begin
            if (cell_y_q[0]) row_o <= row_o + addend_q;
            addend_q <= addend_q << 1;
            cell_y_q <= cell_y_q >> 1;
            if (cell_y_q[15:1] == '0) state_q <= Walk;
          end
        endcase
      end
    end
  end
endmodule
