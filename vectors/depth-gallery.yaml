# A shooting gallery in one flat picture. Its regions have depths: 0 behind the windows, 3 for the wall, 7 and 11
# for the waves and 15 for the booth. A sprite's z alone puts it between any two.
canvas: half
frames: 60
layers:
  - {name: depths, type: bitmap, image: art/gallery-depth.png, depth: true}
  - name: targets
    type: sprites
    image: art/targets.png
    cell_size: [32, 48]
    sprites:
      - {cell: 1, x: 236, y: 168, z: 13, velocity: [1, 0]}
      - {cell: 0, x: 70, y: 156, z: 9, flip: h, velocity: [-1, 0]}
      - {cell: 0, x: 170, y: 156, z: 9, flip: h, velocity: [-1, 0]}
      - {cell: 0, x: 270, y: 156, z: 9, flip: h, velocity: [-1, 0]}
      - {cell: 0, x: 20, y: 118, z: 5, velocity: [0.75, 0]}
      - {cell: 0, x: 110, y: 118, z: 5, velocity: [0.75, 0]}
      - {cell: 0, x: 200, y: 118, z: 5, velocity: [0.75, 0]}
      - {cell: 1, x: 40, y: 56, z: 1, velocity: [0.75, 0]}
      - {cell: 1, x: 144, y: 84, z: 1, velocity: [0, -0.4]}
      - {cell: 1, x: 248, y: 60, z: 1, velocity: [-0.5, 0]}
  - {name: gallery, type: bitmap, image: art/gallery.png}
