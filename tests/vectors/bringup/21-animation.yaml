# Tiles and a sprite that the core animates.
board: jr2
frames: 2
layers:
  - {type: sprites, sprites: [{image: {noise: 1, size: [32, 8]}, cell_size: 8, cells: [0, 1, 2, 3], x: 20}]}
  - {type: tiles, tileset: {noise: 2, size: [32, 8], colors: 3}, grid: ["0 0h"], animations: [{tiles: [0, 1, 2, 3], hold: 1}]}
