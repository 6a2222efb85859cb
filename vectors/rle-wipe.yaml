# A wipe is a few runs a row, and one scroll register moves it. What it covers is no longer fetched.
canvas: half
frames: 60
layers:
  - {name: wipe, type: rle, image: art/wipe.png, wrap: true, scroll: [320, 0], velocity: [-5, 0]}
  - {name: picture, type: bitmap, image: art/glade.png}
