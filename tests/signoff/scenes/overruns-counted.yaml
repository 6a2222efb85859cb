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
  - {row: 5, clock: 105, get: [overruns, overrun_row, overrun_slots]}
  - {row: 12, clock: 112, get: [overruns, overrun_row, overrun_slots]}
  - {row: 19, clock: 119, get: [overruns, overrun_row, overrun_slots]}
  - {row: 26, clock: 126, get: [overruns, overrun_row, overrun_slots]}
  - {row: 33, clock: 133, get: [overruns, overrun_row, overrun_slots]}
  - {row: 40, clock: 140, get: [overruns, overrun_row, overrun_slots]}
  - {row: 47, clock: 147, get: [overruns, overrun_row, overrun_slots]}
  - {row: 54, clock: 154, get: [overruns, overrun_row, overrun_slots]}
  - {row: 61, clock: 161, get: [overruns, overrun_row, overrun_slots]}
  - {row: 68, clock: 168, get: [overruns, overrun_row, overrun_slots]}
