# Four measurements, each with a CRC and a slack of its own.
canvas: 256x200
frames: 9
rows: 4
layers:
  - {name: art, type: rle, image: {noise: 1, size: [256, 2]}}
cpu:
  - {frame: 2, every: 2, row: 2, get: [measured, crc, slack]}
  - {frame: 0, row: 3, set: {arm: 1}}
  - {frame: 2, row: 3, set: {arm: 1, art.scroll_x: 31}}
  - {frame: 4, row: 3, set: {arm: 1, art.scroll_x: 70}}
  - {frame: 6, row: 3, set: {arm: 1, art.scroll_x: 133}}
