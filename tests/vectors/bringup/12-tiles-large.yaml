# 16x16 tiles, 32-bit entries and sheet mode.
board: jr2
layers:
  - {name: wide, type: tiles, tile_size: 16, entry: 32, tileset: {noise: 1, size: [32, 16], colors: 3, clear: 0.5}, grid: ["0 1h 0t"]}
  - {name: sheet, type: tiles, sheet: true, tileset: {noise: 2, size: [16, 8], colors: 20}, grid: ["0 1 1v"]}
