// Generated from regmap/registers.yaml by `make regmap`. Do not edit.
// clang-format off
#ifndef WF16_REGS_H
#define WF16_REGS_H

#include <stdint.h>

#define WF16_GET(word, field) (((uint32_t)(word) >> field##_SHIFT) & field##_MASK)
#define WF16_PUT(value, field) ((uint16_t)(((uint32_t)(value) & field##_MASK) << field##_SHIFT))

// A register lies at WF16_REGISTERS + its block's BASE + n * SPAN + its own offset.
// A field is (value >> SHIFT) & MASK.

// REGISTERS: CPU address of register offset 0
#define WF16_REGISTERS 0xF00000

// REGISTERS_SIZE: Bytes of register space
#define WF16_REGISTERS_SIZE 0x4000

// SRAM_SIZE: Bytes of SRAM, which the CPU sees from address 0
#define WF16_SRAM_SIZE 0x200000

// DDR3_SIZE: Bytes of DDR3
#define WF16_DDR3_SIZE 0x8000000

// WINDOW: CPU address of the DDR3 window
#define WF16_WINDOW 0x800000

// WINDOW_SIZE: Bytes in one page of the DDR3 window
#define WF16_WINDOW_SIZE 0x400000

// OUTPUT: field values
#define WF16_OUTPUT_640X480 0x0
#define WF16_OUTPUT_640X400 0x1
#define WF16_OUTPUT_960X540 0x2

// CANVAS: field values
#define WF16_CANVAS_FULL 0x0
#define WF16_CANVAS_HALF 0x1
#define WF16_CANVAS_320X200 0x2
#define WF16_CANVAS_256X200 0x3

// TYPE: field values
#define WF16_TYPE_NONE 0x0
#define WF16_TYPE_BITMAP 0x1
#define WF16_TYPE_TILES 0x2
#define WF16_TYPE_SPRITES 0x3
#define WF16_TYPE_RLE 0x4
#define WF16_TYPE_COLUMNS 0x5

// FORMAT: field values
#define WF16_FORMAT_1BPP 0x0
#define WF16_FORMAT_2BPP 0x1
#define WF16_FORMAT_4BPP 0x2
#define WF16_FORMAT_8BPP 0x3
#define WF16_FORMAT_4444 0x4
#define WF16_FORMAT_5551 0x5

// BLEND: field values
#define WF16_BLEND_AVERAGE 0x0
#define WF16_BLEND_BRIGHTEN 0x1
#define WF16_BLEND_DIM 0x2
#define WF16_BLEND_GEL 0x3
#define WF16_BLEND_THRESHOLD 0x4

// META: field values
#define WF16_META_NONE 0x0
#define WF16_META_2X2 0x1
#define WF16_META_4X4 0x2

// PRIORITY: field values
#define WF16_PRIORITY_ALL 0x0
#define WF16_PRIORITY_LIFTED 0x1
#define WF16_PRIORITY_REST 0x2

// CYCLE: field values
#define WF16_CYCLE_NONE 0x0
#define WF16_CYCLE_FOUR 0x1
#define WF16_CYCLE_EIGHT 0x2

// ZOOM: field values
#define WF16_ZOOM_NONE 0x0
#define WF16_ZOOM_FIT 0x1
#define WF16_ZOOM_STEP 0x2

// GLOBAL: Settings for the whole picture. They take effect at a line boundary.
#define WF16_GLOBAL_BASE 0x0
#define WF16_GLOBAL_COUNT 0x1
#define WF16_GLOBAL_SPAN 0x100

// GLOBAL_MODE: Video mode. It is sampled once a frame.
#define WF16_GLOBAL_MODE 0x0
#define WF16_GLOBAL_MODE_OUTPUT_SHIFT 0x0
#define WF16_GLOBAL_MODE_OUTPUT_MASK 0x3
#define WF16_GLOBAL_MODE_HZ50_SHIFT 0x2
#define WF16_GLOBAL_MODE_HZ50_MASK 0x1
#define WF16_GLOBAL_MODE_CANVAS_SHIFT 0x3
#define WF16_GLOBAL_MODE_CANVAS_MASK 0x3

// GLOBAL_EFFECT: Output effects.
#define WF16_GLOBAL_EFFECT 0x2
#define WF16_GLOBAL_EFFECT_CRT_SHIFT 0x0
#define WF16_GLOBAL_EFFECT_CRT_MASK 0x1

// GLOBAL_BACKDROP: The colour behind every layer. Its transparency is ignored.
#define WF16_GLOBAL_BACKDROP 0x4

// GLOBAL_RASTER: Raster list control.
#define WF16_GLOBAL_RASTER 0x6
#define WF16_GLOBAL_RASTER_ENABLE_SHIFT 0x0
#define WF16_GLOBAL_RASTER_ENABLE_MASK 0x1

// GLOBAL_RASTER_LO: Pointer to the raster list, low half.
#define WF16_GLOBAL_RASTER_LO 0x8

// GLOBAL_RASTER_HI: Pointer to the raster list, high half. Bit 15 selects DDR3.
#define WF16_GLOBAL_RASTER_HI 0xA

// GLOBAL_MOUSE: Mouse pointer control.
#define WF16_GLOBAL_MOUSE 0x10
#define WF16_GLOBAL_MOUSE_ENABLE_SHIFT 0x0
#define WF16_GLOBAL_MOUSE_ENABLE_MASK 0x1
#define WF16_GLOBAL_MOUSE_OWN_SHIFT 0x1
#define WF16_GLOBAL_MOUSE_OWN_MASK 0x1
#define WF16_GLOBAL_MOUSE_CLUT_SHIFT 0x2
#define WF16_GLOBAL_MOUSE_CLUT_MASK 0x7
#define WF16_GLOBAL_MOUSE_BANK_SHIFT 0x8
#define WF16_GLOBAL_MOUSE_BANK_MASK 0xF

// GLOBAL_MOUSE_HOT: The texel of the pointer that lies at MOUSE_X and MOUSE_Y.
#define WF16_GLOBAL_MOUSE_HOT 0x12
#define WF16_GLOBAL_MOUSE_HOT_X_SHIFT 0x0
#define WF16_GLOBAL_MOUSE_HOT_X_MASK 0x1F
#define WF16_GLOBAL_MOUSE_HOT_Y_SHIFT 0x8
#define WF16_GLOBAL_MOUSE_HOT_Y_MASK 0x1F

// GLOBAL_MOUSE_X: Canvas column of the hot spot, signed.
#define WF16_GLOBAL_MOUSE_X 0x14

// GLOBAL_MOUSE_Y: Canvas row of the hot spot, signed.
#define WF16_GLOBAL_MOUSE_Y 0x16

// CONTROL: Status and services. They act at once.
#define WF16_CONTROL_BASE 0x100
#define WF16_CONTROL_COUNT 0x1
#define WF16_CONTROL_SPAN 0x100

// CONTROL_ID: What this build holds.
#define WF16_CONTROL_ID 0x0
#define WF16_CONTROL_ID_SLOTS_SHIFT 0x0
#define WF16_CONTROL_ID_SLOTS_MASK 0xF
#define WF16_CONTROL_ID_DDR3_SHIFT 0x4
#define WF16_CONTROL_ID_DDR3_MASK 0x1
#define WF16_CONTROL_ID_VERSION_SHIFT 0x8
#define WF16_CONTROL_ID_VERSION_MASK 0xFF

// CONTROL_PAGE: DDR3 window.
#define WF16_CONTROL_PAGE 0x2
#define WF16_CONTROL_PAGE_NUMBER_SHIFT 0x0
#define WF16_CONTROL_PAGE_NUMBER_MASK 0x1F

// CONTROL_IRQ_ENABLE: Which bits of IRQ_STATUS raise the interrupt pin.
#define WF16_CONTROL_IRQ_ENABLE 0x4
#define WF16_CONTROL_IRQ_ENABLE_VBLANK_SHIFT 0x0
#define WF16_CONTROL_IRQ_ENABLE_VBLANK_MASK 0x1
#define WF16_CONTROL_IRQ_ENABLE_LINE_SHIFT 0x1
#define WF16_CONTROL_IRQ_ENABLE_LINE_MASK 0x1
#define WF16_CONTROL_IRQ_ENABLE_OVERRUN_SHIFT 0x2
#define WF16_CONTROL_IRQ_ENABLE_OVERRUN_MASK 0x1

// CONTROL_IRQ_STATUS: Sticky events. They are set whether enabled or not.
#define WF16_CONTROL_IRQ_STATUS 0x6
#define WF16_CONTROL_IRQ_STATUS_VBLANK_SHIFT 0x0
#define WF16_CONTROL_IRQ_STATUS_VBLANK_MASK 0x1
#define WF16_CONTROL_IRQ_STATUS_LINE_SHIFT 0x1
#define WF16_CONTROL_IRQ_STATUS_LINE_MASK 0x1
#define WF16_CONTROL_IRQ_STATUS_OVERRUN_SHIFT 0x2
#define WF16_CONTROL_IRQ_STATUS_OVERRUN_MASK 0x1

// CONTROL_IRQ_LINE: The chosen row.
#define WF16_CONTROL_IRQ_LINE 0x8
#define WF16_CONTROL_IRQ_LINE_ROW_SHIFT 0x0
#define WF16_CONTROL_IRQ_LINE_ROW_MASK 0x3FF

// CONTROL_ROW: The canvas row that was started last.
#define WF16_CONTROL_ROW 0xA

// CONTROL_OVERRUNS: Rows cut, up to 65,535.
#define WF16_CONTROL_OVERRUNS 0xC

// CONTROL_OVERRUN_ROW: The row that was cut last.
#define WF16_CONTROL_OVERRUN_ROW 0xE

// CONTROL_OVERRUN_SLOTS: One bit for each slot that had not finished that row.
#define WF16_CONTROL_OVERRUN_SLOTS 0x10

// CONTROL_ARM: Write N to restart animation at the next frame, and measure the Nth frame. 0 cancels.
#define WF16_CONTROL_ARM 0x20

// CONTROL_MEASURED: State of the measurement.
#define WF16_CONTROL_MEASURED 0x22
#define WF16_CONTROL_MEASURED_DONE_SHIFT 0x0
#define WF16_CONTROL_MEASURED_DONE_MASK 0x1
#define WF16_CONTROL_MEASURED_VOID_SHIFT 0x1
#define WF16_CONTROL_MEASURED_VOID_MASK 0x1

// CONTROL_CRC_LO: CRC-32 of the measured frame's pixels, low half.
#define WF16_CONTROL_CRC_LO 0x24

// CONTROL_CRC_HI: Its high half.
#define WF16_CONTROL_CRC_HI 0x26

// CONTROL_SLACK: Core clocks that the measured frame's worst row had left.
#define WF16_CONTROL_SLACK 0x28

// CONTROL_COLOR_B: Colour unit: blue, signed.
#define WF16_CONTROL_COLOR_B 0x40

// CONTROL_COLOR_G: Colour unit: green, signed.
#define WF16_CONTROL_COLOR_G 0x42

// CONTROL_COLOR_R: Colour unit: red, signed.
#define WF16_CONTROL_COLOR_R 0x44

// CONTROL_COLOR_T: Colour unit: transparency, signed.
#define WF16_CONTROL_COLOR_T 0x46

// CONTROL_COLOR_WORD: Reads as the four channels, each clamped to 0..15. A write splits into them.
#define WF16_CONTROL_COLOR_WORD 0x48

// LAYER: One for each slot, front to back. They take effect at a line boundary.
#define WF16_LAYER_BASE 0x200
#define WF16_LAYER_COUNT 0x8
#define WF16_LAYER_SPAN 0x40

// LAYER_CTRL: What the slot draws.
#define WF16_LAYER_CTRL 0x0
#define WF16_LAYER_CTRL_TYPE_SHIFT 0x0
#define WF16_LAYER_CTRL_TYPE_MASK 0x7
#define WF16_LAYER_CTRL_FORMAT_SHIFT 0x3
#define WF16_LAYER_CTRL_FORMAT_MASK 0x7
#define WF16_LAYER_CTRL_CLUT_SHIFT 0x6
#define WF16_LAYER_CTRL_CLUT_MASK 0x7
#define WF16_LAYER_CTRL_WRAP_SHIFT 0x9
#define WF16_LAYER_CTRL_WRAP_MASK 0x1
#define WF16_LAYER_CTRL_LAST_SHIFT 0xA
#define WF16_LAYER_CTRL_LAST_MASK 0x1
#define WF16_LAYER_CTRL_LOWRES_SHIFT 0xB
#define WF16_LAYER_CTRL_LOWRES_MASK 0x1
#define WF16_LAYER_CTRL_DEPTH_SHIFT 0xC
#define WF16_LAYER_CTRL_DEPTH_MASK 0x1
#define WF16_LAYER_CTRL_GROUP_SHIFT 0xD
#define WF16_LAYER_CTRL_GROUP_MASK 0x3
#define WF16_LAYER_CTRL_CLIP_SHIFT 0xF
#define WF16_LAYER_CTRL_CLIP_MASK 0x1

// LAYER_BLEND: How its pixels combine with those behind.
#define WF16_LAYER_BLEND 0x2
#define WF16_LAYER_BLEND_MODE_SHIFT 0x0
#define WF16_LAYER_BLEND_MODE_MASK 0x7
#define WF16_LAYER_BLEND_PALETTE_SHIFT 0x3
#define WF16_LAYER_BLEND_PALETTE_MASK 0x1
#define WF16_LAYER_BLEND_TRANSPARENCY_SHIFT 0x4
#define WF16_LAYER_BLEND_TRANSPARENCY_MASK 0xF
#define WF16_LAYER_BLEND_OVERRIDE_SHIFT 0x8
#define WF16_LAYER_BLEND_OVERRIDE_MASK 0x1
#define WF16_LAYER_BLEND_LEVEL_SHIFT 0xC
#define WF16_LAYER_BLEND_LEVEL_MASK 0xF

// LAYER_TEXELS_LO: Pointer to the bitmap, tiles, sprite images or column textures, low half.
#define WF16_LAYER_TEXELS_LO 0x4

// LAYER_TEXELS_HI: Its high half. Bit 15 selects DDR3.
#define WF16_LAYER_TEXELS_HI 0x6

// LAYER_TABLE_LO: Pointer to the tile map, RLE image or column table, low half.
#define WF16_LAYER_TABLE_LO 0x8

// LAYER_TABLE_HI: Its high half. Bit 15 selects DDR3.
#define WF16_LAYER_TABLE_HI 0xA

// LAYER_META_LO: Address of the meta-tiles in the map's memory, low half.
#define WF16_LAYER_META_LO 0xC

// LAYER_META_HI: Its high half.
#define WF16_LAYER_META_HI 0xE

// LAYER_SCROLL_X: The source column at the left edge of the canvas.
#define WF16_LAYER_SCROLL_X 0x10

// LAYER_SCROLL_Y: The source row at the top edge of the canvas.
#define WF16_LAYER_SCROLL_Y 0x12

// LAYER_WIDTH: Source width: map cells for tiles, otherwise pixels.
#define WF16_LAYER_WIDTH 0x14

// LAYER_HEIGHT: Source height, likewise.
#define WF16_LAYER_HEIGHT 0x16

// LAYER_PITCH: Bytes from one row of a bitmap or map to the next.
#define WF16_LAYER_PITCH 0x18

// LAYER_CLIP_LEFT: Clip window.
#define WF16_LAYER_CLIP_LEFT 0x1A
#define WF16_LAYER_CLIP_LEFT_AT_SHIFT 0x0
#define WF16_LAYER_CLIP_LEFT_AT_MASK 0x3FF

// LAYER_CLIP_RIGHT: Clip window.
#define WF16_LAYER_CLIP_RIGHT 0x1C
#define WF16_LAYER_CLIP_RIGHT_AT_SHIFT 0x0
#define WF16_LAYER_CLIP_RIGHT_AT_MASK 0x3FF

// LAYER_CLIP_TOP: Clip window.
#define WF16_LAYER_CLIP_TOP 0x1E
#define WF16_LAYER_CLIP_TOP_AT_SHIFT 0x0
#define WF16_LAYER_CLIP_TOP_AT_MASK 0x3FF

// LAYER_CLIP_BOTTOM: Clip window.
#define WF16_LAYER_CLIP_BOTTOM 0x20
#define WF16_LAYER_CLIP_BOTTOM_AT_SHIFT 0x0
#define WF16_LAYER_CLIP_BOTTOM_AT_MASK 0x3FF

// LAYER_TILE: Tile settings.
#define WF16_LAYER_TILE 0x22
#define WF16_LAYER_TILE_LARGE_SHIFT 0x0
#define WF16_LAYER_TILE_LARGE_MASK 0x1
#define WF16_LAYER_TILE_WIDE_SHIFT 0x1
#define WF16_LAYER_TILE_WIDE_MASK 0x1
#define WF16_LAYER_TILE_SKIP_ZERO_SHIFT 0x2
#define WF16_LAYER_TILE_SKIP_ZERO_MASK 0x1
#define WF16_LAYER_TILE_HEADER_SHIFT 0x3
#define WF16_LAYER_TILE_HEADER_MASK 0x1
#define WF16_LAYER_TILE_SHEET_SHIFT 0x4
#define WF16_LAYER_TILE_SHEET_MASK 0x1
#define WF16_LAYER_TILE_META_SHIFT 0x5
#define WF16_LAYER_TILE_META_MASK 0x3
#define WF16_LAYER_TILE_PRIORITY_SHIFT 0x7
#define WF16_LAYER_TILE_PRIORITY_MASK 0x3

// LAYER_LIFT: Bit n lifts texel n of a priority tile, for n of 1 to 15. Bit 0 lifts texels 16 to 255.
#define WF16_LAYER_LIFT 0x24

// LAYER_ANIMATE: Auto-animation.
#define WF16_LAYER_ANIMATE 0x26
#define WF16_LAYER_ANIMATE_DELAY_SHIFT 0x0
#define WF16_LAYER_ANIMATE_DELAY_MASK 0xFF
#define WF16_LAYER_ANIMATE_CYCLE_SHIFT 0x8
#define WF16_LAYER_ANIMATE_CYCLE_MASK 0x3

// LAYER_ANIMATE_FIRST: Tiles from this number up are animated.
#define WF16_LAYER_ANIMATE_FIRST 0x28

// LAYER_HORIZON: Columns: the source row on which they are centred.
#define WF16_LAYER_HORIZON 0x2A

// LAYER_START: Columns: the texture position at the top row, in 65,536ths of a texel.
#define WF16_LAYER_START 0x2C

// METER: What each slot did in the measured frame.
#define WF16_METER_BASE 0x400
#define WF16_METER_COUNT 0x8
#define WF16_METER_SPAN 0x10

// METER_REQUESTS_LO: Requests granted, low half.
#define WF16_METER_REQUESTS_LO 0x0

// METER_REQUESTS_HI: Its high half.
#define WF16_METER_REQUESTS_HI 0x2

// METER_WAITS_LO: Clocks in which a request of the slot was up and not granted, low half.
#define WF16_METER_WAITS_LO 0x4

// METER_WAITS_HI: Its high half.
#define WF16_METER_WAITS_HI 0x6

// SIGNATURE: A signature of each requester's stream in the measured frame, by requester number. The CPU's is 0.
#define WF16_SIGNATURE_BASE 0x480
#define WF16_SIGNATURE_COUNT 0x12
#define WF16_SIGNATURE_SPAN 0x4

// SIGNATURE_LO: Low half.
#define WF16_SIGNATURE_LO 0x0

// SIGNATURE_HI: High half.
#define WF16_SIGNATURE_HI 0x2

// MOUSE_COLORS: The mouse pointer's own 16 colours. They take effect at a line boundary.
#define WF16_MOUSE_COLORS_BASE 0x600
#define WF16_MOUSE_COLORS_COUNT 0x1
#define WF16_MOUSE_COLORS_SPAN 0x20

// MOUSE_IMAGE: The mouse pointer, 32x32 at 4 bpp. It takes effect at a line boundary.
#define WF16_MOUSE_IMAGE_BASE 0x800
#define WF16_MOUSE_IMAGE_COUNT 0x1
#define WF16_MOUSE_IMAGE_SPAN 0x200

// CLUT: 256 colours each. They take effect at a line boundary.
#define WF16_CLUT_BASE 0x1000
#define WF16_CLUT_COUNT 0x8
#define WF16_CLUT_SPAN 0x200

// SPRITE: Four groups of 64, front to back. They take effect at a line boundary.
#define WF16_SPRITE_BASE 0x2000
#define WF16_SPRITE_COUNT 0x100
#define WF16_SPRITE_SPAN 0x20

// SPRITE_X: Left edge, signed.
#define WF16_SPRITE_X 0x0

// SPRITE_Y: Top edge, signed.
#define WF16_SPRITE_Y 0x2

// SPRITE_SHAPE: Size and zoom.
#define WF16_SPRITE_SHAPE 0x4
#define WF16_SPRITE_SHAPE_WIDTH_SHIFT 0x0
#define WF16_SPRITE_SHAPE_WIDTH_MASK 0x3FF
#define WF16_SPRITE_SHAPE_SIZE_SHIFT 0xA
#define WF16_SPRITE_SHAPE_SIZE_MASK 0x3
#define WF16_SPRITE_SHAPE_ZOOM_SHIFT 0xC
#define WF16_SPRITE_SHAPE_ZOOM_MASK 0x3
#define WF16_SPRITE_SHAPE_ENABLE_SHIFT 0xF
#define WF16_SPRITE_SHAPE_ENABLE_MASK 0x1

// SPRITE_HEIGHT: Height in pixels.
#define WF16_SPRITE_HEIGHT 0x6
#define WF16_SPRITE_HEIGHT_PIXELS_SHIFT 0x0
#define WF16_SPRITE_HEIGHT_PIXELS_MASK 0xFFF

// SPRITE_IMAGE: Image number, in squares of this sprite's size and format.
#define WF16_SPRITE_IMAGE 0x8

// SPRITE_STYLE: Format, orientation and transparency.
#define WF16_SPRITE_STYLE 0xA
#define WF16_SPRITE_STYLE_FORMAT_SHIFT 0x0
#define WF16_SPRITE_STYLE_FORMAT_MASK 0x3
#define WF16_SPRITE_STYLE_FLIP_H_SHIFT 0x2
#define WF16_SPRITE_STYLE_FLIP_H_MASK 0x1
#define WF16_SPRITE_STYLE_FLIP_V_SHIFT 0x3
#define WF16_SPRITE_STYLE_FLIP_V_MASK 0x1
#define WF16_SPRITE_STYLE_TURN_SHIFT 0x4
#define WF16_SPRITE_STYLE_TURN_MASK 0x1
#define WF16_SPRITE_STYLE_CUTOUT_SHIFT 0x5
#define WF16_SPRITE_STYLE_CUTOUT_MASK 0x1
#define WF16_SPRITE_STYLE_CYCLE_SHIFT 0x6
#define WF16_SPRITE_STYLE_CYCLE_MASK 0x3
#define WF16_SPRITE_STYLE_APART_SHIFT 0x8
#define WF16_SPRITE_STYLE_APART_MASK 0x3
#define WF16_SPRITE_STYLE_OVERRIDE_SHIFT 0xB
#define WF16_SPRITE_STYLE_OVERRIDE_MASK 0x1
#define WF16_SPRITE_STYLE_TRANSPARENCY_SHIFT 0xC
#define WF16_SPRITE_STYLE_TRANSPARENCY_MASK 0xF

// SPRITE_COLOR: Colours and depth.
#define WF16_SPRITE_COLOR 0xC
#define WF16_SPRITE_COLOR_INDEX_SHIFT 0x0
#define WF16_SPRITE_COLOR_INDEX_MASK 0xFF
#define WF16_SPRITE_COLOR_CLUT_SHIFT 0x8
#define WF16_SPRITE_COLOR_CLUT_MASK 0x7
#define WF16_SPRITE_COLOR_OWN_CLUT_SHIFT 0xB
#define WF16_SPRITE_COLOR_OWN_CLUT_MASK 0x1
#define WF16_SPRITE_COLOR_Z_SHIFT 0xC
#define WF16_SPRITE_COLOR_Z_MASK 0xF

// SPRITE_CLEAR: Bit n makes texel n clear, for n of 1 to 15. Bit 0 makes texel 0 solid.
#define WF16_SPRITE_CLEAR 0xE

// SPRITE_ROWS: Image height of a zoomed sprite.
#define WF16_SPRITE_ROWS 0x10
#define WF16_SPRITE_ROWS_COUNT_SHIFT 0x0
#define WF16_SPRITE_ROWS_COUNT_MASK 0x3FF

// SPRITE_MARGIN_X: Empty columns of the image, which are not fetched.
#define WF16_SPRITE_MARGIN_X 0x12
#define WF16_SPRITE_MARGIN_X_LEFT_SHIFT 0x0
#define WF16_SPRITE_MARGIN_X_LEFT_MASK 0x3F
#define WF16_SPRITE_MARGIN_X_RIGHT_SHIFT 0x8
#define WF16_SPRITE_MARGIN_X_RIGHT_MASK 0x3F

// SPRITE_MARGIN_Y: Empty rows of the image, which are not fetched.
#define WF16_SPRITE_MARGIN_Y 0x14
#define WF16_SPRITE_MARGIN_Y_TOP_SHIFT 0x0
#define WF16_SPRITE_MARGIN_Y_TOP_MASK 0xFF
#define WF16_SPRITE_MARGIN_Y_BOTTOM_SHIFT 0x8
#define WF16_SPRITE_MARGIN_Y_BOTTOM_MASK 0xFF

// SPRITE_PHASE: Where a stepped sprite's first pixel is sampled, in 256ths of a pixel.
#define WF16_SPRITE_PHASE 0x16
#define WF16_SPRITE_PHASE_X_SHIFT 0x0
#define WF16_SPRITE_PHASE_X_MASK 0xFF
#define WF16_SPRITE_PHASE_Y_SHIFT 0x8
#define WF16_SPRITE_PHASE_Y_MASK 0xFF

// SPRITE_STEP_X_LO: A stepped sprite's advance for each pixel, where 2^31 is the whole width; low half.
#define WF16_SPRITE_STEP_X_LO 0x18

// SPRITE_STEP_X_HI: Its high half.
#define WF16_SPRITE_STEP_X_HI 0x1A

// SPRITE_STEP_Y_LO: The same for each row, where 2^31 is the whole height; low half.
#define WF16_SPRITE_STEP_Y_LO 0x1C

// SPRITE_STEP_Y_HI: Its high half.
#define WF16_SPRITE_STEP_Y_HI 0x1E

// COLOR: A CLUT entry or a 4-4-4-4 texel.
#define WF16_COLOR_B_SHIFT 0x0
#define WF16_COLOR_B_MASK 0xF
#define WF16_COLOR_G_SHIFT 0x4
#define WF16_COLOR_G_MASK 0xF
#define WF16_COLOR_R_SHIFT 0x8
#define WF16_COLOR_R_MASK 0xF
#define WF16_COLOR_T_SHIFT 0xC
#define WF16_COLOR_T_MASK 0xF

// COLOR5: A 5-5-5-1 texel.
#define WF16_COLOR5_B_SHIFT 0x0
#define WF16_COLOR5_B_MASK 0x1F
#define WF16_COLOR5_G_SHIFT 0x5
#define WF16_COLOR5_G_MASK 0x1F
#define WF16_COLOR5_R_SHIFT 0xA
#define WF16_COLOR5_R_MASK 0x1F
#define WF16_COLOR5_EMPTY_SHIFT 0xF
#define WF16_COLOR5_EMPTY_MASK 0x1

// ENTRY: A 16-bit map entry.
#define WF16_ENTRY_TILE_SHIFT 0x0
#define WF16_ENTRY_TILE_MASK 0x3FF
#define WF16_ENTRY_FLIP_H_SHIFT 0xA
#define WF16_ENTRY_FLIP_H_MASK 0x1
#define WF16_ENTRY_FLIP_V_SHIFT 0xB
#define WF16_ENTRY_FLIP_V_MASK 0x1
#define WF16_ENTRY_TURN_SHIFT 0xC
#define WF16_ENTRY_TURN_MASK 0x1
#define WF16_ENTRY_PALETTE_SHIFT 0xD
#define WF16_ENTRY_PALETTE_MASK 0x3
#define WF16_ENTRY_PRIORITY_SHIFT 0xF
#define WF16_ENTRY_PRIORITY_MASK 0x1

// WIDE_ENTRY: The second word of a 32-bit map entry. The first is the tile number.
#define WF16_WIDE_ENTRY_OFFSET_SHIFT 0x0
#define WF16_WIDE_ENTRY_OFFSET_MASK 0xFF
#define WF16_WIDE_ENTRY_FLIP_H_SHIFT 0xA
#define WF16_WIDE_ENTRY_FLIP_H_MASK 0x1
#define WF16_WIDE_ENTRY_FLIP_V_SHIFT 0xB
#define WF16_WIDE_ENTRY_FLIP_V_MASK 0x1
#define WF16_WIDE_ENTRY_TURN_SHIFT 0xC
#define WF16_WIDE_ENTRY_TURN_MASK 0x1
#define WF16_WIDE_ENTRY_PRIORITY_SHIFT 0xF
#define WF16_WIDE_ENTRY_PRIORITY_MASK 0x1

// HEADER: The first word of self-describing tiles.
#define WF16_HEADER_FORMAT_SHIFT 0x0
#define WF16_HEADER_FORMAT_MASK 0x3
#define WF16_HEADER_LARGE_SHIFT 0x2
#define WF16_HEADER_LARGE_MASK 0x1
#define WF16_HEADER_SHEET_SHIFT 0x3
#define WF16_HEADER_SHEET_MASK 0x1

// COLUMN: The second word of a column table entry. The first is the texture column.
#define WF16_COLUMN_HEIGHT_SHIFT 0x0
#define WF16_COLUMN_HEIGHT_MASK 0x3FF

// visit(block)
#define WF16_EACH_BLOCK(visit) \
    visit(GLOBAL) \
    visit(CONTROL) \
    visit(LAYER) \
    visit(METER) \
    visit(SIGNATURE) \
    visit(MOUSE_COLORS) \
    visit(MOUSE_IMAGE) \
    visit(CLUT) \
    visit(SPRITE)

// visit(block, register, access)
#define WF16_EACH_REGISTER(visit) \
    visit(GLOBAL, MODE, "rw") \
    visit(GLOBAL, EFFECT, "rw") \
    visit(GLOBAL, BACKDROP, "rw") \
    visit(GLOBAL, RASTER, "rw") \
    visit(GLOBAL, RASTER_LO, "rw") \
    visit(GLOBAL, RASTER_HI, "rw") \
    visit(GLOBAL, MOUSE, "rw") \
    visit(GLOBAL, MOUSE_HOT, "rw") \
    visit(GLOBAL, MOUSE_X, "rw") \
    visit(GLOBAL, MOUSE_Y, "rw") \
    visit(CONTROL, ID, "r") \
    visit(CONTROL, PAGE, "rw") \
    visit(CONTROL, IRQ_ENABLE, "rw") \
    visit(CONTROL, IRQ_STATUS, "r, write 1 to clear") \
    visit(CONTROL, IRQ_LINE, "rw") \
    visit(CONTROL, ROW, "r") \
    visit(CONTROL, OVERRUNS, "r, write to clear") \
    visit(CONTROL, OVERRUN_ROW, "r") \
    visit(CONTROL, OVERRUN_SLOTS, "r") \
    visit(CONTROL, ARM, "rw") \
    visit(CONTROL, MEASURED, "r") \
    visit(CONTROL, CRC_LO, "r") \
    visit(CONTROL, CRC_HI, "r") \
    visit(CONTROL, SLACK, "r") \
    visit(CONTROL, COLOR_B, "rw") \
    visit(CONTROL, COLOR_G, "rw") \
    visit(CONTROL, COLOR_R, "rw") \
    visit(CONTROL, COLOR_T, "rw") \
    visit(CONTROL, COLOR_WORD, "rw") \
    visit(LAYER, CTRL, "rw") \
    visit(LAYER, BLEND, "rw") \
    visit(LAYER, TEXELS_LO, "rw") \
    visit(LAYER, TEXELS_HI, "rw") \
    visit(LAYER, TABLE_LO, "rw") \
    visit(LAYER, TABLE_HI, "rw") \
    visit(LAYER, META_LO, "rw") \
    visit(LAYER, META_HI, "rw") \
    visit(LAYER, SCROLL_X, "rw") \
    visit(LAYER, SCROLL_Y, "rw") \
    visit(LAYER, WIDTH, "rw") \
    visit(LAYER, HEIGHT, "rw") \
    visit(LAYER, PITCH, "rw") \
    visit(LAYER, CLIP_LEFT, "rw") \
    visit(LAYER, CLIP_RIGHT, "rw") \
    visit(LAYER, CLIP_TOP, "rw") \
    visit(LAYER, CLIP_BOTTOM, "rw") \
    visit(LAYER, TILE, "rw") \
    visit(LAYER, LIFT, "rw") \
    visit(LAYER, ANIMATE, "rw") \
    visit(LAYER, ANIMATE_FIRST, "rw") \
    visit(LAYER, HORIZON, "rw") \
    visit(LAYER, START, "rw") \
    visit(METER, REQUESTS_LO, "r") \
    visit(METER, REQUESTS_HI, "r") \
    visit(METER, WAITS_LO, "r") \
    visit(METER, WAITS_HI, "r") \
    visit(SIGNATURE, LO, "r") \
    visit(SIGNATURE, HI, "r") \
    visit(SPRITE, X, "rw") \
    visit(SPRITE, Y, "rw") \
    visit(SPRITE, SHAPE, "rw") \
    visit(SPRITE, HEIGHT, "rw") \
    visit(SPRITE, IMAGE, "rw") \
    visit(SPRITE, STYLE, "rw") \
    visit(SPRITE, COLOR, "rw") \
    visit(SPRITE, CLEAR, "rw") \
    visit(SPRITE, ROWS, "rw") \
    visit(SPRITE, MARGIN_X, "rw") \
    visit(SPRITE, MARGIN_Y, "rw") \
    visit(SPRITE, PHASE, "rw") \
    visit(SPRITE, STEP_X_LO, "rw") \
    visit(SPRITE, STEP_X_HI, "rw") \
    visit(SPRITE, STEP_Y_LO, "rw") \
    visit(SPRITE, STEP_Y_HI, "rw")

// visit(block, register, field)
#define WF16_EACH_FIELD(visit) \
    visit(GLOBAL, MODE, OUTPUT) \
    visit(GLOBAL, MODE, HZ50) \
    visit(GLOBAL, MODE, CANVAS) \
    visit(GLOBAL, EFFECT, CRT) \
    visit(GLOBAL, RASTER, ENABLE) \
    visit(GLOBAL, MOUSE, ENABLE) \
    visit(GLOBAL, MOUSE, OWN) \
    visit(GLOBAL, MOUSE, CLUT) \
    visit(GLOBAL, MOUSE, BANK) \
    visit(GLOBAL, MOUSE_HOT, X) \
    visit(GLOBAL, MOUSE_HOT, Y) \
    visit(CONTROL, ID, SLOTS) \
    visit(CONTROL, ID, DDR3) \
    visit(CONTROL, ID, VERSION) \
    visit(CONTROL, PAGE, NUMBER) \
    visit(CONTROL, IRQ_ENABLE, VBLANK) \
    visit(CONTROL, IRQ_ENABLE, LINE) \
    visit(CONTROL, IRQ_ENABLE, OVERRUN) \
    visit(CONTROL, IRQ_STATUS, VBLANK) \
    visit(CONTROL, IRQ_STATUS, LINE) \
    visit(CONTROL, IRQ_STATUS, OVERRUN) \
    visit(CONTROL, IRQ_LINE, ROW) \
    visit(CONTROL, MEASURED, DONE) \
    visit(CONTROL, MEASURED, VOID) \
    visit(LAYER, CTRL, TYPE) \
    visit(LAYER, CTRL, FORMAT) \
    visit(LAYER, CTRL, CLUT) \
    visit(LAYER, CTRL, WRAP) \
    visit(LAYER, CTRL, LAST) \
    visit(LAYER, CTRL, LOWRES) \
    visit(LAYER, CTRL, DEPTH) \
    visit(LAYER, CTRL, GROUP) \
    visit(LAYER, CTRL, CLIP) \
    visit(LAYER, BLEND, MODE) \
    visit(LAYER, BLEND, PALETTE) \
    visit(LAYER, BLEND, TRANSPARENCY) \
    visit(LAYER, BLEND, OVERRIDE) \
    visit(LAYER, BLEND, LEVEL) \
    visit(LAYER, CLIP_LEFT, AT) \
    visit(LAYER, CLIP_RIGHT, AT) \
    visit(LAYER, CLIP_TOP, AT) \
    visit(LAYER, CLIP_BOTTOM, AT) \
    visit(LAYER, TILE, LARGE) \
    visit(LAYER, TILE, WIDE) \
    visit(LAYER, TILE, SKIP_ZERO) \
    visit(LAYER, TILE, HEADER) \
    visit(LAYER, TILE, SHEET) \
    visit(LAYER, TILE, META) \
    visit(LAYER, TILE, PRIORITY) \
    visit(LAYER, ANIMATE, DELAY) \
    visit(LAYER, ANIMATE, CYCLE) \
    visit(SPRITE, SHAPE, WIDTH) \
    visit(SPRITE, SHAPE, SIZE) \
    visit(SPRITE, SHAPE, ZOOM) \
    visit(SPRITE, SHAPE, ENABLE) \
    visit(SPRITE, HEIGHT, PIXELS) \
    visit(SPRITE, STYLE, FORMAT) \
    visit(SPRITE, STYLE, FLIP_H) \
    visit(SPRITE, STYLE, FLIP_V) \
    visit(SPRITE, STYLE, TURN) \
    visit(SPRITE, STYLE, CUTOUT) \
    visit(SPRITE, STYLE, CYCLE) \
    visit(SPRITE, STYLE, APART) \
    visit(SPRITE, STYLE, OVERRIDE) \
    visit(SPRITE, STYLE, TRANSPARENCY) \
    visit(SPRITE, COLOR, INDEX) \
    visit(SPRITE, COLOR, CLUT) \
    visit(SPRITE, COLOR, OWN_CLUT) \
    visit(SPRITE, COLOR, Z) \
    visit(SPRITE, ROWS, COUNT) \
    visit(SPRITE, MARGIN_X, LEFT) \
    visit(SPRITE, MARGIN_X, RIGHT) \
    visit(SPRITE, MARGIN_Y, TOP) \
    visit(SPRITE, MARGIN_Y, BOTTOM) \
    visit(SPRITE, PHASE, X) \
    visit(SPRITE, PHASE, Y)

// visit(enum, value)
#define WF16_EACH_ENUM_VALUE(visit) \
    visit(OUTPUT, 640X480) \
    visit(OUTPUT, 640X400) \
    visit(OUTPUT, 960X540) \
    visit(CANVAS, FULL) \
    visit(CANVAS, HALF) \
    visit(CANVAS, 320X200) \
    visit(CANVAS, 256X200) \
    visit(TYPE, NONE) \
    visit(TYPE, BITMAP) \
    visit(TYPE, TILES) \
    visit(TYPE, SPRITES) \
    visit(TYPE, RLE) \
    visit(TYPE, COLUMNS) \
    visit(FORMAT, 1BPP) \
    visit(FORMAT, 2BPP) \
    visit(FORMAT, 4BPP) \
    visit(FORMAT, 8BPP) \
    visit(FORMAT, 4444) \
    visit(FORMAT, 5551) \
    visit(BLEND, AVERAGE) \
    visit(BLEND, BRIGHTEN) \
    visit(BLEND, DIM) \
    visit(BLEND, GEL) \
    visit(BLEND, THRESHOLD) \
    visit(META, NONE) \
    visit(META, 2X2) \
    visit(META, 4X4) \
    visit(PRIORITY, ALL) \
    visit(PRIORITY, LIFTED) \
    visit(PRIORITY, REST) \
    visit(CYCLE, NONE) \
    visit(CYCLE, FOUR) \
    visit(CYCLE, EIGHT) \
    visit(ZOOM, NONE) \
    visit(ZOOM, FIT) \
    visit(ZOOM, STEP)

#endif
