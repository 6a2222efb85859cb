# The first and last pixels of another mode.
board: jr2
mode: 640x400
refresh: 50
backdrop: "#468"
layers:
  - {type: bitmap, image: &art {noise: 1, size: [16, 6]}}
  - {type: bitmap, image: *art, scroll: [-624, -394]}
