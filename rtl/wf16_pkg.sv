// Types and small functions that the whole core shares. Those of a slot's insides are in wf16_slot_pkg.
package wf16_pkg;
  import wf16_regs_pkg::*;

  // ---- Registers

  // One committed 16-bit write. `offset` is even.
  typedef struct packed {
    logic        valid;
    logic [13:0] offset;
    logic [15:0] data;
  } write_t;

  // Whether `offset` lies in the `size` bytes from `base`. The size is a power of two that divides the base.
  function automatic logic in_block(logic [13:0] offset, logic [13:0] base, int unsigned size);
    return (offset & ~14'(size - 1)) == base;
  endfunction

  function automatic logic is_clut(logic [13:0] offset);
    return in_block(offset, ClutBase, ClutCount * ClutSpan);
  endfunction

  typedef struct packed {
    logic        ddr3;
    logic [3:0]  unused;
    logic [26:0] address;  // in bytes
  } pointer_t;

  function automatic pointer_t advance(pointer_t pointer, logic [26:0] bytes);
    return '{ddr3: pointer.ddr3, unused: '0, address: pointer.address + bytes};
  endfunction

  typedef struct packed {
    global_mode_t      mode;
    global_effect_t    effect;
    logic [15:0]       backdrop;
    global_raster_t    raster;
    pointer_t          raster_list;
    global_mouse_t     mouse;
    global_mouse_hot_t mouse_hot;
    logic [15:0]       mouse_x;
    logic [15:0]       mouse_y;
  } globals_t;

  // ---- Rows

  // What happens at the edge of a line.
  typedef struct packed {
    logic       first;     // a frame begins
    logic       vblank;    // line H
    logic       settled;   // line H + 1
    logic       due;       // the row under way is due
    logic       starts;    // `row` starts
    logic       boundary;  // queued writes are committed
    logic       fast;      // 960x540
    logic       full;      // the full canvas
    logic [9:0] width;     // of the canvas
    logic [9:0] row;
  } edge_t;

  typedef struct packed {
    logic       full;
    logic [9:0] width;
    logic [9:0] y;
  } row_t;

  // What scan-out needs to know about a row besides its pixels.
  typedef struct packed {
    logic        crt;
    logic [11:0] backdrop;
    logic [9:0]  finished;  // pixels
  } summary_t;

  // ---- Memory

  localparam int unsigned Requesters = 18;
  localparam int unsigned CpuRequester = 0;
  localparam int unsigned RasterRequester = 1;
  localparam int unsigned FirstSlotRequester = 2;

  typedef logic [Requesters-1:0] requesters_t;
  typedef logic [22:0] unit_t;  // an SRAM word's or a DDR3 burst's number
  typedef logic [31:0] offer_t;  // a unit_t in an array, padded to a machine word for the simulator

  // The request lines of both memories. Each requester drives only its own, and they are ORed together.
  typedef struct packed {
    requesters_t ddr3;
    requesters_t sram;
  } wants_t;

  function automatic logic [4:0] number_of(requesters_t one_hot);
    return {
      |(one_hot & 18'h30000),
      |(one_hot & 18'h0FF00),
      |(one_hot & 18'h0F0F0),
      |(one_hot & 18'h0CCCC),
      |(one_hot & 18'h2AAAA)
    };
  endfunction

  // The CPU's access, with its address within the SRAM, the DDR3 window or the registers.
  typedef struct packed {
    logic        write;
    logic [21:0] address;
    logic [7:0]  data;
  } access_t;

  // ---- Pixels

  typedef logic [2:0][7:0] rgb_t;  // red in the top byte

  function automatic rgb_t widen(logic [11:0] color);
    logic [23:0] low;
    low = {4'd0, color[11:8], 4'd0, color[7:4], 4'd0, color[3:0]};
    return low | low << 4;
  endfunction

  typedef enum logic [1:0] {
    Uninitialized = 2'd0,
    Transparent   = 2'd1,
    Opaque        = 2'd3
  } alpha_e;

  typedef logic [2:0][9:0] levels_t;  // red, green and blue, in quarter levels

  // A pixel on its way from front to back.
  typedef struct packed {
    alpha_e  alpha;
    logic    lowres;
    levels_t transmittance;
    levels_t color;
  } pixel_t;

  // The colour starts at half a level, which rounds the result.
  localparam pixel_t Blank = '{alpha: Uninitialized, lowres: 1'b0, transmittance: {3{10'd1020}}, color: {3{10'd2}}};

  // x * factor / 65,536, rounded.
  function automatic logic [9:0] scale(logic [9:0] x, logic [15:0] factor);
    return 10'((26'(x) * 26'(factor) + 26'd32768) >> 16);
  endfunction

  // Each channel of `levels` times that of `rgb`, where 255 is 1.
  function automatic levels_t tint(levels_t levels, rgb_t rgb);
    return {scale(levels[2], {2{rgb[2]}}), scale(levels[1], {2{rgb[1]}}), scale(levels[0], {2{rgb[0]}})};
  endfunction

  typedef struct packed {
    logic lowres;
    rgb_t rgb;
  } shown_t;

  // ---- Scaling

  // One step of area-weighted scaling. A source pixel is `span` units long, an output pixel is `stride`,
  // and the output pixel begins `phase` units into a source pixel.
  typedef struct packed {
    logic       fresh;  // it needs a source pixel that the one before did not
    logic [3:0] share;  // units of it that lie in the second of two source pixels
    logic [5:0] phase;  // of the next output pixel
  } stride_t;

  function automatic stride_t take_stride(logic [5:0] phase, logic [5:0] stride, logic [5:0] span);
    logic [5:0] reach;
    reach = phase + stride;
    if (reach < span) return '{fresh: phase == '0, share: '0, phase: reach};
    return '{fresh: phase == '0 || reach != span, share: 4'(reach - span), phase: reach - span};
  endfunction

  // How scan-out shows a line.
  typedef struct packed {
    logic       odd;
    logic       due;     // `row` is new on this line
    logic [1:0] row;     // the newest row that is due
    logic [7:0] weight;  // of that row, in 256ths, if the one before is mixed in; otherwise 0
    logic       full;
    logic       bars;
    logic [5:0] span;    // of a canvas column, where an output pixel is 16
  } line_t;
endpackage
