# Cel animation: large flat frames are small as runs, and one pointer changes the frame.
canvas: half
frames: 40
layers:
  - name: manta
    type: rle
    image: art/manta.png
    cell_size: [160, 112]
    cells: [0, 1, 2, 3, 4, 5, 6, 7]
    hold: 5
    scroll: [-70, -50]
  - {name: water, type: bitmap, image: art/water.png, format: 5551}
