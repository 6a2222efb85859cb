# Chosen colours of chosen tiles are lifted in front of a sprite.
rows: 16
layers:
  - &forest
    type: tiles
    priority: lifted
    priority_tiles: [1, 2]
    lift: ["#0f0", "#080"]
    tileset: {noise: 1, size: [32, 8], colors: ["#0f0", "#080", "#840", "#888", clear]}
    grid: {noise: 1, size: [80, 2], flips: all}
  - {type: sprites, sprites: [{image: {noise: 2, size: 16}, x: 30, size: [300, 16]}]}
  - {<<: *forest, priority: rest}
