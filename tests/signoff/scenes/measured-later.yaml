# The second frame is measured, and its results hold while every slot goes on making requests.
canvas: 256x200
frames: 4
layers:
  - {type: bitmap, image: {noise: 1, size: [64, 3], clear: 0.9}}
  - {type: bitmap, image: {noise: 2, size: [64, 3], clear: 0.9}}
  - {type: bitmap, image: {noise: 3, size: [64, 3], clear: 0.9}}
  - {type: bitmap, image: {noise: 4, size: [64, 3], clear: 0.9}}
  - {type: bitmap, image: {noise: 5, size: [64, 3], clear: 0.9}}
  - {type: bitmap, image: {noise: 6, size: [64, 3], clear: 0.9}}
  - {type: bitmap, image: {noise: 7, size: [64, 3], clear: 0.9}}
  - {type: bitmap, image: {noise: 8, size: [64, 3]}}
cpu:
  - {set: {arm: 2}}
  - {row: 9, every: 1, get: [measured]}
