// What the parts of a slot, the placer and the sprite groups hand to one another.
// A simulator pays several instructions to pack a field, so what changes with every pixel travels as plain signals.
package wf16_slot_pkg;
  import wf16_regs_pkg::*;
  import wf16_pkg::*;

  // ---- Settings

  // The registers that a slot uses in every clock. The placer has those that matter once a row.
  typedef struct packed {
    layer_ctrl_t    ctrl;
    layer_blend_t   blend;
    pointer_t       texels;
    pointer_t       table_;
    pointer_t       meta;
    logic [15:0]    width;
    layer_tile_t    tile;
    logic [15:0]    lift;
    layer_animate_t animate;
    logic [15:0]    animate_first;
    logic [15:0]    start;
  } layer_t;

  // The mask of the steps in an animation cycle.
  function automatic logic [2:0] cycle_mask(logic [1:0] cycle);
    return cycle == CycleNone ? 3'd0 : cycle == CycleFour ? 3'd3 : 3'd7;
  endfunction

  // The clock enables of a slot's parts.
  typedef struct packed {
    logic runs;     // it takes part in the row
    logic depths;   // it is a depth layer
    logic moves;    // it has nothing to draw on this row, and only moves pixels on
    logic walker;
    logic bitmap;
    logic tiles;
    logic columns;
    logic rle;
    logic sprites;
    logic entries;  // tiles or columns
    logic tables;   // the table requester
    logic texels;   // the texel requester
  } parts_t;

  typedef struct packed {
    logic       lowres;
    logic [9:0] left;   // the clip window, within the canvas
    logic [9:0] right;
  } view_t;

  // Where the row's first pixel lies in a layer's grid of cells.
  typedef struct packed {
    logic        inside_y;
    logic [5:0]  place_y;
    logic [5:0]  place_x;
    logic [5:0]  last_place;
    logic [15:0] last_cell;  // cell 0 follows it
    logic [15:0] cell_x;
  } cursor_t;

  // ---- Pixels on their way through

  // What a slot must know about a pixel before it fetches for it.
  typedef struct packed {
    logic       open;
    logic [3:0] depth;
  } cover_t;

  // What the table requester's word is for.
  typedef enum logic [1:0] {
    WordNone,   // nothing is looked up: a run that uses the entry before
    WordLast,   // completes an entry, and brings a run
    WordFirst,  // the first half of an entry
    WordOther   // a header or a meta-tile number, which is waited for
  } word_e;

  // Up to eight pixels of one tile, leftmost first from bit 0: 1 if it is visible and open.
  // A 1 above them marks the end.
  typedef logic [8:0] run_t;

  localparam run_t NoRun = 9'd1;

  typedef struct packed {
    word_e word;
    run_t  run;
  } note_t;

  // One pixel of an RLE layer.
  typedef struct packed {
    logic breaks;    // the next pixel is in a lower cell, or past the window
    logic advances;  // it is in the next cell up
    logic visible;
    logic wanted;    // visible and open
  } step_t;

  // How a texel becomes a colour. One that is not fetched counts as texel 0.
  typedef struct packed {
    logic        overridden;
    logic [3:0]  transparency;
    logic [2:0]  clut;
    logic [2:0]  format;
    logic        low_only;      // the offset applies only to texels below 16
    logic [7:0]  offset;
    logic        inverted;      // `hidden` names the texels that are not empty
    logic [16:0] hidden;        // empty texels. Bit 16 is for all from 16 up, bit 0 also for a direct colour's mark
  } paint_t;

  function automatic paint_t layer_paint(layer_ctrl_t ctrl, logic [2:0] format, logic [7:0] offset, logic [16:0] hidden,
                                        logic inverted);
    return '{clut: ctrl.clut, format: format, offset: offset, hidden: hidden, inverted: inverted, default: '0};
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
    paint_t     paint;
    target_t    target;
    logic       absent;  // the pixel is empty, whatever the paint
    logic [3:0] shift;   // an indexed texel's lowest bit in its word
  } job_t;

  // ---- Sprites

  localparam int unsigned Groups = 4;

  // What became of a sprite's texel.
  typedef struct packed {
    logic toggle;
    logic masks;   // a cut-out's texel is there
    logic opaque;
  } mark_t;

  // What a group takes, for one row, from the slot that shows it.
  typedef struct packed {
    logic        ddr3;
    logic [2:0]  clut;
    logic [2:0]  step;      // of the animation
    view_t       view;
    logic [15:0] scroll_x;
    logic [15:0] line;      // SCROLL_Y plus the layer's row
  } stage_t;

  // A sprite's 16 words are read four at a time.
  typedef struct packed {
    logic [5:0] number;
    logic [1:0] quarter;
  } sprite_address_t;

  function automatic logic [15:0] sprite_word(logic [63:0] quarter, logic [13:0] register);
    return quarter[16*register[2:1]+:16];
  endfunction

  typedef struct packed {
    logic        enable;
    logic [1:0]  size_code;
    logic [1:0]  zoom;
    logic [10:0] w;
    logic [11:0] h;
    logic [15:0] left;
    logic [15:0] j;
  } box_t;

  // Where a sprite lies on the row.
  typedef struct packed {
    logic       on_row;
    logic [9:0] from;    // canvas columns, clipped; there are none unless from < to
    logic [9:0] to;
  } span_t;

  // One sprite in one window, or the end of the row.
  typedef struct packed {
    logic       ends;
    logic [4:0] window;
    logic [5:0] number;
  } visit_t;

  // A visit, worked out so far that it can be stepped through at a pixel a clock.
  typedef struct packed {
    logic [1:0] group;
    visit_t     visit;
    logic [4:0] x;
    logic [4:0] last_x;
    logic [1:0] size_code;
    logic       flip;
    logic       turn;
    logic       cutout;
    logic [3:0] z;
    logic [7:0] margin_low;   // along the row
    logic [7:0] margin_high;
  } pass_t;

  typedef struct packed {
    logic [31:0] position;  // the top bit is set past the image's end
    logic [31:0] step;
  } sweep_t;
endpackage
