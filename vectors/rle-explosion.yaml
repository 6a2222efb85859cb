# An explosion that brightens the picture behind it. showcase.yaml makes light rays in the same way.
canvas: half
frames: 32
layers:
  - name: explosion
    type: rle
    image: art/explosion.png
    cell_size: 192
    cells: [0, 1, 2, 3, 4, 5, 6, 7]
    hold: 4
    scroll: [-64, -24]
    blend: brighten
  - {name: picture, type: bitmap, image: art/gallery.png}
