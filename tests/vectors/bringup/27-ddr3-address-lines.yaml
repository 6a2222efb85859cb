# Different data at address 0 and at each power of two. The raster list points a layer at each in turn.
layers: []
memory:
  - {in: ddr3, at: $0, size: 16, noise: 1}
  - {in: ddr3, at: $10, size: 16, noise: 2}
  - {in: ddr3, at: $20, size: 16, noise: 3}
  - {in: ddr3, at: $40, size: 16, noise: 4}
  - {in: ddr3, at: $80, size: 16, noise: 5}
  - {in: ddr3, at: $100, size: 16, noise: 6}
  - {in: ddr3, at: $200, size: 16, noise: 7}
  - {in: ddr3, at: $400, size: 16, noise: 8}
  - {in: ddr3, at: $800, size: 16, noise: 9}
  - {in: ddr3, at: $1000, size: 16, noise: 10}
  - {in: ddr3, at: $2000, size: 16, noise: 11}
  - {in: ddr3, at: $4000, size: 16, noise: 12}
  - {in: ddr3, at: $8000, size: 16, noise: 13}
  - {in: ddr3, at: $10000, size: 16, noise: 14}
  - {in: ddr3, at: $20000, size: 16, noise: 15}
  - {in: ddr3, at: $40000, size: 16, noise: 16}
  - {in: ddr3, at: $80000, size: 16, noise: 17}
  - {in: ddr3, at: $100000, size: 16, noise: 18}
  - {in: ddr3, at: $200000, size: 16, noise: 19}
  - {in: ddr3, at: $400000, size: 16, noise: 20}
  - {in: ddr3, at: $800000, size: 16, noise: 21}
  - {in: ddr3, at: $1000000, size: 16, noise: 22}
  - {in: ddr3, at: $2000000, size: 16, noise: 23}
  - {in: ddr3, at: $4000000, size: 16, noise: 24}
registers:
  clut0.1: "#fff"
  layer0.ctrl: {type: bitmap, format: 1bpp}
  layer0.texels: ddr3:0
  layer0.width: 128
  layer0.height: 24
cpu:
  - {row: 1, set: {layer0.texels: "ddr3:$10"}}
  - {row: 2, set: {layer0.texels: "ddr3:$20"}}
  - {row: 3, set: {layer0.texels: "ddr3:$40"}}
  - {row: 4, set: {layer0.texels: "ddr3:$80"}}
  - {row: 5, set: {layer0.texels: "ddr3:$100"}}
  - {row: 6, set: {layer0.texels: "ddr3:$200"}}
  - {row: 7, set: {layer0.texels: "ddr3:$400"}}
  - {row: 8, set: {layer0.texels: "ddr3:$800"}}
  - {row: 9, set: {layer0.texels: "ddr3:$1000"}}
  - {row: 10, set: {layer0.texels: "ddr3:$2000"}}
  - {row: 11, set: {layer0.texels: "ddr3:$4000"}}
  - {row: 12, set: {layer0.texels: "ddr3:$8000"}}
  - {row: 13, set: {layer0.texels: "ddr3:$10000"}}
  - {row: 14, set: {layer0.texels: "ddr3:$20000"}}
  - {row: 15, set: {layer0.texels: "ddr3:$40000"}}
  - {row: 16, set: {layer0.texels: "ddr3:$80000"}}
  - {row: 17, set: {layer0.texels: "ddr3:$100000"}}
  - {row: 18, set: {layer0.texels: "ddr3:$200000"}}
  - {row: 19, set: {layer0.texels: "ddr3:$400000"}}
  - {row: 20, set: {layer0.texels: "ddr3:$800000"}}
  - {row: 21, set: {layer0.texels: "ddr3:$1000000"}}
  - {row: 22, set: {layer0.texels: "ddr3:$2000000"}}
  - {row: 23, set: {layer0.texels: "ddr3:$4000000"}}
