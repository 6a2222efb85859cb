// What the parts of a slot, the placer and the sprite groups hand to one another.
// Each type that changes every clock fits in 64 bits, which a simulator keeps in one machine word.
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
    logic moves;    // pixels need moving on without a texel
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
    WordNone,   // nothing is looked up: a pixel that uses the entry before
    WordLast,   // completes an entry, and is a pixel
    WordFirst,  // the first half of an entry
    WordOther   // a header or a meta-tile number, which is waited for
  } word_e;

  typedef struct packed {
    word_e      word;
    logic       wanted;  // the pixel is visible and open
    logic [5:0] place;   // within the cell
  } note_t;

  // One step along a layer that is walked from left to right.
  typedef struct packed {
    logic [15:0] cell_x;
    logic        visible;
    logic        advances;  // the next pixel is in the next cell up
    logic        breaks;    // it is in a lower cell, or past the window
    note_t       note;
  } step_t;

  // How a texel becomes a colour. One that is not fetched counts as texel 0.
  typedef struct packed {
    logic        overridden;
    logic [3:0]  transparency;
    logic [2:0]  clut;
    logic [2:0]  format;
    logic        low_only;      // the offset applies only to texels below 16
    logic [7:0]  offset;
    logic        hide_high;     // texels from 16 up are empty
    logic [15:0] hidden;        // texels 0 to 15 that are empty; bit 0 also obeys a direct colour's empty mark
  } paint_t;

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

  // A coloured pixel, ready to be blended.
  typedef struct packed {
    logic       masks;    // a cut-out's texel is there
    logic       opaque;
    logic       draws;
    logic [3:0] opacity;  // 15 - t, and 0 if nothing is drawn
    rgb_t       rgb;
  } ink_t;

  // ---- Sprites

  localparam int unsigned Groups = 4;

  // What became of a sprite's texel.
  typedef struct packed {
    logic toggle;
    logic masks;
    logic opaque;
  } mark_t;

  typedef struct packed {
    logic       valid;
    logic [4:0] x;
    mark_t      mark;
  } answer_t;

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
