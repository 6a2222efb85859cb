# 1, 2, 4 and 8 bpp, one in each slot.
board: jr2
layers:
  - {name: 1bpp, type: bitmap, image: {noise: 1, size: [37, 5], colors: 1, clear: 0.6}}
  - {name: 2bpp, type: bitmap, image: {noise: 2, size: [41, 6], colors: 3, clear: 0.6}}
  - {name: 4bpp, type: bitmap, image: {noise: 3, size: [43, 7], colors: 15, clear: 0.6}}
  - {name: 8bpp, type: bitmap, image: {noise: 4, size: [47, 8], colors: 20}}
