# Raster bars with no interrupt and no raster list: each row of a bar is one colour.
canvas: half
frames: 60
layers:
  - name: red
    type: rle
    image: art/bars.png
    rect: [0, 0, 320, 24]
    loop: true
    motion: [{frame: 0, scroll: [0, -20]}, {frame: 45, scroll: [0, -196]}, {frame: 90, scroll: [0, -20]}]
  - name: green
    type: rle
    image: art/bars.png
    rect: [0, 24, 320, 24]
    loop: true
    motion: [{frame: 0, scroll: [0, -70]}, {frame: 30, scroll: [0, -146]}, {frame: 60, scroll: [0, -70]}]
  - name: blue
    type: rle
    image: art/bars.png
    rect: [0, 48, 320, 24]
    loop: true
    motion: [{frame: 0, scroll: [0, -196]}, {frame: 50, scroll: [0, -20]}, {frame: 100, scroll: [0, -196]}]
