# The colour unit's clamping, and the line and blanking interrupts with their acknowledgement.
frames: 2
rows: 12
layers: [{type: bitmap, image: {noise: 1, size: 16}}]
registers: {irq_line: 5, irq_enable: {line: true, vblank: true}}
cpu:
  - {set: {color_r: 99, color_g: -3, color_b: 7, color_t: 15}}
  - {get: [id, color_word]}
  - {set: {color_word: $1234}}
  - {get: [color_r, color_g, color_b, color_t]}
  - {row: 3, every: 1, get: [irq_status, row]}
  - {row: 8, every: 1, get: irq_status}
  - {row: 9, every: 1, set: {irq_status: {line: true, vblank: true}}}
  - {row: 10, every: 1, get: irq_status}
