# Sizes, orientations, the screen's edges, translucency and a cut-out.
board: jr2
layers:
  - type: sprites
    image: {noise: 1, size: 8, clear: 0.3}
    sprites:
      - {x: -3, y: -2}
      - {x: 10, flip: h, transparency: 7}
      - {x: 14, y: 2, flip: v, rotate: 90}
      - {x: 30, cutout: true}
      - {x: 27, image: {noise: 2, size: [16, 10], colors: 3}}
      - {x: 620, y: 474, image: {noise: 3, size: [64, 8], colors: 20}}
  - {type: sprites, sprites: [{x: 8, y: 1, image: {noise: 4, size: [32, 9], colors: 1, clear: 0.5}}]}
