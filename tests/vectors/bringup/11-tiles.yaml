# 8x8 tiles in all eight orientations, with an empty tile and a header.
board: jr2
layers:
  - {name: turned, type: tiles, tileset: {noise: 1, size: [16, 8], colors: 3, clear: 0.3}, grid: ["0 0h 0v 0hv . 0t 0th 0tv 0thv 1"], scroll: [3, 0]}
  - {name: header, type: tiles, tileset: {noise: 2, size: [16, 8]}, grid: ["1 0 1h"], header: true, scroll: [-70, -2]}
