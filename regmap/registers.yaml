# The one source of the register map. `make regmap` writes the SystemVerilog package, the C header,
# the assembler includes and docs/registers.md from it.
#
# Every register is 16 bits at an even offset. A field is [low bit, width, meaning] with an optional
# enum name after it. `access` is rw unless given.

constants:
  REGISTERS: [0xF00000, CPU address of register offset 0]
  REGISTERS_SIZE: [0x4000, Bytes of register space]
  SRAM_SIZE: [0x200000, "Bytes of SRAM, which the CPU sees from address 0"]
  DDR3_SIZE: [0x8000000, Bytes of DDR3]
  WINDOW: [0x800000, CPU address of the DDR3 window]
  WINDOW_SIZE: [0x400000, Bytes in one page of the DDR3 window]

enums:
  OUTPUT: [640X480, 640X400, 960X540]
  CANVAS: [FULL, HALF, 320X200, 256X200]
  TYPE: [NONE, BITMAP, TILES, SPRITES, RLE, COLUMNS]
  FORMAT: [1BPP, 2BPP, 4BPP, 8BPP, "4444", "5551"]
  BLEND: [AVERAGE, BRIGHTEN, DIM, GEL, THRESHOLD]
  META: [NONE, 2X2, 4X4]
  PRIORITY: [ALL, LIFTED, REST]
  CYCLE: [NONE, FOUR, EIGHT]
  ZOOM: [NONE, FIT, STEP]

blocks:
  - name: GLOBAL
    base: 0x0000
    span: 0x100
    doc: Settings for the whole picture. They take effect at a line boundary.
    registers:
      - name: MODE
        offset: 0x00
        doc: Video mode. It is sampled once a frame.
        fields:
          OUTPUT: [0, 2, Output resolution; 3 acts as 0, OUTPUT]
          HZ50: [2, 1, 50 Hz instead of 60]
          CANVAS: [3, 2, What the layers draw on, CANVAS]
      - name: EFFECT
        offset: 0x02
        doc: Output effects.
        fields:
          CRT: [0, 1, Darken low-resolution pixels on odd output lines]
      - {name: BACKDROP, offset: 0x04, doc: The colour behind every layer. Its transparency is ignored.}
      - name: RASTER
        offset: 0x06
        doc: Raster list control.
        fields:
          ENABLE: [0, 1, Run the list in each frame]
      - {name: RASTER_LO, offset: 0x08, doc: "Pointer to the raster list, low half."}
      - {name: RASTER_HI, offset: 0x0A, doc: "Pointer to the raster list, high half. Bit 15 selects DDR3."}
      - name: MOUSE
        offset: 0x10
        doc: Mouse pointer control.
        fields:
          ENABLE: [0, 1, Show the pointer]
          OWN: [1, 1, Take colours from MOUSE_COLORS instead of a CLUT]
          CLUT: [2, 3, Which CLUT]
          BANK: [8, 4, Which 16 entries of that CLUT]
      - name: MOUSE_HOT
        offset: 0x12
        doc: The texel of the pointer that lies at MOUSE_X and MOUSE_Y.
        fields:
          X: [0, 5, Column]
          Y: [8, 5, Row]
      - {name: MOUSE_X, offset: 0x14, doc: "Canvas column of the hot spot, signed."}
      - {name: MOUSE_Y, offset: 0x16, doc: "Canvas row of the hot spot, signed."}

  - name: CONTROL
    base: 0x0100
    span: 0x100
    doc: Status and services. They act at once.
    registers:
      - name: ID
        offset: 0x00
        access: r
        doc: What this build holds.
        fields:
          SLOTS: [0, 4, Number of layer slots]
          DDR3: [4, 1, The build has DDR3]
          VERSION: [8, 8, "Register map version, 1"]
      - name: PAGE
        offset: 0x02
        doc: DDR3 window.
        fields:
          NUMBER: [0, 5, The 4 MiB page that the window shows]
      - name: IRQ_ENABLE
        offset: 0x04
        doc: Which bits of IRQ_STATUS raise the interrupt pin.
        fields:
          VBLANK: [0, 1, Vertical blanking]
          LINE: [1, 1, The chosen row]
          OVERRUN: [2, 1, Overrun]
      - name: IRQ_STATUS
        offset: 0x06
        access: r, write 1 to clear
        doc: Sticky events. They are set whether enabled or not.
        fields:
          VBLANK: [0, 1, Vertical blanking began]
          LINE: [1, 1, Row IRQ_LINE was started]
          OVERRUN: [2, 1, A row was cut]
      - name: IRQ_LINE
        offset: 0x08
        doc: The chosen row.
        fields:
          ROW: [0, 10, Canvas row whose start sets IRQ_STATUS.LINE]
      - {name: ROW, offset: 0x0A, access: r, doc: The canvas row that was started last.}
      - {name: OVERRUNS, offset: 0x0C, access: "r, write to clear", doc: "Rows cut, up to 65,535."}
      - {name: OVERRUN_ROW, offset: 0x0E, access: r, doc: The row that was cut last.}
      - {name: OVERRUN_SLOTS, offset: 0x10, access: r, doc: "One bit for each slot that had not finished that row."}
      - {name: ARM, offset: 0x20, doc: "Write N to restart animation at the next frame, and measure the Nth frame. 0 cancels."}
      - name: MEASURED
        offset: 0x22
        access: r
        doc: State of the measurement.
        fields:
          DONE: [0, 1, The results are ready]
          VOID: [1, 1, "A row of that frame was cut, so the CRC and signatures mean nothing"]
      - {name: CRC_LO, offset: 0x24, access: r, doc: "CRC-32 of the measured frame's pixels, low half."}
      - {name: CRC_HI, offset: 0x26, access: r, doc: Its high half.}
      - {name: SLACK, offset: 0x28, access: r, doc: Core clocks that the measured frame's worst row had left.}
      - {name: COLOR_B, offset: 0x40, doc: "Colour unit: blue, signed."}
      - {name: COLOR_G, offset: 0x42, doc: "Colour unit: green, signed."}
      - {name: COLOR_R, offset: 0x44, doc: "Colour unit: red, signed."}
      - {name: COLOR_T, offset: 0x46, doc: "Colour unit: transparency, signed."}
      - {name: COLOR_WORD, offset: 0x48, doc: "Reads as the four channels, each clamped to 0..15. A write splits into them."}

  - name: LAYER
    base: 0x0200
    count: 8
    span: 0x40
    doc: One for each slot, front to back. They take effect at a line boundary.
    registers:
      - name: CTRL
        offset: 0x00
        doc: What the slot draws.
        fields:
          TYPE: [0, 3, Layer type; 6 and 7 act as 0, TYPE]
          FORMAT: [3, 3, "Texel format; 6 and 7 act as 4 and 5. Tiles and columns use the low two bits", FORMAT]
          CLUT: [6, 3, Which CLUT]
          WRAP: [9, 1, Repeat the source in both directions]
          LAST: [10, 1, "Last layer: texel 0 is drawn"]
          LOWRES: [11, 1, Double the pixels on the full canvas]
          DEPTH: [12, 1, "Give depths, not colours. Bitmaps and tiles only"]
          GROUP: [13, 2, Sprite group]
          CLIP: [15, 1, Use the clip window]
      - name: BLEND
        offset: 0x02
        doc: How its pixels combine with those behind.
        fields:
          MODE: [0, 3, Blend mode; 5 to 7 act as 0, BLEND]
          PALETTE: [3, 1, Obey each colour's own transparency]
          TRANSPARENCY: [4, 4, "The override: 0 opaque, 15 clear"]
          OVERRIDE: [8, 1, Use the override]
          LEVEL: [12, 4, The highest transparency that the threshold mode draws]
      - {name: TEXELS_LO, offset: 0x04, doc: "Pointer to the bitmap, tiles, sprite images or column textures, low half."}
      - {name: TEXELS_HI, offset: 0x06, doc: Its high half. Bit 15 selects DDR3.}
      - {name: TABLE_LO, offset: 0x08, doc: "Pointer to the tile map, RLE image or column table, low half."}
      - {name: TABLE_HI, offset: 0x0A, doc: Its high half. Bit 15 selects DDR3.}
      - {name: META_LO, offset: 0x0C, doc: "Address of the meta-tiles in the map's memory, low half."}
      - {name: META_HI, offset: 0x0E, doc: Its high half.}
      - {name: SCROLL_X, offset: 0x10, doc: The source column at the left edge of the canvas.}
      - {name: SCROLL_Y, offset: 0x12, doc: The source row at the top edge of the canvas.}
      - {name: WIDTH, offset: 0x14, doc: "Source width: map cells for tiles, otherwise pixels."}
      - {name: HEIGHT, offset: 0x16, doc: "Source height, likewise."}
      - {name: PITCH, offset: 0x18, doc: Bytes from one row of a bitmap or map to the next.}
      - {name: CLIP_LEFT, offset: 0x1A, doc: Clip window., fields: {AT: [0, 10, First canvas column inside]}}
      - {name: CLIP_RIGHT, offset: 0x1C, doc: Clip window., fields: {AT: [0, 10, First canvas column past it]}}
      - {name: CLIP_TOP, offset: 0x1E, doc: Clip window., fields: {AT: [0, 10, First canvas row inside]}}
      - {name: CLIP_BOTTOM, offset: 0x20, doc: Clip window., fields: {AT: [0, 10, First canvas row past it]}}
      - name: TILE
        offset: 0x22
        doc: Tile settings.
        fields:
          LARGE: [0, 1, 16x16 instead of 8x8]
          WIDE: [1, 1, 32-bit entries instead of 16]
          SKIP_ZERO: [2, 1, Tile 0 is empty and is not fetched]
          HEADER: [3, 1, "Take format, size and sheet mode from the header in tile 0's place"]
          SHEET: [4, 1, Tiles lie side by side in a bitmap of 256 bytes a row]
          META: [5, 2, Meta-tiles; 3 acts as 2, META]
          PRIORITY: [7, 2, Which texels this slot draws; 3 acts as 2, PRIORITY]
      - {name: LIFT, offset: 0x24, doc: "Bit n lifts texel n of a priority tile, for n of 1 to 15. Bit 0 lifts texels 16 to 255."}
      - name: ANIMATE
        offset: 0x26
        doc: Auto-animation.
        fields:
          DELAY: [0, 8, "Frames for each step, less one"]
          CYCLE: [8, 2, Steps in a tile's cycle; 3 acts as 2, CYCLE]
      - {name: ANIMATE_FIRST, offset: 0x28, doc: Tiles from this number up are animated.}
      - {name: HORIZON, offset: 0x2A, doc: "Columns: the source row on which they are centred."}
      - {name: START, offset: 0x2C, doc: "Columns: the texture position at the top row, in 65,536ths of a texel."}

  - name: METER
    base: 0x0400
    count: 8
    span: 0x10
    doc: What each slot did in the measured frame.
    registers:
      - {name: REQUESTS_LO, offset: 0x00, access: r, doc: "Requests granted, low half."}
      - {name: REQUESTS_HI, offset: 0x02, access: r, doc: Its high half.}
      - {name: WAITS_LO, offset: 0x04, access: r, doc: "Clocks in which a request of the slot was up and not granted, low half."}
      - {name: WAITS_HI, offset: 0x06, access: r, doc: Its high half.}

  - name: SIGNATURE
    base: 0x0480
    count: 18
    span: 0x04
    doc: A signature of each requester's stream in the measured frame, by requester number. The CPU's is 0.
    registers:
      - {name: LO, offset: 0x00, access: r, doc: Low half.}
      - {name: HI, offset: 0x02, access: r, doc: High half.}

  - name: MOUSE_COLORS
    base: 0x0600
    span: 0x20
    doc: The mouse pointer's own 16 colours. They take effect at a line boundary.

  - name: MOUSE_IMAGE
    base: 0x0800
    span: 0x200
    doc: The mouse pointer, 32x32 at 4 bpp. It takes effect at a line boundary.

  - name: CLUT
    base: 0x1000
    count: 8
    span: 0x200
    doc: 256 colours each. They take effect at a line boundary.

  - name: SPRITE
    base: 0x2000
    count: 256
    span: 0x20
    doc: Four groups of 64, front to back. They take effect at a line boundary.
    registers:
      - {name: X, offset: 0x00, doc: "Left edge, signed."}
      - {name: Y, offset: 0x02, doc: "Top edge, signed."}
      - name: SHAPE
        offset: 0x04
        doc: Size and zoom.
        fields:
          WIDTH: [0, 10, "Zoomed width in pixels; 0 means 1,024"]
          SIZE: [10, 2, "The image is 8, 16, 32 or 64 texels wide"]
          ZOOM: [12, 2, How it is scaled; 3 acts as 2, ZOOM]
          ENABLE: [15, 1, Show the sprite]
      - name: HEIGHT
        offset: 0x06
        doc: Height in pixels.
        fields:
          PIXELS: [0, 12, "Unzoomed, 0 means square. Zoomed, the low ten bits count and 0 means 1,024"]
      - {name: IMAGE, offset: 0x08, doc: "Image number, in squares of this sprite's size and format."}
      - name: STYLE
        offset: 0x0A
        doc: Format, orientation and transparency.
        fields:
          FORMAT: [0, 2, "1, 2, 4 or 8 bpp"]
          FLIP_H: [2, 1, Mirror left to right]
          FLIP_V: [3, 1, Mirror top to bottom]
          TURN: [4, 1, "Exchange rows and columns. Square images in SRAM only"]
          CUTOUT: [5, 1, Draw nothing and mask the next sprite]
          CYCLE: [6, 2, Steps in its animation; 3 acts as 2, CYCLE]
          APART: [8, 2, "Animation steps lie 1, 2, 4 or 8 images apart"]
          OVERRIDE: [11, 1, Use this sprite's transparency]
          TRANSPARENCY: [12, 4, "0 opaque, 15 clear"]
      - name: COLOR
        offset: 0x0C
        doc: Colours and depth.
        fields:
          INDEX: [0, 8, "1 bpp: the CLUT entry. 2 and 4 bpp: added to the texel. 8 bpp: added to texels below 16"]
          CLUT: [8, 3, Its own CLUT]
          OWN_CLUT: [11, 1, Use that CLUT instead of the layer's]
          Z: [12, 4, It is hidden where the depth is greater]
      - {name: CLEAR, offset: 0x0E, doc: "Bit n makes texel n clear, for n of 1 to 15. Bit 0 makes texel 0 solid."}
      - name: ROWS
        offset: 0x10
        doc: Image height of a zoomed sprite.
        fields:
          COUNT: [0, 10, Rows of texels; 0 means square]
      - name: MARGIN_X
        offset: 0x12
        doc: Empty columns of the image, which are not fetched.
        fields:
          LEFT: [0, 6, At the left]
          RIGHT: [8, 6, At the right]
      - name: MARGIN_Y
        offset: 0x14
        doc: Empty rows of the image, which are not fetched.
        fields:
          TOP: [0, 8, At the top]
          BOTTOM: [8, 8, At the bottom]
      - name: PHASE
        offset: 0x16
        doc: Where a stepped sprite's first pixel is sampled, in 256ths of a pixel.
        fields:
          X: [0, 8, Across]
          Y: [8, 8, Down]
      - {name: STEP_X_LO, offset: 0x18, doc: "A stepped sprite's advance for each pixel, where 2^31 is the whole width; low half."}
      - {name: STEP_X_HI, offset: 0x1A, doc: Its high half.}
      - {name: STEP_Y_LO, offset: 0x1C, doc: "The same for each row, where 2^31 is the whole height; low half."}
      - {name: STEP_Y_HI, offset: 0x1E, doc: Its high half.}

# 16-bit words that lie in memory or in a CLUT.
words:
  - name: COLOR
    doc: A CLUT entry or a 4-4-4-4 texel.
    fields:
      B: [0, 4, Blue]
      G: [4, 4, Green]
      R: [8, 4, Red]
      T: [12, 4, "Transparency: 0 opaque, 15 clear"]
  - name: COLOR5
    doc: A 5-5-5-1 texel.
    fields:
      B: [0, 5, Blue]
      G: [5, 5, Green]
      R: [10, 5, Red]
      EMPTY: [15, 1, The pixel is empty]
  - name: ENTRY
    doc: A 16-bit map entry.
    fields:
      TILE: [0, 10, Tile number]
      FLIP_H: [10, 1, Mirror left to right]
      FLIP_V: [11, 1, Mirror top to bottom]
      TURN: [12, 1, Exchange rows and columns]
      PALETTE: [13, 2, "Palette offset, in multiples of the format's colour count"]
      PRIORITY: [15, 1, A priority tile]
  - name: WIDE_ENTRY
    doc: The second word of a 32-bit map entry. The first is the tile number.
    fields:
      OFFSET: [0, 8, Palette offset]
      FLIP_H: [10, 1, Mirror left to right]
      FLIP_V: [11, 1, Mirror top to bottom]
      TURN: [12, 1, Exchange rows and columns]
      PRIORITY: [15, 1, A priority tile]
  - name: HEADER
    doc: The first word of self-describing tiles.
    fields:
      FORMAT: [0, 2, "1, 2, 4 or 8 bpp"]
      LARGE: [2, 1, 16x16 instead of 8x8]
      SHEET: [3, 1, Sheet mode]
  - name: COLUMN
    doc: The second word of a column table entry. The first is the texture column.
    fields:
      HEIGHT: [0, 10, Height in pixels; 0 is an empty column]
