# Area-weighted scaling in both directions.
board: jr2
canvas: 256x200
backdrop: "#468"
layers:
  - {type: bitmap, image: &art {noise: 1, size: [16, 6]}}
  - {type: bitmap, image: *art, scroll: [-240, -194]}
