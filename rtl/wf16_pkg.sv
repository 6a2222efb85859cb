// Types and small functions that several modules of the core share.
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

  typedef struct packed {
    logic        ddr3;
    logic [26:0] address;  // in bytes
  } pointer_t;

  function automatic pointer_t advance(pointer_t pointer, logic [26:0] bytes);
    return '{ddr3: pointer.ddr3, address: pointer.address + bytes};
  endfunction

  typedef struct packed {
    global_mode_t      mode;
    global_effect_t    effect;
    logic [15:0]       backdrop;
    global_raster_t    raster;
    logic [31:0]       raster_list;
    global_mouse_t     mouse;
    global_mouse_hot_t mouse_hot;
    logic [15:0]       mouse_x;
    logic [15:0]       mouse_y;
  } globals_t;

  // A slot's registers. Each pair of lines fills a 32-bit word, which keeps them cheap to simulate.
  typedef struct packed {
    layer_ctrl_t    ctrl;
    layer_blend_t   blend;
    logic [31:0]    texels;
    logic [31:0]    table_;
    logic [31:0]    meta;
    logic [15:0]    scroll_x;
    logic [15:0]    scroll_y;
    logic [15:0]    width;
    logic [15:0]    height;
    logic [15:0]    pitch;
    layer_tile_t    tile;
    logic [15:0]    clip_left;
    logic [15:0]    clip_right;
    logic [15:0]    clip_top;
    logic [15:0]    clip_bottom;
    logic [15:0]    lift;
    layer_animate_t animate;
    logic [15:0]    animate_first;
    logic [15:0]    horizon;
    logic [15:0]    start;
    logic [15:0]    step;           // of the animation, 0 to 7
  } layer_t;

  function automatic pointer_t pointer_of(logic [31:0] register);
    return '{ddr3: register[31], address: register[26:0]};
  endfunction

  // The mask of the steps in an animation cycle.
  function automatic logic [2:0] cycle_mask(logic [1:0] cycle);
    return cycle == CycleNone ? 3'd0 : cycle == CycleFour ? 3'd3 : 3'd7;
  endfunction

  // log2 of the tiles across a map cell.
  function automatic logic [1:0] meta_side_bits(logic [1:0] meta);
    return meta > Meta4x4 ? Meta4x4 : meta;
  endfunction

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

  // One-clock pulses that bring the slots into a row, in this order, and take them out of it.
  typedef struct packed {
    logic load;    // each slot decodes its own registers
    logic launch;  // each slot learns of the others, and enables the parts that it needs
    logic stop;    // the row is finished or cut: everything freezes
  } cue_t;

  // The clock enables of a slot's parts.
  typedef struct packed {
    logic slot;
    logic texels;   // the texel requester
    logic tables;   // the table requester
    logic grid;
    logic entries;  // the map of tiles or columns
    logic tiles;
    logic columns;
    logic rle;
    logic sprites;
  } parts_t;

  // What a slot works out once for each row.
  typedef struct packed {
    logic        lowres;
    logic [9:0]  left;   // the clip window, within the canvas
    logic [9:0]  right;
    logic [9:0]  y;      // the layer's row
  } view_t;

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

  function automatic logic [4:0] number_of(requesters_t one_hot);
    return {|(one_hot & 18'h30000), |(one_hot & 18'h0FF00), |(one_hot & 18'h0F0F0), |(one_hot & 18'h0CCCC), |(one_hot & 18'h2AAAA)};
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
    return {{2{color[11:8]}}, {2{color[7:4]}}, {2{color[3:0]}}};
  endfunction

  typedef enum logic [1:0] {
    Uninitialized = 2'd0,
    Transparent   = 2'd1,
    Opaque        = 2'd3
  } alpha_e;

  // A pixel on its way from front to back, in quarter levels.
  typedef struct packed {
    alpha_e          alpha;
    logic [2:0][9:0] transmittance;
    logic            lowres;
    logic [2:0][9:0] color;
  } pixel_t;

  localparam pixel_t Blank = '{alpha: Uninitialized, transmittance: {3{10'd1020}}, lowres: 1'b0, color: '0};

  // x * factor / 65,536, rounded.
  function automatic logic [9:0] scale(logic [9:0] x, logic [15:0] factor);
    return 10'((26'(x) * 26'(factor) + 26'd32768) >> 16);
  endfunction

  // What a slot must know about a pixel before it fetches for it.
  typedef struct packed {
    logic       open;
    logic [3:0] depth;
  } cover_t;

  // ---- Inside a slot

  // One canvas pixel of a layer that is walked from left to right.
  typedef struct packed {
    logic        visible;
    logic        open;
    logic        new_tile;  // the row has just crossed into this tile
    logic        new_cell;
    logic [5:0]  place;     // within the cell
    logic [15:0] cell_x;
  } step_t;

  // Where a texel lies: number (image * size + v) * size + u, with size = 8 << size_code.
  typedef struct packed {
    logic        fetch;
    logic [1:0]  size_code;
    logic [15:0] image;
    logic [11:0] v;
    logic [5:0]  u;
  } texel_t;

  // How a texel becomes a colour. One that is not fetched counts as texel 0.
  typedef struct packed {
    logic [15:0] hidden;       // texels 0 to 15 that are empty; bit 0 also obeys a direct colour's empty mark
    logic        hide_high;    // texels from 16 up are empty
    logic        low_only;     // the offset applies only to texels below 16
    logic [7:0]  offset;
    logic [2:0]  clut;
    logic [2:0]  format;
    logic        overridden;
    logic [3:0]  transparency;
  } paint_t;

  // The paint of a layer's own settings. Without `present` the pixel is empty.
  function automatic paint_t layer_paint(layer_ctrl_t ctrl, logic [1:0] format, logic present);
    paint_t paint;
    paint = '0;
    paint.hidden[0] = !(present && ctrl.last);
    paint.clut = ctrl.clut;
    paint.format = {1'b0, format};
    return paint;
  endfunction

  // Which pixel of its window a sprite's texel is for.
  typedef struct packed {
    logic       again;   // an earlier sprite has touched the pixel
    logic       toggle;  // echoed to the scoreboard
    logic       cutout;
    logic [4:0] x;
  } target_t;

  // All that goes with a texel through the texel requester.
  typedef struct packed {
    target_t    target;
    logic [3:0] first_bit;  // the byte of its word, and the bit from the top of that byte
    paint_t     paint;
  } job_t;

  // What became of a sprite's texel.
  typedef struct packed {
    logic toggle;
    logic opaque;
    logic masks;
  } mark_t;

  typedef struct packed {
    logic       valid;
    logic [4:0] x;
    mark_t      mark;
  } answer_t;

  // What the table requester's word is for.
  typedef enum logic [1:0] {
    WordNone,   // nothing was looked up: a pixel that uses the entry before
    WordFirst,  // the first half of an entry
    WordLast,   // completes an entry, and is a pixel
    WordOther   // its client waits for it
  } word_e;

  typedef struct packed {
    word_e      word;
    logic       wanted;  // the pixel is visible and open
    logic [3:0] u;
  } table_note_t;

  // A coloured pixel, ready to be blended.
  typedef struct packed {
    logic       draws;
    logic       opaque;
    logic [3:0] opacity;  // 15 - t, and 0 if nothing is drawn
    rgb_t       rgb;
  } ink_t;

  // ---- Sprites

  // A sprite's 16 words are read four at a time.
  typedef struct packed {
    logic [5:0] number;
    logic [1:0] quarter;
  } sprite_address_t;

  function automatic logic [15:0] sprite_word(logic [63:0] quarter, logic [13:0] register);
    return quarter[16*register[2:1]+:16];
  endfunction

  // Where a sprite lies on the row.
  typedef struct packed {
    logic        on_row;
    logic [9:0]  from;    // canvas columns, clipped; there are none unless from < to
    logic [9:0]  to;
  } span_t;

  typedef struct packed {
    logic [15:0] left;
    logic [15:0] j;
    logic [10:0] w;
    logic [11:0] h;
    logic [1:0]  size_code;
    logic [1:0]  zoom;
    logic        enable;
  } box_t;

  // One sprite in one window, or the end of the row.
  typedef struct packed {
    logic       ends;
    logic [4:0] window;
    logic [5:0] number;
  } visit_t;

  // A visit, worked out so far that it can be stepped through at a pixel a clock.
  typedef struct packed {
    logic [31:0] position;  // the top bit is set past the image's end
    logic [31:0] step;
  } sweep_t;

  typedef struct packed {
    visit_t      visit;
    logic [4:0]  x;
    logic [4:0]  last_x;
    logic [1:0]  size_code;
    logic        flip;
    logic        turn;
    logic        cutout;
    logic [3:0]  z;
    logic [7:0]  margin_low;  // along the row
    logic [7:0]  margin_high;
  } pass_t;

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

  // Where a pixel lies in the line buffer that its row's lowest bit selects.
  function automatic logic [9:0] buffer_address(logic full, logic row_bit_1, logic [9:0] x);
    return full ? x : {row_bit_1, x[8:0]};
  endfunction

  typedef struct packed {
    logic lowres;
    rgb_t rgb;
  } shown_t;
endpackage
