# Writes between rows, which the vector turns into a raster list.
board: jr2
layers: [{type: bitmap, image: {noise: 1, size: [32, 8], colors: 3}}]
cpu:
  - {row: 3, set: {layer0.scroll_x: 5, clut0.1: "#f80"}}
  - {row: 240, set: {backdrop: "#00f"}}
  - {row: 479, set: {backdrop: "#0f0"}}
