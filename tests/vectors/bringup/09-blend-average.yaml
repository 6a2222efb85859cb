# Translucent layers over each other, and the threshold mode.
board: jr2
backdrop: "#246"
layers:
  - {name: threshold, type: bitmap, image: {noise: 1, size: [32, 6], colors: ["#f004", "#0f0c"]}, blend: threshold}
  - {name: palette, type: bitmap, image: {noise: 2, size: [32, 8], colors: ["#ff08", "#0ff3", "#f0fd"]}}
  - {name: override, type: bitmap, image: {noise: 3, size: [40, 8]}, transparency: 6}
