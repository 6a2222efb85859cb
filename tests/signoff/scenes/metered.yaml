# A measured frame in which every slot is busy on every row, so that the counts reach their upper bits.
canvas: 256x200
cpu_mhz: 12.59
layers:
  - {type: bitmap, image: {noise: 1, size: [256, 7], clear: 0.9}, wrap: true}
  - {type: bitmap, image: {noise: 2, size: [256, 7], clear: 0.9}, wrap: true}
  - {type: bitmap, image: {noise: 3, size: [256, 7], clear: 0.9}, wrap: true}
  - {type: bitmap, image: {noise: 4, size: [256, 7], clear: 0.9}, wrap: true}
  - {type: rle, image: {noise: 5, size: [256, 7], clear: 0.7}, wrap: true}
  - {type: rle, image: {noise: 6, size: [256, 7], clear: 0.7}, wrap: true}
  - {type: rle, image: {noise: 7, size: [256, 7], clear: 0.7}, wrap: true}
  - {type: rle, image: {noise: 8, size: [256, 7]}, wrap: true}
