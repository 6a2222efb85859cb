# Most keys of the format at once, in four slots.
canvas: half
backdrop: "#124"
frames: 2
rows: 24
layers:
  - type: sprites
    image: {noise: 1, size: [48, 24], colors: 7, clear: 0.3}
    cell_size: 12
    sprites:
      - {cell: 1, x: 4, y: 2, cutout: true}
      - {cells: [0, 1, 2, 3], hold: 1, x: 8, flip: h, rotate: 90, z: 3}
      - {rect: [3, 4, 20, 9], x: 30.5, size: [41.5, 17], transparency: 6, velocity: [0.25, 1]}
      - {cells: [[0, 1], 2, 3], loop: true, motion: [{x: 90, show: 2}, {frame: 4, x: 70, scale: 2}]}
      - {image: {rows: [rw.r, .rrw], colors: {r: "#f00", w: "#fff8"}, scale: 4}, x: 120, colors: {"#f00": "#0f0"}}
  - {type: rle, images: [{rows: [.48c.], scale: 20}, {rows: [c8.4.], scale: 20}], blend: brighten, wrap: true}
  - type: columns
    image: {noise: 2, size: [8, 64]}
    tables: [[[0, 9], [1, 0], [7, 40]], [[3, 19], [2, 5], [0, 0]]]
    horizon: 12
    wrap: true
    clip: [200, 0, 60, 20]
  - name: ground
    type: tiles
    tileset: {noise: 3, size: [128, 32], colors: ["#f80", "#08f", "#888"]}
    tile_size: 32
    grid: [0 1h ., 2t 3v 0]
    animations: [{tiles: [0, 1], hold: 1}]
    palette: [clear, "#888", "#f80", "#08f"]
    clut: 5
    wrap: true
    scroll: [3, 5]
    registers: {blend.level: 3}
mouse: {image: {noise: 4, size: 12, clear: 0.5}, x: 150, y: 8, hot: [2, 3], velocity: [5, 1]}
raster:
  - {rows: [2, 9], register: ground.scroll_x, amplitude: 3, period: 8, speed: 1}
  - {rows: [4, 12], register: clut5.1, from: "#000", to: "#fff"}
  - {row: 15, register: ground.scroll_y, values: [0, 1], every: 2, add: true}
  - {row: 18, set: {backdrop: "#400"}}
registers: {irq_line: 5, irq_enable: {line: true}}
memory:
  - {at: $2000, words: [1, 2]}
  - {at: $3000, size: 16, noise: 1}
cpu:
  - {row: 8, every: 1, get: [irq_status]}
  - {frame: 1, row: 10, clock: 40, set: {irq_status: 2}}
  - {frame: 1, address: $2000, write: [5]}
  - {frame: 1, row: 12, address: $2000, read: 4}
