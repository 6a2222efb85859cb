# An unused signature reads as 0 even while another requester has the port during a measured frame.
board: k2
rows: 7
layers: []
cpu:
  - {set: {layer0.width: $0004}}
  - {set: {layer0.height: $0008}}
  - {set: {layer0.ctrl: $0001}}  # type 1
  - {set: {control.arm: $0001}}
  - {row: 6, address: $f00125, read: 1}
  - {row: 6, address: $f004e8, read: 1}
  - {row: 6, address: $f004e9, read: 1}
