# A sunken temple, on all eight slots and both memories. examples/seascape.c and sea_life.c draw the art.
frames: 120
layers:
  - &scenery {name: cave, type: tiles, image: art/cave.png, tile_size: 16, lowres: true, wrap: true, velocity: [0.5, 0]}
  - name: jellyfish
    type: sprites
    lowres: true
    image: art/jellyfish.png
    cell_size: [32, 64]
    sprites:
      - {cells: [0, 1, 2, 3], hold: 10, x: 40, y: 88, velocity: [0.1, -0.2]}
      - {cells: [6, 7, 4, 5], hold: 10, x: 56, y: 72, velocity: [-0.05, -0.15]}
      - {cells: [1, 2, 3, 0], hold: 10, x: 79, y: 82, size: [24, 48], velocity: [0, -0.1]}
      - {cells: [4, 5, 6, 7], hold: 10, x: 226, y: 80, velocity: [-0.1, -0.15]}
      - {cells: [3, 0, 1, 2], hold: 10, x: 246, y: 72, size: [24, 48], velocity: [-0.15, -0.05]}
      - {image: art/bubbles.png, x: 104, y: 116, velocity: [0, -0.6]}
      - {image: art/bubbles.png, x: 202, y: 150, flip: h, velocity: [0, -0.8]}
  - name: rays
    type: rle
    image: art/rays.png
    blend: brighten
    loop: true
    motion: [{frame: 0, scroll: [8, 0]}, {frame: 120, scroll: [40, 0]}, {frame: 240, scroll: [8, 0]}]
  - name: fish
    type: sprites
    lowres: true
    image: art/fish.png
    cell_size: 16
    sprites:
      - {cells: [0, 1, 2, 3], hold: 5, x: 86, y: 176, velocity: [0.35, 0]}
      - {cells: [2, 3, 0, 1], hold: 5, x: 68, y: 168, velocity: [0.35, -0.05]}
      - {cells: [4, 5, 6, 7], hold: 5, x: 222, y: 132, flip: h, velocity: [-0.6, 0.05]}
      - {cells: [5, 6, 7, 4], hold: 5, x: 244, y: 141, flip: h, velocity: [-0.6, 0]}
      - {cells: [8, 9, 10, 11], hold: 5, x: 100, y: 58, velocity: [0.7, -0.1]}
      - {cells: [9, 10, 11, 8], hold: 5, x: 114, y: 62, velocity: [0.7, -0.15]}
      - {cells: [10, 11, 8, 9], hold: 5, x: 98, y: 73, velocity: [0.7, -0.15]}
      - {cells: [11, 8, 9, 10], hold: 5, x: 83, y: 66, velocity: [0.7, -0.1]}
  - {<<: *scenery, name: reef, image: art/reef.png, velocity: [0.3, 0]}
  - {<<: *scenery, name: ruins, image: art/ruins.png, velocity: [0.2, 0], memory: ddr3}
  - {<<: *scenery, name: distance, image: art/distance.png, velocity: [0.1, 0]}
  - {name: water, type: bitmap, image: art/water.png, format: 5551, lowres: true, wrap: true}
raster:
  - {register: distance.scroll_x, amplitude: 1, period: 64, speed: 1}
  - {register: water.scroll_x, amplitude: 3, period: 40, speed: 0.5}
