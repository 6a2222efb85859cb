# A depth layer that hides parts of sprites.
board: jr2
layers:
  - {name: depth, type: bitmap, depth: true, image: {rows: ["0123456789abcdef"], scale: 2}}
  - {type: sprites, image: {noise: 1, size: [32, 2]}, sprites: [{z: 4}, {x: 2, z: 11}]}
