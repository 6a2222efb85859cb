# Every indexed depth, wrapped and not, with clip windows.
rows: 20
layers:
  - {type: bitmap, image: {noise: 1, size: [101, 9], colors: 1, clear: 0.8}, scroll: [-7, -2]}
  - {type: bitmap, image: {noise: 2, size: [37, 7], colors: 3, clear: 0.7}, wrap: true, scroll: [-3, 5], clip: [51, 3, 333, 12]}
  - {type: bitmap, image: {noise: 3, size: [700, 30], colors: 15, clear: 0.5}, scroll: [61, 3]}
  - {type: bitmap, image: {noise: 4, size: [129, 5], colors: 256}, wrap: true}
