# A measurement in every other frame, each with its own CRC and slack. In between, ARM has one high bit, and must wait.
canvas: 256x200
frames: 16
layers:
  - {name: art, type: rle, image: {noise: 1, size: [256, 2]}}
cpu:
  - {frame: 1, every: 1, get: [measured, crc, slack]}
  - {frame: 0, set: {arm: 1, art.scroll_x: 0}}
  - {frame: 1, set: {arm: $0101}}
  - {frame: 2, set: {arm: 1, art.scroll_x: 26}}
  - {frame: 3, set: {arm: $0201}}
  - {frame: 4, set: {arm: 1, art.scroll_x: 52}}
  - {frame: 5, set: {arm: $0401}}
  - {frame: 6, set: {arm: 1, art.scroll_x: 78}}
  - {frame: 7, set: {arm: $0801}}
  - {frame: 8, set: {arm: 1, art.scroll_x: 104}}
  - {frame: 9, set: {arm: $1001}}
  - {frame: 10, set: {arm: 1, art.scroll_x: 130}}
  - {frame: 11, set: {arm: $2001}}
  - {frame: 12, set: {arm: 1, art.scroll_x: 156}}
  - {frame: 13, set: {arm: $4001}}
  - {frame: 14, set: {arm: 1, art.scroll_x: 182}}
  - {frame: 15, set: {arm: $8001}}
