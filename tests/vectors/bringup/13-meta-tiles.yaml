# Meta-tiles of 2x2 and 4x4.
board: jr2
layers:
  - {name: 2x2, type: tiles, tile_size: 16, meta: 2x2, tileset: {noise: 1, size: 16, colors: 1, clear: 0.6}, grid: ["0 0h"]}
  - {name: 4x4, type: tiles, tile_size: 32, meta: 4x4, tileset: {noise: 2, size: 32, colors: 1, clear: 0.5}, grid: ["0"], scroll: [0, 20]}
