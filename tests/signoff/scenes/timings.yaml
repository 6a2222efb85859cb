# A whole frame of each video timing, up to the next frame's sync, with the vertical blanking interrupt on.
canvas: 256x200
frames: 7
rows: 2
layers: []
cpu:
  - {set: {irq_enable: 1}}
  - {row: 1, every: 1, set: {irq_status: 1}}
  - {frame: 0, row: 100, set: {mode: {output: 0, hz50: 1, canvas: 3}}}
  - {frame: 1, row: 100, set: {mode: {output: 1, hz50: 0, canvas: 3}}}
  - {frame: 2, row: 100, set: {mode: {output: 1, hz50: 1, canvas: 3}}}
  - {frame: 3, row: 100, set: {mode: {output: 2, hz50: 0, canvas: 3}}}
  - {frame: 4, row: 100, set: {mode: {output: 2, hz50: 1, canvas: 3}}}
