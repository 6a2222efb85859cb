# Tiles and sprites that step at different paces, on the canvas whose frames are the quickest to simulate.
canvas: 256x200
frames: 3
rows: 8
layers:
  - type: sprites
    image: {noise: 1, size: [64, 8], clear: 0.3}
    cell_size: 8
    sprites: [{cells: [0, 1, 2, 3]}, {x: 20, cells: [0, 1, 2, 3, 4, 5, 6, 7]}]
  - {type: tiles, tileset: {noise: 2, size: 32}, grid: [0 0h 5 0t], animations: [{tiles: [0, 1, 2, 3], hold: 2}], scroll: [-40, 0]}
