// Generated from regmap/registers.yaml by `make regmap`. Do not edit.
package wf16_regs_pkg;
  // verilator lint_off UNUSEDPARAM
  // verilator lint_off SYMRSVDWORD

  localparam int unsigned Registers = 'hF00000;
  localparam int unsigned RegistersSize = 'h4000;
  localparam int unsigned SramSize = 'h200000;
  localparam int unsigned Ddr3Size = 'h8000000;
  localparam int unsigned Window = 'h800000;
  localparam int unsigned WindowSize = 'h400000;

  localparam logic [1:0] Output640x480 = 2'd0;
  localparam logic [1:0] Output640x400 = 2'd1;
  localparam logic [1:0] Output960x540 = 2'd2;

  localparam logic [1:0] CanvasFull = 2'd0;
  localparam logic [1:0] CanvasHalf = 2'd1;
  localparam logic [1:0] Canvas320x200 = 2'd2;
  localparam logic [1:0] Canvas256x200 = 2'd3;

  localparam logic [2:0] TypeNone = 3'd0;
  localparam logic [2:0] TypeBitmap = 3'd1;
  localparam logic [2:0] TypeTiles = 3'd2;
  localparam logic [2:0] TypeSprites = 3'd3;
  localparam logic [2:0] TypeRle = 3'd4;
  localparam logic [2:0] TypeColumns = 3'd5;

  localparam logic [2:0] Format1bpp = 3'd0;
  localparam logic [2:0] Format2bpp = 3'd1;
  localparam logic [2:0] Format4bpp = 3'd2;
  localparam logic [2:0] Format8bpp = 3'd3;
  localparam logic [2:0] Format4444 = 3'd4;
  localparam logic [2:0] Format5551 = 3'd5;

  localparam logic [2:0] BlendAverage = 3'd0;
  localparam logic [2:0] BlendBrighten = 3'd1;
  localparam logic [2:0] BlendDim = 3'd2;
  localparam logic [2:0] BlendGel = 3'd3;
  localparam logic [2:0] BlendThreshold = 3'd4;

  localparam logic [1:0] MetaNone = 2'd0;
  localparam logic [1:0] Meta2x2 = 2'd1;
  localparam logic [1:0] Meta4x4 = 2'd2;

  localparam logic [1:0] PriorityAll = 2'd0;
  localparam logic [1:0] PriorityLifted = 2'd1;
  localparam logic [1:0] PriorityRest = 2'd2;

  localparam logic [1:0] CycleNone = 2'd0;
  localparam logic [1:0] CycleFour = 2'd1;
  localparam logic [1:0] CycleEight = 2'd2;

  localparam logic [1:0] ZoomNone = 2'd0;
  localparam logic [1:0] ZoomFit = 2'd1;
  localparam logic [1:0] ZoomStep = 2'd2;

  // GLOBAL: Settings for the whole picture. They take effect at a line boundary.
  localparam logic [13:0] GlobalBase = 14'h0000;
  localparam logic [13:0] GlobalSpan = 14'h0100;
  localparam int unsigned GlobalCount = 'h1;
  localparam logic [13:0] GlobalMode = 14'h0000;
  localparam logic [13:0] GlobalEffect = 14'h0002;
  localparam logic [13:0] GlobalBackdrop = 14'h0004;
  localparam logic [13:0] GlobalRaster = 14'h0006;
  localparam logic [13:0] GlobalRasterLo = 14'h0008;
  localparam logic [13:0] GlobalRasterHi = 14'h000A;
  localparam logic [13:0] GlobalMouse = 14'h0010;
  localparam logic [13:0] GlobalMouseHot = 14'h0012;
  localparam logic [13:0] GlobalMouseX = 14'h0014;
  localparam logic [13:0] GlobalMouseY = 14'h0016;

  // Video mode. It is sampled once a frame.
  typedef struct packed {
    logic [10:0] unused5;
    logic [1:0] canvas;  // What the layers draw on
    logic hz50;  // 50 Hz instead of 60
    logic [1:0] output_;  // Output resolution; 3 acts as 0
  } global_mode_t;

  // Output effects.
  typedef struct packed {
    logic [14:0] unused1;
    logic crt;  // Darken low-resolution pixels on odd output lines
  } global_effect_t;

  // Raster list control.
  typedef struct packed {
    logic [14:0] unused1;
    logic enable;  // Run the list in each frame
  } global_raster_t;

  // Mouse pointer control.
  typedef struct packed {
    logic [3:0] unused12;
    logic [3:0] bank;  // Which 16 entries of that CLUT
    logic [2:0] unused5;
    logic [2:0] clut;  // Which CLUT
    logic own;  // Take colours from MOUSE_COLORS instead of a CLUT
    logic enable;  // Show the pointer
  } global_mouse_t;

  // The texel of the pointer that lies at MOUSE_X and MOUSE_Y.
  typedef struct packed {
    logic [2:0] unused13;
    logic [4:0] y;  // Row
    logic [2:0] unused5;
    logic [4:0] x;  // Column
  } global_mouse_hot_t;

  // CONTROL: Status and services. They act at once.
  localparam logic [13:0] ControlBase = 14'h0100;
  localparam logic [13:0] ControlSpan = 14'h0100;
  localparam int unsigned ControlCount = 'h1;
  localparam logic [13:0] ControlId = 14'h0000;
  localparam logic [13:0] ControlPage = 14'h0002;
  localparam logic [13:0] ControlIrqEnable = 14'h0004;
  localparam logic [13:0] ControlIrqStatus = 14'h0006;
  localparam logic [13:0] ControlIrqLine = 14'h0008;
  localparam logic [13:0] ControlRow = 14'h000A;
  localparam logic [13:0] ControlOverruns = 14'h000C;
  localparam logic [13:0] ControlOverrunRow = 14'h000E;
  localparam logic [13:0] ControlOverrunSlots = 14'h0010;
  localparam logic [13:0] ControlArm = 14'h0020;
  localparam logic [13:0] ControlMeasured = 14'h0022;
  localparam logic [13:0] ControlCrcLo = 14'h0024;
  localparam logic [13:0] ControlCrcHi = 14'h0026;
  localparam logic [13:0] ControlSlack = 14'h0028;
  localparam logic [13:0] ControlColorB = 14'h0040;
  localparam logic [13:0] ControlColorG = 14'h0042;
  localparam logic [13:0] ControlColorR = 14'h0044;
  localparam logic [13:0] ControlColorT = 14'h0046;
  localparam logic [13:0] ControlColorWord = 14'h0048;

  // What this build holds.
  typedef struct packed {
    logic [7:0] version;  // Register map version, 1
    logic [2:0] unused5;
    logic ddr3;  // The build has DDR3
    logic [3:0] slots;  // Number of layer slots
  } control_id_t;

  // DDR3 window.
  typedef struct packed {
    logic [10:0] unused5;
    logic [4:0] number;  // The 4 MiB page that the window shows
  } control_page_t;

  // Which bits of IRQ_STATUS raise the interrupt pin.
  typedef struct packed {
    logic [12:0] unused3;
    logic overrun;  // Overrun
    logic line;  // The chosen row
    logic vblank;  // Vertical blanking
  } control_irq_enable_t;

  // Sticky events. They are set whether enabled or not.
  typedef struct packed {
    logic [12:0] unused3;
    logic overrun;  // A row was cut
    logic line;  // Row IRQ_LINE was started
    logic vblank;  // Vertical blanking began
  } control_irq_status_t;

  // The chosen row.
  typedef struct packed {
    logic [5:0] unused10;
    logic [9:0] row;  // Canvas row whose start sets IRQ_STATUS.LINE
  } control_irq_line_t;

  // State of the measurement.
  typedef struct packed {
    logic [13:0] unused2;
    logic void_;  // A row of that frame was cut, so the CRC and signatures mean nothing
    logic done;  // The results are ready
  } control_measured_t;

  // LAYER: One for each slot, front to back. They take effect at a line boundary.
  localparam logic [13:0] LayerBase = 14'h0200;
  localparam logic [13:0] LayerSpan = 14'h0040;
  localparam int unsigned LayerCount = 'h8;
  localparam logic [13:0] LayerCtrl = 14'h0000;
  localparam logic [13:0] LayerBlend = 14'h0002;
  localparam logic [13:0] LayerTexelsLo = 14'h0004;
  localparam logic [13:0] LayerTexelsHi = 14'h0006;
  localparam logic [13:0] LayerTableLo = 14'h0008;
  localparam logic [13:0] LayerTableHi = 14'h000A;
  localparam logic [13:0] LayerMetaLo = 14'h000C;
  localparam logic [13:0] LayerMetaHi = 14'h000E;
  localparam logic [13:0] LayerScrollX = 14'h0010;
  localparam logic [13:0] LayerScrollY = 14'h0012;
  localparam logic [13:0] LayerWidth = 14'h0014;
  localparam logic [13:0] LayerHeight = 14'h0016;
  localparam logic [13:0] LayerPitch = 14'h0018;
  localparam logic [13:0] LayerClipLeft = 14'h001A;
  localparam logic [13:0] LayerClipRight = 14'h001C;
  localparam logic [13:0] LayerClipTop = 14'h001E;
  localparam logic [13:0] LayerClipBottom = 14'h0020;
  localparam logic [13:0] LayerTile = 14'h0022;
  localparam logic [13:0] LayerLift = 14'h0024;
  localparam logic [13:0] LayerAnimate = 14'h0026;
  localparam logic [13:0] LayerAnimateFirst = 14'h0028;
  localparam logic [13:0] LayerHorizon = 14'h002A;
  localparam logic [13:0] LayerStart = 14'h002C;

  // What the slot draws.
  typedef struct packed {
    logic clip;  // Use the clip window
    logic [1:0] group;  // Sprite group
    logic depth;  // Give depths, not colours. Bitmaps and tiles only
    logic lowres;  // Double the pixels on the full canvas
    logic last;  // Last layer: texel 0 is drawn
    logic wrap;  // Repeat the source in both directions
    logic [2:0] clut;  // Which CLUT
    logic [2:0] format;  // Texel format; 6 and 7 act as 4 and 5. Tiles and columns use the low two bits
    logic [2:0] type_;  // Layer type; 6 and 7 act as 0
  } layer_ctrl_t;

  // How its pixels combine with those behind.
  typedef struct packed {
    logic [3:0] level;  // The highest transparency that the threshold mode draws
    logic [2:0] unused9;
    logic override;  // Use the override
    logic [3:0] transparency;  // The override: 0 opaque, 15 clear
    logic palette;  // Obey each colour's own transparency
    logic [2:0] mode;  // Blend mode; 5 to 7 act as 0
  } layer_blend_t;

  // Clip window.
  typedef struct packed {
    logic [5:0] unused10;
    logic [9:0] at;  // First canvas column inside
  } layer_clip_left_t;

  // Clip window.
  typedef struct packed {
    logic [5:0] unused10;
    logic [9:0] at;  // First canvas column past it
  } layer_clip_right_t;

  // Clip window.
  typedef struct packed {
    logic [5:0] unused10;
    logic [9:0] at;  // First canvas row inside
  } layer_clip_top_t;

  // Clip window.
  typedef struct packed {
    logic [5:0] unused10;
    logic [9:0] at;  // First canvas row past it
  } layer_clip_bottom_t;

  // Tile settings.
  typedef struct packed {
    logic [6:0] unused9;
    logic [1:0] priority_;  // Which texels this slot draws; 3 acts as 2
    logic [1:0] meta;  // Meta-tiles; 3 acts as 2
    logic sheet;  // Tiles lie side by side in a bitmap of 256 bytes a row
    logic header;  // Take format, size and sheet mode from the header in tile 0's place
    logic skip_zero;  // Tile 0 is empty and is not fetched
    logic wide;  // 32-bit entries instead of 16
    logic large_;  // 16x16 instead of 8x8
  } layer_tile_t;

  // Auto-animation.
  typedef struct packed {
    logic [5:0] unused10;
    logic [1:0] cycle;  // Steps in a tile's cycle; 3 acts as 2
    logic [7:0] delay;  // Frames for each step, less one
  } layer_animate_t;

  // METER: What each slot did in the measured frame.
  localparam logic [13:0] MeterBase = 14'h0400;
  localparam logic [13:0] MeterSpan = 14'h0010;
  localparam int unsigned MeterCount = 'h8;
  localparam logic [13:0] MeterRequestsLo = 14'h0000;
  localparam logic [13:0] MeterRequestsHi = 14'h0002;
  localparam logic [13:0] MeterWaitsLo = 14'h0004;
  localparam logic [13:0] MeterWaitsHi = 14'h0006;

  // SIGNATURE: A signature of each requester's stream in the measured frame, by requester number. The CPU's is 0.
  localparam logic [13:0] SignatureBase = 14'h0480;
  localparam logic [13:0] SignatureSpan = 14'h0004;
  localparam int unsigned SignatureCount = 'h12;
  localparam logic [13:0] SignatureLo = 14'h0000;
  localparam logic [13:0] SignatureHi = 14'h0002;

  // MOUSE_COLORS: The mouse pointer's own 16 colours. They take effect at a line boundary.
  localparam logic [13:0] MouseColorsBase = 14'h0600;
  localparam logic [13:0] MouseColorsSpan = 14'h0020;
  localparam int unsigned MouseColorsCount = 'h1;

  // MOUSE_IMAGE: The mouse pointer, 32x32 at 4 bpp. It takes effect at a line boundary.
  localparam logic [13:0] MouseImageBase = 14'h0800;
  localparam logic [13:0] MouseImageSpan = 14'h0200;
  localparam int unsigned MouseImageCount = 'h1;

  // CLUT: 256 colours each. They take effect at a line boundary.
  localparam logic [13:0] ClutBase = 14'h1000;
  localparam logic [13:0] ClutSpan = 14'h0200;
  localparam int unsigned ClutCount = 'h8;

  // SPRITE: Four groups of 64, front to back. They take effect at a line boundary.
  localparam logic [13:0] SpriteBase = 14'h2000;
  localparam logic [13:0] SpriteSpan = 14'h0020;
  localparam int unsigned SpriteCount = 'h100;
  localparam logic [13:0] SpriteX = 14'h0000;
  localparam logic [13:0] SpriteY = 14'h0002;
  localparam logic [13:0] SpriteShape = 14'h0004;
  localparam logic [13:0] SpriteHeight = 14'h0006;
  localparam logic [13:0] SpriteImage = 14'h0008;
  localparam logic [13:0] SpriteStyle = 14'h000A;
  localparam logic [13:0] SpriteColor = 14'h000C;
  localparam logic [13:0] SpriteClear = 14'h000E;
  localparam logic [13:0] SpriteRows = 14'h0010;
  localparam logic [13:0] SpriteMarginX = 14'h0012;
  localparam logic [13:0] SpriteMarginY = 14'h0014;
  localparam logic [13:0] SpritePhase = 14'h0016;
  localparam logic [13:0] SpriteStepXLo = 14'h0018;
  localparam logic [13:0] SpriteStepXHi = 14'h001A;
  localparam logic [13:0] SpriteStepYLo = 14'h001C;
  localparam logic [13:0] SpriteStepYHi = 14'h001E;

  // Size and zoom.
  typedef struct packed {
    logic enable;  // Show the sprite
    logic unused14;
    logic [1:0] zoom;  // How it is scaled; 3 acts as 2
    logic [1:0] size;  // The image is 8, 16, 32 or 64 texels wide
    logic [9:0] width;  // Zoomed width in pixels; 0 means 1,024
  } sprite_shape_t;

  // Height in pixels.
  typedef struct packed {
    logic [3:0] unused12;
    logic [11:0] pixels;  // Unzoomed, 0 means square. Zoomed, the low ten bits count and 0 means 1,024
  } sprite_height_t;

  // Format, orientation and transparency.
  typedef struct packed {
    logic [3:0] transparency;  // 0 opaque, 15 clear
    logic override;  // Use this sprite's transparency
    logic unused10;
    logic [1:0] apart;  // Animation steps lie 1, 2, 4 or 8 images apart
    logic [1:0] cycle;  // Steps in its animation; 3 acts as 2
    logic cutout;  // Draw nothing and mask the next sprite
    logic turn;  // Exchange rows and columns. Square images in SRAM only
    logic flip_v;  // Mirror top to bottom
    logic flip_h;  // Mirror left to right
    logic [1:0] format;  // 1, 2, 4 or 8 bpp
  } sprite_style_t;

  // Colours and depth.
  typedef struct packed {
    logic [3:0] z;  // It is hidden where the depth is greater
    logic own_clut;  // Use that CLUT instead of the layer's
    logic [2:0] clut;  // Its own CLUT
    logic [7:0] index;  // 1 bpp: the CLUT entry. 2 and 4 bpp: added to the texel. 8 bpp: added to texels below 16
  } sprite_color_t;

  // Image height of a zoomed sprite.
  typedef struct packed {
    logic [5:0] unused10;
    logic [9:0] count;  // Rows of texels; 0 means square
  } sprite_rows_t;

  // Empty columns of the image, which are not fetched.
  typedef struct packed {
    logic [1:0] unused14;
    logic [5:0] right;  // At the right
    logic [1:0] unused6;
    logic [5:0] left;  // At the left
  } sprite_margin_x_t;

  // Empty rows of the image, which are not fetched.
  typedef struct packed {
    logic [7:0] bottom;  // At the bottom
    logic [7:0] top;  // At the top
  } sprite_margin_y_t;

  // Where a stepped sprite's first pixel is sampled, in 256ths of a pixel.
  typedef struct packed {
    logic [7:0] y;  // Down
    logic [7:0] x;  // Across
  } sprite_phase_t;

  // A CLUT entry or a 4-4-4-4 texel.
  typedef struct packed {
    logic [3:0] t;  // Transparency: 0 opaque, 15 clear
    logic [3:0] r;  // Red
    logic [3:0] g;  // Green
    logic [3:0] b;  // Blue
  } color_t;

  // A 5-5-5-1 texel.
  typedef struct packed {
    logic empty;  // The pixel is empty
    logic [4:0] r;  // Red
    logic [4:0] g;  // Green
    logic [4:0] b;  // Blue
  } color5_t;

  // A 16-bit map entry.
  typedef struct packed {
    logic priority_;  // A priority tile
    logic [1:0] palette;  // Palette offset, in multiples of the format's colour count
    logic turn;  // Exchange rows and columns
    logic flip_v;  // Mirror top to bottom
    logic flip_h;  // Mirror left to right
    logic [9:0] tile;  // Tile number
  } entry_t;

  // The second word of a 32-bit map entry. The first is the tile number.
  typedef struct packed {
    logic priority_;  // A priority tile
    logic [1:0] unused13;
    logic turn;  // Exchange rows and columns
    logic flip_v;  // Mirror top to bottom
    logic flip_h;  // Mirror left to right
    logic [1:0] unused8;
    logic [7:0] offset;  // Palette offset
  } wide_entry_t;

  // The first word of self-describing tiles.
  typedef struct packed {
    logic [11:0] unused4;
    logic sheet;  // Sheet mode
    logic large_;  // 16x16 instead of 8x8
    logic [1:0] format;  // 1, 2, 4 or 8 bpp
  } header_t;

  // The second word of a column table entry. The first is the texture column.
  typedef struct packed {
    logic [5:0] unused10;
    logic [9:0] height;  // Height in pixels; 0 is an empty column
  } column_t;

  // verilator lint_on SYMRSVDWORD
  // verilator lint_on UNUSEDPARAM
endpackage
