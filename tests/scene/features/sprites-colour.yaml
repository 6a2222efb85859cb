# Each depth's colour rule, a CLUT of its own, clear colours, and translucent sprites over each other.
rows: 20
layers:
  - type: sprites
    sprites:
      - {image: {noise: 1, size: 16, colors: 1, clear: 0.5}, x: 2, transparency: 5}
      - {image: {noise: 2, size: 16, colors: 2}, x: 9, transparency: 9}
      - {image: {noise: 3, size: 16, colors: 3, clear: 0.3}, x: 20}
      - {image: {noise: 4, size: 32, colors: ["#f008", "#0f0c", "#00f", clear]}, x: 25}
      - {image: {noise: 5, size: 32, colors: 15}, x: 50, registers: {clear: %101010}}
      - {image: {noise: 6, size: 64, colors: 200}, x: 70, registers: {color.index: 100}}
      - {image: {noise: 7, size: 64, colors: 200}, x: 120, transparency: 3}
  - {type: bitmap, image: {noise: 8, size: 20}, wrap: true}
