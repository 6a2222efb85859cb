# A palette offset for each tile, in 16-bit and in 32-bit entries.
rows: 10
layers:
  - {type: tiles, tileset: {rows: ["12 3 56 ", " 3 4 7 8"], scale: 4}, grid: &grid {noise: 1, size: [80, 2], flips: hv}}
  - {type: tiles, tileset: {rows: ["123456789abcde", "21436587a9cbed"], scale: 4}, grid: *grid}
