# The shortest whole frame, so that the measurement is read: every slot makes requests and waits, in both memories.
canvas: 256x200
cpu_mhz: 12.59
layers:
  - {type: bitmap, image: {noise: 1, size: [256, 9], clear: 0.8}}
  - {type: bitmap, image: {noise: 2, size: [256, 9], clear: 0.8}, memory: ddr3, scroll: [0, -4]}
  - {type: rle, image: {noise: 3, size: [200, 9], clear: 0.8}}
  - {type: rle, image: {noise: 4, size: [200, 9], clear: 0.8}, memory: ddr3, scroll: [0, -191]}
  - {type: bitmap, image: {noise: 5, size: [256, 9], clear: 0.8}, scroll: [0, -191]}
  - {type: bitmap, image: {noise: 6, size: [256, 9], clear: 0.8}, memory: ddr3}
  - {type: rle, image: {noise: 7, size: [99, 9], clear: 0.8}}
  - {type: bitmap, image: {noise: 8, size: [256, 9]}}
