# Every row is cut, and the report of it is read as the count grows.
allow_overrun: true
sram_ns: 20
cpu_mhz: 12.59
rows: 70
layers:
  - {type: bitmap, image: {noise: 1, size: [640, 4], clear: 0.9}, format: 4444, wrap: true}
  - {type: bitmap, image: {noise: 2, size: [640, 4], clear: 0.9}, format: 4444, wrap: true}
  - {type: rle, image: {noise: 3, size: [640, 4]}, wrap: true}
cpu:
  - {row: 5, clock: 100, get: [overruns, overrun_row, overrun_slots]}
  - {row: 26, clock: 100, get: [overruns, overrun_row, overrun_slots]}
  - {row: 47, clock: 100, get: [overruns, overrun_row, overrun_slots]}
  - {row: 68, clock: 100, get: [overruns, overrun_row, overrun_slots]}
