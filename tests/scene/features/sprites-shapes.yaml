# Tall sprites, cut-outs, and a clipped, scrolled, low-resolution sprite layer.
rows: 24
layers:
  - type: sprites
    sprites:
      - {image: {noise: 1, size: [8, 700], clear: 0.3}, x: 3, y: -690, flip: v}
      - {image: &hole {noise: 2, size: 20, clear: 0.5}, x: 25, cutout: true}
      - {image: &art {noise: 3, size: 32}, x: 20}
      - {image: *art, x: 30, y: 4}
      - {image: *hole, x: 90, size: [70, 15], cutout: true}
      - {image: *art, x: 100, transparency: 4, rotate: 90}
  - {type: sprites, lowres: true, clip: [201, 3, 41, 17], scroll: [-95, 2], sprites: [{image: *art}]}
