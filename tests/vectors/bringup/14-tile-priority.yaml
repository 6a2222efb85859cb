# Some colours of a tile in front of a bitmap, and the rest behind it.
board: jr2
layers:
  - &tiles {name: lifted, type: tiles, tileset: {noise: 1, size: [16, 8], colors: ["#f00", "#0f0", "#00f"]}, grid: ["0 1 0"],
            priority: lifted, priority_tiles: [0], lift: ["#f00"]}
  - {name: between, type: bitmap, image: {noise: 2, size: [24, 4], colors: ["#fff"]}}
  - {<<: *tiles, name: rest, priority: rest}
