# OVERRUN is cleared just after the edge that sets it, where either order is right.
rows: 4
allow_overrun: true
layers: []
cpu:
  - set: {layer0.ctrl: 4, layer0.width: 65535, layer0.height: 9, layer0.scroll_x: 30000, control.irq_enable: 4}
  - {row: 2, address: $f00106, write: [$07]}
  - {row: 2, clock: 7, address: $f00107, write: [$00]}
memory:
  - {in: sram, at: 0, size: 100000, fill: 1}
