# A tall sprite at a high image number, whose texel address needs more than 25 bits.
board: k2
rows: 1
layers: []
cpu:
  - {set: {layer7.ctrl: $6003}}  # type 3, group 3
  - {set: {layer7.texels_hi: $8000}}
  - {set: {layer7.scroll_y: $1500}}
  - {set: {sprite194.y: $1000}}
  - {set: {sprite194.shape: $8c00}}  # size 3, enable 1
  - {set: {sprite194.height: $0800}}  # pixels 2048
  - {set: {sprite194.image: $ffec}}
