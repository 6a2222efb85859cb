# Writes between rows stretch and squash a bitmap, from the raster list and from the CPU.
rows: 24
layers:
  - {type: bitmap, name: front, image: {noise: 1, size: 64, clear: 0.5}, wrap: true}
  - {type: bitmap, name: back, image: {noise: 2, size: 64}, wrap: true}
raster:
  - {rows: [0, 23], register: front.scroll_y, from: 0, to: -12}
cpu:
  - {row: 1, set: {back.scroll_y: 3}}
  - {row: 2, set: {back.scroll_y: 6}}
  - {row: 9, clock: -1, set: {back.scroll_x: 5}}
  - {row: 12, clock: 7, set: {back.scroll_x: 9}}
