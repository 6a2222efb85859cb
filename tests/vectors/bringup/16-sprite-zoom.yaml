# Growing, shrinking, fractions and pre-clipping.
board: jr2
layers:
  - type: sprites
    image: {noise: 1, size: 16, clear: 0.3}
    sprites:
      - {x: 40, size: [5, 7]}
      - {x: 50.3, y: -0.7, size: [41.6, 9.2], flip: h}
      - {x: -290, y: -288, size: 300}
