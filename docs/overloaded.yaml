# The tutorial's scene: more than a 20 ns SRAM can deliver.
sram_ns: 20
layers:
  - &scenery {name: cave, type: tiles, image: ../vectors/art/cave.png, tile_size: 16, lowres: true}
  - {name: rays, type: bitmap, format: 4444, image: ../vectors/art/rays.png, blend: brighten}
  - {<<: *scenery, name: reef, image: ../vectors/art/reef.png}
  - {<<: *scenery, name: ruins, image: ../vectors/art/ruins.png, memory: ddr3}
  - {<<: *scenery, name: distance, image: ../vectors/art/distance.png}
  - {name: water, type: bitmap, format: 5551, image: ../vectors/art/water.png, lowres: true}
cpu_mhz: 12.59
