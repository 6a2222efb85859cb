# Ready-packed layers, whose data is this file.
layers:
  - {type: tiles, texels: scene.yaml, table: scene.yaml, meta: 2x2, meta_tiles: scene.yaml, size: 4, format: 2bpp, clut: 1}
  - {type: sprites, texels: scene.yaml, palette: [clear, $0F00], sprites: [{x: %11, registers: {step_x: 7}}]}
  - {type: rle, table: scene.yaml, size: [9, 2], clut: 1}
  - {type: bitmap, texels: scene.yaml, size: 4, format: 4444}
memory: [{at: 0, file: scene.yaml}, {at: 9, hex: 00ff}]
