# Auto-animation of tiles and sprites over 4 and 8 steps.
frames: 3
rows: 12
layers:
  - type: sprites
    image: {noise: 1, size: [64, 20], clear: 0.3}
    cell_size: [8, 20]
    sprites: [{cells: [0, 1, 2, 3]}, {x: 20, cells: [0, 1, 2, 3, 4, 5, 6, 7]}]
  - {type: tiles, tileset: &art {noise: 2, size: 32}, grid: [0 0h 5 0t], animations: [{tiles: [0, 1, 2, 3], hold: 2}], scroll: [-40, 0]}
  - {type: tiles, tileset: *art, grid: [0 9 0v], animations: [{tiles: [0, 1, 2, 3, 4, 5, 6, 7]}], scroll: [-80, 0]}
