# 4-4-4-4 and 5-5-5-1 texels.
board: jr2
layers:
  - {name: "5551", type: bitmap, image: {noise: 1, size: [24, 6], colors: 99, clear: 0.5}, format: 5551}
  - {name: "4444", type: bitmap, image: {noise: 2, size: [32, 8], colors: 99}, format: 4444}
