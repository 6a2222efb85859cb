// Works out one sprite's pass through one window: 8 clocks, or 13 if it is zoomed, while the pass before is stepped.
//
// An unzoomed sprite is, across, one that is fitted to its own size. One multiplier finds the first position
// across, which is the pre-clipping, then the position down, then the image row.
module wf16_sprite_setup
  import wf16_regs_pkg::*;
  import wf16_pkg::*;
(
    input logic   clk_i,
    input logic   enable_i,
    input logic   start_i,
    input layer_t layer_i,
    input view_t  view_i,

    input  logic   valid_i,
    input  visit_t visit_i,
    output logic   take_o,

    output sprite_address_t address_o,
    input  logic [63:0]     quarter_i,     // one clock later
    output logic            load_o,
    input  box_t            box_i,
    input  span_t           span_i,
    output logic [9:0]      divisor_o,
    input  logic [30:0]     reciprocal_i,  // one clock later

    output logic        valid_o,   // held until it is taken
    output pass_t       pass_o,
    output sweep_t      sweep_o,
    output logic [15:0] image_o,
    output logic [11:0] across_o,  // the image row, or column if it is turned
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

  state_e state_q;
  logic [17:0] factor_q;
  logic [31:0] multiplicand_q, step_y_q, fit_q;
  logic [41:0] product_q;
  logic [11:0] rows_q;
  logic [7:0] margin_low_q, margin_high_q;  // across the row
  sprite_phase_t phase_q;
  logic flip_v_q, beyond_q;

  assign take_o = state_q == Idle;
  assign valid_o = state_q == Offer;
  assign load_o = state_q == Place;
  assign address_o = '{number: pass_o.visit.number, quarter: state_q[1:0]};
  assign divisor_o = state_q == Style ? box_i.w[9:0] : box_i.h[9:0];

  function automatic paint_t paint_of(sprite_style_t style, sprite_color_t color, logic [15:0] clear);
    return '{
        hidden: clear ^ 16'd1,
        hide_high: 1'b0,
        low_only: 1'b1,
        offset: color.index - 8'(3'(style.format) == Format1bpp),
        clut: color.own_clut ? color.clut : layer_i.ctrl.clut,
        format: 3'(style.format),
        overridden: style.override,
        transparency: style.transparency
    };
  endfunction

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      if (start_i) begin
        state_q <= Idle;
      end else if (state_q == Idle) begin
        if (valid_i) begin
          pass_o.visit <= visit_i;
          state_q <= visit_i.ends ? Offer : Ask;
        end
      end else if (state_q == Offer) begin
        if (take_i) state_q <= Idle;
      end else begin
        sprite_style_t style;
        sprite_color_t color;
        sprite_rows_t rows;
        sprite_margin_x_t margin_x;
        sprite_margin_y_t margin_y;
        logic [11:0] size, height;
        logic [9:0] x;
        logic zoomed, stepped, turn;

        size = 12'd8 << box_i.size_code;
        zoomed = box_i.zoom != ZoomNone;
        stepped = box_i.zoom >= ZoomStep;
        state_q   <= state_e'(state_q + 4'd1);
        product_q <= 42'((50'(factor_q) * 50'(multiplicand_q) + 50'd255) >> 8);

        unique case (state_q)
          Style: begin
            style = sprite_word(quarter_i, SpriteStyle);
            color = sprite_word(quarter_i, SpriteColor);
            image_o <= sprite_word(quarter_i, SpriteImage) + ({13'd0, layer_i.step[2:0] & cycle_mask(style.cycle)} << style.apart);
            paint_o <= paint_of(style, color, sprite_word(quarter_i, SpriteClear));
            pass_o.size_code <= box_i.size_code;
            pass_o.flip <= style.flip_h;
            pass_o.turn <= style.turn && !layer_i.texels[31];
            pass_o.cutout <= style.cutout;
            pass_o.z <= color.z;
            flip_v_q <= style.flip_v;
          end

          Extent: begin
            rows = sprite_word(quarter_i, SpriteRows);
            margin_x = sprite_word(quarter_i, SpriteMarginX);
            margin_y = sprite_word(quarter_i, SpriteMarginY);
            height = !zoomed ? box_i.h : rows.count == '0 ? size : 12'(rows.count);
            turn = pass_o.turn && height == size;
            rows_q <= height;
            pass_o.turn <= turn;
            pass_o.margin_low <= turn ? margin_y.top : 8'(margin_x.left);
            pass_o.margin_high <= turn ? margin_y.bottom : 8'(margin_x.right);
            margin_low_q <= turn ? 8'(margin_x.left) : margin_y.top;
            margin_high_q <= turn ? 8'(margin_x.right) : margin_y.bottom;
            phase_q <= stepped ? sprite_word(quarter_i, SpritePhase) : {2{8'd128}};
            pass_o.x <= span_i.from[9:5] == pass_o.visit.window ? span_i.from[4:0] : '0;
            pass_o.last_x <= span_i.to[9:5] == pass_o.visit.window ? span_i.to[4:0] - 5'd1 : '1;
            fit_q <= 32'(reciprocal_i) + 32'd1;
            across_o <= box_i.j[11:0];
            beyond_q <= 1'b0;
          end

          StartAcross: begin
            x = {pass_o.visit.window, pass_o.x};
            factor_q <= {(x >> view_i.lowres) - box_i.left[9:0], phase_q.x};
            multiplicand_q <= stepped ? {sprite_word(quarter_i, SpriteStepXHi), sprite_word(quarter_i, SpriteStepXLo)} : fit_q;
            step_y_q <= {sprite_word(quarter_i, SpriteStepYHi), sprite_word(quarter_i, SpriteStepYLo)};
            fit_q <= 32'(reciprocal_i) + 32'd1;
          end

          StartDown: begin
            sweep_o.step <= multiplicand_q;
            factor_q <= {box_i.j[9:0], phase_q.y};
            multiplicand_q <= stepped ? step_y_q : fit_q;
          end

          Positioned: sweep_o.position <= {product_q[41:31] != '0, product_q[30:0]};

          StartRow: begin
            beyond_q <= product_q[41:31] != '0;
            factor_q <= {rows_q[9:0], 8'd0};
            multiplicand_q <= product_q[31:0];
          end

          TakeRow: across_o <= 12'(product_q[40:31]);

          default: ;
        endcase

        // An unzoomed sprite knows its row from the start, and takes these two steps early.
        if (state_q == (zoomed ? Flip : StartDown) && flip_v_q) across_o <= rows_q + ~across_o;
        if (state_q == (zoomed ? Margins : Positioned)) begin
          state_q <= !beyond_q && across_o >= 12'(margin_low_q) && 13'(across_o) + 13'(margin_high_q) < 13'(rows_q) ? Offer : Idle;
        end
      end
    end
  end
endmodule
