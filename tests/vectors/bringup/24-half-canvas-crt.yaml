# Doubled pixels, with darker odd lines.
board: jr2
canvas: half
crt: true
backdrop: "#468"
layers:
  - {type: bitmap, image: &art {noise: 1, size: [16, 6]}}
  - {type: bitmap, image: *art, scroll: [-304, -234]}
