// Works out, for one slot after another, what each needs to know once a row: whether the row is in its window,
// and where the row begins in its source. It takes about 11 clocks a slot, less than pixels take to get there.
//
// It reads a copy of the layer registers, a word a clock. A modulo takes 16 more clocks, and is skipped when the
// value is already in range. The outputs are meaningful with the pulses.
module wf16_placer
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
  import wf16_slot_pkg::*;
#(
    parameter int unsigned Slots   = 8,
    parameter int unsigned HasDdr3 = 1
) (
    input logic       clk_i,
    input logic       launch_i,
    input logic       clear_i,
    input write_t     write_i,
    input row_t       row_i,
    input logic [2:0] last_i,  // of the slots in use

    input logic [Slots-1:0][2:0] cell_bits_i,  // of a tile layer: log2 of a cell's size, or 0 until it is known
    input logic [Slots-1:0][2:0] steps_i,

    output logic [7:0] open_o,  // a slot's bit pulses with the two below
    output logic [2:0] type_o,
    output view_t      view_o,

    output logic [Slots-1:0] place_o,    // pulses with the three below, unless the type is none
    output cursor_t          cursor_o,
    output logic [26:0]      address_o,  // of the row of cells
    output logic [15:0]      line_o,     // columns: the distance from the horizon

    output logic [Groups-1:0] show_o,  // pulses with place_o for sprites
    output stage_t            stage_o
);
  localparam int unsigned SlotBits = $clog2(Slots);

  typedef enum logic [3:0] {
    Idle,
    Ctrl,
    Top,
    Bottom,
    Left,
    Right,
    Open,
    Scroll,
    Size,
    Divide,
    Pitch,
    BaseLo,
    BaseHi,
    Done
  } state_e;

  logic [15:0] words[Slots*32];

  state_e state_q;
  logic [SlotBits-1:0] slot_q;
  logic [Groups-1:0] claimed_q;
  logic across_q;  // y comes first, then x
  logic wrap_q;
  logic [1:0] group_q;
  logic [2:0] cell_bits_q;
  logic [16:0] dividend_q;  // signed
  logic [3:0] bit_q;
  logic [15:0] size_q, low_q;
  logic [26:0] product_q;

  assign view_o = stage_o.view;
  assign line_o = stage_o.line;

  function automatic logic [13:0] register_of(state_e state, logic across, logic [2:0] kind);
    logic from_texels;
    from_texels = kind inside {TypeBitmap, TypeSprites};
    unique case (state)
      Top:     return LayerClipTop;
      Bottom:  return LayerClipBottom;
      Left:    return LayerClipLeft;
      Right:   return LayerClipRight;
      Scroll:  return across ? LayerScrollX : LayerScrollY;
      Size:    return across ? LayerWidth : LayerHeight;
      Pitch:   return kind == TypeColumns ? LayerHorizon : LayerPitch;
      BaseLo:  return from_texels ? LayerTexelsLo : LayerTableLo;
      BaseHi:  return from_texels ? LayerTexelsHi : LayerTableHi;
      default: return LayerCtrl;
    endcase
  endfunction

  always_ff @(posedge clk_i) begin
    if (state_q != Idle) begin : place
      // The state is read into these first, and written back last.
      state_e state;
      logic across, slot_done, axis_done, wraps;
      logic [2:0] kind, cell_bits, last_bits;
      logic [15:0] word, cell_now, size;
      logic [16:0] wide, dividend;
      logic [17:0] difference;
      logic [3:0] bit_now;
      layer_ctrl_t ctrl;
      view_t view;
      cursor_t cursor;
      stage_t stage;
      logic [1:0] group;

      state = state_q;
      across = across_q;
      kind = type_o;
      cursor = cursor_o;
      stage = stage_o;
      group = group_q;
      cell_now = cursor.cell_x;
      size = size_q;
      dividend = dividend_q;
      bit_now = bit_q;
      last_bits = cell_bits_q;
      view = stage.view;
      word = words[{slot_q, 5'(register_of(state, across, kind) >> 1)}];
      ctrl = word;
      // Sprites never wrap, and columns only across.
      wraps = wrap_q && kind != TypeSprites && (across || kind != TypeColumns);
      slot_done = 1'b0;
      axis_done = 1'b0;
      open_o  <= '0;
      place_o <= '0;
      show_o  <= '0;

      unique case (state)
        Idle, Done: state = Idle;

        Ctrl: begin
          kind = ctrl.type_ > TypeColumns || ctrl.type_ == TypeSprites && claimed_q[ctrl.group] ? TypeNone : ctrl.type_;
          if (kind == TypeSprites) claimed_q[ctrl.group] <= 1'b1;
          view = '{lowres: ctrl.lowres && row_i.full, left: '0, right: row_i.width};
          {wrap_q, group_q} <= {ctrl.wrap, ctrl.group};
          stage.clut = ctrl.clut;
          stage.step = steps_i[slot_q];
          across = 1'b0;
          state  = ctrl.clip ? Top : Open;
        end

        Top, Bottom: begin
          if (row_i.y < word[9:0] == (state == Top)) kind = TypeNone;
          state = state == Top ? Bottom : Left;
        end

        Left: begin
          view.left = word[9:0];
          state = Right;
        end

        Right: begin
          if (word[9:0] < view.right) view.right = word[9:0];
          state = Open;
        end

        Open: begin
          open_o <= 8'd1 << slot_q;
          slot_done = kind == TypeNone;
          state = Scroll;
        end

        Scroll: begin
          cell_bits = cell_bits_i[slot_q];
          wide = {word[15], word} + (across ? '0 : {7'd0, row_i.y >> view.lowres});
          wide[16] &= wraps;
          dividend = $signed(wide) >>> 3 >>> 2'(cell_bits - 3'd3);
          if (cell_bits == '0) dividend = wide;
          cursor.last_place = ~(6'h3F << cell_bits);
          cursor.place_x = wide[5:0] & cursor.last_place;
          cell_bits_q <= cell_bits;
          if (kind != TypeTiles || cell_bits != '0) state = Size;
        end

        // A negative value starts from a remainder of -1, which is what its sign bits leave.
        Size: begin
          size = word;
          bit_now = 4'd15;
          cursor.last_cell = wraps ? size - 16'd1 : 16'hFFFF >> last_bits;
          axis_done = !wraps || dividend < 17'(size);
          cell_now = axis_done ? dividend[15:0] : dividend[16] ? size - 16'd1 : '0;
          state = Divide;
        end

        Divide: begin
          wide = {cell_now, dividend[5'(bit_now)]};
          difference = 18'(wide) - 18'(size);
          cell_now = difference[17] ? wide[15:0] : difference[15:0];
          axis_done = bit_now == '0;
          bit_now -= 4'd1;
        end

        Pitch: begin
          cursor.inside_y = cell_now < size || kind == TypeColumns;
          cursor.place_y = cursor.place_x;
          stage.line = cell_now - (kind == TypeColumns ? word : '0);
          product_q <= 27'(cell_now) * {11'd0, kind == TypeRle ? 16'd2 : kind == TypeColumns ? 16'd0 : word};
          state = BaseLo;
        end

        BaseLo: begin
          low_q <= word;
          state = BaseHi;
        end

        default: begin
          address_o <= {word[10:0], low_q} + product_q;
          stage.ddr3 = word[15] && HasDdr3 != 0;
          across = 1'b1;
          state  = Scroll;
        end
      endcase

      if (axis_done && !across) begin
        state = Pitch;
      end else if (axis_done) begin
        place_o <= Slots'(1) << slot_q;
        show_o  <= Groups'(kind == TypeSprites) << group;
        slot_done = 1'b1;
      end
      if (slot_done) state = 3'(slot_q) == last_i ? Done : Ctrl;
      slot_q <= slot_q + SlotBits'(slot_done);

      state_q <= state;
      across_q <= across;
      type_o <= kind;
      cursor.cell_x = cell_now;
      cursor_o <= cursor;
      size_q <= size;
      dividend_q <= dividend;
      bit_q <= bit_now;
      stage.view = view;
      stage.scroll_x = cell_now;
      stage_o <= stage;
    end

    if (launch_i) state_q <= Ctrl;
    if (clear_i) begin
      state_q <= Idle;
      slot_q <= '0;
      claimed_q <= '0;
      open_o <= '0;
      place_o <= '0;
      show_o <= '0;
    end

    if (write_i.valid) begin
      if (in_block(write_i.offset, LayerBase, Slots * LayerSpan)) words[write_i.offset[1+:SlotBits+5]] <= write_i.data;
    end
  end
endmodule
