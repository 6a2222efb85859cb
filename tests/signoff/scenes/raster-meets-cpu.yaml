# The raster list and the CPU ask for the DDR3 in the same clock. On rows 1 to 12 the list had the last grant, and
# on the rest the CPU did.
rows: 26
canvas: 256x200
layers: []
raster_memory: ddr3
raster:
  - {rows: [0, 25], register: backdrop, from: "#000", to: "#fff"}
  - {rows: [0, 25], register: clut0.1, values: [1, 2]}
cpu:
  - {row: 1, clock: 4, address: $800000, read: 1}
  - {row: 2, clock: 5, address: $800000, read: 1}
  - {row: 3, clock: 6, address: $800000, read: 1}
  - {row: 4, clock: 7, address: $800000, read: 1}
  - {row: 5, clock: 8, address: $800000, read: 1}
  - {row: 6, clock: 9, address: $800000, read: 1}
  - {row: 7, clock: 10, address: $800000, read: 1}
  - {row: 8, clock: 11, address: $800000, read: 1}
  - {row: 9, clock: 12, address: $800000, read: 1}
  - {row: 10, clock: 13, address: $800000, read: 1}
  - {row: 11, clock: 14, address: $800000, read: 1}
  - {row: 12, clock: 15, address: $800000, read: 1}
  - {row: 13, clock: -200, address: $800000, read: 1}
  - {row: 13, clock: 4, address: $800000, read: 1}
  - {row: 14, clock: -200, address: $800000, read: 1}
  - {row: 14, clock: 5, address: $800000, read: 1}
  - {row: 15, clock: -200, address: $800000, read: 1}
  - {row: 15, clock: 6, address: $800000, read: 1}
  - {row: 16, clock: -200, address: $800000, read: 1}
  - {row: 16, clock: 7, address: $800000, read: 1}
  - {row: 17, clock: -200, address: $800000, read: 1}
  - {row: 17, clock: 8, address: $800000, read: 1}
  - {row: 18, clock: -200, address: $800000, read: 1}
  - {row: 18, clock: 9, address: $800000, read: 1}
  - {row: 19, clock: -200, address: $800000, read: 1}
  - {row: 19, clock: 10, address: $800000, read: 1}
  - {row: 20, clock: -200, address: $800000, read: 1}
  - {row: 20, clock: 11, address: $800000, read: 1}
  - {row: 21, clock: -200, address: $800000, read: 1}
  - {row: 21, clock: 12, address: $800000, read: 1}
  - {row: 22, clock: -200, address: $800000, read: 1}
  - {row: 22, clock: 13, address: $800000, read: 1}
  - {row: 23, clock: -200, address: $800000, read: 1}
  - {row: 23, clock: 14, address: $800000, read: 1}
  - {row: 24, clock: -200, address: $800000, read: 1}
  - {row: 24, clock: 15, address: $800000, read: 1}
