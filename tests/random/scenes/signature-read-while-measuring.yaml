# Shrunk from random-7-218. It failed with read-data: the byte of a register at offset $04E5 reads $84, not $00
board: k2
frames: 7
rows: 1
layers: []
cpu:
  - {frame: 4, row: 0, set: {layer3.texels_hi: $8000}}
  - {frame: 4, row: 0, set: {sprite127.shape: $8000}}  # enable 1
  - {frame: 4, row: 0, set: {control.arm: $0001}}
  - {frame: 5, row: 0, set: {layer3.ctrl: $2003}}  # type 3, group 1
  - {frame: 6, address: $f004e5, read: 1}
