# Different data at address 0 and at each power of two, so a line that is stuck or shorted overwrites some.
board: jr2
layers: []
memory: [{at: 0, size: $100010, noise: 1}]
registers:
  clut0.1: "#fff"
  layer0.ctrl: {type: bitmap, format: 1bpp}
  layer0.texels: 0
  layer0.width: 128
  layer0.height: 17
  layer0.pitch: $0010
  layer0.scroll_x: 0
  layer1.ctrl: {type: bitmap, format: 1bpp}
  layer1.texels: 0
  layer1.width: 128
  layer1.height: 17
  layer1.pitch: $0200
  layer1.scroll_x: -160
  layer2.ctrl: {type: bitmap, format: 1bpp}
  layer2.texels: 0
  layer2.width: 128
  layer2.height: 65
  layer2.pitch: $4000
  layer2.scroll_x: -320
