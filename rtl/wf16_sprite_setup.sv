// Works out one sprite's pass through one window: 8 clocks, or 13 if it is zoomed. It serves its groups in turn.
//
// An unzoomed sprite is, across, one that is fitted to its own size. One multiplier finds the first position
// across, which is the pre-clipping, then the position down, then the image row.
module wf16_sprite_setup
  import wf16_regs_pkg::*;
  import wf16_slot_pkg::*;
#(
    parameter int unsigned Setups = 1,  // this one serves the groups whose number, modulo that, is Index
    parameter int unsigned Index  = 0
) (
    input logic clk_i,
    input logic enable_i,
    input logic clear_i,

    output logic [1:0] group_o,
    input  logic       valid_i,    // these three are of group_o
    input  visit_t     visit_i,
    input  stage_t     stage_i,
    output logic       taken_o,    // a pulse, a clock after the visit was taken
    output logic       dropped_o,  // a pulse: the visit has no texels

    output sprite_address_t address_o,
    input  logic [63:0]     quarter_i,  // a clock later

    output logic        valid_o,  // held until it is taken
    output pass_t       pass_o,
    output sweep_t      sweep_o,
    output logic [28:0] first_o,  // the texel at which the image's row, or column if it is turned, begins
    output paint_t      paint_o,
    input  logic        take_i
);
  // The first four read the sprite's quarters, and each quarter is there in the state after.
  typedef enum logic [3:0] {
    Ask,
    Place,
    Style,
    Extent,
    StartAcross,
    StartDown,
    Positioned,
    StartRow,
    AwaitRow,
    TakeRow,
    Flip,
    Margins,
    Offer,
    Idle
  } state_e;

  // What only this module's process reads.
  typedef struct packed {
    logic [15:0] image;
    logic [11:0] rows;
    logic [11:0] across;       // the image row
    logic [7:0]  margin_low;   // across the row
    logic [7:0]  margin_high;
    logic        flip;
    logic        beyond;
  } down_t;

  state_e state_q;
  stage_t stage_q;
  down_t down_q;
  sprite_phase_t phase_q;
  logic [17:0] factor_q;
  logic [31:0] multiplicand_q, step_y_q, fit_q, reciprocal;
  logic [41:0] product_q;
  box_t box;
  span_t span;

  assign valid_o = state_q == Offer;
  assign address_o = '{number: pass_o.visit.number, quarter: state_q[1:0]};

  wf16_sprite_box u_box (
      .clk_i,
      .enable_i (state_q <= Style),
      .stage_i  (stage_q),
      .clipped_i(1'b1),
      .load_i   (state_q == Place),
      .quarter_i,
      .box_o    (box),
      .span_o   (span)
  );

  wf16_reciprocal #(
      .Bits     (32),
      .Numerator(32'h8000_0000)
  ) u_steps (
      .clk_i,
      .enable_i  (state_q inside {Style, Extent}),
      .n_i       (state_q == Style ? box.w[9:0] : box.h[9:0]),
      .quotient_o(reciprocal)
  );

  function automatic paint_t paint_of(sprite_style_t style, sprite_color_t color, logic [15:0] clear, logic [2:0] clut);
    return '{
        overridden: style.override,
        transparency: style.transparency,
        clut: color.own_clut ? color.clut : clut,
        format: 3'(style.format),
        low_only: 1'b1,
        offset: color.index - 8'(3'(style.format) == Format1bpp),
        inverted: 1'b0,
        hidden: {1'b0, clear ^ 16'd1}
    };
  endfunction

  // (factor * multiplicand + 255) >> 8, in halves that each fit one FPGA multiplier.
  function automatic logic [41:0] product_of(logic [17:0] factor, logic [31:0] multiplicand);
    logic [33:0] low, high;
    low  = 34'(factor) * 34'(multiplicand[15:0]) + 34'd255;
    high = 34'(factor) * 34'(multiplicand[31:16]);
    return {high + 34'(low[33:16]), low[15:8]};
  endfunction

  always_ff @(posedge clk_i) begin
    if (enable_i) begin : set_up
      state_e state, next;
      pass_t pass;
      down_t down;
      sprite_style_t style;
      sprite_color_t color;
      sprite_rows_t rows;
      sprite_margin_x_t margin_x;
      sprite_margin_y_t margin_y;
      logic [41:0] product;
      logic [31:0] multiplicand, fit, stated;
      logic [22:0] row;
      logic [11:0] size;
      logic [9:0] x;
      logic zoomed, stepped, take, drop;

      state = state_q;
      next = state;
      take = 1'b0;
      drop = 1'b0;

      if (state == Idle) begin
        take = valid_i;
        if (take) begin
          pass_o.group <= group_o;
          pass_o.visit <= visit_i;
          stage_q <= stage_i;
          next = visit_i.ends ? Offer : Ask;
        end
      end else if (state == Offer) begin
        if (take_i) next = Idle;
      end
      if (state < Offer) begin
        pass = pass_o;
        down = down_q;
        product = product_q;
        multiplicand = multiplicand_q;
        fit = fit_q;
        size = 12'd8 << box.size_code;
        zoomed = box.zoom != ZoomNone;
        stepped = box.zoom >= ZoomStep;
        next = state_e'(state + 4'd1);
        product_q <= product_of(factor_q, multiplicand);
        fit_q <= reciprocal;

        // An unzoomed sprite knows its row from the start, and takes these two steps early.
        if (state == (zoomed ? Margins : Positioned)) begin
          drop = down.beyond || down.across < 12'(down.margin_low) ||
              13'(down.across) + 13'(down.margin_high) >= 13'(down.rows);
          next = drop ? Idle : Offer;
          row  = (23'({down.image, 3'd0}) << box.size_code) + (pass.turn ? '0 : 23'(down.across));
          first_o <= 29'({row, 3'd0}) << box.size_code | (pass.turn ? 29'(down.across[5:0]) : '0);
        end
        if (state == (zoomed ? Flip : StartDown) && down.flip) down.across = down_q.rows + ~down_q.across;

        unique case (state)
          Style: begin
            style = sprite_word(quarter_i, SpriteStyle);
            color = sprite_word(quarter_i, SpriteColor);
            paint_o <= paint_of(style, color, sprite_word(quarter_i, SpriteClear), stage_q.clut);
            down.image = sprite_word(quarter_i, SpriteImage) +
                ({13'd0, stage_q.step & cycle_mask(style.cycle)} << style.apart);
            down.flip = style.flip_v;
            pass.size_code = box.size_code;
            pass.flip = style.flip_h;
            pass.turn = style.turn && !stage_q.ddr3;
            pass.cutout = style.cutout;
            pass.z = color.z;
          end

          Extent: begin
            rows = sprite_word(quarter_i, SpriteRows);
            margin_x = sprite_word(quarter_i, SpriteMarginX);
            margin_y = sprite_word(quarter_i, SpriteMarginY);
            phase_q <= stepped ? sprite_word(quarter_i, SpritePhase) : {2{8'd128}};
            down.rows = !zoomed ? box.h : rows.count == '0 ? size : 12'(rows.count);
            down.across = box.j[11:0];
            // The group lists sprites by their unclipped span, so the clip window may leave nothing here.
            down.beyond = span.from >= span.to || span.from[9:5] > pass.visit.window ||
                span.to <= {pass.visit.window, 5'd0};
            pass.turn &= down.rows == size;
            pass.margin_low = pass.turn ? margin_y.top : 8'(margin_x.left);
            pass.margin_high = pass.turn ? margin_y.bottom : 8'(margin_x.right);
            down.margin_low = pass.turn ? 8'(margin_x.left) : margin_y.top;
            down.margin_high = pass.turn ? 8'(margin_x.right) : margin_y.bottom;
            pass.x = span.from[9:5] == pass.visit.window ? span.from[4:0] : '0;
            pass.last_x = span.to[9:5] == pass.visit.window ? span.to[4:0] - 5'd1 : '1;
          end

          StartAcross: begin
            x = {pass.visit.window, pass.x};
            stated = {sprite_word(quarter_i, SpriteStepXHi), sprite_word(quarter_i, SpriteStepXLo)};
            factor_q <= {(x >> stage_q.view.lowres) - box.left[9:0], phase_q.x};
            multiplicand_q <= stepped ? stated : fit;
            step_y_q <= {sprite_word(quarter_i, SpriteStepYHi), sprite_word(quarter_i, SpriteStepYLo)};
          end

          StartDown: begin
            sweep_o.step <= multiplicand;
            factor_q <= {box.j[9:0], phase_q.y};
            multiplicand_q <= stepped ? step_y_q : fit;
          end

          Positioned: sweep_o.position <= {product[41:31] != '0, product[30:0]};

          StartRow: begin
            down.beyond |= product[41:31] != '0;
            factor_q <= {down_q.rows[9:0], 8'd0};
            multiplicand_q <= product[31:0];
          end

          TakeRow: down.across = 12'(product[40:31]);

          default: ;
        endcase
        pass_o <= pass;
        down_q <= down;
      end

      // The group stays for a clock after a drop, for the pulse to name it.
      if (next == Idle && !drop) group_o <= group_o + 2'(Setups);
      state_q <= next;
      taken_o <= take;
      dropped_o <= drop;
    end

    if (clear_i) begin
      group_o <= 2'(Index);
      state_q <= Idle;
      taken_o <= 1'b0;
      dropped_o <= 1'b0;
    end
  end
endmodule
