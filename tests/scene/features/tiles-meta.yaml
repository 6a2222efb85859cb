# Meta-tiles of 2x2 and 4x4, of both tile sizes.
rows: 36
layers:
  - {type: tiles, tile_size: 16, meta: 2x2, tileset: &art {noise: 1, size: 128, colors: 3, clear: 0.7},
     grid: &grid {noise: 1, size: [7, 3], flips: all, clear: 0.3}, wrap: true, scroll: [5, 3]}
  - {type: tiles, tile_size: 32, meta: 4x4, entry: 32, tileset: *art, grid: *grid, scroll: [-9, 1]}
  - {type: tiles, tile_size: 32, tileset: *art, grid: *grid, scroll: [-300, 7]}
  - {type: tiles, tile_size: 64, tileset: *art, grid: *grid, wrap: true, scroll: [-1, -20]}
