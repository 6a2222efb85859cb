# Depth from a bitmap and from tiles, with flipped, zoomed and translucent sprites.
rows: 16
layers:
  - {type: bitmap, depth: true, image: {rows: ["0123456789abcdef"], scale: 3}, wrap: true}
  - type: sprites
    image: &art {noise: 1, size: 32, clear: 0.2}
    sprites: [{z: 0}, {x: 40, z: 7, flip: h, transparency: 6}, {x: 60, z: 8, size: [200, 9]}, {x: 280, z: 15}]
  - {type: tiles, depth: true, tileset: {rows: ["05af", "fa50"], scale: 4}, grid: {noise: 1, size: [60, 2], flips: all, clear: 0.2}}
  - {type: sprites, sprites: [{image: *art, x: 300, z: 5, size: [300, 16]}]}
