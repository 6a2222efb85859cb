# A tall character walks behind a tree and then in front of it. The trees are part of the one picture. The depth
# layer gives each the row of its foot over 16, and the character's z follows the row of his own feet.
canvas: half
frames: 120
layers:
  - {name: depths, type: bitmap, image: art/glade-depth.png, depth: true}
  - name: wizard
    type: sprites
    sprites:
      - image: art/wizard.png
        cell_size: [24, 56]
        cells: [0, 1]
        hold: 8
        motion:
          - {frame: 0, x: 140, y: 80, z: 8}
          - {frame: 40, x: 184, y: 82}
          - {frame: 60, x: 190, y: 98, z: 9, flip: h}
          - {frame: 80, x: 176, y: 108, z: 10}
          - {frame: 119, x: 142, y: 108}
  - {name: glade, type: bitmap, image: art/glade.png}
