# 16x16 tiles at every depth, with the header and sheet modes.
rows: 20
layers:
  - {type: tiles, tile_size: 16, header: true, tileset: {noise: 1, size: 128, colors: 1, clear: 0.7},
     grid: &grid {noise: 1, size: [21, 3], flips: all, clear: 0.3}, scroll: [-5, 3]}
  - {type: tiles, tile_size: 16, sheet: true, tileset: {noise: 2, size: 128, colors: 3, clear: 0.6}, grid: *grid, wrap: true}
  - {type: tiles, tile_size: 16, header: true, sheet: true, tileset: {noise: 3, size: 128, clear: 0.5}, grid: *grid, scroll: [-200, 9]}
  - {type: tiles, tile_size: 16, tileset: {noise: 4, size: 128, colors: 99}, grid: *grid, map_memory: sram, scroll: [-350, 0]}
