# Scrolling past both edges, wrapping, clip windows and low resolution.
board: jr2
layers:
  - {name: scrolled, type: bitmap, image: &art {noise: 1, size: [21, 5], clear: 0.4}, scroll: [-630, -477]}
  - {name: wrapped, type: bitmap, image: *art, scroll: [17, 3], wrap: true, clip: [5, 2, 70, 9]}
  - {name: lowres, type: bitmap, image: *art, scroll: [3, 1], lowres: true}
