# Every slot and layer type at once, contending for both memories.
backdrop: "#123"
layers:
  - {name: sram-sprites, type: sprites, sprites: [{image: &art {noise: 1, size: [64, 4], colors: 3, clear: 0.5}, x: 3, transparency: 5}]}
  - {name: ddr3-sprites, type: sprites, memory: ddr3, sprites: [{image: *art, x: 9, transparency: 5}]}
  - {name: ddr3-rle, type: rle, memory: ddr3, image: *art, transparency: 8}
  - {name: ddr3-columns, type: columns, memory: ddr3, image: {noise: 2, size: [2, 64], colors: 3}, columns: [[0, 6], [1, 9]], horizon: 2, transparency: 8}
  - &tiles {name: sram-tiles, type: tiles, tileset: {noise: 3, size: [16, 8], colors: 3}, grid: ["0 1h"], wrap: true, clip: [0, 0, 160, 4], transparency: 9}
  - {<<: *tiles, name: ddr3-tiles, memory: ddr3, scroll: [3, 1]}
  - &bitmap {name: sram-bitmap, type: bitmap, image: *art, wrap: true, clip: [0, 0, 640, 4], transparency: 4}
  - {<<: *bitmap, name: ddr3-bitmap, memory: ddr3, format: 4444, scroll: [11, 2]}
raster_memory: ddr3
raster: [{rows: [1, 2], set: {backdrop: "#f00"}}]
