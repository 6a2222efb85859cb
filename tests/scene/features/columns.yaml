# Walls of every kind of height, pre-clipped at the top, behind billboards with clear texels.
rows: 24
layers:
  - {type: columns, image: {noise: 1, size: [4, 64], colors: 3, clear: 0.5}, columns: [[0, 11], [1, 0], [3, 16]], horizon: 9, wrap: true, lowres: true, start: 0}
  - type: columns
    image: {noise: 2, size: [128, 64], colors: 99}
    columns: [[0, 1], [9, 2], [127, 4], [64, 0], [5, 63], [5, 64], [6, 96], [7, 413], [8, 1023]]
    horizon: 14
    wrap: true
    clip: [0, 0, 300, 24]
