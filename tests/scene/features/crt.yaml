# CRT emulation darkens the low-resolution layer only.
rows: 12
crt: true
layers:
  - {type: bitmap, image: {noise: 1, size: 40, clear: 0.5}}
  - {type: bitmap, image: {noise: 2, size: 40}, lowres: true}
