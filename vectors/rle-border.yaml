# A solid border of any shape around a scrolling picture.
canvas: half
frames: 60
layers:
  - {name: border, type: rle, image: art/border.png}
  - {name: picture, type: bitmap, image: art/glade.png, wrap: true, velocity: [0, -1]}
