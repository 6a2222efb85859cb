# Runs and literals, scrolled.
board: jr2
layers:
  - {type: rle, image: {rows: ["11111111234567....888", "..ffffffffffffffff.12", "9a9a9a9a9accccccccccc"], scale: 3}, scroll: [4, 1]}
