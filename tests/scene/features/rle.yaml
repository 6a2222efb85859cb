# Runs and literals: scrolled, clipped, wrapped, at low resolution and under covered pixels.
rows: 16
layers:
  - {type: bitmap, image: {rows: [.f..f], scale: [50, 9]}}
  - {type: rle, image: {noise: 1, size: [150, 9], clear: 0.8}, wrap: true, scroll: [-31, 2], clip: [7, 1, 400, 13]}
  - {type: rle, image: {rows: [1.2..3, 44.5.6], scale: [129, 5]}, scroll: [140, -1], blend: brighten}
  - {type: rle, image: {noise: 2, size: [200, 6], colors: 2}, lowres: true, wrap: true, scroll: [77, 0]}
