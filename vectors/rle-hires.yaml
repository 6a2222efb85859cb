# RLE at the highest resolution: a flat picture for a small share of a bitmap's requests.
mode: 960x540
layers:
  - {name: sunburst, type: rle, image: art/sunburst.png}
