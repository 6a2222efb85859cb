# Growing and shrinking, fractions, pre-clipping and empty extents.
rows: 24
layers:
  - type: sprites
    image: {noise: 1, size: 64, clear: 0.3}
    sprites:
      - {x: 1, y: 1, size: 1}
      - {x: 5, size: [3, 23], flip: h}
      - {x: 12.3, y: -0.7, size: [41.6, 19.2], rotate: 90}
      - {x: 60, size: [90, 7], rect: [0, 0, 23, 50], flip: hv}
      - {image: {rows: [........, ......1., ......2., ........], scale: 8}, x: 100, y: -90, size: [500, 400]}
      - {x: -500, y: -1010, size: 1024}
