# Scaled columns, one of them pre-clipped.
board: jr2
layers:
  - {type: columns, image: {noise: 1, size: [4, 64]}, columns: [[0, 4], [1, 11], [2, 0], [3, 16], [1, 96]], horizon: 9, clip: [0, 0, 8, 20]}
