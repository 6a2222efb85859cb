# Brighten, dim and gel.
board: jr2
backdrop: "#a98"
layers:
  - {name: brighten, type: bitmap, image: &art {noise: 1, size: [32, 8], clear: 0.3}, blend: brighten, transparency: 4}
  - {name: dim, type: bitmap, image: *art, scroll: [-3, 0], blend: dim, transparency: 9}
  - {name: gel, type: bitmap, image: *art, scroll: [-7, -1], blend: gel, transparency: 2}
