# Filled polygons, one to a layer, so that no program has to merge their spans.
canvas: half
frames: 24
layers:
  - &polygon
    name: triangle
    type: rle
    image: art/triangle.png
    scroll: [-80, -8]
    cell_size: 160
    cells: [0, 1, 2, 3, 4, 5, 6, 7]
    hold: 3
    blend: brighten
  - {<<: *polygon, name: square, image: art/square.png, scroll: [-40, -72]}
  - {<<: *polygon, name: pentagon, image: art/pentagon.png, scroll: [-120, -72]}
