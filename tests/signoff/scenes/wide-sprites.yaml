# Two groups of sprites as wide as the row, so that a small error in a position shows. Some are mostly margin.
rows: 12
layers:
  - type: sprites
    image: {noise: 1, size: 64, clear: 0.8}
    sprites:
      - {x: -3.3, size: [611.7, 9.1]}
      - {x: -290, size: [909, 12], flip: h}
      - {x: 9, size: [512, 12], registers: {margin_x: {left: 33, right: 2}}}
      - {x: 20, size: [301, 12], registers: {margin_x: {left: 1, right: 35}}}
  - type: sprites
    image: {noise: 2, size: 64, clear: 0.8}
    sprites:
      - {x: 0.5, size: [639.3, 11.6], flip: v}
      - {x: 100, size: [448, 12]}
      - {x: -700, size: [1023, 12], registers: {margin_x: {left: 40, right: 0}}}
