# 8x8 tiles at every depth, in all eight orientations.
rows: 18
layers:
  - {type: tiles, tileset: {noise: 1, size: 32, colors: 1, clear: 0.7}, grid: &grid {noise: 1, size: [13, 3], flips: all, clear: 0.2}}
  - {type: tiles, tileset: {noise: 2, size: 32, colors: 3, clear: 0.6}, grid: *grid, wrap: true, scroll: [3, 5]}
  - {type: tiles, tileset: {noise: 3, size: 32, colors: 15, clear: 0.5}, grid: *grid, wrap: true, scroll: [-13, -1], entry: 32}
  - {type: tiles, tileset: {noise: 4, size: 32, colors: 99}, grid: *grid, wrap: true, lowres: true, scroll: [1, 1]}
