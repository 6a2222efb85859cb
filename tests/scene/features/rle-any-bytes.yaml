# Any bytes at all are an RLE image.
rows: 8
memory: [{at: $100000, size: $12000, noise: 1}]
layers:
  - {type: rle, image: {noise: 1, size: [640, 8], colors: 255}, registers: {table: $100000}}
